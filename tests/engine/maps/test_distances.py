import numpy as np
import pytest

from nichetune.engine.core.progress import LOGGED
from nichetune.engine.maps.distances import ReferenceCloud


def cloud_of(points, weights=None):
    weights = np.ones(len(points)) if weights is None else weights.astype(float)
    return ReferenceCloud.of(points, weights, np.ones(points.shape[1], bool))


@pytest.mark.parametrize(("seed", "size", "digits"), [(0, 1, 8), (1, 3, 8), (2, 3, 0), (3, 12, 8)])
def test_weights_act_as_repeats_in_both_distances(seed, size, digits):
    random = np.random.default_rng(seed)
    mixing = random.normal(size=(size, size)) + 2 * np.eye(size)
    points = (random.normal(size=(700, size)) @ mixing).round(digits)
    cells = (random.normal(1, 1.5, size=(1500, size)) @ mixing).round(digits)
    weights = random.multinomial(1300, random.dirichlet(np.full(700, 0.2))) + 1
    repeated, cloud = np.repeat(points, weights, axis=0), cloud_of(points, weights)

    spread = repeated.std(axis=0)
    nearest = [np.sort(np.linalg.norm((repeated - c) / spread, axis=1))[:20].mean() for c in cells]
    assert cloud.nearest_mean(cells, LOGGED) == pytest.approx(nearest, rel=1e-9)

    def squared(rows, kept):
        centred = (rows - repeated.mean(axis=0))[:, kept]
        inverse = np.linalg.inv(np.atleast_2d(np.cov(repeated[:, kept].T)))
        return ((centred @ inverse) * centred).sum(axis=1)

    every = np.arange(size)
    expected = squared(cells, every) / squared(points, every).max()
    found, counts = cloud.mahalanobis(cells)
    assert found == pytest.approx(expected, rel=1e-8)
    if size > 1:
        without = [squared(cells[expected > 1 + 1e-7], every != left) for left in every]
        assert counts.tolist() == np.bincount(np.argmin(without, axis=0), minlength=size).tolist()


def test_the_last_point_counts_in_part_and_few_points_give_the_nearest():
    line = np.arange(150.0)[:, None]
    for points, distance in ((line, (1 + 0.5 * 2) / 1.5), (line[:30], 1)):
        found = cloud_of(points).nearest_mean(np.array([[-1.0]]), LOGGED)
        assert found == pytest.approx(distance / points.std())


def test_a_sum_of_other_predictors_and_a_constant_change_no_mahalanobis_distance():
    def extended(rows):
        return np.column_stack([rows, (rows[:, 0] - rows[:, 1]).astype("f4"), np.ones(len(rows))])

    points, cells = np.random.default_rng(4).normal(20, 5, size=(2, 300, 3))
    found = cloud_of(extended(points)).mahalanobis(extended(cells))[0]
    assert found == pytest.approx(cloud_of(points).mahalanobis(cells)[0], rel=1e-5)
