"""Two species, or two ranges of one, compared in environmental space."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import cast

import numpy as np

from nichetune.engine.core.errors import errors_about, user_error
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.parameter_names import names_in_use, renamed, use_names
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.settings import DEFAULT_SEED, NICHE_ITERATIONS, Sampling
from nichetune.engine.core.text import listing, tr
from nichetune.engine.data.coordinates import TableFormat
from nichetune.engine.data.table_reader import AUTOMATIC, TableSource, read_table
from nichetune.engine.data.tables import Table
from nichetune.engine.evaluation.niche_tests import NicheComparison, NicheSample, compare_samples
from nichetune.engine.evaluation.niches import require_two
from nichetune.engine.evaluation.null_models import require_iterations
from nichetune.engine.geo.crs import is_on_earth
from nichetune.engine.maps.matching import BY_NAME, Matching, stack_for
from nichetune.engine.raster.input_files import require_apart
from nichetune.engine.raster.selection import require_known_kinds
from nichetune.engine.raster.stack import Rasters, Stack, open_predictors, raster_sources
from nichetune.engine.report.niches import findings, write_niche_page
from nichetune.engine.samples.background import Draw, cell_weights
from nichetune.engine.samples.samples import Samples
from nichetune.engine.samples.sampling import PointTables, local_background, records_on
from nichetune.engine.samples.tally import Reason
from nichetune.engine.store.tuned_model import TunedModel, seen_in
from nichetune.engine.workflows.study import read_area

_SECOND_KEYS = ("SECOND_OCCURRENCES", "SECOND_SPECIES", "SECOND_PREDICTORS", "SECOND_STUDY_AREA")


@dataclass(frozen=True, eq=False)
class _Reference:
    """The first niche's samples, with all that `stack_for` reads of a model."""

    samples: Samples
    seen: tuple[tuple[float, ...], ...]
    parameters: Mapping[str, object] = field(default_factory=dict)
    summary: None = None


