"""Coordinates typed as degrees, minutes and seconds, with signs or hemisphere letters."""

import re
from collections.abc import Callable, Iterable

from nichetune.engine.core.numerals import is_number, parse_number
from nichetune.engine.core.text import tr

_PART = r"\d+(?:[.,]\d+)?"
# U+FFFD is what a wrong encoding leaves of a degree sign or a prime.
_ANGLE = re.compile(
    rf"""(?P<before>[NSEWLO])?\ ?(?P<sign>[-+])?\ ?(?P<degrees>{_PART})
    (?:(?:\ ?[°:\ufffd]\ ?|\ )(?P<minutes>{_PART})
        (?:(?:\ ?[':\ufffd]\ ?|\ )(?P<seconds>{_PART})\ ?["\ufffd]?|\ ?['\ufffd]?)
    |\ ?[°\ufffd]?)\ ?(?P<after>[NSEWLO])?""",
    re.VERBOSE | re.IGNORECASE,
)
_MARKS = str.maketrans("º˚′’‘´`″”“\u2212\u2013", "°°'''''\"\"\"--")
_UNITS = re.compile(rf"(?<=\d) ?d ?({_PART}) ?m(?: ?({_PART}) ?s)?(?! ?\d)")


class UnclearAngle(ValueError):
    """A coordinate that could be misread. Its argument says why, and what to do."""


def _angle(cell: object) -> re.Match[str] | None:
    if not isinstance(cell, str) or is_number(cell):
        return None
    text = " ".join(cell.translate(_MARKS).replace("''", '"').split())
    return _ANGLE.fullmatch(_UNITS.sub(r"°\1'\2", text))


def _letters(angle: re.Match[str]) -> str:
    """L is leste, Portuguese for east."""
    return f"{angle['before'] or ''}{angle['after'] or ''}".upper().replace("L", "E")


def has_angles(cells: Iterable[object]) -> bool:
    """Whether any cell has minutes or a hemisphere letter."""
    return any(angle["minutes"] or _letters(angle) for angle in filter(None, map(_angle, cells)))


def degree_parser(column: Iterable[object], axis: str) -> Callable[[object, set[str]], float]:
    """`parse_number` for the cells of a column of coordinates; `axis` is "NS" or "EW"."""
    angles = {cell: _angle(cell) for cell in set(column)}
    has_letters = any(axis[1] in _letters(angle) for angle in angles.values() if angle)
    has_signs = any(str(cell).translate(_MARKS).lstrip().startswith("-") for cell in angles)

    def parse(cell: object, marks: set[str]) -> float:
        angle = angles[cell]
        value = _degrees(angle, axis, marks) if angle else parse_number(cell, marks)
        # Beside 20 S, an unmarked 20 may lack its letter. Beside -20 it is a signed number.
        is_marked = (angle["sign"] or _letters(angle)) if angle else has_signs
        if has_letters and value > 0 and not is_marked:
            raise UnclearAngle(tr("It has no hemisphere letter, unlike other rows. Add one."))
        return value

    return parse


def _degrees(angle: re.Match[str], axis: str, marks: set[str]) -> float:
    letter, sign = _letters(angle), angle["sign"]
    texts = [
        text.replace(",", ".") for text in angle.group("degrees", "minutes", "seconds") if text
    ]
    parts = list(map(float, texts))
    value = sum(part / 60**place for place, part in enumerate(parts))
    if not letter and len(parts) == 1:  # a space after the sign, perhaps in metres
        return parse_number(f"{sign or ''}{angle['degrees']}", marks)
    if letter == "O":
        raise UnclearAngle(tr("O is west in some languages and east in others. Write W or E."))
    if letter not in ("", *axis):
        raise UnclearAngle(
            tr(
                "This column takes one letter, {first} or {second}. If the columns are swapped, "
                "rename them or set X_FIELD and Y_FIELD.",
                first=axis[0],
                second=axis[1],
            )
        )
    if letter and sign and (sign == "-") != (letter == axis[1]):
        raise UnclearAngle(tr("Its sign and its hemisphere letter disagree. Keep one of them."))
    is_bare = not letter and len(parts) == 2 and not set(angle[0]) & set("°:'\ufffd")
    is_beyond = value > (90 if axis == "NS" else 360) or max(parts[1:], default=0) >= 60
    if is_bare or is_beyond or "." in "".join(texts[:-1]):
        raise UnclearAngle(
            tr("Write it like 20°55'03.3\"S or -20.9176, with minutes and seconds below 60.")
        )
    return -value if sign == "-" or letter == axis[1] else value
