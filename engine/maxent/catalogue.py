"""Every feature that a fit may use, and all of their gradients without a feature matrix."""

from typing import NamedTuple

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints, Mask
from nichetune.engine.core.progress import LOGGED
from nichetune.engine.maxent.blocks import sum_over_blocks
from nichetune.engine.maxent.features import Features, Kind

KNOTS = 50
_LETTERS = {"L": Kind.LINEAR, "Q": Kind.QUADRATIC, "P": Kind.PRODUCT}
_LETTERS |= {"H": Kind.HINGE, "T": Kind.THRESHOLD}


class _Pieces(NamedTuple):
    """Features that are `inside + slope * u` on a run of sorted rows and `outside` elsewhere.

    u is the predictor scaled to 0..1. Hinges, thresholds and categories all have this form.
    """

    kind: Ints
    predictor: Ints
    low: Floats
    high: Floats
    knot: Floats
    start: Ints
    stop: Ints
    inside: Floats
    slope: Floats
    outside: Floats


class Catalogue:
    """The non-constant features of some feature classes, over one fit's training rows.

    Args:
        columns: The training rows' values, one predictor a row.
        categorical: Which predictors are categorical.
        letters: The feature classes to list, such as "LQH".
    """

    def __init__(self, columns: Floats, categorical: Mask, letters: str) -> None:
        self.low, self.high = columns.min(axis=1), columns.max(axis=1)
        varying = self.high > self.low
        continuous = np.flatnonzero(varying & ~categorical)
        self._continuous = columns[continuous]
        polynomials = _polynomials(self._continuous, letters)
        # A column of ones after the predictors lets one matrix product give every polynomial.
        self._with_ones = np.vstack([self._continuous, np.ones(columns.shape[1])])
        is_linear = polynomials.kind == Kind.LINEAR
        self._cells = (polynomials.first, np.where(is_linear, len(continuous), polynomials.second))
        self._polynomials = polynomials

        # Categorical predictors come first, so a fit without H and T can stop after them.
        classed = np.flatnonzero(varying & categorical)
        ranked = np.concatenate([classed, continuous if set(letters) & set("HT") else classed[:0]])
        self._order = columns[ranked].argsort(axis=1)
        self._n_classed = len(classed)
        ordered = np.take_along_axis(columns[ranked], self._order, axis=1)
        pieces = _pieces(ordered, ranked, len(classed), letters)
        spans = (self.high - self.low)[ranked, None]
        self._scaled = ((ordered - self.low[ranked, None]) / spans).ravel()
        self._pieces = pieces
        row_starts = np.arange(len(ranked) + 1) * columns.shape[1]
        self._cuts = np.unique(np.concatenate([row_starts, pieces.start, pieces.stop]))
        self._first_cut = self._cuts.searchsorted(pieces.start)
        self._last_cut = self._cuts.searchsorted(pieces.stop)

        self.features = Features(
            np.concatenate([polynomials.kind, pieces.kind]),
            np.concatenate([continuous[polynomials.first], pieces.predictor]),
            np.concatenate([continuous[polynomials.second], pieces.predictor]),
            np.concatenate([polynomials.low, pieces.low]),
            np.concatenate([polynomials.high, pieces.high]),
        )
        self.knot = np.concatenate([np.full(len(is_linear), -np.inf), pieces.knot])
        has_knots = np.isin(pieces.kind, (Kind.HINGE, Kind.THRESHOLD))
        shape = (pieces.predictor * len(Kind) + pieces.kind) * 2 + pieces.outside.astype(np.intp)
        self.family = -1 - np.arange(len(self.knot))
        """Equal for features that differ only in their knot."""
        self.family[len(is_linear) :][has_knots] = shape[has_knots]

    def of_classes(self, letters: str) -> Mask:
        """Which features belong to a class set; categories belong to all."""
        return np.isin(self.features.kind, [Kind.CATEGORY, *(_LETTERS[name] for name in letters)])

    def project(self, weights: Floats, letters: str) -> Floats:
        """Each feature's weighted sum over the training rows.

        Only the features of the class set `letters` get a meaningful value.
        """
        total = float(weights.sum())
        return np.concatenate(
            [
                self._project_polynomials(weights, total, letters),
                self._project_pieces(weights, total, letters),
            ]
        )

    def _project_polynomials(self, weights: Floats, total: float, letters: str) -> Floats:
        count = len(self._continuous)
        if "P" in letters:
            moments = sum_over_blocks(
                lambda rows: (
                    (self._continuous[:, rows] * weights[rows]) @ self._with_ones[:, rows].T
                ),
                self._continuous.shape,
                LOGGED,
            )
        else:
            moments = np.zeros((count, count + 1))
            if "L" in letters:
                moments[:, count] = self._continuous @ weights
            if "Q" in letters:
                squares = np.einsum("ij,ij->i", self._continuous * weights, self._continuous)
                np.fill_diagonal(moments, squares)
        low, high = self._polynomials.low, self._polynomials.high
        return (moments[self._cells] - low * total) / (high - low)

    def _project_pieces(self, weights: Floats, total: float, letters: str) -> Floats:
        order = self._order if "H" in letters or "T" in letters else self._order[: self._n_classed]
        pieces = self._pieces
        ordered = weights.take(order.ravel(), mode="wrap")
        cuts = self._cuts[: self._cuts.searchsorted(ordered.size)]
        sums = pieces.outside * total + (pieces.inside - pieces.outside) * self._runs(ordered, cuts)
        if "H" in letters:
            ordered *= self._scaled
            sums += pieces.slope * self._runs(ordered, cuts)
        return sums

    def _runs(self, ordered: Floats, cuts: Ints) -> Floats:
        running = np.zeros(len(self._cuts))
        np.add.reduceat(ordered, cuts).cumsum(out=running[1 : len(cuts) + 1])
        return running[self._last_cut] - running[self._first_cut]


