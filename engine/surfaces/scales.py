"""Maxent's four output scales, from log(raw)."""

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.settings import Scale

TIE = 1e-10
"""Values of log(raw) this close are equal but for rounding."""

_LARGEST_EXPONENT = 80.0  # unclamped models can run away; this still fits a float32 raster


def cloglog(log_raw: Floats, entropy: float) -> Floats:
    """1 - exp(-raw e^entropy): an estimate of the probability of presence."""
    return -np.expm1(-np.exp(np.minimum(log_raw + entropy, _LARGEST_EXPONENT)))


def rescale(log_raw: Floats, scale: Scale, entropy: float, background: Floats | None) -> Floats:
    """Put log(raw) on a scale; the cumulative one needs the background's sorted log(raw)."""
    if scale is Scale.CLOGLOG:
        return cloglog(log_raw, entropy)
    if scale is Scale.LOGISTIC:
        odds = np.exp(np.minimum(log_raw + entropy, _LARGEST_EXPONENT))
        return odds / (1 + odds)
    if scale is Scale.RAW:
        return np.exp(np.minimum(log_raw, _LARGEST_EXPONENT))
    if background is None:
        raise TypeError("cumulative output needs the background")
    running = np.append(0.0, np.exp(background).cumsum())
    return (100 * running / running[-1])[background.searchsorted(log_raw + TIE, side="right")]
