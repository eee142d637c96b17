"""Rounding to steps that suit a range, for values that would give a single point away."""

import math
from collections.abc import Callable, Sequence
from decimal import Decimal

FINE, COARSE = 200, 20
"""A range holds at least this many steps of rounding, and at most 2.5 times as many."""
DECIMALS = 4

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
