"""Predictor rasters on one grid, read a window at a time so that memory does not grow with them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeAlias

import numpy as np

from nichetune.engine.core import limits
from nichetune.engine.core.arrays import Floats, Ints, Mask
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.text import tr
from nichetune.engine.data.polygons import AreaMask
from nichetune.engine.data.tables import Table
from nichetune.engine.geo.grid import Window
from nichetune.engine.raster.alignment import common_grid
from nichetune.engine.raster.bands import Band, BandChoice, RasterSource, open_bands
from nichetune.engine.raster.scanning import OpenFiles, Result, scan_windows
from nichetune.engine.raster.selection import chosen_bands, with_merged_classes

Rasters: TypeAlias = RasterSource | PathLike | Sequence[RasterSource | PathLike]
Tiler: TypeAlias = Callable[[int, int], Iterable[Window]]

TILE = 256
STRIP = 16
VALUES_IN_WINDOW = 2_700_000


def raster_sources(
    rasters: Rasters,
    categorical: Rasters = (),
    bands: Sequence[str] = (),
    categorical_bands: Sequence[str] = (),
    continuous_bands: Sequence[str] = (),
) -> list[RasterSource]:
    """One list of sources, with the second group marked as categorical, and any choice of bands."""

    def listed(given: Rasters) -> list[RasterSource]:
        several = isinstance(given, Sequence) and not isinstance(given, str)
        return [RasterSource.of(item) for item in (given if several else [given])]  # type: ignore[arg-type,union-attr]

    sources = listed(rasters) + [replace(item, categorical=True) for item in listed(categorical)]
    typed = (bands, categorical_bands, continuous_bands)
    lists = [tuple(map(str, [names] if isinstance(names, str) else names)) for names in typed]
    if any(lists) and not sources:
        raise user_error("BANDS and CATEGORICAL_BANDS need rasters. Give PREDICTORS, or omit them.")
    return [replace(item, choice=BandChoice(*lists)) for item in sources] if any(lists) else sources


def open_predictors(rasters: Rasters, progress: Progress, allow_tilted: bool = False) -> list[Band]:
    """The bands of these rasters that the user chose as predictors."""
    bands = chosen_bands(open_bands(raster_sources(rasters), allow_tilted), progress)
    if not bands:
        raise user_error("No predictors are given. Give at least one raster.")
    remedy = tr("Pick fewer with BANDS.")
    limits.require_at_most(len(bands), limits.MAX_PREDICTORS, tr("predictors"), remedy)
    return [with_merged_classes(band, progress) for band in bands]


def window_shape(bands: Sequence[Band], width: int, in_strips: bool) -> tuple[int, int]:
    """The height and width of windows that hold a bounded number of these bands' values."""
    cells = VALUES_IN_WINDOW // max(len(bands), 8)
    if in_strips:
        height = max(1, cells // width)
        step = next(step for step in (TILE, STRIP, 1) if step <= height)
        return height // step * step, width
    height = 2 * TILE if any(band.block_height > TILE for band in bands) else TILE
    return height, max(1, cells // height**2) * height


@dataclass(frozen=True, eq=False)
class Block:
    """One window of a stack."""

    window: Window
    valid: Mask
    """Cells in the study area where every predictor has a value."""
    in_area: Mask
    present: Sequence[Mask]
    """For each predictor, the cells where it has a value."""
    _stored: Sequence[Floats]
    _bands: Sequence[Band]

    @cached_property
    def places(self) -> Ints:
        """The valid cells' places in the flattened window."""
        return np.flatnonzero(self.valid)

    @cached_property
    def values(self) -> Floats:
        """The predictors' values, one valid cell a row."""
        return self.values_at(self.places)

    def values_at(self, places: Ints) -> Floats:
        """The predictors' values at some places in the flattened window, one place a row."""
        columns = np.empty((len(self._bands), len(places)))
        # Inland, the places are a run of cells, which needs no gathering.
        is_run = len(places) > 0 and places[-1] - places[0] == len(places) - 1
        is_run = is_run and bool((np.diff(places) == 1).all())
        for column, stored, band in zip(columns, self._stored, self._bands, strict=True):
            picked = stored.ravel()[places[0] : places[-1] + 1] if is_run else stored.take(places)
            band.unscale(picked, column)
        return columns.T

    def image(self, dtype: str, nodata: float) -> Floats:
        """Each predictor's own values in the study area, as (predictor, row, column)."""
        image = np.full((len(self._bands), *self.valid.shape), nodata, dtype=dtype)
        for layer, stored, present, band in zip(
            image, self._stored, self.present, self._bands, strict=True
        ):
            band.unscale(stored, layer, present & self.in_area)
        return image

    def cell_numbers(self, grid_width: int) -> Ints:
        """The valid cells' numbers on the stack's grid."""
        rows, columns = np.divmod(self.places, self.window.width)
        return (rows + self.window.row) * grid_width + columns + self.window.column

    def spread(self, layers: Floats | Ints | Mask, nodata: float, dtype: str) -> Floats:
        """Lay out values for the valid cells, one layer a row, as (layer, row, column)."""
        shape = (len(layers), *self.valid.shape)
        if self.valid.all() and np.shape(layers)[1:] == (self.valid.size,):
            return np.array(layers, dtype=dtype, order="C").reshape(shape)
        image = np.full(shape, nodata, dtype=dtype)
        for target, layer in zip(image, layers, strict=True):
            target[self.valid] = layer
        return image


class Stack:
    """Bands on one grid, optionally within a study area.

    Attributes:
        grid: The cells that all bands cover. Windows and cell numbers refer to it.
        extent: The part of the grid that is read and mapped: the box around the study area.
        tiles: Cuts the extent into windows of a height and width. A `Coverage` leaves some out.
    """

    def __init__(
        self, bands: Sequence[Band], study_area: Table | None = None, progress: Progress = LOGGED
    ) -> None:
        self.bands = tuple(bands)
        self.predictors = tuple(band.predictor for band in bands)
        self.grid, self._starts = common_grid(bands, progress)
        self.study_area = study_area
        self._area = None if study_area is None else AreaMask(study_area, self.grid)
        self.extent = self.grid.whole if self._area is None else self._area.extent
        self.tiles: Tiler = self.extent.tiles

    @classmethod
    def open(
        cls, rasters: Rasters, study_area: Table | None = None, progress: Progress = LOGGED
    ) -> "Stack":
        """Stack the chosen bands of these rasters."""
        return cls(open_predictors(rasters, progress), study_area, progress)

    def subset(self, names: Sequence[str]) -> "Stack":
        """The predictors with these names, in this order, on the same grid and study area."""
        places = [[p.name for p in self.predictors].index(name) for name in names]
        part = copy(self)
        part.bands = tuple(self.bands[place] for place in places)
        part.predictors = tuple(band.predictor for band in part.bands)
        part._starts = [self._starts[place] for place in places]
        return part

    @property
    def window_shape(self) -> tuple[int, int]:
        """A height and width that follow the files' own blocks, so that each is decoded once."""
        is_striped = any(band.is_striped for band in self.bands)
        return window_shape(self.bands, self.extent.width, is_striped)

    def scan(
        self,
        work: Callable[[Block], Result],
        progress: Progress,
        windows: Iterable[Window] | None = None,
    ) -> Iterator[Result]:
        """Yield `work` of each window, in reading order; it runs on several threads."""
        read = self.reader()
        windows = self.tiles(*self.window_shape) if windows is None else windows
        return scan_windows(lambda window: work(read(window)), windows, self.bands, progress)

    def reader(self) -> Callable[[Window], Block]:
        """A function that reads windows from any thread; its files close when it is dropped."""
        files = OpenFiles()

        def read(window: Window) -> Block:
            windows = [
                window._replace(row=window.row + row, column=window.column + column)
                for row, column in self._starts
            ]
            stored, present = files.read(self.bands, windows)
            in_area = np.ones_like(present[0]) if self._area is None else self._area.inside(window)
            valid = in_area.copy()
            for has_value in present:
                valid &= has_value
            return Block(window, valid, in_area, present, stored, self.bands)

        return read

    def extract(self, cells: Ints, progress: Progress) -> tuple[Floats, Mask]:
        """The values in cells (NaN rows where not valid), and which lie in the study area.

        Only the windows that hold some of the cells are read. A cell of -1 is off the grid.
        """
        values, in_area = self.sample(cells, progress)
        values[np.isnan(values).any(axis=1) | ~in_area] = np.nan
        return values, in_area

    def sample(self, cells: Ints, progress: Progress) -> tuple[Floats, Mask]:
        """Like `extract`, but with each band's value wherever that band has one."""
        values = np.full((len(cells), len(self.bands)), np.nan)
        in_area = np.zeros(len(cells), dtype=bool)
        rows, columns = np.divmod(cells, self.grid.width)
        down, across = rows - self.extent.row, columns - self.extent.column
        reached = (down >= 0) & (down < self.extent.height)
        reached &= (across >= 0) & (across < self.extent.width)
        height, width = self.window_shape
        tile = (down // height) * self.grid.width + across // width
        order = np.flatnonzero(reached)[np.argsort(tile[reached], kind="stable")]
        groups = np.split(order, np.flatnonzero(np.diff(tile[order])) + 1) if len(order) else []
        members = {Window.around(rows[group], columns[group]): group for group in groups}

        def pick(block: Block) -> None:
            window, group = block.window, members[block.window]
            places = (rows[group] - window.row) * window.width + columns[group] - window.column
            present = np.array([mask.take(places) for mask in block.present]).T
            values[group] = np.where(present, block.values_at(places), np.nan)
            in_area[group] = block.in_area.take(places)

        for _ in self.scan(pick, progress, members):
            pass
        return values, in_area
