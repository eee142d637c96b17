"""Text for users: translation, and lists short enough to read."""

from collections.abc import Callable, Iterable
from string import Formatter

from nichetune.engine.core.parameter_names import renamed

_translate: Callable[[str], str] = str


def set_translator(translate: Callable[[str], str]) -> None:
    """Make `tr` look its texts up with this function."""
    global _translate
    _translate = translate


def is_translating() -> bool:
    """Whether texts are given in another language than English."""
    return _translate is not str


def numeral(value: object, spec: str = ",") -> str:
    """Format a value for reading. Outside English, 10,000 would be read as ten: use a space."""
    text = format(value, spec)
    return text.replace(",", "\u202f") if "," in spec and is_translating() else text


class _Filler(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        return numeral(value, format_spec)


def tr(text: str, /, **values: object) -> str:
    """Translate a literal text, name its parameters, then fill in its `{placeholders}`."""
    template = renamed(_translate(text))
    return _Filler().format(template, **values) if values else template


def translated(text: str) -> str:
    """Translate a stored text that some call of `tr` gave in English."""
    return _translate(text)


def listing(items: Iterable[object], most: int = 12) -> str:
    """Join the first items with commas, and say how many more there are."""
    texts = [str(item) for item in items]
    shown = ", ".join(texts[:most])
    if len(texts) <= most:
        return shown
    return tr("{items} and {count} more", items=shown, count=len(texts) - most)


def length(metres: float, digits: int = 3) -> str:
    """A distance in m or km, to some significant digits."""
    metres = float(f"{metres:.{digits}g}")
    return f"{metres:.10g} m" if metres < 1000 else f"{metres / 1000:,.10g} km"


def caution(headline: str, text: str, /, **values: object) -> tuple[str, str]:
    """A caution for the report, from two literal texts; `values` fill in the second."""
    return tr(headline), tr(text, **values)
