"""Figures of range change under many scenarios."""

from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

import numpy as np
from matplotlib.colors import ListedColormap
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from osgeo import gdal

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.colours import DISTINCT
from nichetune.engine.core.gdal_errors import gdal_errors
from nichetune.engine.core.prose import shortened
from nichetune.engine.core.text import tr
from nichetune.engine.maps.consensus import AGREEMENT, COUNTED, COUNTS, agreement_names
from nichetune.engine.maps.mosaic import Map
from nichetune.engine.maps.qml import CLASS_COLOURS
from nichetune.engine.raster.bands import cannot_read
from nichetune.engine.report.figures import INK, MUTED, PAGE_WIDTH, new_figure
from nichetune.engine.report.map_plots import frame, shape_of
from nichetune.engine.report.scenario_results import Row, dispersal_words, mean_and_range

Panel = tuple[str, Path, Sequence[Row]]
"""A pathway and period, the folder of its consensus, and its rows with unlimited dispersal."""
_LONGEST_SIDE = 600


def _thumbnail(path: Path, number: int) -> Floats:
    """A band's nearest cells, read in strips so that GDAL holds few of its blocks."""
    with gdal_errors(cannot_read(str(path))), gdal.Open(str(path)) as dataset:
        band = dataset.GetRasterBand(number)
        step, strips = -(-max(band.XSize, band.YSize) // _LONGEST_SIDE), []
        for row in range(0, band.YSize, 256):
            strip = band.ReadAsArray(0, row, band.XSize, min(256, band.YSize - row))
            strips.append(strip[-row % step :: step, ::step].copy())
            band.FlushCache()
        return np.ma.masked_equal(np.vstack(strips), band.GetNoDataValue())


def agreement_maps(panels: Sequence[Panel]) -> Figure:
    """A map for each pathway and period, hatched where most climate models are novel."""
    grid = Map.only_in(panels[0][1] / AGREEMENT).band.grid
    box, colours = grid.bounds, CLASS_COLOURS["agreement"]
    edges, shape = (box.west, box.east, box.south, box.north), shape_of(box, grid.crs)
    periods = {rows[0]["period"] for *_, rows in panels}
    is_full = 1 < len(periods) <= 4 and not len(panels) % len(periods)
    across = len(periods) if is_full else min(len(panels), 2 if len(panels) <= 4 else 3)
    down = -(-len(panels) // across)
    height = float(np.clip(shape * (PAGE_WIDTH - 0.6) / across, 0.9, 3.6)) + 0.45
    images = [
        (_thumbnail(folder / AGREEMENT, 1), _thumbnail(folder / COUNTS, len(COUNTED)))
        for _, folder, _ in panels
    ]
    with new_figure(PAGE_WIDTH, down * height + 0.7) as drawing:
        frames = drawing.subplots(down, across, sharex=True, sharey=True, squeeze=False).ravel()
        for axes, (group, _, rows), (classes, n_novel) in zip(frames, panels, images, strict=False):
            look = {"vmin": -0.5, "vmax": len(colours) - 0.5, "interpolation": "none"}
            axes.imshow(classes, ListedColormap(colours), extent=edges, **look)
            novel = np.ma.filled(n_novel, 0) > len(rows) / 2
            if novel.any() and min(novel.shape) > 1:
                look = {"extent": edges, "origin": "upper", "colors": "none", "hatches": ["////"]}
                axes.contourf(novel, [0.5, 1.5], **look).set_rasterized(True)
            figures = tr(
                "Net {net}, novel {novel}",
                net=mean_and_range(rows, "net_percent", "+.0f", "%"),
                novel=mean_and_range(rows, "novel_percent", ".0f", "%"),
            )
            axes.set_title(f"{shortened(group, 90 // across)}\n{figures}", size=10 - across)
            frame(axes, box, grid.crs)
        for axes in frames[len(panels) :]:
            axes.set_visible(False)
        names = list(agreement_names().values())
        keys = [Patch(color=colours[code], label=names[code]) for code in (1, 4, 2, 0, 3, 5)]
        keys.append(Patch(fc="white", ec=INK, lw=0, hatch="////", label=tr("Novel in most")))
        drawing.legend(handles=keys, loc="outside lower center", ncols=4)
    return drawing


def change_plot(groups: dict[str, dict[str, Sequence[Row]]]) -> Figure:
    """Net change beside the novel share, from the rows of each line and dispersal assumption."""
    first = next(iter(groups.values()))
    words = {key: text for key, text in dispersal_words().items() if key in first}
    titles = {"net_percent": tr("Net change (%)"), "novel_percent": tr("Novel conditions (%)")}
    with new_figure(PAGE_WIDTH, 1.0 + 0.17 * len(words) * len(groups)) as drawing:
        drawing.set_layout_engine("constrained", w_pad=0.15)  # a browser's font may be wider
        left, right = drawing.subplots(1, 2, sharey=True, width_ratios=(3, 2))
        for axes, (column, title) in zip((left, right), titles.items(), strict=True):
            for line, by_dispersal in enumerate(groups.values()):
                for place, (dispersal, colour) in enumerate(zip(words, DISTINCT, strict=False)):
                    x = [r[column] for r in by_dispersal[dispersal] if r[column] is not None]
                    y = line + 0.7 * (place + 0.5) / len(words) - 0.35
                    axes.plot(x, [y] * len(x), "o-", color=colour, lw=0.6)
                    if len(x) > 1:
                        axes.plot(fmean(x), y, "|", color=INK, ms=8)
            axes.set_xlabel(title)
            axes.grid(axis="x")
        left.axvline(0, color=MUTED, lw=0.8, zorder=1)
        left.set_yticks(range(len(groups)), [shortened(name, 36) for name in groups])
        left.set_ylim(len(groups) - 0.5, -0.5)
        right.set_xlim(-3, 103)
        keys = [
            Line2D([], [], marker="o", lw=0.6, color=colour, label=text)
            for text, colour in zip(words.values(), DISTINCT, strict=False)
        ]
        drawing.legend(handles=keys, loc="outside upper center", ncols=3, title=tr("Dispersal"))
    return drawing
