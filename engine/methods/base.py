"""What a modelling method declares. Everything else in the engine asks this."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Protocol, TypeAlias, TypeVar

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.errors import NicheTuneError, user_error
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.prose import series
from nichetune.engine.core.rounding import Span
from nichetune.engine.core.scales import UnitScale
from nichetune.engine.core.settings import Rule, Tuning
from nichetune.engine.core.text import tr
from nichetune.engine.samples.samples import Samples
from nichetune.engine.samples.training import TrainingSet

BatchPredictor: TypeAlias = Callable[[Floats], Floats]
"""From predictor values (one point a row) to log(raw) (one model a row)."""
Caution: TypeAlias = tuple[str, str]
"""A headline, and the sentences that follow it."""


@dataclass(frozen=True)
class Parameter:
    """One of the things that a method's candidates differ in."""

    title: str
    odmap: str
    """Its name in ODMAP's model settings."""
    reading: str = ""
    """For a number: how to read the tuning plot that has it as its axis."""


@dataclass(frozen=True)
class Candidate:
    """One combination of a method's parameters."""

    settings: str
    """Its name, unique within a run, such as fc.LQ_rm.1.5."""
    parameters: Mapping[str, Any] = field(default_factory=dict, compare=False)
    """Numbers and texts, by their columns in the results."""

    @property
    def cells(self) -> dict[str, Any]:
        """Its cells in a table of results."""
        return {"settings": self.settings, **self.parameters}


class FittedModel(Protocol):
    """Any object. Only its method looks inside it."""


Model = TypeVar("Model", bound=FittedModel)


@dataclass(frozen=True, eq=False)
class Fit:
    """A fitted model with its log(raw) on each distinct row, withheld ones clamped."""

    model: FittedModel
    log_raw: Floats
    ncoef: int | None = None
    """The number of coefficients. Only a fit that has one gets a likelihood, AICc and BIC."""
    violation: float | None = None
    """How far the fit is from optimal, if the method can tell."""


@dataclass(frozen=True)
class Failure:
    """Why one candidate could not be fitted."""

    reason: str


def needs_all_species() -> NicheTuneError:
    """The error for fitting a joint method to one species."""
    return user_error(
        "Joint Maxent learns from all species at once, so only nichetune:tunespecies can fit "
        "it, and no other step can fit it to one species. For this step, use a METHOD or "
        "MEMBERS without joint Maxent."
    )


def cannot_hide() -> NicheTuneError:
    """The error for hiding a model that rounding would not make safe."""
    return user_error(
        "These models cannot be hidden: even rounded, they could single out a record, as a "
        "tree's leaves do. Use a METHOD or MEMBERS without trees, or omit HIDE_RECORDS."
    )


class Method(ABC, Generic[Model]):
    """A way to fit niche models. Raw output sums to 1 over the fit's weighted background."""

    technique: ClassVar[str]
    """Its name in ODMAP."""
    extrapolates: ClassVar[bool] = False
    """Whether clamping changes its predictions."""
    takes_absences: ClassVar[bool] = False
    """Whether it fits probabilities, as its scale from 0 to 1, where rows have absences."""
    rule: ClassVar[Rule | None] = None
    """For a method without AICc: the rule that selects in its place."""

    @abstractmethod
    def candidates(self, tuning: Tuning) -> list[Candidate]:
        """The grid that these settings ask for, in the order of the results table."""

    @abstractmethod
    def default_candidate(self, n_records: int) -> Candidate:
        """The settings that people use when they do not tune."""

    @abstractmethod
    def fit(
        self, training: TrainingSet, candidates: Sequence[Candidate], progress: Progress
    ) -> Iterator[tuple[Candidate, Fit | Failure]]:
        """Fit every candidate, in any order."""

    @abstractmethod
    def batch_predictor(self, models: Sequence[Model], clamp: bool) -> BatchPredictor:
        """Prepare models of one training set to predict together."""

    @abstractmethod
    def scale(self, model: Model) -> UnitScale:
        """How a model's log(raw) becomes suitability from 0 to 1."""

    @abstractmethod
    def dump(self, model: Model) -> dict[str, Any]:
        """The model as plain JSON data."""

    @abstractmethod
    def load(self, state: Mapping[str, Any], n_predictors: int) -> Model:
        """The inverse of `dump`; raises ValueError, TypeError or LookupError on other data."""

    @abstractmethod
    def sentence(self, program: str) -> str:
        """What a paper says was fitted, with the program's name and version."""

    def parameters(self) -> dict[str, Parameter]:
        """The candidates' parameters by column. The last is a number, the tuning plot's axis."""
        return {}

    def is_joint(self, tuning: Tuning) -> bool:
        """Whether its fits need what `tunespecies` has trained on all species beforehand."""
        return False

    def in_ensemble(self, tuning: Tuning, n_records: int) -> list[Candidate]:
        """The candidates whose mean stands for this method in an ensemble."""
        return [self.default_candidate(n_records)]

    def members(self, candidate: Candidate) -> list[str]:
        """For a mean of other candidates: their names."""
        return []

    def suitability(self, models: Sequence[Model], values: Floats) -> Floats:
        """From 0 to 1, one model a row."""
        pairs = zip(models, self.batch_predictor(models, True)(values), strict=True)
        return np.array([self.scale(model)(log_raw) for model, log_raw in pairs])

    def fits_closely(self, model: Model) -> bool:
        """Whether it scores its own records so far above new ones that thresholds need refits."""
        return False

    def refitted_suitability(
        self,
        training: TrainingSet,
        models: Mapping[Candidate, Model],
        values: Floats,
        progress: Progress,
    ) -> Floats:
        """`suitability`, with whatever `fits_closely` in the models fitted to `training` anew."""
        return self.suitability([*models.values()], values)

    def boyce_scale(self, model: Model) -> UnitScale:
        """The scale on which the Boyce index's windows are even."""
        return self.scale(model)

    def simplicity(self, candidate: Candidate) -> tuple[float, ...]:
        """A key that sorts simpler candidates first, to break ties."""
        return ()

    def values_per_point(self, candidates: Sequence[Candidate], n_predictors: int) -> float:
        """How many numbers a fit holds for each point, besides the predictors' own."""
        return 0

    def versions(self) -> dict[str, str]:
        """The versions of the packages that fit the models, if any do."""
        return {}

    def rounded(self, model: Model, seen: Sequence[Span], samples: Samples) -> Model:
        """Nearly the same model, without any one point's value; `seen` are the training ranges."""
        raise cannot_hide()

    @property
    def can_hide(self) -> bool:
        """Whether it defines `rounded`."""
        return type(self).rounded is not Method.rounded

    def background_sentence(self) -> str:
        """What a paper adds to `sentence` for a fit to background, and not to absences."""
        return ""

    def short_name(self, candidate: Candidate) -> str:
        """A candidate in a title or a table."""
        return candidate.settings

    def long_name(self, candidate: Candidate) -> str:
        """A candidate in a sentence."""
        return self.short_name(candidate)

    def grid_sentence(self, candidates: Sequence[Candidate]) -> str:
        """What a paper says of several candidates."""
        names = series([self.long_name(candidate) for candidate in candidates])
        return tr("We compared {count} candidates: {names}.", count=len(candidates), names=names)

    def scale_sentence(self) -> str:
        """What the values in maps and response curves are."""
        return tr("Suitability is the model's own score, from 0 to 1.")

    def grid_cautions(self, candidates: Sequence[Candidate], best: Candidate) -> Iterator[Caution]:
        """Doubts about a grid in which a rule has found this candidate best."""
        yield from ()
