"""The small problem inside each Newton step: a quadratic over non-negative variables."""

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.progress import Progress

_BOLD_ATTEMPTS = 30


def minimise_non_negative(
    hessian: Floats, gradient: Floats, start: Floats, progress: Progress
) -> Floats:
    """Minimise `gradient d + d hessian d / 2`, where d = x - start, over x >= 0.

    An active-set method that begins with every variable free unless its slope holds it at 0, so
    that it usually ends after one or two solves. Every move lowers the quadratic, so even an
    early end gives a descent step.
    """
    x, slope = start, gradient
    free = (start > 0) | (gradient < 0)
    negligible = 1e-12 * np.abs(gradient).max(initial=0.0)
    for attempt in range(10 + 5 * len(x)):
        progress.check()
        index = free.nonzero()[0]
        step = np.zeros(len(x))
        step[index] = np.linalg.solve(hessian.take(index, 0).take(index, 1), -slope[index])
        target = x + step
        blocked = (target < 0).nonzero()[0]
        if len(blocked):
            reach = x[blocked] / -step[blocked]
            nearest = reach.min()
            # Cutting the whole step off at 0 drops many variables at once, if that gains as much.
            cut = np.maximum(step, -x)
            if len(blocked) == 1 or cut @ (slope + hessian @ cut / 2) >= (
                nearest * (1 - nearest / 2) * (slope @ step)
            ):
                target, blocked = x + nearest * step, blocked[reach <= nearest]
            np.maximum(target, 0.0, out=target)
            target[blocked], free[blocked] = 0.0, False
        elif len(index) == len(x):
            return target
        x = target
        slope = gradient + hessian @ (x - start)
        if not len(blocked):
            pull = np.where(free, 0.0, slope)
            if pull.min() >= -negligible:
                break
            # Freeing several at once is quicker, but only one at a time is sure to end.
            free[pull < -negligible if attempt < _BOLD_ATTEMPTS else pull.argmin()] = True
    return x
