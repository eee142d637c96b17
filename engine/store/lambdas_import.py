"""From the lines of a lambdas file to a model that predicts as the Java program does."""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from nichetune.engine.core import limits
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.settings import Partitioning, Sampling, Scheme, Tuning
from nichetune.engine.core.text import tr
from nichetune.engine.core.version import VERSION
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.evaluation.outcomes import Outcome
from nichetune.engine.evaluation.selection import Selection
from nichetune.engine.maxent.features import Features, Kind
from nichetune.engine.methods.base import Candidate
from nichetune.engine.methods.lambdas import METHOD, LambdasModel
from nichetune.engine.partition.folds import Folds
from nichetune.engine.samples.samples import Points, Samples
from nichetune.engine.samples.tally import Tally
from nichetune.engine.store.lambdas_text import Form, LambdasText, Term
from nichetune.engine.store.tuned_model import Settings, TunedModel

CANDIDATE = "imported"

_KINDS = {
    Form.LINEAR: Kind.LINEAR,
    Form.QUADRATIC: Kind.QUADRATIC,
    Form.PRODUCT: Kind.PRODUCT,
    Form.FORWARD_HINGE: Kind.HINGE,
    Form.REVERSE_HINGE: Kind.HINGE,
    Form.THRESHOLD: Kind.THRESHOLD,
    Form.CATEGORY: Kind.CATEGORY,
}


def model_from(lambdas: LambdasText, species: str, file: str) -> TunedModel:
    """A model with one candidate and no samples; `file` names the source in errors."""
    seen = _ranges_and_classes(lambdas.terms, file)
    predictors = tuple(predictor for predictor, _ in seen)
    fitted = _fitted(lambdas, seen)
    note = tr("no scores: the model was imported from a lambdas file")
    outcome = Outcome(Candidate(CANDIDATE), fitted, {"ncoef": fitted.ncoef}, notes=(note,))
    none = np.empty(0, dtype=np.int64)
    points = Points(np.empty(0), np.empty(0), np.empty((0, len(predictors))), none, Tally(0))
    sampling = Sampling(species, n_background=int(lambdas.constants["numBackgroundPoints"]))
    return TunedModel(
        Samples(species, predictors, points, points, crs=""),
        tuple(values for _, values in seen),
        Folds(Scheme.NONE.value, (), none, none),
        Settings(sampling, Partitioning(Scheme.NONE), Tuning(METHOD, (), ()), seed=0),
        (outcome,),
        outcome,
        Selection(CANDIDATE, None, None),
        versions={"NicheTune": VERSION},
    )


def _ranges_and_classes(
    terms: Sequence[Term], file: str
) -> list[tuple[Predictor, tuple[float, ...]]]:
    """Each predictor, in order of name, with its range or the classes that the file names."""
    uses: dict[str, list[Term]] = {}
    for term in terms:
        for name in {term.first, term.second}:
            uses.setdefault(name, []).append(term)
    if not uses:
        raise user_error(
            "{file} names no predictor. Give the .lambdas file as Maxent wrote it.", file=file
        )
    remedy = tr("Fit the model to fewer.")
    limits.require_at_most(len(uses), limits.MAX_PREDICTORS, tr("predictors"), remedy)
    seen = []
    for name, own in sorted(uses.items()):
        classes = [term.value for term in own if term.form is Form.CATEGORY]
        ranges = [(term.low, term.high) for term in own if term.form is Form.LINEAR]
        if len(classes) == len(own):
            seen.append((Predictor(name, categorical=True), tuple(sorted(set(classes)))))
        elif len(ranges) == 1 and not classes:
            seen.append((Predictor(name), ranges[0]))
        else:
            raise user_error(
                "{file} must give “{name}” either classes alone, or one linear line, which "
                "holds its training range even when its lambda is 0. Give the .lambdas file "
                "as Maxent wrote it.",
                file=file,
                name=name,
            )
    return seen


def _fitted(
    lambdas: LambdasText, seen: Sequence[tuple[Predictor, tuple[float, ...]]]
) -> LambdasModel:
    places = {predictor.name: place for place, (predictor, _) in enumerate(seen)}
    terms = sorted((term for term in lambdas.terms if term.weight), key=lambda t: _KINDS[t.form])
    weights = np.array([term.weight for term in terms], dtype=float)
    # A reverse hinge is 1 minus the hinge that rises between the same two values.
    reverse = np.array([term.form is Form.REVERSE_HINGE for term in terms], dtype=bool)
    constants = lambdas.constants
    offset = math.fsum(weights[reverse]) - constants["linearPredictorNormalizer"]
    low, high = np.array([(-np.inf, np.inf) if p.categorical else ends for p, ends in seen]).T
    return LambdasModel(
        Features.from_rows(_row(term, places) for term in terms),
        np.where(reverse, -weights, weights),
        offset - math.log(constants["densityNormalizer"]),
        constants["entropy"],
        low,
        high,
        ncoef=len(terms),
        violation=0.0,
        reverse=reverse,
    )


def _row(term: Term, places: Mapping[str, int]) -> tuple[int, int, int, float, float]:
    kind = _KINDS[term.form]
    low, high = (term.value, term.value) if kind > Kind.HINGE else (term.low, term.high)
    return kind, places[term.first], places[term.second], low, high
