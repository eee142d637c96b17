"""Numbers as people and spreadsheets write them."""

import re
from collections.abc import Callable, Iterable, Sequence

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.data.packed import PackedNumbers

_PLAIN = re.compile(r"[-+]?(?:\d+([.,])?\d*|([.,])\d+)(?:[eE][-+]?\d+)?")
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}([.,' ])\d{3}(?:\1\d{3})*(?:(?!\1)([.,])\d+)?")
_EITHER = re.compile(r"[-+]?[1-9]\d{0,2}([.,])\d{3}")
"""1,234 and 1.234 are each a little over one, or over a thousand."""
_TIDY = str.maketrans(
    {"\u2212": "-", "\u2013": "-", "\xa0": " ", "\u202f": " ", "’": "'", "°": None}
    | dict(zip("－＋．，", "-+.,", strict=True))
)


class UnreadableNumber(ValueError):
    """The cell at `index` is no number or, if `ambiguous`, could be two."""

    def __init__(self, index: int, ambiguous: bool) -> None:
        super().__init__(index, ambiguous)
        self.index, self.ambiguous = index, ambiguous


def decimal_marks(cells: Iterable[object]) -> set[str]:
    """The decimal marks that these cells use beyond doubt."""
    marks = set()
    for cell in cells:
        text = _tidy(cell) if isinstance(cell, str) else ""
        if ("," in text or "." in text) and not _EITHER.fullmatch(text):
            if grouped := _GROUPED.fullmatch(text):
                marks.add(grouped[2])
            elif plain := _PLAIN.fullmatch(text):
                marks.add(plain[1] or plain[2])
    return marks - {None}


def parse_column(cells: Sequence[object], marks_elsewhere: Callable[[], set[str]]) -> Floats:
    """Read a column; cells that are empty or hold no digit (NA, NULL, ?) become NaN.

    A cell such as 1,234 is read by the decimal mark that the rest of the column uses, or else
    the rest of the table, whose marks `marks_elsewhere` gives.
    """
    if isinstance(cells, PackedNumbers):
        return cells.array.astype(float)
    try:
        values = np.array([cell if cell != "" else None for cell in cells], dtype=float)
        if "," not in marks_elsewhere():
            return values
    except (ValueError, TypeError):
        pass
    distinct = list(dict.fromkeys(cells))
    marks = decimal_marks(distinct) or marks_elsewhere()
    if not marks:  # a comma in every cell is hardly a thousands separator
        numerals = (str(cell) for cell in distinct if any(map(str.isdigit, str(cell))))
        marks = {","} if all("," in text for text in numerals) else {"."}
    read = {}
    for cell in distinct:
        try:
            read[cell] = _parse(cell, marks)
        except ValueError as error:
            raise UnreadableNumber(list(cells).index(cell), error.args == (_EITHER,)) from None
    return np.array([read.get(cell, np.nan) for cell in cells], dtype=float)


def _tidy(text: str) -> str:
    # What a wrong encoding leaves of a degree sign or a hard space; in front, it may be a minus.
    return text.translate(_TIDY).rstrip("\ufffd \t").strip()


def _parse(cell: object, marks: set[str]) -> float:
    """Read one cell, or raise a ValueError that holds the pattern at which it failed."""
    if isinstance(cell, int | float):
        return cell
    text = _tidy(str(cell))
    if cell is None or text.startswith("#") or not any(map(str.isdigit, text)):
        return np.nan
    if either := _EITHER.fullmatch(text):
        if marks != {either[1]}:
            raise ValueError(_EITHER)
    elif grouped := _GROUPED.fullmatch(text):
        text = text.replace(grouped[1], "")
    elif not _PLAIN.fullmatch(text):
        raise ValueError(_PLAIN)
    return float(text.replace(",", "."))
