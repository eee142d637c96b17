"""The equal mean of several methods, fitted and validated as one model."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.lists import parse_class_sets, parse_multipliers, split_list
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.prose import series
from nichetune.engine.core.rounding import Span
from nichetune.engine.core.scales import OwnScale
from nichetune.engine.core.settings import Rule, Tuning
from nichetune.engine.core.text import tr
from nichetune.engine.methods.base import BatchPredictor, Candidate, Failure, Fit, Method
from nichetune.engine.methods.maxent import Maxent
from nichetune.engine.methods.registry import (
    listed_methods,
    members_of,
    method_named,
    methods_in,
    possible_members,
)
from nichetune.engine.samples.samples import Samples
from nichetune.engine.samples.training import TrainingSet

_WHOLE = "ensemble"
_LEAST_SCORE = np.finfo(float).tiny


@dataclass(frozen=True, eq=False)
class Member:
    """One method's models, whose mean is its vote."""

    name: str
    models: tuple[Any, ...]

    @property
    def fits_closely(self) -> bool:
        """Whether its method says so of its models."""
        return any(map(method_named(self.name).fits_closely, self.models))

    def scorer(self, clamp: bool) -> BatchPredictor:
        """A function from values (one point a row) to suitability from 0 to 1."""
        method = method_named(self.name)
        log_raw, scales = method.batch_predictor(self.models, clamp), map(method.scale, self.models)
        numbered = list(enumerate(scales))

        def score(values: Floats) -> Floats:
            surfaces = log_raw(values)
            return np.mean([scale(surfaces[i]) for i, scale in numbered], axis=0)

        return score


@dataclass(frozen=True, eq=False)
class EnsembleModel:
    """The members that are averaged."""

    members: tuple[Member, ...]
    total: float
    """The weighted sum of the scores over the fit's background."""


def _mean(scores: Sequence[Floats]) -> Floats:
    return np.maximum(np.mean(scores, axis=0), _LEAST_SCORE)


def _names(candidate: Candidate) -> list[str]:
    return split_list(candidate.parameters["members"])


def _grid(name: str, candidate: Candidate, n_records: int) -> list[Candidate]:
    """A member's own candidates. A candidate holds Maxent's grid, so any step can refit it."""
    given = candidate.parameters
    tuning = Tuning(
        feature_classes=parse_class_sets(given.get("feature_classes", Tuning.feature_classes)),
        multipliers=parse_multipliers(given.get("multipliers", Tuning.multipliers)),
    )
    return method_named(name).in_ensemble(tuning, n_records)


