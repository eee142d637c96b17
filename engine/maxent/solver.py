"""A proximal Newton solver for the penalised loss; docs/methods.md describes it."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints
from nichetune.engine.core.progress import Progress
from nichetune.engine.maxent.loss import Loss, LossAt
from nichetune.engine.maxent.quadratic import minimise_non_negative
from nichetune.engine.maxent.working_set import WorkingSet

TOLERANCE = 1e-6
"""The largest violation of the optimality conditions that counts as solved."""

_GOAL = 0.9 * TOLERANCE
_MAX_ROUNDS = 500
_MAX_POLISHING_STEPS = 5
_SMALL_STEP = 0.15
_FEWEST_NEW = 12
# Keeps the step finite along exactly collinear hinges. It damps the step, not the solution.
_RIDGE = 1e-11
# A row's curvature changes by a factor of at most e^d when its link moves by d. While that stays
# under 2, a Newton step must lower the objective, and there is no need to evaluate it.
_SURE_DESCENT = 0.6
# The Hessian is kept until the link has moved this far. The search for a step's length ends only
# because this is below _SURE_DESCENT.
_STALE = _SURE_DESCENT / 2


@dataclass(frozen=True)
class Solution:
    """Coefficients for all of a problem's features, and how far they are from optimal."""

    intercept: float
    coefficients: Floats
    loss: LossAt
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
        self._beta: Floats = np.zeros(len(family))
        self._drift = np.inf
        self._here = loss.at(np.full(working.values.shape[1], self._intercept))
        self._gradient = project(self._here.residual)

    def consider(self, start: Solution, penalty: Floats) -> None:
        """Go on from another problem's solution, if it is closer to optimal than the last."""
        gradient = self._project(start.loss.residual)
        there = violation(gradient, 0.0, start.coefficients, penalty)
        if there < violation(self._gradient, 0.0, self._beta, penalty):
            self._intercept, self._beta = start.intercept, start.coefficients.copy()
            self._here, self._gradient, self._drift = start.loss, gradient, np.inf

    def solve(self, penalty: Floats, progress: Progress) -> Solution:
        """Find the optimum for these penalties."""
        working = self._working
        for rounds in range(_MAX_ROUNDS + 1):
            slope = float(self._here.residual.sum())
            error = violation(self._gradient, slope, self._beta, penalty)
            if error <= _GOAL or rounds == _MAX_ROUNDS:
                break
            self._choose_features(penalty)
            gradient, weight = self._gradient[working.members], penalty[working.members]
            # After a small step the right features are in hand, and the rest can wait.
            for _ in range(_MAX_POLISHING_STEPS):
                if self._step(gradient, slope, weight, progress) > _SMALL_STEP:
                    break
                sums = working.project(self._here.residual)
                slope, gradient = sums[0], sums[1:]
                if violation(gradient, slope, self._beta[working.members], weight) <= _GOAL / 2:
                    break
            self._gradient = self._project(self._here.residual)
        return Solution(self._intercept, self._beta.copy(), self._here, error)

    def _choose_features(self, penalty: Floats) -> None:
        """Work on the non-zero features and the worst violators that lead their neighbours."""
        working = self._working
        pressure = np.abs(self._gradient) / penalty
        chosen = self._beta != 0
        leads = np.ones(len(chosen), dtype=bool)
        rising = pressure[1:] > pressure[:-1]
        leads[:-1] = ~(rising & self._neighbours)
        leads[1:] &= rising | ~self._neighbours
        leads[working.members] = True
        violators = ((pressure > 1.0) & leads & ~chosen).nonzero()[0]
        # Members at zero compete for these places too, or they would pile up by the thousand.
        most = max(_FEWEST_NEW, int(chosen.sum()) // 5)
        if len(violators) > most:
            violators = violators[np.argsort(-pressure[violators], kind="stable")[:most]]
        chosen[violators] = True
        working.keep(chosen[working.members])
        chosen[working.members] = False
        if chosen.any():
            working.add(chosen.nonzero()[0])

    def _update_hessian(self, progress: Progress) -> None:
        if self._drift > _STALE:
            self._working.measure(self._here.curvature, progress)
            self._drift = 0.0
        else:
            self._working.extend_hessian()

    def _step(
        self, gradient: Floats, intercept_slope: float, weight: Floats, progress: Progress
    ) -> float:
        """Take a Newton step that changes no sign, and return the link's largest move."""
        self._update_hessian(progress)
        members, hessian = self._working.members, self._working.hessian
        beta = self._beta[members]
        sign = np.sign(np.where(beta != 0, beta, -gradient))

        # The intercept is free, so it is solved for in terms of the other steps.
        means = hessian[0, 1:] / hessian[0, 0]
        centred = hessian[1:, 1:] - means[:, None] * hessian[0, 1:]
        centred *= sign[:, None] * sign
        centred.flat[:: len(members) + 1] += _RIDGE * hessian[0, 0]
        slope = sign * (gradient - means * intercept_slope) + weight
        change = sign * minimise_non_negative(centred, slope, sign * beta, progress) - beta
        shift = -intercept_slope / hessian[0, 0] - means @ change

        move = self._working.combine(np.concatenate([[shift], change]))
        distance = max(move.max(), -move.min())
        penalty_rate = weight @ (sign * change)
        rate = gradient @ change + intercept_slope * shift + penalty_rate
        length, there = 1.0, self._loss.at(self._here.link + move)
        while length * distance + self._drift > _SURE_DESCENT:
            if self._here.value - there.value - length * penalty_rate >= -0.1 * length * rate:
                break
            length /= 2
            there = self._loss.at(self._here.link + length * move)
        self._beta[members] = beta + length * change
        self._intercept += length * shift
        self._drift += length * distance
        self._here = there
        return float(length * distance)
