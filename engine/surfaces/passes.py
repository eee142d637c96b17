"""Many models' raw output, summed over the rasters in one pass."""

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.progress import Progress
from nichetune.engine.methods.base import BatchPredictor
from nichetune.engine.raster.stack import Block, Stack

_CELLS_AT_ONCE = 8192


def log_totals(stack: Stack, predict_batch: BatchPredictor, progress: Progress) -> Floats:
    """For each model, the log of its raw output summed over all valid cells."""
    sums = stack.scan(lambda block: log_sums(block, predict_batch, None, progress), progress)
    return np.logaddexp.reduce([each for batches in sums for each in batches], axis=0)


def log_sums(
    block: Block, predict_batch: BatchPredictor, weights: Floats | None, progress: Progress
) -> list[Floats]:
    """For each batch of a block's valid cells, the log of each model's weighted sum of raw."""
    sums = []
    for part in progress.slices(len(block.places), _CELLS_AT_ONCE):
        log_raw = predict_batch(block.values_at(block.places[part]))
        peak = np.nan_to_num(log_raw.max(axis=1), neginf=0.0)
        log_raw -= peak[:, None]
        raw = np.exp(log_raw, out=log_raw)
        with np.errstate(divide="ignore"):
            sums.append(peak + np.log(raw.sum(axis=1) if weights is None else raw @ weights[part]))
    return sums
