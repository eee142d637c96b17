"""Fitted models whose ranges and knots are rounded, since each is the value of a single point."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from decimal import Decimal

import numpy as np

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.text import tr
from nichetune.engine.maxent.features import Features, Kind
from nichetune.engine.maxent.model import MaxentModel
from nichetune.engine.methods.base import FittedModel
from nichetune.engine.methods.elapid_envelope import Envelope

FINE, COARSE = 200, 20
"""A range holds at least this many steps of rounding, and at most 2.5 times as many."""
_DECIMALS = 4

Span = Sequence[float]


def rounded(
    value: float, span: Span, how: Callable[[Decimal], int] = round, steps: int = FINE
) -> float:
    """A multiple of the step, 1, 2 or 5 times a power of ten, that suits a range."""
    widest = Decimal(str(float(span[-1] - span[0]))) / steps
    if not widest:
        return float(value)
    power = Decimal(10) ** widest.adjusted()
    step = max(power * factor for factor in (1, 2, 5) if power * factor <= widest)
    return float(how(Decimal(str(float(value))) / step) * step)


def widened(ends: Span, span: Span, steps: int = FINE) -> tuple[float, float]:
    """Two ends, each rounded outward."""
    return rounded(ends[0], span, math.floor, steps), rounded(ends[-1], span, math.ceil, steps)


def rounded_fit(fitted: FittedModel, seen: Sequence[Span]) -> FittedModel:
    """Nearly the same function of the predictors, whose training ranges are `seen`."""
    if isinstance(fitted, MaxentModel):
        return _rounded_maxent(fitted, seen)
    if isinstance(fitted, Envelope):
        ranges = tuple((i, *widened(ends, seen[i])) for i, *ends in fitted.ranges)
        total, entropy = float(f"{fitted.total:.4g}"), round(fitted.entropy, _DECIMALS)
        return replace(fitted, ranges=ranges, total=total, entropy=entropy)
    raise NicheTuneError(
        tr("This method's models cannot be hidden. Choose another METHOD, or omit HIDE_RECORDS.")
    )


def _rounded_maxent(model: MaxentModel, seen: Sequence[Span]) -> MaxentModel:
    """Features keep their slopes, so only a moved knot changes a prediction within the ranges."""
    rows, coefficients, offset = [], [], model.offset
    for (kind, first, second, *old), beta in zip(
        model.features.rows(), model.coefficients.tolist(), strict=True
    ):
        span, (low, high) = seen[first], old
        if kind < Kind.HINGE:
            low, high = widened(old, old)
        elif kind == Kind.HINGE:
            low = rounded(low, span, math.floor if low <= span[0] else round)
            high = rounded(high, span, math.ceil if high >= span[1] else round)
        elif kind == Kind.THRESHOLD:
            low = high = rounded(low, span, math.ceil)  # whole numbers stay on their side
        if kind <= Kind.HINGE:
            slope = beta / (old[1] - old[0])
            beta = slope * (high - low)
            # A hinge that starts at a knot is 0 below it, as it was. Any other keeps its line.
            if kind < Kind.HINGE or old[0] <= span[0]:
                offset += slope * (low - old[0])
                if kind == Kind.HINGE and old[1] < span[1]:
                    offset -= slope * (high - old[1])  # and its level above the knot
        rows.append((kind, first, second, low, high))
        coefficients.append(beta)
    ranges = zip(model.low, model.high, seen, strict=True)
    ends = [widened(own, span) if np.isfinite(own).all() else own for *own, span in ranges]
    return replace(
        model,
        features=Features.from_rows(rows),
        coefficients=np.round(coefficients, _DECIMALS),
        offset=round(offset, _DECIMALS),
        entropy=round(model.entropy, _DECIMALS),
        low=np.array(ends)[:, 0],
        high=np.array(ends)[:, 1],
    )
