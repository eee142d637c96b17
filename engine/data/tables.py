"""A table of named columns, with or without geometry: every vector input and output is one."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import Any

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.text import listing, tr
from nichetune.engine.data.numerals import UnreadableNumber, decimal_marks, parse_column
from nichetune.engine.data.packed import CELLS_IN_PACK, PackedNumbers, picked

UNDECODABLE = "\ufffd"
_ROWS_THAT_SHOW_STYLE = 200
# Labels such as 007 and 12E3 would not survive as numbers.
_NUMERAL = re.compile(r"\s*[-+\u2212]?(?!0\d|\d+[eE]\d)[\d.,]*\d(?:[eE][-+]?\d+)?\s*")
_WHOLE = re.compile(r"(-?\d+)\.0*")
_NO_VALUE = frozenset({"", "na", "n/a", "#n/a", "nan", "null"})


def name_key(name: str) -> str:
    """The form in which names are compared: without case or stray spaces."""
    return " ".join(name.split()).casefold()


class Integers(list[int | None]):
    """A column that is written as integers even when all of its cells are empty."""


@dataclass(frozen=True, eq=False)
class Table:
    """Cells are text, numbers or None. Geometry is `points`, or `shapes`, or absent."""

    name: str
    columns: Mapping[str, Sequence[Any]]
    points: Floats | None = None
    """An (x, y) row for each row of the table; NaN where it has no geometry."""
    shapes: Sequence[bytes | None] | None = None
    """Polygons as well-known binary."""
    crs: str = ""
    lines: Sequence[int] | None = None
    """The line of its file that each row came from."""

    @classmethod
    def from_rows(
        cls, name: str, header: Sequence[str], rows: Iterable[Mapping[str, Any]]
    ) -> "Table":
        """Make a table from dictionaries; absent keys and NaN become empty cells."""
        listed = list(rows)
        return cls(name, {key: [plain(row.get(key)) for row in listed] for key in header})

    def __len__(self) -> int:
        for rows in (self.points, self.shapes, *self.columns.values()):
            if rows is not None:
                return len(rows)
        return 0

    def rows(self) -> list[dict[str, Any]]:
        """Each row as a dictionary; `pandas.DataFrame(table.columns)` makes a data frame."""
        cells = zip(*self.columns.values(), strict=True)
        return [dict(zip(self.columns, row, strict=True)) for row in cells]

    def take(self, rows: Ints) -> "Table":
        """Some of the rows, in this order."""
        picks = rows.tolist()
        return replace(
            self,
            columns={name: picked(cells, picks) for name, cells in self.columns.items()},
            points=None if self.points is None else self.points[rows],
            shapes=None if self.shapes is None else [self.shapes[i] for i in picks],
            lines=(rows + 1).tolist() if self.lines is None else picked(self.lines, picks),
        )

    def with_columns(self, added: Mapping[str, Sequence[Any]]) -> "Table":
        """Append columns, which replace any of the same name in any case."""
        keys = set(map(name_key, added))
        kept = {name: cells for name, cells in self.columns.items() if name_key(name) not in keys}
        return replace(self, columns={**kept, **added})

    def set_aside(self, *names: str) -> "Table":
        """Free these names, in any case, by putting `source_` before the columns that have them."""
        keys = set(map(name_key, names))
        taken = keys | set(map(name_key, self.columns))
        columns = {}
        for name, cells in self.columns.items():
            if name_key(name) in keys:
                while name_key(name) in taken:
                    name = f"source_{name}"
                taken.add(name_key(name))
            columns[name] = cells
        return replace(self, columns=columns)

    def line(self, row: int) -> int:
        """The number by which the user knows a row."""
        return row + 1 if self.lines is None else self.lines[row]

    def find(self, *names: str) -> str | None:
        """The column with the first of these names that the table has, in any letter case."""
        for name in names:
            if name in self.columns:
                return name
            for column in self.columns:
                if name_key(column) == name_key(name):
                    return column
        return None

    def require(self, *names: str) -> list[str]:
        """The columns with these names, or an error that lists all that are missing."""
        found = [self.find(name) for name in names]
        missing = [name for name, column in zip(names, found, strict=True) if column is None]
        if missing:
            message = tr(
                "{table} has no column named {names}. Its columns are: {columns}.",
                table=self.name,
                names=listing(missing, most=50),
                columns=listing(self.columns, most=50),
            )
            raise NicheTuneError(" ".join([message, *self.encoding_advice(self.columns)]))
        return [column for column in found if column is not None]

    def encoding_advice(self, texts: Iterable[str]) -> list[str]:
        """A sentence that asks for the encoding, if any of these texts was not decoded."""
        if not any(UNDECODABLE in text for text in texts):
            return []
        return [
            tr(
                "{table} is not in UTF-8: set ENCODING (cp1252 for Western European Windows, or "
                "utf-16), or save it as UTF-8.",
                table=self.name,
            )
        ]

    def texts(self, column: str) -> list[str]:
        """A column as tidy text: "" for an empty cell, and whole numbers without ".0"."""
        tidy = {cell: _as_text(cell) for cell in set(self.columns[column])}
        return list(map(tidy.__getitem__, self.columns[column]))

    def labels(self, column: str) -> list[str]:
        """A column of classes or folds. A data frame with gaps writes the label 1 as 1.0."""
        texts = self.texts(column)
        whole = {text: found[1] for text in set(texts) if (found := _WHOLE.fullmatch(text))}
        return [whole.get(text, text) for text in texts]

    def numbers(self, column: str) -> Floats:
        """A column as numbers, with NaN for missing values and Maxent's -9999."""
        cells = self.columns[column]
        try:
            values = parse_column(cells, lambda: self._decimal_marks)
        except UnreadableNumber as error:
            text = cells[error.index]
            where = {"table": self.name, "row": self.line(error.index), "column": column}
            message = (
                tr(
                    "{table}, row {row}, column {column}: “{text}” could have a decimal mark "
                    "or a thousands separator. Use one decimal mark and no separators.",
                    text=text,
                    **where,
                )
                if error.ambiguous
                else tr(
                    "{table}, row {row}, column {column}: “{text}” is not a number. Write a "
                    "decimal number, or leave the cell empty.",
                    text=text,
                    **where,
                )
            )
            raise NicheTuneError(" ".join([message, *self.encoding_advice([str(text)])])) from None
        values[np.isinf(values) | (values == -9999)] = np.nan
        return values

    def with_numbers(self) -> "Table":
        """Turn text columns that hold nothing but numbers into numbers, for writing to a layer."""
        return replace(self, columns={name: self._typed(name) for name in self.columns})

    def _typed(self, column: str) -> Sequence[Any]:
        cells = self.columns[column]
        if not all(map(_may_be_number, islice(cells, _ROWS_THAT_SHOW_STYLE))):
            return cells
        distinct = list(dict.fromkeys(cells))
        if not all(map(_may_be_number, distinct)):
            return cells
        try:
            values = parse_column(distinct, lambda: self._decimal_marks)
        except UnreadableNumber:
            return cells
        known = values[~np.isnan(values)]
        if not len(known) or np.abs(known).max() >= 2**53:
            return cells
        kind = int if (known == known.round()).all() else float
        numbers = (None if value != value else kind(value) for value in values.tolist())
        return list(map(dict(zip(distinct, numbers, strict=True)).__getitem__, cells))

    @cached_property
    def _decimal_marks(self) -> set[str]:
        heads = (islice(cells, _ROWS_THAT_SHOW_STYLE) for cells in self.columns.values())
        return decimal_marks(cell for head in heads for cell in head)


def plain(value: Any) -> Any:
    """A cell as one of Python's own types, with None for NaN: QGIS loses rows that hold others."""
    value = value.item() if isinstance(value, np.generic) else value
    return None if value != value else value


def plain_column(cells: Iterable[Any]) -> Sequence[Any]:
    """`plain` of every cell; a long array of numbers stays one."""
    if isinstance(cells, np.ma.MaskedArray):
        cells = cells.tolist()  # None where it is masked
    kind = getattr(cells, "dtype", None)
    if isinstance(kind, np.dtype) and kind.kind in "iuf":
        numbers = PackedNumbers(np.array(cells))
        if numbers.array.ndim == 1:
            return numbers if len(numbers) > CELLS_IN_PACK else numbers[:]
    if hasattr(cells, "isna"):  # pandas.NA cannot even be compared
        cells = [None if is_gap else cell for cell, is_gap in zip(cells, cells.isna(), strict=True)]
    return list(map(plain, cells))


def _may_be_number(cell: Any) -> bool:
    return (isinstance(cell, str) and bool(_NUMERAL.fullmatch(cell))) or not _as_text(cell)


def _as_text(cell: Any) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    text = "" if cell is None else " ".join(str(cell).split())
    return "" if text.casefold() in _NO_VALUE else text
