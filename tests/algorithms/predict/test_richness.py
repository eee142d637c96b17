import shutil
from pathlib import Path

import numpy as np
import pytest

from tests.helpers import read_csv, read_tif


def test_weak_models_are_left_out_of_a_folder_from_0_1_0(process, tmp_path):
    old = Path(__file__).parents[2] / "engine/workflows/species/atlas-0.1.0.zip"
    shutil.unpack_archive(old, tmp_path)
    (low, _), (high, best) = sorted(
        (float(row["auc_val_avg"]), path.with_name("suitability.tif"))
        for path in tmp_path.glob("atlas/*/results.csv")
        for row in read_csv(path)
        if row["selected"] == "1"
    )
    outputs = {"OUTPUT": tmp_path / "sum.tif", "SUMMARY": tmp_path / "summed.csv"}
    run = process("richness", INPUT_FOLDER=tmp_path / "atlas", MIN_AUC=(low + high) / 2, **outputs)
    assert (run["N_MAPS"], run["N_LEFT_OUT"]) == (1, 1)
    assert [(row["status"], float(row["auc_val_avg"])) for row in read_csv(run["SUMMARY"])] == [
        ("summed", pytest.approx(high)),
        ("left_out", pytest.approx(low)),
    ]
    np.testing.assert_array_equal(read_tif(run["OUTPUT"]), read_tif(best))
