"""A proximal Newton solver for the penalised loss; docs/methods.md describes it."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints
from nichetune.engine.core.progress import Progress
from nichetune.engine.maxent.loss import Loss, LossAt
from nichetune.engine.maxent.quadratic import minimise_with_signs
from nichetune.engine.maxent.working_set import WorkingSet

TOLERANCE = 1e-6
"""The largest violation of the optimality conditions that counts as solved."""

_GOAL = 0.9 * TOLERANCE
_MAX_ROUNDS = 500
_MAX_POLISHING_STEPS = 5
_SMALL_STEP = 0.25
_FEWEST_NEW = 16
_LONGEST_STEP = 30.0
# A feature that is this close to entering often does so while the others settle.
_NEARLY = 0.98
# A row's curvature changes by a factor of at most e^d when its link moves by d. While that stays
# under 2, a Newton step must lower the objective, and there is no need to evaluate it.
_SURE_DESCENT = 0.6
# The Hessian is kept until the link has moved this far. The search for a step's length ends only
# because this is below _SURE_DESCENT.
_STALE = _SURE_DESCENT / 3


@dataclass(frozen=True)
class Solution:
    """Coefficients for all of a problem's features, and how far they are from optimal."""

    intercept: float
    coefficients: Floats
    loss: LossAt
    violation: float


def violation(gradient: Floats, beta: Floats, penalty: Floats) -> float:
    """The largest violation of the Karush-Kuhn-Tucker conditions, relative to the penalties."""
    excess = np.abs(gradient / penalty + np.sign(beta)) - (beta == 0)
    return float(excess[excess.argmax()]) if len(excess) else 0.0


