"""Sentences and names, put together for reading."""

from collections.abc import Iterable, Sequence

from nichetune.engine.core.text import tr


def prose(sentences: Iterable[str]) -> str:
    """Those sentences that are not empty, as one text."""
    return " ".join(filter(None, sentences))


def series(items: Sequence[str]) -> str:
    """A, B and C."""
    if len(items) < 2:
        return "".join(items)
    return tr("{items} and {last}", items=", ".join(items[:-1]), last=items[-1])


def shortened(name: str, most: int) -> str:
    """A name on one line, cut in the middle if a figure has no room for it."""
    name = " ".join(name.split())
    return name if len(name) <= most else f"{name[: most // 2]}…{name[-((most - 1) // 2) :]}"
