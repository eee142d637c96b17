"""The small problem inside each Newton step: a quadratic over non-negative variables."""

import numpy as np

from nichetune.engine.core.arrays import Floats


def minimise_non_negative(hessian: Floats, gradient: Floats, start: Floats) -> Floats:
    """Minimise `gradient d + d hessian d / 2`, where d = x - start, over x >= 0.

    An active-set method that begins with every variable free, so that it usually ends after one
    or two solves. Every move lowers the quadratic, so even an early end gives a descent step.
    """
    x = start.copy()
    slope = gradient
    free = np.ones(len(x), dtype=bool)
    negligible = 1e-12 * np.abs(gradient).max(initial=0.0)
    for _ in range(10 + 5 * len(x)):
        index = free.nonzero()[0]
        current = x[index]
        step = np.linalg.solve(hessian.take(index, 0).take(index, 1), -slope[index])
        blocked = (current + step < 0).nonzero()[0]
        if len(blocked):
            reach = current[blocked] / -step[blocked]
            nearest = reach.min()
            x[index] = np.maximum(current + nearest * step, 0.0)
            stopped = index[blocked[reach <= nearest]]
            x[stopped], free[stopped] = 0.0, False
        else:
            x[index] = current + step
        slope = gradient + hessian @ (x - start)
        if not len(blocked):
            pull = np.where(free, 0.0, slope)
            if pull.min(initial=0.0) >= -negligible:
                break
            free[pull.argmin()] = True
    return x
