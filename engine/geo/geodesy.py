"""Distances and directions on the WGS 84 ellipsoid. Angles are degrees, and lengths metres."""

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.errors import NicheTuneError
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
        raise NicheTuneError(
            tr(
                "{name} is {value:g}. Give metres, from 0 to {most:,.0f}.",
                name=renamed(parameter),
                value=distance,
                most=MAX_DISTANCE,
            )
        )
    if not is_on_earth(crs):
        raise NicheTuneError(
            tr(
                "{name} is in metres, which cannot be measured without a CRS. Give the layers "
                "their CRS, or set POINTS_CRS for a table.",
                name=renamed(parameter),
            )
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
    """Where geodesics end (Vincenty 1975). The arrays broadcast, and longitudes may pass 180."""
    f = _FLATTENING
    reduced = np.arctan((1 - f) * np.tan(np.radians(np.clip(latitude, -90 + 1e-7, 90 - 1e-7))))
    sin_u, cos_u = np.sin(reduced), np.cos(reduced)
    east, north = np.sin(np.radians(azimuth)), np.cos(np.radians(azimuth))
    from_equator = np.arctan2(sin_u, cos_u * north)
    sin_alpha = cos_u * east
    cos2_alpha = 1 - sin_alpha**2
    u2 = cos2_alpha * ((_MAJOR / _MINOR) ** 2 - 1)
    a = 1 + u2 / 256 * (64 + u2 * (5 * u2 - 12))
    b = u2 / 512 * (128 + u2 * (37 * u2 - 64))
    arc = first = distance / (_MINOR * a)
    for _ in range(3):  # each round gains three digits
        middle = np.cos(2 * from_equator + arc)
        arc = first + b * np.sin(arc) * (middle + b / 4 * np.cos(arc) * (2 * middle**2 - 1))
    sine, cosine = np.sin(arc), np.cos(arc)
    across = np.hypot(sin_alpha, sin_u * sine - cos_u * cosine * north)
    end = np.arctan2(sin_u * cosine + cos_u * sine * north, (1 - f) * across)
    turn = np.arctan2(sine * east, cos_u * cosine - sin_u * sine * north)
    c = f / 16 * cos2_alpha * (4 + f * (4 - 3 * cos2_alpha))
    turn -= (1 - c) * f * sin_alpha * (arc + c * sine * (middle + c * cosine * (2 * middle**2 - 1)))
    return longitude + np.degrees(turn), np.degrees(end)
