"""Numbers as people and spreadsheets write them."""

import math
import re
from collections.abc import Iterable

NUMBER = re.compile(r"[-+]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:[eE][-+]?\d+)?")
"""A number with a decimal point or comma, and no thousands separators."""
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}([.,' ])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
_TIDY = str.maketrans("\u2212\u2013\xa0\u202f’－＋．，", "--  '-+.,")


class AmbiguousNumber(ValueError):
    """1,234 and 1.234 are each a little over one, or over a thousand."""


def is_number(text: str) -> bool:
    """Whether text is a number, with either decimal mark."""
    return bool(_readings(text))


def decimal_marks(cells: Iterable[object]) -> set[str]:
    """The decimal marks that these cells use beyond doubt."""
    found = (_readings(cell) for cell in cells if isinstance(cell, str))
    return {mark for texts in found if len(texts) == 1 for mark in ".," if mark in texts[0]}


def parse_number(cell: object, marks: set[str]) -> float:
    """A cell's number, given the decimal marks in use; NaN if it has no digit (NA, NULL, ?)."""
    if isinstance(cell, int | float):
        return cell
    text = str(cell)
    if text.lstrip().startswith("#") or not any(map(str.isdigit, text)):
        return math.nan
    readings = _readings(text)
    if len(readings) > 1 and marks != set(readings[0]) & set(".,"):
        raise AmbiguousNumber(text)
    if not readings:
        raise ValueError(text)
    return float(readings[0].replace(",", "."))


def _readings(text: str) -> list[str]:
    """The numbers that text could be: as it stands, and without thousands separators."""
    # U+FFFD is what a wrong encoding leaves of ° or a hard space; in front, it may be a minus.
    text = text.translate(_TIDY).rstrip("°\ufffd \t").strip()
    readings = [text] if NUMBER.fullmatch(text) else []
    if grouped := _GROUPED.fullmatch(text):
        readings.append(text.replace(grouped[1], ""))
    return readings
