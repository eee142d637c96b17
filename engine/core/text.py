"""Text for users: translation, singular forms, and lists short enough to read."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from numbers import Real
from pathlib import Path
from string import Formatter

from nichetune.engine.core.parameter_names import renamed

_SINGULARS = Path(__file__).parents[2] / "resources" / "singulars.toml"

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


@cache
def singulars() -> dict[str, list[str]]:
    """The forms of each text that holds counts. A form lacks the placeholders that are 1 in it."""
    import tomllib  # not at the top, which QGIS would wait for at its start

    return tomllib.loads(_SINGULARS.read_text(encoding="utf-8"))


def placeholders(text: str) -> set[str]:
    """The names that a text leaves to be filled in."""
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def _form(text: str, values: Mapping[str, object]) -> str:
    """Of a text and its singular forms, the one that spells out most of the counts that are 1."""
    ones = {name for name, value in values.items() if isinstance(value, Real) and value == 1}
    if not ones:
        return text
    forms = (text, *singulars().get(text, ()))
    others = placeholders(text) - ones
    fitting = (form for form in forms if others <= placeholders(form))
    return min(fitting, key=lambda form: len(placeholders(form)))


def tr(text: str, /, **values: object) -> str:
    """Translate a literal text, name its parameters, then fill in its `{placeholders}`.

    Where a count is 1, the text's form in resources/singulars.toml takes its place.
    """
    template = renamed(_translate(_form(text, values)))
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
