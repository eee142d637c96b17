"""Every algorithm that reads records asks about an unexplained column, and takes the answer."""

import numpy as np
import pytest
from qgis.core import QgsProcessingException

from tests.helpers import write_csv, write_tif

QUICK = {"FEATURE_CLASSES": ["L"], "MULTIPLIERS": "1"}
OUT = "TEMPORARY_OUTPUT"


@pytest.mark.parametrize(
    ("name", "records", "more"),
    [
        ("importoccurrences", "INPUT", {"OUTPUT": OUT}),
        ("thinoccurrences", "OCCURRENCES", {"OUTPUT": OUT}),
        ("studyarea", "OCCURRENCES", {"OUTPUT": OUT}),
        ("partitionblock", "OCCURRENCES", {"OUTPUT": OUT}),
        ("samplebackground", "TARGET_GROUP", {"OUTPUT": OUT}),
        ("tune", "OCCURRENCES", {"MODEL": OUT, **QUICK}),
        ("tunespecies", "OCCURRENCES", QUICK),
    ],
)
def test_presence_and_accuracy_fields(process, tmp_path, name, records, more):
    rows = [["Aus bus", i % 8 + 1.5, i // 8 + 1.5, i % 2, 9e4 if i < 8 else 5] for i in range(48)]
    table = write_csv(tmp_path / "t.csv", ["taxon", "lon", "lat", "hit", "error"], rows)
    given = {records: table, **more}
    if name in ("samplebackground", "tune", "tunespecies"):
        values = np.random.default_rng(1).random((10, 10))
        given["PREDICTORS"] = [write_tif(tmp_path / "heat.tif", values, (0, 10))]
    if name == "tunespecies":
        given["OUTPUT_FOLDER"] = tmp_path / "out"
    with pytest.raises(QgsProcessingException, match="may mark presences and absences, in hit"):
        process(name, **given)
    log = process(name, **given, PRESENCE_FIELD="hit", ACCURACY_FIELD="error").log
    if name == "tunespecies":
        log += next((tmp_path / "out").glob("*/log.txt")).read_text(encoding="utf-8")
    assert "48 read; 24 marked as absent; 4 with too uncertain coordinates; 20 kept" in log
    assert log.count("Columns of t.csv") == 1
    assert "presence: no column" in process(name, **given, PRESENCE_FIELD="none").log
