"""The true area of cells, on the ellipsoid, in any CRS."""

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.geo.crs import geocentric, is_geographic, is_on_earth
from nichetune.engine.geo.grid import Grid, Window

_LATTICE = 129
_SEMI_MINOR_KM = 6356.752314245
_ECCENTRICITY = 0.0818191908426215


class CellAreas:
    """Areas in km². Without a CRS that places them on Earth, `known` is false and each is 1.

    Geographic cells are exact. A projection's distortion is measured on a lattice and
    interpolated, since it changes slowly from cell to cell.
    """

    def __init__(self, grid: Grid) -> None:
        self.known = is_on_earth(grid.crs)
        self._by_row: Floats | None = None
        if not self.known:
            self._by_row = np.ones(grid.height)
        elif is_geographic(grid.crs):
            edges = np.clip(grid.north - grid.cell_height * np.arange(grid.height + 1), -90, 90)
            self._by_row = -np.diff(zone_area(edges)) * np.radians(grid.cell_width)
        else:
            self._rows = np.linspace(0, grid.height - 1, min(grid.height, _LATTICE))
            self._columns = np.linspace(0, grid.width - 1, min(grid.width, _LATTICE))
            self._log_areas = _measure(grid, self._rows, self._columns)

    def of(self, window: Window) -> Floats:
        """The area of each cell of a window."""
        rows = np.arange(window.row, window.row + window.height)
        if self._by_row is not None:
            return np.broadcast_to(self._by_row[rows, None], (window.height, window.width))
        columns = np.arange(window.column, window.column + window.width)
        by_row = _interpolate(self._log_areas, self._rows, rows.astype(float))
        return np.exp(_interpolate(by_row.T, self._columns, columns.astype(float)).T)


def zone_area(latitude: Floats) -> Floats:
    """The area between the equator and a latitude, per radian of longitude."""
    sine = _ECCENTRICITY * np.sin(np.radians(latitude))
    return _SEMI_MINOR_KM**2 * (sine / (1 - sine**2) + np.arctanh(sine)) / (2 * _ECCENTRICITY)


def _measure(grid: Grid, rows: Floats, columns: Floats) -> Floats:
    """The log of the area at each lattice point, from a small parallelogram there."""
    across, down = np.meshgrid(
        grid.west + (columns + 0.5) * grid.cell_width, grid.north - (rows + 0.5) * grid.cell_height
    )
    x, y, share = across.ravel(), down.ravel(), 0.01
    origin = geocentric(x, y, grid.crs)
    east = geocentric(x + share * grid.cell_width, y, grid.crs) - origin
    north = geocentric(x, y + share * grid.cell_height, grid.crs) - origin
    areas = np.linalg.norm(np.cross(east, north), axis=1) / share**2 / 1e6
    on_earth = areas > 0  # the corners of a world map are not
    areas[~on_earth] = np.median(areas[on_earth]) if on_earth.any() else 1.0
    return np.log(areas).reshape(len(rows), len(columns))


def _interpolate(table: Floats, known: Floats, wanted: Floats) -> Floats:
    """Interpolate linearly between the table's rows."""
    place = np.interp(wanted, known, np.arange(len(known)))
    below = place.astype(np.intp)
    share = (place - below)[:, None]
    return table[below] * (1 - share) + table[np.minimum(below + 1, len(known) - 1)] * share
