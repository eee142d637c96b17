"""Points laid on rasters: their values, and the ones that cannot be used."""

from dataclasses import replace

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints, Mask
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import tr
from nichetune.engine.data.coordinates import coordinates
from nichetune.engine.data.tables import Table
from nichetune.engine.geo.crs import crs_name, geocentric
from nichetune.engine.geo.geodesy import require_metres, surface_distance
from nichetune.engine.geo.grid import Bounds, Grid, Window
from nichetune.engine.raster.stack import Block, Stack
from nichetune.engine.samples.samples import Points
from nichetune.engine.samples.tally import Reason, RowFilter

_TILE = 256


def points_on(
    stack: Stack,
    table: Table,
    row_filter: RowFilter,
    one_a_cell: bool,
    progress: Progress,
    snap_distance: float = 0.0,
) -> Points:
    """The kept rows of a located table that lie on valid cells, in the rasters' CRS.

    A row on NoData moves to the centre of the nearest valid cell within `snap_distance` metres.
    """
    if snap_distance:
        require_metres(snap_distance, "SNAP_DISTANCE", stack.grid.crs)
    x, y = coordinates(table, stack.grid.crs)
    # Swapped coordinates can look impossible, and must still be recognised as swapped.
    offered = row_filter.kept.copy()
    offered[row_filter.dropped.get(Reason.IMPOSSIBLE_COORDINATES, [])] = True
    cells = np.where(row_filter.kept, stack.grid.cells(x, y), -1)
    values, in_area = stack.extract(cells, progress)
    row_filter.drop(cells < 0, Reason.OFF_RASTERS)
    row_filter.drop(~in_area, Reason.OUTSIDE_STUDY_AREA)
    stranded = np.flatnonzero(row_filter.kept & np.isnan(values[:, 0]))
    n_on_cells = int(row_filter.kept.sum()) - len(stranded)
    if snap_distance and len(stranded):
        step = progress.part(1, 1)
        found = nearest_valid_cells(stack, x[stranded], y[stranded], snap_distance, step)
        rows, found = stranded[found >= 0], found[found >= 0]
        x, y = x.copy(), y.copy()
        cells[rows], values[rows] = found, stack.extract(found, step)[0]
        row_filter.moved[rows] = True
        x[rows], y[rows] = stack.grid.centres(found)
    row_filter.drop(np.isnan(values[:, 0]), Reason.NO_DATA)
    if table.points is not None and 2 * n_on_cells < offered.sum():
        _check_placement(stack, table, table.points[offered], row_filter, progress.part(1, 1))
    if one_a_cell:
        row_filter.drop_repeats(cells, Reason.SAME_CELL)
    return Points.kept_by(row_filter, stack.grid.wrap(x), y, values)


def _check_placement(
    stack: Stack, table: Table, points: Floats, row_filter: RowFilter, progress: Progress
) -> None:
    """Most points miss the valid cells: stop if all do, or if they seem to be swapped."""
    swapped = coordinates(replace(table, points=points[:, ::-1]), stack.grid.crs)
    values, _ = stack.extract(stack.grid.cells(*swapped), progress)
    as_given, if_swapped = int(row_filter.kept.sum()), int((~np.isnan(values[:, 0])).sum())
    finding = tr(
        "Only {count} of the {total} points of {table} lie on valid cells of the rasters. The "
        "points span {points} ({points_crs}); the rasters span {rasters} ({rasters_crs}).",
        count=as_given,
        total=len(points),
        table=table.name,
        points=Bounds.around(*points.T),
        points_crs=crs_name(table.crs),
        rasters=stack.grid.crop(stack.extent).bounds,
        rasters_crs=crs_name(stack.grid.crs),
    )
    if 2 * if_swapped > len(points) and if_swapped > 1.5 * (as_given - row_filter.moved.sum()):
        advice = tr(
            "With x and y swapped, {count} would: longitude and latitude seem to be swapped. "
            "Correct the columns, or set X_FIELD and Y_FIELD.",
            count=if_swapped,
        )
        raise NicheTuneError(f"{finding} {advice}")
    if as_given == 0:
        advice = tr(
            "Swapping x and y would not help ({tally}). Check the points' CRS (POINTS_CRS), and "
            "that the rasters and the study area cover them.",
            tally=row_filter.tally,
        )
        raise NicheTuneError(f"{finding} {advice}")
    if 2 * as_given < len(points):
        progress.warn(finding)


