"""Read the tables and predictors once, and deal the records out to their species."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from nichetune.engine.core import limits
from nichetune.engine.core.arrays import Ints, Mask
from nichetune.engine.core.errors import NicheTuneError, user_error
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.settings import Scheme
from nichetune.engine.core.text import tr
from nichetune.engine.data.coordinates import coordinates, located
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.data.roles import Roles, find_roles, species_names
from nichetune.engine.data.tables import Table
from nichetune.engine.geo.geodesy import require_metres
from nichetune.engine.partition.columns import BUFFER, FOLD, SCHEME
from nichetune.engine.raster.stack import Stack
from nichetune.engine.samples.absences import presences_and_absences, survey_sites
from nichetune.engine.samples.background import Draw
from nichetune.engine.samples.cleaning import WEIGHT, Cleaned, Cleaning, clean
from nichetune.engine.samples.history import RecordHistory
from nichetune.engine.samples.raster_points import CachedStack
from nichetune.engine.samples.samples import Points, require_background_size, require_enough_records
from nichetune.engine.samples.sampling import (
    PointTables,
    background_on,
    cleaned_with_fields,
    local_background,
)
from nichetune.engine.samples.steps import Step, Subject
from nichetune.engine.samples.tally import Tally
from nichetune.engine.store.tuned_model import Settings
from nichetune.engine.workflows.species.log import SpeciesLog
from nichetune.engine.workflows.species.plan import Batch, Job, Row, Shared, Status
from nichetune.engine.workflows.species.summary import row_of
from nichetune.engine.workflows.species.target_groups import (
    each_site_once,
    group_backgrounds,
    groups_of,
    joint_ignores_groups,
)
from nichetune.engine.workflows.study import Study


@dataclass(frozen=True, eq=False)
class Reading:
    """The shared data, the species to tune, and the rows of those that cannot be."""

    shared: Shared
    jobs: list[Job]
    refused: list[Row]


def read_study(
    study: Study, settings: Settings, batch: Batch, hide_records: bool, progress: Progress
) -> Reading:
    """Clean every species' records as `tune` would clean a table of that species alone."""
    tables = replace(study.point_tables(progress), fold_field=settings.partitioning.fold_field)
    stack = study.stack(progress)
    fields = [*study.predictor_fields, *study.categorical_fields]
    how = tables.cleaning(settings.sampling, stack, fields)
    if batch.group_field:
        others = [*how.known.others, batch.group_field]
        how = replace(how, known=replace(how.known, others=others))
    roles = find_roles(tables.occurrences, tables.format, settings.sampling, how.known, progress)
    how = replace(how, roles=roles, sampling=replace(settings.sampling, pool_species=True))
    rows = _rows_by_species(tables.occurrences, roles)
    groups = groups_of(tables.occurrences, batch.group_field, rows) if batch.group_field else {}
    if batch.target_group:
        # In order of species, so that the order in which they were given changes nothing.
        everyone = tables.occurrences.take(np.concatenate(list(rows.values())))
        tables = replace(tables, background=everyone.set_aside(WEIGHT))
    if batch.background_distance:
        if stack is None:
            raise user_error(
                "BACKGROUND_DISTANCE needs predictor rasters. Give PREDICTORS, or set it to 0."
            )
        require_metres(batch.background_distance, "BACKGROUND_DISTANCE", stack.grid.crs)
    if settings.tuning.use_absences:
        source = _from_survey(study, tables, how, progress)
    elif stack is None:
        source = _from_fields(study, tables, how, progress)
    else:
        source = _from_rasters(study, stack, tables, how, settings, batch, progress)
    background, of_group, grid = source.background, {}, stack.grid if stack else None
    if batch.target_group and isinstance(background, Points):
        of_group = group_backgrounds(background, rows, groups, grid, batch.keep_repeats)
        background = background if batch.keep_repeats else each_site_once(background, grid)
        for group, points in (of_group or {tr("all species"): background}).items():
            progress.tell("Target group ({group}): {count} points.", group=group, count=len(points))
    sizes = Counter(groups.values())
    names = species_names(tables.occurrences, roles)
    history = RecordHistory(tables.occurrences, names, tables.format)
    jobs, refused = [], []
    for species, own in rows.items():
        progress.check()
        none_left = {"n_records": 0}
        if not species:
            reason = tr("These records have no species name.")
            refused.append(row_of(species, Status.SKIPPED, Tally(len(own)), reason) | none_left)
            continue
        if groups and sizes[groups[species]] == 1:
            reason = tr(
                "It is alone in its group, so its background would be its own records. Put it in "
                "a larger group."
            )
            refused.append(row_of(species, Status.FAILED, Tally(len(own)), reason) | none_left)
            continue
        try:
            log = SpeciesLog(progress.is_cancelled)
            records, absences = source.records(own, log)
            # These warnings, and the errors below, give the extent of the records.
            warnings = () if hide_records else tuple(log.warnings)
            own_labels = _labels(tables.occurrences.take(own), settings)
            sites = of_group[groups[species]] if groups else absences
            jobs.append(Job(species, records, own_labels, warnings, history.of([species]), sites))
        except NicheTuneError as error:  # its records miss the rasters, or seem to be swapped
            progress.check()
            status = Status.FAILED if source.usable[own].any() else Status.SKIPPED
            discreet = tr("Most or all records lie off the valid cells. Check their coordinates.")
            reason = discreet if hide_records else str(error)
            refused.append(row_of(species, status, Tally(len(own)), reason) | none_left)
    labels = None if tables.background is None else _labels(tables.background, settings)
    regions = study.read(study.fold_regions, progress)
    steps = tables.shared_steps(stack, progress)
    if batch.target_group:
        how_pooled = {"by_group": bool(groups), "keep_repeats": batch.keep_repeats}
        how_pooled["joint_on_all"] = joint_ignores_groups(settings.tuning, batch)
        steps += (Step("pool", Subject.BACKGROUND, how_pooled),)
    if batch.background_distance:
        steps += (Step("nearby", Subject.AREA, {"distance": batch.background_distance}),)
    shared = Shared(source.predictors, source.crs, stack, background, labels, regions, steps)
    return Reading(shared, jobs, refused)


