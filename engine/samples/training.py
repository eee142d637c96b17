"""Samples in the form that fits take: distinct rows of predictor values, and their weights."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nichetune.engine.core import limits
from nichetune.engine.core.arrays import Floats, Ints, Mask
from nichetune.engine.data.predictors import Predictor

EVERY = slice(None)


@dataclass(frozen=True, eq=False)
class DistinctRows:
    """The distinct rows among records and background, sorted, with predictors in order of name.

    Fits see only this form, so the order of rows and of predictors cannot change a result.
    """

    columns: Floats
    """One predictor a row, one distinct sample a column."""
    categorical: Mask
    source: Ints
    """For each row of `columns`, that predictor's place in the user's order."""
    records: Ints
    background: Ints
    """With `records`, the column that holds each sample's values."""
    weights: Floats | None
    """Each background point's weight; None where each counts once."""
    has_absences: bool = False
    """Whether the background points are absences, so that fits give probabilities."""

    @classmethod
    def of(
        cls,
        predictors: Sequence[Predictor],
        records: Floats,
        background: Floats,
        weights: Floats | None = None,
    ) -> "DistinctRows":
        """Find the distinct rows in values that have one point a row."""
        source = np.array(sorted(range(len(predictors)), key=lambda i: predictors[i].name))
        rows = np.concatenate([records, background], dtype=float).take(source, axis=1)
        order = _sort_keys(rows).argsort(kind="stable")
        rows = rows.take(order, axis=0)
        is_new = np.append(True, (rows[1:] != rows[:-1]).any(axis=1))
        place = np.empty(len(order), dtype=np.intp)
        place[order] = is_new.cumsum() - 1
        categorical = np.array([predictors[i].categorical for i in source])
        distinct = np.ascontiguousarray(rows[is_new].T)
        return cls(
            distinct, categorical, source, place[: len(records)], place[len(records) :], weights
        )

    @property
    def values(self) -> Floats:
        """The distinct rows, one a row, with predictors in the user's order."""
        return self.columns[self.source.argsort()].T

    def weights_of(self, background: Mask | slice) -> Floats | None:
        """The weights of some background points."""
        return None if self.weights is None else self.weights[background]

    def training(
        self, add_samples: bool, records: Ints | None = None, background: Mask | slice = EVERY
    ) -> "TrainingSet":
        """The training set of these presences (as columns) and background points; by default all.

        `add_samples` adds each distinct presence to the background, with weight 1, unless it is
        there already.
        """
        records = self.records if records is None else records
        columns, size = self.background[background], self.columns.shape[1]
        presences = np.bincount(records, minlength=size)
        points = np.bincount(columns, self.weights_of(background), size).astype(float)
        if add_samples:
            points[(presences > 0) & (points == 0)] = 1
        is_full = len(records) == len(self.records) and len(columns) == len(self.background)
        return TrainingSet(self, presences, points, is_full)


def _sort_keys(rows: Floats) -> NDArray[np.bytes_]:
    """Each row as bytes that sort as its numbers do. `lexsort` would sort once for every column."""
    bits = (rows + 0.0).view(np.int64)  # adding 0 turns -0.0 into 0.0
    bits ^= (bits >> 63) | np.int64(-(2**63))
    return bits.astype(">i8", order="C").view(f"S{8 * rows.shape[1]}").ravel()


@dataclass(frozen=True, eq=False)
class TrainingSet:
    """How often each distinct row counts as a presence and as background in one fit."""

    rows: DistinctRows
    presences: Ints
    background: Floats
    is_full: bool
    """Whether nothing is withheld. Only such fits need an exact count of their coefficients."""
    pretrained: Any = None
    """For a joint method: what it learnt from all species' share of this training set."""


def as_repeats(weights: Floats, offset: float = 0.5) -> Ints:
    """Each point's index as often as it weighs, for work that cannot take weights.

    Fractions are carried on to the next point, starting from `offset` (systematic resampling),
    so whole weights are exact and any stretch of points keeps its weight to within one.
    """
    running = weights.cumsum()
    running *= min(1.0, limits.MAX_BACKGROUND / running[-1])
    counts = np.diff(np.floor(running + offset), prepend=0).astype(np.intp)
    return np.arange(len(weights)).repeat(counts)
