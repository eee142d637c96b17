import numpy as np
import pytest
from scipy import stats

from nichetune.engine.simulation.statistics import Line, friedman


@pytest.mark.parametrize("seed", range(8))
def test_friedman_is_scipys_with_ties_and_gaps(seed):
    rng = np.random.default_rng(seed)
    values = rng.integers(0, 4, (12 + seed, 3 + seed)) + np.arange(3 + seed) // 2.0
    expected = stats.friedmanchisquare(*values.T)
    found = friedman(np.vstack([values, np.append(np.nan, values[0, 1:])]))
    assert found.n_rows == len(values)
    assert (found.chi_square, found.p) == pytest.approx(tuple(expected), rel=1e-9)
    assert found.mean_ranks == pytest.approx(stats.rankdata(-values, axis=1).mean(axis=0))


@pytest.mark.parametrize("seed", range(8))
def test_slopes_are_scipys_and_their_comparison_is_the_interaction_f_test(seed):
    rng = np.random.default_rng(seed)
    x, group = rng.integers(1, 30, 45).astype(float), np.arange(45) < 15
    y = rng.normal(x * np.where(group, 0.05, 0.02), 1)
    first, second = Line.through(x[group], y[group]), Line.through(x[~group], y[~group])
    expected = stats.linregress(x[group], y[group])
    assert (first.slope, first.p) == pytest.approx((expected.slope, expected.pvalue), rel=1e-9)

    design = np.column_stack([np.ones(45), group, x, x * group])
    parallel, crossing = (np.linalg.lstsq(design[:, :k], y, rcond=None)[1][0] for k in (3, 4))
    p = stats.f.sf((parallel - crossing) / (crossing / 41), 1, 41)
    assert first.p_of_same_slope(second) == pytest.approx(p, rel=1e-8)


def test_no_test_without_variation():
    assert np.isnan(friedman(np.ones((5, 3))).p)
    assert np.isnan(friedman(np.full((2, 3), np.nan)).p)
    line = Line.through(np.arange(5.0), np.array([1, 3, 2, np.nan, 5]))
    assert line.count == 4
    for x in (np.ones(4), np.arange(2.0), np.empty(0)):
        lacking = Line.through(x, x)
        assert np.isnan([lacking.slope, lacking.p, line.p_of_same_slope(lacking)]).all()
