"""The features of a vector layer, as a table."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from osgeo import gdal, ogr

from nichetune.engine.core.gdal_errors import gdal_errors
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import tr
from nichetune.engine.data.table_layout import require_table_size
from nichetune.engine.data.tables import Table
from nichetune.engine.geo.crs import known_crs

POINT_HEAD = b"\x01\x01\x00\x00\x00"
"""How a plain point starts in well-known binary. Its x and y follow as little-endian doubles."""

_POINT = np.dtype([("head", "V5"), ("xy", "<f8", 2)])
_PLAIN_TYPES = (ogr.OFTInteger, ogr.OFTInteger64, ogr.OFTReal, ogr.OFTString)
# Two drivers' own batches give way to GDAL's general ones. FlatGeobuf's fail on a missing geometry.
# GeoPackage's have a race between threads before 3.11.4: https://github.com/OSGeo/gdal/pull/12935
_SAFE_BATCHES = {
    "OGR_FLATGEOBUF_STREAM_BASE_IMPL": "YES",
    "OGR_GPKG_STREAM_BASE_IMPL": "YES" if int(gdal.VersionInfo()) < 3110400 else "NO",
}


def table_of_layer(name: str, layer: ogr.Layer, crs: str, progress: Progress) -> Table:
    """Read numbers, text and geometry in Arrow batches, and any other column cell by cell."""
    fields = layer.schema
    require_table_size(layer.GetFeatureCount(), len(fields))
    geometry = layer.GetGeometryColumn() or "wkb_geometry"
    names = [field.GetName() for field in fields]
    # Batches go by names. GDAL ignores their case, and crashes on one that is not UTF-8.
    are_distinct = len({each.lower() for each in (*names, geometry)}) > len(names)
    plain = [
        field.GetName()
        for field in (fields if are_distinct and "".join(names).isprintable() else ())
        if field.GetType() in _PLAIN_TYPES and not (field.GetSubType() or field.GetDomainName())
    ]
    others = {name: place for place, name in enumerate(names) if name not in plain}
    columns: dict[str, list[Any]] = {name: [] for name in names}
    shapes: list[bytes | None] = []
    if plain:
        layer.SetIgnoredFields(list(others))
        with gdal.config_options(_SAFE_BATCHES):
            for batch in layer.GetArrowStreamAsNumPy(["INCLUDE_FID=NO", "GEOMETRY_ENCODING=WKB"]):
                progress.check()
                for column in plain:
                    columns[column] += _cells(batch[column])
                if layer.GetLayerDefn().GetGeomFieldCount():
                    shapes += batch[geometry].tolist()
        layer.SetIgnoredFields([*plain, "OGR_GEOMETRY"])
    for feature in layer if others or not plain else ():
        progress.check()
        for column, cell in zip(others, map(feature.GetField, others.values()), strict=True):
            is_plain = cell is None or isinstance(cell, int | float)
            columns[column].append(cell if is_plain else _text(cell))  # lists, dates and bytes too
        if not plain:
            shape = feature.GetGeometryRef()
            shapes.append(None if shape is None else bytes(shape.ExportToIsoWkb()))
    table = Table(name, {_text(column): cells for column, cells in columns.items()})
    return with_geometry(table, shapes or [None] * len(table), crs, progress)


def _text(value: object) -> str:
    """GDAL keeps bytes that are not UTF-8 as surrogates, which no file could hold."""
    return str(value).encode(errors="surrogateescape").decode(errors="replace")


def _cells(values: Any) -> list[Any]:
    """GDAL gives text as bytes, which mostly repeat."""
    cells = values.tolist()
    if values.dtype.kind not in "SO":
        return cells
    texts = {c: c.decode(errors="replace") if isinstance(c, bytes) else c for c in set(cells)}
    return list(map(texts.__getitem__, cells))


def with_geometry(
    table: Table, geometries: Sequence[bytes | None], crs: str, progress: Progress
) -> Table:
    """Place a table by well-known binary; each part of a multipoint becomes a row."""
    table = replace(table, crs=known_crs(crs), lines=range(1, len(geometries) + 1))
    if all(wkb and wkb.startswith(POINT_HEAD) for wkb in geometries):  # the usual case
        points = np.frombuffer(b"".join(filter(None, geometries)), _POINT)["xy"].copy()
    else:
        with gdal_errors(tr("Cannot read the geometry of {name}.", name=table.name)):
            parts = [
                (row, *part) for row, wkb in enumerate(geometries) for part in _parts(wkb, progress)
            ]
        rows, places, shapes = zip(*parts, strict=True)
        table = table.take(np.array(rows)) if len(rows) > len(geometries) else table
        if any(shapes):
            return replace(table, shapes=list(shapes))
        points = np.array(places)
    return replace(table, points=None if np.isnan(points).all() else points)


def _parts(wkb: bytes | None, progress: Progress) -> list[tuple[tuple[float, float], bytes | None]]:
    """Each point of a geometry, or else the geometry itself."""
    progress.check()
    geometry, nowhere = ogr.CreateGeometryFromWkb(wkb) if wkb else None, (np.nan, np.nan)
    if geometry is None or geometry.IsEmpty():
        return [(nowhere, None)]
    if geometry.GetDimension() > 0:
        return [(nowhere, bytes(geometry.ExportToIsoWkb()))]
    members = list(geometry) or [geometry]
    return [(point.GetPoint_2D(), None) for point in members if not point.IsEmpty()]
