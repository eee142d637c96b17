"""The network that all species share, and its training (after Ryckewaert et al. 2026).

A ReLU layer and a residual ReLU layer turn predictors into features, and each species has a linear
output on them. The loss is Maxent's, with a batch of sites standing for the background.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import ceil, cos, pi, sqrt
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from nichetune.engine.core.arrays import Ints
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.seeding import uniform_by_number

Array: TypeAlias = NDArray[np.floating[Any]]

UNITS = 64
STEPS = 500
RATE = 2e-3
SHARED_PENALTY, OUTPUT_PENALTY = 0.5, 2.0
_BATCH, _LARGEST_BATCH = 250, 4000
_OWN_BACKGROUND_IN_BATCH = 50
_DECIMALS = 5
_LARGEST_SCORE = 40
_LEAST_VARIANCE = 0.1
_VALUES_AT_ONCE = 200_000


class Layers(NamedTuple):
    """A network's weights, or their gradient. A constant input stands for the first bias."""

    first: Array
    second: Array
    bias: Array
    output: Array
    """One species a column."""

    def activations(self, inputs: Array) -> tuple[Array, Array]:
        """What the first layer and the residual one give. The features are their sum."""
        hidden = inputs @ self.first
        np.maximum(hidden, 0, out=hidden)
        residual = hidden @ self.second
        residual += self.bias
        return hidden, np.maximum(residual, 0, out=residual)

    def scores(self, inputs: Array) -> Array:
        """Each species' log(raw) at each site, up to a constant."""
        hidden, residual = self.activations(inputs)
        hidden += residual
        return hidden @ self.output


@dataclass(frozen=True, eq=False)
class Sites:
    """What a network is trained on, one site a row. The tables are scipy's sparse matrices."""

    inputs: Array
    counts: Any
    """The records of each species."""
    backgrounds: Any
    """The weights in each distinct background."""
    background_of: Ints
    """Each species' column of `backgrounds`."""


def gradient(layers: Layers, inputs: Array, counts: Array, weights: Array) -> Layers:
    """Of -Σ counts × (score - log Σ weights × exp(score)); the inner sum is over the sites."""
    hidden, residual = layers.activations(inputs)
    features, ones = hidden + residual, np.ones(len(inputs), inputs.dtype)  # BLAS sums faster
    mass = np.exp((features @ layers.output).clip(-_LARGEST_SCORE, _LARGEST_SCORE)) * weights
    by_score = mass * (ones @ counts / np.maximum(ones @ mass, 1e-30)) - counts
    by_feature = by_score @ layers.output.T
    by_residual = by_feature * (residual > 0)
    by_feature += by_residual @ layers.second.T
    by_feature *= hidden > 0
    return Layers(
        inputs.T @ by_feature, hidden.T @ by_residual, ones @ by_residual, features.T @ by_score
    )


def train(sites: Sites, seed: int, progress: Progress) -> Layers:
    """Minimise the mean loss of a record plus an L2 penalty, by Adam with a cosine decay."""
    sizes = np.asarray(sites.counts.sum(axis=0)).clip(min=1)
    n_records = float(sites.counts.sum())
    whitening = _whitening(sites.inputs)
    sites = replace(sites, inputs=sites.inputs @ whitening.astype(np.float32))
    start = _start(sites.inputs.shape[1], sizes.size, seed)
    # One vector holds all weights, and the layers are views of it.
    flat = np.concatenate(start, axis=None)
    parts = np.split(flat, np.cumsum([part.size for part in start[:-1]]))
    layers = Layers(*(part.reshape(like.shape) for part, like in zip(parts, start, strict=True)))
    # As in Maxent, a penalty grows with the root of the records that its weights are fitted to.
    penalty = np.full_like(flat, SHARED_PENALTY / sqrt(n_records))
    penalty[-start.output.size :] = np.tile(OUTPUT_PENALTY * np.sqrt(sizes) / n_records, UNITS)
    mean, square = np.zeros_like(flat), np.zeros_like(flat)
    for step, batch in enumerate(_batches(sites, seed), start=1):
        progress.check()
        slope = np.concatenate(gradient(layers, *batch), axis=None) + penalty * flat
        mean += 0.1 * (slope - mean)
        square += 0.001 * (slope * slope - square)
        rate = RATE * (1 + cos(pi * step / STEPS)) / 2 * sqrt(1 - 0.999**step) / (1 - 0.9**step)
        flat -= rate * mean / (np.sqrt(square) + 1e-8)
        if step % 20 == 0:  # unused weights decay to subnormal numbers, which are very slow
            flat[np.abs(flat) < 1e-10] = mean[np.abs(mean) < 1e-15] = 0
    layers = layers._replace(first=whitening @ layers.first)
    return Layers(*(part.astype(float).round(_DECIMALS) + 0.0 for part in layers))


