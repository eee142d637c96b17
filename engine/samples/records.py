"""What a table of occurrences says of its rows: their species, and whether they are usable."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress
from pathlib import PurePath

import numpy as np

from nichetune.engine.core.arrays import Floats, Mask
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.preparation import Filters as Filters
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.settings import Sampling
from nichetune.engine.core.text import listing, tr
from nichetune.engine.data.coordinates import (
    TableFormat,
    located,
    require_named_columns,
    usual_column,
)
from nichetune.engine.data.tables import Table, name_key
from nichetune.engine.geo.crs import crs_name, is_geographic
from nichetune.engine.geo.grid import Bounds
from nichetune.engine.samples.tally import Reason, RowFilter
from nichetune.engine.samples.samples import Points

USUAL_FILTERS = Filters()
FIELD_FILTERS = Filters(zero_zero=False)
"""For points that carry their predictors' values, whose coordinates may be mere fillers."""
VETTED = "vetted"
"""The column in which a 1 exempts a row from the filters."""
WEIGHT = "bg_weight"
"""The column that says how many repeats a background point stands for."""


@dataclass(frozen=True, eq=False)
class Cleaned:
    """A table of points, and the fate of each row."""

    table: Table
    row_filter: RowFilter

    @property
    def kept(self) -> Table:
        """The rows that are kept, in their order, with columns of numbers as numbers."""
        return self._typed.take(np.flatnonzero(self.row_filter.kept))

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


def usable_records(
    table: Table,
    given: TableFormat,
    fallback_crs: str,
    progress: Progress,
    species: str = "",
    species_field: str = "",
    filters: Filters = USUAL_FILTERS,
) -> Cleaned:
    """Locate the records of one species or of all, and drop unusable ones as tuning does."""
    require_named_columns(table, given)
    row_filter = RowFilter(len(table))
    column = species_column(table, species_field)
    if species.strip():
        if column is None:
            raise NicheTuneError(
                tr("{table} has no column of species. Set SPECIES_FIELD.", table=table.name)
            )
        choose_species(table, Sampling(species, species_field), row_filter)
    placed = located(table, given, fallback_crs, progress)
    drop_unusable(placed, filters, row_filter)
    require_possible_coordinates(placed, row_filter)
    if not row_filter.kept.any():
        raise NicheTuneError(
            tr(
                "{table} has no usable records ({tally}). Check the file and the filters.",
                table=table.name,
                tally=row_filter.tally,
            )
        )
    return Cleaned(placed, row_filter)


def require_possible_coordinates(table: Table, row_filter: RowFilter) -> None:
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


def with_vetted(records: Cleaned) -> Cleaned:
    """Mark the kept rows that the usual filters would drop, so that later steps keep them too."""
    trial = RowFilter(len(records.table))
    trial.kept &= records.row_filter.kept
    drop_unusable(records.table, USUAL_FILTERS, trial)
    if not trial.dropped:
        return records
    marks = (records.row_filter.kept & ~trial.kept) | _is_vetted(records.table)
    column = usual_column(records.table, VETTED) or VETTED
    return replace(records, table=records.table.with_columns({column: marks.astype(int).tolist()}))


def _is_vetted(table: Table) -> Mask:
    return _says(table, (VETTED,), {"1", "10", "true", "yes"})  # 1.0 loses its point


def species_column(table: Table, field: str = "") -> str | None:
    """The column that names the species: the given one, or else one with a usual name."""
    return table.require(field)[0] if field else usual_column(table, "species", "scientificName")


def species_names(table: Table, field: str = "") -> list[str] | None:
    """Each row's species, or None if the table has no such column."""
    column = species_column(table, field)
    return None if column is None else table.texts(column)


def require_decoded_species(records: Cleaned, field: str) -> None:
    """Ask for the encoding if the name of a species that is kept could not be read."""
    names = species_names(records.table, field) or []
    if advice := records.table.encoding_advice(set(compress(names, records.row_filter.kept))):
        raise NicheTuneError(advice[0])


