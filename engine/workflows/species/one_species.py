"""One species, from cleaned records to a whole folder. Every kind of worker runs this."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import cast

import numpy as np
from osgeo import ogr

from nichetune.engine.core.blas import single_threaded_blas
from nichetune.engine.core.errors import Cancelled, NicheTuneError, TooFewRecordsError
from nichetune.engine.core.gdal_errors import gdal_errors
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.settings import Partitioning, Scheme
from nichetune.engine.core.text import listing, tr
from nichetune.engine.core.threads import use_threads
from nichetune.engine.data.coordinates import TableFormat
from nichetune.engine.data.polygons import Polygon, polygons_in
from nichetune.engine.data.tables import Table
from nichetune.engine.geo.crs import is_geographic
from nichetune.engine.maps.carry_over import scenario_stack
from nichetune.engine.partition.distances import with_distances
from nichetune.engine.partition.folds import log_balance
from nichetune.engine.partition.schemes import folds_of, make_folds
from nichetune.engine.raster.stack import Stack
from nichetune.engine.report.summary import log_optimality, log_selection
from nichetune.engine.samples.absences import require_enough_sites
from nichetune.engine.samples.background import Draw, drawn_points
from nichetune.engine.samples.samples import Points, Samples, require_enough_records, review
from nichetune.engine.samples.sampling import PointTables
from nichetune.engine.samples.tally import Reason
from nichetune.engine.store.tuned_model import TunedModel
from nichetune.engine.workflows.species.files import write_files
from nichetune.engine.workflows.species.log import SpeciesLog
from nichetune.engine.workflows.species.manifest import write_manifest
from nichetune.engine.workflows.species.plan import Job, Recipe, Row, Status
from nichetune.engine.workflows.species.summary import finished_row, row_of, write_overview
from nichetune.engine.workflows.species.target_groups import kept
from nichetune.engine.workflows.study_area import study_area
from nichetune.engine.workflows.tune import tune_samples

_OF_USER_FOLDS = ("FOLD_FIELD", "FOLD_REGIONS")


@dataclass(frozen=True)
class Result:
    """A species' row and, if it is done, the name of its folder in the run's hidden one."""

    row: Row
    staged: str = ""
    private: str = ""
    """With hidden records, the warnings or the failure, which only the run's log may show."""


def tune_one(
    recipe: Recipe, job: Job, fingerprint: str, work: Path, is_cancelled: Callable[[], bool]
) -> Result:
    """Tune a species and write its files in `work`. Only a cancel is raised."""
    log, records = SpeciesLog(is_cancelled), job.records
    hides = recipe.products.hide_records
    try:
        log.check()
        with use_threads(1), single_threaded_blas():
            records, stack = records_and_area(recipe, job, log)
            model = _tune(recipe, replace(job, records=records), stack, log)
            # A name of its own for each attempt, as a lost worker may still be writing.
            folder = work / os.urandom(4).hex()
            folder.mkdir()
            shown = model.without_records() if hides else model
            write_files(shown, stack, recipe.products, folder, log)
            # Messages can quote coordinates, predictor values, fold labels and paths.
            public = _counts_only(model, log) if hides else log
            row = finished_row(model, stack, public.warnings, log)
            row |= write_overview(shown, folder, log)
            (folder / "log.txt").write_text("\n".join([*public.lines, ""]), encoding="utf-8")
            write_manifest(folder, fingerprint, row, hides)
            return Result(row, folder.name, " ".join(log.warnings) if hides else "")
    except Cancelled:
        raise
    except TooFewRecordsError as error:
        return Result(row_of(job.species, Status.SKIPPED, records.tally, str(error)))
    except Exception as error:  # whatever went wrong, the other species go on
        reason = str(error) if isinstance(error, NicheTuneError) else repr(error)
        told = tr("The reason is in the run's log, since it may tell of the records.")
        row = row_of(job.species, Status.FAILED, records.tally, told if hides else reason)
        return Result(row, private=reason)


