"""Cleaning: which rows of a table of points can be used, where they lie, and why the others go."""

from collections import Counter
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from itertools import compress
from pathlib import PurePath

import numpy as np

from nichetune.engine.core.arrays import Floats, Mask
from nichetune.engine.core.column_names import named
from nichetune.engine.core.errors import NicheTuneError, user_error
from nichetune.engine.core.preparation import USUAL_FILTERS, Filters
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.settings import Sampling
from nichetune.engine.core.text import listing, tr
from nichetune.engine.data.coordinates import (
    TableFormat,
    coordinates,
    has_places,
    located,
    require_named_columns,
)
from nichetune.engine.data.polygons import hits, polygons_in
from nichetune.engine.data.roles import (
    NOTHING_KNOWN,
    Known,
    Roles,
    background_roles,
    find_roles,
    presences,
    says,
    species_key,
    species_names,
    uncertainties,
)
from nichetune.engine.data.tables import Table
from nichetune.engine.geo.crs import crs_name, is_geographic, transform
from nichetune.engine.geo.grid import Bounds
from nichetune.engine.raster.stack import Stack
from nichetune.engine.samples.raster_points import points_on
from nichetune.engine.samples.samples import Points
from nichetune.engine.samples.tally import Reason, RowFilter

VETTED = "vetted"
"""The column in which a 1 exempts a row from the filters."""
WEIGHT = "bg_weight"
"""The column that says how many repeats a background point stands for."""


class Kind(Enum):
    """What a table's rows are."""

    RECORDS = auto()
    SITES = auto()
    """Presences and absences."""
    BACKGROUND = auto()


@dataclass(frozen=True, eq=False)
class Cleaning:
    """How a table is cleaned. Without a `stack`, predictors are fields or there are none."""

    given: TableFormat
    kind: Kind = Kind.RECORDS
    sampling: Sampling = Sampling(pool_species=True)
    filters: Filters = USUAL_FILTERS
    stack: Stack | None = None
    known: Known = NOTHING_KNOWN
    roles: Roles | None = None
    """Given where they were decided on a larger table."""
    all_species: bool = False
    crs: str = ""
    """Without rasters: the CRS of a table that states none, and of the background's points."""
    area: Table | None = None
    """Without rasters: polygons that points must lie in."""
    needs_places: bool = True
    one_a_cell: bool = False


@dataclass(frozen=True, eq=False)
class Cleaned:
    """A table of points, and which rows are kept or dropped."""

    table: Table
    row_filter: RowFilter
    points: Points
    species: str
    roles: Roles
    present: Mask
    history: str = ""
    """That of the kept rows."""

    @property
    def kept(self) -> Table:
        """The rows that are kept, in their order, with columns of numbers as numbers."""
        return replace(self._typed.take(np.flatnonzero(self.row_filter.kept)), history=self.history)

    @property
    def dropped(self) -> Table:
        """The other rows, each with its `source_row` and `reason`."""
        reasons = np.empty(len(self.table), dtype=object)
        for reason, rows in self.row_filter.dropped.items():
            reasons[rows] = reason.value
        rows = np.flatnonzero(~self.row_filter.kept)
        table = self._typed.take(rows).set_aside("source_row", "reason")
        added = {"source_row": list(table.lines or ()), "reason": reasons[rows].tolist()}
        return replace(table, columns={**added, **table.columns})

    @cached_property
    def _typed(self) -> Table:
        return self.table.with_numbers()


def clean(table: Table, how: Cleaning, progress: Progress, values: Floats | None = None) -> Cleaned:
    """Locate a table's rows and drop the unusable ones. `values` are its predictor fields."""
    row_filter, stack, species = RowFilter(len(table)), how.stack, ""
    if how.needs_places or has_places(table, how.given):
        table = located(table, how.given, stack.grid.crs if stack else how.crs, progress)
    known = (
        replace(how.known, predictors=[p.name for p in stack.predictors]) if stack else how.known
    )
    if how.kind is Kind.BACKGROUND:
        roles = background_roles(table, how.given, known)
    else:
        roles = how.roles or find_roles(table, how.given, how.sampling, known, progress)
        species = "" if how.all_species else choose_species(table, roles, how.sampling, row_filter)
    present = presences(table, roles.presence, row_filter.kept)
    if how.kind is Kind.RECORDS:
        row_filter.drop(present == 0, Reason.ABSENCE)
    row_filter.drop(np.isnan(present), Reason.NOT_SURVEYED)
    filters = replace(how.filters, zero_zero=False) if how.kind is Kind.BACKGROUND else how.filters
    apply_filters(table, roles, filters, row_filter)
    weights = _weights(table, row_filter) if how.kind is Kind.BACKGROUND else None
    if stack:
        snap = how.sampling.snap_distance if how.kind is not Kind.BACKGROUND else 0.0
        points = points_on(stack, table, row_filter, how.one_a_cell, progress, snap)
    _require_possible_coordinates(table, row_filter)  # after the rasters, which show a swap best
    if not stack:
        points = _without_rasters(table, how, row_filter, values, progress)
    if weights is not None and len(points):
        # An added presence weighs 1, and would swamp weights such as shares that sum to 1.
        weights = weights[points.rows]
        points = replace(points, weights=weights / min(float(weights.mean()), 1.0))
    return Cleaned(table, row_filter, points, species, roles, present == 1)


