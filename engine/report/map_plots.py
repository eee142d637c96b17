"""The report's maps: suitability, the records, and the folds."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap, ListedColormap, LogNorm, to_rgb
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import LogLocator, MaxNLocator, NullLocator

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.colours import DISTINCT, SUITABILITY
from nichetune.engine.core.prose import shortened
from nichetune.engine.core.seeding import at_most
from nichetune.engine.core.text import numeral, tr
from nichetune.engine.geo.crs import is_geographic, transform
from nichetune.engine.geo.grid import Bounds
from nichetune.engine.report.explanation import has_records
from nichetune.engine.report.figures import FAINT, INK, PAGE_WIDTH, new_figure
from nichetune.engine.report.thumbnails import Thumbnails
from nichetune.engine.store.tuned_model import TunedModel

MOST_DOTS_ON_FOLDS = 1000
_MOST_DOTS_ON_SUITABILITY = 300
"""These cover about a twentieth of a map. More would hide the best places, where they crowd."""
_SQUARES_ALONG = 80
_CROWDING = ("#9ecae1", "#3182bd", "#08204b")
_MOST_BACKGROUND_DOTS = 20_000
_NARROWEST = 1.8
"""A map taller than this many widths gets margins, or the titles would collide."""


def has_many_records(model: TunedModel) -> bool:
    """Whether the records need a map of their own."""
    return has_records(model) and len(model.samples.records) > _MOST_DOTS_ON_SUITABILITY


def suitability_maps(model: TunedModel, maps: Thumbnails, titles: Sequence[str]) -> Figure:
    """The maps side by side on one colour scale, with the records if they are few."""
    box, crs = maps.grid.bounds, maps.grid.crs
    colours = LinearSegmentedColormap.from_list("suitability", SUITABILITY)
    edges, shape = (box.west, box.east, box.south, box.north), shape_of(box, crs)
    margin = max(shape / _NARROWEST - 1, 0) * (box.east - box.west) / 2
    box = box._replace(west=box.west - margin, east=box.east + margin)
    height = float(np.clip(shape * (PAGE_WIDTH - 1.3) / len(titles), 1.2, 4.0)) + 0.65
    with new_figure(PAGE_WIDTH, height) as drawing:
        drawing.set_layout_engine("compressed")
        panels = drawing.subplots(1, len(titles), sharey=True, squeeze=False)[0]
        for axes, image, title in zip(panels, maps.images, titles, strict=True):
            shown = axes.imshow(image, colours, vmin=0, vmax=1, extent=edges, interpolation="none")
            if has_records(model) and not has_many_records(model):
                _dots(axes, *_records_on(model, maps), "white", 2.6)
            axes.set_title(title)
            frame(axes, box, crs)
        bar = drawing.colorbar(shown, ax=list(panels), label=tr("Suitability"), aspect=25, pad=0.02)
        bar.ax.spines[:].set_visible(False)
    return drawing


def record_map(model: TunedModel, maps: Thumbnails) -> Figure:
    """The number of records in squares of the maps' pixels, over the mapped cells in grey."""
    grid, box = maps.grid, maps.grid.bounds
    # Squares of whole pixels hold equally many cells, so the counts show no false stripes.
    side = -(-max(grid.width, grid.height) // _SQUARES_ALONG)
    across = box.west + np.arange(0, grid.width + side, side) * grid.cell_width
    up = (box.north - np.arange(0, grid.height + side, side) * grid.cell_height)[::-1]
    counts = np.histogram2d(*_records_on(model, maps), bins=(across, up))[0].T
    height = float(np.clip(shape_of(box, grid.crs) * (PAGE_WIDTH - 1.3), 1.2, 2.8)) + 0.4
    with new_figure(PAGE_WIDTH, height) as drawing:
        drawing.set_layout_engine("compressed")
        axes = drawing.subplots()
        edges = (box.west, box.east, box.south, box.north)
        axes.imshow(maps.images[0], ListedColormap([FAINT]), extent=edges, interpolation="none")
        shown = axes.imshow(
            np.ma.masked_equal(counts, 0),
            LinearSegmentedColormap.from_list("crowding", _CROWDING),
            LogNorm(1, max(counts.max(), 2)),
            extent=(across[0], across[-1], up[0], up[-1]),
            origin="lower",
            interpolation="none",
        )
        frame(axes, box, grid.crs)
        bar = drawing.colorbar(shown, label=tr("Records in a square"), aspect=25, pad=0.02)
        bar.ax.yaxis.set_major_locator(LogLocator(subs=(1, 2, 5)))
        bar.ax.yaxis.set_major_formatter(lambda value, _: numeral(value, ",.0f"))
        bar.ax.yaxis.set_minor_locator(NullLocator())
        bar.ax.spines[:].set_visible(False)
    return drawing


def _records_on(model: TunedModel, maps: Thumbnails) -> tuple[Floats, Floats]:
    records = model.samples.records
    x, y = transform(records.x, records.y, model.samples.crs, maps.grid.crs)
    return maps.grid.wrap(x), y


def can_map_folds(model: TunedModel) -> bool:
    """Whether the records may be shown, have coordinates, and are in few enough folds to colour."""
    is_placed = has_records(model) and not np.isnan(model.samples.records.x).all()
    return is_placed and 0 < len(model.folds.labels) <= len(DISTINCT)


def fold_map(model: TunedModel) -> Figure:
    """Records in their fold's colour, on background in a paler one."""
    samples, folds = model.samples, model.folds
    records, background = samples.records, samples.background
    shown = at_most(_MOST_BACKGROUND_DOTS, len(background), model.settings.seed)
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
        keys, is_drawn = [], np.zeros(len(records), dtype=bool)
        is_drawn[at_most(MOST_DOTS_ON_FOLDS, len(records), model.settings.seed + 1)] = True
        size = 2.6 if has_many_records(model) else 4
        for number, (label, colour) in enumerate(
            zip(folds.labels, DISTINCT, strict=False), start=1
        ):
            here = (folds.records == number) & is_drawn
            _dots(axes, records.x[here], records.y[here], colour, size)
            name = tr("Fold {label}", label=shortened(label, 14))
            keys.append(Line2D([], [], ls="", marker="o", ms=5, color=colour, label=name))
        axes.legend(handles=keys, loc="upper left", bbox_to_anchor=(1, 1), handletextpad=0)
        frame(axes, box, samples.crs)
    return drawing


def _dots(axes: Axes, x: Floats, y: Floats, colour: str, size: float) -> None:
    axes.plot(x, y, "o", ms=size, mfc=colour, mec=INK, mew=size / 8)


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