def _polynomials(columns: Floats, letters: str) -> Features:
    """Linear, quadratic and product features of the raw values: centring changes the model."""
    rows = []
    if "L" in letters:
        rows += [(Kind.LINEAR, i, i, x.min(), x.max()) for i, x in enumerate(columns)]
    if "Q" in letters:
        rows += [(Kind.QUADRATIC, i, i, x.min(), x.max()) for i, x in enumerate(columns**2)]
    if "P" in letters:
        for i, x in enumerate(columns):
            products = columns[i + 1 :] * x
            ranges = zip(products.min(axis=1), products.max(axis=1), strict=True)
            rows += [(Kind.PRODUCT, i, j, *ends) for j, ends in enumerate(ranges, start=i + 1)]
    return Features.from_rows(row for row in rows if row[4] > row[3])


def _pieces(ordered: Floats, predictors: Ints, n_classed: int, letters: str) -> _Pieces:
    """List the piecewise features of sorted predictor values, of which the first are classes."""
    blocks = [np.empty((len(_Pieces._fields), 0))]

    def add(*fields: float | Floats | Ints) -> None:
        blocks.append(np.array(np.broadcast_arrays(*fields), dtype=float))

    for row, (x, predictor) in enumerate(zip(ordered, predictors.tolist(), strict=True)):
        begin, end = row * len(x), (row + 1) * len(x)
        low, high = x[0], x[-1]
        if row < n_classed:
            k = np.unique(x)
            runs = begin + x.searchsorted(k), begin + x.searchsorted(k, side="right")
            add(Kind.CATEGORY, predictor, k, k, k, *runs, 1, 0, 0)
            continue
        if "H" in letters:
            knots = np.linspace(low, high, KNOTS)
            k = knots[knots < high]
            u = (k - low) / (high - low)
            at = begin + x.searchsorted(k)
            add(Kind.HINGE, predictor, k, high, k, at, end, -u / (1 - u), 1 / (1 - u), 0)
            k = knots[knots > low]
            u = (k - low) / (high - low)
            add(Kind.HINGE, predictor, low, k, k, begin, begin + x.searchsorted(k), 0, 1 / u, 1)
        if "T" in letters:
            k = np.linspace(low, high, KNOTS + 2)[1:-1]
            k = k[k > low]
            add(Kind.THRESHOLD, predictor, k, k, k, begin + x.searchsorted(k), end, 1, 0, 0)

    table = np.hstack(blocks)
    fields = table[:, table[0].argsort(kind="stable")]
    kind, predictor_of, start, stop = fields[[0, 1, 5, 6]].astype(np.intp)
    return _Pieces(kind, predictor_of, fields[2], fields[3], fields[4], start, stop, *fields[7:10])
