"""From the rows of a file or sheet to a table: titles, the header, empty rows and row names."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import compress, count

from nichetune.engine.core import limits
from nichetune.engine.core.errors import user_error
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


def changed(cells: list[str], sign: str, change: Callable[[str], str]) -> list[str]:
    """The cells, with a change to those that hold a sign, which most columns lack."""
    if sign not in "".join(cells):
        return cells
    changes = {cell: change(cell) for cell in set(cells) if sign in cell}
    return list(map(changes.get, cells, cells))


def assemble(
    name: str,
    header: list[str],
    columns: list[list[str]],
    lines: list[int],
    given: TableFormat,
    progress: Progress,
) -> Table:
    """Make a table from the columns below a header, which it uses up; `lines` numbers the rows."""
    if not "".join(header).strip():
        raise user_error("{name} is empty. Give a table with a header and rows.", name=name)
    # Files that were joined repeat the header.
    skipped = {*_rows_like(columns, [""] * len(header)), *_rows_like(columns, header)}
    last = next((row for row in reversed(range(len(lines))) if row not in skipped), None)
    if last is not None and coordinate_columns(header, given):
        words = (name_key(cells[last]) for cells in columns)
        if next(filter(None, words), "").rstrip(":") in _SUMMARIES:
            skipped.add(last)  # its sums of coordinates would pass for a record
            progress.alert(
                "{table}, row {row} holds totals, and is skipped.", table=name, row=lines[last]
            )
    if skipped:
        lines = [line for row, line in enumerate(lines) if row not in skipped]
        for cells in columns:
            cells[:] = [cell for row, cell in enumerate(cells) if row not in skipped]
    return Table(name, named(header, columns), lines=lines)


def named(header: list[str], columns: list[list[str]]) -> dict[str, list[str]]:
    """The columns under distinct names, but for those with neither a heading nor text."""
    table: dict[str, list[str]] = {}
    taken: set[str] = set()
    for place, (title, cells) in enumerate(zip(header, columns, strict=True), start=1):
        if title.strip() or "".join(cells).strip():
            free = unguarded(" ".join(title.split())) or f"field_{place}"
            while name_key(free) in taken:
                free = f"{free}_{place}"
            taken.add(name_key(free))
            table[free] = changed(cells, "'", unguarded)
    return table


def _rows_like(columns: list[list[str]], texts: list[str]) -> list[int]:
    """The rows that hold these texts, whatever spaces are around them."""
    is_alike = map(texts[0].strip().__eq__, map(str.strip, columns[0]))
    rows = list(compress(count(), is_alike))
    for cells, text in zip(columns, texts, strict=True):
        rows = [row for row in rows if cells[row].strip() == text.strip()]
    return rows
