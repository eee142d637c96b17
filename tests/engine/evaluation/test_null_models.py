from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nichetune.engine.core.errors import Cancelled, NicheTuneError
from nichetune.engine.core.settings import Partitioning, Sampling, Scheme, Tuning
from nichetune.engine.core.threads import use_threads
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.evaluation.cross_validation import CrossValidation
from nichetune.engine.evaluation.null_models import (
    NullScores,
    NullTest,
    null_scores,
    stand_ins,
    training_stand_ins,
)
from nichetune.engine.evaluation.outcomes import Outcome
from nichetune.engine.methods.maxent import Maxent, maxent_candidate
from nichetune.engine.partition.folds import Folds
from nichetune.engine.samples.training import DistinctRows
from nichetune.engine.workflows.null_models import null_models
from nichetune.engine.workflows.tune import tune
from tests.helpers import Log


def by_metric(test):
    return {row["metric"]: row for row in test.summary.rows()}


def test_p_values_are_about_uniform_for_species_placed_at_random():
    chance, found = np.random.default_rng(0), []
    predictors, candidate = [Predictor(name) for name in "abc"], maxent_candidate("L", 0.1)
    for species in range(100):
        rows = DistinctRows.of(predictors, chance.random((16, 3)), chance.random((200, 3)))
        background = (np.arange(200) % 2 + 1) * (species % 2)  # spatial folds for every other
        folds = Folds.numbered("test", 2, np.arange(16) % 2 + 1, background)
        validation = CrossValidation(Maxent(), [candidate], rows, folds, Tuning())
        with use_threads(1):
            test = NullTest(
                "", validation.run(Log())[0], null_scores(validation, 9, species, Log())
            )
        found.append([by_metric(test)[name]["p_value"] for name in ("auc_train", "auc_val")])
    for level in (0.1, 0.2, 0.3, 0.5):
        error = (level * (1 - level) / len(found)) ** 0.5
        shares = (np.array(found) <= level).mean(axis=0)
        assert shares == pytest.approx([level, level], abs=2.5 * error)


def test_the_example_species_beats_every_null_model_on_any_number_of_threads(model):
    with use_threads(1):
        alone = null_models(model, candidate="LQ 1", iterations=24)
    with use_threads(3):
        shared = null_models(model, candidate="LQ 1", iterations=24)
    assert alone.distribution.columns == shared.distribution.columns
    rows = by_metric(alone)
    assert rows["auc_val"]["observed"] == model.outcome("LQ 1").scores["auc_val_avg"]
    assert rows["auc_val"]["p_value"] == rows["auc_train"]["p_value"] == 1 / 25
    other = null_models(model, candidate="LQ 1", iterations=2, seed=2)
    assert other.values("auc_val")[0] not in alone.values("auc_val")


def test_null_models_train_outside_the_fold_and_are_scored_on_its_real_records(model):
    fits = []

    class Watched(Maxent):
        def fit(self, training, candidates, progress):
            for candidate, fit in super().fit(training, candidates, progress):
                fits.append((training, fit))
                yield candidate, fit

    rows, folds = model.distinct_rows(""), model.folds
    validation = CrossValidation(Watched(), [maxent_candidate("LQ", 1)], rows, folds, Tuning())
    (null,) = null_scores(validation, 1, 1, Log())
    (whole, _), *by_fold = fits
    assert whole.presences.sum() == len(rows.records)
    assert whole.presences[rows.records].sum() < len(rows.records) / 2
    aucs = []
    for fold, (training, fit) in enumerate(by_fold, start=1):
        assert training.presences.sum() == (folds.records != fold).sum()
        assert (training.presences <= whole.presences).all()
        assert not training.presences[rows.background[folds.background == fold]].any()
        real = fit.log_raw[rows.records[folds.records == fold]]
        wins = np.sign(real[:, None] - fit.log_raw[rows.background]).mean(axis=0)
        aucs.append((np.average(wins, weights=rows.weights) + 1) / 2)
    assert null.on_records["auc_val"] == pytest.approx(np.mean(aucs))


def test_effect_sizes_and_p_values_of_a_case_worked_out_on_paper():
    real = Outcome(
        maxent_candidate("L", 1), None, {"auc_val_avg": 0.7, "or_10p_avg": 0.1, "auc_train": 0.9}
    )
    nulls = [
        NullScores(
            {"auc_val": auc, "or_10p": omission, "auc_train": 0.5}, {"auc_val": own, "or_10p": 1}
        )
        for auc, own, omission in ((0.4, 0.8, 0.1), (0.5, 0.7, 0.2), (0.6, 0.2, 0.3))
    ]
    rows = by_metric(NullTest("", real, nulls))
    names = ("z", "p_normal", "p_rank", "p_value")
    assert [rows["auc_val"][name] for name in names] == pytest.approx(
        [2, 0.02275, 0.25, 0.75], 1e-4
    )
    assert [rows["or_10p"][name] for name in names] == pytest.approx([-1, 0.158655, 0.5, 0.5], 1e-4)
    assert rows["auc_train"]["z"] is None
    assert "all score alike" in rows["auc_train"]["note"]
    assert "lacks this metric" in rows["cbi_val"]["note"]


@given(st.integers(0, 1000), st.sampled_from([[0], [1, 2, 3], [1, 2], [0, 1]]), st.integers(5, 60))
def test_stand_ins_are_distinct_keep_to_their_fold_and_never_leak(seed, labels, size):
    chance = np.random.default_rng(seed)
    folds = Folds.numbered("test", 3, np.arange(12) % 3 + 1, chance.choice(labels, size))
    queue = chance.permutation(12 + size)
    drawn = stand_ins(folds, queue)
    assert len(set(drawn)) == 12
    has_own = np.isin(folds.records, folds.background)
    assert (np.append(folds.records, folds.background)[drawn] == folds.records)[has_own].all()
    for split in folds.splits():
        buffered = replace(
            split, training_background=split.training_background & (chance.random(size) < 0.5)
        )
        training = training_stand_ins(buffered, drawn, queue)
        assert len(set(training)) == 8
        assert np.append(split.training_records, buffered.training_background)[training].all()


def test_without_folds_only_training_metrics_are_tested(study):
    tuning, log = Tuning(feature_classes=("L",), multipliers=(0.1,)), Log()
    sampling = Sampling("Virtualis montana", n_background=300)
    model = tune(study, tuning, Partitioning(Scheme.NONE), sampling, progress=Log())
    rows = by_metric(null_models(model, iterations=4, progress=log))
    assert (rows["auc_train"]["p_value"], rows["auc_val"]["p_value"]) == (0.2, None)
    assert "no folds" in log.warnings[0]


def test_refusals_and_cancelling(model):
    class Impatient(Log):
        def is_cancelled(self):
            return bool(self.fractions)

    with pytest.raises(Cancelled):
        null_models(model, iterations=10_000, progress=Impatient())
    for options, message in (
        ({"iterations": 1}, "at least 2"),
        ({"iterations": 10**6}, "Too many"),
    ):
        with pytest.raises(NicheTuneError, match=message):
            null_models(model, **options)
    with pytest.raises(NicheTuneError, match="without HIDE_RECORDS"):
        null_models(model.without_records())
