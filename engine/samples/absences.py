"""The samples of a survey, whose absences take the place of background."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from nichetune.engine.core import limits
from nichetune.engine.core.errors import TooFewRecordsError, user_error
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.settings import Sampling
from nichetune.engine.core.text import tr
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.data.tables import Table
from nichetune.engine.raster.stack import Stack
from nichetune.engine.samples.cleaning import Cleaned, Cleaning, Kind, clean
from nichetune.engine.samples.field_values import read_field
from nichetune.engine.samples.history import record_steps, stack_steps
from nichetune.engine.samples.samples import Points, Samples, require_enough_records, review
from nichetune.engine.samples.sampling import PointTables
from nichetune.engine.samples.tally import Reason, Tally


def survey_samples(
    tables: PointTables,
    stack: Stack | None,
    fields: Sequence[str],
    categorical_fields: Sequence[str],
    sampling: Sampling,
    progress: Progress,
) -> Samples:
    """Clean a table of presences and absences, with predictors from rasters or its own fields.

    Every row counts, also several in one cell: thinning would change the share of presences,
    and so every probability.
    """
    how = tables.cleaning(sampling, stack, [*fields, *categorical_fields])
    predictors, sites = survey_sites(tables.occurrences, how, fields, categorical_fields, progress)
    records, absences = presences_and_absences(sites)
    progress.tell("Records of {species}: {tally}.", species=sites.species, tally=records.tally)
    place = (sites.table.crs,) if stack is None else (stack.grid.crs, stack.grid, stack.study_area)
    samples = Samples(sites.species, predictors, records, absences, *place)
    steps = record_steps(sites) + stack_steps(stack, progress)
    samples = replace(samples, steps=steps, has_absences=True)
    require_enough_sites(samples, progress)
    review(samples, progress)
    return samples


def survey_sites(
    table: Table,
    how: Cleaning,
    fields: Sequence[str],
    categorical_fields: Sequence[str],
    progress: Progress,
) -> tuple[tuple[Predictor, ...], Cleaned]:
    """The predictors, and the fate of each row of a survey."""
    categorical, values = table.require(*categorical_fields), None
    names = list(dict.fromkeys(table.require(*fields) + categorical))
    if how.stack is None:
        read = [read_field(name, name in categorical, (table, table)) for name in names]
        predictors = tuple(predictor for predictor, _ in read)
        values = np.column_stack([columns[0] for _, columns in read])
    else:
        predictors = how.stack.predictors
    how = replace(how, kind=Kind.SITES, one_a_cell=False)
    sites = clean(table, how, progress, values)
    if not sites.roles.presence:
        raise user_error(
            "USE_ABSENCES needs a column that tells presences from absences, and {table} has "
            "none. Name it in PRESENCE_FIELD.",
            table=table.name,
        )
    return predictors, sites


def presences_and_absences(sites: Cleaned) -> tuple[Points, Points]:
    """The usable sites of each kind. The presences' tally accounts for every row."""
    is_present, tally = sites.present[sites.points.rows], sites.points.tally
    count = int(np.count_nonzero(~is_present))
    tally = replace(tally, dropped=(*tally.dropped, (Reason.ABSENCE, count)))
    presences, absences = sites.points.take(is_present), sites.points.take(~is_present)
    return replace(presences, tally=tally), replace(absences, tally=Tally(count))


def require_enough_sites(samples: Samples, progress: Progress) -> None:
    """Refuse a survey with too few presences or absences."""
    require_enough_records(samples.records)
    if len(samples.background) < limits.MIN_RECORDS:
        raise TooFewRecordsError(
            tr(
                "Too few absences: {count}, and a model needs at least {least}. Add some, or omit "
                "USE_ABSENCES.",
                count=len(samples.background),
                least=limits.MIN_RECORDS,
            )
        )
    progress.tell("Absences, in place of background: {count:,}.", count=len(samples.background))