def _without_rasters(
    table: Table, how: Cleaning, row_filter: RowFilter, values: Floats | None, progress: Progress
) -> Points:
    crs = how.crs if how.kind is Kind.BACKGROUND else table.crs
    x, y = coordinates(table, crs)
    if values is None and table.points is not None:
        row_filter.drop(np.isnan(x), Reason.IMPOSSIBLE_COORDINATES)
    if how.area is not None:
        outside = np.ones(len(x), dtype=bool)
        there = transform(x, y, crs, how.area.crs)
        for _, rows, _ in hits(polygons_in(how.area, ""), *there, how.area.crs or crs, 0, progress):
            outside[rows] = False
        row_filter.drop(outside, Reason.OUTSIDE_STUDY_AREA)
    values = np.empty((len(x), 0)) if values is None else values
    row_filter.drop(np.isnan(values).any(axis=1), Reason.NO_DATA)
    return Points.kept_by(row_filter, x, y, values)


def apply_filters(table: Table, roles: Roles, filters: Filters, row_filter: RowFilter) -> None:
    """Drop a located table's rows that have no place, and those that the filters name."""
    is_filtered = ~is_vetted(table)
    basis = named(table.columns, ["basisofrecord"])
    if filters.fossils:
        fossil = says(table, basis, {"fossilspecimen", "fossil"})
        row_filter.drop(fossil & is_filtered, Reason.FOSSIL)
    if filters.captives:
        origin = basis + named(table.columns, ["establishmentmeans", "degreeofestablishment"])
        captive = says(table, origin, {"livingspecimen", "managed", "captive", "cultivated"})
        captive |= says(table, named(table.columns, ["captivecultivated"]), {"true", "1"})
        row_filter.drop(captive & is_filtered, Reason.CAPTIVE)
    if table.points is not None:
        x, y = table.points.T
        row_filter.drop(np.isnan(x), Reason.NO_COORDINATES)
        if is_geographic(table.crs):
            row_filter.drop((np.abs(x) > 360) | (np.abs(y) > 90), Reason.IMPOSSIBLE_COORDINATES)
            if filters.zero_zero:
                row_filter.drop((x == 0) & (y == 0) & is_filtered, Reason.ZERO_ZERO)
    if filters.max_uncertainty > 0:
        uncertain = uncertainties(table, roles) > filters.max_uncertainty
        row_filter.drop(uncertain & is_filtered, Reason.UNCERTAIN)


def _weights(table: Table, row_filter: RowFilter) -> Floats | None:
    """Each row's `bg_weight`, if the table has that column. Rows that weigh 0 are dropped."""
    column = table.find(WEIGHT)
    if column is None:
        return None
    weights = table.numbers(column)
    for row in np.flatnonzero(row_filter.kept & ~(weights >= 0))[:1].tolist():
        raise user_error(
            "{table}, row {row}, column {column}: “{text}” is not a weight. Write a number "
            "from 0 up, or remove the column.",
            table=table.name,
            row=table.line(row),
            column=column,
            text=table.texts(column)[row],
        )
    row_filter.drop(weights == 0, Reason.NO_WEIGHT)
    return weights


def is_vetted(table: Table) -> Mask:
    """The rows that are exempt from the filters."""
    return says(table, named(table.columns, [VETTED]), {"1", "true", "yes"})


