"""Text for users: translation, and lists short enough to read."""

from collections.abc import Callable, Iterable

_translate: Callable[[str], str] = str


def set_translator(translate: Callable[[str], str]) -> None:
    """Make `tr` look its texts up with this function."""
    global _translate
    _translate = translate


def tr(text: str, /, **values: object) -> str:
    """Translate a literal text, then fill in its `{placeholders}`."""
    translated = _translate(text)
    return translated.format(**values) if values else translated


def listing(items: Iterable[object], most: int = 12) -> str:
    """Join the first items with commas, and say how many more there are."""
    texts = [str(item) for item in items]
    shown = ", ".join(texts[:most])
    if len(texts) <= most:
        return shown
    return tr("{items} and {count} more", items=shown, count=len(texts) - most)
