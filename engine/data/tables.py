"""A table of named columns, with or without geometry: every vector input and output is one."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from operator import itemgetter
from typing import TYPE_CHECKING, Any

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints
from nichetune.engine.core.errors import NicheTuneError, user_error
from nichetune.engine.core.numerals import (
    NUMBER,
    AmbiguousNumber,
    decimal_marks,
    is_number,
    parse_number,
)
from nichetune.engine.core.text import listing, tr
from nichetune.engine.data.degrees import UnclearAngle, degree_parser, has_angles

if TYPE_CHECKING:
    import pandas as pd

UNDECODABLE = "\ufffd"
_ROWS_THAT_SHOW_STYLE = 200
# Labels such as 007 and 12E3 would not survive as numbers.
_LABEL = re.compile(r"[-+]?(?:0\d|\d+[eE]\d)")
_WHOLE = re.compile(r"(-?\d+)\.0*")
_NOT_PLAIN = re.compile(r"\n(?!-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?\n)(.+)")
_NO_VALUE = frozenset({"", "na", "n/a", "#n/a", "nan", "null"})


def name_key(name: str) -> str:
    """The form in which names are compared: without case or stray spaces."""
    return " ".join(name.split()).casefold()


class Integers(list[int | None]):
    """A column that is written as integers even when all of its cells are empty."""


@dataclass(frozen=True, eq=False)
class Table:
    """Named columns, with points, polygons or no geometry. `table["name"]` gives a column.

    Attributes:
        name: What messages call the table.
        columns: A sequence for each name. Cells are text, numbers or None.
        points: An (x, y) row for each row of the table; NaN where it has no geometry.
        shapes: Polygons as well-known binary.
        crs: The CRS of the geometry, or "".
        lines: The line of its file that each row came from.
        history: The steps that made it, as text that `write_table` stores and `tune` reads.
    """

    name: str
    columns: Mapping[str, Sequence[Any]]
    points: Floats | None = None
    shapes: Sequence[bytes | None] | None = None
    crs: str = ""
    lines: Sequence[int] | None = None
    history: str = field(default="", repr=False)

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

    def __iter__(self) -> Iterator[str]:
        return iter(self.columns)

    def __getitem__(self, name: str) -> Sequence[Any]:
        return self.columns[self.require(name)[0]]

    def to_frame(self) -> "pd.DataFrame":
        """A pandas data frame, with any geometry in columns as in a CSV file."""
        import pandas as pd

        from nichetune.engine.data.coordinates import without_geometry

        return pd.DataFrame(without_geometry(self).columns)

    def rows(self) -> list[dict[str, Any]]:
        """Each row as a dictionary."""
        cells = zip(*self.columns.values(), strict=True)
        return [dict(zip(self.columns, row, strict=True)) for row in cells]

    def take(self, rows: Ints) -> "Table":
        """Some of the rows, in this order."""
        picks = rows.tolist()
        pick = itemgetter(*picks) if len(picks) > 1 else lambda cells: [cells[i] for i in picks]
        return replace(
            self,
            columns={name: list(pick(cells)) for name, cells in self.columns.items()},
            points=None if self.points is None else self.points[rows],
            shapes=None if self.shapes is None else list(pick(self.shapes)),
            lines=(rows + 1).tolist() if self.lines is None else list(pick(self.lines)),
            history="",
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
        if missing and not self.columns:
            raise user_error(
                "{table} has no column named {names}.", table=self.name, names=listing(missing)
            )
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
        return _each(_as_text, self.columns[column])

    def labels(self, column: str) -> list[str]:
        """A column of classes or folds, by `as_label`."""
        return _each(as_label, self.columns[column])

    def numbers(self, column: str) -> Floats:
        """A column as numbers, with NaN for missing values and Maxent's -9999."""
        return _with_gaps(self._parsed(column, self.columns[column]))

    def degrees(self, column: str, axis: str) -> Floats:
        """`numbers` for coordinates, which may be typed like 20°55'03"S; `axis` is NS or EW."""
        with suppress(NicheTuneError):
            return self.numbers(column)
        cells = self.columns[column]
        return _with_gaps(self._parsed(column, cells, degree_parser(cells, axis)))

    def is_in_degrees(self, column: str) -> bool:
        """Whether a column's first rows have minutes or hemisphere letters."""
        return has_angles(islice(self.columns[column], _ROWS_THAT_SHOW_STYLE))

    def _parsed(
        self, column: str, cells: Sequence[Any], parse: Callable[..., float] = parse_number
    ) -> Floats:
        """Cells as numbers. 1,234 follows the decimal mark of its column, or else of the table."""
        if "," not in self._decimal_marks:
            with suppress(ValueError, TypeError):
                return np.array(
                    [c if c != "" else None for c in cells] if "" in cells else cells, float
                )
        numbers = dict.fromkeys(cells, np.nan)
        marks = decimal_marks(numbers) or self._decimal_marks
        if not marks:  # a comma in every cell is hardly a thousands separator
            numerals = (text for text in map(str, numbers) if any(map(str.isdigit, text)))
            marks = {","} if all("," in text for text in numerals) else {"."}
        for cell in numbers:
            try:
                numbers[cell] = parse(cell, marks)
            except ValueError as error:
                raise self._unreadable(column, cell, error) from None
        return np.array(list(map(numbers.get, cells)), dtype=float)

    def _unreadable(self, column: str, cell: Any, error: ValueError) -> NicheTuneError:
        row = self.line(self.columns[column].index(cell))
        where = {"table": self.name, "row": row, "column": column, "text": cell}
        if isinstance(error, UnclearAngle):
            start = tr("{table}, row {row}, column {column}: “{text}” is unclear.", **where)
            message = f"{start} {error}"
        elif isinstance(error, AmbiguousNumber):
            message = tr(
                "{table}, row {row}, column {column}: “{text}” could have a decimal mark "
                "or a thousands separator. Use one decimal mark and no separators.",
                **where,
            )
        else:
            message = tr(
                "{table}, row {row}, column {column}: “{text}” is not a number. Write a "
                "decimal number, or leave the cell empty.",
                **where,
            )
        return NicheTuneError(" ".join([message, *self.encoding_advice([str(cell)])]))

    def with_numbers(self) -> "Table":
        """Turn text columns that hold nothing but numbers into numbers, for writing to a layer."""
        return replace(self, columns={name: self._typed(name) for name in self.columns})

    def _typed(self, column: str) -> Sequence[Any]:
        cells = self.columns[column]
        if not all(map(_may_be_number, islice(cells, _ROWS_THAT_SHOW_STYLE))):
            return cells
        if not all(map(_may_be_number, _not_plain_numerals(cells))):
            return cells
        try:
            values = self._parsed(column, cells)
        except NicheTuneError:
            return cells
        is_known = ~np.isnan(values)
        known = values[is_known]
        if not len(known) or np.abs(known).max() >= 2**53:
            return cells
        numbers = np.full(len(cells), None)
        numbers[is_known] = known.astype(np.int64) if (known == known.round()).all() else known
        return numbers.tolist()

    @cached_property
    def _decimal_marks(self) -> set[str]:
        heads = (islice(cells, _ROWS_THAT_SHOW_STYLE) for cells in self.columns.values())
        return decimal_marks(cell for head in heads for cell in head)