def _counts_only(model: TunedModel, full: SpeciesLog) -> SpeciesLog:
    """The log of a species whose records are hidden."""
    log, samples = SpeciesLog(full.is_cancelled), model.samples
    tally = samples.records.tally
    log.tell("Records of {species}: {tally}.", species=model.species, tally=tally)
    log.tell("Background: {tally}.", tally=samples.background.tally)
    log_optimality(model, log)
    log_selection(model, log)
    if count := len(full.warnings) - len(log.warnings):
        log.alert("Warnings that only the run's log shows: {count}.", count=count)
    return log


def try_scenarios(recipe: Recipe, jobs: Iterable[Job], progress: Progress) -> None:
    """Refuse a scenario that would fail every species, by trying it on one quick model."""
    products = recipe.products
    model = _quick_model(recipe, jobs, progress) if products.projections else None
    if model is None:
        return
    for name, rasters in products.projections.items():
        try:
            stack = scenario_stack(model, rasters, recipe.shared.stack, products.matching, progress)
            # A scan judges the units, by training ranges that differ if the study areas do.
            if not recipe.batch.background_distance:
                list(stack.scan(lambda _: None, progress))
        except Cancelled:
            raise
        except NicheTuneError as error:
            finding = tr("The scenario “{name}” in PROJECTIONS cannot be used.", name=name)
            raise NicheTuneError(f"{finding} {error}") from error


def _quick_model(recipe: Recipe, jobs: Iterable[Job], progress: Progress) -> TunedModel | None:
    """A linear model of the first species that gives one."""
    log = SpeciesLog(progress.is_cancelled)
    quick = replace(recipe.settings.tuning, method="maxent", members=())
    quick = replace(quick, feature_classes=("L",), multipliers=(1.0,))
    settings = replace(recipe.settings, tuning=quick, partitioning=Partitioning(Scheme.NONE))
    for job in jobs:
        log.check()
        with suppress(NicheTuneError):  # its own run will give the reason
            samples = samples_of(recipe, job, recipe.shared.stack, log)
            records, background = ((p.x, p.y) for p in (samples.records, samples.background))
            folds = make_folds(records, background, None, settings.partitioning, settings.seed)
            return tune_samples(samples, folds, None, settings, log)
    log.check()
    return None


def records_and_area(recipe: Recipe, job: Job, progress: Progress) -> tuple[Points, Stack | None]:
    """The rasters within a species' study area, and its records there."""
    stack = recipe.shared.stack
    require_enough_records(job.records)
    if stack is None or not recipe.batch.background_distance:
        return job.records, stack
    stack = _stack_near(stack, job.records, recipe.batch.background_distance, progress)
    return _points_within(stack, job.records, progress), stack


def _background(recipe: Recipe, job: Job, stack: Stack | None, progress: Progress) -> Points:
    shared = recipe.shared.background if job.background is None else job.background
    if recipe.settings.tuning.use_absences or shared is None:
        return cast(Points, job.background)
    if isinstance(shared, Draw):
        return drawn_points(cast(Stack, stack), shared, progress)
    own = (
        shared
        if stack is None or stack is recipe.shared.stack
        else _points_within(stack, shared, progress)
    )
    progress.tell("Background: {tally}.", tally=own.tally)
    return own


def samples_of(recipe: Recipe, job: Job, stack: Stack | None, progress: Progress) -> Samples:
    """A species' records and its background on these rasters."""
    shared, species = recipe.shared, job.species
    require_enough_records(job.records)
    progress.tell("Records of {species}: {tally}.", species=species, tally=job.records.tally)
    for warning in job.warnings:
        progress.warn(warning)
    background = _background(recipe, job, stack, progress)
    place = (None, None) if stack is None else (stack.grid, stack.study_area)
    samples = Samples(species, shared.predictors, job.records, background, shared.crs, *place)
    has_absences = recipe.settings.tuning.use_absences
    samples = replace(samples, steps=job.steps + shared.steps, has_absences=has_absences)
    if has_absences:
        require_enough_sites(samples, progress)
    review(samples, progress)
    return samples


