"""The report of a run of scenarios: the figures and tables of a climate change study."""

from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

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
from nichetune.engine.data.tables import Table
from nichetune.engine.maps.consensus import AGREEMENT, COUNTED, COUNTS, agreement_names
from nichetune.engine.maps.mosaic import Map
from nichetune.engine.maps.qml import CLASS_COLOURS
from nichetune.engine.raster.bands import cannot_read
from nichetune.engine.report import page
from nichetune.engine.report.figures import INK, MUTED, PAGE_WIDTH, new_figure
from nichetune.engine.report.map_plots import frame, shape_of
from nichetune.engine.report.scenario_results import (
    Projected,
    Row,
    area_format,
    by_consensus,
    consensus_table,
    dispersal_words,
    mean_and_range,
)
from nichetune.engine.report.sheet import Sheet

_MOST_SPECIES_DRAWN = 12
_PANELS = 12
_MOST_LINES = 40
Panel = tuple[str, Path, Sequence[Row]]
"""A pathway and period, the folder of its consensus, and its rows with unlimited dispersal."""
_LONGEST_SIDE = 600


def write_scenario_page(
    sheet: Sheet, results: Sequence[Projected], summary: Table, distance: float, path: Path
) -> None:
    """Write a section for each species, then the methods."""
    rows: dict[str, list[Row]] = {}
    for row in summary.rows():
        rows.setdefault(row["species"], []).append(row)
    is_drawn = len(results) <= _MOST_SPECIES_DRAWN
    if len(results) > 1:
        _overview(sheet, summary.rows())
    for number, result in enumerate(results, start=1):
        sheet.section(f"species-{number}", result.species or tr("Results"))
        own = rows[result.species]
        now = result.today["range_km2"]
        size = "" if now is None else tr("Today's range covers {area:,.2f} km².", area=now)
        sheet.say(*result.facts(), size)
        if cautions := result.cautions():
            sheet.add(page.element("div", page.bullets(cautions), class_="caution"))
        if is_drawn:
            _figures(sheet, result, own, f"_{number}" if len(results) > 1 else "")
        _tables(sheet, own, is_drawn)
    sheet.section("methods", tr("Methods"))
    sheet.say(
        tr(
            "Each scenario was mapped on today's grid, and compared with today over the cells that "
            "have values at both times. With unlimited dispersal every gain counts, and with none "
            "no gain does."
        ),
        tr(
            "With limited dispersal, gains count within {km:,.6g} km of today's range.",
            km=distance / 1000,
        )
        if distance
        else "",
        tr(
            "Areas are true cell areas on the WGS 84 ellipsoid. The novel share is the part of "
            "today's and the scenario's range together where MESS is below 0, so that the model "
            "extrapolates. The shift is the distance on the sphere between the area-weighted "
            "centroids of the two ranges, and its bearing runs clockwise from north."
        ),
        tr("Predictors were clamped to their training ranges.")
        if results[0].label.clamp
        else tr("Predictors were not clamped."),
    )
    title = tr("Range change under scenarios")
    sheet.write(path, title, page.heading(title, 1))


def _overview(sheet: Sheet, rows: Sequence[Row]) -> None:
    groups: dict[str, dict[str, Any]] = {}
    for (_, group, dispersal), members in by_consensus(rows).items():
        known = {
            c: [r[c] for r in members if r[c] is not None] for c in ("net_percent", "novel_percent")
        }
        means = {column: fmean(values) if values else None for column, values in known.items()}
        groups.setdefault(group, {}).setdefault(dispersal, []).append(means)
    if len(groups) <= _MOST_LINES:
        sheet.section("all", tr("All species"))
        sheet.figure(
            "species",
            change_plot(groups),
            tr("Net change in range, and its share of novel conditions"),
            tr("A dot is a species' mean over climate models, and a bar the mean of the species."),
        )


