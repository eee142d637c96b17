"""What a run of scenarios found, as tables and as sentences."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any

from nichetune.engine.core.labels import label
from nichetune.engine.core.map_settings import ThresholdRule
from nichetune.engine.core.settings import Scale
from nichetune.engine.core.text import listing, numeral, tr
from nichetune.engine.data.tables import Table
from nichetune.engine.maps.scenario_files import Scenario, group_of
from nichetune.engine.maps.suitability import MapLabel
from nichetune.engine.report import page

Row = dict[str, Any]
COLUMNS = (
    *("species", "scenario", "gcm", "ssp", "period", "dispersal", "area_now_km2", "area_km2"),
    *("lost_km2", "kept_km2", "gained_km2", "net_percent", "novel_percent", "shift_km", "bearing"),
)
_MUCH_NOVELTY = 25


@dataclass(frozen=True, eq=False)
class Projected:
    """One species' results. `rows` and `folders` are keyed by scenario."""

    label: MapLabel
    rule: ThresholdRule
    dispersals: Sequence[str]
    folder: Path
    """Holds today's maps."""
    today: Row
    """The `threshold`, the `n_cells` and `area_km2` that are projected, and `range_km2`."""
    rows: Mapping[str, Row]
    folders: Mapping[str, Path]
    consensus: Mapping[str, Path]
    """A folder for each pathway and period."""
    area: str
    """What is projected: the "rasters", a "given" area, or a "calibration" one around records."""
    carried: Sequence[str]
    resampled: Sequence[str]
    warnings: Sequence[str]
    has_absences: bool = False
    """Whether the model was fitted to absences."""

    @property
    def species(self) -> str:
        """The species' name."""
        return self.label.species

    def summary_rows(self, scenarios: Iterable[Scenario]) -> list[Row]:
        """A row for each scenario and dispersal assumption."""
        return [
            {"species": self.species, "scenario": s.name, "dispersal": dispersal}
            | {"gcm": s.gcm or None, "ssp": s.ssp or None, "period": s.period or None}
            | self.rows[s.name][dispersal]
            for s in scenarios
            for dispersal in self.dispersals
        ]

    def facts(self) -> list[str]:
        """Sentences on the area projected, the threshold, and how the scenarios were read."""
        where = {
            "rasters": tr("the whole of today's rasters"),
            "given": tr("the study area given for the projection"),
            "calibration": tr("an area drawn around the records"),
        }[self.area]
        size = tr("{count:,} cells", count=self.today["n_cells"])
        if self.today["area_km2"] is not None:
            size = tr("{area:,.0f} km²", area=self.today["area_km2"]) + f", {size}"
        value, rule = self.today["threshold"], label(self.rule)
        name, scale = self.label.candidate, self.label.scale
        found = [
            tr("The model is {candidate}, and gives the probability of presence.", candidate=name)
            if self.has_absences and scale in (Scale.CLOGLOG, Scale.LOGISTIC)
            else tr(
                "The model is {candidate}, on the {scale} scale.", candidate=name, scale=scale.value
            ),
            tr("The area projected is {where} ({size}).", where=where, size=size),
            tr("One threshold serves all times: {value:.4g} ({rule}).", value=value, rule=rule),
        ]
        if self.carried:
            names = listing(self.carried, len(self.carried))
            found.append(tr("Carried over from today: {names}.", names=names))
        if self.resampled:
            found.append(tr("Resampled to today's grid: {names}.", names=listing(self.resampled)))
        return found

    def cautions(self) -> list[str]:
        """Warnings, each once, with the scenarios that it applies to."""
        found = [*self.warnings, *self.today["warnings"]]
        if self.area == "calibration":
            found.append(
                tr(
                    "The area projected was drawn around the records, so no gain beyond it is "
                    "counted. For the whole region, give wider rasters and no such study area."
                )
            )
        rows = ({"scenario": name} | row["unlimited"] for name, row in self.rows.items())
        if caution := novelty_caution(rows):
            found.append(caution)
        scenarios: dict[str, list[str]] = {}
        for name, row in self.rows.items():
            for text in (*row["warnings"], *self._left_out(*row["left_out"])):
                scenarios.setdefault(text, []).append(name)
        return found + [f"{listing(names, 3)}: {text}" for text, names in scenarios.items()]

    def _left_out(self, now: float, then: float) -> list[str]:
        def size(amount: float) -> str:
            if self.today["area_km2"] is None:
                return tr("{count:,} cells", count=round(amount))
            return tr("{area:,.2f} km²", area=amount)

        text = tr(
            "Left out for having values at one time only: {now} of today's range, and {then} of "
            "the scenario's.",
            now=size(now),
            then=size(then),
        )
        return [text] if now or then else []


def novelty_caution(rows: Iterable[Row]) -> str:
    """The sentences on any scenarios whose change rests largely on novel conditions."""
    names = {row["scenario"]: 0 for row in rows if (row["novel_percent"] or 0) > _MUCH_NOVELTY}
    if not names:
        return ""
    return tr(
        "In {names}, over a quarter of the range lies outside the conditions that the "
        "model was trained on. Read those changes as extrapolation.",
        names=listing(names, most=4),
    )


def dispersal_words() -> dict[str, str]:
    """What a page calls each assumption."""
    return {"unlimited": tr("Unlimited"), "none": tr("None"), "limited": tr("Limited")}


def by_consensus(rows: Iterable[Row]) -> dict[tuple[str, str, str], list[Row]]:
    """The summary's rows for each species, pathway and period, and dispersal assumption."""
    groups: dict[tuple[str, str, str], list[Row]] = {}
    for row in rows:
        group = group_of(row["scenario"], row["gcm"], row["ssp"], row["period"])
        groups.setdefault((row["species"], group, row["dispersal"]), []).append(row)
    return groups


def mean_and_range(rows: Sequence[Row], column: str, spec: str, unit: str = "") -> str:
    """A column's mean and, if its values differ, their range."""
    values = [row[column] for row in rows if row[column] is not None]
    if not values:
        return page.EMPTY
    mean, low, high = (page.number(f(values), spec) for f in (fmean, min, max))
    mean += unit
    return mean if low == high else tr("{mean} ({low} to {high})", mean=mean, low=low, high=high)


def area_format(rows: Iterable[Row]) -> str:
    """Whole square kilometres, unless today's range is small."""
    return ",.0f" if min(row["area_now_km2"] or 100 for row in rows) >= 100 else ",.2f"


def consensus_table(rows: Sequence[Row]) -> Table:
    """The table for a paper: means and ranges over climate models, as text."""
    area = area_format(rows)
    specs = {"area_km2": area, "net_percent": "+.0f", "novel_percent": ".0f", "shift_km": ",.1f"}
    listed = [
        {"species": species, "group": group, "dispersal": dispersal_words()[dispersal]}
        | {"models": numeral(len(members))}
        | {column: mean_and_range(members, column, spec) for column, spec in specs.items()}
        for (species, group, dispersal), members in by_consensus(rows).items()
    ]
    return Table.from_rows(tr("Range change by pathway and period"), list(listed[0]), listed)
