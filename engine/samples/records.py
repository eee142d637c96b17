"""Records as the steps before tuning take them: of one species or of all, with every column."""

from dataclasses import replace
from itertools import compress

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.preparation import Filters
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.settings import Sampling
from nichetune.engine.core.text import tr
from nichetune.engine.data.coordinates import TableFormat, require_named_columns, usual_column
from nichetune.engine.data.tables import Table
from nichetune.engine.raster.stack import Stack
from nichetune.engine.samples.cleaning import (
    VETTED,
    Cleaned,
    Cleaning,
    Kind,
    clean,
    drop_unusable,
    is_vetted,
)
from nichetune.engine.samples.species_choice import species_column, species_names
from nichetune.engine.samples.tally import RowFilter


def usable_records(
    table: Table,
    given: TableFormat,
    crs: str,
    progress: Progress,
    sampling: Sampling = Sampling(),
    filters: Filters = Filters(),
    stack: Stack | None = None,
) -> Cleaned:
    """Clean the records of `sampling.species`, or else of all species."""
    require_named_columns(table, given)
    is_one = bool(sampling.species.strip())
    if species_column(table, sampling.species_field) is None and is_one:
        raise NicheTuneError(
            tr("{table} has no column of species. Set SPECIES_FIELD.", table=table.name)
        )
    how = Cleaning(given, Kind.RECORDS, sampling if is_one else None, filters, stack, crs=crs)
    records = clean(table, replace(how, snap_distance=sampling.snap_distance), progress)
    if not len(records.points):
        raise NicheTuneError(
            tr(
                "{table} has no usable records ({tally}). Check the file and the filters.",
                table=table.name,
                tally=records.points.tally,
            )
        )
    return records


def require_decoded_species(records: Cleaned, field: str) -> None:
    """Ask for the encoding if the name of a species that is kept could not be read."""
    names = species_names(records.table, field) or []
    if advice := records.table.encoding_advice(set(compress(names, records.row_filter.kept))):
        raise NicheTuneError(advice[0])


def with_vetted(records: Cleaned) -> Cleaned:
    """Mark the kept rows that the usual filters would drop, so that later steps keep them too."""
    trial = RowFilter(len(records.table))
    trial.kept &= records.row_filter.kept
    drop_unusable(records.table, Filters(), trial, Kind.SITES)
    if not trial.dropped:
        return records
    marks = (records.row_filter.kept & ~trial.kept) | is_vetted(records.table)
    column = usual_column(records.table, VETTED) or VETTED
    return replace(records, table=records.table.with_columns({column: marks.astype(int).tolist()}))
