"""Sampling effort as a smooth density of a target group's records."""

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.progress import Progress
from nichetune.engine.geo.crs import geocentric
from nichetune.engine.geo.grid import Grid, Window

_REACH = 4
"""The kernel ends at this many standard deviations."""
_NODES_A_DEVIATION = 4
_NODES_AT_ONCE = 2048


class Effort:
    """A Gaussian kernel density of geocentric points, in records a km², at a grid's cells.

    Records are pooled, and the density measured, at a quarter of the kernel's width, so that
    the work does not grow with the width or with the number of records in one place.
    """

    def __init__(self, places: Floats, width: float, grid: Grid, progress: Progress) -> None:
        from scipy.spatial import KDTree

        self._grid, self._width, self._progress = grid, width, progress
        sizes = _cell_sizes(grid)
        if width < sizes.max() / 2:
            raise user_error(
                "SMOOTHING is {width:g} m, too little for cells of {size:.0f} m. Give at "
                "least half a cell, or 0 to use the records as they are.",
                width=width,
                size=sizes.max(),
            )
        spacing = width / _NODES_A_DEVIATION
        self._steps = np.maximum(spacing // sizes, 1).astype(int).tolist()
        boxes = np.floor(places / spacing).astype(np.int64)
        pools = np.unique(boxes, axis=0, return_inverse=True)[1].ravel()
        self._counts = np.bincount(pools)
        sums = np.column_stack([np.bincount(pools, axis) for axis in places.T])
        self._records = KDTree(sums / self._counts[:, None])

    def __call__(self, window: Window) -> Floats:
        """The density at each cell of a window."""
        rows, above, down = _nodes(window.row, window.height, self._steps[0], self._grid.height)
        columns, left, across = _nodes(
            window.column, window.width, self._steps[1], self._grid.width
        )
        cells = (rows[:, None] * self._grid.width + columns).ravel()
        nodes = self._at(geocentric(*self._grid.centres(cells), self._grid.crs))
        nodes = nodes.reshape(len(rows), len(columns))
        by_row = nodes[above] * (1 - down[:, None]) + nodes[above + 1] * down[:, None]
        return by_row[:, left] * (1 - across) + by_row[:, left + 1] * across

    def _at(self, places: Floats) -> Floats:
        from scipy.spatial import KDTree

        sums = np.zeros(len(places))
        on_earth = np.flatnonzero(~np.isnan(places[:, 0]))
        for some in self._progress.slices(len(on_earth), _NODES_AT_ONCE):
            part = on_earth[some]
            pairs = KDTree(places[part]).sparse_distance_matrix(
                self._records, _REACH * self._width, output_type="ndarray"
            )
            weights = self._counts[pairs["j"]] * np.exp(-0.5 * (pairs["v"] / self._width) ** 2)
            sums[part] = np.bincount(pairs["i"], weights, len(part))
        return sums / (2 * np.pi * (self._width / 1000) ** 2)


def _nodes(first: int, count: int, step: int, total: int) -> tuple[Ints, Ints, Floats]:
    """Every `step`th row around a span; for each of its rows, the node before and the way on."""
    wanted = np.arange(first, first + count)
    nodes = np.minimum(np.arange(first // step, wanted[-1] // step + 2) * step, total - 1)
    before = wanted // step - first // step
    return nodes, before, (wanted - nodes[before]) / np.maximum(np.diff(nodes)[before], 1)


def _cell_sizes(grid: Grid) -> Floats:
    """The greatest height and width of the cells, in metres."""
    rows, columns = (np.linspace(0, n - 1, 17).astype(int) for n in (grid.height, grid.width))
    x, y = grid.centres((rows[:, None] * grid.width + columns).ravel())
    centres = geocentric(x, y, grid.crs)
    edges = (x, y + grid.cell_height / 2), (x + grid.cell_width / 2, y)
    halves = [np.linalg.norm(geocentric(*edge, grid.crs) - centres, axis=1) for edge in edges]
    return 2 * np.nanmax(halves, axis=1)
