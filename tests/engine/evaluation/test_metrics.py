import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import spearmanr
from sklearn.metrics import roc_auc_score

from nichetune.engine.core.scales import MaxentScale, rescale
from nichetune.engine.core.settings import Scale
from nichetune.engine.evaluation import metrics

tied_scores = st.lists(st.integers(0, 6), min_size=1, max_size=30).map(np.array)


@given(tied_scores, tied_scores)
def test_auc_equals_scikit_learn_with_ties(records, background):
    labels = [1] * len(records) + [0] * len(background)
    expected = roc_auc_score(labels, np.concatenate([records, background]))
    assert metrics.auc(records, metrics.Ranked.of(background)) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("count", "lowest_kept"), [(2, 2), (5, 2), (9, 2), (10, 2), (19, 2), (20, 3), (70, 8)]
)
def test_tenth_percentile_counts_as_enmeval_does(count, lowest_kept):
    assert metrics.tenth_percentile(np.arange(1.0, count + 1)) == lowest_kept


def test_omission_is_strict():
    assert metrics.omission(np.array([1.0, 2.0, 2.0, 3.0]), 2.0) == 0.25


@given(st.integers(0, 10_000), st.floats(-2, 2))
def test_boyce_equals_a_window_by_window_count(seed, shift):
    rng = np.random.default_rng(seed)
    records, background = np.sort(rng.normal(shift - 6, 1, 25)), np.sort(rng.normal(-6, 1.5, 200))
    observed, expected = (1 - np.exp(-np.exp(x + 4.5)) for x in (records, background))
    low, high = min(observed[0], expected[0]), max(observed[-1], expected[-1])
    ratios = []
    for start in np.linspace(low, high - (high - low) / 10, 101):
        counts = [
            ((x >= start - 1e-13) & (x <= start + (high - low) / 10 + 1e-13)).sum()
            for x in (observed, expected)
        ]
        if counts[1] and (not ratios or ratios[-1] != counts[0] / counts[1]):
            ratios.append(counts[0] / counts[1])
    assert metrics.boyce(records, metrics.Ranked.of(background), MaxentScale(4.5)) == pytest.approx(
        spearmanr(ratios, range(len(ratios)))[0]
    )


def test_boyce_of_a_flat_model_is_undefined():
    assert np.isnan(
        metrics.boyce(np.full(5, -3.0), metrics.Ranked.of(np.full(20, -3.0)), MaxentScale(3.0))
    )


def test_fold_statistics_use_the_corrected_variance():
    assert metrics.over_folds([1, 2, 3, 6]) == pytest.approx((3, (14 / 3) ** 0.5, 10.5))


def test_criteria_and_where_they_are_undefined():
    assert metrics.aicc(-100, 3, 20) == pytest.approx(207.5)
    assert metrics.bic(-100, 3, 20) == pytest.approx(200 + 3 * np.log(20))
    assert [np.isnan(metrics.aicc(-1, k, 10)) for k in (0, 1, 8, 9)] == [True, False, False, True]
    assert [np.isnan(metrics.bic(-1, k, 10)) for k in (0, 1, 10, 11)] == [True, False, False, True]


@pytest.mark.parametrize(
    ("scale", "expected"),
    [
        (Scale.RAW, [0.05, 0.2, 0.5]),
        (Scale.CLOGLOG, 1 - np.exp([-0.15, -0.6, -1.5])),
        (Scale.LOGISTIC, [0.15 / 1.15, 0.6 / 1.6, 1.5 / 2.5]),
        (Scale.CUMULATIVE, [0, 50, 100]),
    ],
)
def test_output_scales(scale, expected):
    background = metrics.Ranked.of(np.log([0.1, 0.2, 0.5]), np.array([1.0, 2, 1]))
    np.testing.assert_allclose(
        rescale(np.log([0.05, 0.2, 0.5]), scale, MaxentScale(np.log(3)), background), expected
    )
