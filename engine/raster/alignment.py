"""Whether bands share one grid, and which part of it they all cover."""

from collections.abc import Sequence
from functools import reduce

import numpy as np

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import listing, tr
from nichetune.engine.geo.crs import crs_name, transform
from nichetune.engine.geo.grid import Grid, Window
from nichetune.engine.raster.bands import Band

_SAME_PLACE = 0.1
"""Edges that differ by less than this share of a cell are the same edge."""


def common_grid(bands: Sequence[Band], progress: Progress) -> tuple[Grid, list[tuple[int, int]]]:
    """The cells that every band covers, and the (row, column) where they start in each band."""
    # Chosen by name, so that the order of the predictors cannot move the grid.
    reference = min(bands, key=lambda band: (not band.grid.crs, band.predictor.name))
    placed: dict[Grid, Window] = {}
    for band in bands:
        if band.grid not in placed:
            placed[band.grid] = _place(band, reference)
    common = reduce(Window.intersection, placed.values())
    if not common.height or not common.width:
        extents = {band.grid: f"{band.predictor.name} ({band.grid.bounds})" for band in bands}
        raise NicheTuneError(
            tr(
                "The rasters do not overlap: {extents}. Use rasters of one region.",
                extents=listing(extents.values(), most=4),
            )
        )
    unplaced = [band.predictor.name for band in bands if not band.grid.crs]
    if not reference.grid.crs:
        progress.info(
            tr(
                "The rasters have no CRS: coordinates are used as they are, and cells count as "
                "equal in area."
            )
        )
    elif unplaced:
        progress.info(
            tr(
                "Taken to be in {crs} like the other rasters, for lack of a CRS: {names}.",
                crs=crs_name(reference.grid.crs),
                names=listing(unplaced),
            )
        )
    if any(window != common for window in placed.values()):
        progress.info(tr("The rasters' extents differ; the part that they all cover is used."))
    windows = [placed[band.grid] for band in bands]
    starts = [(common.row - window.row, common.column - window.column) for window in windows]
    return reference.grid.crop(common), starts


def window_on(base: Grid, grid: Grid) -> Window | None:
    """Where a grid's cells lie on another; None unless they are cells of the other too."""
    west, south, east, north = grid.bounds
    # CRSs that are spelt differently are the same if they put the raster in the same place.
    x = west + (east - west) * np.array([0.3, 0.5, 0.7])
    y = south + (north - south) * np.array([0.3, 0.5, 0.7])
    moved_x, moved_y = transform(x, y, grid.crs, base.crs)
    across = np.min([np.abs(moved_x + turn - x) for turn in base.turns], axis=0)
    shift = np.hypot(across / base.cell_width, (moved_y - y) / base.cell_height).max()
    turn = max(base.turns, key=lambda turn: _shared_columns(base, grid, turn))
    columns = (np.array([west, east]) + turn - base.west) / base.cell_width
    rows = (base.north - np.array([north, south])) / base.cell_height
    window = Window(round(rows[0]), round(columns[0]), grid.height, grid.width)
    misfit = max(
        np.abs(rows - [window.row, window.row + window.height]).max(),
        np.abs(columns - [window.column, window.column + window.width]).max(),
    )
    return window if shift <= _SAME_PLACE and misfit <= _SAME_PLACE else None


def _shared_columns(base: Grid, grid: Grid, turn: float) -> int:
    return base.window_within(grid.bounds.shifted(turn)).width


def _place(band: Band, reference: Band) -> Window:
    """Where a band's cells lie on the reference grid."""
    grid, base = band.grid, reference.grid
    window = window_on(base, grid)
    # Worlds cut at different meridians share two parts, and one window would lose one of them.
    # A single column is only the repeated edge that some world grids have.
    is_in_two = sum(_shared_columns(base, grid, turn) > 1 for turn in base.turns) > 1
    if window is None or (is_in_two and grid != base):
        raise NicheTuneError(
            tr(
                "The grids of {first} and {second} differ. Put the rasters on one grid with "
                "nichetune:alignpredictors.",
                first=_summary(reference),
                second=_summary(band),
            )
        )
    return window


def _summary(band: Band) -> str:
    grid = band.grid
    return tr(
        "“{name}” in {path} ({crs}, cell size {width:.8g} by {height:.8g}, "
        "corner {x:.8g}, {y:.8g})",
        name=band.predictor.name,
        path=band.source.path,
        crs=crs_name(grid.crs),
        width=grid.cell_width,
        height=grid.cell_height,
        x=grid.west,
        y=grid.north,
    )
