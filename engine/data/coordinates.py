"""Where a table's rows are: its geometry or, in formats without any, its columns."""

import re
from dataclasses import dataclass, replace

import numpy as np
from osgeo import ogr

from nichetune.engine.core import column_names as usual
from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.column_names import named
from nichetune.engine.core.errors import NicheTuneError, user_error
from nichetune.engine.core.gdal_errors import gdal_errors
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import listing, tr
from nichetune.engine.data.roles import NONE
from nichetune.engine.data.roles import coordinate_columns as coordinate_columns
from nichetune.engine.data.tables import Table, name_key, plain
from nichetune.engine.geo.crs import (
    WGS84,
    crs_code,
    crs_name,
    is_geographic,
    is_same_crs,
    transform,
)

_DEGREES = usual.LONGITUDES + usual.LATITUDES + usual.RARE_LONGITUDES + usual.RARE_LATITUDES
_CRS_COLUMN = "points_crs"
_NEGATIVE_HEADINGS = [
    re.compile(rf"^l[a-z]+[\W_º]+(deg\w*[\W_]+)?({words})\W*$", re.IGNORECASE)
    for words in ("w|west|oeste", "s|south|sur|sul")
]
"""Under “Longitude (°W)”, 47.5 is -47.5."""
_SHAPE, _CRS = "WKT", "WKT_crs"


@dataclass(frozen=True)
class TableFormat:
    """How to read a table of points. Each empty field is worked out from the table.

    Use it when a run asks what a column means, or when the log shows a wrong choice.

    Attributes:
        x_field: The column of x or longitude, in a table without geometry.
        y_field: The column of y or latitude.
        crs: The CRS of these columns, such as "EPSG:4326".
        encoding: The encoding of a text file that is not in UTF-8, such as "cp1252".
        presence_field: The column that tells presences from absences, or "none".
        accuracy_field: The column of the coordinates' uncertainty in metres, or "none".
    """

    x_field: str = ""
    y_field: str = ""
    crs: str = ""
    encoding: str = ""
    presence_field: str = ""
    accuracy_field: str = ""

    def for_other(self, table: Table) -> "TableFormat":
        """For a second table, which need not have the columns that were named for the records."""
        presence, accuracy = (
            field if table.find(field) or name_key(field) == NONE else ""
            for field in (self.presence_field, self.accuracy_field)
        )
        return replace(self, presence_field=presence, accuracy_field=accuracy)


def has_places(table: Table, given: TableFormat) -> bool:
    """Whether a table has geometry or coordinate columns."""
    has_geometry = table.points is not None or table.shapes is not None
    return has_geometry or coordinate_columns(table.columns, given) is not None


def require_named_columns(table: Table, given: TableFormat) -> None:
    """Refuse a misspelt X_FIELD or Y_FIELD, for which a usual name would stand in unseen."""
    if table.points is None:
        table.require(*filter(None, (given.x_field, given.y_field)))


def located(table: Table, given: TableFormat, fallback_crs: str, progress: Progress) -> Table:
    """The table with `points` and their CRS; `fallback_crs` is the rasters', or ""."""
    if table.shapes is not None:
        raise user_error("{name} is not a point layer. Give points.", name=table.name)
    if table.points is not None:
        crs = table.crs or given.crs or fallback_crs
        if crs != table.crs:
            progress.tell(
                "{name} has no CRS, and is taken to be in {crs}.",
                name=table.name,
                crs=crs_name(crs),
            )
        return replace(table, crs=crs)
    columns = coordinate_columns(table.columns, given)
    if columns is None:
        message = tr(
            "Cannot find the coordinates in {name}, whose columns are: {columns}. Name them "
            "longitude and latitude, or x and y, or set X_FIELD and Y_FIELD.",
            name=table.name,
            columns=listing(table.columns),
        )
        raise NicheTuneError(" ".join([message, *table.encoding_advice(table.columns)]))
    points = _points_in(table, columns)
    crs = (
        _stated_crs(table, columns)
        or given.crs
        or _implied_crs(table, points, columns)
        or fallback_crs
    )
    progress.tell(
        "{name}: coordinates are in the columns {x} and {y} ({crs}).",
        name=table.name,
        x=columns[0],
        y=columns[1],
        crs=crs_name(crs),
    )
    return replace(table, points=points, crs=crs)


def _points_in(table: Table, columns: tuple[str, str]) -> Floats:
    points = np.column_stack(list(map(table.degrees, columns, ("EW", "NS"))))
    points[np.isnan(points).any(axis=1)] = np.nan
    for values, column, heading in zip(points.T, columns, _NEGATIVE_HEADINGS, strict=True):
        if heading.search(column) and not (values < 0).any():
            values *= -1
    return points


