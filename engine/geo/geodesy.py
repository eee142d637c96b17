"""Distances and directions on the WGS 84 ellipsoid. Angles are degrees, and lengths metres."""

from itertools import pairwise

import numpy as np
from osgeo import osr

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.gdal_errors import gdal_errors
from nichetune.engine.core.parameter_names import renamed
from nichetune.engine.core.preparation import MAX_DISTANCE
from nichetune.engine.core.text import tr
from nichetune.engine.geo.crs import is_on_earth

_FLATTENING = 1 / 298.257223563
_MAJOR = 6378137.0
_MINOR = _MAJOR * (1 - _FLATTENING)
_FORM = np.array([_MAJOR, _MAJOR, _MINOR]) ** -2.0
"""The ellipsoid is where these weights times the squared coordinates sum to 1."""


def require_metres(distance: float, parameter: str, crs: str) -> None:
    """Refuse a distance that is out of range, or that cannot be measured in this CRS."""
    if not 0 <= distance <= MAX_DISTANCE:
        raise user_error(
            "{name} is {value:g}. Give metres, from 0 to {most:,.0f}.",
            name=renamed(parameter),
            value=distance,
            most=MAX_DISTANCE,
        )
    if not is_on_earth(crs):
        raise user_error(
            "{name} is in metres, which cannot be measured without a CRS. Give the layers "
            "their CRS, or set POINTS_CRS for a table.",
            name=renamed(parameter),
        )


def surface_distance(start: Floats, end: Floats) -> Floats:
    """The distance over the ellipsoid between geocentric points, one a row.

    The chord is bent to the surface's curvature at its middle, which is right to a few
    centimetres at 1,000 km.
    """
    chord, middle = end - start, (start + end) / 2
    length = np.linalg.norm(chord, axis=-1)
    middle = middle / np.sqrt(middle**2 @ _FORM)[..., None]
    bend = chord**2 @ _FORM / np.linalg.norm(middle * _FORM, axis=-1)
    sine = np.clip(bend / np.maximum(2 * length, 1e-9), 1e-12, 1)
    return length * np.arcsin(sine) / sine


def chord_range(distance: float) -> tuple[float, float]:
    """The shortest and the longest chord that can span a distance, anywhere on the ellipsoid."""
    radii = np.array([_MINOR**2 / _MAJOR, _MAJOR**2 / _MINOR])
    shortest, longest = 2 * radii * np.sin(distance / (2 * radii))
    return float(shortest), float(longest)


def beneath(directions: Floats) -> tuple[Floats, Floats]:
    """The longitudes and latitudes at which directions from the centre meet the surface."""
    x, y, z = (directions * _FORM).T
    return np.degrees(np.arctan2(y, x)), np.degrees(np.arctan2(z, np.hypot(x, y)))


def travel(
    longitude: Floats, latitude: Floats, azimuth: Floats, distance: float
) -> tuple[Floats, Floats]:
    """Where geodesics end. The arrays broadcast, and longitudes may pass 180."""
    latitude, azimuth = np.broadcast_arrays(np.clip(latitude, -90 + 1e-7, 90 - 1e-7), azimuth)
    angles, starts = np.radians(azimuth).ravel(), latitude.ravel()
    ends = distance * np.column_stack([np.sin(angles), np.cos(angles)])
    breaks = np.flatnonzero(np.diff(starts, prepend=np.nan, append=np.nan)).tolist()
    with gdal_errors(tr("Cannot measure distances on the globe.")):
        for first, last in pairwise(breaks):
            # An azimuthal equidistant map is true to scale and direction from its centre.
            options = osr.CoordinateTransformationOptions()
            options.SetOperation(f"+proj=aeqd +inv +ellps=WGS84 +lat_0={starts[first]:.14f}")
            to_radians = osr.CoordinateTransformation(None, None, options).TransformPoints
            ends[first:last] = np.array(to_radians(ends[first:last].tolist()))[:, :2]
    turn, end = np.degrees(ends.T).reshape(2, *latitude.shape)
    return longitude + turn, end
