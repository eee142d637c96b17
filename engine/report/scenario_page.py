"""The report of a run of scenarios: the figures and tables of a climate change study."""

from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

from nichetune.engine.core.text import tr
from nichetune.engine.data.tables import Table
from nichetune.engine.report import page
from nichetune.engine.report.scenario_figures import agreement_maps, change_plot
from nichetune.engine.report.scenario_results import (
    Projected,
    Row,
    area_format,
    by_consensus,
    consensus_table,
    dispersal_words,
)
from nichetune.engine.report.sheet import Sheet

_MOST_SPECIES_DRAWN = 12
_PANELS = 12
_MOST_LINES = 40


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
