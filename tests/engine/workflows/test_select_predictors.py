from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

import nichetune as nt
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.parameter_names import PYTHON, use_names

NAMES = list("abcdef")
GRID = nt.Tuning(feature_classes=("L", "LQ"), multipliers=(1, 3), nested=True)
FOLDS = nt.Partitioning(nt.Scheme.USER)


def points(seed, count, effect=0.0, n_folds=4):
    """Only `a` and `b` matter."""
    rng = np.random.default_rng(seed)
    frame = pd.DataFrame(
        rng.normal(size=(count, 6)) + np.repeat([effect, 0], [2, 4]), columns=NAMES
    )
    return frame.assign(fold=1 + np.arange(count) % n_folds)


def study(records, background, names=NAMES):
    return nt.Study(records, background=background, predictor_fields=names)


def select(records, background, names=NAMES, tuning=GRID, **options):
    given = study(records, background, names)
    return nt.select_predictors(given, tuning=tuning, partitioning=FOLDS, **options)


@pytest.fixture(scope="module")
def samples():
    return points(1, 120, 1.0), points(2, 400)


@pytest.fixture(scope="module")
def found(samples):
    return select(*samples)


def test_the_true_predictors_are_found_among_noise(found):
    assert found.selected == ("a", "b")


def test_each_step_drops_what_tune_scores_best_without(found, samples):
    rows = list(found.results.rows())
    assert [row["n_predictors"] for row in rows] == [6, 5, 4, 3, 2, 1]
    held = found.elimination.selected.choice.candidate.parameters
    one = nt.Tuning(feature_classes=(held["fc"],), multipliers=(held["rm"],))
    left, scores = rows[2]["predictors"].split(","), {}
    for name in left:
        model = nt.tune(study(*samples, [n for n in left if n != name]), one, FOLDS)
        scores[name] = [fold.scores["auc_val"] for fold in model.outcomes[0].folds]
    best = max(sorted(scores), key=lambda name: round(np.mean(scores[name]), 9))
    assert rows[3]["dropped"] == best
    assert rows[3]["auc_val_avg"] == pytest.approx(np.mean(scores[best]), abs=1e-9)
    assert rows[3]["auc_val_se"] == pytest.approx(np.std(scores[best], ddof=1) / 2, abs=1e-9)


def test_the_order_of_predictors_and_the_threads_change_nothing(found, samples):
    with nt.use_threads(1):
        other = select(*samples, NAMES[::-1], replace(GRID, nested=False))
    assert list(other.results["dropped"]) == list(found.results["dropped"])


def test_kept_predictors_stay_to_the_end(samples):
    kept = select(*samples, tuning=replace(GRID, nested=False), keep=["E, f"])
    assert kept.selected == ("a", "b", "e", "f")
    assert kept.results["predictors"][-1] == "e,f"


def test_a_nested_fold_is_the_whole_procedure_run_without_it():
    records, background = points(3, 48, 0.3), points(4, 300)
    nested = select(records, background).nested
    assert len({choice.predictors for choice in nested.choices}) > 1
    for row in nested.table.rows():
        inner = (frame[frame.fold != int(row["fold"])] for frame in (records, background))
        alone = select(*inner, tuning=replace(GRID, nested=False))
        assert row["predictors"] == ",".join(alone.selected)
        model = nt.tune(study(records, background, alone.selected), GRID, FOLDS)
        fold = model.outcome(row["settings"]).folds[int(row["fold"]) - 1]
        assert row["auc_val"] == pytest.approx(fold.scores["auc_val"], abs=1e-4)


@pytest.mark.parametrize("rule", [nt.Rule.AICC, nt.Rule.AUC_VAL])
def test_nested_tuning_selects_without_the_fold_that_scores_it(rule):
    records, background, grid = points(5, 40, 0.3), points(6, 300), replace(GRID, rule=rule)
    model = nt.tune(study(records, background), grid, FOLDS)
    for number, row in enumerate(model.nested.table.rows(), start=1):
        inner = (frame[frame.fold != number] for frame in (records, background))
        alone = nt.tune(study(*inner), replace(grid, nested=False), FOLDS)
        assert row["settings"] == alone.selection.settings
    assert model.nested.scores["auc_val_avg"] == pytest.approx(
        np.mean(model.nested.table["auc_val"])
    )


def test_among_pure_noise_only_the_plain_score_is_optimistic():
    one = replace(GRID, feature_classes=("L",), multipliers=(0.5,))
    runs = [select(points(seed, 32), points(seed + 50, 150), tuning=one) for seed in range(12)]
    plain = np.mean([run.elimination.selected.auc for run in runs])
    nested = np.mean([run.nested.scores["auc_val_avg"] for run in runs])
    assert plain > 0.55
    assert abs(nested - 0.5) < 0.04


def test_a_nested_score_is_saved_hidden_and_dropped_with_its_rule(samples, tmp_path):
    model = nt.tune(study(*samples), GRID, FOLDS)
    model.save(tmp_path / "m.nichetune")
    assert nt.read_model(tmp_path / "m.nichetune").nested == model.nested
    hidden = model.without_records().nested
    assert (hidden.scores, hidden.folds) == (model.nested.scores, ())
    assert nt.select_model(model, nt.Rule.AICC).nested == model.nested
    assert nt.select_model(model, nt.Rule.BIC).nested is None


def test_what_cannot_be_chosen_is_refused(samples):
    with pytest.raises(NicheTuneError, match="at least two predictors"):
        select(*samples, ["a"])
    with pytest.raises(NicheTuneError, match="KEEP names predictors that are not given: z"):
        select(*samples, keep=["z"])
    with pytest.raises(NicheTuneError, match="at least 3 folds"):
        select(points(1, 40, n_folds=2), points(2, 100, n_folds=2))
    with pytest.raises(NicheTuneError, match="at least two folds"):
        nt.select_predictors(study(*samples), partitioning=nt.Partitioning(nt.Scheme.NONE))
    with pytest.raises(NicheTuneError, match="Too few records"):
        select(points(1, 2), samples[1])


def test_python_callers_are_told_of_their_own_argument():
    with use_names(PYTHON), pytest.raises(NicheTuneError, match="`keep` names predictors"):
        select(points(1, 40), points(2, 100), keep=["z"])
