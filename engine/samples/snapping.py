"""The nearest valid cell to records that miss the rasters' coast."""

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints, Mask
from nichetune.engine.core.progress import Progress
from nichetune.engine.geo.crs import geocentric
from nichetune.engine.geo.geodesy import surface_distance
from nichetune.engine.geo.grid import Grid, Window
from nichetune.engine.raster.stack import Block, Stack

_TILE = 256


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