def _figures(sheet: Sheet, result: Projected, rows: Sequence[Row], suffix: str) -> None:
    groups = by_group(rows)
    if len(groups) > _MOST_LINES:
        return
    panels = [(group, result.consensus[group], of["unlimited"]) for group, of in groups.items()]
    for first in range(0, len(panels), _PANELS):
        sheet.figure(
            f"agreement{suffix}" + (f"_from_{first + 1}" if first else ""),
            agreement_maps(panels[first : first + _PANELS]),
            tr("Where the climate models agree"),
            tr(
                "Change from today's range with unlimited dispersal, in all or only some of the "
                "climate models. In hatched places more than half of them have conditions that "
                "the model never saw. Titles give the mean and the range over climate models."
            ),
        )
    add_change_plot(sheet, groups, f"change{suffix}")


def by_group(rows: Sequence[Row]) -> dict[str, dict[str, Sequence[Row]]]:
    """One species' rows by pathway and period, then by dispersal assumption."""
    groups: dict[str, dict[str, Sequence[Row]]] = {}
    for (_, group, dispersal), members in by_consensus(rows).items():
        groups.setdefault(group, {})[dispersal] = members
    return groups


def add_change_plot(sheet: Sheet, groups: dict[str, dict[str, Sequence[Row]]], name: str) -> None:
    """The figure of one species' net changes, unless it would have too many lines."""
    if len(groups) <= _MOST_LINES:
        sheet.figure(
            name,
            change_plot(groups),
            tr("Net change in range, and its share of novel conditions"),
            tr("A dot is a climate model, and a bar their mean."),
        )


def add_means(sheet: Sheet, rows: Sequence[Row], remark: str = "") -> None:
    """The table of one species' means over climate models."""
    figures = {"models": tr("Models"), **_figure_titles()}
    sheet.table(
        consensus_table(rows),
        tr("The mean over climate models, with the lowest and the highest."),
        remark,
        headers={"group": tr("Scenario"), "dispersal": tr("Dispersal"), **figures},
        formats=dict.fromkeys(figures, ""),
    )


def _figure_titles() -> dict[str, str]:
    return {
        "area_km2": tr("Range (km²)"),
        "net_percent": tr("Net change (%)"),
        "novel_percent": tr("Novel (%)"),
        "shift_km": tr("Shift (km)"),
    }


def _tables(sheet: Sheet, rows: Sequence[Row], with_each: bool) -> None:
    remark = tr("A change rests on extrapolation as far as its conditions are novel.")
    add_means(sheet, rows, remark)
    if with_each:
        areas = {"lost_km2": tr("Lost (km²)"), "gained_km2": tr("Gained (km²)")}
        headers = {"scenario": tr("Scenario"), "dispersal": tr("Dispersal"), **areas}
        headers |= {**_figure_titles(), "bearing": tr("Bearing (°)")}
        if any(map(_net_interval, rows)):
            headers["interval"] = tr("Net change, 95% bootstrap interval")
        formats = dict.fromkeys((*areas, "area_km2"), area_format(rows))
        formats |= {"net_percent": "+.1f", "novel_percent": ".1f", "shift_km": ",.1f"}
        listed = (
            row
            | {"dispersal": dispersal_words()[row["dispersal"]]}
            | {"scenario": _label(row) or row["scenario"], "interval": _net_interval(row)}
            for row in rows
        )
        table = Table.from_rows(tr("Each scenario"), list(headers), listed)
        sheet.table(table, headers=headers, formats=formats | {"bearing": ".0f"})


def _net_interval(row: Row) -> str | None:
    if row.get("net_lower_percent") is None:
        return None
    low, high = (page.number(row[f"net_{end}_percent"], "+.1f") for end in ("lower", "upper"))
    return tr("{low} to {high}", low=low, high=high)


def _label(row: Row) -> str:
    labels = (row["gcm"], row["ssp"], row["period"])
    return " ".join(filter(None, labels)) if row["gcm"] and row["period"] else ""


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
