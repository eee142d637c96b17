from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from scipy import special, stats

from nichetune.engine.core.errors import Cancelled, NicheTuneError
from nichetune.engine.core.experiment import Experiment
from nichetune.engine.core.progress import LOGGED
from nichetune.engine.core.threads import use_threads
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.report.criteria import write_comparison
from nichetune.engine.samples.training import DistinctRows
from nichetune.engine.simulation.draws import draw_rows, seed_for
from nichetune.engine.simulation.experiment import run_experiment
from nichetune.engine.simulation.findings import Comparison
from nichetune.engine.simulation.truths import (
    MAXENT,
    Landscape,
    Truth,
    candidates_for,
    importance_match,
)
from tests.helpers import Log

SMALL = Experiment((1, 4), (0.25, 1, 3, 9), (30, 200), replicates=3)


@pytest.fixture(scope="module")
def landscape():
    rng = np.random.default_rng(0)
    x, y = rng.random((2, 600))
    values = np.column_stack([3 * x, 3 * y, np.zeros(600)]) + rng.normal(0, 0.5, (600, 3))
    return Landscape(tuple(map(Predictor, "abc")), x, y, values, values + np.array([0.7, 0, 0]))


def training_of(landscape, records):
    rows = DistinctRows.of(landscape.predictors, records, landscape.values)
    return rows.training(add_samples=False)


@pytest.fixture(scope="module")
def real(landscape):
    a, b, _ = landscape.values.T
    return training_of(landscape, landscape.values[draw_rows(b - 2 * (a - 1) ** 2, 120, 9)])


@pytest.fixture(scope="module")
def run(real, landscape):
    def compare(design, progress=LOGGED, seed=1):
        trials = run_experiment("Testus", real, landscape, design, seed, progress)
        return Comparison("Testus <b>", "", design, trials)

    return compare


@pytest.fixture(scope="module")
def comparison(run):
    return run(replace(SMALL, block_folds=True))


@pytest.fixture(scope="module")
def fits(comparison):
    return pd.DataFrame(comparison.fits.columns).query("ncoef > 0")


def fitted(training, classes, multiplier):
    ((candidate, fit),) = MAXENT.fit(training, candidates_for([classes], [multiplier], 0), LOGGED)
    return Truth(candidate, fit.model.ncoef, MAXENT.batch_predictor([fit.model], True))


def chosen_by(fits, criterion):
    return fits[[criterion in words.split() for words in fits.chosen_by]]


def test_i_and_rr_rise_towards_one_as_the_sample_grows(run):
    design = Experiment((2,), (1, 3), (25, 250, 5000), replicates=3)
    summary = pd.DataFrame(run(design).summary.columns).query("criterion == 'aicc'")
    for score in ("i", "rr", "i_proj", "rr_proj"):
        assert (np.diff(summary[score]) > 0).all()
    assert summary.i.iloc[-1] > 0.998
    assert summary.rr.iloc[-1] > 0.97


def test_one_fit_worked_out_by_the_definitions(fits, real, landscape):
    row = fits.query("true_rm == 4 and n == 200 and replicate == 2 and rm == 3").iloc[0]
    truth = fitted(real, "LQHP", 4)
    cells = draw_rows(truth.surface(landscape.values), 200, seed_for(1, "fc.LQHP_rm.4", 200, 2))
    fit = fitted(training_of(landscape, landscape.values[cells[:160]]), "LQHP", 3)
    assert (row.n_train, row.ncoef, row.extra_coefs) == (160, fit.ncoef, fit.ncoef - truth.ncoef)

    expected = {}
    for end, values in (("_proj", landscape.future), ("", landscape.values)):
        p, q = (special.softmax(model.surface(values)) for model in (truth, fit))
        alike = np.sign(p[:, None] - p) == np.sign(q[:, None] - q)
        expected |= {
            f"i{end}": 1 - ((np.sqrt(p) - np.sqrt(q)) ** 2).sum() / 2,
            f"rr{end}": alike[np.triu_indices(600, 1)].mean(),
            f"true_breadth{end}": (1 / (p @ p) - 1) / 599,
            f"breadth{end}": (1 / (q @ q) - 1) / 599,
        }
    log_lik, k = np.log(q[cells]).sum(), fit.ncoef
    expected |= {"aicc": 2 * k - 2 * log_lik + 2 * k * (k + 1) / (199 - k)}
    expected |= {"bic": k * np.log(200) - 2 * log_lik}
    for name, own in (("auc_train", cells[:160]), ("auc_test", cells[160:])):
        expected[name] = stats.mannwhitneyu(q[own], q).statistic / len(own) / 600
    assert row[list(expected)].to_dict() == pytest.approx(expected, abs=1e-4)


def test_m_is_one_for_the_truth_and_zero_for_another_predictor(landscape):
    values = landscape.values
    records = values[values[:, :2].min(axis=1) > 2]
    truth = Truth(None, 1, lambda v: v[:, :1].T)
    m = importance_match(truth, lambda v: v.T * [[2], [1], [0]], records, values, 1, LOGGED)
    assert m == pytest.approx([1, 0, np.nan], nan_ok=True)


@pytest.mark.parametrize(
    ("criterion", "columns", "rising"),
    [
        ("aicc", ["aicc"], [True]),
        ("bic", ["bic"], [True]),
        ("auc_train", ["auc_train"], [False]),
        ("auc_test", ["auc_test"], [False]),
        ("auc_diff", ["auc_diff"], [True]),
        ("block_auc_val", ["block_auc_val"], [False]),
        ("block_auc_diff", ["block_auc_diff"], [True]),
        ("block_or_10p_auc_val", ["block_or_10p", "block_auc_val"], [True, False]),
    ],
)
def test_each_criterion_chooses_its_best(fits, criterion, columns, rising):
    ordered = fits.round(10).sort_values(
        [*columns, "ncoef", "rm"], ascending=[*rising, True, False]
    )
    assert sorted(ordered.groupby("trial").head(1).index) == list(chosen_by(fits, criterion).index)


