"""From the rows of a file or sheet to a table: titles, the header, empty rows and row names."""

from array import array
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import TypeAlias

from nichetune.engine.core import limits
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import tr
from nichetune.engine.data.coordinates import TableFormat, coordinate_columns
from nichetune.engine.data.formulas import unguarded
from nichetune.engine.data.packed import CELLS_IN_PACK, SEPARATOR, unpacked_if_short
from nichetune.engine.data.tables import Table, name_key

NumberedRows: TypeAlias = Iterable[tuple[int, list[str]]]

ROWS_BEFORE_HEADER = 40

_SUMMARIES = ("total", "totals", "grand total", "sum", "average", "mean")


def require_table_size(n_rows: int, n_columns: int = 1) -> None:
    """Refuse a table past the limits."""
    remedy = tr("Download or export a smaller table.")
    limits.require_at_most(n_rows, limits.MAX_TABLE_ROWS, tr("rows in a table"), remedy)
    limits.require_at_most(n_columns, limits.MAX_COLUMNS, tr("columns in a table"), remedy)
    limits.require_at_most(
        n_rows * n_columns, limits.MAX_TABLE_CELLS, tr("cells in a table"), remedy
    )


def has_text(cells: Iterable[str]) -> bool:
    """Whether any cell holds more than spaces."""
    return any(map(str.strip, cells))


def header_index(rows: Sequence[Sequence[str]], given: TableFormat) -> int:
    """Skip titles: find the first row that names coordinates, or else is as full as most."""
    for index, row in enumerate(rows):
        if coordinate_columns(row, given):
            return index
    filled = [sum(bool(cell.strip()) for cell in row) for row in rows]
    usual = Counter(count for count in filled if count).most_common(1)
    least = max(usual[0][0] - 1, min(usual[0][0], 2)) if usual else 0
    return next((index for index, count in enumerate(filled) if count >= least), 0)


def assemble(
    name: str, numbered: NumberedRows, count: int, given: TableFormat, progress: Progress
) -> Table:
    """Make a table from about `count` rows, each with the number by which the user knows it."""
    remaining = (pair for pair in numbered if has_text(pair[1]))
    head = list(islice(remaining, ROWS_BEFORE_HEADER))
    if not head:
        raise NicheTuneError(tr("{name} is empty. Give a table with a header and rows.", name=name))
    start = header_index([cells for _, cells in head], given)
    header, body = head[start][1], head[start + 1 :]
    titles = ["", *header] if _has_row_names(header, [cells for _, cells in body]) else header
    require_table_size(count - head[start][0], len(titles))

    lines = array("q")
    packs: list[list[bytes]] = [[] for _ in titles]
    rows = _even_rows(name, chain(body, remaining), header, len(titles))
    if coordinate_columns(header, given):
        rows = _without_total(name, rows, progress)
    while batch := list(islice(rows, CELLS_IN_PACK)):
        numbers, cells = zip(*batch, strict=True)
        lines.extend(numbers)
        for column, texts in zip(packs, zip(*cells, strict=True), strict=True):
            joined = SEPARATOR.join(texts)
            if "'" in joined:
                joined = SEPARATOR.join(map(unguarded, texts))
            column.append(joined.encode(errors="replace"))
        progress.advance(min(1, lines[-1] / max(count, 1)))

    columns: dict[str, Sequence[str]] = {}
    taken: set[str] = set()
    for place, (title, column) in enumerate(zip(titles, packs, strict=True), start=1):
        if title.strip() or any(pack.strip(b"\0 ") for pack in column):
            free = unguarded(" ".join(title.split())) or f"field_{place}"
            while name_key(free) in taken:
                free = f"{free}_{place}"
            taken.add(name_key(free))
            columns[free] = unpacked_if_short(column)
    return Table(name, columns, lines=lines)


def _has_row_names(header: list[str], body: list[list[str]]) -> bool:
    """Whether the first column lacks its heading, as R's write.table leaves it."""
    return (
        all(len(cells) == len(header) + 1 and cells[0].isdigit() for cells in body)
        and len({cells[0] for cells in body}) == len(body)
        and has_text(cells[-1] for cells in body)
    )


def _without_total(
    name: str, rows: Iterator[tuple[int, list[str]]], progress: Progress
) -> Iterator[tuple[int, list[str]]]:
    """Leave out a last row of totals, whose sums of coordinates would pass for a record."""
    last = next(rows, None)
    if last is None:
        return
    for row in rows:
        yield last
        last = row
    if next(filter(None, map(name_key, last[1])), "").rstrip(":") in _SUMMARIES:
        progress.warn(
            tr("{table}, row {row} holds totals, and is skipped.", table=name, row=last[0])
        )
    else:
        yield last


def _even_rows(
    name: str, numbered: NumberedRows, header: list[str], width: int
) -> Iterator[tuple[int, list[str]]]:
    for number, cells in numbered:
        if cells[1:] == header[1:] and cells[0].lstrip("\ufeff") == header[0]:
            continue  # files that were joined repeat the header
        if len(cells) != width:
            if has_text(cells[width:]):
                message = tr(
                    "{table}, row {row} has {count} cells, but the header has {width}. "
                    "Put quotes around text or decimals that hold the separator.",
                    table=name,
                    row=number,
                    count=len(cells),
                    width=width,
                )
                raise NicheTuneError(" ".join([message, *Table(name, {}).encoding_advice(header)]))
            cells = cells[:width] + [""] * (width - len(cells))
        yield number, cells
