"""Tables to files: CSV, or any vector format that OGR writes."""

import csv
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from itertools import count, islice, repeat
from pathlib import Path
from typing import Any

import numpy as np
from osgeo import gdal, ogr

from nichetune.engine.core.errors import user_error
from nichetune.engine.core.files import PathLike, atomic
from nichetune.engine.core.gdal_errors import cannot_write, driver_for, gdal_errors
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.settings import SHEET_SUFFIXES
from nichetune.engine.data.coordinates import without_geometry
from nichetune.engine.data.features import POINT_HEAD
from nichetune.engine.data.formulas import guarded
from nichetune.engine.data.history_files import write_history
from nichetune.engine.data.tables import Integers, Table
from nichetune.engine.geo.crs import spatial_reference

_ROWS_BETWEEN_CHECKS = 5_000
_SHAPEFILE_NAME_BYTES, _SHAPEFILE_TEXT_BYTES, _SHAPEFILE_LARGEST = 10, 254, 1e22
_ALWAYS_DEGREES = ("GeoJSON", "GeoJSONSeq", "KML", "LIBKML", "GPX")
_FIELD_TYPES = {int: ogr.OFTInteger64, float: ogr.OFTReal, str: ogr.OFTString}


def write_table(table: Table, path: PathLike, progress: Progress = LOGGED) -> None:
    """Save a table that a function returned. No half-written file is left under its name.

    Args:
        table: The table. In CSV and spreadsheets, its geometry goes into columns.
        path: The file, whose extension names the format: .csv, .gpkg, .xlsx, .shp and others.
        progress: Receives the progress, and can cancel.

    Example:
        >>> nt.write_table(nt.read_model("montana.nichetune").results, "results.csv")
    """
    with atomic(path) as scratch, gdal_errors(cannot_write(path)):
        suffix = scratch.suffix.lower()
        table = without_geometry(table) if suffix in (".csv", *SHEET_SUFFIXES) else table
        (_write_csv if suffix == ".csv" else _write_layer)(table, scratch, progress)
        if table.history:
            write_history(scratch, table.history)


def column_type(cells: Sequence[Any]) -> type:
    """The one of int, float and str that holds all of these cells."""
    if isinstance(next(iter(cells), None), str):
        return str
    types = set(map(type, cells)) - {type(None)}
    if isinstance(cells, Integers) or (types and types <= {int, bool}):
        return int
    return float if types <= {int, bool, float} else str


def features(table: Table) -> Iterator[tuple[list[Any], bytes | None]]:
    """Each row's cells, in their column's type, with its geometry as well-known binary."""
    for *cells, shape in _rows(table):
        yield cells, None if shape is None else bytes(shape.ExportToIsoWkb())


def _rows(table: Table) -> Iterator[tuple[Any, ...]]:
    return zip(*map(_in_one_type, table.columns.values()), _geometries(table), strict=True)


def _in_one_type(cells: Sequence[Any]) -> Sequence[Any]:
    kind = column_type(cells)
    if set(map(type, cells)) <= {kind, type(None)}:
        return cells
    return [None if cell is None else kind(cell) for cell in cells]


def _geometries(table: Table) -> Iterator[ogr.Geometry | None]:
    """Each row's geometry, which lasts until the next."""
    if table.points is None:
        for wkb in table.shapes or repeat(None, len(table)):
            yield ogr.ForceTo(ogr.CreateGeometryFromWkb(wkb), ogr.wkbMultiPolygon) if wkb else None
        return
    point = ogr.Geometry(ogr.wkbPoint)
    for x, y in table.points.tolist():
        point.SetPoint_2D(0, x, y)
        yield point if x == x else None


def _write_csv(table: Table, path: Path, progress: Progress) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(map(guarded, table.columns))
        rows = zip(*map(_inert, table.columns.values()), strict=True)
        for done in range(0, len(table), _ROWS_BETWEEN_CHECKS):
            progress.advance(done / len(table))
            writer.writerows(islice(rows, _ROWS_BETWEEN_CHECKS))


def _inert(cells: Sequence[Any]) -> Iterable[Any]:
    if column_type(cells) is not str:
        return cells
    cells = _in_one_type(cells)
    changed = {text: safe for text in set(cells) if text and (safe := guarded(text)) != text}
    return map(changed.get, cells, cells) if changed else cells


