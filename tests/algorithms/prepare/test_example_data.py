import numpy as np
import pytest
from qgis.core import QgsProcessingException

from tests.helpers import read_csv, read_tif


def test_outputs_are_layers_that_tune_takes(process, tmp_path):
    made = process("exampledata", OUTPUT_FOLDER=tmp_path / "data", SIZE=90)
    assert made.layer("OCCURRENCES").featureCount() == len(
        read_csv(tmp_path / "data/occurrences.csv")
    )
    assert len(made.context.layersToLoadOnCompletion()) == 5
    inputs = {name: made[name] for name in ("OCCURRENCES", "PREDICTORS", "CATEGORICAL_PREDICTORS")}
    grid = {"FEATURE_CLASSES": "LQ", "MULTIPLIERS": "0.5", "SCALE": 2}
    process("tune", **inputs, **grid, SPECIES="Virtualis montana", SUITABILITY=tmp_path / "map.tif")
    fitted, truth = read_tif(tmp_path / "map.tif"), read_tif(made["TRUE_SUITABILITY"])
    land = ~np.isnan(truth)
    assert np.array_equal(land, ~np.isnan(fitted))
    assert np.corrcoef(fitted[land], truth[land])[0, 1] > 0.85


def test_it_replaces_earlier_example_data_but_no_file_of_the_users(process, tmp_path):
    for _ in range(2):
        process("exampledata", OUTPUT_FOLDER=tmp_path / "again", SIZE=60)
    (tmp_path / "occurrences.csv").write_text("mine")
    with pytest.raises(QgsProcessingException, match=r"already holds occurrences\.csv"):
        process("exampledata", OUTPUT_FOLDER=tmp_path, SIZE=60)
    assert (tmp_path / "occurrences.csv").read_text() == "mine"
