"""A buffer around each fold's records, in metres on the ellipsoid (Ploton et al. 2020)."""

from dataclasses import replace

import numpy as np

from nichetune.engine.core import limits
from nichetune.engine.core.arrays import Floats, Mask
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import tr
from nichetune.engine.data.crs import WGS84, geocentric, is_on_earth, transform
from nichetune.engine.partition.folds import Folds, packed

MAX_BUFFER = 5_000_000
"""In metres. Up to here, lengths are within a part in 100,000 of the geodesic's."""
MAX_FOLDS_TIMES_POINTS = 2_000_000_000

_SQUARED_AXES = np.array([6378137.0, 6378137.0, 6356752.314245]) ** 2
_CORNERS = 48


def with_buffer(
    folds: Folds,
    records: tuple[Floats, Floats],
    background: tuple[Floats, Floats],
    crs: str,
    metres: float,
    progress: Progress,
) -> Folds:
    """The same folds, with the points near each fold's records left out of its training."""
    if not 0 <= metres <= MAX_BUFFER:
        raise NicheTuneError(
            tr(
                "FOLD_BUFFER is {metres:.10g}, but must be from 0 to {most:,} metres.",
                metres=metres,
                most=MAX_BUFFER,
            )
        )
    if not metres:
        return folds
    if not folds.labels:
        raise NicheTuneError(tr("FOLD_BUFFER needs folds. Choose a partition, or leave it at 0."))
    x, y = (np.concatenate(axis) for axis in zip(records, background, strict=True))
    if not is_on_earth(crs) or np.isnan(places := geocentric(x, y, crs)).any():
        raise NicheTuneError(
            tr(
                "A buffer in metres needs coordinates with a CRS for the records and the "
                "background. Give the rasters a CRS, set POINTS_CRS, or leave FOLD_BUFFER at 0."
            )
        )
    limits.require_at_most(
        len(folds.labels) * len(x),
        MAX_FOLDS_TIMES_POINTS,
        tr("distances for a buffer (folds times points)"),
        tr("Use fewer folds or background points."),
    )
    near = np.zeros((len(folds.labels), (len(x) + 63) // 64), dtype="<i8")
    axes = np.ascontiguousarray(places.T)
    for index in np.flatnonzero(folds.record_counts):
        progress.check()
        withheld = places[np.flatnonzero(folds.records == index + 1)]
        near[index] = packed(_within(axes, withheld, metres))
    return replace(folds, buffer=float(metres), near=near)


def _within(axes: Floats, centres: Floats, metres: float) -> Mask:
    """Which points (one a column) lie within a distance of any centre (one a row)."""
    # A straight line through the Earth is never longer than the way over its surface.
    low, high = centres.min(axis=0)[:, None] - metres, centres.max(axis=0)[:, None] + metres
    close = ((axes >= low) & (axes <= high)).all(axis=0)
    points = axes[:, close].T
    if len(centres) > 1:
        from scipy.spatial import KDTree

        centres = centres[KDTree(centres).query(points)[1]]
    close[close] = _over_surface(points, centres) <= metres
    return close


def _normals(places: Floats) -> Floats:
    slopes = places / _SQUARED_AXES
    return slopes / np.linalg.norm(slopes, axis=-1, keepdims=True)


def _over_surface(start: Floats, end: Floats) -> Floats:
    """The arc over each chord, curved as the ellipsoid is between the chord's ends."""
    chord = end - start
    length = np.linalg.norm(chord, axis=1)
    turn = ((_normals(end) - _normals(start)) * chord).sum(axis=1)
    half_angle = np.arcsin(np.clip(turn / (2 * np.maximum(length, 1e-3)), 0, 1))
    return length / np.sinc(half_angle / np.pi)


def circles(x: Floats, y: Floats, crs: str, metres: float) -> tuple[Floats, Floats]:
    """The x and y of the corners of each point's buffer, a row a point, for drawing."""
    longitude, latitude = (np.radians(axis)[:, None] for axis in transform(x, y, crs, WGS84))
    bearing = np.linspace(0, 2 * np.pi, _CORNERS, endpoint=False)
    zero = np.zeros_like(longitude)
    east = np.stack([-np.sin(longitude), np.cos(longitude), zero], axis=-1)
    up = _normals(centres := geocentric(x, y, crs)[:, None])
    heading = np.sin(bearing)[:, None] * east + np.cos(bearing)[:, None] * np.cross(up, east)
    curvature = (heading**2 / _SQUARED_AXES).sum(axis=-1, keepdims=True)
    curvature /= np.linalg.norm(centres / _SQUARED_AXES, axis=-1, keepdims=True)
    angle = metres * curvature
    rim = centres + (np.sin(angle) * heading - (1 - np.cos(angle)) * up) / curvature
    normals = _normals(rim).reshape(-1, 3).T
    degrees = np.degrees([np.arctan2(normals[1], normals[0]), np.arcsin(normals[2])])
    x, y = transform(degrees[0], degrees[1], WGS84, crs)
    return x.reshape(-1, _CORNERS), y.reshape(-1, _CORNERS)