def _implied_crs(table: Table, points: Floats, columns: tuple[str, str]) -> str:
    known = points[~np.isnan(points[:, 0])]
    # A few mistyped rows must not change how the rest are read.
    in_degrees = 2 * (np.abs(known) <= 360).all(axis=1).sum() >= len(known)
    named_degrees = len(named(columns, _DEGREES)) == 2 or all(map(table.is_in_degrees, columns))
    return WGS84 if named_degrees and in_degrees else ""


def _stated_crs(table: Table, columns: tuple[str, str]) -> str:
    """The CRS that `with_coordinate_columns` wrote, which speaks only for its own columns."""
    column = table.find(_CRS_COLUMN)
    if column is None or set(columns) != set(
        coordinate_columns(table.columns, TableFormat()) or ()
    ):
        return ""
    stated = sorted(set(table.texts(column)) - {""})
    if len(stated) > 1:
        raise user_error(
            "The column {column} of {table} names several CRSs. Reproject the rows to one.",
            column=column,
            table=table.name,
        )
    return stated[0] if stated else ""


def with_coordinate_columns(table: Table) -> Table:
    """A table of points with columns from which `located` gets the same places and CRS back.

    Coordinate columns that no longer match the geometry are kept under other names.
    """
    if table.points is None:
        return table
    table = table.set_aside(_CRS_COLUMN)
    while (columns := coordinate_columns(table.columns, TableFormat())) is not None:
        if _match_geometry(table, columns):
            break
        table = table.set_aside(*columns)
    points = np.column_stack(coordinates(table, table.crs))
    if (points == -9999).any():
        raise user_error(
            "A coordinate of -9999 would be read from CSV as missing. Write a .gpkg file."
        )
    if columns is None:
        columns = ("longitude", "latitude") if is_geographic(table.crs) else ("x", "y")
        # Half a pair would join with the new columns.
        rivals = _DEGREES if is_geographic(table.crs) else usual.XS + usual.YS
        table = table.set_aside(*named(table.columns, rivals))
        axes = (list(map(plain, axis)) for axis in points.T.tolist())
        table = table.with_columns(dict(zip(columns, axes, strict=True)))
    if is_same_crs(table.crs, _implied_crs(table, points, columns)):
        return table
    return table.with_columns({_CRS_COLUMN: [crs_code(table.crs)] * len(table)})


def _match_geometry(table: Table, columns: tuple[str, str]) -> bool:
    try:
        points = _points_in(table, columns)
    except NicheTuneError:
        return False
    geometry = np.column_stack(coordinates(table, table.crs))
    is_misread = not table.crs and bool(_implied_crs(table, points, columns))
    return not is_misread and np.array_equal(points, geometry, equal_nan=True)


def coordinates(table: Table, crs: str) -> tuple[Floats, Floats]:
    """A located table's x and y in a CRS; NaN for a table without coordinates."""
    points = np.full((len(table), 2), np.nan) if table.points is None else table.points
    return transform(points[:, 0], points[:, 1], table.crs, crs)


def without_geometry(table: Table) -> Table:
    """The table with columns from which `located` or `with_polygons` gets its geometry back."""
    if table.shapes is not None:
        texts = [wkb and ogr.CreateGeometryFromWkb(wkb).ExportToWkt() for wkb in table.shapes]
        crs = table.crs and crs_code(table.crs)
        table = table.with_columns({_CRS: [crs] * len(table), _SHAPE: texts})
    return replace(with_coordinate_columns(table), points=None, shapes=None)


def with_polygons(table: Table) -> Table:
    """The table with the polygons and CRS in its columns, if it is a table of polygons."""
    column, crs_column = table.find(_SHAPE), table.find(_CRS)
    if table.points is not None or table.crs:
        return table
    crs = next(filter(None, table.texts(crs_column)), "") if crs_column else ""
    if table.shapes is not None:  # QGIS reads the polygons itself, but not their CRS
        return replace(table, crs=crs) if crs else table
    # Records may carry their footprints, and are points all the same.
    if column is None or (not crs_column and coordinate_columns(table.columns, TableFormat())):
        return table
    texts = table.texts(column)
    if "POLYGON" not in next(filter(None, texts), "").upper():
        return table
    with gdal_errors(tr("Cannot read the polygons of {name}.", name=table.name)):
        shapes = [
            bytes(ogr.CreateGeometryFromWkt(text).ExportToIsoWkb()) if text else None
            for text in texts
        ]
    others = {
        name: cells for name, cells in table.columns.items() if name not in (column, crs_column)
    }
    return replace(table, columns=others, shapes=shapes, crs=crs)
