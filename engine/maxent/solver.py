"""A proximal Newton solver for the penalised loss; docs/methods.md describes it."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints
from nichetune.engine.core.progress import Progress
from nichetune.engine.maxent.loss import Loss
from nichetune.engine.maxent.quadratic import minimise_non_negative
from nichetune.engine.maxent.working_set import WorkingSet

TOLERANCE = 1e-6
"""The largest violation of the optimality conditions that counts as solved."""

_MAX_STEPS = 500
_FEWEST_NEW = 10
# Keeps the step finite along exactly collinear hinges. It damps the step, not the solution.
_RIDGE = 1e-11
# A row's curvature changes by a factor of at most e^d when its link moves by d. While that stays
# under 2, a Newton step must lower the objective, and there is no need to evaluate it.
_SURE_DESCENT = 0.6
_STALE = 0.05


@dataclass(frozen=True)
class Solution:
    """Coefficients for all of a problem's features, and how far they are from optimal."""

    intercept: float
    coefficients: Floats
    link: Floats
    residual: Floats
    violation: float


def violation(gradient: Floats, intercept_slope: float, beta: Floats, penalty: Floats) -> float:
    """The largest violation of the Karush-Kuhn-Tucker conditions, relative to the penalties."""
    excess = np.abs(gradient / penalty + np.sign(beta)) - (beta == 0)
    return float(max(excess.max(initial=0.0), abs(intercept_slope) / penalty.min(initial=1e3)))


class Solver:
    """Minimises the loss plus a weighted L1 penalty, each solve starting from the last.

    Args:
        loss: The smooth part of the objective.
        project: Gives every feature's sum against per-row weights.
        working: An empty working set over the same features.
        family: Equal for adjacent features that differ only in their knot.
    """

    def __init__(
        self, loss: Loss, project: Callable[[Floats], Floats], working: WorkingSet, family: Ints
    ) -> None:
        self._loss, self._project, self._working = loss, project, working
        self._neighbours = family[1:] == family[:-1]
        self._intercept = loss.flat_intercept
        self._beta = np.zeros(len(family))
        self._drift = np.inf
        self._move_to(np.full(working.values.shape[1], self._intercept))

    def solve(self, penalty: Floats, progress: Progress) -> Solution:
        """Find the optimum for these penalties."""
        for steps in range(_MAX_STEPS + 1):
            progress.check()
            error = violation(self._gradient, self._intercept_slope, self._beta, penalty)
            if error <= TOLERANCE / 2 or steps == _MAX_STEPS:
                break
            self._choose_features(penalty)
            self._step(penalty)
        return Solution(self._intercept, self._beta.copy(), self._link, self._residual, error)

    def _move_to(self, link: Floats) -> None:
        self._link = link
        self._residual, self._curvature = self._loss.derivatives(link)
        self._gradient = self._project(self._residual)
        self._intercept_slope = float(self._residual.sum())

    def _choose_features(self, penalty: Floats) -> None:
        """Work on the non-zero features and the worst violators that lead their neighbours."""
        working = self._working
        pressure = np.abs(self._gradient) / penalty
        wanted = pressure > 1.0
        working.keep((self._beta[working.members] != 0) | wanted[working.members])
        rising = pressure[1:] > pressure[:-1]
        wanted[:-1] &= ~(rising & self._neighbours)
        wanted[1:] &= rising | ~self._neighbours
        wanted[working.members] = False
        new = wanted.nonzero()[0]
        most = max(_FEWEST_NEW, len(working.members) // 4)
        if len(new) > most:
            new = np.sort(new[np.argsort(-pressure[new], kind="stable")[:most]])
        if len(new):
            working.add(new)
        if self._drift > _STALE:
            working.measure(self._curvature)
            self._drift = 0.0
        else:
            working.extend_hessian()

    def _step(self, penalty: Floats) -> None:
        """Take one Newton step in which no coefficient changes its sign."""
        members, hessian = self._working.members, self._working.hessian
        beta, gradient, weight = self._beta[members], self._gradient[members], penalty[members]
        sign = np.sign(np.where(beta != 0, beta, -gradient))

        # The intercept is free, so it is solved for in terms of the other steps.
        means = hessian[0, 1:] / hessian[0, 0]
        centred = hessian[1:, 1:] - means[:, None] * hessian[0, 1:]
        centred *= sign[:, None] * sign
        centred.flat[:: len(members) + 1] += _RIDGE * hessian[0, 0]
        slope = sign * (gradient - means * self._intercept_slope) + weight
        change = sign * minimise_non_negative(centred, slope, sign * beta) - beta
        shift = -self._intercept_slope / hessian[0, 0] - means @ change

        move = np.concatenate([[shift], change]) @ self._working.values
        distance = max(move.max(), -move.min())
        length = 1.0
        if distance + self._drift > _SURE_DESCENT:
            penalty_rate = weight @ (sign * change)
            rate = gradient @ change + self._intercept_slope * shift + penalty_rate
            before = self._loss.value(self._link)
            while length * distance + self._drift > _SURE_DESCENT:
                gain = before - self._loss.value(self._link + length * move)
                if gain - length * penalty_rate >= -0.1 * length * rate:
                    break
                length /= 2
            move *= length
        self._beta[members] = beta + length * change
        self._intercept += length * shift
        self._drift += length * distance
        self._move_to(self._link + move)