def choose_species(table: Table, sampling: Sampling, row_filter: RowFilter) -> str:
    """Drop the rows of other species, and return the name of the one that is modelled."""
    names = species_names(table, sampling.species_field)
    wanted = " ".join(sampling.species.split())
    counts = Counter(names or ())
    if names is None or not any(counts):
        return wanted or PurePath(table.name).stem
    if wanted:
        alike = [name for name in counts if name_key(name) == name_key(wanted)]
        chosen = [wanted] if wanted in counts else alike
    else:
        chosen = list(counts)
    if len(chosen) != 1 and (wanted or not sampling.pool_species):
        found = listing(
            (f"{name or tr('(no name)')} ({count})" for name, count in sorted(counts.items())),
            most=60,
        )
        message = (
            tr(
                "{table} has no species named “{name}”. Set SPECIES to one of: {found}.",
                table=table.name,
                name=wanted,
                found=found,
            )
            if wanted
            else tr(
                "{table} holds {count} species: {found}. Set SPECIES to one of them, or set "
                "POOL_SPECIES to model them as one.",
                table=table.name,
                count=len(counts),
                found=found,
            )
        )
        raise NicheTuneError(" ".join([message, *table.encoding_advice(counts)]))
    if advice := table.encoding_advice(chosen):
        raise NicheTuneError(advice[0])
    if len(chosen) < len(counts):
        row_filter.drop(np.array([name != chosen[0] for name in names]), Reason.OTHER_SPECIES)
    return listing(sorted(name for name in chosen if name), most=3)


def _says(table: Table, columns: tuple[str, ...], words: set[str]) -> Mask:
    """Rows in which any of these columns holds one of the words, whatever its case and spacing."""
    found = np.zeros(len(table), dtype=bool)
    for column in filter(None, (usual_column(table, name) for name in columns)):
        texts = table.texts(column)
        hits = {text for text in set(texts) if "".join(filter(str.isalnum, text)).lower() in words}
        found |= np.fromiter(map(hits.__contains__, texts), bool, len(texts))
    return found


def absences(table: Table) -> Mask:
    """The rows that say that the species was not there."""
    status = ("occurrenceStatus", "presence", "present", "pa")
    return _says(table, status, {"absent", "absence", "0", "00", "false", "no"})


def drop_unusable(
    table: Table, filters: Filters, row_filter: RowFilter, are_records: bool = True
) -> None:
    """Drop a located table's rows without a place, what the filters name, and absent records."""
    if are_records:
        row_filter.drop(absences(table), Reason.ABSENCE)
    open_to_doubt = ~_is_vetted(table)
    basis = ("basisOfRecord", "basisOfRec")  # a shapefile cuts names short
    if filters.fossils:
        fossil = _says(table, basis, {"fossilspecimen", "fossil"})
        row_filter.drop(fossil & open_to_doubt, Reason.FOSSIL)
    if filters.captives:
        origin = (*basis, "establishmentMeans", "establishm", "degreeOfEstablishment", "degreeOfEs")
        kept_by_people = {"livingspecimen", "managed", "captive", "cultivated"}
        captive = _says(table, origin, kept_by_people)
        captive |= _says(table, ("captive_cultivated", "captive_cu"), {"true", "1"})
        row_filter.drop(captive & open_to_doubt, Reason.CAPTIVE)
    if table.points is not None:
        x, y = table.points.T
        row_filter.drop(np.isnan(x), Reason.NO_COORDINATES)
        if is_geographic(table.crs):
            row_filter.drop((np.abs(x) > 360) | (np.abs(y) > 90), Reason.IMPOSSIBLE_COORDINATES)
            if filters.zero_zero and are_records:
                row_filter.drop((x == 0) & (y == 0) & open_to_doubt, Reason.ZERO_ZERO)
    column = usual_column(table, "coordinateUncertaintyInMeters")
    if column and filters.max_uncertainty > 0:
        uncertain = table.numbers(column) > filters.max_uncertainty
        row_filter.drop(uncertain & open_to_doubt, Reason.UNCERTAIN)


def background_weights(table: Table, row_filter: RowFilter) -> Floats | None:
    """Each row's `bg_weight`, if the table has that column. Rows that weigh 0 are dropped."""
    column = table.find(WEIGHT)
    if column is None:
        return None
    weights = table.numbers(column)
    for row in np.flatnonzero(row_filter.kept & ~(weights >= 0))[:1].tolist():
        raise NicheTuneError(
            tr(
                "{table}, row {row}, column {column}: “{text}” is not a weight. Write a number "
                "from 0 up, or remove the column.",
                table=table.name,
                row=table.line(row),
                column=column,
                text=table.texts(column)[row],
            )
        )
    row_filter.drop(weights == 0, Reason.NO_WEIGHT)
    return weights


def weighted(points: Points, weights: Floats | None) -> Points:
    """Points with their rows' weights."""
    return points if weights is None else replace(points, weights=weights[points.rows])
