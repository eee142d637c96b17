"""The records' scores from fits that did not see them, for the thresholds of tree models.

Trees score their own records far above new ones, so a threshold from those scores omits far more
than its rule says. The run's own folds will not do: spatial ones test a harder task than the map's.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.seeding import uniform_by_number
from nichetune.engine.core.threads import mapped
from nichetune.engine.evaluation.outcomes import Outcome
from nichetune.engine.methods.base import Candidate, Method
from nichetune.engine.samples.training import EVERY, DistinctRows

N_PARTS = 5
_FIRST_KEY = 2**47  # background and folds were drawn with the keys of small numbers


def sites(rows: DistinctRows) -> Ints:
    """The rows that a cross-fit scores: the records, then any absences."""
    return np.append(rows.records, rows.background) if rows.has_absences else rows.records


def cross_fitted(
    method: Method[Any],
    models: Mapping[Candidate, Any],
    rows: DistinctRows,
    add_samples: bool,
    seed: int,
    progress: Progress,
    originals: Ints | None = None,
) -> dict[Candidate, Floats]:
    """Log(raw) at the `sites`, for those of the models that fit their records closely.

    `originals` numbers the sites of a bootstrap replicate, so that copies are withheld together.
    """
    close = {each: model for each, model in models.items() if method.fits_closely(model)}
    if not close:
        return {}
    columns, count = sites(rows), len(rows.records)
    values, fitted = rows.values[columns], [*close.values()]
    if originals is None:  # by value, so that the order of the user's rows has no bearing
        originals = np.lexsort((columns, np.arange(len(columns)) >= count)).argsort()
    parts = np.append(_dealt(originals[:count], seed), _dealt(originals[count:], seed))

    def score(part: int) -> Floats:
        kept = parts != part
        background = kept[count:] if rows.has_absences else EVERY
        training = rows.training(add_samples, rows.records[kept[:count]], background)
        if not (training.presences.any() and training.background.any()):
            return method.suitability(fitted, values[~kept])  # a lone site must stay
        return method.refitted_suitability(training, close, values[~kept], progress)

    numbers, scores = np.unique(parts).tolist(), np.empty((len(close), len(columns)))
    for part, found in zip(numbers, mapped(score, numbers, progress), strict=True):
        scores[:, parts == part] = found
    # Where many cells share a score, one refit's slightly higher value would cut them all off.
    scores[:, :count] = scores[:, :count].clip(max=method.suitability(fitted, values[:count]))
    return {
        candidate: method.scale(model).inverse(own)
        for (candidate, model), own in zip(close.items(), scores, strict=True)
    }


def _dealt(numbers: Ints, seed: int) -> Ints:
    """Random parts of even size, in which equal numbers stay together."""
    distinct, places = np.unique(numbers, return_inverse=True)
    return uniform_by_number(distinct + _FIRST_KEY, seed).argsort().argsort()[places] % N_PARTS


def with_cross_fit(
    outcomes: Sequence[Outcome],
    method: Method[Any],
    rows: DistinctRows,
    add_samples: bool,
    seed: int,
    progress: Progress,
) -> list[Outcome]:
    """The outcomes, with `cross_fitted` scores where their thresholds need them."""
    models = {each.candidate: each.model for each in outcomes if each.model is not None}
    found = cross_fitted(method, models, rows, add_samples, seed, progress)
    return [replace(each, cross_fitted=found.get(each.candidate)) for each in outcomes]


def for_thresholds(
    rows: DistinctRows, scores: Floats, unseen: Floats | None
) -> tuple[Floats, Floats]:
    """The records' and the background's scores: those of the distinct rows, or else `unseen`."""
    if unseen is None:
        return scores[rows.records], scores[rows.background]
    records, absences = np.split(unseen, [len(rows.records)])
    return records, absences if rows.has_absences else scores[rows.background]
