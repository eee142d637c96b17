"""The cells that lie within a geodesic distance of a range."""

from functools import lru_cache
from typing import Any

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import tr
from nichetune.engine.core.threads import ordered_map
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.geo.crs import geocentric
from nichetune.engine.geo.geodesy import chord_range, surface_distance
from nichetune.engine.geo.grid import Grid, Window
from nichetune.engine.maps.suitability import CONTENT_KEY
from nichetune.engine.raster.stack import TILE, Block, Stack
from nichetune.engine.raster.writer import RasterLayout, write_raster

_SIDE = 8
"""Squares of this many cells are settled together, unless the limit runs through them."""


def reach_names() -> dict[float, str]:
    """The classes of a map of reach."""
    return {0.0: tr("Beyond reach"), 1.0: tr("Within reach"), 2.0: tr("Range today")}


def _points(grid: Grid, tile: Window, rows: Any, columns: Any) -> Floats:
    x = grid.west + (tile.column + columns + 0.5) * grid.cell_width
    return geocentric(x, grid.north - (tile.row + rows + 0.5) * grid.cell_height, grid.crs)


class _Edges:
    """A range's edge, where the cell nearest to any other place lies. It takes a bit a cell."""

    def __init__(self, stack: Stack, progress: Progress) -> None:
        from scipy.ndimage import binary_erosion

        def trace(block: Block) -> tuple[Window, Any, Floats] | None:
            inside = block.image("uint8", 0)[0] == 1
            edge = inside & ~binary_erosion(inside, np.ones((3, 3)))
            points = _points(stack.grid, block.window, *np.nonzero(edge))
            points = points[~np.isnan(points[:, 0])]
            if not len(points):
                return None
            centre = points.mean(axis=0)
            ball = np.append(centre, np.linalg.norm(points - centre, axis=1).max())
            return block.window, np.packbits(edge), ball

        self._grid = stack.grid
        self._tiles = list(
            filter(None, stack.scan(trace, progress, stack.extent.tiles(TILE, TILE)))
        )
        self._balls = np.array([ball for *_, ball in self._tiles]).reshape(-1, 4)
        self._tree = lru_cache(maxsize=64)(self._build)

    def _build(self, index: int) -> Any:
        from scipy.spatial import cKDTree

        tile, bits, _ = self._tiles[index]
        edge = np.unpackbits(bits, count=tile.size).reshape(tile.height, tile.width)
        points = _points(self._grid, tile, *np.nonzero(edge))
        return cKDTree(points[~np.isnan(points[:, 0])])

    def nearest(self, points: Floats, most: float, progress: Progress) -> tuple[Floats, Floats]:
        """The chord to the nearest edge cell, and that cell; `most` and NaN if there is none."""
        chords, found = np.full(len(points), most), np.full(points.shape, np.nan)
        known = points[~np.isnan(points[:, 0])]
        if not len(known):
            return chords, found
        centre = known.mean(axis=0)
        gaps = np.linalg.norm(self._balls[:, :3] - centre, axis=1) - self._balls[:, 3]
        gaps -= np.linalg.norm(known - centre, axis=1).max()
        for index in np.argsort(gaps, kind="stable").tolist():
            progress.check()
            if gaps[index] > chords.max():
                break
            ball = self._balls[index]
            asked = np.flatnonzero(np.linalg.norm(points - ball[:3], axis=1) - ball[3] < chords)
            if len(asked):
                tree = self._tree(index)
                new, which = tree.query(points[asked], distance_upper_bound=chords[asked].max())
                closer = new < chords[asked]
                chords[asked[closer]], found[asked[closer]] = new[closer], tree.data[which[closer]]
        return chords, found


def write_reach(range_map: PathLike, distance: float, path: PathLike, progress: Progress) -> int:
    """Map the cells whose centres are within `distance` metres of a range cell's centre.

    Returns the number of them that lie outside the range.
    """
    stack = Stack.open(range_map, None, progress.muted())
    grid, edges, read = stack.grid, _Edges(stack, progress.part(0, 0.2)), stack.reader()
    shortest, longest = chord_range(distance)

    def paint(tile: Window) -> tuple[Window, Floats]:
        progress.advance(0.2 + 0.8 * tile.row / grid.height)
        image = read(tile).image("uint8", 255)
        rows, columns = np.nonzero(image[0] == 0)
        image[image == 1] = 2
        if not len(rows):
            return tile, image
        squares, own = np.unique(rows // _SIDE * TILE + columns // _SIDE, return_inverse=True)
        down, across = (_SIDE * index - 0.5 for index in np.divmod(squares, TILE))
        middles = _points(grid, tile, down + _SIDE / 2, across + _SIDE / 2)
        corners = [
            _points(grid, tile, down + i, across + j) for i in (0, _SIDE) for j in (0, _SIDE)
        ]
        radii = np.linalg.norm(np.array(corners) - middles, axis=2).max(axis=0)
        chords, _ = edges.nearest(middles, longest + 2 * np.nan_to_num(radii).max() + 1, progress)
        # The nearest edge of a square's middle is no farther than that of any of its cells, plus
        # the radius. Squares off the Earth have NaN, and so are settled cell by cell.
        within, beyond = (chords + radii < shortest)[own], (chords - radii > longest)[own]
        unsure = ~within & ~beyond
        points = _points(grid, tile, rows[unsure], columns[unsure])
        _, nearest = edges.nearest(points, longest + 1, progress)
        within[unsure] = surface_distance(points, nearest) <= distance + 1e-3
        image[0, rows, columns] = within
        counts.append(int(within.sum()))
        return tile, image

    counts: list[int] = []
    band = Predictor("reach", True, reach_names())
    layout = RasterLayout(grid, grid.whole, [band], "uint8", 255, {CONTENT_KEY: "reach"})
    write_raster(path, layout, ordered_map(paint, grid.whole.tiles(TILE, TILE), progress), progress)
    return sum(counts)
