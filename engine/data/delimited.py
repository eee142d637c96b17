"""Delimited text: CSV in its many dialects, and GBIF's downloads."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import compress, islice
from typing import IO, Any

import numpy as np

from nichetune.engine.core import limits
from nichetune.engine.core.arrays import Ints
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import tr
from nichetune.engine.data import table_layout as layout
from nichetune.engine.data.coordinates import TableFormat, coordinate_columns
from nichetune.engine.data.tables import UNDECODABLE, Table

csv.field_size_limit(limits.MAX_LINE_BYTES)  # a polygon as text outgrows the usual 128 kB


class _Text(io.TextIOWrapper):
    """Text that reports its progress as pandas reads it."""

    def __init__(self, file: IO[bytes], encoding: str, progress: Progress) -> None:
        self.n_lines = _count_lines(file, progress)
        self._file, self._size, self._progress = file, file.tell(), progress
        super().__init__(file, encoding or "utf-8", errors="replace")

    def read(self, size: int | None = -1) -> str:
        self._progress.advance(self._file.tell() / max(self._size, 1))
        return super().read(size).replace("\0", UNDECODABLE)  # pandas would end the cell there

    def rewound(self) -> "_Text":
        self.seek(0)
        return self


def read_delimited(name: str, file: IO[bytes], given: TableFormat, progress: Progress) -> Table:
    """Read an open file. One past a limit is refused before any of it is kept."""
    with _opened(name, file, given.encoding, progress) as text:
        dialect = _dialect(text, given)
        head = _head(text, dialect)
        top = layout.header_index(head, given)
        header, body = head[top], [row for row in head[top + 1 :] if "".join(row).strip()]
        # R's write.table leaves the row names without a heading.
        row_names = {row[0] for row in body if len(row) == len(header) + 1 and row[0].isdigit()}
        if len(row_names) == len(body) and any(row[-1].strip() for row in body):
            header = ["", *header]
        columns, lines = _cells(name, text, dialect, header, top)
    if len(header) > len(head[top]):
        for cells, title in zip(columns, header, strict=True):
            cells[top] = title
    return layout.assemble(name, columns, lines, given, progress)


def read_declared(
    name: str,
    file: IO[bytes],
    encoding: str,
    dialect: dict[str, Any],
    skip: int,
    width: int,
    progress: Progress,
) -> tuple[list[str], list[list[str]], list[int]]:
    """The header, at least `width` columns and the rows' lines, in a file of known format."""
    with _opened(name, file, encoding, progress) as text:
        first = _head(text, dialect)[: max(skip, 1)][-1]
        layout.require_table_size(1, width)
        first += [""] * (width - len(first))
        columns, lines = _cells(name, text, dialect, first, skip)
    is_kept = lines > (skip or bool(coordinate_columns(first, TableFormat())))
    is_kept[layout.rows_like(columns, [""] * len(columns))] = False
    header = first if skip or not is_kept[:1].all() else [""] * len(first)
    flags = is_kept.tolist()
    for cells in columns:
        cells[:] = compress(cells, flags)
    return header, columns, lines[is_kept].tolist()


@contextmanager
def _opened(name: str, file: IO[bytes], encoding: str, progress: Progress) -> Iterator[_Text]:
    try:
        with _Text(file, encoding, progress) as text:
            yield text
    except (LookupError, UnicodeError):
        message = tr(
            "Cannot read {table} with the ENCODING “{name}”. Try utf-8, cp1252 or utf-16.",
            table=name,
            name=encoding,
        )
        raise NicheTuneError(message) from None


def _count_lines(file: IO[bytes], progress: Progress) -> int:
    feeds = returns = unbroken = 0
    while block := file.read(2**20):
        progress.check()
        feeds += block.count(b"\n")
        returns += block.count(b"\r") if b"\r" in block else 0
        unbroken = 0 if b"\n" in block or b"\r" in block else unbroken + len(block)
        remedy = tr("Check that the file is a table.")
        limits.require_at_most(unbroken, limits.MAX_LINE_BYTES, tr("bytes in a line"), remedy)
        layout.require_table_size(max(feeds, returns) - 1)
    return max(feeds, returns)


def _head(text: _Text, dialect: dict[str, Any]) -> list[list[str]]:
    first = islice(text.rewound(), layout.ROWS_BEFORE_HEADER)
    lines = (line.lstrip("\ufeff").replace("\0", UNDECODABLE) for line in first)
    return list(csv.reader(lines, **dialect)) or [[]]


