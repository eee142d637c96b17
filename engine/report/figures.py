"""Figures in the house style, the same to the byte on every run.

    with new_figure(7, 3) as drawing:
        drawing.subplots().plot(x, y)
    block = embed(drawing, caption)
    save_figure(drawing, "curves.png")

This module imports matplotlib, so import it only when a figure is wanted.
"""

import base64
import io
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import matplotlib as mpl
from matplotlib.figure import Figure

from nichetune.engine.core.colours import DISTINCT
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.files import PathLike, atomic
from nichetune.engine.report import page

PAGE_WIDTH = 7.5
"""The width, in inches, of a figure that fills the page."""
INK, MUTED, FAINT = "#1f2933", "#616e7c", "#e4e7eb"

_LONGEST_LABEL = 28
_PRINT_DPI, _PAGE_DPI = 300, 150
_NO_DATE_OR_VERSION: dict[str, dict[str, Any]] = {
    "svg": {"Date": None, "Creator": None},
    "png": {"Software": None},
}
_NOT_IN_XML = re.compile(rb"[\x00-\x08\x0b\x0c\x0e-\x1f]")
_STYLE: dict[Any, Any] = {
    "font.size": 8.5,
    "font.sans-serif": ["DejaVu Sans", "Verdana", "Arial"],
    "text.color": INK,
    "text.parse_math": False,
    "axes.prop_cycle": f"cycler(color={list(DISTINCT)})",
    "axes.edgecolor": MUTED,
    "axes.labelcolor": INK,
    "axes.linewidth": 0.6,
    "axes.titlesize": 9,
    "axes.titlelocation": "left",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.formatter.useoffset": False,
    "grid.color": FAINT,
    "grid.linewidth": 0.6,
    "lines.linewidth": 1.3,
    "lines.markersize": 3.5,
    "hatch.linewidth": 0.4,
    "legend.frameon": False,
    "xtick.color": MUTED,
    "ytick.color": MUTED,
    "xtick.labelsize": 7.5,
    "ytick.labelsize": 7.5,
    "svg.fonttype": "none",
    "svg.hashsalt": "nichetune",
}
# A user's matplotlibrc must not reach the figures, so every setting is given.
_SETTINGS = {key: value for key, value in mpl.rcParamsDefault.items() if key != "backend"} | _STYLE
# matplotlib's settings and font cache are global, so one thread draws at a time.
_lock = threading.RLock()


@contextmanager
def new_figure(
    width: float = PAGE_WIDTH, height: float = 3.0, *, arranged: bool = True
) -> Iterator[Figure]:
    """Yield a figure of this size in inches. Draw inside the block, and compute before it.

    Text is never read as mathematics, so give a logarithmic axis a plain formatter. With
    `arranged` off the caller sets the margins, which halves the time to draw.
    """
    with _lock, mpl.rc_context(_SETTINGS):
        drawing = Figure(figsize=(width, height), layout="constrained" if arranged else None)
        yield drawing
        if arranged:
            # A layout that ran at each save would move a little every time.
            drawing.draw_without_rendering()
            drawing.set_layout_engine(None)


def figure_bytes(drawing: Figure, kind: str, dpi: int = _PRINT_DPI) -> bytes:
    """The figure as the content of an "svg" or a "png" file."""
    buffer = io.BytesIO()
    with _lock, mpl.rc_context(_SETTINGS):
        drawing.savefig(buffer, format=kind, dpi=dpi, metadata=_NO_DATE_OR_VERSION[kind])
    return _NOT_IN_XML.sub(b" ", buffer.getvalue()) if kind == "svg" else buffer.getvalue()


def embed(drawing: Figure, *caption: page.Content, description: str = "") -> page.Html:
    """The figure and its caption for a page; `description` is for those who cannot see it."""
    data = base64.b64encode(figure_bytes(drawing, "svg", _PAGE_DPI)).decode("ascii")
    return page.figure(f"data:image/svg+xml;base64,{data}", description, *caption)


def save_figure(drawing: Figure, path: PathLike) -> None:
    """Write the figure as SVG or PNG, as the file's name says."""
    kind = Path(path).suffix.lower().lstrip(".")
    if kind not in _NO_DATE_OR_VERSION:
        raise user_error("Cannot save a figure as {path}. End the name in .svg or .png.", path=path)
    with atomic(path) as staged:
        staged.write_bytes(figure_bytes(drawing, kind))


def short_label(name: str) -> str:
    """A predictor's name on an axis. A long one keeps both ends, where such names differ."""
    return name if len(name) <= _LONGEST_LABEL else f"{name[:12]}…{name[-15:]}"
