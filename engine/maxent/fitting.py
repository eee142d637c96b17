"""Maxent fits of one set of training rows, over feature classes and multipliers."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints, Mask
from nichetune.engine.core.progress import Progress
from nichetune.engine.maxent.catalogue import Catalogue
from nichetune.engine.maxent.duplicates import duplicate_groups, independent_count, one_of_each
from nichetune.engine.maxent.loss import Loss
from nichetune.engine.maxent.model import MaxentModel, log_probability
from nichetune.engine.maxent.penalties import penalties, presence_spread
from nichetune.engine.maxent.products import product
from nichetune.engine.maxent.solver import Solution, Solver
from nichetune.engine.maxent.working_set import WorkingSet
from nichetune.engine.samples.training import TrainingSet

# What rounding leaves of the coefficient of a feature that is exactly on the point of entering.
_RESIDUE = 1e-10


def default_classes(n_presences: int) -> str:
    """The feature classes that Maxent uses unless told otherwise."""
    return next(
        (letters for below, letters in ((10, "L"), (15, "LQ"), (80, "LQH")) if n_presences < below),
        "LQHP",
    )


@dataclass(frozen=True, eq=False)
class MaxentFit:
    """A fitted model, and its log(raw) on every row of the training set, withheld ones clamped."""

    model: MaxentModel
    log_raw: Floats


def fit_grid(
    training: TrainingSet, grid: Mapping[str, Sequence[float]], progress: Progress
) -> Iterator[tuple[str, float, MaxentFit]]:
    """Fit each class set at each of its multipliers."""
    design = _Design(training, "".join(grid))
    for letters, multipliers in grid.items():
        for multiplier, fit in design.path(letters, multipliers, progress):
            yield letters, multiplier, fit


@dataclass(frozen=True, eq=False)
class _Start:
    """A solution that another class set can start from; `used` indexes the catalogue."""

    used: Ints
    coefficients: Floats
    intercept: float
    link: Floats


class _Design:
    """What all fits of one training set share."""

    def __init__(self, training: TrainingSet, letters: str) -> None:
        self._training = training
        self._used: Mask = (training.presences > 0) | (training.background > 0)
        self._columns = np.compress(self._used, training.rows.columns, axis=1)
        categorical = training.rows.categorical
        self._catalogue = catalogue = Catalogue(self._columns, categorical, letters)
        self._low = np.where(categorical, -np.inf, catalogue.low)
        self._high = np.where(categorical, np.inf, catalogue.high)
        withheld = np.compress(~self._used, training.rows.columns, axis=1)
        self._withheld = withheld.clip(self._low[:, None], self._high[:, None])
        # Where each row lies when those that are used come first.
        self._place = (~self._used).argsort(kind="stable").argsort()

        presences = training.presences[self._used]
        self._background = training.background[self._used]
        self._loss = Loss(presences.astype(float), self._background, training.rows.has_absences)
        self._spread = presence_spread(catalogue.features, self._columns.repeat(presences, axis=1))
        self._groups = duplicate_groups(catalogue, self._columns.shape[1], letters)
        self._solved_letters = ""
        self._solved: dict[float, _Start] = {}

    def path(
        self, letters: str, multipliers: Sequence[float], progress: Progress
    ) -> Iterator[tuple[float, MaxentFit]]:
        """Fit one class set from the highest multiplier to the lowest."""
        catalogue = self._catalogue
        n_presences = int(self._training.presences.sum())
        penalty = penalties(catalogue.features, self._spread, n_presences, letters)
        kept = one_of_each(catalogue.of_classes(letters), self._groups, penalty, catalogue.knot)
        working = WorkingSet(catalogue.features.take(kept), self._columns)
        solver = Solver(
            self._loss,
            lambda weights: catalogue.project(weights, letters)[kept],
            working,
            catalogue.family[kept],
            penalty[kept],
        )
        # The last class set is a better start than a flat model. Adding thresholds to it changes
        # no other penalty, and often nothing at all, so then each of its fits is worth a try.
        starts = self._solved
        if letters != self._solved_letters + "T":
            starts = {max(multipliers): starts[max(starts)]} if starts else {}
        self._solved_letters, self._solved = letters, {}
        for multiplier in sorted(multipliers, reverse=True):
            start = starts.pop(multiplier, None)
            if start and np.isin(start.used, kept).all():
                coefficients = np.zeros(len(kept))
                coefficients[kept.searchsorted(start.used)] = start.coefficients
                solver.consider(start.intercept, coefficients, start.link, multiplier)
            solution = solver.solve(multiplier, progress)
            used = solution.coefficients.nonzero()[0]
            self._solved[multiplier] = _Start(
                kept[used], solution.coefficients[used], solution.intercept, solution.loss.link
            )
            yield multiplier, self._finish(solution, kept, working)

    def _finish(self, solution: Solution, kept: Ints, working: WorkingSet) -> MaxentFit:
        active = np.abs(solution.coefficients) > _RESIDUE
        features = self._catalogue.features.take(kept[active])
        coefficients = solution.coefficients[active]
        has_absences = self._training.rows.has_absences

        withheld = (
            product(coefficients, features.evaluate(self._withheld, True)) + solution.intercept
        )
        log_raw = np.concatenate([solution.loss.link, withheld])
        raw = solution.loss.odds
        if has_absences:
            log_raw = log_probability(log_raw)
            raw = np.exp(log_raw[: len(raw)])
        mass = self._background * raw
        total = float(mass.sum())
        log_total = math.log(total)
        offset = solution.intercept - (0.0 if has_absences else log_total)
        entropy = log_total - float(mass.dot(log_raw[: len(raw)])) / total
        log_raw -= log_total
        ncoef = len(coefficients)
        if self._training.is_full and not working.are_independent(active):
            ncoef = independent_count(features, self._columns)

        # The rows hold the predictors in order of name; a model numbers them as the user does.
        source = self._training.rows.source
        back = source.argsort()
        model = MaxentModel(
            features._replace(first=source[features.first], second=source[features.second]),
            coefficients,
            offset,
            entropy,
            self._low[back],
            self._high[back],
            ncoef,
            solution.violation,
            total=total if has_absences else None,
        )
        return MaxentFit(model, log_raw.take(self._place))