class CachedStack(Stack):
    """A stack that answers from memory for some cells, and reads only for any others."""

    def __init__(self, stack: Stack, cells: Ints, progress: Progress) -> None:
        super().__init__(stack.bands, stack.study_area, progress.muted())
        self._cells = np.unique(np.append(cells, -1))
        self._values, self._in_area = stack.extract(self._cells, progress)

    def extract(self, cells: Ints, progress: Progress) -> tuple[Floats, Mask]:
        """As `Stack.extract`."""
        places = self._cells.searchsorted(cells).clip(max=len(self._cells) - 1)
        values, in_area = self._values[places], self._in_area[places]
        new = self._cells[places] != cells
        if new.any():
            values[new], in_area[new] = super().extract(cells[new], progress)
        return values, in_area


def nearest_valid_cells(
    stack: Stack, x: Floats, y: Floats, distance: float, progress: Progress
) -> Ints:
    """For points on invalid cells, the valid cell with the nearest centre in reach, or -1."""
    from scipy.spatial import KDTree

    grid = stack.grid
    places = geocentric(x, y, grid.crs)
    known = np.flatnonzero(~np.isnan(places[:, 0]))
    tree = KDTree(places[known])
    tiles = list(stack.extent.tiles(_TILE, _TILE))
    balls = dict(zip(tiles, zip(*_balls(grid, tiles), strict=True), strict=True))

    def within_reach(tile: Window) -> Ints:
        centre, radius = balls[tile]
        return (
            known if np.isnan(radius) else known[tree.query_ball_point(centre, radius + distance)]
        )

    def search(block: Block) -> tuple[Ints, Floats, Ints]:
        shore = block.cell_numbers(grid.width)[_at_edge(block.valid)[block.valid]]
        centres = geocentric(*grid.centres(shore), grid.crs)
        on_earth = ~np.isnan(centres[:, 0])
        shore, centres, near = shore[on_earth], centres[on_earth], within_reach(block.window)
        if not len(shore):
            return shore, np.empty(0), shore
        nearest = KDTree(centres).query(places[near])[1]
        return near, surface_distance(places[near], centres[nearest]), shore[nearest]

    cells, best = np.full(len(x), -1, dtype=np.int64), np.full(len(x), np.nextafter(distance, 1e99))
    wanted = (tile for tile in tiles if len(within_reach(tile)))
    for near, metres, found in stack.scan(search, progress, wanted):
        better = metres < best[near]
        cells[near[better]], best[near[better]] = found[better], metres[better]
    return cells


def _balls(grid: Grid, tiles: list[Window]) -> tuple[Floats, Floats]:
    """The centre and radius of a ball around each tile; NaN if part of it is off the globe."""
    row, column, height, width = np.array(tiles).T[..., None]
    down, across = np.divmod(np.arange(25), 5)
    cells = (row + (height - 1) * down // 4) * grid.width + column + (width - 1) * across // 4
    places = geocentric(*grid.centres(cells.ravel()), grid.crs).reshape(len(tiles), 25, 3)
    centres = places.mean(axis=1)
    return centres, 1.5 * np.linalg.norm(places - centres[:, None], axis=2).max(axis=1)


def _at_edge(valid: Mask) -> Mask:
    """The cells beside an invalid one or the window's edge: no other can be the nearest."""
    around = np.pad(valid, 1)
    around = around[:-2] & around[1:-1] & around[2:]
    return ~(around[:, :-2] & around[:, 1:-1] & around[:, 2:])
