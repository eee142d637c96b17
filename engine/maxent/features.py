"""Maxent's features: functions of the predictors, each scaled to 0..1 over its training rows."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints, Mask


class Kind(IntEnum):
    """The form of a feature of predictor x (and y), given its `low` and `high`."""

    LINEAR = 0
    """(x - low) / (high - low)"""
    QUADRATIC = 1
    """(x x - low) / (high - low)"""
    PRODUCT = 2
    """(x y - low) / (high - low)"""
    HINGE = 3
    """(x - low) / (high - low), held to 0..1 with or without clamping"""
    THRESHOLD = 4
    """x >= low"""
    CATEGORY = 5
    """x == low"""


_KINDS = np.arange(len(Kind) + 1)


class Features(NamedTuple):
    """Features as parallel arrays, in rising order of kind.

    `first` and `second` index the predictors x and y; they differ only in a product. Thresholds
    and categories have `high` equal to `low`.
    """

    kind: Ints
    first: Ints
    second: Ints
    low: Floats
    high: Floats

    @classmethod
    def from_rows(cls, rows: Iterable[tuple[int, int, int, float, float]]) -> "Features":
        """Gather (kind, first, second, low, high) rows, which are in order of kind."""
        kind, first, second, low, high = np.array(list(rows), dtype=float).reshape(-1, 5).T
        return cls(kind.astype(np.intp), first.astype(np.intp), second.astype(np.intp), low, high)

    def rows(self) -> list[tuple[int, int, int, float, float]]:
        """The inverse of `from_rows`."""
        return list(zip(*(array.tolist() for array in self), strict=True))

    def take(self, which: Ints | Mask | slice) -> "Features":
        """The features that a mask, a slice or rising indices pick."""
        return Features._make(array[which] for array in self)

    def evaluate(self, columns: Floats, clamp: bool, out: Floats | None = None) -> Floats:
        """Feature values, one feature a row, from predictor values, one predictor a row.

        `clamp` holds the features to their training ranges; the caller clamps the predictors.
        """
        _, squares, _, hinges, thresholds, categories, end = self.kind.searchsorted(_KINDS).tolist()
        values = columns.take(self.first, axis=0, out=out, mode="clip")
        low = self.low[:, None]
        if hinges > squares:
            values[squares:hinges] *= columns[self.second[squares:hinges]]
        if thresholds > 0:
            values[:thresholds] -= low[:thresholds]
            values[:thresholds] *= 1.0 / (self.high[:thresholds, None] - low[:thresholds])
            bounded = values[0 if clamp else hinges : thresholds]
            bounded.clip(0.0, 1.0, out=bounded)
        if categories > thresholds:
            steps = slice(thresholds, categories)
            values[steps] = values[steps] >= low[steps]
        if end > categories:
            values[categories:] = values[categories:] == low[categories:]
        return values
