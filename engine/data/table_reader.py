"""Tables from files: delimited text, GBIF downloads, spreadsheets, and any layer that OGR opens."""

import os
import zipfile
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeAlias

from osgeo import gdal, ogr

from nichetune.engine.core import limits
from nichetune.engine.core.errors import NicheTuneError, user_error
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.gdal_errors import gdal_errors
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.settings import SHEET_SUFFIXES, TEXT_SUFFIXES
from nichetune.engine.core.text import listing, tr
from nichetune.engine.data.coordinates import TableFormat, coordinate_columns, with_polygons
from nichetune.engine.data.darwin_core import read_archive
from nichetune.engine.data.delimited import read_delimited
from nichetune.engine.data.features import table_of_layer, with_geometry
from nichetune.engine.data.history_files import read_history
from nichetune.engine.data.table_layout import (
    ROWS_BEFORE_HEADER,
    assemble,
    header_index,
    require_table_bytes,
    require_table_size,
)
from nichetune.engine.data.tables import Table, plain_column

TableSource: TypeAlias = Table | PathLike | Mapping[str, Any]
"""A table, a file (`path|layername=name` picks a layer or sheet), columns or a data frame."""

AUTOMATIC = TableFormat()

_HOUSEKEEPING = ("layer_styles", "geometry_columns", "spatial_ref_sys", "sqlite_sequence")


def read_table(
    source: TableSource,
    given: TableFormat = AUTOMATIC,
    progress: Progress = LOGGED,
    share: float = 0.0,
) -> Table:
    """Read a table as the algorithms do, to look at it or to use it in several calls.

    Args:
        source: A text table, GBIF download, spreadsheet or vector file, whose layer or sheet
            `path|layername=name` picks; or a data frame, a GeoDataFrame, or columns by name.
        given: The encoding and coordinate columns, where they cannot be worked out.
        progress: Receives warnings and the progress, and can cancel.
        share: The part of `progress` that the reading fills.

    Returns:
        The table. The cells of text tables and spreadsheets stay text.

    Example:
        >>> "Virtualis montana" in nt.read_table("data/occurrences.csv")["species"]
        True
    """
    table = with_polygons(_read(source, given, progress.part(0, share)))
    if not isinstance(source, str | os.PathLike):
        return table
    file, _, layer = os.fspath(source).partition("|layername=")
    return replace(table, history=read_history(file, layer))


