"""Bands that are resampled as they are read, so that no aligned copy is written."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from osgeo import gdal

from nichetune.engine.core.arrays import Floats, Mask
from nichetune.engine.core.predictor_settings import Resampling
from nichetune.engine.core.progress import Progress
from nichetune.engine.geo.grid import Grid, Window
from nichetune.engine.raster.alignment import window_on
from nichetune.engine.raster.bands import Band
from nichetune.engine.raster.footprints import Frame
from nichetune.engine.raster.resampling import Resampler
from nichetune.engine.raster.writer import float_type


@dataclass(frozen=True)
class _GridBand(Band):
    reader: Callable[[gdal.Dataset, Window], tuple[Floats, Mask]] = None  # type: ignore[assignment]

    def read(self, dataset: gdal.Dataset, window: Window) -> tuple[Floats, Mask]:
        return self.reader(dataset, window)


class _Warped:
    """Bands that are warped together, and then handed out one at a time."""

    def __init__(self, bands: Sequence[Band], grid: Grid, progress: Progress) -> None:
        self._resampler, self._progress = Resampler(bands, grid, Resampling.AUTOMATIC), progress
        self._last = threading.local()
        # The type that `align_predictors` would store, so that both ways give the same maps.
        self.dtype = "float64" if bands[0].predictor.categorical else float_type(bands)

    def read(self, index: int, _: gdal.Dataset, window: Window) -> tuple[Floats, Mask]:
        if getattr(self._last, "window", None) != window:
            self._last.image = self._resampler.read(window, self._progress).astype(self.dtype)
            self._last.window = window
        return self._last.image[index], ~np.isnan(self._last.image[index])


def _read_part(
    band: Band, place: Window, dataset: gdal.Dataset, window: Window
) -> tuple[Floats, Mask]:
    own = window._replace(row=window.row - place.row, column=window.column - place.column)
    return band.read(dataset, own)


def on_grid(bands: Sequence[Band], grid: Grid, progress: Progress) -> list[Band]:
    """The bands as they fall on a grid, by the rules of `align_predictors`."""
    moved = list(bands)
    groups: dict[tuple[Frame, bool], list[int]] = {}
    places = {other: window_on(grid, other) for other in {band.grid for band in bands} - {grid}}
    for index, band in enumerate(bands):
        if band.grid == grid:
            continue
        if (place := places[band.grid]) and place.intersection(grid.whole) == grid.whole:
            moved[index] = _GridBand(
                **vars(replace(band, grid=grid)), reader=partial(_read_part, band, place)
            )
        else:
            groups.setdefault((Frame.of(band), band.predictor.categorical), []).append(index)
    for group in groups.values():
        warped = _Warped([bands[index] for index in group], grid, progress)
        for number, index in enumerate(group):
            real = replace(bands[index], grid=grid, scale=1.0, offset=0.0, dtype=warped.dtype)
            moved[index] = _GridBand(**vars(real), reader=partial(warped.read, number))
    return moved
