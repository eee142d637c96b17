"""One candidate refitted with each predictor alone and left out: Maxent's jackknife."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from nichetune.engine.core import limits
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.settings import Tuning
from nichetune.engine.core.text import tr
from nichetune.engine.core.threads import ordered_map
from nichetune.engine.data.samples import Samples
from nichetune.engine.data.training import DistinctRows
from nichetune.engine.evaluation.cross_validation import CrossValidation
from nichetune.engine.methods.base import Candidate, Method
from nichetune.engine.partition.folds import Folds

REFIT_SCORES = ("gain", "auc_train", "auc_val")


@dataclass(frozen=True, eq=False)
class Refits:
    """`REFIT_SCORES` with all predictors, and for each one alone and left out.

    A score that is not defined is absent.
    """

    whole: Mapping[str, float]
    alone: Sequence[Mapping[str, float]]
    without: Sequence[Mapping[str, float]]


def refit(
    method: Method[Any],
    candidate: Candidate,
    samples: Samples,
    folds: Folds,
    tuning: Tuning,
    progress: Progress,
) -> Refits:
    """Fit and cross-validate exactly as a tuning run on those predictors would."""
    every = tuple(range(len(samples.predictors)))
    alone = [(index,) for index in every]
    without = [every[:index] + every[index + 1 :] for index in every]
    subsets = list(filter(None, dict.fromkeys([every, *alone, *without])))
    limits.require_at_most(
        len(subsets) * (1 + int(np.count_nonzero(folds.record_counts))),
        limits.MAX_FITS,
        tr("fits (twice the predictors, times the folds)"),
        tr("Set CROSS_VALIDATE or JACKKNIFE to false."),
    )

    def score(subset: tuple[int, ...]) -> dict[str, float]:
        columns = list(subset)
        records = samples.records.values[:, columns]
        background = samples.background.values[:, columns]
        if (np.concatenate([records, background]) == records[0]).all():
            return {}
        rows = DistinctRows.of([samples.predictors[i] for i in subset], records, background)
        (outcome,) = CrossValidation(method, [candidate], rows, folds, tuning).run(_Quiet(progress))
        if outcome.model is None:
            return {}
        size = rows.training(rows.records, rows.background, tuning.add_samples).background.sum()
        gain = method.bank([outcome.model], True)(records).mean() + np.log(size)
        values = (gain, outcome.scores["auc_train"], outcome.scores.get("auc_val_avg", np.nan))
        pairs = zip(REFIT_SCORES, values, strict=True)
        return {name: float(value) for name, value in pairs if np.isfinite(value)}

    scores: dict[tuple[int, ...], dict[str, float]] = {(): {}}
    for subset, found in zip(subsets, ordered_map(score, subsets, progress), strict=True):
        progress.advance(len(scores) / len(subsets))
        scores[subset] = found
    return Refits(scores[every], [scores[s] for s in alone], [scores[s] for s in without])


class _Quiet(Progress):
    """Hears a cancel, but does not repeat for every refit what tuning said of the folds."""

    def __init__(self, whole: Progress) -> None:
        self._whole = whole

    def warn(self, message: str) -> None:
        pass

    def is_cancelled(self) -> bool:
        return self._whole.is_cancelled()