def _read(source: TableSource, given: TableFormat, progress: Progress) -> Table:
    if isinstance(source, Table):
        return source
    if not isinstance(source, str | os.PathLike):
        return _from_columns(source, progress)
    file, _, layer = os.fspath(source).partition("|layername=")
    path = Path(file)
    try:
        if path.suffix.lower() in TEXT_SUFFIXES:
            require_table_bytes(path.stat().st_size)
            with path.open("rb") as text:
                return read_delimited(path.name, text, given, progress)
        if path.suffix.lower() == ".zip":
            with zipfile.ZipFile(path) as archive:
                if (records := read_archive(path.name, archive, given, progress)) is not None:
                    return records
                if member := _packed_table(path, archive):
                    require_table_bytes(member.file_size)
                    with archive.open(member) as packed:
                        return read_delimited(path.name, packed, given, progress)
        elif path.suffix.lower() in SHEET_SUFFIXES and zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as archive:
                _require_unpacked_size(
                    archive, limits.MAX_SHEET_BYTES, tr("Save the sheet as CSV.")
                )
    # zipfile raises RuntimeError for a password, and for a compression that it lacks.
    except (OSError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
        raise NicheTuneError(f"{_cannot_read(path)} ({error})") from error
    with gdal_errors(_cannot_read(path)):
        if path.suffix.lower() in SHEET_SUFFIXES:
            return _from_sheets(path, layer, given, progress)
        return _from_layer(path, layer, progress)


def _from_columns(source: Any, progress: Progress) -> Table:
    is_spatial = hasattr(source, "set_crs") and hasattr(source, "geometry")  # a GeoDataFrame
    keys = [key for key in source if not is_spatial or key != source.geometry.name]
    table = Table(tr("The table"), {str(key): plain_column(source[key]) for key in keys})
    if len(set(map(len, table.columns.values()))) > 1:
        raise user_error("The table's columns differ in length. Give full columns.")
    if not is_spatial:
        return table
    crs = source.crs.to_wkt() if source.crs else ""
    require_table_size(len(source), len(keys))
    return with_geometry(table, plain_column(source.geometry.to_wkb()), crs, progress)


def _cannot_read(path: Path) -> str:
    return tr("Cannot read {path}. Check that the file is there and whole.", path=path)


def _require_unpacked_size(archive: zipfile.ZipFile, limit: int, remedy: str) -> None:
    size = sum(member.file_size for member in archive.infolist())
    limits.require_at_most(size, limit, tr("bytes once unpacked"), remedy)


def _packed_table(path: Path, archive: zipfile.ZipFile) -> zipfile.ZipInfo | None:
    """A zip's only text table, or the one named occurrence; None for a shapefile."""
    names = [name for name in archive.namelist() if not name.startswith("__MACOSX")]
    if any(name.lower().endswith(".shp") for name in names):
        remedy = tr("Download or export a smaller table.")
        _require_unpacked_size(archive, limits.MAX_UNPACKED_BYTES, remedy)
        return None
    tables = [name for name in names if name.lower().endswith(TEXT_SUFFIXES)]
    tables = [name for name in tables if Path(name).stem.lower() == "occurrence"] or tables
    if len(tables) != 1:
        raise user_error(
            "{path} should hold one table, but holds: {names}. Unpack it first.",
            path=path,
            names=listing(names),
        )
    return archive.getinfo(tables[0])


def _layers(dataset: gdal.Dataset, path: Path, wanted: str) -> list[ogr.Layer]:
    layers = [dataset.GetLayer(index) for index in range(dataset.GetLayerCount())]
    layers = [layer for layer in layers if layer.GetName() not in _HOUSEKEEPING]
    names = [layer.GetName() for layer in layers]
    if names and wanted and wanted not in names:
        raise user_error(
            "{path} has no sheet or layer named “{name}”. Pick one of: {names}.",
            path=path,
            name=wanted,
            names=listing(names),
        )
    layers = [layer for layer in layers if wanted in ("", layer.GetName())]
    if not layers:
        raise NicheTuneError(_cannot_read(path))
    return layers


def _several(path: Path, names: Sequence[str]) -> NicheTuneError:
    return user_error(
        "{path} holds several tables: {names}. Pick one, as in {path}|layername={first}.",
        path=path,
        names=listing(names),
        first=names[0],
    )


def _from_sheets(path: Path, wanted: str, given: TableFormat, progress: Progress) -> Table:
    options = {f"OGR_{driver}_HEADERS": "DISABLE" for driver in ("XLSX", "XLS", "ODS")}
    sheets: dict[str, Table] = {}
    with gdal.config_options(options):
        dataset = gdal.OpenEx(str(path), gdal.OF_VECTOR)
        for layer in _layers(dataset, path, wanted):
            places = range(len(layer.schema))
            require_table_size(layer.GetFeatureCount() - 1, len(places))
            lines, rows = [], []
            for feature in layer:
                progress.check()
                cells = ["" if c is None else str(c) for c in map(feature.GetField, places)]
                if "".join(cells).strip():
                    lines.append(feature.GetFID())
                    rows.append(cells)
            if rows:
                top = header_index(rows[:ROWS_BEFORE_HEADER], given)
                columns = [[row[place] for row in rows[top + 1 :]] for place in places]
                sheet = assemble(path.name, rows[top], columns, lines[top + 1 :], given, progress)
                sheets[layer.GetName()] = sheet
    placed = [name for name, sheet in sheets.items() if coordinate_columns(sheet.columns, given)]
    names = placed or list(sheets)
    if len(names) > 1:
        raise _several(path, names)
    return sheets[names[0]] if names else assemble(path.name, [], [], [], given, progress)


def _from_layer(path: Path, wanted: str, progress: Progress) -> Table:
    prefix = "/vsizip/" if path.suffix.lower() == ".zip" else ""
    dataset = gdal.OpenEx(f"{prefix}{path}", gdal.OF_VECTOR)
    if not dataset.GetLayerCount():  # GDAL hides SQLite tables without geometry
        dataset = gdal.OpenEx(
            f"{prefix}{path}", gdal.OF_VECTOR, open_options=["LIST_ALL_TABLES=YES"]
        )
    layers = _layers(dataset, path, wanted)
    if len(layers) > 1:
        raise _several(path, [layer.GetName() for layer in layers])
    layer = layers[0]
    reference = layer.GetSpatialRef()
    crs = reference.ExportToWkt(["FORMAT=WKT2"]) if reference else ""
    return table_of_layer(path.name, layer, crs, progress)
