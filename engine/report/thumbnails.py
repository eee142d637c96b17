"""Suitability maps at the size of a screen, whatever the size of the rasters.

None needs matplotlib, which workers may lack.
"""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from osgeo import gdal, gdal_array

from nichetune.engine.core.arrays import Floats, Ints
from nichetune.engine.core.blas import single_threaded_blas
from nichetune.engine.core.colours import SUITABILITY
from nichetune.engine.core.gdal_errors import cannot_write, gdal_errors
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.settings import Scale
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.evaluation.outcomes import Outcome
from nichetune.engine.geo.crs import is_geographic
from nichetune.engine.geo.grid import Grid
from nichetune.engine.maps.matching import stack_for
from nichetune.engine.maps.mosaic import Map
from nichetune.engine.maps.suitability import CONTENT_KEY, require_uncut
from nichetune.engine.raster.bands import MISSING
from nichetune.engine.raster.stack import Block, Rasters, Stack
from nichetune.engine.raster.writer import RasterLayout, write_raster
from nichetune.engine.store.tuned_model import TunedModel

LONGEST_SIDE = 800
_MOST_VALUES = 16_000_000
_CELLS_AT_ONCE = 20_000
_CELLS_TIMED = 2_000
_SECONDS_TO_FIRST_MAP = 0.3
THUMBNAIL = "thumbnail.png"
_PNG_SIDE = 240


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
    return at_pixels(stack, model.suitability(outcomes), len(outcomes), progress, LONGEST_SIDE)


def at_pixels(
    stack: Stack,
    function: Callable[[Floats], Floats],
    n_images: int,
    progress: Progress,
    longest_side: int,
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
    return Thumbnails(images, stack.grid.crop(extent).coarser(step, len(rows), len(columns)), step)


def _middles(start: int, size: int, step: int) -> Ints:
    return start + np.minimum(np.arange(0, size, step) + step // 2, size - 1)


class Previews:
    """Any candidate's map in a moment, from the predictors' values in the cells on a screen.

    The rasters are read once, and no file stays open.

    Attributes:
        step: A pixel shows the middle cell of a square that is this many cells wide.
    """

    def __init__(self, model: TunedModel, rasters: Rasters, progress: Progress) -> None:
        stack = stack_for(model, rasters, None, progress)
        if model.records_hidden:
            require_uncut(stack.bands)
        elif model.samples.study_area is not None and stack.grid == model.samples.grid:
            stack = stack_for(model, rasters, model.samples.study_area, progress.muted())
        count = len(stack.bands)
        side = min(LONGEST_SIDE, math.isqrt(_MOST_VALUES // count))
        pixels = at_pixels(stack, np.transpose, count, progress, side, "float64")
        self._values, self._grid, self.step = pixels.images, pixels.grid, pixels.step

    def write(
        self, model: TunedModel, outcome: Outcome, stem: Path, progress: Progress
    ) -> Iterator[Path]:
        """Yield a map of clamped cloglog suitability, after a coarser one if that is slow."""
        predict = model.suitability([outcome])
        known = np.flatnonzero(~np.isnan(self._values[0]))
        trial = self._values.reshape(len(self._values), -1)[:, known[:_CELLS_TIMED]].T
        with single_threaded_blas():
            start = time.perf_counter()
            predict(trial)
            seconds = (time.perf_counter() - start) * len(known) / _CELLS_TIMED
        coarsest = min(
            math.ceil(math.sqrt(seconds / _SECONDS_TO_FIRST_MAP)), *self._values.shape[1:]
        )
        for stride in dict.fromkeys((max(coarsest, 1), 1)):
            values = self._values[:, stride // 2 :: stride, stride // 2 :: stride]
            rows, columns = np.nonzero(~np.isnan(values[0]))
            image = np.full((1, *values.shape[1:]), MISSING, dtype=np.float32)
            with single_threaded_blas():
                for part in progress.slices(len(rows), _CELLS_AT_ONCE):
                    down, across = rows[part], columns[part]
                    image[:, down, across] = predict(values[:, down, across].T)
            grid = self._grid.coarser(stride, *values.shape[1:])
            label = {CONTENT_KEY: "preview"}
            layout = RasterLayout(grid, grid.whole, [Predictor("suitability")], metadata=label)
            path = stem.with_name(f"{stem.name}_{stride}.tif")
            write_raster(path, layout, [(grid.whole, image)], progress)
            yield path


def write_thumbnail(item: Map, path: Path) -> None:
    """Save one of NicheTune's maps as a PNG in its layer's colours, clear where it has no value."""
    grid = item.band.grid
    width, height = grid.width * grid.cell_width, grid.height * grid.cell_height
    if is_geographic(grid.crs):
        width *= math.cos(math.radians(grid.north - height / 2))
    columns, rows = (math.ceil(_PNG_SIDE * (n / max(width, height))) for n in (width, height))
    with gdal_errors(cannot_write(str(path))), gdal.Open(item.path) as dataset:
        values = dataset.ReadAsArray(buf_xsize=columns, buf_ysize=rows)
        scale = item.label.scale if item.label else Scale.RAW
        top = {Scale.RAW: max(values.max(), 0), Scale.CUMULATIVE: 100}.get(scale, 1)
        steps = np.linspace(0, top, len(SUITABILITY))
        channels = np.array([list(bytes.fromhex(colour[1:])) for colour in SUITABILITY]).T
        layers = [np.interp(values, steps, channel) for channel in channels]
        image = np.rint([*layers, 255 * (values != np.float32(MISSING))]).astype(np.uint8)
        gdal.GetDriverByName("PNG").CreateCopy(str(path), gdal_array.OpenArray(image)).Close()
