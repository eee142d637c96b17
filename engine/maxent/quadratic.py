"""The small problem inside each Newton step: a quadratic over non-negative variables."""

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.progress import Progress

_BOLD_ATTEMPTS = 30


def minimise_non_negative(
    hessian: Floats, gradient: Floats, start: Floats, progress: Progress
) -> Floats:
    """Minimise `gradient d + d hessian d / 2`, where d = x - start, over x >= 0.

    An active-set method that begins with every variable free, so that it usually ends after one
    or two solves. Every move lowers the quadratic, so even an early end gives a descent step.
    """
    x, slope = start, gradient
    free = np.ones(len(x), dtype=bool)
    negligible = 1e-12 * np.abs(gradient).max(initial=0.0)
    for attempt in range(10 + 5 * len(x)):
        progress.check()
        index = free.nonzero()[0]
        step = np.zeros(len(x))
        step[index] = np.linalg.solve(hessian.take(index, 0).take(index, 1), -slope[index])
        blocked = (x + step < 0).nonzero()[0]
        if len(blocked):
            reach = x[blocked] / -step[blocked]
            nearest = reach.min()
            # Cutting the whole step off at 0 drops many variables at once, if that gains as much.
            cut = np.maximum(step, -x)
            gain_at_nearest = nearest * (1 - nearest / 2) * (slope @ step)
            if len(blocked) > 1 and cut @ (slope + hessian @ cut / 2) < gain_at_nearest:
                step = cut
            else:
                step, blocked = nearest * step, blocked[reach <= nearest]
        x = np.maximum(x + step, 0.0)
        x[blocked], free[blocked] = 0.0, False
        slope = gradient + hessian @ (x - start)
        if not len(blocked):
            pull = np.where(free, 0.0, slope)
            if pull.min(initial=0.0) >= -negligible:
                break
            # Freeing several at once is quicker, but only one at a time is sure to end.
            free[pull < -negligible if attempt < _BOLD_ATTEMPTS else pull.argmin()] = True
    return x
