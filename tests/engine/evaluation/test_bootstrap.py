from dataclasses import replace

import numpy as np
import pytest
from scipy.stats.mstats import mquantiles

from nichetune.engine.data.predictors import Predictor
from nichetune.engine.evaluation.bootstrap import resampled, summarise
from nichetune.engine.samples.training import DistinctRows


def rows_of(records, background, **changes):
    columns = (np.array(values, dtype=float)[:, None] for values in (records, background))
    return replace(DistinctRows.of([Predictor("x")], *columns), **changes)


def test_records_are_drawn_evenly_with_replacement_and_the_background_stays():
    rows = rows_of(range(50), range(50, 80))
    draws = [resampled(rows, number, 1) for number in range(2000)]
    assert all(np.array_equal(each.background, rows.background) for each in draws)
    counts = np.array([np.bincount(each.records, minlength=50) for each in draws])
    assert set(counts.sum(axis=1)) == {50}
    np.testing.assert_allclose(counts.mean(axis=0), 1, atol=0.09)  # four standard errors
    assert (counts == 0).mean() == pytest.approx(0.98**50, abs=0.005)
    assert not np.array_equal(draws[0].records, resampled(rows, 0, 2).records)


def test_the_order_of_the_rows_has_no_bearing():
    one, other = (rows_of(order, [70, 71]) for order in (range(50), range(49, -1, -1)))
    np.testing.assert_array_equal(resampled(one, 3, 1).records, resampled(other, 3, 1).records)


def test_presences_and_absences_are_drawn_together():
    rows = rows_of(range(40), range(40, 100), has_absences=True)
    draws = [resampled(rows, number, 1) for number in range(2000)]
    assert all(each.records.max() < 40 <= each.background.min() for each in draws)
    assert {len(each.records) + len(each.background) for each in draws} == {100}
    sizes = [len(each.records) for each in draws]
    assert (np.mean(sizes), np.var(sizes)) == pytest.approx((40, 24), rel=0.1)  # binomial


def test_a_draw_with_too_few_presences_to_fit_is_drawn_again():
    rows = rows_of(range(5), range(5, 300), has_absences=True)
    assert min(len(resampled(rows, number, 1).records) for number in range(500)) == 2


@pytest.mark.parametrize("count", [2, 38, 39, 40, 100, 199, 1000])
def test_the_summary_is_scipys(count):
    values = np.random.default_rng(count).gamma(2, size=(count, 7))
    limits = mquantiles(values, [0.025, 0.975], alphap=0, betap=0, axis=0)
    np.testing.assert_allclose(summarise(values), [values.std(axis=0, ddof=1), *limits], rtol=1e-12)
