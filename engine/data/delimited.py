"""Delimited text: CSV in its many dialects, and GBIF's downloads."""

import csv
import io
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain, islice, repeat, tee
from typing import IO, Any

from nichetune.engine.core import limits
from nichetune.engine.core.errors import NicheTuneError, user_error
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import tr
from nichetune.engine.data import table_layout as layout
from nichetune.engine.data.coordinates import TableFormat, coordinate_columns
from nichetune.engine.data.tables import UNDECODABLE, Table

_ROWS_AT_ONCE = 2_000
_CELLS_JUDGED = 200_000
_CELL_BYTES, _TEXT_BYTES, _MOST_CELL_BYTES = 16, 53, 200

csv.field_size_limit(limits.MAX_LINE_BYTES)  # a polygon as text outgrows the usual 128 kB


class _Text(io.TextIOWrapper):
    n_lines: int
    has_quotes: bool

    def lines(self) -> Iterator[str]:
        """Each line from the start. pandas would end a cell at a NUL."""
        self.seek(0)
        return (line.lstrip("\ufeff").replace("\0", UNDECODABLE) for line in self)


def read_delimited(name: str, file: IO[bytes], given: TableFormat, progress: Progress) -> Table:
    """Read an open file. One past a limit is refused before any of it is kept."""
    with _opened(name, file, given.encoding, progress) as text:
        dialect = _dialect(text, given)
        head = _head(text, dialect)
        top = layout.header_index(list(head.values()), given)
        (skip, header), *after = list(head.items())[top:]
        body = [row for _, row in after if "".join(row).strip()]
        # R's write.table leaves the row names without a heading.
        row_names = {row[0] for row in body if len(row) == len(header) + 1 and row[0].isdigit()}
        if len(row_names) == len(body) and any(row[-1].strip() for row in body):
            header = ["", *header]
        columns, lines = _cells(name, text, dialect, header, skip, progress)
    return layout.assemble(name, header, columns, lines, given, progress)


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
        head = _head(text, dialect)
        first = head.get(max(skip, 1), [])
        skip = skip or int(coordinate_columns(first, TableFormat()) is not None)
        if (found := max(map(len, head.values()))) < width:
            raise ValueError(
                tr("{name} has {found} of its {width} columns", name=name, found=found, width=width)
            )
        header = (first if skip else [""] * len(first)) + [""] * (width - len(first))
        _require_unbroken_rows(name, text, dialect, len(header))
        return header, *_cells(name, text, dialect, header, skip, progress)


def _require_unbroken_rows(name: str, text: _Text, dialect: dict[str, Any], width: int) -> None:
    """A line break in unquoted text makes two short rows, the second with its cells misplaced."""
    before = width
    for number, line in enumerate(text.lines()):
        count = line.count(dialect["delimiter"]) + 1
        if 1 < before < width and count > 1 and before + count == width + 1 and '"' not in line:
            raise user_error(
                "{table}, row {row} seems to go on in the next line. Remove the line break.",
                table=name,
                row=number,
            )
        before = width if '"' in line else count


@contextmanager
def _opened(name: str, file: IO[bytes], encoding: str, progress: Progress) -> Iterator[_Text]:
    try:
        with _Text(file, encoding or "utf-8", errors="replace") as text:
            text.n_lines, text.has_quotes = _survey(file, progress)
            yield text
    except (LookupError, UnicodeError):
        raise user_error(
            "Cannot read {table} with the ENCODING “{name}”. Try utf-8, cp1252 or utf-16.",
            table=name,
            name=encoding,
        ) from None


def _survey(file: IO[bytes], progress: Progress) -> tuple[int, bool]:
    """The number of lines, and whether any holds a quotation mark."""
    feeds, returns, unbroken, has_quotes = 0, 0, 0, False
    while block := file.read(2**20):
        progress.check()
        has_quotes |= b'"' in block
        feeds += block.count(b"\n")
        returns += block.count(b"\r") if b"\r" in block else 0
        unbroken = 0 if b"\n" in block or b"\r" in block else unbroken + len(block)
        remedy = tr("Check that the file is a table.")
        limits.require_at_most(unbroken, limits.MAX_LINE_BYTES, tr("bytes in a line"), remedy)
        layout.require_table_size(max(feeds, returns) - 1)
    return max(feeds, returns), has_quotes


def _head(text: _Text, dialect: dict[str, Any]) -> dict[int, list[str]]:
    """The first rows, by the line on which each ends."""
    reader = csv.reader(islice(text.lines(), layout.ROWS_BEFORE_HEADER), **dialect)
    return {reader.line_num: row for row in reader} or {0: []}  # noqa: B035


def _dialect(text: _Text, given: TableFormat) -> dict[str, Any]:
    """The arguments of `read_csv` that bring out coordinates, or else most columns."""
    best, chosen = (False, -1), dict[str, Any]()
    for delimiter in ",;\t| ":
        dialect = {"delimiter": delimiter, "skipinitialspace": delimiter != "\t"}
        head = list(_head(text, dialect).values())
        header = head[layout.header_index(head, given)]
        merit = (coordinate_columns(header, given) is not None, len(header))
        if merit > best and (delimiter != " " or (merit[0] and best <= (False, 1))):
            best, chosen = merit, dialect
    return chosen


