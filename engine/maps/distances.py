"""Distances from reference points in environmental space, for ExDet and MOP."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints, Mask
from nichetune.engine.core.progress import Progress

NEAREST_SHARE = 0.01
_PAIRS_AT_ONCE = 1 << 17
# Below this share of the largest, an eigenvalue is only the rounding of an exact relation.
_SINGULAR = 1e-10


@dataclass(frozen=True, eq=False)
class ReferenceCloud:
    """Weighted points, standardised, in the space of the continuous predictors that vary."""

    used: Mask
    mean: Floats
    spread: Floats
    points: Floats
    weights: Floats

    @classmethod
    def of(cls, values: Floats, weights: Floats, is_continuous: Mask) -> "ReferenceCloud":
        """From values with a point a row. A weight acts as that many repeats."""
        used = is_continuous & (np.ptp(values, axis=0) > 0)
        mean = weights @ values[:, used] / weights.sum()
        centred = values[:, used] - mean
        spread = np.sqrt(weights @ centred**2 / weights.sum())
        return cls(used, mean, spread, centred / spread, weights)

    @cached_property
    def _precision(self) -> Floats:
        """The inverse of the correlations, scaled to put the farthest point at a distance of 1."""
        inverse = np.linalg.pinv(self.points.T * self.weights @ self.points, _SINGULAR, True)
        return inverse / np.einsum("ij,ij->i", self.points @ inverse, self.points).max()

    def mahalanobis(self, values: Floats) -> tuple[Floats, Ints]:
        """ExDet's NT2, and for each predictor the rows above 1 that it adds most to."""
        places = (values[:, self.used] - self.mean) / self.spread
        pulls = places @ self._precision
        distances = np.einsum("ij,ij->i", pulls, places)
        # This is how much the distance falls when a predictor is left out.
        falls = pulls[distances.astype(np.float32) > 1] ** 2 / self._precision.diagonal()
        leading = np.flatnonzero(self.used)[falls.argmax(axis=1)]
        return distances, np.bincount(leading, minlength=len(self.used))

    def nearest_mean(self, values: Floats, progress: Progress) -> Floats:
        """MOP's distance: the mean over the nearest 1% of the points' weight.

        Rows are halved into ever more similar groups, and each group drops the points that the
        triangle inequality rules out for all of its rows. The result is exact.
        """
        from scipy.spatial.distance import cdist

        places = (values[:, self.used] - self.mean) / self.spread
        means, wanted = np.empty(len(places)), NEAREST_SHARE * float(self.weights.sum())
        groups = [(np.arange(len(places)), np.arange(len(self.points)))] if len(places) else []
        while groups:
            progress.check()
            rows, near = groups.pop()
            group = places[rows]
            centre = group.mean(axis=0, keepdims=True)
            distances = cdist(centre, self.points[near])
            ordered, shares = _nearest(distances.copy(), self.weights[near], wanted)
            reach = ordered[shares > 0].max() + 2 * cdist(centre, group).max()
            near = near[distances[0] <= reach * (1 + 1e-6)]
            if len(rows) == 1 or len(rows) * len(near) <= _PAIRS_AT_ONCE:
                ordered, shares = _nearest(
                    cdist(group, self.points[near]), self.weights[near], wanted
                )
                means[rows] = np.einsum("ij,ij->i", ordered, shares)
            else:
                order = group[:, group.var(axis=0).argmax()].argpartition(len(rows) // 2)
                groups += [(rows[half], near) for half in np.split(order, [len(rows) // 2])]
        return means


def _nearest(distances: Floats, weights: Floats, wanted: float) -> tuple[Floats, Floats]:
    """Each row's least distances in order, and their shares of the wanted weight; in place."""
    most = min(int(np.sort(weights).cumsum().searchsorted(wanted)) + 1, len(weights))
    # With its column's number in its last bits, a distance needs no argsort, which is far slower.
    keys, bits = distances.view(np.int64), (1 << len(weights).bit_length()) - 1
    keys &= ~bits
    keys |= np.arange(len(weights))
    keys.partition(most - 1)
    keys = np.sort(keys[:, :most])
    taken = np.minimum(weights.take(keys & bits).cumsum(axis=1), wanted)
    return (keys & ~bits).view(float), np.diff(taken, prepend=0) / wanted
