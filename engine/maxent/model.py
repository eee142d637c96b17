"""A fitted Maxent model, and many of them evaluated at once."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.maxent.features import Features
from nichetune.engine.maxent.products import product

_VALUES_IN_CACHE = 200_000


@dataclass(frozen=True, eq=False)
class MaxentModel:
    """log(raw) = `offset` + the features times their coefficients."""

    features: Features
    coefficients: Floats
    offset: float
    """Makes raw sum to 1 over the fit's background."""
    entropy: float
    low: Floats
    high: Floats
    """With `low`, each predictor's training range; infinite for categorical predictors."""
    ncoef: int
    violation: float | None
    total: float | None = field(default=None, kw_only=True)
    """Only for a fit to absences, whose sum of features is the log odds of presence.

    Its raw output is the probability over this, the sum of the probabilities at the absences.
    """


def log_probability(log_odds: Floats) -> Floats:
    """The log of the logistic function, without overflow."""
    return -np.logaddexp(0.0, -log_odds)


class MaxentPredictor:
    """Models with the same training ranges, evaluated together so that they share features."""

    def __init__(self, models: Sequence[MaxentModel], clamp: bool) -> None:
        rows = sorted({row for model in models for row in model.features.rows()})
        position = {row: index for index, row in enumerate(rows)}
        self._features = Features.from_rows(rows)
        self._coefficients = np.zeros((len(models), len(rows)))
        for line, model in zip(self._coefficients, models, strict=True):
            np.add.at(line, [position[row] for row in model.features.rows()], model.coefficients)
        self._offsets = np.array([[model.offset] for model in models])
        self._clamp = clamp
        self._log_totals = np.log([[model.total] for model in models if model.total])
        self._low, self._high = models[0].low[:, None], models[0].high[:, None]

    def __call__(self, values: Floats) -> Floats:
        """log(raw), one model a row, for predictor values with one point a row."""
        result = np.empty((len(self._offsets), len(values)))
        step = max(512, _VALUES_IN_CACHE // max(self._coefficients.shape[1], values.shape[1]))
        for start in range(0, len(values), step):
            columns = np.array(values[start : start + step].T, dtype=float, order="C")
            if self._clamp:
                columns.clip(self._low, self._high, out=columns)
            features = self._features.evaluate(columns, self._clamp)
            np.add(
                product(self._coefficients, features),
                self._offsets,
                out=result[:, start : start + step],
            )
        return log_probability(result) - self._log_totals if len(self._log_totals) else result
