"""From the rows of a file or sheet to a table: titles, the header, empty rows and row names."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import compress

import numpy as np

from nichetune.engine.core import limits
from nichetune.engine.core.arrays import Ints
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import tr
from nichetune.engine.data.coordinates import TableFormat, coordinate_columns
from nichetune.engine.data.formulas import unguarded
from nichetune.engine.data.tables import Table, name_key

ROWS_BEFORE_HEADER = 40

_SUMMARIES = ("total", "totals", "grand total", "sum", "average", "mean")


def require_table_bytes(size: int) -> None:
    """Refuse a text table past the limit."""
    remedy = tr("Download or export a smaller table.")
    limits.require_at_most(size, limits.MAX_UNPACKED_BYTES, tr("bytes in a table"), remedy)


def require_table_size(n_rows: int, n_columns: int = 1) -> None:
    """Refuse a table past the limits."""
    remedy = tr("Download or export a smaller table.")
    limits.require_at_most(n_rows, limits.MAX_TABLE_ROWS, tr("rows in a table"), remedy)
    limits.require_at_most(n_columns, limits.MAX_COLUMNS, tr("columns in a table"), remedy)
    limits.require_at_most(
        n_rows * n_columns, limits.MAX_TABLE_CELLS, tr("cells in a table"), remedy
    )


def header_index(rows: Sequence[Sequence[str]], given: TableFormat) -> int:
    """Skip titles: find the first row that names coordinates, or else is as full as most."""
    for index, row in enumerate(rows):
        if coordinate_columns(row, given):
            return index
    filled = [sum(bool(cell.strip()) for cell in row) for row in rows]
    usual = Counter(count for count in filled if count).most_common(1)
    least = max(usual[0][0] - 1, min(usual[0][0], 2)) if usual else 0
    return next((index for index, count in enumerate(filled) if count >= least), 0)


def replace_cells(cells: list[str], sign: str, change: Callable[[str], str]) -> None:
    """Change in place the cells that hold a sign, which most columns lack."""
    if sign in "".join(cells):
        cells[:] = [change(cell) if sign in cell else cell for cell in cells]


def assemble(
    name: str, columns: list[list[str]], lines: Ints, given: TableFormat, progress: Progress
) -> Table:
    """Make a table from a file's columns, which it uses up; `lines` numbers their rows."""

    def row(index: int) -> list[str]:
        return [cells[index] for cells in columns]

    rows = np.delete(np.arange(len(lines)), rows_like(columns, [""] * len(columns)))
    if not len(rows):
        raise NicheTuneError(tr("{name} is empty. Give a table with a header and rows.", name=name))
    head = list(map(row, rows[:ROWS_BEFORE_HEADER]))
    start = header_index(head, given)
    header = [title.lstrip("\ufeff") for title in head[start]]
    # Files that were joined repeat the header.
    rows = np.setdiff1d(rows[start + 1 :], rows_like(columns, header), assume_unique=True)
    ending = map(name_key, row(rows[-1]) if len(rows) else ())
    if next(filter(None, ending), "").rstrip(":") in _SUMMARIES and coordinate_columns(
        header, given
    ):
        rows, last = rows[:-1], lines[rows[-1]]  # its sums of coordinates would pass for a record
        progress.warn(tr("{table}, row {row} holds totals, and is skipped.", table=name, row=last))
    is_kept = np.isin(np.arange(len(lines)), rows).tolist()
    for cells in columns:
        cells[:] = compress(cells, is_kept)
    return Table(name, named(header, columns), lines=lines[rows].tolist())


def named(header: list[str], columns: list[list[str]]) -> dict[str, list[str]]:
    """The columns under distinct names, but for those with neither a heading nor text."""
    table: dict[str, list[str]] = {}
    taken: set[str] = set()
    for place, (title, cells) in enumerate(zip(header, columns, strict=True), start=1):
        replace_cells(cells, "'", unguarded)
        if title.strip() or "".join(cells).strip():
            free = unguarded(" ".join(title.split())) or f"field_{place}"
            while name_key(free) in taken:
                free = f"{free}_{place}"
            taken.add(name_key(free))
            table[free] = cells
    return table


def rows_like(columns: list[list[str]], texts: list[str]) -> list[int]:
    """The rows that hold these texts, whatever spaces are around them."""
    rows: Iterable[int] = range(len(columns[0]) if columns else 0)
    for cells, text in zip(columns, texts, strict=True):
        rows = [row for row in rows if cells[row].lstrip("\ufeff").strip() == text.strip()]
    return list(rows)
