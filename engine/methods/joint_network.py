"""The network that all species share, and its training (after Ryckewaert et al. 2026).

A ReLU layer and a residual ReLU layer turn predictors into features, and each species has a linear
output on them. The loss is Maxent's, with a batch of sites standing for the background.
"""

from dataclasses import dataclass
from math import ceil, cos, pi, sqrt
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from nichetune.engine.core.arrays import Ints
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.seeding import uniform_by_number

Array: TypeAlias = NDArray[np.floating[Any]]

UNITS = 64
STEPS = 800
RATE = 2e-3
SHARED_PENALTY, OUTPUT_PENALTY = 0.5, 2.0
_BATCH, _LARGEST_BATCH = 250, 4000
_OWN_BACKGROUND_IN_BATCH = 50
_DECIMALS = 6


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
    features = hidden + residual
    scores = np.where(weights > 0, features @ layers.output, np.float32(-1e30))
    mass = np.exp(scores - scores.max(axis=0)) * weights
    by_score = mass * (counts.sum(axis=0) / np.maximum(mass.sum(axis=0), 1e-30)) - counts
    by_feature = by_score @ layers.output.T
    by_residual = by_feature * (residual > 0)
    by_hidden = (by_feature + by_residual @ layers.second.T) * (hidden > 0)
    return Layers(
        inputs.T @ by_hidden, hidden.T @ by_residual, by_residual.sum(axis=0), features.T @ by_score
    )


def train(sites: Sites, seed: int, progress: Progress) -> Layers:
    """Minimise the mean loss of a record plus an L2 penalty, by Adam with a cosine decay."""
    sizes = np.asarray(sites.counts.sum(axis=0)).clip(min=1)
    n_records = float(sites.counts.sum())
    layers = _start(sites.inputs.shape[1], sizes.size, seed)
    # As in Maxent, a penalty grows with the root of the records that its weights are fitted to.
    shared = SHARED_PENALTY * sqrt(n_records) / n_records
    penalties = (shared, shared, shared, OUTPUT_PENALTY * np.sqrt(sizes) / n_records)
    means, squares = ([np.zeros_like(part) for part in layers] for _ in range(2))
    batches, stands_for = _batches(sites, seed)
    for step, batch in enumerate(batches, start=1):
        progress.check()
        counts = sites.counts[batch].toarray()
        weights = sites.backgrounds[batch].toarray()[:, sites.background_of]
        weights[(counts > 0) & (weights == 0)] = 1  # as Maxent adds records to the background
        counts *= stands_for / n_records
        slopes = gradient(layers, sites.inputs[batch], counts, weights * stands_for)
        rate = RATE * (1 + cos(pi * step / STEPS)) / 2 * sqrt(1 - 0.999**step) / (1 - 0.9**step)
        for part, slope, l2, mean, square in zip(
            layers, slopes, penalties, means, squares, strict=True
        ):
            slope += l2 * part
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope * slope - square)
            part -= rate * mean / (np.sqrt(square) + 1e-8)
            if step % 20 == 0:  # unused weights decay to subnormal numbers, which are very slow
                part[np.abs(part) < 1e-10] = mean[np.abs(mean) < 1e-15] = 0
    return Layers(*(part.astype(float).round(_DECIMALS) + 0.0 for part in layers))


def _start(n_inputs: int, n_species: int, seed: int) -> Layers:
    """Outputs start at 0, so that a species' place in the list changes nothing."""
    draws = 2 * uniform_by_number(np.arange((n_inputs + UNITS + 1) * UNITS), seed) - 1
    first, rest = np.vsplit(draws.reshape(-1, UNITS).astype(np.float32), [n_inputs])
    rest /= sqrt(UNITS)
    output = np.zeros((UNITS, n_species), np.float32)
    return Layers(first / sqrt(n_inputs), rest[:-1], rest[-1], output)


def _batches(sites: Sites, seed: int) -> tuple[Ints, Array]:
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
