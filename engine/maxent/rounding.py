"""Maxent models whose ranges and knots are rounded, since each is the value of a single point."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from nichetune.engine.core.rounding import DECIMALS, Span, rounded, widened
from nichetune.engine.maxent.features import Features, Kind
from nichetune.engine.maxent.model import MaxentModel


def rounded_model(model: MaxentModel, seen: Sequence[Span]) -> MaxentModel:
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
        coefficients=np.round(coefficients, DECIMALS),
        offset=round(offset, DECIMALS),
        entropy=round(model.entropy, DECIMALS),
        low=np.array(ends)[:, 0],
        high=np.array(ends)[:, 1],
    )
