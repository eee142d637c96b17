import numpy as np
import pytest

from nichetune.engine.maxent import products
from tests.engine.maxent.dense import Problem
from tests.engine.maxent.test_fitting import assert_optimal, fit, world


@pytest.fixture(params=[True, False], ids=["BLAS", "no BLAS"])
def either_build(request, monkeypatch):
    monkeypatch.setattr(products, "_HAS_BLAS", request.param)


@pytest.mark.parametrize("count", [0, 1, 4, 7])
def test_products_are_those_of_numpy(either_build, count):
    rng = np.random.default_rng(count)
    a, b = rng.normal(size=(count, 9)), rng.normal(size=(9, 6))
    for left, right in ((a, b), (a, b[:, 1:4]), (a, b[:, 0]), (b[:, 0], a.T)):
        np.testing.assert_allclose(products.product(left, right), left @ right, atol=1e-12)
    np.testing.assert_allclose(products.gram(a, b[:, 0]), a * b[:, 0] ** 2 @ a.T, atol=1e-12)


def test_a_fit_is_optimal_on_either_build(either_build):
    presences, background = world(5)
    (model,) = fit(presences, background, "LQHPT")
    assert_optimal(model, Problem(presences, background, [3], "LQHPT", 1, True))


def test_the_blas_of_this_environment_is_found():
    assert products._HAS_BLAS
