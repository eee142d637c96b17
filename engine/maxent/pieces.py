"""Hinges, thresholds and categories, and their sums against weights.

Each is `inside + slope * u` on a run of the rows sorted by its predictor, and `outside` elsewhere,
where u is the predictor scaled to 0..1. Running sums therefore give all of them at once.
"""

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints, Mask
from nichetune.engine.maxent.features import Features, Kind

KNOTS = 50


class Pieces:
    """The features of some predictors that vary, of which the categorical ones come first.

    Attributes:
        features: Unlike other `Features`, in order of predictor.
        family: Equal for features that differ only in their knot; -1 for categories.
    """

    def __init__(self, columns: Floats, predictors: Ints, categorical: Mask, letters: str) -> None:
        self._n_classed = int(categorical[predictors].sum())
        ordered = columns[predictors]
        self._order = ordered.argsort(axis=1)
        for values, order in zip(ordered, self._order, strict=True):
            values[:] = values.take(order)
        table = _table(ordered, self._n_classed, letters)
        kind, row, start, stop = table[:4].astype(np.intp)
        low, high, self.knot, inside, self._slope, self._outside = table[4:]
        self._rise = inside - self._outside
        self.features = Features(kind, predictors[row], predictors[row], low, high)
        shape = (predictors[row] * len(Kind) + kind) * 2 + self._outside.astype(np.intp)
        self.family = np.where(kind == Kind.CATEGORY, -1, shape)

        ordered -= ordered[:, :1].copy()
        ordered /= ordered[:, -1:].copy()
        self._scaled = ordered.ravel()
        begins = np.arange(len(ordered) + 1) * columns.shape[1]
        start, stop = start + begins[row], stop + begins[row]
        self._cuts = np.unique(np.concatenate([begins, start, stop]))
        self._first_cut = self._cuts.searchsorted(start)
        self._last_cut = self._cuts.searchsorted(stop)

    def project(self, weights: Floats, total: float, letters: str) -> Floats:
        """Each feature's weighted sum, if it is in the class set; `total` is the weights' own."""
        order = self._order if "H" in letters or "T" in letters else self._order[: self._n_classed]
        ordered = weights.take(order.ravel(), mode="wrap")
        cuts = self._cuts[: self._cuts.searchsorted(ordered.size)]
        sums = self._outside * total + self._rise * self._runs(ordered, cuts)
        if "H" in letters:
            ordered *= self._scaled
            sums += self._slope * self._runs(ordered, cuts)
        return sums

    def _runs(self, ordered: Floats, cuts: Ints) -> Floats:
        running = np.zeros(len(self._cuts))
        np.add.reduceat(ordered, cuts).cumsum(out=running[1 : len(cuts) + 1])
        return running[self._last_cut] - running[self._first_cut]


def _table(ordered: Floats, n_classed: int, letters: str) -> Floats:
    """A column a feature: kind, row, start, stop, low, high, knot, inside, slope and outside."""
    blocks = [np.empty((10, 0))]

    def add(*fields: float | Floats | Ints) -> None:
        blocks.append(np.empty((len(fields), len(k))))
        for target, field in zip(blocks[-1], fields, strict=True):
            target[:] = field

    for row, x in enumerate(ordered):
        low, high, end = x[0], x[-1], len(x)
        if row < n_classed:
            k = np.unique(x)
            run = x.searchsorted(k), x.searchsorted(k, side="right")
            add(Kind.CATEGORY, row, *run, k, k, k, 1, 0, 0)
            continue
        if "H" in letters:
            knots = np.linspace(low, high, KNOTS)
            k = knots[knots < high]
            u = (k - low) / (high - low)
            add(Kind.HINGE, row, x.searchsorted(k), end, k, high, k, -u / (1 - u), 1 / (1 - u), 0)
            k = knots[knots > low]
            u = (k - low) / (high - low)
            add(Kind.HINGE, row, 0, x.searchsorted(k), low, k, k, 0, 1 / u, 1)
        if "T" in letters:
            k = np.linspace(low, high, KNOTS + 2)[1:-1]
            k = k[k > low]
            add(Kind.THRESHOLD, row, x.searchsorted(k), end, k, k, k, 1, 0, 0)
    return np.hstack(blocks)
