import json
import sys
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import roc_auc_score

import nichetune as nt
from nichetune.engine.core.progress import LOGGED
from nichetune.engine.methods.base import Failure
from nichetune.engine.methods.forest import Forest
from nichetune.engine.methods.registry import members_of, method_named

GRID = nt.Tuning("ensemble", ("L", "LQH"), (0.5, 2))
SAMPLING = nt.Sampling(species="Virtualis montana", n_background=400)
HALVES = nt.Partitioning(nt.Scheme.CHECKERBOARD_1)


@pytest.fixture(scope="module")
def ensemble(study):
    return nt.tune(study, GRID, HALVES, SAMPLING)


def by_hand(training, values):
    """The mean of the forest and of the mean of Maxent's candidates, each fitted on its own."""
    maxent, forest, votes = method_named("maxent"), method_named("forest"), []
    for method, grid in (maxent, maxent.candidates(GRID)), (forest, [forest.default_candidate(0)]):
        models = [fit.model for _, fit in method.fit(training, grid, LOGGED)]
        surfaces = method.batch_predictor(models, True)(values)
        votes.append(np.mean([method.scale(m)(x) for m, x in zip(models, surfaces)], axis=0))  # noqa: B905
    return np.mean(votes, axis=0)


def test_it_is_the_mean_of_its_members_and_is_selected(ensemble, tmp_path):
    assert list(ensemble.results.columns["settings"]) == ["ensemble", "maxent", "forest"]
    assert list(ensemble.results.columns["selected"]) == [1, 0, 0]
    assert not ensemble.selection.fallback
    ensemble.save(tmp_path / "m.nichetune")
    model, rows = nt.read_model(tmp_path / "m.nichetune"), ensemble.samples.distinct_rows()
    training = rows.training(True)
    found = model.suitability([model.selected])(rows.values)[0]
    assert found == pytest.approx(by_hand(training, rows.values), abs=1e-12)
    raw = model.suitability(model.outcomes, nt.Scale.RAW)(rows.values)
    assert raw @ training.background == pytest.approx(1)
    assert "LightGBM" in model.versions


def test_each_fold_scores_the_mean_of_members_that_never_saw_it(ensemble):
    rows = ensemble.samples.distinct_rows()
    for split, fold in zip(ensemble.folds.splits(), ensemble.selected.folds, strict=True):
        training = rows.training(
            True, rows.records[split.training_records], split.training_background
        )
        withheld = rows.records[split.withheld]
        scores = by_hand(training, rows.values)[np.append(withheld, rows.background)]
        is_record = np.arange(len(scores)) < len(withheld)
        weights = np.append(np.ones(len(withheld)), ensemble.samples.background.repeats)
        expected = roc_auc_score(is_record, scores, sample_weight=weights)
        assert fold.scores["auc_val"] == pytest.approx(expected)


def test_threads_change_nothing(ensemble, study):
    with nt.use_threads(1):
        assert nt.tune(study, GRID, HALVES, SAMPLING).identity == ensemble.identity


def test_a_failed_member_fails_the_ensemble_and_is_named(study, monkeypatch):
    monkeypatch.setattr(Forest, "fit", lambda _, __, grid, ___: [(grid[0], Failure("no room"))])
    model = nt.tune(study, GRID, HALVES, SAMPLING)
    assert model.default.model is None
    assert "forest leaves.64: no room" in model.default.notes[0]
    assert model.selection.fallback


def test_members_without_trees_need_no_lightgbm_and_can_be_hidden(study, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "lightgbm", None)
    model = nt.tune(study, replace(GRID, members=("maxent", "elapid_envelope")), HALVES, SAMPLING)
    assert "LightGBM" not in model.versions
    model.without_records().save(tmp_path / "m.nichetune")
    hidden, values = nt.read_model(tmp_path / "m.nichetune"), model.samples.background.values
    before, after = (m.suitability([m.selected])(values) for m in (model, hidden))
    assert 0 < abs(before - after).mean() < 0.01
    stored = json.dumps(hidden.method.dump(hidden.selected.model))
    assert not [
        x
        for x in model.samples.records.values.flat
        if len(repr(float(x))) > 8 and repr(float(x)) in stored
    ]


@pytest.mark.parametrize(
    ("method", "members", "why"),
    [
        ("maxent", ("maxent", "forest"), "Set METHOD to 5"),
        ("ensemble", ("forest", "Forest"), "two or more"),
        ("ensemble", ("maxent", "forest", "gam"), "two or more"),
        ("ensemble", ("maxent", "ensemble"), "two or more"),
    ],
)
def test_bad_members_are_refused(method, members, why):
    with pytest.raises(nt.NicheTuneError, match=why):
        members_of(nt.Tuning(method, members=members))


@pytest.mark.parametrize(
    "damage",
    [{"members": {}}, {"members": {"forest": []}}, {"members": {"ensemble": [{}]}}, {"total": 0}],
)
def test_damaged_ensembles_are_refused(ensemble, damage):
    state = ensemble.method.dump(ensemble.selected.model) | damage
    with pytest.raises(ValueError, match=r"member|ensemble"):
        ensemble.method.load(state, len(ensemble.seen))


def test_with_absences_it_gives_the_true_probabilities():
    rng = np.random.default_rng(1)
    sites = pd.DataFrame(rng.normal(size=(2000, 4)), columns=["x", "y", "wet", "warm"])
    truth = 1 / (1 + np.exp(1.5 - 1.5 * sites["wet"]))
    sites["presence"] = (rng.random(len(sites)) < truth).astype(int)
    study = nt.Study(sites[:1500], predictor_fields=["wet", "warm"])
    model = nt.tune(study, replace(GRID, use_absences=True), nt.Partitioning(nt.Scheme.NONE))
    found = np.array(model.predict(sites[1500:]).columns["suitability"])
    assert found.mean() == pytest.approx(truth[1500:].mean(), abs=0.02)
    assert abs(found - truth[1500:]).mean() < 0.05
