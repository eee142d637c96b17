"""Suitability maps at the size of a screen, whatever the size of the rasters."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints
from nichetune.engine.core.progress import Progress
from nichetune.engine.evaluation.outcomes import Outcome
from nichetune.engine.geo.grid import Grid
from nichetune.engine.raster.stack import Block, Stack
from nichetune.engine.store.tuned_model import TunedModel

LONGEST_SIDE = 800


@dataclass(frozen=True, eq=False)
class Thumbnails:
    """Cloglog suitability as (candidate, row, column), with NaN off the valid cells."""

    images: Floats
    grid: Grid
    step: int
    """A pixel shows the middle cell of a square that is this many cells wide."""


def thumbnails(
    model: TunedModel, outcomes: Sequence[Outcome], stack: Stack, progress: Progress
) -> Thumbnails:
    """Predict only the cells that a pixel shows."""
    extent, predict = stack.extent, model.suitability(outcomes)
    step = -(-max(extent.height, extent.width) // LONGEST_SIDE)
    rows = _middles(extent.row, extent.height, step)
    columns = _middles(extent.column, extent.width, step)

    def visit(block: Block) -> tuple[Ints, Ints, Floats]:
        window = block.window
        down = np.flatnonzero((rows >= window.row) & (rows < window.row + window.height))
        across = np.flatnonzero(
            (columns >= window.column) & (columns < window.column + window.width)
        )
        places = (rows[down, None] - window.row) * window.width + columns[across] - window.column
        i, j = np.nonzero(block.valid.take(places))
        values = predict(block.values_at(places[i, j])) if len(i) else np.empty((len(outcomes), 0))
        return down[i], across[j], values

    images = np.full((len(outcomes), len(rows), len(columns)), np.nan, dtype=np.float32)
    for down, across, values in stack.scan(visit, progress):
        images[:, down, across] = values
    cells = stack.grid.crop(extent)
    grid = replace(
        cells,
        cell_width=cells.cell_width * step,
        cell_height=cells.cell_height * step,
        width=len(columns),
        height=len(rows),
    )
    return Thumbnails(images, grid, step)


def _middles(start: int, size: int, step: int) -> Ints:
    return start + np.minimum(np.arange(0, size, step) + step // 2, size - 1)
