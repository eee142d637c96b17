"""The few features that a fit is working on: their values, and the loss's curvature in them."""

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints, Mask
from nichetune.engine.core.progress import Progress
from nichetune.engine.maxent.blocks import in_shares, sum_over_blocks
from nichetune.engine.maxent.features import Features
from nichetune.engine.maxent.products import gram, product

_FIRST_CAPACITY = 256  # rows that are never written take no memory
# Keeps the step finite along exactly collinear hinges. It damps the step, not the solution.
_RIDGE = 1e-11
_CLEAR_OF_RIDGE = 1000 * _RIDGE


class WorkingSet:
    """Values of chosen features on the training rows, behind a row of ones for the intercept.

    `members` indexes `features`. The Hessian is in the same order, after the intercept, and
    stays valid as members come and go.
    """

    def __init__(self, features: Features, columns: Floats) -> None:
        self._features, self._columns = features, columns
        self._store = np.empty((min(_FIRST_CAPACITY, 1 + len(features.kind)), columns.shape[1]))
        self._store[0] = 1.0
        self._curvature: Floats = np.zeros(columns.shape[1])
        self.members: Ints = np.empty(0, dtype=np.intp)
        self.hessian: Floats = np.zeros((1, 1))

    @property
    def values(self) -> Floats:
        """One row for the intercept, then one a member."""
        return self._store[: len(self.members) + 1]

    def project(self, weights: Floats) -> Floats:
        """The sums of `values` against each training row's weight."""
        values = self.values
        return np.concatenate(in_shares(lambda part: product(values[part], weights), *values.shape))

    def combine(self, coefficients: Floats) -> Floats:
        """The sum of `values` times their coefficients, on each training row."""
        values = self.values
        parts = in_shares(lambda rows: product(coefficients, values[:, rows]), *values.shape[::-1])
        return np.concatenate(parts)

    def keep(self, wanted: Mask) -> None:
        """Drop the unwanted members, moving the last ones into the gaps."""
        count = int(wanted.sum())
        if count == len(wanted):
            return
        gaps, movers = (~wanted[:count]).nonzero()[0], count + wanted[count:].nonzero()[0]
        self._store[gaps + 1] = self._store[movers + 1]
        order = np.arange(count + 1)
        order[gaps + 1] = movers + 1
        self.members = self.members[order[1:] - 1]
        self.hessian = self.hessian.take(order, 0).take(order, 1)

    def add(self, new: Ints) -> None:
        """Take in more features, given in rising order; `extend_hessian` or `measure` follows."""
        start, end = len(self.members) + 1, len(self.members) + 1 + len(new)
        if end > len(self._store):
            larger = np.empty((end + end // 2, self._store.shape[1]))
            larger[:start] = self._store[:start]
            self._store = larger
        features, out = self._features.take(new), self._store[start:end]
        in_shares(
            lambda part: features.take(part).evaluate(self._columns, False, out[part]), *out.shape
        )
        self.members = np.concatenate([self.members, new])

    def extend_hessian(self) -> None:
        """Give the newest members their part of the Hessian, at the curvature last measured."""
        values, known = self.values, len(self.hessian)
        if known == len(values):
            return
        hessian = np.empty((len(values), len(values)))
        hessian[:known, :known] = self.hessian

        def of_block(rows: slice) -> Floats:
            return product(values[known:, rows] * self._curvature[rows], values[:, rows].T)

        hessian[known:] = sum_over_blocks(of_block, values.shape)
        hessian[:, known:] = hessian[known:].T
        self._damp(hessian, known)

    def measure(self, curvature: Floats, progress: Progress) -> None:
        """Compute the whole Hessian from each row's curvature."""
        values, root = self.values, np.sqrt(curvature)
        hessian = sum_over_blocks(
            lambda rows: gram(values[:, rows], root[rows]), values.shape, progress
        )
        self._curvature = curvature
        self._damp(hessian, 0)

    def are_independent(self, chosen: Mask) -> bool:
        """Whether the Hessian proves that no chosen feature is a combination of the others."""
        rows = chosen[self.members].nonzero()[0] + 1
        if len(rows) < chosen.sum():
            return False
        rows = np.append(0, rows)
        least = np.linalg.eigvalsh(self.hessian.take(rows, 0).take(rows, 1))[0]
        return bool(least > _CLEAR_OF_RIDGE * self.hessian[0, 0])

    def _damp(self, hessian: Floats, known: int) -> None:
        """Keep this Hessian, with a ridge on the part that is new."""
        stride = len(hessian) + 1
        hessian.flat[known * stride :: stride] += _RIDGE * hessian[0, 0]
        self.hessian = hessian