def _require_possible_coordinates(table: Table, row_filter: RowFilter) -> None:
    """Stop if so many rows are off the globe that the rest are probably misplaced too."""
    rows = row_filter.dropped.get(Reason.IMPOSSIBLE_COORDINATES)
    if rows is None or table.points is None:
        return
    x, y = table.points[rows].T
    fit_swapped = int(((np.abs(x) <= 90) & (np.abs(y) <= 360)).sum())
    others = table.points[row_filter.kept]
    # A range that straddles 90° east or west leaves only part of a swapped table impossible.
    is_swapped = fit_swapped > max(2, len(others) / 10) and (np.abs(others[:, 0]) <= 90).all()
    if len(rows) <= len(others) and not is_swapped:
        return
    finding = tr(
        "{count} points of {table} are not on the globe: they span {points}, and {crs} spans "
        "{globe}.",
        count=len(rows),
        table=table.name,
        points=Bounds.around(x, y),
        crs=crs_name(table.crs),
        globe=Bounds(-180, -90, 180, 90),
    )
    advice = (
        tr(
            "They would fit with x and y swapped: longitude and latitude seem to be swapped. "
            "Correct the columns, or set X_FIELD and Y_FIELD."
        )
        if 2 * fit_swapped > len(rows)
        else tr("Swapping x and y would not help. Check the points' CRS (POINTS_CRS).")
    )
    raise NicheTuneError(f"{finding} {advice}")


def choose_species(table: Table, roles: Roles, sampling: Sampling, row_filter: RowFilter) -> str:
    """Drop the rows of other species, and return the name of the one that is modelled."""
    names = species_names(table, roles)
    wanted = " ".join(sampling.species.split())
    counts = Counter(names or ())
    if names is None or not any(counts):
        return wanted or PurePath(table.name).stem
    if wanted:
        alike = [name for name in counts if species_key(name) == species_key(wanted)]
        chosen = [wanted] if wanted in counts else alike
    else:
        chosen = list(counts)
    if len(chosen) != 1 and (wanted or not sampling.pool_species):
        found = listing(
            (f"{name or tr('(no name)')} ({count})" for name, count in sorted(counts.items())),
            most=60,
        )
        values = {"table": table.name, "name": wanted, "count": len(counts), "found": found}
        if wanted:
            message = tr(
                "{table} has no species named “{name}”. Set SPECIES to one of: {found}.", **values
            )
        else:
            message = tr(
                "{table} holds {count} species: {found}. Set SPECIES to one of them, or set "
                "POOL_SPECIES to model them as one.",
                **values,
            )
        raise NicheTuneError(" ".join([message, *table.encoding_advice(counts)]))
    if advice := table.encoding_advice(chosen):
        raise NicheTuneError(advice[0])
    if len(chosen) < len(counts):
        row_filter.drop(np.array([name != chosen[0] for name in names]), Reason.OTHER_SPECIES)
    return listing(sorted(name for name in chosen if name), most=3)


def usable_records(
    table: Table,
    given: TableFormat,
    crs: str,
    progress: Progress,
    sampling: Sampling = Sampling(pool_species=True),
    filters: Filters = USUAL_FILTERS,
    stack: Stack | None = None,
) -> Cleaned:
    """For the steps before tuning: clean the records of `sampling.species`, or else of all."""
    require_named_columns(table, given)
    is_one = bool(sampling.species.strip())
    how = Cleaning(given, Kind.RECORDS, sampling, filters, stack, all_species=not is_one, crs=crs)
    records = clean(table, how, progress)
    if not len(records.points):
        raise user_error(
            "{table} has no usable records ({tally}). Check the file and the filters.",
            table=table.name,
            tally=records.points.tally,
        )
    return records


def require_decoded_species(records: Cleaned) -> None:
    """Ask for the encoding if the name of a species that is kept could not be read."""
    names = species_names(records.table, records.roles) or []
    if advice := records.table.encoding_advice(set(compress(names, records.row_filter.kept))):
        raise NicheTuneError(advice[0])


def with_vetted(records: Cleaned) -> Cleaned:
    """Mark the kept rows that the usual filters would drop, so that later steps keep them too."""
    trial = RowFilter(len(records.table))
    trial.kept &= records.row_filter.kept
    roles = background_roles(records.table, TableFormat())
    apply_filters(records.table, roles, USUAL_FILTERS, trial)
    if not trial.dropped:
        return records
    marks = (records.row_filter.kept & ~trial.kept) | is_vetted(records.table)
    column = records.table.find(VETTED) or VETTED
    return replace(records, table=records.table.with_columns({column: marks.astype(int).tolist()}))
