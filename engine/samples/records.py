"""Records as the steps before tuning take them: of one species or of all, with every column."""

from dataclasses import replace
from itertools import compress

from nichetune.engine.core.errors import NicheTuneError, user_error
from nichetune.engine.core.preparation import USUAL_FILTERS, Filters
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.settings import Sampling
from nichetune.engine.data.coordinates import TableFormat, require_named_columns
from nichetune.engine.data.roles import background_roles, species_names
from nichetune.engine.data.tables import Table
from nichetune.engine.raster.stack import Stack
from nichetune.engine.samples.cleaning import (
    VETTED,
    Cleaned,
    Cleaning,
    Kind,
    apply_filters,
    clean,
    is_vetted,
)
from nichetune.engine.samples.tally import RowFilter


def usable_records(
    table: Table,
    given: TableFormat,
    crs: str,
    progress: Progress,
    sampling: Sampling = Sampling(pool_species=True),
    filters: Filters = USUAL_FILTERS,
    stack: Stack | None = None,
) -> Cleaned:
    """Clean the records of `sampling.species`, or else of all species."""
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
