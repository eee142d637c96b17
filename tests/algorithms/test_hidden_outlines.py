"""Rasters that another program cut to buffers around the records."""

import numpy as np
import pytest
from qgis.core import QgsProcessingException

from tests.helpers import write_csv, write_tif


def test_no_hidden_map_is_made_of_them(process, tmp_path):
    rows, columns = np.indices((80, 80)) + 0.5
    x, y = np.random.default_rng(0).uniform(8, 72, (2, 12))
    near = np.hypot(columns[..., None] - x, rows[..., None] - y).min(axis=2) < 6
    cut = write_tif(tmp_path / "cut.tif", np.where(near, rows, np.nan), (0, 8), 0.1)
    places = [("Aus bus", east / 10, 8 - down / 10) for east, down in zip(x, y, strict=True)]
    records = write_csv(tmp_path / "r.csv", ["species", "lon", "lat"], places)
    study = {
        "OCCURRENCES": records,
        "PREDICTORS": [cut],
        "FEATURE_CLASSES": "L",
        "MULTIPLIERS": "1",
    }
    model = process("tune", **study, MODEL=tmp_path / "m.nichetune")["MODEL"]
    for name, parameters in (
        ("tune", study | {"SUITABILITY": tmp_path / "map.tif"}),
        ("tunespecies", study | {"OUTPUT_FOLDER": tmp_path / "atlas"}),
        ("report", {"MODEL": model, "PREDICTORS": [cut], "OUTPUT": tmp_path / "r.html"}),
    ):
        with pytest.raises(QgsProcessingException, match="outline would give them away"):
            process(name, **parameters, HIDE_RECORDS=True)