class Solver:
    """Minimises the loss plus a weighted L1 penalty, each solve starting from the last.

    Args:
        loss: The smooth part of the objective.
        project: Gives every feature's sum against per-row weights.
        working: An empty working set over the same features.
        family: Equal for adjacent features that differ only in their knot.
        penalty: Each feature's penalty at multiplier 1.
    """

    def __init__(
        self,
        loss: Loss,
        project: Callable[[Floats], Floats],
        working: WorkingSet,
        family: Ints,
        penalty: Floats,
    ) -> None:
        self._penalty, self._least_penalty = penalty, float(penalty.min(initial=1e3))
        self._path: dict[float, Floats] = {}  # the last two multipliers, with their gradients
        self._loss, self._project, self._working = loss, project, working
        self._neighbours = family[1:] == family[:-1]
        self._intercept = loss.flat_intercept
        self._beta: Floats = np.zeros(len(family))
        self._drift = np.inf
        self._here = loss.at(np.full(working.values.shape[1], self._intercept))
        self._slope, self._gradient = self._derivatives(self._here)

    def consider(
        self, intercept: float, coefficients: Floats, link: Floats, multiplier: float
    ) -> None:
        """Go on from another problem's solution, if it is closer to optimal than the last."""
        there, penalty = self._loss.at(link), multiplier * self._penalty
        slope, gradient = self._derivatives(there)
        if violation(gradient, coefficients, penalty) < violation(
            self._gradient, self._beta, penalty
        ):
            self._intercept, self._beta, self._here = intercept, coefficients, there
            self._slope, self._gradient, self._drift = slope, gradient, np.inf

    def solve(self, multiplier: float, progress: Progress) -> Solution:
        """Find the optimum for this multiple of the penalties."""
        # The intercept's slope is measured against the least penalty.
        penalty, least = multiplier * self._penalty, multiplier * self._least_penalty
        for rounds in range(_MAX_ROUNDS + 1):
            error = max(violation(self._gradient, self._beta, penalty), abs(self._slope) / least)
            if error <= _GOAL or rounds == _MAX_ROUNDS:
                break
            progress.check()
            gradient = self._gradient if rounds else self._forecast(multiplier)
            self._choose_features(np.abs(gradient) / penalty)
            self._improve(penalty, least, progress)
            self._slope, self._gradient = self._derivatives(self._here)
        self._path = dict([*self._path.items(), (multiplier, self._gradient)][-2:])
        return Solution(self._intercept, self._beta.copy(), self._here, float(error))

    def _forecast(self, multiplier: float) -> Floats:
        """The gradient at the next solution, in line with the last two.

        Most features that seem to violate a lower penalty stop doing so as the others grow.
        """
        if len(self._path) < 2:
            return self._gradient
        (first, before), (second, last) = self._path.items()
        return last + (last - before) * ((multiplier - second) / (second - first))

    def _derivatives(self, at: LossAt) -> tuple[float, Floats]:
        """The loss's slope in the intercept, and in every feature."""
        residual = at.residual()
        return float(residual.sum()), self._project(residual)

    def _choose_features(self, pressure: Floats) -> None:
        """Work on the non-zero features and the worst violators that lead their neighbours.

        `pressure` is the size of each feature's gradient over its penalty.
        """
        working = self._working
        chosen = self._beta != 0
        leads = np.ones(len(chosen), dtype=bool)
        rising = pressure[1:] > pressure[:-1]
        leads[:-1] = ~(rising & self._neighbours)
        leads[1:] &= rising | ~self._neighbours
        leads[working.members] = True
        violators = ((pressure > _NEARLY) & leads & ~chosen).nonzero()[0]
        # Members at zero compete for these places too, or they would pile up by the thousand.
        most = max(_FEWEST_NEW, int(chosen.sum()) // 5)
        if len(violators) > most:
            violators = violators[np.argsort(-pressure[violators], kind="stable")[:most]]
        chosen[violators] = True
        working.keep(chosen[working.members])
        chosen[working.members] = False
        if chosen.any():
            working.add(chosen.nonzero()[0])

    def _improve(self, penalty: Floats, least: float, progress: Progress) -> None:
        """Step in the working set. Here and in `_step`, arrays begin with the intercept."""
        working, members = self._working, self._working.members
        arrays: list[Floats] = list(np.empty((3, 1 + len(members))))
        beta, gradient, weight = arrays
        beta[0], beta[1:] = self._intercept, self._beta[members]
        gradient[0], gradient[1:] = self._slope, self._gradient[members]
        weight[0], weight[1:] = 0.0, penalty[members]
        # After a small step the right features are in hand, and the rest can wait.
        for _ in range(_MAX_POLISHING_STEPS):
            if self._step(beta, gradient, weight, progress) > _SMALL_STEP:
                break
            gradient = working.project(self._here.residual())
            if (
                abs(gradient[0]) <= _GOAL * least
                and violation(gradient[1:], beta[1:], weight[1:]) <= _GOAL
            ):
                break
        self._intercept, self._beta[members] = float(beta[0]), beta[1:]

    def _step(self, beta: Floats, gradient: Floats, weight: Floats, progress: Progress) -> float:
        """Move `beta` by a Newton step that changes no sign, and return the link's largest move."""
        working, here = self._working, self._here
        if self._drift > _STALE:
            working.measure(here.curvature(), progress)
            self._drift = 0.0
        else:
            working.extend_hessian()
        sign = np.sign(np.where(beta, beta, -gradient))
        sign[0] = 0.0
        slope = gradient + sign * weight
        change = minimise_with_signs(working.hessian, slope, beta, sign, progress) - beta
        move = working.combine(change)
        distance = float(max(move.max(), -move.min()))

        length = _LONGEST_STEP / max(distance, _LONGEST_STEP)
        # A Newton step misjudges how fast odds grow. Much of that error is in their total.
        shift, there = self._loss.at(here.link + length * move).rescaled()
        while length * distance + self._drift > _SURE_DESCENT:
            gain = here.value() - there.value() - length * weight.dot(sign * change)
            if gain >= -0.1 * length * slope.dot(change):
                break
            length /= 2
            shift, there = self._loss.at(here.link + length * move).rescaled()
        beta += length * change
        beta[0] += shift
        distance = length * distance + abs(shift)
        self._here, self._drift = there, self._drift + distance
        return distance
