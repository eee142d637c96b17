"""Models imported from Maxent's Java program, which predict here as they do there."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NoReturn

import numpy as np

from nichetune.engine.core.arrays import Floats, Mask
from nichetune.engine.core.errors import user_error
from nichetune.engine.maxent.features import Kind
from nichetune.engine.maxent.model import MaxentModel
from nichetune.engine.methods.base import BatchPredictor, Candidate
from nichetune.engine.methods.maxent import Maxent

METHOD = "lambdas"

_VALUES_IN_CACHE = 200_000
_LARGEST_SINGLE = float(np.finfo(np.float32).max)


@dataclass(frozen=True, eq=False)
class LambdasModel(MaxentModel):
    """A Maxent model under Java's rules.

    Predictors are read in single precision, raw output stops at 1, and without clamping a hinge
    keeps its slope beyond the training range.
    """

    reverse: Mask
    """The hinges that are flat above their knot and so run on downwards; the rest run upwards."""


def single(values: Floats) -> Floats:
    """Values as the Java program reads them."""
    return values.clip(-_LARGEST_SINGLE, _LARGEST_SINGLE).astype(np.float32).astype(float, "C")


class Lambdas(Maxent):
    """Predicts and saves imported models. It fits none."""

    def candidates(self, *_: Any) -> NoReturn:
        """Refuse, since the Java program did the fitting."""
        raise user_error("Lambdas files are imported, not tuned. Use nichetune:importlambdas.")

    def short_name(self, candidate: Candidate) -> str:
        """A lambdas file does not say which classes and multiplier made it."""
        return candidate.settings

    long_name = short_name

    def batch_predictor(self, models: Sequence[Any], clamp: bool) -> BatchPredictor:
        """Evaluate each model in turn."""
        surfaces = [partial(_log_raw, model, clamp) for model in models]
        return lambda values: np.array([surface(values) for surface in surfaces])

    def dump(self, model: Any) -> dict[str, Any]:
        """As the built-in Maxent, with the direction of each hinge."""
        return super().dump(model) | {"reverse": model.reverse.tolist()}

    def load(self, state: Mapping[str, Any], n_predictors: int) -> LambdasModel:
        """Read and check what `dump` wrote."""
        model = super().load(state, n_predictors)
        reverse = np.array(state["reverse"], dtype=bool).reshape(len(model.coefficients))
        return LambdasModel(**vars(model), reverse=reverse)


def _log_raw(model: LambdasModel, clamp: bool, values: Floats) -> Floats:
    features, coefficients = model.features, model.coefficients
    # Java clamps the predictors of polynomials only; other features clamp themselves.
    smooth, hinged = features.kind < Kind.HINGE, features.kind == Kind.HINGE
    polynomials, pieces, hinges = map(features.take, (smooth, ~smooth, hinged))
    slopes = coefficients[hinged] / (hinges.high - hinges.low)
    reverse = model.reverse[hinged, None]
    start = np.where(reverse, hinges.low[:, None], -np.inf)
    end = np.where(reverse, np.inf, hinges.high[:, None])

    log_raw = np.empty(len(values))
    step = max(64, _VALUES_IN_CACHE // max(len(coefficients), values.shape[1]))
    for first in range(0, len(values), step):
        columns = single(values[first : first + step].T)
        held = columns.clip(model.low[:, None], model.high[:, None]) if clamp else columns
        total = coefficients[smooth] @ polynomials.evaluate(held, clamp)
        total += coefficients[~smooth] @ pieces.evaluate(columns, clamp)
        if not clamp:
            x = columns[hinges.first]
            total += slopes @ (x - x.clip(start, end))
        log_raw[first : first + step] = total
    return np.minimum(log_raw + model.offset, 0.0)
