"""The small problem inside each Newton step: a quadratic over variables of fixed sign."""

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.progress import Progress

_BOLD_ATTEMPTS = 30


def minimise_with_signs(
    hessian: Floats, gradient: Floats, start: Floats, sign: Floats, progress: Progress
) -> Floats:
    """Minimise `gradient d + d hessian d / 2`, where d = x - start, over sign x >= 0.

    A sign of 0 leaves its variable unbounded. An active-set method that begins with every variable
    free unless its slope holds it at 0, so that it usually ends after one or two solves. Every move
    lowers the quadratic, so even an early end gives a descent step.
    """
    x, slope = start, gradient
    free = (start != 0) | (sign * gradient <= 0)
    step: Floats
    for attempt in range(10 + 5 * len(x)):
        index = free.nonzero()[0]
        if len(index) == len(x):
            step = np.linalg.solve(hessian, -slope)
        else:
            step = np.zeros(len(x))
            step[index] = np.linalg.solve(hessian.take(index, 0).take(index, 1), -slope[index])
        target = x + step
        blocked = (sign * target < 0).nonzero()[0]
        if len(blocked):
            reach = x[blocked] / -step[blocked]
            nearest = min(reach.tolist())
            # Cutting the whole step off at 0 drops many variables at once, if that gains as much.
            target[blocked] = 0.0
            cut = target - x
            if len(blocked) == 1 or cut.dot(slope + hessian.dot(cut) / 2) >= (
                nearest * (1 - nearest / 2) * slope.dot(step)
            ):
                target, blocked = x + nearest * step, blocked[reach <= nearest]
                target[sign * target < 0] = 0.0
                target[blocked] = 0.0
            free[blocked] = False
        elif len(index) == len(x):
            return target
        x = target
        slope = gradient + hessian.dot(x - start)
        if not len(blocked):
            pull = sign * slope
            pull[index] = 0.0
            strongest = pull.argmin()
            if pull[strongest] >= 0:
                break
            negligible = 1e-12 * np.abs(gradient).max()
            if pull[strongest] >= -negligible:
                break
            # Freeing several at once is quicker, but only one at a time is sure to end.
            free[pull < -negligible if attempt < _BOLD_ATTEMPTS else strongest] = True
        progress.check()
    return x