def _cells(
    name: str,
    text: _Text,
    dialect: dict[str, Any],
    header: list[str],
    skip: int,
    progress: Progress,
) -> tuple[list[list[str]], list[int]]:
    """The columns below the first `skip` lines, and the line on which each row starts."""
    import pandas as pd

    layout.require_table_size(text.n_lines - skip, len(header))
    _require_room(text, dialect["delimiter"], len(header))
    # GBIF quotes nothing, so a quotation mark in a line that is a whole row is just a character.
    quoted = (line for line in islice(text.lines(), skip, None) if '"' in line)
    is_tabbed = dialect["delimiter"] == "\t" and dialect.get("quotechar", '"') == '"'
    if is_tabbed and (not text.has_quotes or all(q.count("\t") == len(header) - 1 for q in quoted)):
        dialect = dialect | {"quoting": csv.QUOTE_NONE}
    rows = _batches(name, islice(text.lines(), skip, None), skip, dialect, header)
    lines: list[int] = []

    class Body(io.TextIOBase):
        def read(self, size: int | None = -1) -> str:
            numbers, batch = next(rows, ((), ""))
            lines.extend(numbers)
            progress.advance(min(1, len(lines) / max(text.n_lines, 1)))
            return batch

    places = range(len(header))
    as_text = {"dtype": object, "na_filter": False, "skip_blank_lines": False}
    frame = pd.read_csv(Body(), names=places, **as_text, **dialect) if header else {}
    columns = [frame.pop(place).tolist() for place in places]
    if "quoting" in dialect and text.has_quotes:
        columns = [layout.changed(cells, '"', _unquoted) for cells in columns]
    return columns, lines


def _require_room(text: _Text, delimiter: str, width: int) -> None:
    """Refuse a table that would not fit in memory, judged by how often its first cells repeat."""
    if text.n_lines * width * _MOST_CELL_BYTES < limits.MAX_TABLE_MEGABYTES * 1e6:
        return
    lines = list(islice(text.lines(), _CELLS_JUDGED // max(width, 1) + 1))
    texts = {cell for line in lines for cell in enumerate(line.split(delimiter))}
    a_row = _CELL_BYTES * width + sum(_TEXT_BYTES + len(t) for _, t in texts) / max(len(lines), 1)
    limits.require_at_most(
        round(a_row * text.n_lines / 1e6),
        limits.MAX_TABLE_MEGABYTES,
        tr("megabytes of memory for a table"),
        tr("Download or export a smaller table."),
    )


def _batches(
    name: str, lines: Iterator[str], number: int, dialect: dict[str, Any], header: list[str]
) -> Iterator[tuple[Iterable[int], str]]:
    """Some rows' first line numbers and their text, with as many cells in each as the header.

    pandas can fail on many short rows, and cuts a long one unseen if it starts a block.
    """
    delimiter, quote, width = dialect["delimiter"], _quote(dialect), len(header)

    def are_even(texts: list[str]) -> bool:
        is_plain = delimiter != " " and not (quote and quote in "".join(texts))
        return is_plain and set(map(str.count, texts, repeat(delimiter))) == {width - 1}

    while batch := list(islice(lines, _ROWS_AT_ONCE)):
        if width > 1 and are_even(batch) and f"{delimiter * (width - 1)}\n" not in batch:
            yield range(number + 1, number + len(batch) + 1), "".join(batch)
            number += len(batch)
            continue
        rows, left = {}, iter(batch)
        for line in left:
            count = 1
            if line.strip(f"{delimiter} \t\n"):
                if not are_even([line]):
                    line, count = _evened(
                        name, chain([line], left, lines), number + 1, dialect, header
                    )
                rows[number + 1] = line
            number += count
        if rows:
            yield rows, "".join(rows.values())


def _evened(
    name: str, lines: Iterator[str], number: int, dialect: dict[str, Any], header: list[str]
) -> tuple[str, int]:
    """The next row with as many cells as the header, and the number of lines that it took."""
    delimiter, quote, width = dialect["delimiter"], _quote(dialect), len(header)
    source, kept = tee(lines)
    try:
        row = next(reader := csv.reader(source, **dialect))
        texts = list(islice(kept, reader.line_num))
        if len(texts) > 1:
            _check_quotes(texts, dialect, width)
    except csv.Error:
        raise _open_quote(name, number) from None
    if "".join(row[width:]).strip():
        raise _long_row(name, number, len(row), header)
    cells = [cell.replace(quote, quote * 2) for cell in row[:width]] + [""] * (width - len(row))
    return f"{quote}{(quote + delimiter + quote).join(cells)}{quote}\n", len(texts)


def _quote(dialect: dict[str, Any]) -> str:
    """The mark around cells; "" where nothing is quoted."""
    return "" if "quoting" in dialect else dialect.get("quotechar", '"')


def _unquoted(cell: str) -> str:
    return cell[1:-1].replace('""', '"') if len(cell) > 1 and cell[0] == cell[-1] == '"' else cell


def _check_quotes(lines: list[str], dialect: dict[str, Any], width: int) -> None:
    """Raise if a row of several lines looks like rows that a stray quotation mark swallowed."""
    list(csv.reader(lines, strict=True, **dialect))
    if width > 1 and all(line.count(dialect["delimiter"]) == width - 1 for line in lines):
        raise csv.Error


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
    return user_error(
        "{table}, row {row}: a quotation mark is not closed. Close it or remove it.",
        table=name,
        row=row,
    )
