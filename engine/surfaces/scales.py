"""Maxent's four output scales, from log(raw)."""

from dataclasses import dataclass

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.settings import Scale

TIE = 1e-10
"""Values of log(raw) this close are equal but for rounding."""

_LARGEST_EXPONENT = 80.0  # unclamped models can run away; this still fits a float32 raster


@dataclass(frozen=True, eq=False)
class Ranked:
    """The scores of weighted points, in rising order."""

    scores: Floats
    running: Floats
    """The weight of the first 0, 1, 2... points."""

    @classmethod
    def of(cls, scores: Floats, weights: Floats | None = None) -> "Ranked":
        """Sort scores; without weights, each counts once."""
        if weights is None:
            return cls(np.sort(scores), np.arange(len(scores) + 1.0))
        order = scores.argsort()
        return cls(scores[order], np.append(0.0, weights[order].cumsum()))

    def __len__(self) -> int:
        return len(self.scores)

    @property
    def total(self) -> float:
        """The weight of all points."""
        return float(self.running[-1])

    def below(self, values: Floats | float) -> Floats:
        """The weight that scores strictly below each value."""
        return self.running[self.scores.searchsorted(values, "left")]

    def at_most(self, values: Floats | float) -> Floats:
        """The weight that scores no higher than each value."""
        return self.running[self.scores.searchsorted(values, "right")]


def cloglog(log_raw: Floats, entropy: float) -> Floats:
    """1 - exp(-raw e^entropy): an estimate of the probability of presence."""
    return -np.expm1(-np.exp(np.minimum(log_raw + entropy, _LARGEST_EXPONENT)))


def rescale(log_raw: Floats, scale: Scale, entropy: float, background: Ranked | None) -> Floats:
    """Put log(raw) on a scale; the cumulative one needs the background's log(raw)."""
    if scale is Scale.CLOGLOG:
        return cloglog(log_raw, entropy)
    if scale is Scale.LOGISTIC:
        odds = np.exp(np.minimum(log_raw + entropy, _LARGEST_EXPONENT))
        return odds / (1 + odds)
    if scale is Scale.RAW:
        return np.exp(np.minimum(log_raw, _LARGEST_EXPONENT))
    if background is None:
        raise TypeError("cumulative output needs the background")
    running = np.append(0.0, (np.exp(background.scores) * np.diff(background.running)).cumsum())
    return (100 * running / running[-1])[
        background.scores.searchsorted(log_raw + TIE, side="right")
    ]
