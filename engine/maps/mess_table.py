"""MESS alone, from tables that spare most searches among the reference values."""

from collections.abc import Callable

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.map_settings import Reference
from nichetune.engine.maps.classes import run_starts
from nichetune.engine.maps.novelty import reference_columns, similarity
from nichetune.engine.store.tuned_model import TunedModel

_BINS = 1 << 15
_POINTS_AT_ONCE = 32_768


class _Bounds:
    """The lowest and the highest similarity in each of many equal bins of one predictor."""

    def __init__(self, score: Callable[[Floats], Floats], low: float, high: float) -> None:
        self._scale = _BINS / (high - low)
        self._start = low - 1 / self._scale  # the first and the last bin hold all beyond the range
        edges = self._start + np.arange(_BINS + 3) / self._scale
        slack = 8 * np.spacing(abs(edges).max())
        ends = np.array([score(edges[:-1] - slack), score(edges[1:] + slack)], dtype=np.float32)
        # Similarity rises to one peak and then falls, so elsewhere a bin's ends bound it.
        self.lowest, self.highest = ends.min(axis=0), ends.max(axis=0)
        self.highest[np.convolve(self.highest == self.highest.max(), np.ones(3), "same") > 0] = 100
        self.lowest[[0, -1]] = -np.inf

    def bins(self, values: Floats) -> Ints:
        """Each value's bin, to be clipped. Either end bin will do for one that overflows."""
        places = values - self._start
        with np.errstate(invalid="ignore", over="ignore"):
            places *= self._scale
            return places.astype(np.intp)


class MessTable:
    """Gives exactly the MESS that `novelty` stores, for rows of a model's predictors.

    Attributes:
        reference: The samples or, if the model holds none, its training ranges.
    """

    def __init__(self, model: TunedModel) -> None:
        self.reference = Reference.SAMPLES
        try:
            columns, weights = reference_columns(model, self.reference)
        except NicheTuneError:
            self.reference = Reference.RANGES
            columns, weights = reference_columns(model, self.reference)
        self._predictors = []
        for predictor, column in zip(model.samples.predictors, columns, strict=True):
            score = similarity(column, predictor.categorical, weights)
            low, high = float(column.min()), float(column.max())
            has_bins = not predictor.categorical and high - low > 1e-9 * max(abs(low), abs(high))
            self._predictors.append((score, _Bounds(score, low, high) if has_bins else None))

    def __call__(self, values: Floats) -> Floats:
        """A value for each row."""
        result = np.full(len(values), 100, dtype=np.float32)
        for start in range(0, len(values), _POINTS_AT_ONCE):
            part = slice(start, start + _POINTS_AT_ONCE)
            mess, floors = result[part], []
            for (score, bounds), column in zip(self._predictors, values[part].T, strict=True):
                if bounds is None:
                    if score(run_starts(column)).min() < 100:
                        np.minimum(mess, score(column), out=mess)
                else:
                    bins = bounds.bins(column)
                    np.minimum(mess, bounds.highest.take(bins, mode="clip"), out=mess)
                    floors.append((score, column, bounds.lowest.take(bins, mode="clip")))
            for score, column, floor in floors:
                if len(unsure := np.flatnonzero(floor < mess)):
                    mess[unsure] = np.minimum(mess[unsure], score(column[unsure]))
        return result
