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
FORMAT_2 = json.loads((FOLDER / "v2_expected.json").read_text(encoding="utf-8"))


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


@pytest.mark.parametrize("name", FORMAT_2["models"])
def test_a_file_of_format_2_opens_whole(name, tmp_path):
    model, expected = read_model(FOLDER / f"{name}.nichetune"), FORMAT_2["models"][name]
    assert model.identity == expected["identity"]
    for row, saved in zip(model.results.rows(), expected["results"], strict=True):
        assert {key: row[key] for key in saved} == saved
    predicted = model.suitability([model.selected])(np.array(FORMAT_2["values"]))[0]
    np.testing.assert_allclose(predicted, expected["cloglog"], rtol=0, atol=1e-12)
    report(model, tmp_path / "report.html")
    assert model.species in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_format_2_keeps_its_own_parts():
    model = read_model(FOLDER / "v2_maxent.nichetune")
    assert len(model.samples.background.weights) == 150
    assert [step.name for step in model.samples.steps] == ["import"]
    assert len(model.replicates.fits) == 3
    assert len(model.nested.folds) == len(model.folds.labels) == 5
    assert read_model(FOLDER / "v2_absences.nichetune").samples.has_absences
    assert read_model(FOLDER / "v2_hidden.nichetune").summary.thresholds
