"""From tables of points, and rasters or fields, to the samples of one species."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import cast

import numpy as np

from nichetune.engine.core import limits
from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.preparation import Filters
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.settings import Sampling
from nichetune.engine.core.text import tr
from nichetune.engine.data.coordinates import TableFormat, require_named_columns
from nichetune.engine.data.roles import Known, Roles
from nichetune.engine.data.tables import Table
from nichetune.engine.geo.crs import WGS84, transform
from nichetune.engine.geo.grid import Bounds, Grid, Window
from nichetune.engine.raster.stack import Stack
from nichetune.engine.samples.background import Draw, Survey, survey
from nichetune.engine.samples.cleaning import Cleaned, Cleaning, Kind, clean
from nichetune.engine.samples.field_values import read_field
from nichetune.engine.samples.history import background_steps, record_steps, stack_steps
from nichetune.engine.samples.samples import (
    Points,
    Samples,
    require_background_size,
    require_enough_records,
    review,
)
from nichetune.engine.samples.steps import Step

_LEAST_SHARE_OF_RASTER = 0.01


@dataclass(frozen=True)
class PointTables:
    """The tables of records and of background that the user gave."""

    occurrences: Table
    background: Table | None
    format: TableFormat
    fold_field: str = ""

    def __post_init__(self) -> None:
        # The background may use the usual names instead, but a misspelt name must not go unseen.
        require_named_columns(self.occurrences, self.format)

    def shared_steps(self, stack: Stack | None, progress: Progress) -> tuple[Step, ...]:
        """The steps behind the rasters, the study area and the background."""
        return stack_steps(stack, progress) + background_steps(self.background, self.format)

    def cleaning(
        self, sampling: Sampling, stack: Stack | None, fields: Sequence[str] = ()
    ) -> Cleaning:
        """How the records of a model are cleaned."""
        others = [self.fold_field] if self.fold_field else []
        # What the background has too is a predictor, unless it is made of these very records.
        if self.background is not None and self.background.columns != self.occurrences.columns:
            others += self.background.columns
        # Beside their predictors' values, coordinates may be mere fillers.
        filters = Filters(zero_zero=not fields)
        known = Known([p.name for p in stack.predictors] if stack else fields, others)
        how = Cleaning(self.format, Kind.RECORDS, sampling, filters, stack, known)
        return replace(how, needs_places=stack is not None, one_a_cell=True)


def samples_from_rasters(
    tables: PointTables, stack: Stack, sampling: Sampling, draw: Draw, progress: Progress
) -> Samples:
    """Clean the records, and clean the given background or draw one."""
    count = draw.count if tables.background is None else len(tables.background)
    require_background_size(count)
    cleaned = records_on(stack, tables, sampling, count, progress.part(0, 0.2))
    species, records = cleaned.species, cleaned.points

    background: Points | Draw = draw
    if tables.background is not None:
        if draw.bias is not None:
            raise user_error(
                "BIAS weights background that is drawn. Give BIAS or BACKGROUND, not both."
            )
        background = background_on(stack, tables.background, tables.format, progress.part(0.2, 0.5))
        progress.tell("Background: {tally}.", tally=background.tally)
    background = local_background(
        stack, records.x, records.y, background, sampling, progress.part(0.5, 1)
    )
    steps = record_steps(cleaned) + tables.shared_steps(stack, progress)
    place = stack.grid.crs, stack.grid, stack.study_area
    samples = Samples(species, stack.predictors, records, background, *place, steps)
    review(samples, progress)
    return samples


def records_on(
    stack: Stack, tables: PointTables, sampling: Sampling, n_background: int, progress: Progress
) -> Cleaned:
    """Clean one species' records, unless they are too few or the background would be too large."""
    limits.require_at_most(
        min(n_background, stack.grid.whole.size) * len(stack.bands),
        limits.MAX_BACKGROUND_VALUES,
        tr("background values (points times predictors)"),
        tr("Use fewer background points, or drop predictors with nichetune:screenpredictors."),
    )
    cleaned = clean(tables.occurrences, tables.cleaning(sampling, stack), progress)
    species, records = cleaned.species, cleaned.points
    require_enough_records(records)
    progress.tell("Records of {species}: {tally}.", species=species, tally=records.tally)
    return cleaned