def _tune(recipe: Recipe, job: Job, stack: Stack | None, progress: Progress) -> TunedModel:
    shared, settings, species = recipe.shared, recipe.settings, job.species
    samples = samples_of(recipe, job, stack, progress)
    partitioning, regions = settings.partitioning, shared.fold_regions
    parameters = {**recipe.parameters, "SPECIES": species}
    if len(job.records) < recipe.batch.jackknife_below:
        partitioning, regions = replace(partitioning, scheme=Scheme.JACKKNIFE, fold_field=""), None
        parameters = {k: v for k, v in parameters.items() if k not in _OF_USER_FOLDS}
        parameters["PARTITION"] = list(Scheme).index(Scheme.JACKKNIFE)
    of_background = job.labels if samples.has_absences else shared.background_labels
    labels = PointTables(job.labels, of_background, TableFormat())
    if (folds := job.folds) is None:
        folds = folds_of(samples, labels, regions, partitioning, settings.seed, progress, stack)
        log_balance(folds, progress)
    elif folds.labels:
        counts = listing(folds.record_counts.tolist())
        progress.tell("Records in the folds that all species share: {counts}.", counts=counts)
        # The common folds' distances are between all species' records, and not this one's.
        shared_folds = replace(folds, distances=None)
        folds = with_distances(shared_folds, samples, stack, settings.seed, progress)
        if folds.distances:
            progress.info(str(folds.distances))
    own = {fold: networks.of_species(job.output) for fold, networks in recipe.networks.items()}

    sampling = replace(settings.sampling, species=species)
    settings = replace(settings, sampling=sampling, partitioning=partitioning)
    model = tune_samples(samples, folds, stack, settings, progress, recipe.bias, own)
    log_optimality(model, progress)
    log_selection(model, progress)
    return replace(model, parameters=parameters if recipe.parameters else {})


def _stack_near(stack: Stack, records: Points, distance: float, progress: Progress) -> Stack:
    """The part of a stack that lies within some metres of the records."""
    crs, quiet = stack.grid.crs, progress.muted()
    points = Table("records", {}, np.column_stack([records.x, records.y]), crs=crs)
    area = study_area(points, buffer=distance, progress=quiet)
    if stack.study_area is not None:
        with gdal_errors(tr("Cannot draw the study area.")):
            shapes = list(_overlaps(area, stack.study_area, crs, progress))
        area = Table(area.name, {"buffer_m": [distance] * len(shapes)}, shapes=shapes, crs=crs)
    return Stack(stack.bands, area, quiet)


def _points_within(stack: Stack, points: Points, progress: Progress) -> Points:
    """The points in a stack's study area, with the others counted."""
    _, inside = stack.extract(stack.grid.cells(points.x, points.y), progress)
    return kept(points, np.flatnonzero(inside), Reason.OUTSIDE_STUDY_AREA)


def _overlaps(near: Table, shared: Table, crs: str, progress: Progress) -> Iterator[bytes]:
    # The shared area's longitudes may run past 180, while a buffer is cut there.
    turns = (-360.0, 0.0, 360.0) if is_geographic(crs) else (0.0,)
    buffers = [part.shifted(turn) for part in polygons_in(near, crs) for turn in turns]
    boxes = np.array([buffer.bounds for buffer in buffers])
    for part in polygons_in(shared, crs):
        west, south, east, north = part.bounds
        meets = ((boxes[:, :2] <= (east, north)) & (boxes[:, 2:] >= (west, south))).all(axis=1)
        shape = _valid(part) if meets.any() else None
        for place in np.flatnonzero(meets):
            progress.check()
            both = _valid(buffers[place]).Intersection(shape)
            if both.GetDimension() == 2 and not both.IsEmpty():
                yield bytes(both.ExportToIsoWkb())


def _valid(polygon: Polygon) -> ogr.Geometry:
    """Outlines drawn by hand often cross themselves, and such cannot be intersected."""
    return ogr.CreateGeometryFromWkb(polygon.wkb).MakeValid()
