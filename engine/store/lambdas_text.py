"""The lines of a lambdas file, the model format of Maxent's Java program."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum

from nichetune.engine.core import limits
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.numerals import NUMBER
from nichetune.engine.core.text import listing, tr

CONSTANTS = ("linearPredictorNormalizer", "densityNormalizer", "numBackgroundPoints", "entropy")
NOT_IN_NAMES = ",*^=<'`"

# Within these, no sum of features can overflow.
_LARGEST, _NARROWEST = 1e100, 1e-100
_LARGEST_ENTROPY = 50.0
_NAME = f"[^{NOT_IN_NAMES}\\x00-\\x1f\ufffd]+"


class Form(Enum):
    """How each kind of feature is spelt, with predictors x and y and a value v."""

    LINEAR = "{x}"
    QUADRATIC = "{x}^2"
    PRODUCT = "{x}*{y}"
    FORWARD_HINGE = "'{x}"
    REVERSE_HINGE = "`{x}"
    THRESHOLD = "({v}<{x})"
    CATEGORY = "({x}={v})"


_PATTERNS = {
    form: re.compile(
        re.sub(r"[*^()]", r"\\\g<0>", form.value).format(
            x=f"(?P<x>{_NAME})", y=f"(?P<y>{_NAME})", v=f"(?P<v>{_NAME})"
        )
    )
    for form in Form
}


@dataclass(frozen=True)
class Term:
    """One feature's line. `second` is `first` but in a product."""

    form: Form
    first: str
    second: str
    weight: float
    low: float = 0.0
    high: float = 1.0
    value: float = 0.0
    """A threshold or a class."""

    def __str__(self) -> str:
        feature = self.form.value.format(x=self.first, y=self.second, v=repr(self.value))
        return f"{feature}, {self.weight!r}, {self.low!r}, {self.high!r}"


@dataclass(frozen=True)
class LambdasText:
    """All that a lambdas file says."""

    terms: Sequence[Term]
    constants: Mapping[str, float]

    def __str__(self) -> str:
        ending = (f"{name}, {self.constants[name]!r}" for name in CONSTANTS)
        return "\n".join([*map(str, self.terms), *ending, ""])


def can_hold(name: str) -> bool:
    """Whether a predictor's name survives being written and read."""
    return bool(re.fullmatch(_NAME, name)) and name == name.strip() and name not in CONSTANTS


def parse_lambdas(text: str, file: str) -> LambdasText:
    """Read every line, and refuse any that could be misread; `file` names it in errors."""
    lines = re.split(r"\r\n?|\n", text)
    remedy = tr("Check that this is a lambdas file.")
    limits.require_at_most(
        len(lines), limits.MAX_LAMBDAS_LINES, tr("lines in {file}", file=file), remedy
    )
    terms: list[Term] = []
    constants: dict[str, float] = {}
    for number, line in enumerate(lines, start=1):
        name, *cells = (cell.strip() for cell in line.rstrip(", \t").split(","))
        try:
            if name in CONSTANTS:
                constants[name] = _constant(name, cells, constants)
            elif name or cells:
                terms.append(_term(name, cells))
        except ValueError as error:
            raise user_error(
                "{file}, line {number}: cannot read “{line}”. {why} Give the .lambdas file as "
                "Maxent wrote it.",
                file=file,
                number=number,
                line="".join(filter(str.isprintable, line[:80])),
                why=error,
            ) from None
    if missing := [name for name in CONSTANTS if name not in constants]:
        raise user_error(
            "{file} lacks the closing lines {names}. It is cut short, or is no lambdas file. "
            "Copy it again from Maxent's output folder.",
            file=file,
            names=listing(missing),
        )
    return LambdasText(terms, constants)


def _number(text: str) -> float:
    if not (text.isascii() and NUMBER.fullmatch(text)) or abs(float(text)) > _LARGEST:
        raise ValueError(tr("“{text}” is not a usable number.", text=ascii(text[:30])[1:-1]))
    return float(text)


def _constant(name: str, cells: Sequence[str], earlier: Mapping[str, float]) -> float:
    if name in earlier:
        raise ValueError(tr("It comes twice, as if two models were joined."))
    if len(cells) != 1:
        raise ValueError(tr("It should hold one number, with a decimal point."))
    value = _number(cells[0])
    possible = {
        "densityNormalizer": value > 0,
        "numBackgroundPoints": value >= 0 and value.is_integer(),
        "entropy": 0 <= value <= _LARGEST_ENTROPY,
    }
    if not possible.get(name, True):
        raise ValueError(tr("No model can have this value."))
    return value


def _term(feature: str, cells: Sequence[str]) -> Term:
    if "\ufffd" in feature:
        raise ValueError(tr("The text is not in UTF-8; save it as that."))
    if len(cells) != 3:
        raise ValueError(
            tr("It should be a feature and three numbers with decimal points, between commas.")
        )
    weight, low, high = map(_number, cells)
    for form, pattern in _PATTERNS.items():
        if found := pattern.fullmatch(feature):
            parts = {key: part.strip() for key, part in found.groupdict().items()}
            first, second = parts["x"], parts.get("y", parts["x"])
            if not (can_hold(first) and can_hold(second)):
                break
            if high < low or (weight and high - low < _NARROWEST):
                raise ValueError(tr("Its maximum is not above its minimum."))
            if "v" in parts and weight and (low, high) != (0, 1):
                raise ValueError(tr("A threshold or class must run from 0 to 1."))
            return Term(form, first, second, weight, low, high, _number(parts.get("v", "0")))
    raise ValueError(tr("That is not one of Maxent's features."))