def _dialect(text: _Text, given: TableFormat) -> dict[str, Any]:
    """The arguments of `read_csv` that bring out coordinates, or else most columns."""
    best, chosen = (False, -1), dict[str, Any]()
    for delimiter in ",;\t| ":
        dialect = {"delimiter": delimiter, "skipinitialspace": delimiter != "\t"}
        head = _head(text, dialect)
        header = head[layout.header_index(head, given)]
        merit = (coordinate_columns(header, given) is not None, len(header))
        if merit > best and (delimiter != " " or (merit[0] and best <= (False, 1))):
            best, chosen = merit, dialect
    return chosen


def _cells(
    name: str, text: _Text, dialect: dict[str, Any], header: list[str], top: int
) -> tuple[list[list[str]], Ints]:
    """The columns, and the line on which each row starts. Titles fill the `top` rows."""
    import pandas as pd

    width = len(header)
    layout.require_table_size(text.n_lines - 1, width)
    counts = np.array([line.count(dialect["delimiter"]) + 1 for line in text.rewound()], dtype=int)
    # GBIF quotes nothing, so a quotation mark in a line that is a whole row is just a character.
    is_tabbed = dialect["delimiter"] == "\t" and dialect.get("quotechar", '"') == '"'
    uneven = compress(text.rewound(), counts != width) if (counts != width).any() else ()
    if is_tabbed and not any('"' in line for line in uneven):
        dialect = dialect | {"quoting": csv.QUOTE_NONE}
    names = range(max(width, *map(len, _head(text, dialect))) + 1)
    as_text = {"dtype": object, "na_filter": False, "skip_blank_lines": False}
    try:
        frame = pd.read_csv(text.rewound(), names=names, **as_text, **dialect)
    except pd.errors.ParserError as error:
        if found := re.search(r"line (\d+), saw (\d+)", str(error)):
            raise _long_row(name, int(found[1]), int(found[2]), header) from None
        if found := re.search(r"string starting at row (\d+)", str(error)):
            raise _open_quote(name, int(found[1]) + 1) from None
        raise OSError(error) from error
    columns = [frame.pop(place).tolist() for place in range(width)]
    spans = np.ones(len(frame), dtype=int)
    for cells in columns:
        if dialect.get("quoting") == csv.QUOTE_NONE:
            layout.replace_cells(cells, '"', _unquoted)
        elif "\n" in "".join(cells):
            spans += [cell.count("\n") for cell in cells]
    lines = spans.cumsum() - spans + 1
    # pandas silently cuts a row that is too long if it starts one of its blocks.
    doubtful = ((spans > 1) | (counts[lines - 1] > width)) & (lines > top)
    source, at = text.rewound(), 1
    for line, span in zip(lines[doubtful].tolist(), spans[doubtful].tolist(), strict=True):
        texts = [t.replace("\0", UNDECODABLE) for t in islice(source, line - at, line - at + span)]
        at = line + span
        if span > 1 and _has_stray_quote(texts, dialect, width):
            raise _open_quote(name, line)
        if "".join((row := next(csv.reader(texts, **dialect)))[width:]).strip():
            raise _long_row(name, line, len(row), header)
    return columns, lines


def _unquoted(cell: str) -> str:
    return cell[1:-1].replace('""', '"') if len(cell) > 1 and cell[0] == cell[-1] == '"' else cell


def _has_stray_quote(lines: list[str], dialect: dict[str, Any], width: int) -> bool:
    """Whether a row of several lines looks like rows that a quotation mark swallowed."""
    try:
        list(csv.reader(lines, strict=True, **dialect))
    except csv.Error:
        return True
    return width > 1 and all(line.count(dialect["delimiter"]) == width - 1 for line in lines)


def _long_row(name: str, row: int, count: int, header: list[str]) -> NicheTuneError:
    message = tr(
        "{table}, row {row} has {count} cells, but the header has {width}. "
        "Put quotes around text or decimals that hold the separator.",
        table=name,
        row=row,
        count=count,
        width=len(header),
    )
    return NicheTuneError(" ".join([message, *Table(name, {}).encoding_advice(header)]))


def _open_quote(name: str, row: int) -> NicheTuneError:
    return NicheTuneError(
        tr(
            "{table}, row {row}: a quotation mark is not closed. Close it or remove it.",
            table=name,
            row=row,
        )
    )
