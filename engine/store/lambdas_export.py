"""From one of our Maxent models to the lines of a lambdas file."""

import math
from dataclasses import replace

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.map_settings import Reference
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import listing, tr
from nichetune.engine.evaluation.outcomes import Outcome
from nichetune.engine.maxent.features import Kind
from nichetune.engine.maxent.model import MaxentModel
from nichetune.engine.methods.elapid_maxent import ElapidMaxent
from nichetune.engine.methods.lambdas import LambdasModel, single
from nichetune.engine.store.lambdas_import import model_from
from nichetune.engine.store.lambdas_text import (
    CONSTANTS,
    NOT_IN_NAMES,
    Form,
    LambdasText,
    Term,
    can_hold,
)
from nichetune.engine.store.tuned_model import TunedModel

_SAME_MAP = 1e-4
_SAMPLES_CHECKED = 20_000


def lambdas_of(model: TunedModel, outcome: Outcome) -> LambdasText:
    """The lines that make the Java program, with clamping on, predict as this candidate does."""
    model.batch_predictor([outcome])  # refuses a candidate whose fit failed
    model.require_background(tr("A lambdas file"))
    fitted = outcome.model
    # elapid clamps only features, so Java would continue its squares and products differently.
    if not isinstance(fitted, MaxentModel) or isinstance(model.method, ElapidMaxent):
        raise user_error(
            "A lambdas file can only hold a model of the built-in Maxent, and this one's "
            "method is {method}. Tune again with METHOD=0.",
            method=model.settings.tuning.method,
        )
    if unfit := [p.name for p in model.samples.predictors if not can_hold(p.name)]:
        raise user_error(
            "A lambdas file cannot hold these predictors' names: {names}. Rename the bands, "
            "files or fields without the signs {signs}, and tune again.",
            names=listing(f"“{name}”" for name in unfit),
            signs=" ".join(NOT_IN_NAMES),
        )
    terms = _terms(model, fitted)
    lowered = math.fsum(term.weight for term in terms if term.form is Form.REVERSE_HINGE)
    n_background = model.samples.background.tally.kept or model.settings.sampling.n_background
    constants = (lowered - float(fitted.offset), 1.0, n_background, float(fitted.entropy))
    return LambdasText(terms, dict(zip(CONSTANTS, constants, strict=True)))


def _terms(model: TunedModel, fitted: MaxentModel) -> list[Term]:
    """Every class and linear line first, since Java clamps only by the lines that it has read."""
    names = [predictor.name for predictor in model.samples.predictors]
    columns = model.reference_values(Reference.SAMPLES)[0].T
    declared = _declarations(model)
    terms = []
    is_imported = isinstance(fitted, LambdasModel)
    reverse = getattr(fitted, "reverse", fitted.features.high < fitted.high[fitted.features.first])
    rows = zip(fitted.features.rows(), fitted.coefficients.tolist(), reverse, strict=True)
    for (kind, first, second, low, high), weight, is_reverse in rows:
        x, y = names[first], names[second]
        if kind in (Kind.LINEAR, Kind.CATEGORY):
            line = declared[first, low]
            declared[first, low] = replace(line, weight=line.weight + weight)
        elif kind == Kind.THRESHOLD:
            knot = low if is_imported else _threshold(low, columns[first])
            terms.append(Term(Form.THRESHOLD, x, y, weight, value=knot))
        elif kind != Kind.HINGE:
            terms.append(Term(Form[Kind(kind).name], x, y, weight, low, high))
        elif is_reverse:
            terms.append(Term(Form.REVERSE_HINGE, x, y, -weight, low, high))
        else:
            terms.append(Term(Form.FORWARD_HINGE, x, y, weight, low, high))
    return [*declared.values(), *terms]


def _declarations(model: TunedModel) -> dict[tuple[int, float], Term]:
    """A line of weight 0 for each range and class, by predictor and lowest value or class."""
    lines = {}
    for place, (predictor, seen) in enumerate(
        zip(model.samples.predictors, model.seen, strict=True)
    ):
        name = predictor.name
        if not predictor.categorical:
            lines[place, seen[0]] = Term(Form.LINEAR, name, name, 0.0, seen[0], seen[1])
            continue
        as_read = single(np.array(seen, dtype=float)).tolist()
        if len(set(as_read)) < len(seen):
            raise user_error(
                "The Java program reads about seven digits, and cannot tell the classes of "
                "“{name}” apart. Give them smaller numbers, and tune again.",
                name=name,
            )
        for own, value in zip(seen, as_read, strict=True):
            lines[place, own] = Term(Form.CATEGORY, name, name, 0.0, value=value)
    return lines


def _threshold(knot: float, column: Floats) -> float:
    """The threshold that splits values rounded to single precision as `knot` splits the true ones.

    Knots often land on data values, and only those that round to the same number as the knot are
    in doubt. They stay below if the samples hold such a value below it, or are single already.
    """
    rounded = float(single(np.array([knot]))[0])
    as_read = single(column)
    in_doubt = column[as_read == rounded]
    if len(in_doubt):
        stay_below = 2 * int(np.count_nonzero(in_doubt < knot)) > len(in_doubt)
    else:
        stay_below = rounded < knot and np.array_equal(as_read, column)
    return max(knot, math.nextafter(rounded, math.inf)) if stay_below else min(knot, rounded)


def warn_of_precision(
    model: TunedModel, outcome: Outcome, lambdas: LambdasText, progress: Progress
) -> None:
    """Say how far single precision moves the predictions at the training samples."""
    values = model.reference_values(Reference.SAMPLES)[0]
    if not len(values):
        return
    values = values[:: -(-len(values) // _SAMPLES_CHECKED)]
    java = model_from(lambdas, model.species, model.species)
    names = [predictor.name for predictor in model.samples.predictors]
    order = [names.index(predictor.name) for predictor in java.samples.predictors]
    there = java.suitability([java.selected])(values[:, order])
    gap = float(np.abs(there - model.suitability([outcome])(values)).max())
    if gap > _SAME_MAP:
        progress.alert(
            "The Java program reads about seven digits of each value, which changes cloglog "
            "output at the training samples by up to {gap:.1e}. To avoid this, save the "
            "predictors as Float32 and tune again.",
            gap=gap,
        )
