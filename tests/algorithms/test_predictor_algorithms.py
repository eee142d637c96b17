import numpy as np
from numpy.testing import assert_array_equal

from tests.helpers import read_csv, read_tif


def test_aligned_and_screened_predictors_tune_like_the_originals(process, example, tmp_path):
    given = {"PREDICTORS": [example.climate], "CATEGORICAL_PREDICTORS": [example.soil]}
    aligned = process("alignpredictors", **given, OUTPUT="TEMPORARY_OUTPUT")
    screened = process(
        "screenpredictors",
        PREDICTORS=[aligned["OUTPUT"]],
        MAX_CORRELATION=1,
        MAX_VIF=1e8,
        OUTPUT=tmp_path / "screened.tif",
        RESULTS=tmp_path / "results.csv",
    )
    assert read_csv(tmp_path / "results.csv")[-1]["kind"] == "categorical"
    assert screened.layer("OUTPUT").isValid()
    settings = {"SPECIES": "Virtualis montana", "FEATURE_CLASSES": "LQ", "MULTIPLIERS": "1"}
    settings |= {"OCCURRENCES": example.occurrences, "N_BACKGROUND": 500, "PARTITION": 6}
    process("tune", **given, **settings, SUITABILITY=tmp_path / "a.tif")
    process("tune", PREDICTORS=[screened["OUTPUT"]], **settings, SUITABILITY=tmp_path / "b.tif")
    assert np.nanstd(read_tif(tmp_path / "a.tif")) > 0.1
    assert_array_equal(read_tif(tmp_path / "a.tif"), read_tif(tmp_path / "b.tif"))