def compare_niches(
    occurrences: TableSource,
    predictors: Rasters,
    *,
    study_area: TableSource | None = None,
    sampling: Sampling = Sampling(),
    second_occurrences: TableSource | None = None,
    second_species: str = "",
    second_predictors: Rasters = (),
    second_study_area: TableSource | None = None,
    correct_availability: bool = True,
    iterations: int = NICHE_ITERATIONS,
    report: PathLike | None = None,
    seed: int = DEFAULT_SEED,
    table_format: TableFormat = AUTOMATIC,
    bands: Sequence[str] = (),
    categorical_bands: Sequence[str] = (),
    continuous_bands: Sequence[str] = (),
    matching: Matching = BY_NAME,
    progress: Progress = LOGGED,
) -> NicheComparison:
    """Measure and test the overlap of two niches in environmental space.

    Use it for two species, or for a native range (first) and an invaded one (second).

    Args:
        occurrences: The first niche's records.
        predictors: Its rasters. Categorical ones are left out.
        study_area: Polygons around the conditions that are available to it.
        sampling: Its species; and, for both niches, how records and background are taken.
        second_occurrences: The second niche's records; by default in the first table.
        second_species: Its species; in the first table, by default the first species.
        second_predictors: Its rasters; by default the first ones.
        second_study_area: Its polygons; on the first rasters, by default the first study area.
        correct_availability: Allow for how common conditions are, in D, I and the identity test.
        iterations: The number of repeats of each test.
        report: An HTML page to write, with figures and a methods paragraph.
        seed: The seed of the background and the tests.
        table_format: How to read plain tables.
        bands: Use only the first rasters' bands with these names.
        categorical_bands: The names of bands that hold classes.
        continuous_bands: The names of bands that hold quantities, although they look like classes.
        matching: How the second rasters are paired with the first.
        progress: Receives messages, and can cancel.

    Returns:
        The measures as `.observed`, and the table `.results` with their p-values.

    Example:
        >>> found = nt.compare_niches(
        ...     "data/occurrences.csv",
        ...     "data/climate.tif",
        ...     sampling=nt.Sampling(species="Virtualis montana"),
        ...     second_species="Virtualis rara",
        ...     iterations=19,
        ... )
        >>> found.observed.d < 0.5
        True
    """
    require_iterations(iterations)
    others = raster_sources(second_predictors)
    if second_occurrences is None and second_study_area is None and not (second_species or others):
        raise user_error(
            "There is no second niche. Give SECOND_OCCURRENCES or SECOND_SPECIES or, for two "
            "ranges in one table, SECOND_STUDY_AREA or SECOND_PREDICTORS."
        )
    tables = (occurrences, second_occurrences, study_area, second_study_area)
    require_apart([report], predictors, others, matching.static, *tables)
    draw = Draw(sampling.n_background, seed)
    sources = raster_sources(predictors, (), bands, categorical_bands, continuous_bands)
    with errors_about(tr("First niche")):
        table = read_table(occurrences, table_format, progress)
        stack = _quantities(sources, read_area(study_area, progress), progress)
        first, area = _samples(table, table_format, stack, sampling, draw, progress.part(0, 0.15))

    if second_occurrences is not None or second_species:
        sampling = replace(sampling, species=second_species)
    label = tr("Second niche")
    if others:
        label = tr("Second niche (“training” means the first rasters)")
    own_keys = {key.removeprefix("SECOND_"): renamed(key) for key in _SECOND_KEYS}
    with errors_about(label), use_names({**names_in_use(), **own_keys}):
        if second_occurrences is not None:
            table = read_table(second_occurrences, table_format, progress)
        outline = read_area(second_study_area, progress)
        if others:
            reference = cast(TunedModel, _Reference(first, seen_in(first)))
            stack = stack_for(reference, others, outline, progress, matching)
        elif outline is not None:
            stack = Stack(stack.bands, outline, progress)
        second, other_area = _samples(
            table, table_format, stack, sampling, draw, progress.part(0.15, 0.3)
        )

    outside = dict(second.records.tally.dropped).get(Reason.OUTSIDE_STUDY_AREA)
    if outside and outline is None:
        raise user_error(
            "{count} records of the second niche lie outside the first one's study area. Give "
            "a SECOND_STUDY_AREA: its own or, to leave them out, the same one.",
            count=outside,
        )
    if second_occurrences is None and np.isin(first.records.rows, second.records.rows).any():
        raise user_error(
            "Some rows of the table are in both niches. Give SPECIES and another "
            "SECOND_SPECIES, or a STUDY_AREA and a SECOND_STUDY_AREA that do not overlap."
        )
    if is_on_earth(first.crs) != is_on_earth(second.crs):
        progress.tell("Only one region has a CRS, so the two count as equal in area.")
        area = other_area
    titles = [first.species, second.species]
    if titles[0] == titles[1]:
        titles = [f"{titles[0]} ({number})" for number in (1, 2)]
    samples = [
        NicheSample(title, s.records.values, s.background.values, s.background.repeats, size)
        for title, s, size in zip(titles, (first, second), (area, other_area), strict=True)
    ]
    names = [predictor.name for predictor in first.predictors]
    found = compare_samples(
        names, samples, correct_availability, iterations, seed, progress.part(0.3, 0.9)
    )
    for sentence in findings(found):
        progress.info(sentence)
    if report is not None:
        write_niche_page(found, report)
    return found


def _quantities(rasters: Rasters, area: Table | None, progress: Progress) -> Stack:
    """The continuous predictors."""
    bands = open_predictors(rasters, progress)
    require_known_kinds(bands, progress)
    if classes := [band.predictor.name for band in bands if band.predictor.categorical]:
        progress.alert(
            "Left out, since classes have no place on principal components: {names}.",
            names=listing(classes),
        )
    bands = [band for band in bands if not band.predictor.categorical]
    require_two([band.predictor.name for band in bands])
    return Stack(bands, area, progress)


def _samples(
    table: Table,
    given: TableFormat,
    stack: Stack,
    sampling: Sampling,
    draw: Draw,
    progress: Progress,
) -> tuple[Samples, float]:
    """A niche's records and background, and the area of its region."""
    tables = PointTables(table, None, given)
    cleaned = records_on(stack, tables, sampling, draw.count, progress.part(0, 0.2))
    species, records = cleaned.species, cleaned.points
    drawn = local_background(stack, records.x, records.y, draw, sampling, progress.part(0.2, 0.6))
    areas_in = cell_weights(stack.grid, None)
    area = sum(stack.scan(lambda block: float(np.sum(areas_in(block))), progress.part(0.6, 1)))
    return Samples(species, stack.predictors, records, drawn, stack.grid.crs, stack.grid), area