def background_on(stack: Stack, table: Table, given: TableFormat, progress: Progress) -> Points:
    """The given background points that lie on valid cells, repeats kept."""
    return clean(table, Cleaning(given, Kind.BACKGROUND, stack=stack), progress).points


def local_background(
    stack: Stack,
    x: Floats,
    y: Floats,
    background: Points | Draw,
    sampling: Sampling,
    progress: Progress,
) -> Points:
    """The given or drawn background, unless the rasters are far wider than the records at x, y."""
    draw = background if isinstance(background, Draw) else None
    if isinstance(background, Points):
        x, y = np.append(x, background.x), np.append(y, background.y)
    found = survey(stack, _box_around(stack.grid, x, y), draw, progress)
    if stack.study_area is None and not sampling.whole_raster:
        require_local_extent(found)
    if found.drawn is None:
        return cast(Points, background)
    progress.tell("Background: {count} valid cells drawn.", count=len(found.drawn))
    return found.drawn


def _box_around(grid: Grid, x: Floats, y: Floats) -> Window:
    """The narrowest box of cells around points. It may go on from the east edge in the west."""
    x = grid.wrap(x)
    box, order = grid.window_over(Bounds.around(x, y)), x.argsort()
    if not grid.crs or box.width < 2:
        return box
    gap = np.diff(x[order]).argmax()
    ends = order[np.array([gap, gap + 1, -1, 0])]
    last, first = grid.position(x[ends[:2]], y[ends[:2]])[1].astype(int).tolist()
    across = box._replace(column=first, width=grid.width - first + last + 1)
    # The edges of a regional raster do not meet, so the way round is judged in degrees.
    inner, outer = np.diff(transform(x[ends], y[ends], grid.crs, WGS84)[0])[::2] % 360
    return across if across.width < box.width and outer < inner else box


def require_local_extent(found: Survey) -> None:
    """Refuse rasters so much larger than the species' range that AUC would be inflated."""
    if found.n_in_box < _LEAST_SHARE_OF_RASTER * found.n_valid:
        raise user_error(
            "The box around the records holds only {share:.2%} of the rasters' valid cells, "
            "and a background this large inflates AUC. Give a STUDY_AREA, which "
            "nichetune:studyarea makes, or set WHOLE_RASTER to accept the whole raster.",
            share=found.n_in_box / found.n_valid,
        )


def samples_from_fields(
    tables: PointTables,
    fields: Sequence[str],
    categorical_fields: Sequence[str],
    sampling: Sampling,
    progress: Progress,
) -> Samples:
    """Take the predictors' values from the tables' own columns (Maxent's SWD)."""
    return cleaned_with_fields(tables, fields, categorical_fields, sampling, progress)[0]


def cleaned_with_fields(
    tables: PointTables,
    fields: Sequence[str],
    categorical_fields: Sequence[str],
    sampling: Sampling,
    progress: Progress,
    most_records: int | None = None,
    roles: Roles | None = None,
) -> tuple[Samples, Cleaned]:
    """`samples_from_fields`, and which records are kept."""
    if tables.background is None:
        raise user_error("Predictors from fields need BACKGROUND: a table with the same columns.")
    both = (tables.occurrences, tables.background)
    categorical = tables.occurrences.require(*categorical_fields)
    names = list(dict.fromkeys(tables.occurrences.require(*fields) + categorical))
    tables.background.require(*names)
    predictors, columns = zip(*(read_field(n, n in categorical, both) for n in names), strict=True)
    ours, theirs = (np.column_stack(side) for side in zip(*columns, strict=True))
    how = replace(tables.cleaning(sampling, None, names), roles=roles)
    cleaned = clean(tables.occurrences, how, progress, ours)
    species, records, crs = cleaned.species, cleaned.points, cleaned.table.crs
    how = replace(how, kind=Kind.BACKGROUND, crs=crs)
    background = clean(tables.background, how, progress, theirs).points.counted_like(records, crs)
    require_enough_records(records, most_records)
    progress.tell("Records of {species}: {tally}.", species=species, tally=records.tally)
    progress.tell("Background: {tally}.", tally=background.tally)
    steps = record_steps(cleaned) + tables.shared_steps(None, progress)
    samples = Samples(species, predictors, records, background, crs, steps=steps)
    review(samples, progress)
    return samples, cleaned