def plain(value: Any) -> Any:
    """A cell as one of Python's own types, with None for NaN: QGIS loses rows that hold others."""
    value = value.item() if isinstance(value, np.generic) else value
    return None if value != value else value


def plain_column(cells: Any) -> list[Any]:
    """`plain` of every cell of a list, an array or a column of a data frame."""
    if isinstance(getattr(cells, "dtype", None), np.dtype) and cells.dtype.kind in "biuf":
        values = cells.tolist()
        for row in np.flatnonzero(np.isnan(np.asarray(cells))).tolist():
            values[row] = None
        return list(values)
    if hasattr(cells, "isna"):  # pandas.NA cannot even be compared
        values = cells.astype(object).where(cells.notna(), None).tolist()
        return list(map(plain, values)) if cells.dtype == object else values
    return list(map(plain, cells.tolist() if isinstance(cells, np.ndarray) else cells))


def _with_gaps(values: Floats) -> Floats:
    return np.where(np.isinf(values) | (values == -9999), np.nan, values)


def _each(function: Callable[[Any], str], cells: Sequence[Any]) -> list[str]:
    """A function of every cell, worked out once for each distinct one."""
    found = {cell: function(cell) for cell in set(cells)}
    if all(cell == text for cell, text in found.items()):
        return list(cells)
    return list(map(found.__getitem__, cells))


def as_label(cell: Any) -> str:
    """A cell as a class or a fold. A data frame with gaps writes the label 1 as 1.0."""
    text = _as_text(cell)
    return whole[1] if (whole := _WHOLE.fullmatch(text)) else text


def _not_plain_numerals(cells: Sequence[Any]) -> set[Any]:
    """The cells that need a closer look. One search of the whole column rules out the rest."""
    with suppress(TypeError):  # cells that are not text
        lines = "\n".join(cells)
        if lines.count("\n") == len(cells) - 1:
            return set(_NOT_PLAIN.findall(f"\n{lines}\n"))
    return set(cells)


def _may_be_number(cell: Any) -> bool:
    if not isinstance(cell, str):
        return not _as_text(cell)
    text = cell.strip().replace("\u2212", "-")
    is_numeral = NUMBER.fullmatch(text) or (is_number(text) and not text.strip("-+.,0123456789"))
    return not _LABEL.match(text) and text[-1].isdigit() if is_numeral else not _as_text(text)


def _as_text(cell: Any) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    text = "" if cell is None else " ".join(str(cell).split())
    return "" if text.casefold() in _NO_VALUE else text
