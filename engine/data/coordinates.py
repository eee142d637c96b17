"""Where a table's rows are: its geometry, or its coordinate columns."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import listing, tr
from nichetune.engine.data.crs import WGS84, crs_name, transform
from nichetune.engine.data.tables import Table, name_key

# In order of preference. Names are compared without case, punctuation or a unit in brackets.
_LONGITUDES = ("decimallongitude", "longitude", "lon", "long", "lng", "ddlong", "longitud")
_LATITUDES = ("decimallatitude", "latitude", "lat", "ddlat", "latitud")
_XS, _YS = ("x", "easting", "xcoord"), ("y", "northing", "ycoord")


@dataclass(frozen=True)
class TableFormat:
    """How to read tables without geometry; each empty field is worked out from the table."""

    x_field: str = ""
    y_field: str = ""
    crs: str = ""
    encoding: str = ""


def _bare(name: str) -> str:
    return re.sub(r"[(\[].*|[\W_]", "", name.casefold())


def coordinate_columns(names: Iterable[str], given: TableFormat) -> tuple[str, str] | None:
    """The x and y columns among these names: the given ones if they are there, or usual ones."""
    names = list(names)
    exact = {name_key(name): name for name in reversed(names) if name.strip()}
    bare = {_bare(name): name for name in reversed(names)}
    for xs, ys in ((_LONGITUDES, _LATITUDES), (_XS, _YS)):
        x = exact.get(name_key(given.x_field)) or next((bare[n] for n in xs if n in bare), None)
        y = exact.get(name_key(given.y_field)) or next((bare[n] for n in ys if n in bare), None)
        if x and y:
            return x, y
    return None


def require_named_columns(table: Table, given: TableFormat) -> None:
    """Refuse a misspelt X_FIELD or Y_FIELD, for which a usual name would stand in unseen."""
    if table.points is None:
        table.require(*filter(None, (given.x_field, given.y_field)))


def located(table: Table, given: TableFormat, fallback_crs: str, progress: Progress) -> Table:
    """The table with `points` and their CRS; `fallback_crs` is the rasters', or ""."""
    if table.shapes is not None:
        raise NicheTuneError(tr("{name} is not a point layer. Give points.", name=table.name))
    if table.points is not None:
        return replace(table, crs=table.crs or given.crs or fallback_crs)
    columns = coordinate_columns(table.columns, given)
    if columns is None:
        message = tr(
            "Cannot find the coordinates in {name}, whose columns are: {columns}. Name them "
            "longitude and latitude, or x and y, or set X_FIELD and Y_FIELD.",
            name=table.name,
            columns=listing(table.columns),
        )
        raise NicheTuneError(" ".join([message, *table.encoding_advice(table.columns)]))
    points = np.column_stack([table.numbers(column) for column in columns])
    points[np.isnan(points).any(axis=1)] = np.nan
    known = points[~np.isnan(points[:, 0])]
    # A few mistyped rows must not change how the rest are read.
    in_degrees = 2 * (np.abs(known) <= 360).all(axis=1).sum() >= len(known)
    named_degrees = {_bare(column) for column in columns} <= {*_LONGITUDES, *_LATITUDES}
    crs = given.crs or (WGS84 if named_degrees and in_degrees else fallback_crs)
    progress.info(
        tr(
            "{name}: coordinates are in the columns {x} and {y} ({crs}).",
            name=table.name,
            x=columns[0],
            y=columns[1],
            crs=crs_name(crs),
        )
    )
    return replace(table, points=points, crs=crs)


def coordinates(table: Table, crs: str) -> tuple[Floats, Floats]:
    """A located table's x and y in a CRS; NaN for a table without coordinates."""
    points = np.full((len(table), 2), np.nan) if table.points is None else table.points
    return transform(points[:, 0], points[:, 1], table.crs, crs)
