"""Geometry in columns, for the formats that have no other place for it."""

from dataclasses import replace

from osgeo import ogr

from nichetune.engine.core.gdal_errors import gdal_errors
from nichetune.engine.core.text import tr
from nichetune.engine.data.coordinates import (
    TableFormat,
    coordinate_columns,
    with_coordinate_columns,
)
from nichetune.engine.data.tables import Table
from nichetune.engine.geo.crs import crs_code

_SHAPE, _CRS = "WKT", "WKT_crs"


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
