"""Linear, quadratic and product features, and their sums against weights."""

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints
from nichetune.engine.maxent.blocks import in_shares, sum_over_blocks
from nichetune.engine.maxent.features import Features, Kind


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
                return (values[:, rows] * weights[rows]).dot(factors[:, rows].T)

            moments = sum_over_blocks(of_block, factors.shape)
        else:
            moments = np.zeros((len(values), len(factors)))
            if "L" in letters:
                moments[:, -1] = values.dot(weights)
            if "Q" in letters:
                np.fill_diagonal(moments, np.einsum("ij,ij->i", values * weights, values))
        low, high = self.features.low, self.features.high
        return (moments[self._cells] - low * total) / (high - low)
