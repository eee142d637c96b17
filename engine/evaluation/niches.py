"""Niches as densities in environmental space (Broennimann et al. 2012), and their overlap."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints, Mask
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.text import listing, tr

CELLS = 100
"""Along each axis of the grid."""
_CENTRES = (np.arange(CELLS) + 0.5) / CELLS
_LEAST_BANDWIDTH = 0.5 / CELLS  # a narrower kernel could fall between the cells' centres
_KERNEL_REACH = 10.0  # bandwidths; a flat tail beyond it avoids slow subnormal numbers
_POINTS_AT_ONCE = 2_000
_LEAST_VARIANCE = 1e-9


@dataclass(frozen=True, eq=False)
class Space:
    """The first two principal components of standardised predictors."""

    names: Sequence[str]
    mean: Floats
    spread: Floats
    axes: Floats
    """A row a predictor, a column a component."""
    variances: Floats

    @classmethod
    def of(cls, names: Sequence[str], values: Floats, weights: Floats) -> "Space":
        """Find the components of weighted rows of values, none of whose columns is constant."""
        require_two(names)
        covariance = np.cov(values, rowvar=False, aweights=weights, ddof=0)
        spread = np.sqrt(covariance.diagonal())
        variances, axes = np.linalg.eigh(covariance / np.outer(spread, spread))
        variances, axes = variances[:-3:-1], axes[:, :-3:-1]
        if variances[1] < _LEAST_VARIANCE:
            raise user_error(
                "The predictors ({names}) are perfectly correlated, so they give one axis, and "
                "niches are compared on two. Add another predictor.",
                names=listing(names),
            )
        # The sign of an axis is arbitrary, and differs between builds of LAPACK.
        leading = np.abs(axes).round(9).argmax(axis=0)
        axes = axes * np.sign(axes[leading, [0, 1]])
        return cls(names, np.average(values, axis=0, weights=weights), spread, axes, variances)

    @property
    def explained(self) -> Floats:
        """Each component's share of the predictors' variance."""
        return self.variances / len(self.names)

    @property
    def correlations(self) -> Floats:
        """Of each predictor with each component."""
        return self.axes * np.sqrt(self.variances)

    def scores(self, values: Floats) -> Floats:
        """Rows of predictor values as places on the two components."""
        return (values - self.mean) / self.spread @ self.axes


def require_two(names: Sequence[str]) -> None:
    """Refuse fewer than two predictors."""
    if len(names) < 2:
        raise user_error(
            "Niches are compared on two axes, which takes at least two continuous predictors "
            "that vary. There are only: {names}. Add predictors.",
            names=listing(names) or tr("none"),
        )


def cells_of(points: Floats) -> tuple[Ints, Ints]:
    """The cells that hold points of the unit square, as an index into a grid."""
    first, second = np.minimum((points.T * CELLS).astype(np.intp), CELLS - 1)
    return first, second


def kernel_density(
    points: Floats, weights: Floats | None = None, progress: Progress = LOGGED
) -> Floats:
    """The Gaussian kernel density of points of the unit square, in cells that sum to 1.

    The bandwidth is the reference one for a bivariate normal. A weight acts as that many repeats.
    """
    weights = np.ones(len(points)) if weights is None else weights
    count = weights.sum()
    variance = (weights @ (points - weights @ points / count) ** 2).mean() / max(count - 1, 1)
    bandwidth = max(np.sqrt(variance) * count ** (-1 / 6), _LEAST_BANDWIDTH)
    density = np.zeros((CELLS, CELLS))
    for part in progress.slices(len(points), _POINTS_AT_ONCE):
        squares = np.square(points[part].T[:, :, None] / bandwidth - _CENTRES / bandwidth)
        first, second = np.exp(-0.5 * np.minimum(squares, _KERNEL_REACH**2, out=squares))
        density += (first.T * weights[part]) @ second
    return density / density.sum()


def trimmed(density: Floats, points: Floats) -> Floats:
    """A density with 0 wherever it is lower than at every one of its points."""
    return density * (density >= density[cells_of(points)].min())


@dataclass(frozen=True, eq=False)
class Region:
    """The conditions that a study area offers."""

    density: Floats
    available: Mask

    @classmethod
    def of(cls, background: Floats, weights: Floats | None, progress: Progress) -> "Region":
        """From background points in the unit square."""
        density = kernel_density(background, weights, progress)
        return cls(density, trimmed(density, background) > 0)

    def niche(self, records: Floats, progress: Progress = LOGGED) -> Floats:
        """The density of records, within the available conditions."""
        return trimmed(kernel_density(records, None, progress), records) * self.available


class Measures(NamedTuple):
    """How two niches compare. A measure is NaN where the niche that it divides by is empty."""

    d: float
    i: float
    expansion: float
    stability: float
    unfilling: float


@dataclass(frozen=True, eq=False)
class Regions:
    """The regions of two niches, and whether D and I correct for what each offers."""

    first: Region
    second: Region
    corrected: bool

    @property
    def shared(self) -> Mask:
        """The conditions that both regions have."""
        return self.first.available & self.second.available

    def compare(self, first: Floats, second: Floats) -> Measures:
        """Measure a niche in the first region against one in the second."""
        p, q = first, second
        if self.corrected:
            p, q = first / self.first.density, second / self.second.density
        first, second = first[self.shared], second[self.shared]
        with np.errstate(invalid="ignore"):
            p, q = p / p.sum(), q / q.sum()
            expansion = float(second[first == 0].sum() / second.sum())
            unfilling = float(first[second == 0].sum() / first.sum())
        d, i = np.minimum([np.minimum(p, q).sum(), np.sqrt(p * q).sum()], 1.0).tolist()
        return Measures(d, i, expansion, 1 - expansion, unfilling)
