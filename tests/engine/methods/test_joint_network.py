import numpy as np
import pytest
from scipy.sparse import csr_matrix
from scipy.special import logsumexp

from nichetune.engine.core.errors import Cancelled
from nichetune.engine.methods.joint_network import Layers, Sites, gradient, train
from tests.helpers import Log


def loss(layers, inputs, counts, weights):
    hidden = np.maximum(inputs @ layers.first, 0)
    scores = (hidden + np.maximum(hidden @ layers.second + layers.bias, 0)) @ layers.output
    return -(counts * (scores - logsumexp(scores, axis=0, b=weights))).sum()


@pytest.mark.parametrize("seed", range(3))
def test_the_gradient_equals_finite_differences(seed):
    random = np.random.default_rng(seed)
    layers = Layers(*(random.normal(0, 0.5, size) for size in [(4, 6), (6, 6), 6, (6, 3)]))
    counts = random.poisson(0.4, (30, 3)).astype(float)
    weights = random.uniform(0.1, 3, (30, 3)) * ((random.random((30, 3)) < 0.7) | (counts > 0))
    data = random.normal(size=(30, 4)), counts, weights
    for part, slopes in zip(layers, gradient(layers, *data), strict=True):
        for place in np.ndindex(part.shape):
            part[place] += 1e-6
            above = loss(layers, *data)
            part[place] -= 2e-6
            below = loss(layers, *data)
            part[place] += 1e-6
            assert slopes[place] == pytest.approx((above - below) / 2e-6, abs=1e-6)


def test_a_species_with_no_site_in_a_batch_adds_nothing():
    random = np.random.default_rng(0)
    layers = Layers(*(random.normal(size=size) for size in [(2, 4), (4, 4), 4, (4, 2)]))
    first_only = np.array([[1.0, 0.0]] * 5)
    slopes = gradient(layers, random.normal(size=(5, 2)), first_only * 2, first_only)
    assert all(np.isfinite(part).all() for part in slopes)
    assert slopes.output[:, 0].any()
    assert not slopes.output[:, 1].any()


def simulate(truths, sizes, inputs, backgrounds, background_of):
    random, mass = np.random.default_rng(1), np.exp(truths) * backgrounds[:, background_of]
    counts = [random.multinomial(n, p / p.sum()) for n, p in zip(sizes, mass.T, strict=True)]
    tables = (csr_matrix(table, dtype=np.float32) for table in (np.transpose(counts), backgrounds))
    inputs = np.column_stack([inputs, np.ones(len(inputs))]).astype(np.float32)
    return Sites(inputs, *tables, np.array(background_of))


def test_each_species_own_weighted_background_is_corrected_for():
    x = np.random.default_rng(0).normal(size=(4000, 2))
    efforts = np.exp(np.outer(x[:, 1], [1, -1]))
    sites = simulate(x[:, [0] * 20], [200] * 20, x, efforts, [0, 1] * 10)
    scores = train(sites, 1, Log()).scores(sites.inputs)
    slopes = np.linalg.lstsq(sites.inputs, scores, rcond=None)[0]
    of_groups = slopes.reshape(3, 10, 2).mean(axis=1)
    assert of_groups[0] == pytest.approx(1, abs=0.15)
    assert of_groups[1] == pytest.approx(0, abs=0.15)  # ±1 if the effort were ignored


def gain(sites, truth):
    """The expected log likelihood of a new record of the first species, over a flat map's."""
    scores = train(sites, 1, Log()).scores(sites.inputs)[:, 0]
    shares = np.exp(truth - logsumexp(truth))
    return shares @ (scores - logsumexp(scores)) + np.log(len(truth))


def test_a_rare_species_borrows_from_common_ones_and_a_small_study_beats_a_flat_map():
    x = np.random.default_rng(0).normal(size=(3000, 8))
    truths = -np.outer((x[:, 0] - x[:, 1]) ** 2, np.linspace(1, 0.5, 10))
    flat = np.ones((3000, 1))
    together = gain(simulate(truths, [20] + [300] * 9, x, flat, [0] * 10), truths[:, 0])
    small = gain(simulate(truths, [20] * 10, x, flat, [0] * 10), truths[:, 0])
    assert together > small > 0


def test_training_can_be_cancelled():
    class Stop(Log):
        def is_cancelled(self):
            return True

    x = np.arange(10.0)[:, None]
    with pytest.raises(Cancelled):
        train(simulate(x, [5], x, np.ones((10, 1)), [0]), 1, Stop())
