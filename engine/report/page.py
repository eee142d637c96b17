"""A self-contained HTML page that works offline and prints well.

A plain string is always text and is escaped; only `Html`, which these functions return, is markup.

    write_page(path, title, heading(title, 1), paragraph("Made with ", link(url, "R")), table(rows))
"""

import html
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from math import isnan
from numbers import Integral, Real
from pathlib import Path
from typing import TypeAlias

from nichetune.engine.core.files import PathLike, atomic
from nichetune.engine.core.text import numeral
from nichetune.engine.data.tables import Table

EMPTY = "–"
_STYLESHEET = Path(__file__).parents[2] / "resources" / "report.css"
_NOTHING_FROM_OUTSIDE = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
_ROWS_KEPT_TOGETHER = 20


@dataclass(frozen=True)
class Html:
    """Markup in which all text is already escaped."""

    markup: str


Content: TypeAlias = str | Html


def join(*parts: Content) -> Html:
    """Texts and markup, one after another."""
    return Html("".join(p.markup if isinstance(p, Html) else html.escape(p) for p in parts))


def element(tag: str, *content: Content, **attributes: str) -> Html:
    """Any element. Write `class_` for class; resources/report.css lists the classes."""
    return Html(f"{_opening(tag, attributes)}{join(*content).markup}</{tag}>")


def heading(text: Content, level: int = 2, anchor: str = "") -> Html:
    """A heading, which `link("#anchor", ...)` can point to."""
    return element(f"h{level}", text, id=anchor)


def paragraph(*content: Content, quiet: bool = False) -> Html:
    """A paragraph; a quiet one is small and grey."""
    return element("p", *content, class_="quiet" if quiet else "")


def strong(*content: Content) -> Html:
    """Bold text."""
    return element("strong", *content)


def bullets(items: Iterable[Content]) -> Html:
    """A list."""
    return element("ul", *(element("li", item) for item in items))


def link(address: str, text: Content) -> Html:
    """A link. Pass a file's relative path through `urllib.parse.quote` first."""
    return element("a", text, href=address)


def code(text: str) -> Html:
    """A block of text to copy exactly, such as a command."""
    return element("pre", text)


def figure(source: str, description: str, *caption: Content) -> Html:
    """An image, given as a data: address, above its caption. `figures.embed` makes these."""
    image = Html(_opening("img", {"src": source, "alt": description}))
    return element("figure", image, element("figcaption", *caption))


def number(value: object, spec: str = "") -> str:
    """A cell as text: by the format `spec`, else whole numbers in full and others to 3 decimals."""
    if value is None or (isinstance(value, Real) and isnan(value)):
        return EMPTY
    if not isinstance(value, Real):
        return str(value)
    text = numeral(value, spec or ("d" if isinstance(value, Integral) else ".3f"))
    return text.replace("-", "−") if text.strip("-+0.%") else text.lstrip("-+")


def table(
    rows: Table,
    *caption: Content,
    headers: Mapping[str, str] | None = None,
    formats: Mapping[str, str] | None = None,
    marked: Collection[int] = (),
) -> Html:
    """A table whose cells are text, numbers, None or `Html`.

    `headers` picks columns and gives their titles; `formats` gives a column's format, such as
    ".1f", and aligns it as numbers; the `marked` rows stand out.
    """
    titles = {name: name for name in rows.columns} if headers is None else headers
    specs = formats or {}
    kinds = {
        name: "number"
        if name in specs or any(isinstance(cell, Real) for cell in rows.columns[name])
        else ""
        for name in titles
    }

    def cell(name: str, value: object) -> Html:
        shown = value if isinstance(value, Html) else number(value, specs.get(name, ""))
        return element("td", shown, class_=kinds[name])

    head = (element("th", title, scope="col", class_=kinds[name]) for name, title in titles.items())
    body = (
        element(
            "tr",
            *(cell(name, row[name]) for name in titles),
            class_="marked" if index in marked else "",
        )
        for index, row in enumerate(rows.rows())
    )
    whole = element(
        "table",
        element("caption", *caption) if caption else "",
        element("thead", element("tr", *head)),
        element("tbody", *body),
    )
    return element(
        "div", whole, class_="table" if len(rows) > _ROWS_KEPT_TOGETHER else "table short"
    )


def render(title: str, *blocks: Content, policy: str = _NOTHING_FROM_OUTSIDE) -> str:
    """The whole document. `title` names the browser's tab; give the page its own heading."""
    lines = (
        "<!DOCTYPE html>",
        '<html><head><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        element("title", title).markup,
        f"<style>\n{_STYLESHEET.read_text(encoding='utf-8')}</style></head><body><main>",
        *(join(block).markup for block in blocks),
        "</main></body></html>\n",
    )
    return "\n".join(lines)


def write_page(
    path: PathLike, title: str, *blocks: Content, policy: str = _NOTHING_FROM_OUTSIDE
) -> None:
    """Write the document, which gets its name only when it is whole; `policy` is its CSP."""
    with atomic(path) as staged:
        staged.write_bytes(render(title, *blocks, policy=policy).encode("utf-8", "replace"))


def _opening(tag: str, attributes: Mapping[str, str]) -> str:
    pairs = (
        f' {key.rstrip("_")}="{html.escape(text)}"' for key, text in attributes.items() if text
    )
    return f"<{tag}{''.join(pairs)}>"