def _rows_by_species(table: Table, roles: Roles) -> dict[str, Ints]:
    names = species_names(table, roles)
    if names is None or not any(names):
        raise user_error(
            "{table} has no species names. Set SPECIES_FIELD to the column that holds them, "
            "or use nichetune:tune for one species.",
            table=table.name,
        )
    rows = defaultdict(list)
    for row, name in enumerate(names):
        rows[name].append(row)
    remedy = tr("Check SPECIES_FIELD, or split the table.")
    limits.require_at_most(len(rows), limits.MAX_SPECIES, tr("species"), remedy)
    return {name: np.array(rows[name]) for name in sorted(rows)}


def _labels(table: Table, settings: Settings) -> Table:
    partitioning = settings.partitioning
    wanted = [SCHEME, BUFFER]
    if partitioning.scheme is Scheme.USER:
        wanted.append(partitioning.fold_field or FOLD)
    columns = {name: table.columns[name] for name in filter(None, map(table.find, wanted))}
    return Table(table.name, columns, lines=table.lines if columns else None)


@dataclass(frozen=True, eq=False)
class _Source:
    predictors: tuple[Predictor, ...]
    crs: str
    background: Points | Draw | None
    usable: Mask
    """The rows of the whole table that have every predictor's value."""
    records: Callable[[Ints, Progress], tuple[Points, Points | None]]
    """Cleans one species' rows of the whole table into its records and, in a survey, absences."""


def _own_points(pooled: Cleaned, rows: Ints) -> Points:
    """What cleaning a table of only these rows would have kept."""
    kept = pooled.row_filter.kept[rows]
    own = pooled.points.take(pooled.points.rows.searchsorted(rows[kept]))
    tally = pooled.row_filter.tally_of(rows)
    return replace(own, rows=np.flatnonzero(kept), dropped=np.flatnonzero(~kept), tally=tally)


def _from_survey(study: Study, tables: PointTables, how: Cleaning, progress: Progress) -> _Source:
    fields = study.predictor_fields, study.categorical_fields
    predictors, pooled = survey_sites(tables.occurrences, how, *fields, progress)

    def records(rows: Ints, log: Progress) -> tuple[Points, Points]:
        own = replace(pooled, points=_own_points(pooled, rows), present=pooled.present[rows])
        return presences_and_absences(own)

    crs = how.stack.grid.crs if how.stack else pooled.table.crs
    return _Source(predictors, crs, None, pooled.row_filter.kept, records)


def _from_fields(study: Study, tables: PointTables, how: Cleaning, progress: Progress) -> _Source:
    fields = study.predictor_fields, study.categorical_fields
    samples, pooled = cleaned_with_fields(
        tables, *fields, how.sampling, progress, limits.MAX_TABLE_ROWS, how.roles
    )
    kept = pooled.row_filter.kept

    def records(rows: Ints, log: Progress) -> tuple[Points, None]:
        return _own_points(pooled, rows), None

    return _Source(samples.predictors, samples.crs, samples.background, kept, records)


def _from_rasters(
    study: Study,
    stack: Stack,
    tables: PointTables,
    how: Cleaning,
    settings: Settings,
    batch: Batch,
    progress: Progress,
) -> _Source:
    whole, crs, quiet = tables.occurrences, stack.grid.crs, progress.muted()
    placed = located(whole, tables.format, crs, quiet)
    cells = stack.grid.cells(*coordinates(placed, crs))
    known = CachedStack(stack, cells, progress.part(0, 0.4))
    how = replace(how, stack=known)
    pooled = clean(whole, how, progress.part(0.4, 0.5)).points
    if len(pooled) < limits.MIN_RECORDS:
        require_enough_records(pooled)
    background: Points | Draw = Draw(settings.sampling.n_background, settings.seed, study.effort)
    if tables.background is not None:
        background = background_on(known, tables.background, tables.format, progress.part(0.5, 0.6))
        require_background_size(len(background))
        progress.tell("Background: {tally}.", tally=background.tally)
    if not batch.background_distance:
        background = local_background(
            stack, pooled.x, pooled.y, background, settings.sampling, progress.part(0.6, 1)
        )

    def records(rows: Ints, log: Progress) -> tuple[Points, None]:
        return clean(placed.take(rows), how, log).points, None

    usable = ~np.isnan(known.extract(cells, quiet)[0][:, 0])
    return _Source(stack.predictors, crs, background, usable, records)
