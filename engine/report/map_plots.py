"""The report's maps: suitability, and the folds."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap, to_rgb
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.colours import DISTINCT, SUITABILITY
from nichetune.engine.core.prose import shortened
from nichetune.engine.core.text import tr
from nichetune.engine.geo.crs import is_geographic, transform
from nichetune.engine.geo.grid import Bounds
from nichetune.engine.report.explanation import at_most, has_records
from nichetune.engine.report.figures import FAINT, INK, PAGE_WIDTH, new_figure
from nichetune.engine.report.thumbnails import Thumbnails
from nichetune.engine.store.tuned_model import TunedModel

_MOST_DOTS_AS_SHAPES = 1000
_MOST_BACKGROUND_DOTS = 20_000
_NARROWEST = 1.8
"""A map taller than this many widths gets margins, or the titles would collide."""


def suitability_maps(model: TunedModel, maps: Thumbnails, titles: Sequence[str]) -> Figure:
    """The maps side by side on one colour scale, with the records unless they are hidden."""
    box, crs = maps.grid.bounds, maps.grid.crs
    colours = LinearSegmentedColormap.from_list("suitability", SUITABILITY)
    edges, shape = (box.west, box.east, box.south, box.north), shape_of(box, crs)
    margin = max(shape / _NARROWEST - 1, 0) * (box.east - box.west) / 2
    box = box._replace(west=box.west - margin, east=box.east + margin)
    height = float(np.clip(shape * (PAGE_WIDTH - 1.3) / len(titles), 1.2, 4.0)) + 0.65
    records = model.samples.records
    with new_figure(PAGE_WIDTH, height) as drawing:
        drawing.set_layout_engine("compressed")
        panels = drawing.subplots(1, len(titles), sharey=True, squeeze=False)[0]
        for axes, image, title in zip(panels, maps.images, titles, strict=True):
            shown = axes.imshow(image, colours, vmin=0, vmax=1, extent=edges, interpolation="none")
            if has_records(model):
                x, y = transform(records.x, records.y, model.samples.crs, crs)
                _dots(axes, maps.grid.wrap(x), y, "white", 2.6)
            axes.set_title(title)
            frame(axes, box, crs)
        bar = drawing.colorbar(shown, ax=list(panels), label=tr("Suitability"), aspect=25, pad=0.02)
        bar.ax.spines[:].set_visible(False)
    return drawing


def can_map_folds(model: TunedModel) -> bool:
    """Whether the records may be shown, have coordinates, and are in few enough folds to colour."""
    is_placed = has_records(model) and not np.isnan(model.samples.records.x).all()
    return is_placed and 0 < len(model.folds.labels) <= len(DISTINCT)


def fold_map(model: TunedModel) -> Figure:
    """Records in their fold's colour, on background in a paler one."""
    samples, folds = model.samples, model.folds
    records, background = samples.records, samples.background
    shown = at_most(len(background), _MOST_BACKGROUND_DOTS, model.settings.seed)
    x, y, numbers = background.x[shown], background.y[shown], folds.background[shown]
    box = Bounds.around(np.append(x, records.x), np.append(y, records.y))
    margin = 0.03 * max(box.east - box.west, box.north - box.south) or 1.0
    box = Bounds(box.west - margin, box.south - margin, box.east + margin, box.north + margin)
    tints = [FAINT, *(tuple(0.72 + 0.28 * part for part in to_rgb(colour)) for colour in DISTINCT)]
    with new_figure(PAGE_WIDTH, 3.1, arranged=False) as drawing:
        axes = drawing.add_axes((0.14, 0.09, 0.66, 0.89))
        for number in np.unique(numbers):
            here = numbers == number
            axes.plot(x[here], y[here], "o", ms=2.4, mew=0, color=tints[number], rasterized=True)
        keys = []
        for number, (label, colour) in enumerate(
            zip(folds.labels, DISTINCT, strict=False), start=1
        ):
            here = folds.records == number
            _dots(axes, records.x[here], records.y[here], colour, 4)
            name = tr("Fold {label}", label=shortened(label, 14))
            keys.append(Line2D([], [], ls="", marker="o", ms=5, color=colour, label=name))
        axes.legend(handles=keys, loc="upper left", bbox_to_anchor=(1, 1), handletextpad=0)
        frame(axes, box, samples.crs)
    return drawing


def _dots(axes: Axes, x: Floats, y: Floats, colour: str, size: float) -> None:
    are_many = len(x) > _MOST_DOTS_AS_SHAPES
    size = size / 2 if are_many else size
    axes.plot(x, y, "o", ms=size, mfc=colour, mec=INK, mew=size / 8, rasterized=are_many)


def _aspect(box: Bounds, crs: str) -> float:
    """A degree of latitude over one of longitude, at the middle of the map."""
    middle = np.radians((box.north + box.south) / 2)
    return 1 / max(float(np.cos(middle)), 0.2) if is_geographic(crs) else 1.0


def shape_of(box: Bounds, crs: str) -> float:
    """A map's height over its width."""
    return _aspect(box, crs) * (box.north - box.south) / (box.east - box.west)


def frame(axes: Axes, box: Bounds, crs: str) -> None:
    """Give a map its limits, proportions and ticks."""
    axes.set(xlim=(box.west, box.east), ylim=(box.south, box.north), aspect=_aspect(box, crs))
    axes.spines[:].set_visible(True)
    unit = "°" if is_geographic(crs) else ""
    across = int(np.clip(5 / shape_of(box, crs), 1, 5))
    for axis, n_ticks in (
        (axes.xaxis, across),
        (axes.yaxis, int(np.clip(8 * shape_of(box, crs), 1, 5))),
    ):
        axis.set_major_locator(
            MaxNLocator(n_ticks if unit else n_ticks // 2 + 1, steps=[1, 2, 5, 10])
        )
        axis.set_major_formatter(
            lambda value, _: f"{round(value, 8) + 0:.10g}{unit}".replace("-", "−")
        )
