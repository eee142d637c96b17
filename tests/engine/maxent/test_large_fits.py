"""Fits whose arrays are worked on in parts. Tiny parts put small problems on that path."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nichetune.engine.core.threads import use_threads
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.maxent import blocks, working_set
from nichetune.engine.maxent.duplicates import independent_count
from nichetune.engine.maxent.features import Features, Kind
from nichetune.engine.samples.training import DistinctRows
from tests.engine.maxent.dense import Problem
from tests.engine.maxent.test_fitting import assert_optimal, fit, log_raw, seeds, world


@pytest.mark.parametrize("categorical", [(), (3,), (2, 3)])
@pytest.mark.parametrize("classes", ["L", "QP", "H", "T", "LQHPT"])
def test_parts_give_the_optimum_and_the_same_bits_on_any_threads(monkeypatch, classes, categorical):
    presences, background = world(3, n=1500)
    (whole,) = fit(presences, background, classes, categorical=categorical)
    monkeypatch.setattr(blocks, "_VALUES_IN_SHARE", 2000)
    monkeypatch.setattr(working_set, "_FIRST_CAPACITY", 2)
    models = []
    for threads in (1, 3):
        with use_threads(threads):
            models += fit(presences, background, classes, categorical=categorical)
    assert_optimal(models[0], Problem(presences, background, list(categorical), classes, 1, True))
    assert models[0].coefficients.tobytes() == models[1].coefficients.tobytes()
    assert models[0].ncoef == whole.ncoef
    assert log_raw(models[0], background) == pytest.approx(log_raw(whole, background), abs=1e-5)


@given(seeds, st.integers(2, 30), st.sampled_from([40, 5000]))
def test_the_count_of_coefficients_is_the_rank_of_the_centred_features(seed, count, n_rows):
    rng = np.random.default_rng(seed)
    columns = np.sort(rng.integers(0, 12, (1, n_rows))).astype(float)
    columns[0, [0, -1]] = -1, 12  # a feature may vary on one row alone
    rows = [(Kind.HINGE, 0, 0, *sorted(rng.choice(14, 2, replace=False) - 1)) for _ in range(count)]
    features = Features.from_rows(rows)
    values = features.evaluate(columns, False)
    rank = np.linalg.matrix_rank(values - values.mean(axis=1, keepdims=True))
    assert independent_count(features, columns) == rank


@given(seeds, st.integers(1, 5))
def test_distinct_rows_are_those_of_numpy(seed, width):
    pool = [-1e300, -2.5, -1.0, -5e-324, -0.0, 0.0, 5e-324, 1.0, np.nextafter(1, 2), 256.0, 1e300]
    values = np.random.default_rng(seed).choice(pool, (200, width))
    predictors = [Predictor(name) for name in "edcba"[:width]]
    rows = DistinctRows.of(predictors, values[:30], np.asfortranarray(values[30:]))
    assert np.array_equal(rows.columns.T, np.unique(values[:, ::-1], axis=0))
    assert np.array_equal(rows.values[np.append(rows.records, rows.background)], values)
