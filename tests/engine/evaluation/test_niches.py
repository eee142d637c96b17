import numpy as np
import pytest
from scipy.stats import multivariate_normal

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.evaluation.niches import CELLS, Region, Regions, Space, kernel_density


def test_components_are_those_of_an_svd_of_repeated_rows():
    random = np.random.default_rng(1)
    values = random.normal(size=(200, 4)) @ random.normal(size=(4, 4)) * [1, 10, 100, 0.1]
    weights = random.integers(1, 5, 200)
    space = Space.of("abcd", values, weights)
    repeated = values.repeat(weights, axis=0)
    u, s, _ = np.linalg.svd((repeated - repeated.mean(0)) / repeated.std(0), full_matrices=False)
    scores = space.scores(repeated)
    assert np.abs(scores) == pytest.approx(np.abs(u * s)[:, :2])
    assert space.explained == pytest.approx((s**2 / (s**2).sum())[:2])
    assert space.correlations == pytest.approx(np.corrcoef(repeated.T, scores.T)[:4, 4:])


def test_copies_of_one_predictor_are_refused():
    values = np.outer(np.arange(20.0), [1, -2])
    with pytest.raises(NicheTuneError, match="perfectly correlated"):
        Space.of("ab", values, np.ones(20))


def test_the_density_is_a_sum_of_normals_and_a_weight_is_repeats():
    random = np.random.default_rng(2)
    points, weights = random.beta([2, 5], [5, 3], (40, 2)), random.integers(40, 90, 40)
    repeated = points.repeat(weights, axis=0)
    variance = repeated.var(axis=0, ddof=1).mean() * len(repeated) ** (-1 / 3)
    centres = (np.moveaxis(np.indices((CELLS, CELLS)), 0, -1) + 0.5) / CELLS
    kernels = [multivariate_normal(point, variance).pdf(centres) for point in points]
    expected = np.average(kernels, axis=0, weights=weights)
    assert kernel_density(points, weights) == pytest.approx(expected / expected.sum())
    assert kernel_density(repeated) == pytest.approx(expected / expected.sum())


def test_records_in_identical_conditions_have_a_density():
    density = kernel_density(np.full((6, 2), 0.255))
    assert density.argmax() == 25 * CELLS + 25
    assert density.sum() == pytest.approx(1)


def test_measures_worked_by_hand():
    first = Region(np.array([1.0, 2, 1, 1, 1]), np.array([1, 1, 1, 1, 0], dtype=bool))
    second = Region(np.array([1.0, 1, 3, 1, 4]), np.array([0, 1, 1, 1, 1], dtype=bool))
    niches = np.array([0.5, 0.2, 0.3, 0, 0]), np.array([0, 0, 0.3, 0.3, 0.4])
    assert Regions(first, second, False).compare(*niches) == pytest.approx(
        (0.3, 0.3, 0.5, 0.5, 0.4)
    )
    corrected = Regions(first, second, True).compare(*niches)
    assert corrected == pytest.approx((0.2, (0.2 / 3) ** 0.5, 0.5, 0.5, 0.4))