def test_the_summary_follows_from_the_fits(comparison, fits):
    assert set(chosen_by(fits, "default").rm) == {1}
    summary = comparison.summary.rows()
    assert len(summary) == 10 * 2
    for name in ("i", "rr", "m", "i_proj", "rr_proj", "extra_coefs"):
        merit = -fits[name].abs() if name == "extra_coefs" else fits[name]
        scaled = merit.groupby(fits.trial).transform(lambda a: (a - a.min()) / (a.max() - a.min()))
        for row in summary:
            own = chosen_by(fits[fits.n == row["n"]], row["criterion"])
            assert row["trials"] == len(own) == 6
            shares = scaled[own.index]
            assert [row[name + end] for end in ("", "_scaled", "_scaled_p10", "_scaled_p90")] == (
                pytest.approx([own[name].mean(), shares.mean(), *shares.quantile([0.1, 0.9])])
            )


def test_the_reported_tests_follow_from_the_fits(comparison, fits):
    def one(rows, n, **keys):
        return next(r for r in rows if r["n"] == n and keys.items() <= r.items())

    large = fits.query("n == 200")
    criteria = dict.fromkeys(comparison.summary.columns["criterion"])
    expected = stats.friedmanchisquare(*(chosen_by(large, name).rr for name in criteria))
    assert one(comparison.friedman_tests(), 200, score="rr")["p"] == pytest.approx(expected.pvalue)

    few, many = large.query("extra_coefs < 0"), large.query("extra_coefs > 0")
    slopes = one(comparison.slopes(), 200, score="i")
    assert slopes["slope_few"] == pytest.approx(stats.linregress(-few.extra_coefs, few.i).slope)
    assert slopes["slope_many"] == pytest.approx(stats.linregress(many.extra_coefs, many.i).slope)
    change = (few.breadth_proj - few.breadth) - (few.true_breadth_proj - few.true_breadth)
    trend = one(comparison.breadth_trends(), 200, bias="change")
    assert trend["mean_few"] == pytest.approx(change.mean())


def test_truths_with_more_coefficients_than_records_stand_apart(run, tmp_path):
    comparison = run(Experiment((0.2, 9), (0.1, 1, 2), (20,), replicates=2))
    fits = pd.DataFrame(comparison.fits.columns).query("ncoef > 0")
    apart, rest = fits.query("true_ncoef > 16"), fits.query("true_ncoef <= 16")
    row, slopes = next(comparison.outnumbered_truths()), next(comparison.slopes())
    assert row["trials"] == 2
    assert row["mean_simpler"] == pytest.approx(apart.query("extra_coefs < 0").i.mean())
    assert slopes["fits_few"] + slopes["fits_many"] == (rest.extra_coefs != 0).sum()
    write_comparison(comparison, tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "Simpler fits" in page
    assert "Testus &lt;b&gt;" in page
    assert "<b>" not in page


def test_threads_and_other_trials_change_no_trial(run, comparison):
    design = replace(SMALL, truth_multipliers=(4,), sample_sizes=(30,))
    with use_threads(1):
        alone = run(design).fits.columns
    with use_threads(3):
        assert run(design).fits.columns == alone
    among_others = pd.DataFrame(comparison.fits.columns).query("true_rm == 4 and n == 30")
    assert list(among_others.i) == pytest.approx(alone["i"], abs=1e-6)
    assert run(design, seed=2).fits.columns["i"] != alone["i"]


def test_flat_truths_and_fits_are_left_out_and_counted(run):
    log = Log()
    comparison = run(Experiment((1, 900, 1000), (1, 1000), (50,)), log)
    assert "left out: 2 (fc.LQHP_rm.900" in log.warnings[0]
    assert comparison.fits.columns["ncoef"][1] == 0
    assert comparison.fits.columns["chosen_by"][1] == ""
    for row in comparison.summary.rows():
        assert (row["flat_truths"], row["trials"], row["i_scaled"]) == (2, 1, None)


def test_a_criterion_without_an_eligible_candidate_is_flagged(run):
    comparison = run(Experiment((1,), (0.01, 0.02), (8,), feature_classes=("LQH",)))
    fallbacks = {row["criterion"]: row["fallbacks"] for row in comparison.summary.rows()}
    assert (fallbacks["aicc"], fallbacks["auc_test"]) == (1, 0)
    assert "fallback" in comparison.cautions()[0]


def test_cancel(run):
    class Stop(Log):
        def is_cancelled(self):
            return bool(self.fractions)

    log = Stop()
    with pytest.raises(Cancelled):
        run(SMALL, log)
    assert len(log.fractions) == 1


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"sample_sizes": (5,)}, "at least 5 for training"),
        ({"test_percent": 0}, "1 for testing"),
        ({"sample_sizes": ()}, "at least one sample size"),
        ({"multipliers": (1,)}, "two candidates"),
        ({"replicates": 10**7}, "Too many fits"),
        ({"n_cells": 10**8}, "Too many cells"),
        ({"n_cells": 10**6, "multipliers": range(1, 30)}, "Too many predictions"),
        ({"n_background": 3}, "at least 100"),
        ({"truth_multipliers": (1000,)}, "Every truth is flat"),
        ({"multipliers": (900, 1000), "replicates": 1}, "nothing to choose"),
    ],
)
def test_refusals(run, change, message):
    with pytest.raises(NicheTuneError, match=message):
        run(replace(SMALL, **change))
