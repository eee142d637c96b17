"""Tables from files: delimited text, GBIF downloads, spreadsheets, and any layer that OGR opens."""

import csv
import io
import os
import re
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from osgeo import gdal, ogr

from nichetune.engine.core import limits
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.settings import SHEET_SUFFIXES, TEXT_SUFFIXES
from nichetune.engine.core.text import listing, tr
from nichetune.engine.data.coordinates import TableFormat, coordinate_columns
from nichetune.engine.data.gdal_errors import gdal_errors
from nichetune.engine.data.tables import Table, name_key, plain

TableSource: TypeAlias = Table | PathLike | Mapping[str, Any]
"""A table, a file (`path|layername=name` picks a layer or sheet), or columns by name."""

AUTOMATIC = TableFormat()

_LINES_BEFORE_HEADER = 40
_ROWS_BETWEEN_CHECKS = 20_000
_FORMULA_GUARD = re.compile(r"^'(?=[-=+@])")
_NumberedRows: TypeAlias = Iterable[tuple[int, list[Any]]]

csv.field_size_limit(limits.MAX_UNPACKED_BYTES)  # a polygon as text outgrows the usual 128 kB


def read_table(
    source: TableSource, given: TableFormat = AUTOMATIC, progress: Progress = LOGGED
) -> Table:
    """Read a table. Text stays text until a column is asked for as numbers."""
    if isinstance(source, Table):
        return source
    if not isinstance(source, str | os.PathLike):  # also a pandas data frame
        return Table(tr("The table"), {str(key): list(map(plain, source[key])) for key in source})
    file, _, layer = os.fspath(source).partition("|layername=")
    path = Path(file)
    try:
        if path.suffix.lower() in TEXT_SUFFIXES:
            _require_size(path.stat().st_size)
            return _from_text(path.name, path.read_bytes(), given, progress)
        if path.suffix.lower() == ".zip" and (packed := _packed_text(path)) is not None:
            return _from_text(path.name, packed, given, progress)
    except (OSError, zipfile.BadZipFile) as error:
        raise NicheTuneError(f"{_cannot_read(path)} ({error})") from error
    with gdal_errors(_cannot_read(path)):
        if path.suffix.lower() in SHEET_SUFFIXES:
            return _from_sheets(path, layer, given, progress)
        return _from_layer(path, layer, progress)


def _cannot_read(path: Path) -> str:
    return tr("Cannot read {path}. Check that the file is there and whole.", path=path)


def _require_size(size: int) -> None:
    remedy = tr("Download or export fewer records.")
    limits.require_at_most(size, limits.MAX_UNPACKED_BYTES, tr("bytes in a table"), remedy)


def _require_rows(count: int) -> None:
    remedy = tr("Download or export fewer records.")
    limits.require_at_most(count, limits.MAX_TABLE_ROWS, tr("rows in a table"), remedy)


def _packed_text(path: Path) -> bytes | None:
    """The table in a zip: a Darwin Core archive's occurrences, or its only text table."""
    with zipfile.ZipFile(path) as archive:
        names = [name for name in archive.namelist() if not name.startswith("__MACOSX")]
        if any(name.lower().endswith(".shp") for name in names):
            return None
        tables = [name for name in names if name.lower().endswith(TEXT_SUFFIXES)]
        tables = [name for name in tables if Path(name).name == "occurrence.txt"] or tables
        if len(tables) != 1:
            raise NicheTuneError(
                tr(
                    "{path} should hold one table, but holds: {names}. Unpack it first.",
                    path=path,
                    names=listing(names),
                )
            )
        _require_size(archive.getinfo(tables[0]).file_size)
        return archive.read(tables[0])


def _from_text(name: str, data: bytes, given: TableFormat, progress: Progress) -> Table:
    try:
        text = data.decode(given.encoding or "utf-8", errors="replace").removeprefix("\ufeff")
    except LookupError:
        raise NicheTuneError(
            tr("Unknown ENCODING “{name}”. Try utf-8, cp1252 or utf-16.", name=given.encoding)
        ) from None
    lines = io.StringIO(text.replace("\0", "\ufffd"), newline=None).readlines()
    del text
    _require_rows(len(lines) - 1)
    head = lines[:_LINES_BEFORE_HEADER]

    def merit(delimiter: str) -> tuple[bool, int]:
        rows = [next(csv.reader([line[:50_000]], delimiter=delimiter), []) for line in head]
        header = rows[_header_index(rows, given)] if rows else []
        return coordinate_columns(header, given) is not None, len(header)

    delimiter = max(",;\t|", key=merit)
    if merit(delimiter)[1] <= 1:
        delimiter = " " if merit(" ")[0] else delimiter
    return _assemble(name, _split(name, lines, delimiter), given, progress)


