import numpy as np
import pytest

from nichetune.engine.methods.trees import MOST_LEAVES, MOST_TREES, TreeSum, checked


def random_tree(rng, n_leaves):
    """Predictor 2 holds classes. Whole numbers put many points exactly on a threshold."""
    if n_leaves == 1:
        return float(rng.normal())
    predictor, left = int(rng.integers(3)), int(rng.integers(1, n_leaves))
    test = rng.choice(np.arange(-3.0, 4), 3 if predictor == 2 else None, replace=False).tolist()
    return [predictor, test, random_tree(rng, left), random_tree(rng, n_leaves - left)]


def walk(node, point):
    while isinstance(node, list):
        predictor, test, left, right = node
        goes_left = point[predictor] in test if predictor == 2 else point[predictor] <= test
        node = left if goes_left else right
    return node


def comb(n_leaves):
    return 0.0 if n_leaves == 1 else [0, float(-n_leaves), float(n_leaves), comb(n_leaves - 1)]


@pytest.mark.parametrize("most", [1, 2, 8, 9, 16, 17, 32, 33, MOST_LEAVES])
def test_the_sum_equals_a_walk_down_each_tree(most):
    rng = np.random.default_rng(most)
    trees = [random_tree(rng, n) for n in (most, *rng.integers(1, most + 1, 5))]
    values = rng.integers(-10, 11, (300, 3)) / 2
    expected = [sum(walk(tree, point) for tree in trees) for point in values]
    assert TreeSum(checked(trees, 3))(values) == pytest.approx(expected, abs=1e-12)


def test_every_leaf_of_the_most_and_largest_trees_is_reached():
    values = -np.arange(1.0, MOST_LEAVES + 1).repeat(3)[:, None]
    found = TreeSum(checked([comb(MOST_LEAVES)] * MOST_TREES, 1))(values)
    assert found.tolist() == [MOST_TREES * walk(comb(MOST_LEAVES), point) for point in values]
    assert len(set(found)) == MOST_LEAVES


@pytest.mark.parametrize(
    "trees",
    [
        [],
        None,
        [0.0] * (MOST_TREES + 1),
        [comb(MOST_LEAVES + 1)],
        [float("nan")],
        [1e300],
        ["leaf"],
        [[0, 1.0, 0.0]],
        [[0, 1.0, 0.0, None]],
        [[2, 1.0, 0.0, 0.0]],
        [[-1, 1.0, 0.0, 0.0]],
        [[0.5, 1.0, 0.0, 0.0]],
        [[0, float("inf"), 0.0, 0.0]],
        [[0, ["a"], 0.0, 0.0]],
        [[0, 1.0, 0.0, 0.0], [0, [1.0], 0.0, 0.0]],
    ],
)
def test_damaged_trees_are_refused(trees):
    with pytest.raises((ValueError, TypeError)):
        checked(trees, 2)
