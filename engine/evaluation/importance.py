"""Importance of predictors: by permutation, and by refits with each alone and left out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from nichetune.engine.core import limits
from nichetune.engine.core.arrays import Floats, Ints
from nichetune.engine.core.blas import single_threaded_blas
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.seeding import uniform_by_number
from nichetune.engine.core.settings import Tuning
from nichetune.engine.core.text import tr
from nichetune.engine.core.threads import mapped
from nichetune.engine.evaluation.cross_validation import CrossValidation
from nichetune.engine.evaluation.metrics import auc
from nichetune.engine.evaluation.scoring import ranked_scores, sorted_scores
from nichetune.engine.methods.base import BatchPredictor, Candidate, Method
from nichetune.engine.partition.folds import Folds
from nichetune.engine.samples.samples import Samples

RECORD_DRAWS = 2_000
"""Records are few and one shuffle of them is noisy, so they are shuffled until they count this."""


def shares_of(drops: Floats) -> Floats:
    """Permutation importance: each row of drops scaled to sum to 1, or zeros if none is a drop.

    A rise in AUC counts as no drop, as in Maxent.
    """
    drops = np.maximum(drops, 0.0)
    totals = drops.sum(axis=-1, keepdims=True)
    return np.divide(drops, totals, out=np.zeros_like(drops), where=totals > 0)


def auc_drops(
    predict_batch: BatchPredictor,
    records: Floats,
    background: Floats,
    seed: int,
    progress: Progress = LOGGED,
) -> Floats:
    """The drop in AUC when a predictor is shuffled among records and background, one model a row.

    Every predictor gets the same shuffle, so their order changes nothing.
    """
    pool = np.concatenate([records, background]).astype(float, copy=False)
    rows, donors = _shuffle(len(records), len(background), seed)
    values = np.asfortranarray(pool[rows])
    drawn = len(rows) - len(background)

    def aucs() -> list[float]:
        return [
            auc(sorted_scores(row[:drawn]), ranked_scores(row[drawn:]))
            for row in predict_batch(values)
        ]

    with single_threaded_blas():
        whole = np.array(aucs())
        drops = np.empty((len(whole), pool.shape[1]))
        for index, column in enumerate(pool.T):
            progress.advance(index / pool.shape[1])
            values[:, index] = column[donors]
            drops[:, index] = whole - aucs()
            values[:, index] = column[rows]
    return drops


def _shuffle(n_records: int, n_background: int, seed: int) -> tuple[Ints, Ints]:
    """Rows of the pool (the records several times, then the background), and each one's donor."""
    size = n_records + n_background
    copies = -(-RECORD_DRAWS // n_records)
    rows = np.concatenate([np.tile(np.arange(n_records), copies), np.arange(n_records, size)])
    rounds = -(-len(rows) // size)
    keys = uniform_by_number(np.arange(rounds * size), seed).reshape(rounds, size)
    return rows, keys.argsort(axis=1).ravel()[: len(rows)]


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
        own = samples.subset([samples.predictors[index].name for index in subset])
        records, rows = own.records.values, own.distinct_rows()
        if rows.columns.shape[1] == 1:  # these predictors are constant
            return {}
        (outcome,) = CrossValidation(method, [candidate], rows, folds, tuning).run(progress.muted())
        if outcome.model is None:
            return {}
        size = rows.training(tuning.add_samples).background.sum()
        gain = method.batch_predictor([outcome.model], True)(records).mean() + np.log(size)
        gain = np.nan if samples.has_absences else gain  # it compares with background
        values = (gain, outcome.scores["auc_train"], outcome.scores.get("auc_val_avg", np.nan))
        pairs = zip(REFIT_SCORES, values, strict=True)
        return {name: float(value) for name, value in pairs if np.isfinite(value)}

    scores = dict(zip([(), *subsets], [{}, *mapped(score, subsets, progress)], strict=True))
    return Refits(scores[every], [scores[s] for s in alone], [scores[s] for s in without])