def _split(name: str, lines: Sequence[str], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Yield each row with the number of its first line."""
    # GBIF quotes nothing, so a quotation mark in free text is just a character. Spreadsheets do
    # quote, but that only matters for cells with tabs or line ends, which make rows uneven.
    if delimiter == "\t" and len({line.count("\t") for line in lines if "\t" in line}) == 1:
        for number, line in enumerate(lines, start=1):
            cells = line.rstrip("\n").split("\t")
            yield number, [_unquoted(cell) for cell in cells] if '"' in line else cells
        return
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=delimiter != "\t")
    number = 1
    try:
        for cells in reader:
            if reader.line_num > number:  # a stray quote would swallow the rows after it
                list(csv.reader(lines[number - 1 : reader.line_num], reader.dialect, strict=True))
            yield number, cells
            number = reader.line_num + 1
    except csv.Error as error:
        raise NicheTuneError(
            tr(
                "{table}, row {row}: a quotation mark is not closed. Close it or remove it.",
                table=name,
                row=number,
            )
        ) from error


def _unquoted(cell: str) -> str:
    is_quoted = len(cell) > 1 and cell[0] == cell[-1] == '"'
    return cell[1:-1].replace('""', '"') if is_quoted else cell


def _is_filled(cell: Any) -> bool:
    return cell is not None and bool(str(cell).strip())


def _header_index(rows: Sequence[Sequence[Any]], given: TableFormat) -> int:
    """Skip titles: find the first row that names coordinates, or else is as full as most."""
    for index, row in enumerate(rows):
        if coordinate_columns((str(cell) for cell in row if cell is not None), given):
            return index
    filled = [sum(map(_is_filled, row)) for row in rows]
    usual = Counter(count for count in filled if count).most_common(1)
    least = max(usual[0][0] - 1, min(usual[0][0], 2)) if usual else 0
    return next((index for index, count in enumerate(filled) if count >= least), 0)


def _assemble(name: str, numbered: _NumberedRows, given: TableFormat, progress: Progress) -> Table:
    remaining = (pair for pair in numbered if any(map(_is_filled, pair[1])))
    head = list(islice(remaining, _LINES_BEFORE_HEADER))
    if not head:
        raise NicheTuneError(tr("{name} is empty. Give a table with a header and rows.", name=name))
    start = _header_index([cells for _, cells in head], given)
    header = head[start][1]
    body = head[start + 1 :]
    # R's write.table leaves the column of row names without a heading.
    if (
        body
        and all(len(cells) == len(header) + 1 and str(cells[0]).isdigit() for _, cells in body)
        and any(_is_filled(cells[-1]) for _, cells in body)
    ):
        header = ["", *header]
    lines, rows, width = [], [], len(header)
    for part in (body, remaining):
        for number, cells in part:
            if len(cells) != width:
                if any(map(_is_filled, cells[width:])):
                    raise NicheTuneError(
                        tr(
                            "{table}, row {row} has {count} cells, but the header has {width}. "
                            "Put quotes around text or decimals that hold the separator.",
                            table=name,
                            row=number,
                            count=len(cells),
                            width=width,
                        )
                    )
                cells = cells[:width] + [""] * (width - len(cells))
            if cells != header:  # files that were joined repeat it
                lines.append(number)
                rows.append(cells)
            if number % _ROWS_BETWEEN_CHECKS == 0:
                progress.check()
    columns: dict[str, Sequence[Any]] = {}
    for place, title in enumerate(header):
        cells = [row[place] for row in rows]
        if _is_filled(title) or any(map(_is_filled, cells)):
            columns[_free_name(title, place, columns)] = _without_formula_guards(cells)
    return Table(name, columns, lines=lines)


def _free_name(title: Any, place: int, taken: Iterable[str]) -> str:
    name = " ".join(str(title).split()) if _is_filled(title) else f"field_{place + 1}"
    name = _FORMULA_GUARD.sub("", name)
    return f"{name}_{place + 1}" if name_key(name) in map(name_key, taken) else name


def _without_formula_guards(cells: list[Any]) -> list[Any]:
    """Undo the apostrophe that keeps text such as "=x" from running in a spreadsheet."""
    return [
        _FORMULA_GUARD.sub("", cell) if isinstance(cell, str) and cell[:1] == "'" else cell
        for cell in cells
    ]


def _layers(dataset: gdal.Dataset, path: Path, wanted: str) -> list[ogr.Layer]:
    layers = [dataset.GetLayer(index) for index in range(dataset.GetLayerCount())]
    layers = [layer for layer in layers if wanted in ("", layer.GetName())]
    if not layers:
        raise NicheTuneError(_cannot_read(path))
    return layers


def _several(path: Path, names: Sequence[str]) -> NicheTuneError:
    return NicheTuneError(
        tr(
            "{path} holds several tables: {names}. Pick one, as in {path}|layername={first}.",
            path=path,
            names=listing(names),
            first=names[0],
        )
    )


def _from_sheets(path: Path, wanted: str, given: TableFormat, progress: Progress) -> Table:
    options = {f"OGR_{driver}_HEADERS": "DISABLE" for driver in ("XLSX", "XLS", "ODS")}
    sheets = {}
    with gdal.config_options(options):
        dataset = gdal.OpenEx(str(path), gdal.OF_VECTOR)
        for layer in _layers(dataset, path, wanted):
            _require_rows(layer.GetFeatureCount() - 1)
            rows = [(feature.GetFID(), list(feature.items().values())) for feature in layer]
            if any(any(map(_is_filled, cells)) for _, cells in rows):
                sheets[layer.GetName()] = _assemble(path.name, rows, given, progress)
    placed = [name for name, sheet in sheets.items() if coordinate_columns(sheet.columns, given)]
    if len(placed or sheets) > 1:
        raise _several(path, placed or list(sheets))
    return (
        sheets[(placed or list(sheets))[0]] if sheets else _assemble(path.name, [], given, progress)
    )


def _from_layer(path: Path, wanted: str, progress: Progress) -> Table:
    prefix = "/vsizip/" if path.suffix.lower() == ".zip" else ""
    dataset = gdal.OpenEx(f"{prefix}{path}", gdal.OF_VECTOR)
    layers = [
        layer for layer in _layers(dataset, path, wanted) if layer.GetName() != "layer_styles"
    ]
    if len(layers) > 1:
        raise _several(path, [layer.GetName() for layer in layers])
    layer = layers[0]
    reference = layer.GetSpatialRef()
    crs = reference.ExportToWkt(["FORMAT=WKT2"]) if reference else ""
    names = [field.GetName() for field in layer.schema]
    features = (
        (
            [feature.GetField(index) for index in range(len(names))],
            feature.GetGeometryRef() and bytes(feature.GetGeometryRef().ExportToIsoWkb()),
        )
        for feature in layer
    )
    return table_of_features(path.name, names, crs, features, layer.GetFeatureCount(), progress)


def table_of_features(
    name: str,
    fields: Sequence[str],
    crs: str,
    features: Iterable[tuple[Sequence[Any], bytes | None]],
    count: int,
    progress: Progress,
) -> Table:
    """Gather (attributes, well-known binary) pairs; each part of a multipoint becomes a row."""
    _require_rows(count)
    rows, shapes, points, lines = [], [], [], []
    is_points = True
    with gdal_errors(tr("Cannot read the geometry of {name}.", name=name)):
        for number, (attributes, wkb) in enumerate(features, start=1):
            geometry = ogr.CreateGeometryFromWkb(wkb) if wkb else None
            parts = [(np.nan, np.nan)]
            if geometry is None or geometry.IsEmpty():
                wkb = None
            elif geometry.GetDimension() > 0:
                is_points = False
            else:
                members = list(geometry) or [geometry]
                parts = [point.GetPoint_2D() for point in members if not point.IsEmpty()]
            for part in parts:
                rows.append(attributes)
                shapes.append(wkb)
                points.append(part)
                lines.append(number)
            if number % _ROWS_BETWEEN_CHECKS == 0:
                progress.check()
    columns = {field: [row[place] for row in rows] for place, field in enumerate(fields)}
    if not is_points:
        return Table(name, columns, shapes=shapes, crs=crs, lines=lines)
    return Table(name, columns, np.array(points) if any(shapes) else None, crs=crs, lines=lines)
