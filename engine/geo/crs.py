"""Coordinate reference systems. A CRS is text that GDAL can read, or "" when it is unknown."""

import re
from functools import lru_cache

import numpy as np
from osgeo import osr

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.gdal_errors import gdal_errors
from nichetune.engine.core.text import tr

WGS84 = "EPSG:4326"
_POINTS_AT_ONCE = 100_000


def spatial_reference(crs: str) -> osr.SpatialReference:
    """GDAL's object for a CRS, with x (east) first."""
    with gdal_errors(tr("Unknown CRS “{crs}”. Give a code such as EPSG:4326.", crs=crs[:80])):
        reference = osr.SpatialReference()
        # SetFromUserInput would also open a path or a URL, and GDAL 3.8 cannot be told not to.
        if re.fullmatch(r"[\w :+-]+", crs):
            reference.SetFromUserInput(crs)
        elif crs.lstrip().startswith("+"):
            reference.ImportFromProj4(crs)
        else:
            reference.ImportFromWkt(crs)
        reference.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
        return reference


@lru_cache(maxsize=64)
def is_geographic(crs: str) -> bool:
    """Whether coordinates are longitude and latitude."""
    return bool(crs) and bool(spatial_reference(crs).IsGeographic())


def known_crs(crs: str) -> str:
    """A layer's CRS, or "" for the placeholders that a GeoPackage gives a layer without one."""
    return "" if crs and spatial_reference(crs).GetName().startswith("Undefined ") else crs


@lru_cache(maxsize=64)
def is_same_crs(first: str, second: str) -> bool:
    """Whether two texts stand for one CRS, or both for none."""
    if not first or not second or first == second:
        return first == second
    return bool(spatial_reference(first).IsSame(spatial_reference(second)))


def needs_reprojection(source: str, target: str) -> bool:
    """Whether two CRSs are both known, and differ."""
    return bool(source and target) and not is_same_crs(source, target)


def crs_code(crs: str) -> str:
    """A CRS on one line: its code if it has one, or else all of it."""
    reference = spatial_reference(crs)
    if reference.GetAuthorityName(None) in ("EPSG", "ESRI") and is_same_crs(crs, crs_name(crs)):
        return crs_name(crs)
    return reference.ExportToWkt(["FORMAT=WKT2", "MULTILINE=NO"])


def is_on_earth(crs: str) -> bool:
    """Whether coordinates can be turned into longitude and latitude."""
    return bool(crs) and (is_geographic(crs) or bool(spatial_reference(crs).IsProjected()))


def crs_name(crs: str) -> str:
    """A short name for messages."""
    if not crs:
        return tr("no CRS")
    reference = spatial_reference(crs)
    code = reference.GetAuthorityCode(None)
    return f"{reference.GetAuthorityName(None)}:{code}" if code else reference.GetName()


def transform(x: Floats, y: Floats, source: str, target: str) -> tuple[Floats, Floats]:
    """Reproject points; those that fail become NaN. An unknown CRS leaves them as they are."""
    if not needs_reprojection(source, target):
        return x, y
    start, end = spatial_reference(source), spatial_reference(target)
    points = np.column_stack([x, y])
    known = np.flatnonzero(np.isfinite(points).all(axis=1))
    moved = np.full(points.shape, np.nan)
    problem = tr(
        "Cannot reproject from {source} to {target}. Check both CRSs.",
        source=crs_name(source),
        target=crs_name(target),
    )
    with gdal_errors(problem):
        operation = osr.CoordinateTransformation(start, end)
        with osr.ExceptionMgr(useExceptions=False):  # one point off the map must not fail the rest
            for first in range(0, len(known), _POINTS_AT_ONCE):
                chunk = known[first : first + _POINTS_AT_ONCE]
                moved[chunk] = np.array(operation.TransformPoints(points[chunk].tolist()))[:, :2]
    moved[~np.isfinite(moved).all(axis=1)] = np.nan
    return moved[:, 0], moved[:, 1]


def geocentric(x: Floats, y: Floats, crs: str) -> Floats:
    """Points on the WGS 84 ellipsoid as metres from its centre, one point a row."""
    longitude, latitude = np.radians(transform(x, y, crs, WGS84))
    squared_eccentricity = 6.69437999014e-3
    normal = 6378137.0 / np.sqrt(1 - squared_eccentricity * np.sin(latitude) ** 2)
    across = normal * np.cos(latitude)
    up = normal * (1 - squared_eccentricity) * np.sin(latitude)
    return np.column_stack([across * np.cos(longitude), across * np.sin(longitude), up])