class EnsembleMethod(Method[EnsembleModel]):
    """Its candidates are the whole ensemble and, to compare it with, each member alone."""

    technique = "ensemble"
    extrapolates = takes_absences = True
    rule = Rule.DEFAULT_SETTINGS

    def __init__(self) -> None:
        # A member is in two candidates. As one object it is checked, and predicts, only once.
        self._loaded: dict[str, Member] = {}

    def candidates(self, tuning: Tuning) -> list[Candidate]:
        """The ensemble, then its members."""
        for method in methods_in(tuning):
            method.candidates(tuning)  # refuses a bad grid, or a missing package
        grid = {
            "feature_classes": ",".join(parse_class_sets(tuning.feature_classes)),
            "multipliers": ",".join(f"{rm:.15g}" for rm in parse_multipliers(tuning.multipliers)),
        }

        def candidate(settings: str, names: Sequence[str]) -> Candidate:
            has_grid = any(isinstance(method_named(name), Maxent) for name in names)
            return Candidate(settings, {"members": ",".join(names), **(grid if has_grid else {})})

        members = members_of(tuning)
        return [candidate(_WHOLE, members), *(candidate(name, [name]) for name in members)]

    def default_candidate(self, n_records: int) -> Candidate:
        """The whole ensemble, which is in every grid under this name."""
        return Candidate(_WHOLE)

    def members(self, candidate: Candidate) -> list[str]:
        """Only the whole ensemble has any."""
        return _names(candidate) if candidate.settings == _WHOLE else []

    def is_joint(self, tuning: Tuning) -> bool:
        """If a member is."""
        return any(method.is_joint(tuning) for method in methods_in(tuning))

    def fit(
        self, training: TrainingSet, candidates: Sequence[Candidate], progress: Progress
    ) -> Iterator[tuple[Candidate, Fit | Failure]]:
        """Fit each member once. Nothing is selected, so no withheld record shapes the ensemble."""
        members: dict[str, Member] = {}
        scores: dict[str, Floats] = {}
        failures: dict[str, Failure] = {}
        for name, candidate in {n: each for each in candidates for n in _names(each)}.items():
            method, grid = method_named(name), _grid(name, candidate, int(training.presences.sum()))
            models, summed = [], np.zeros(len(training.background))
            for own, fit in method.fit(training, grid, progress):
                if isinstance(fit, Failure):
                    failures[name] = Failure(f"{name} {own.settings}: {fit.reason}")
                else:
                    models.append(fit.model)
                    summed += method.scale(fit.model)(fit.log_raw)
            if models:
                members[name], scores[name] = Member(name, tuple(models)), summed / len(models)
        for candidate in candidates:
            names = _names(candidate)
            if lacking := [name for name in names if name not in members]:
                yield candidate, failures[lacking[0]]
                continue
            mean = _mean([scores[name] for name in names])
            total = float(mean @ training.background)
            model = EnsembleModel(tuple(members[name] for name in names), total)
            yield candidate, Fit(model, np.log(mean) - np.log(total))

    def batch_predictor(self, models: Sequence[EnsembleModel], clamp: bool) -> BatchPredictor:
        """Evaluate each member once."""
        members = dict.fromkeys(member for model in models for member in model.members)
        scorers = {member: member.scorer(clamp) for member in members}
        log_totals = np.log([[model.total] for model in models])

        def log_raw(values: Floats) -> Floats:
            scores = {member: score(values) for member, score in scorers.items()}
            means = [_mean([scores[member] for member in model.members]) for model in models]
            return np.log(means) - log_totals

        return log_raw

    def scale(self, model: EnsembleModel) -> OwnScale:
        """The members' mean."""
        return OwnScale(model.total)

    def fits_closely(self, model: EnsembleModel) -> bool:
        """If a member does."""
        return any(member.fits_closely for member in model.members)

    def refitted_suitability(
        self,
        training: TrainingSet,
        models: Mapping[Candidate, EnsembleModel],
        values: Floats,
        progress: Progress,
    ) -> Floats:
        """Only the members that fit closely are fitted anew, each once."""
        scores: dict[Member, Floats] = {}
        for member, candidate in {m: c for c, each in models.items() for m in each.members}.items():
            if member.fits_closely:
                # The number of all records decides the default settings, as in the full fit.
                grid = _grid(member.name, candidate, len(training.rows.records))
                own = dict(zip(grid, member.models, strict=True))
                method = method_named(member.name)
                scores[member] = method.refitted_suitability(training, own, values, progress).mean(
                    0
                )
            else:
                scores[member] = member.scorer(True)(values)
        return np.array([_mean([scores[m] for m in each.members]) for each in models.values()])

    def simplicity(self, candidate: Candidate) -> tuple[float, ...]:
        """Fewer members."""
        return (len(_names(candidate)),)

    def values_per_point(self, candidates: Sequence[Candidate], n_predictors: int) -> float:
        """Members are fitted one after another."""
        return max(
            method_named(name).values_per_point(_grid(name, candidate, 0), n_predictors)
            for candidate in candidates
            for name in _names(candidate)
        )

    def rounded(
        self, model: EnsembleModel, seen: Sequence[Span], samples: Samples
    ) -> EnsembleModel:
        """Each member rounds its own models, or refuses."""
        members = (
            replace(
                m, models=tuple(method_named(m.name).rounded(x, seen, samples) for x in m.models)
            )
            for m in model.members
        )
        return EnsembleModel(tuple(members), float(f"{model.total:.4g}"))

    def dump(self, model: EnsembleModel) -> dict[str, Any]:
        """Each member's models, as its method stores them."""
        members = {m.name: list(map(method_named(m.name).dump, m.models)) for m in model.members}
        return {"members": members, "total": model.total}

    def load(self, state: Mapping[str, Any], n_predictors: int) -> EnsembleModel:
        """Read and check what `dump` wrote."""
        members, total = [], float(state["total"])
        for name, states in state["members"].items():
            if name not in possible_members() or not states:
                raise ValueError("member")
            if (key := json.dumps([name, n_predictors, states])) not in self._loaded:
                models = tuple(method_named(name).load(each, n_predictors) for each in states)
                self._loaded[key] = Member(name, models)
            members.append(self._loaded[key])
        if not members or not 0 < total < np.inf:
            raise ValueError("ensemble")
        return EnsembleModel(tuple(members), total)

    def sentence(self, program: str) -> str:
        """The members' own sentences follow it."""
        return tr(
            "We built an ensemble with {program}: the equal mean of its members' predictions, each "
            "on its scale from 0 to 1. In any validation, all members were refitted to the same "
            "training data and their mean was scored as one model.",
            program=program,
        )

    def grid_sentence(self, candidates: Sequence[Candidate]) -> str:
        """The members' settings."""
        given = candidates[0].parameters
        if "multipliers" not in given:
            return tr("Each member had NicheTune's default settings.")
        return tr(
            "Maxent entered the ensemble as the mean of every combination of feature classes "
            "({classes}) and regularisation multiplier ({multipliers}); the other members had "
            "NicheTune's default settings.",
            classes=series(split_list(given["feature_classes"])),
            multipliers=series(split_list(given["multipliers"])),
        )

    def short_name(self, candidate: Candidate) -> str:
        """The method's title."""
        is_whole = candidate.settings == _WHOLE
        return tr("Ensemble") if is_whole else listed_methods()[candidate.settings][0]

    def long_name(self, candidate: Candidate) -> str:
        """With the members."""
        titles = series([listed_methods()[name][0] for name in _names(candidate)])
        if candidate.settings == _WHOLE:
            return tr("the ensemble of {members}", members=titles)
        return tr("the member {member} alone", member=titles)

    def scale_sentence(self) -> str:
        """What the score is."""
        return tr("Suitability is the mean of the members' own, each from 0 to 1.")
