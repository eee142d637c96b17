"""What a modelling method must offer."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.settings import Tuning
from nichetune.engine.samples.training import TrainingSet

BatchPredictor: TypeAlias = Callable[[Floats], Floats]
"""From predictor values (one point a row) to log(raw) (one model a row)."""


@dataclass(frozen=True)
class Candidate:
    """One combination of a method's settings."""

    settings: str
    """Its name, unique within a run, such as fc.LQ_rm.1.5."""
    fc: str | None = None
    rm: float | None = None


class FittedModel(Protocol):
    """What the rest of the engine needs to know of a fitted model."""

    @property
    def entropy(self) -> float:
        """The entropy of raw output over the fit's background."""

    @property
    def ncoef(self) -> int | None:
        """The number of coefficients, if the method has any."""

    @property
    def violation(self) -> float | None:
        """How far the fit is from optimal, if the method can tell."""


Model = TypeVar("Model", bound=FittedModel)


@dataclass(frozen=True, eq=False)
class Fit:
    """A fitted model with its log(raw) on each distinct row, withheld ones clamped."""

    model: FittedModel
    log_raw: Floats


@dataclass(frozen=True)
class Failure:
    """Why one candidate could not be fitted."""

    reason: str


class Method(ABC, Generic[Model]):
    """A way to fit niche models. Raw output sums to 1 over the fit's background."""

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

    def versions(self) -> dict[str, str]:
        """The versions of the packages that fit the models, if any do."""
        return {}

    def own_score(self, model: Model, log_raw: Floats) -> Floats | None:
        """A score from 0 to 1 that stands for cloglog and logistic, if the method has its own."""
        return None

    @abstractmethod
    def dump(self, model: Model) -> dict[str, Any]:
        """The model as plain JSON data."""

    @abstractmethod
    def load(self, state: Mapping[str, Any], n_predictors: int) -> Model:
        """The inverse of `dump`; raises ValueError, TypeError or LookupError on other data."""
