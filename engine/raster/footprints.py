"""Where the cells of one raster fall in another CRS."""

from dataclasses import dataclass

import numpy as np
from osgeo import gdal

from nichetune.engine.core.arrays import Floats
from nichetune.engine.geo.crs import is_geographic, transform
from nichetune.engine.geo.grid import Bounds, Grid, Window
from nichetune.engine.raster.bands import Band

_LATTICE = 33


@dataclass(frozen=True)
class Frame:
    """A raster's cells on the map. Unlike a grid, it may be rotated or south-up."""

    geotransform: tuple[float, ...]
    whole: Window
    crs: str

    @classmethod
    def of(cls, cells: Band | Grid) -> "Frame":
        """The frame of a band as it is stored, or of a grid."""
        if isinstance(cells, Grid):
            return cls(cells.geotransform, cells.whole, cells.crs)
        geotransform = cells.tilt or cells.grid.geotransform
        return cls(geotransform, Window(0, 0, *cells.shape), cells.grid.crs)

    def locate(self, columns: Floats, rows: Floats, crs: str) -> tuple[Floats, Floats]:
        """The coordinates in a CRS of places that are measured in cells from the corner."""
        return transform(*_affine(self.geotransform, columns, rows), self.crs, crs)

    def places(self, x: Floats, y: Floats) -> tuple[Floats, Floats]:
        """The fractional columns and rows of coordinates in the frame's own CRS."""
        return _affine(gdal.InvGeoTransform(self.geotransform), x, y)

    def footprint(self, window: Window, crs: str, generous: bool = True) -> Bounds | None:
        """The box around a window in a CRS; None if no part of it can be shown there.

        It is measured on a lattice; a `generous` box allows for what may lie between its points.
        """
        steps = np.linspace(0, 1, _LATTICE)
        columns, rows = np.meshgrid(
            window.column + steps * window.width, window.row + steps * window.height
        )
        x, y = self.locate(columns.ravel(), rows.ravel(), crs)
        known = ~np.isnan(x)
        if not known.any():
            return None
        if is_geographic(crs) and not is_geographic(self.crs):
            x = _near(x, x[known][known.sum() // 2])
        elif is_geographic(crs):  # a change of datum must not move a longitude by a whole turn
            x = _near(x, self.locate(columns.ravel(), rows.ravel(), self.crs)[0])
        box = Bounds.around(x, y)
        across, up = (_slack(x), _slack(y)) if generous else (0.0, 0.0)
        return Bounds(box.west - across, box.south - up, box.east + across, box.north + up)

    def cells_in_unit(self, x: float, y: float, step: float, crs: str) -> float:
        """How many cells make up a unit of area in a CRS, in a square of side `step` at a place."""
        east, north = transform(
            x + step * np.array([0.0, 1, 0]), y + step * np.array([0.0, 0, 1]), crs, self.crs
        )
        east = _near(east, east[0]) if is_geographic(self.crs) else east
        across, down = (axis[1:] - axis[0] for axis in self.places(east, north))
        return float(abs(across[0] * down[1] - across[1] * down[0])) / step**2


def _affine(geotransform: tuple[float, ...], u: Floats, v: Floats) -> tuple[Floats, Floats]:
    left, step_x, skew_x, top, skew_y, step_y = geotransform
    return left + u * step_x + v * skew_x, top + u * skew_y + v * step_y


def _near(longitudes: Floats, others: Floats | float) -> Floats:
    return longitudes + 360 * np.round((others - longitudes) / 360)


def _slack(values: Floats) -> float:
    """How far a coordinate may stray between lattice points: its bend, or at a map's rim a step."""
    lattice = values.reshape(_LATTICE, _LATTICE)
    order, factor = (1, 3) if np.isnan(values).any() else (2, 1)
    changes = (np.nan_to_num(np.abs(np.diff(lattice, order, axis))) for axis in (0, 1))
    return factor * float(max(change.max() for change in changes))
