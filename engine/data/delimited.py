"""Delimited text, read a line at a time: CSV in its many dialects, and GBIF's downloads."""

import csv
import io
from collections.abc import Iterator
from itertools import chain, islice
from typing import IO

from nichetune.engine.core import limits
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import tr
from nichetune.engine.data.coordinates import TableFormat, coordinate_columns
from nichetune.engine.data.packed import SEPARATOR
from nichetune.engine.data.table_layout import (
    ROWS_BEFORE_HEADER,
    assemble,
    header_index,
    require_table_size,
)
from nichetune.engine.data.tables import UNDECODABLE, Table

_BYTES_AT_ONCE = 2**20
_CHARACTERS_THAT_SHOW_STYLE = 50_000

csv.field_size_limit(limits.MAX_LINE_BYTES)  # a polygon as text outgrows the usual 128 kB


def read_delimited(
    name: str, file: IO[bytes], size: int, given: TableFormat, progress: Progress
) -> Table:
    """Read an open file of `size` bytes. One past a limit is refused before any of it is kept."""
    remedy = tr("Download or export a smaller table.")
    limits.require_at_most(size, limits.MAX_UNPACKED_BYTES, tr("bytes in a table"), remedy)
    count = _count_lines(file, progress)
    file.seek(0)
    try:
        with io.TextIOWrapper(file, given.encoding or "utf-8", errors="replace") as text:
            lines = (line.replace(SEPARATOR, UNDECODABLE) for line in text)
            head = [line.lstrip("\ufeff") for line in islice(lines, ROWS_BEFORE_HEADER)]
            delimiter, width = _dialect(head, given)
            rows = _split(name, chain(head, lines), delimiter, width)
            return assemble(name, rows, count, given, progress)
    except (LookupError, UnicodeError):
        raise NicheTuneError(
            tr(
                "Cannot read {table} with the ENCODING “{name}”. Try utf-8, cp1252 or utf-16.",
                table=name,
                name=given.encoding,
            )
        ) from None


def _count_lines(file: IO[bytes], progress: Progress) -> int:
    feeds = returns = unbroken = 0
    while block := file.read(_BYTES_AT_ONCE):
        progress.check()
        feeds += block.count(b"\n")
        returns += block.count(b"\r") if b"\r" in block else 0
        unbroken = 0 if b"\n" in block or b"\r" in block else unbroken + len(block)
        remedy = tr("Check that the file is a table.")
        limits.require_at_most(unbroken, limits.MAX_LINE_BYTES, tr("bytes in a line"), remedy)
        require_table_size(max(feeds, returns) - 1)
    return max(feeds, returns)


def _dialect(head: list[str], given: TableFormat) -> tuple[str, int]:
    """The delimiter that brings out coordinate columns or else most columns, and their number."""

    def merit(delimiter: str) -> tuple[bool, int]:
        starts = (line[:_CHARACTERS_THAT_SHOW_STYLE] for line in head)
        rows = [next(_reader(iter([line]), delimiter), []) for line in starts]
        header = rows[header_index(rows, given)] if rows else []
        return coordinate_columns(header, given) is not None, len(header)

    merits = {delimiter: merit(delimiter) for delimiter in ",;\t|"}
    best = max(merits, key=merits.__getitem__)
    if not merits[best][0] and merits[best][1] <= 1 and (spaced := merit(" "))[0]:
        return " ", spaced[1]
    return best, merits[best][1]


def _reader(lines: Iterator[str], delimiter: str, strict: bool = False) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=delimiter != "\t", strict=strict)


def _split(
    name: str, lines: Iterator[str], delimiter: str, width: int
) -> Iterator[tuple[int, list[str]]]:
    """Yield each row with the number of its first line."""
    ahead, used = next(lines, None), list[str]()

    def feed() -> Iterator[str]:
        nonlocal ahead
        while ahead is not None:
            used.append(ahead)
            ahead = next(lines, None)
            yield used[-1]

    source = feed()
    reader = _reader(source, delimiter)
    number = 1
    while ahead is not None:
        used.clear()
        if delimiter != "\t":
            is_plain = '"' not in ahead and delimiter != " " and f"{delimiter} " not in ahead
        else:
            is_plain = '"' not in ahead or ahead.count("\t") == width - 1
        try:
            if is_plain:
                cells = next(source).rstrip("\n").split(delimiter)
                if '"' in used[0]:
                    cells = _tabbed(cells, used[0], ahead, source)
            else:
                cells = next(reader)
            if len(used) > 1:
                _check_quotes(used, delimiter, width)
        except csv.Error as error:
            raise NicheTuneError(
                tr(
                    "{table}, row {row}: a quotation mark is not closed. Close it or remove it.",
                    table=name,
                    row=number,
                )
            ) from error
        yield number, cells
        number += len(used)


def _tabbed(cells: list[str], line: str, ahead: str | None, source: Iterator[str]) -> list[str]:
    """A full row of tab-separated cells that has quotation marks.

    GBIF quotes nothing, so a mark in free text is just a character. Spreadsheets do quote, which
    shows in a wholly quoted cell, or in a last cell that runs on to a line that is no row.
    """
    is_open = cells[-1].startswith('"') and cells[-1].count('"') % 2
    if is_open and ahead and ahead.strip() and ahead.count("\t") < len(cells) - 1:
        return next(_reader(chain([line], source), "\t"))
    return [
        cell[1:-1].replace('""', '"') if len(cell) > 1 and cell[0] == cell[-1] == '"' else cell
        for cell in cells
    ]


def _check_quotes(lines: list[str], delimiter: str, width: int) -> None:
    """Raise if a row of several lines looks like rows that a stray quotation mark swallowed."""
    list(_reader(iter(lines), delimiter, strict=True))
    if width > 1 and all(line.count(delimiter) == width - 1 for line in lines):
        raise csv.Error