def _write_layer(table: Table, path: Path, progress: Progress) -> None:
    driver = driver_for(path, gdal.DCAP_VECTOR)
    is_shapefile = driver.ShortName == "ESRI Shapefile"
    shape = ogr.wkbNone if table.shapes is None else ogr.wkbMultiPolygon
    shape = shape if table.points is None else ogr.wkbPoint
    if shape != ogr.wkbNone and not table.crs and driver.ShortName in _ALWAYS_DEGREES:
        raise user_error(
            "{name} would be read as longitude and latitude, but the layer has no CRS. Set "
            "POINTS_CRS, or write a .gpkg file.",
            name=path.name,
        )
    if driver.ShortName == "SQLite":  # GDAL would hide this column from readers
        table = table.set_aside("ogc_fid")
    options = ["ENCODING=UTF-8"] if is_shapefile else []
    if driver.ShortName == "FlatGeobuf":  # its index reorders rows, and hides a full disk
        options = ["SPATIAL_INDEX=NO"]
    if driver.ShortName in ("GPKG", "SQLite"):  # the user's own columns may have these names
        taken = [name.lower() for name in table.columns]
        options = [f"FID={_unused('fid', taken)}", f"GEOMETRY_NAME={_unused('geom', taken)}"]
        options.append("LAUNDER=NO")
    in_bulk = driver.ShortName == "GPKG" and table.points is not None
    options += ["SPATIAL_INDEX=NO"] * in_bulk
    if is_shapefile:
        _check_shapefile(table, path, progress)
    dataset = driver.Create(str(path), 0, 0, 0, gdal.GDT_Unknown)
    try:
        reference = spatial_reference(table.crs) if table.crs and shape != ogr.wkbNone else None
        # Without a geometry type, only the .dbf of a shapefile would be written.
        declared = ogr.wkbPoint if is_shapefile and shape == ogr.wkbNone else shape
        layer = dataset.CreateLayer(path.stem, reference, declared, options)
        names = _short_names(list(table.columns)) if is_shapefile else list(table.columns)
        for name, cells in zip(names, table.columns.values(), strict=True):
            layer.CreateField(ogr.FieldDefn(name, _FIELD_TYPES[column_type(cells)]))
        if not in_bulk:
            layer.StartTransaction()
            _add_features(layer, table, progress)
            layer.CommitTransaction()
    finally:
        dataset.Close()
    if in_bulk:
        _add_points(table, path, progress)


def _add_points(table: Table, path: Path, progress: Progress) -> None:
    """Fill a GeoPackage's empty layer through SQLite, in a third of the time of `_add_features`.

    GDAL takes whole columns only from pyarrow, which QGIS lacks.
    """
    try:
        with closing(sqlite3.connect(path)) as database, database:
            database.execute("PRAGMA synchronous = OFF")
            query = "SELECT table_name, column_name, srs_id FROM gpkg_geometry_columns"
            name, geometry, crs_id = database.execute(query).fetchone()
            head = b"GP\x00\x01" + crs_id.to_bytes(4, "little", signed=True) + POINT_HEAD
            places = np.asarray(table.points, "<f8")
            blobs = [head + xy for xy in np.frombuffer(places.tobytes(), "V16").tolist()]
            for row in np.flatnonzero(np.isnan(places[:, 0])).tolist():
                blobs[row] = None
            rows = zip(blobs, *map(_in_one_type, table.columns.values()), strict=True)
            layer, cells = name.replace('"', '""'), ", ?" * (1 + len(table.columns))
            for _ in range(0, len(table), _ROWS_BETWEEN_CHECKS):
                progress.check()
                insert = f'INSERT INTO "{layer}" VALUES (NULL{cells})'  # noqa: S608
                database.executemany(insert, islice(rows, _ROWS_BETWEEN_CHECKS))
    except (sqlite3.Error, OverflowError) as error:
        raise RuntimeError(error) from error  # as GDAL would
    with gdal.OpenEx(str(path), gdal.OF_UPDATE | gdal.OF_VECTOR) as dataset:
        names = ", ".join("'" + text.replace("'", "''") + "'" for text in (name, geometry))
        dataset.ReleaseResultSet(dataset.ExecuteSQL(f"SELECT CreateSpatialIndex({names})"))
        dataset.ExecuteSQL(f"RECOMPUTE EXTENT ON {name}")


def _add_features(layer: ogr.Layer, table: Table, progress: Progress) -> None:
    feature = ogr.Feature(layer.GetLayerDefn())  # to make one costs more than to fill it
    # GDAL parses numbers exactly, and in less time than SetField takes to pick a type.
    set_field, unset_field = feature.SetFieldString, feature.UnsetField
    held = [None] * len(table.columns)
    for row, (*cells, shape) in enumerate(_rows(table)):
        for place, cell in enumerate(cells):
            if cell is None:
                unset_field(place)
            elif type(cell) is not str or cell != held[place]:  # most of a download's texts repeat
                set_field(place, str(cell))
        held = cells
        if table.points is not None or table.shapes is not None:
            feature.SetGeometry(shape)
        feature.SetFID(ogr.NullFID)
        layer.CreateFeature(feature)
        if row % _ROWS_BETWEEN_CHECKS == 0:
            progress.check()


def _check_shapefile(table: Table, path: Path, progress: Progress) -> None:
    """GDAL cuts what is too wide for a field, even the digits of a number."""
    for name, cells in table.columns.items():
        if column_type(cells) is not str:
            if any(abs(cell) >= _SHAPEFILE_LARGEST for cell in filter(None, cells)):
                raise user_error(
                    "The column {column} has a number too large for {name}. Write a .gpkg or "
                    ".csv file.",
                    column=name,
                    name=path.name,
                )
        elif any(
            len(str(cell).encode()) > _SHAPEFILE_TEXT_BYTES for cell in set(_in_one_type(cells))
        ):
            progress.alert(
                "{name} keeps only the first 254 bytes of the texts in the column {column}. "
                "A .gpkg or .csv file keeps them whole.",
                column=name,
                name=path.name,
            )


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
