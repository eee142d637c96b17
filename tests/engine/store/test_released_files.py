"""Model files saved by a release. Never remake them: every later release must open them."""

import json
from pathlib import Path

import numpy as np
import pytest

from nichetune.engine.core.settings import Likelihood
from nichetune.engine.report.command import repeat
from nichetune.engine.store.model_file import read_model
from nichetune.engine.workflows.report import report

FOLDER = Path(__file__).parent / "released"
EXPECTED = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", EXPECTED)
def test_a_released_file_opens_whole(name, tmp_path):
    model, expected = read_model(FOLDER / f"{name}.nichetune"), EXPECTED[name]
    assert model.identity == expected["identity"]  # saved maps name their model by it
    for row, saved in zip(model.results.rows(), expected["results"], strict=True):
        assert {key: row[key] for key in saved} == pytest.approx(saved, abs=1e-12)
    assert model.fold_results.columns["auc_val"] == expected["fold_auc_val"]
    assert [split.training_records.sum() for split in model.folds.splits()] == expected[
        "training_records"
    ]
    predicted = model.suitability(model.outcomes)(model.samples.records.values[:8])
    np.testing.assert_allclose(predicted, expected["cloglog"], rtol=0, atol=1e-12)
    assert model.samples.study_area.shapes
    assert model.settings.tuning.likelihood is Likelihood.EQUAL_CELLS
    assert model.samples.background.weights is None
    assert "LIKELIHOOD=1" in repeat(model).commands[0]
    report(model, tmp_path / "report.html")
    assert model.species in (tmp_path / "report.html").read_text(encoding="utf-8")
