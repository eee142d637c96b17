"""Suitability maps at the size of a screen, whatever the size of the rasters."""

from collections.abc import Callable, Sequence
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
    """Values, such as each candidate's, as (image, row, column), with NaN off the valid cells."""

    images: Floats
    grid: Grid
    step: int
    """A pixel shows the middle cell of a square that is this many cells wide."""


def thumbnails(
    model: TunedModel, outcomes: Sequence[Outcome], stack: Stack, progress: Progress
) -> Thumbnails:
    """Predict only the cells that a pixel shows."""
    return at_pixels(stack, model.suitability(outcomes), len(outcomes), progress)


def at_pixels(
    stack: Stack,
    function: Callable[[Floats], Floats],
    n_images: int,
    progress: Progress,
    longest_side: int = LONGEST_SIDE,
    dtype: str = "float32",
) -> Thumbnails:
    """Images of a function from the predictors (one cell a row) to values (one image a row)."""
    extent = stack.extent
    step = -(-max(extent.height, extent.width) // longest_side)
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
        values = function(block.values_at(places[i, j])) if len(i) else np.empty((n_images, 0))
        return down[i], across[j], values

    images = np.full((n_images, len(rows), len(columns)), np.nan, dtype=dtype)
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