def _whitening(inputs: Array) -> Array:
    """A matrix that nearly decorrelates the inputs, and leaves the constant one alone.

    The penalty would otherwise suppress the contrasts between correlated predictors.
    """
    centred = inputs - inputs.mean(axis=0, dtype=float)
    variances, axes = np.linalg.eigh(centred.T @ centred / len(inputs))
    matrix = axes / np.sqrt(variances + _LEAST_VARIANCE) @ axes.T
    matrix[-1, -1] = 1
    return matrix


def _start(n_inputs: int, n_species: int, seed: int) -> Layers:
    """Outputs start at 0, so that a species' place in the list changes nothing."""
    draws = 2 * uniform_by_number(np.arange((n_inputs + UNITS + 1) * UNITS), seed) - 1
    first, rest = np.vsplit(draws.reshape(-1, UNITS).astype(np.float32), [n_inputs])
    rest /= sqrt(UNITS)
    output = np.zeros((UNITS, n_species), np.float32)
    return Layers(first / sqrt(n_inputs), rest[:-1], rest[-1], output)


def _batches(sites: Sites, seed: int) -> Iterator[tuple[Array, Array, Array]]:
    """Each step's inputs, counts and weights. Many are made at once, as scipy is slow to call."""
    order, stands_for = _draws(sites, seed)
    share, n_species = stands_for / float(sites.counts.sum()), len(sites.background_of)
    at_once = ceil(_VALUES_AT_ONCE / (order.shape[1] * n_species))
    for steps in np.split(order, range(at_once, STEPS, at_once)):
        drawn, shape = steps.ravel(), (*steps.shape, n_species)
        counts = sites.counts[drawn].toarray().reshape(shape)
        weights = sites.backgrounds[drawn].toarray().take(sites.background_of, 1).reshape(shape)
        weights += (counts > 0) & (weights == 0)  # as Maxent adds records to the background
        yield from zip(sites.inputs[steps], counts * share, weights * stands_for, strict=True)


def _draws(sites: Sites, seed: int) -> tuple[Ints, Array]:
    """Each step's sites, and how many sites each place in a batch stands for.

    Sites with and without records are drawn apart, or a large background would crowd the records
    out. Where species have backgrounds of their own, more are drawn, to hold some of each.
    """
    has_records = sites.counts.getnnz(axis=1) > 0
    recorded, others = np.flatnonzero(has_records), np.flatnonzero(~has_records)
    own = max(1.0, float(np.median(sites.backgrounds.getnnz(axis=0))))
    wanted = int(np.clip(_OWN_BACKGROUND_IN_BATCH * len(has_records) / own, _BATCH, _LARGEST_BATCH))
    parts, stands_for = [], []
    for members in (recorded, others):
        if size := min(wanted, len(members)):
            rounds = ceil(STEPS * size / len(members))
            keys = uniform_by_number(~np.arange(rounds * len(members)), seed).reshape(rounds, -1)
            parts.append(members[keys.argsort().ravel()[: STEPS * size]].reshape(STEPS, size))
            stands_for += [len(members) / size] * size
    return np.hstack(parts), np.array(stands_for, np.float32)[:, None]
