"""The candidates behind a map: one, or the weighted mean of many."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.map_settings import Average
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.settings import Scale
from nichetune.engine.evaluation.outcomes import Outcome
from nichetune.engine.store.tuned_model import TunedModel

_POINTS_AT_ONCE = 16_384  # small enough to stay in the processor's cache, and to cancel between


@dataclass(frozen=True, eq=False)
class Ensemble:
    """Some of a model's candidates, with weights that sum to 1."""

    model: TunedModel
    name: str
    """A candidate's name, or the value of an `Average`."""
    outcomes: tuple[Outcome, ...]
    weights: tuple[float, ...]

    @classmethod
    def single(cls, model: TunedModel, outcome: Outcome) -> "Ensemble":
        """One candidate."""
        return cls(model, outcome.candidate.settings, (outcome,), (1.0,))

    @classmethod
    def named(cls, model: TunedModel, name: str) -> "Ensemble":
        """The ensemble that a map's label names."""
        if name in (Average.EQUAL.value, Average.AKAIKE.value):
            return cls.of(model, "", Average(name))
        return cls.single(model, model.outcome(name))

    @classmethod
    def of(cls, model: TunedModel, candidate: str, average: Average) -> "Ensemble":
        """The named or selected candidate, or the mean of the fitted ones in the grid."""
        if average is Average.NONE:
            return cls.single(model, model.outcome(candidate))
        if candidate.strip():
            raise user_error(
                "CANDIDATE names one candidate, and AVERAGE takes all. Set only one of them."
            )
        if cls.single(model, model.default).members:
            raise user_error(
                "This model is an ensemble, and so a mean already. Leave out AVERAGE; "
                "UNCERTAINTY then maps its members' spread."
            )
        if len(model.mean_weights(Average.EQUAL)) < 2:
            raise user_error(
                "This model file has no second fitted candidate to average. Leave out AVERAGE."
            )
        kept = model.mean_weights(average)
        if not kept:
            raise user_error(
                "No candidate has an AICc, so none has an Akaike weight. Use equal weights."
            )
        return cls(model, average.value, tuple(kept), tuple(kept.values()))

    @property
    def members(self) -> list[Outcome]:
        """If this is one candidate that is itself a mean of methods, each of those alone."""
        names = self.model.method.members(self.outcomes[0].candidate)
        return [self.model.outcome(name) for name in names]

    @property
    def has_spread(self) -> bool:
        """Whether it is a mean, of candidates or of members."""
        return self.name in (Average.EQUAL.value, Average.AKAIKE.value) or bool(self.members)

    def predictor(
        self, scale: Scale, clamp: bool, progress: Progress, with_spread: bool = False
    ) -> Callable[[Floats], Floats]:
        """A function from values (one point a row) to a row of suitability, and one of spread.

        The spread is the weighted standard deviation of the candidates about their mean, or the
        standard deviation of the members.
        """
        members = self.members if with_spread else []
        each = self.model.suitability([*self.outcomes, *members], scale, clamp)
        weights = np.array(self.weights)

        def predict(values: Floats) -> Floats:
            result = np.empty((1 + with_spread, len(values)))
            for part in progress.slices(len(values), _POINTS_AT_ONCE):
                surfaces = each(values[part])
                result[0, part] = surfaces[0] if len(weights) == 1 else weights @ surfaces
                if members:
                    result[1, part] = surfaces[1:].std(axis=0)
                elif with_spread:
                    surfaces -= result[0, part]
                    result[1, part] = np.sqrt(weights @ np.square(surfaces, out=surfaces))
            return result

        return predict
