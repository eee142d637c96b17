"""The four output scales, from log(raw)."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from nichetune.engine.core.arrays import Floats, Mask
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


class UnitScale(Protocol):
    """How one model's log(raw) becomes suitability from 0 to 1."""

    def __call__(self, log_raw: Floats, scale: Scale = Scale.CLOGLOG) -> Floats:
        """Suitability, which rises with log(raw)."""

    def inverse(self, suitability: Floats) -> Floats:
        """The log(raw) that has this suitability on the default scale."""


@dataclass(frozen=True)
class MaxentScale:
    """Cloglog and logistic output, from the entropy of raw over the fit's background."""

    entropy: float

    def __call__(self, log_raw: Floats, scale: Scale = Scale.CLOGLOG) -> Floats:
        """1 - exp(-raw e^entropy), or the logistic function of the same product."""
        odds = np.exp(np.minimum(log_raw + self.entropy, _LARGEST_EXPONENT))
        return -np.expm1(-odds) if scale is Scale.CLOGLOG else odds / (1 + odds)

    def inverse(self, suitability: Floats) -> Floats:
        """From cloglog."""
        return np.log(-np.log1p(-suitability)) - self.entropy


@dataclass(frozen=True)
class OwnScale:
    """A model's own score from 0 to 1. Its raw output is that score over `total`."""

    total: float
    """The weighted sum of the scores over the fit's background."""

    def __call__(self, log_raw: Floats, scale: Scale = Scale.CLOGLOG) -> Floats:
        """The score, which stands for cloglog and logistic alike."""
        return np.minimum(np.exp(log_raw) * self.total, 1.0)

    def inverse(self, suitability: Floats) -> Floats:
        """From the score."""
        return np.log(suitability / self.total)


def rescale(log_raw: Floats, scale: Scale, unit: UnitScale, background: Ranked | None) -> Floats:
    """Put log(raw) on a scale; the cumulative one needs the background's log(raw)."""
    if scale in (Scale.CLOGLOG, Scale.LOGISTIC):
        return unit(log_raw, scale)
    if scale is Scale.RAW:
        return np.exp(np.minimum(log_raw, _LARGEST_EXPONENT))
    if background is None:
        raise TypeError("cumulative output needs the background")
    running = np.append(0.0, (np.exp(background.scores) * np.diff(background.running)).cumsum())
    return (100 * running / running[-1])[
        background.scores.searchsorted(log_raw + TIE, side="right")
    ]


def reaches(values: Floats, threshold: float) -> Mask:
    """Which values are at or above a threshold, at the precision that maps are stored in."""
    return values.astype(np.float32, copy=False) >= np.float32(threshold)
