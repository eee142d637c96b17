"""The centres of ranges on the sphere, and the shift from one to another."""

import math

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints
from nichetune.engine.geo.crs import WGS84, is_geographic, transform
from nichetune.engine.geo.grid import Grid, Window

_RADIUS_KM = 6371.0088
_LATTICE_KM = 10.0
"""Directions that are interpolated over this distance are right to a few metres."""
_ALL = slice(None)


def directions(grid: Grid, window: Window, places: Ints, cell_km: float) -> list[Floats]:
    """The x, y and z of unit vectors to the centres of some cells of a flattened window."""
    x = grid.west + (window.column + np.arange(window.width) + 0.5) * grid.cell_width
    y = grid.north - (window.row + np.arange(window.height) + 0.5) * grid.cell_height
    if is_geographic(grid.crs):
        rows = places // window.width
        return _unit_vectors(x, y, places - rows * window.width, rows)
    step = int(_LATTICE_KM / cell_km)
    if step > 1 and min(window.height, window.width) > 1:
        across, down = (np.linspace(v[0], v[-1], len(v) // step + 2) for v in (x, y))
        nodes = transform(np.tile(across, len(down)), down.repeat(len(across)), grid.crs, WGS84)
        if not np.isnan(nodes).any():
            lattice = np.reshape(_unit_vectors(*nodes), (3, len(down), len(across)))
            cells = _stretched(_stretched(lattice, 2, len(x)), 1, len(y))
            return [axis.take(places) for axis in cells]
    rows, columns = np.divmod(places, window.width)
    found = _unit_vectors(*transform(x[columns], y[rows], grid.crs, WGS84))
    return [np.nan_to_num(axis) for axis in found]  # the corners of a world map are nowhere


def _unit_vectors(
    longitude: Floats, latitude: Floats, columns: Ints | slice = _ALL, rows: Ints | slice = _ALL
) -> list[Floats]:
    """Points on a lat/long grid can share their `columns`' and `rows`' sines and cosines."""
    east, north = np.radians(longitude), np.radians(latitude)
    radius = np.cos(north)[rows]
    return [radius * np.cos(east)[columns], radius * np.sin(east)[columns], np.sin(north)[rows]]


def _stretched(lattice: Floats, axis: int, size: int) -> Floats:
    place = np.linspace(0, lattice.shape[axis] - 1, size)
    below = np.minimum(place.astype(int), lattice.shape[axis] - 2)
    share = (place - below).reshape(-1, *[1] * (2 - axis))
    return lattice.take(below, axis) + np.diff(lattice, axis=axis).take(below, axis) * share


def shift(start: Floats, end: Floats) -> tuple[float | None, float | None]:
    """The kilometres and the initial bearing between two sums of area times direction.

    An empty range has no centre, and no shift has no bearing.
    """
    if not start.any() or not end.any():
        return None, None
    start, end = start / np.linalg.norm(start), end / np.linalg.norm(end)
    km = _RADIUS_KM * math.atan2(np.linalg.norm(np.cross(start, end)), start @ end)
    if km < 1e-6:
        return 0.0, None
    east = np.cross([0.0, 0.0, 1.0], start)
    return km, math.degrees(math.atan2(end @ east, end @ np.cross(start, east))) % 360
