"""Every feature that a fit may use, and all of their gradients without a feature matrix."""

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints, Mask
from nichetune.engine.maxent.blocks import in_shares, sum_over_blocks
from nichetune.engine.maxent.features import Features, Kind
from nichetune.engine.maxent.pieces import Pieces
from nichetune.engine.maxent.products import product

_LETTERS = {"L": Kind.LINEAR, "Q": Kind.QUADRATIC, "P": Kind.PRODUCT}
_LETTERS |= {"H": Kind.HINGE, "T": Kind.THRESHOLD}
_COST_OF_SORTED = 3  # against a value that is read in order


class Polynomials:
    """The non-constant ones of some predictors' raw values: centring would change the model."""

    def __init__(self, columns: Floats, predictors: Ints, letters: str) -> None:
        count = len(predictors)
        # A row of ones after the predictors lets one matrix product give every feature.
        self._factors = np.ones((count + 1, columns.shape[1]))
        columns.take(predictors, axis=0, out=self._factors[:count], mode="clip")
        each = range(count)
        terms = [(Kind.LINEAR, i, count) for i in each if "L" in letters]
        terms += [(Kind.QUADRATIC, i, i) for i in each if "Q" in letters]
        terms += [(Kind.PRODUCT, i, j) for i in each if "P" in letters for j in each[i + 1 :]]
        kind, first, second = np.array(terms, dtype=np.intp).reshape(-1, 3).T
        low, high = np.empty((2, len(terms)))

        def measure(part: slice) -> None:
            for term in range(part.start, part.stop):
                values = self._factors[first[term]] * self._factors[second[term]]
                low[term], high[term] = values.min(), values.max()

        in_shares(measure, len(terms), columns.shape[1])
        varies = high > low
        self._cells = first[varies], second[varies]
        second = np.where(kind == Kind.LINEAR, first, second)
        self.features = Features(kind, predictors[first], predictors[second], low, high).take(
            varies
        )

    def project(self, weights: Floats, total: float, letters: str) -> Floats:
        """Each feature's weighted sum, if it is in the class set; `total` is the weights' own."""
        factors, values = self._factors, self._factors[:-1]
        if "P" in letters:

            def of_block(rows: slice) -> Floats:
                return product(values[:, rows] * weights[rows], factors[:, rows].T)

            moments = sum_over_blocks(of_block, factors.shape)
        else:
            moments = np.zeros((len(values), len(factors)))
            if "L" in letters:
                moments[:, -1] = product(values, weights)
            if "Q" in letters:
                np.fill_diagonal(moments, product(np.square(values), weights))
        low, high = self.features.low, self.features.high
        return (moments[self._cells] - low * total) / (high - low)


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
        self._polynomials = Polynomials(columns, continuous, letters)
        # Categorical predictors come first, so a fit without H and T can stop after them.
        classed = np.flatnonzero(varying & categorical)
        ranked = np.concatenate([classed, continuous if set(letters) & set("HT") else classed[:0]])
        self._pieces = pieces = in_shares(
            lambda part: Pieces(columns, ranked[part], categorical, letters),
            len(ranked),
            _COST_OF_SORTED * columns.shape[1],
        )
        self._values_each = _COST_OF_SORTED * len(ranked) * columns.shape[1] // len(pieces)

        listed = [self._polynomials.features, *(part.features for part in pieces)]
        features = Features(*map(np.concatenate, zip(*listed, strict=True)))
        self._by_kind = order = features.kind.argsort(kind="stable")
        self.features = features.take(order)
        lacking = np.ones(len(self._polynomials.features.kind), dtype=np.intp)
        self.knot = np.concatenate([-np.inf * lacking, *(part.knot for part in pieces)])[order]
        family = np.concatenate([-lacking, *(part.family for part in pieces)])[order]
        self.family = np.where(family < 0, -1 - np.arange(len(order)), family)
        """Equal for features that differ only in their knot."""

    def of_classes(self, letters: str) -> Mask:
        """Which features belong to a class set; categories belong to all."""
        return np.isin(self.features.kind, [Kind.CATEGORY, *(_LETTERS[name] for name in letters)])

    def project(self, weights: Floats, letters: str) -> Floats:
        """Each feature's weighted sum over the training rows.

        Only the features of the class set `letters` get a meaningful value.
        """
        total = float(weights.sum())
        shares = in_shares(
            lambda part: [pieces.project(weights, total, letters) for pieces in self._pieces[part]],
            len(self._pieces),
            self._values_each if "H" in letters or "T" in letters else 0,
        )
        sums = [self._polynomials.project(weights, total, letters)]
        return np.concatenate(sums + [each for share in shares for each in share])[self._by_kind]
