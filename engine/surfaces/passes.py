"""The one pass of many models over the rasters, and the likelihood's normaliser from it."""

from collections.abc import Callable, Iterator
from typing import TypeVar

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.progress import Progress
from nichetune.engine.methods.base import BatchPredictor
from nichetune.engine.raster.stack import Block, Stack

Result = TypeVar("Result")

_CELLS_AT_ONCE = 8192


def reduce_surfaces(
    stack: Stack,
    predict_batch: BatchPredictor,
    summarise: Callable[[Floats], Result],
    progress: Progress,
) -> Iterator[Result]:
    """Yield `summarise` of log(raw) (one model a row) over batches that cover the valid cells."""

    def visit(block: Block) -> list[Result]:
        summaries = []
        for start in range(0, len(block.places), _CELLS_AT_ONCE):
            progress.check()
            values = block.values_at(block.places[start : start + _CELLS_AT_ONCE])
            summaries.append(summarise(predict_batch(values)))
        return summaries

    for summaries in stack.scan(visit, progress):
        yield from summaries


def log_totals(stack: Stack, predict_batch: BatchPredictor, progress: Progress) -> Floats:
    """For each model, the log of its raw output summed over all valid cells."""
    return np.logaddexp.reduce(
        list(reduce_surfaces(stack, predict_batch, _log_sum, progress)), axis=0
    )


def _log_sum(log_raw: Floats) -> Floats:
    peak = np.nan_to_num(log_raw.max(axis=1), neginf=0.0)
    log_raw -= peak[:, None]
    with np.errstate(divide="ignore"):
        return peak + np.log(np.exp(log_raw, out=log_raw).sum(axis=1))
