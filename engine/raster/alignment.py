"""One grid for several bands: the one that they share, or one to resample them onto."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

import numpy as np

from nichetune.engine.core import limits
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import listing, tr
from nichetune.engine.data.polygons import AreaMask, bounds_of, polygons_in
from nichetune.engine.data.tables import Table
from nichetune.engine.geo.areas import CellAreas
from nichetune.engine.geo.crs import crs_name, is_geographic, needs_reprojection, transform
from nichetune.engine.geo.grid import Bounds, Grid, Window
from nichetune.engine.raster.bands import Band
from nichetune.engine.raster.footprints import Frame

_SAME_PLACE = 0.1
"""Edges that differ by less than this share of a cell are the same edge."""


def common_grid(bands: Sequence[Band], progress: Progress) -> tuple[Grid, list[tuple[int, int]]]:
    """The cells that every band covers, and the (row, column) where they start in each band."""
    # Chosen by name, so that the order of the predictors cannot move the grid.
    reference = min(bands, key=lambda band: (not band.grid.crs, band.predictor.name))
    placed = place_grids(bands, reference)
    common = reduce(Window.intersection, placed.values())
    if not common.height or not common.width:
        extents = {band.grid: f"{band.predictor.name} ({band.grid.bounds})" for band in bands}
        raise user_error(
            "The rasters do not overlap: {extents}. Use rasters of one region.",
            extents=listing(extents.values(), most=4),
        )
    if not reference.grid.crs:
        progress.tell(
            "The rasters have no CRS: coordinates are used as they are, and cells count as "
            "equal in area."
        )
    _log_assumed_crs(bands, reference.grid.crs, progress)
    if any(window != common for window in placed.values()):
        progress.tell("The rasters' extents differ; the part that they all cover is used.")
    windows = [placed[band.grid] for band in bands]
    starts = [(common.row - window.row, common.column - window.column) for window in windows]
    return reference.grid.crop(common), starts


def _log_assumed_crs(bands: Sequence[Band], crs: str, progress: Progress) -> None:
    if crs and (names := {band.predictor.name: 1 for band in bands if not band.grid.crs}):
        progress.tell(
            "Taken to be in {crs} like the other rasters, for lack of a CRS: {names}.",
            crs=crs_name(crs),
            names=listing(names),
        )


def place_grids(bands: Sequence[Band], reference: Band) -> dict[Grid, Window]:
    """Where the cells of each of the bands' grids lie on the reference's."""
    first = {band.grid: band for band in reversed(bands)}
    return {grid: _place(band, reference) for grid, band in first.items()}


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
    grid, base = band.grid, reference.grid
    window = window_on(base, grid)
    # Worlds cut at different meridians share two parts, and one window would lose one of them.
    # A single column is only the repeated edge that some world grids have.
    is_in_two = sum(_shared_columns(base, grid, turn) > 1 for turn in base.turns) > 1
    if window is None or (is_in_two and grid != base):
        raise user_error(
            "The rasters are not on one grid: the grids of {first} and {second} differ. Use "
            "nichetune:alignpredictors.",
            first=_summary(reference),
            second=_summary(band),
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


def with_shared_crs(bands: Sequence[Band], progress: Progress) -> list[Band]:
    """Give bands that lack a CRS the one that all others have."""
    unplaced = list(dict.fromkeys(band.predictor.name for band in bands if not band.grid.crs))
    known = sorted({band.grid.crs for band in bands} - {""})
    if not unplaced or not known:
        return list(bands)
    if any(needs_reprojection(known[0], crs) for crs in known):
        raise user_error(
            "The rasters are in several CRSs, and these have none: {names}. Set their CRS in "
            "the layer's properties, or with gdal:assignprojection.",
            names=listing(unplaced),
        )
    _log_assumed_crs(bands, known[0], progress)
    return [replace(band, grid=replace(band.grid, crs=band.grid.crs or known[0])) for band in bands]


def target_grid(
    bands: Sequence[Band], reference: Grid | None, crs: str, cell_size: float, area: Table | None
) -> Grid:
    """The reference's grid; or else the coarsest band's, over the region that all bands cover.

    A CRS or a cell size replaces that band's. Either grid is cut to the box around the area.
    """
    if reference is not None:
        if crs or cell_size:
            raise user_error(
                "REFERENCE sets the CRS and the cell size. Leave out CRS and CELL_SIZE."
            )
        grid = _cut(reference, [], area)
        _cut(grid, bands, None)  # stops now if a band lies elsewhere
    else:
        smallest = min(bands, key=lambda band: (_area(band.grid), band.predictor.name)).grid
        grid = _coarsest(bands, smallest)
        if crs and not grid.crs:
            raise user_error(
                "The rasters have no CRS to reproject from. Set it in each layer's properties, "
                "or with gdal:assignprojection."
            )
        if not 0 <= cell_size < math.inf:
            raise user_error("CELL_SIZE must be above 0.")
        if crs and needs_reprojection(crs, grid.crs):
            grid = _reprojected(grid, smallest, crs, cell_size, area)
        elif cell_size:
            grid = _grid_over(grid.bounds, cell_size, grid.crs)
        grid = min((_cut(way, bands, area) for way in _ways_round(grid)), key=lambda g: g.width)
    remedy = tr("Give a STUDY_AREA, or a larger CELL_SIZE in the units of the CRS.")
    limits.require_at_most(grid.whole.size, limits.MAX_ALIGNED_CELLS, tr("cells"), remedy)
    return grid


def _area(grid: Grid) -> float:
    """Roughly how much ground a grid covers."""
    box = grid.bounds
    third = replace(grid, cell_width=(box.east - box.west) / 3, width=3)
    third = replace(third, cell_height=(box.north - box.south) / 3, height=3)
    return float(CellAreas(third).of(third.whole).sum())


def _middle(box: Bounds) -> tuple[float, float]:
    return (box.west + box.east) / 2, (box.south + box.north) / 2


def _coarsest(bands: Sequence[Band], region: Grid) -> Grid:
    """The grid with the largest cells in the region; of equals, the one that most bands have."""
    place = (*_middle(region.bounds), region.cell_width, region.crs)
    densities = {frame: frame.cells_in_unit(*place) for frame in set(map(Frame.of, bands))}
    least = min(np.nan_to_num(list(densities.values()), nan=np.inf))
    coarse = [band for band in bands if not densities[Frame.of(band)] > 1.01 * least]
    uses = Counter(band.grid for band in coarse)
    return min(coarse, key=lambda b: (bool(b.tilt), -uses[b.grid], b.predictor.name)).grid


def _reprojected(grid: Grid, region: Grid, crs: str, cell_size: float, area: Table | None) -> Grid:
    if area is not None:
        box: Bounds | None = bounds_of(polygons_in(replace(area, crs=area.crs or grid.crs), crs))
    else:
        box = Frame.of(region).footprint(region.whole, crs, generous=False)
    if box is not None and not cell_size:
        density = Frame.of(grid).cells_in_unit(*_middle(box), (box.east - box.west) / 1000, crs)
        cell_size = float(f"{density**-0.5:.3g}") if density > 0 else 0.0
    if box is None or not cell_size:
        raise user_error(
            "The rasters lie beyond what {crs} can show. Choose another CRS, or give a STUDY_AREA.",
            crs=crs_name(crs),
        )
    # Edges on multiples of the cell size let separate runs share their cells.
    west = math.floor(box.west / cell_size) * cell_size
    north = math.ceil(box.north / cell_size) * cell_size
    return _grid_over(box._replace(west=west, north=north), cell_size, crs)


def _grid_over(box: Bounds, cell_size: float, crs: str) -> Grid:
    spans = (box.east - box.west, box.north - box.south)
    if cell_size > max(spans):
        raise user_error(
            "A cell of {size:g} is larger than the whole region ({region}). Give CELL_SIZE in "
            "the units of {crs}.",
            size=cell_size,
            region=box,
            crs=crs_name(crs),
        )
    width, height = (max(1, math.ceil(span / cell_size - 1e-6)) for span in spans)
    return Grid(box.west, box.north, cell_size, cell_size, width, height, crs)


def _ways_round(grid: Grid) -> list[Grid]:
    """A world grid also as cut at the opposite meridian, which keeps a region on its seam whole."""
    if not is_geographic(grid.crs) or abs(360 / grid.cell_width - grid.width) > 0.1:
        return [grid]
    half = grid.width // 2 * grid.cell_width
    return [grid, replace(grid, west=grid.west + (half if grid.west < -90 else -half))]


def _cut(grid: Grid, bands: Sequence[Band], area: Table | None) -> Grid:
    """The part of a grid in the box around the area, and in the box around each band."""
    window = grid.whole if area is None else AreaMask(area, grid).extent
    for frame, band in {Frame.of(band): band for band in bands}.items():
        box = frame.footprint(frame.whole, grid.crs)
        parts = [grid.window_within(box.shifted(turn)) for turn in grid.turns] if box else []
        parts = [shared for part in parts if (shared := part.intersection(window)).size]
        if not parts:
            raise user_error(
                "“{name}” ({extent}, {crs}) does not overlap the region of the other inputs "
                "({region}, {region_crs}). Check its CRS, and use rasters of one region.",
                name=band.predictor.name,
                extent=band.grid.bounds,
                crs=crs_name(band.grid.crs),
                region=grid.crop(window).bounds,
                region_crs=crs_name(grid.crs),
            )
        window = Window.enclosing(parts)
    return grid.crop(window)
