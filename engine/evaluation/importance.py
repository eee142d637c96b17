"""Permutation importance: how much a model's training AUC owes to each predictor."""

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints
from nichetune.engine.core.blas import single_threaded_blas
from nichetune.engine.core.chance import uniform_by_number
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.evaluation.metrics import auc
from nichetune.engine.evaluation.scoring import sorted_scores
from nichetune.engine.methods.base import Bank

RECORD_DRAWS = 2_000
"""Records are few and one shuffle of them is noisy, so they are shuffled until they count this."""


def permutation_importance(
    bank: Bank, records: Floats, background: Floats, seed: int, progress: Progress = LOGGED
) -> Floats:
    """Each predictor's share of the drops in training AUC, one model a row.

    A row sums to 1, or is all zeros when no predictor lowers the model's AUC.
    """
    return shares_of(auc_drops(bank, records, background, seed, progress))


def shares_of(drops: Floats) -> Floats:
    """Scale each row of drops to sum to 1. A rise in AUC counts as no drop, as in Maxent."""
    drops = np.maximum(drops, 0.0)
    totals = drops.sum(axis=-1, keepdims=True)
    return np.divide(drops, totals, out=np.zeros_like(drops), where=totals > 0)


def auc_drops(
    bank: Bank, records: Floats, background: Floats, seed: int, progress: Progress = LOGGED
) -> Floats:
    """The drop in AUC when a predictor is shuffled among records and background, one model a row.

    Every predictor gets the same shuffle, so their order changes nothing.
    """
    pool = np.concatenate([records, background]).astype(float, copy=False)
    rows, donors = _shuffle(len(records), len(background), seed)
    values = np.asfortranarray(pool[rows])
    drawn = len(rows) - len(background)

    def aucs() -> list[float]:
        return [auc(sorted_scores(row[:drawn]), sorted_scores(row[drawn:])) for row in bank(values)]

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
