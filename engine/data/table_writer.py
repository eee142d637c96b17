"""Tables to files: CSV, or any vector format that OGR writes."""

import csv
import struct
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import Any

from osgeo import gdal, ogr

from nichetune.engine.core.files import PathLike, atomic
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.data.coordinates import TableFormat, coordinate_columns
from nichetune.engine.data.crs import is_geographic, spatial_reference
from nichetune.engine.data.gdal_errors import cannot_write, driver_for, gdal_errors
from nichetune.engine.data.tables import Table, plain

_ROWS_BETWEEN_CHECKS = 5_000
_SHAPEFILE_NAME_BYTES = 10
_FIELD_TYPES = {int: ogr.OFTInteger64, float: ogr.OFTReal, str: ogr.OFTString}


def write_table(table: Table, path: PathLike, progress: Progress = LOGGED) -> None:
    """Write a table in the format that its extension names."""
    with atomic(path) as scratch:
        if scratch.suffix.lower() == ".csv":
            _write_csv(table, scratch)
        else:
            with gdal_errors(cannot_write(path)):
                _write_layer(table, scratch, progress)


def column_type(cells: Sequence[Any]) -> type:
    """The one of int, float and str that holds all of these cells."""
    types = set(map(type, cells)) - {type(None)}
    if types and types <= {int, bool}:
        return int
    return float if types <= {int, bool, float} else str


def features(table: Table) -> Iterator[tuple[list[Any], bytes | None]]:
    """Each row's cells, in their column's type, with its geometry as well-known binary."""
    typed = [(column_type(cells), cells) for cells in table.columns.values()]
    for row in range(len(table)):
        wkb = None if table.shapes is None else table.shapes[row]
        if table.points is not None and table.points[row, 0] == table.points[row, 0]:
            wkb = struct.pack("<BIdd", 1, ogr.wkbPoint, *table.points[row])
        yield [None if cells[row] is None else kind(cells[row]) for kind, cells in typed], wkb


def _write_csv(table: Table, path: Path) -> None:
    if table.points is not None and not coordinate_columns(table.columns, TableFormat()):
        names = ("longitude", "latitude") if is_geographic(table.crs) else ("x", "y")
        axes = ([plain(value) for value in axis] for axis in table.points.T)
        table = table.with_columns(dict(zip(names, axes, strict=True)))
    if table.shapes is not None:
        with gdal_errors(cannot_write(path)):
            texts = [wkb and ogr.CreateGeometryFromWkb(wkb).ExportToWkt() for wkb in table.shapes]
        table = table.with_columns({"WKT": texts})
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(map(_inert, table.columns))
        writer.writerows(
            zip(*(map(_inert, cells) for cells in table.columns.values()), strict=True)
        )


def _inert(cell: Any) -> Any:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    if not isinstance(cell, str) or not cell.lstrip().startswith(("=", "+", "-", "@")):
        return cell
    try:
        float(cell.replace(",", "."))
    except ValueError:
        return f"'{cell.lstrip()}"
    return cell


def _write_layer(table: Table, path: Path, progress: Progress) -> None:
    driver = driver_for(path, gdal.DCAP_VECTOR)
    is_shapefile = driver.ShortName == "ESRI Shapefile"
    shape = ogr.wkbNone if table.shapes is None else ogr.wkbMultiPolygon
    shape = shape if table.points is None else ogr.wkbPoint
    options = ["ENCODING=UTF-8"] if is_shapefile else []
    if driver.ShortName == "GPKG":  # the user's own columns may have these names
        taken = [name.lower() for name in table.columns]
        options = [f"FID={_unused('fid', taken)}", f"GEOMETRY_NAME={_unused('geom', taken)}"]
    dataset = driver.Create(str(path), 0, 0, 0, gdal.GDT_Unknown)
    try:
        reference = spatial_reference(table.crs) if table.crs and shape != ogr.wkbNone else None
        layer = dataset.CreateLayer(path.stem, reference, shape, options)
        names = _short_names(list(table.columns)) if is_shapefile else list(table.columns)
        for name, cells in zip(names, table.columns.values(), strict=True):
            layer.CreateField(ogr.FieldDefn(name, _FIELD_TYPES[column_type(cells)]))
        layer.StartTransaction()
        for row, (cells, wkb) in enumerate(features(table)):
            feature = ogr.Feature(layer.GetLayerDefn())
            for place, cell in enumerate(cells):
                if cell is not None:
                    feature.SetField(place, cell)
            if wkb:
                feature.SetGeometryDirectly(ogr.ForceTo(ogr.CreateGeometryFromWkb(wkb), shape))
            layer.CreateFeature(feature)
            if row % _ROWS_BETWEEN_CHECKS == 0:
                progress.check()
        layer.CommitTransaction()
    finally:
        dataset.Close()


def _unused(name: str, taken: Sequence[str]) -> str:
    return next(free for n in count() if (free := name + "_" * n) not in taken)


def _short_names(names: Sequence[str]) -> list[str]:
    """Distinct names of ten bytes that keep the endings which tell statistics apart."""
    short: list[str] = []
    for name in names:
        stem, _, ending = name.rpartition("_")
        if len(name) > _SHAPEFILE_NAME_BYTES and ending in ("avg", "sd", "var"):
            name = f"{stem.replace('_', '')[: _SHAPEFILE_NAME_BYTES - 1 - len(ending)]}_{ending}"
        for suffix in ("", *map(str, range(2, len(names) + 2))):
            cut = name.encode()[: _SHAPEFILE_NAME_BYTES - len(suffix)].decode(errors="ignore")
            if (cut + suffix).lower() not in map(str.lower, short):
                short.append(cut + suffix)
                break
    return short
