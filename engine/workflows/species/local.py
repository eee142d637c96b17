"""The species on this computer's cores."""

from collections.abc import Generator, Mapping
from contextlib import closing
from functools import partial
from pathlib import Path

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.workers import as_finished
from nichetune.engine.evaluation.cross_validation import fit_megabytes
from nichetune.engine.methods.registry import method_named
from nichetune.engine.raster.stack import raster_sources
from nichetune.engine.raster.worker_setup import MEGABYTES_FOR_MAPS, reading_as_here
from nichetune.engine.samples.background import Draw
from nichetune.engine.workflows.species.one_species import Result, tune_one
from nichetune.engine.workflows.species.plan import Job, Recipe, Status
from nichetune.engine.workflows.species.summary import row_of


def tune_locally(
    recipe: Recipe, jobs: Mapping[Job, str], work: Path, progress: Progress
) -> Generator[Result, None, None]:
    """Yield the results of jobs, given with their fingerprints, as they finish."""
    if not jobs:
        return
    stack, products = recipe.shared.stack, recipe.products
    rasters = [] if stack is None else [band.source for band in stack.bands]
    rasters += [each for given in products.projections.values() for each in raster_sources(given)]
    rasters += raster_sources(products.matching.static) + ([recipe.bias] if recipe.bias else [])
    finishing = as_finished(
        partial(_tune, recipe, work),
        list(jobs.items()),
        progress,
        _fit_megabytes(recipe, jobs) + MEGABYTES_FOR_MAPS * bool(rasters),
        prepare=reading_as_here(rasters),
        if_lost=_failed,
    )
    with closing(finishing):
        yield from (result for _, result in finishing)


def _tune(recipe: Recipe, work: Path, task: tuple[Job, str], progress: Progress) -> Result:
    return tune_one(recipe, *task, work, progress.is_cancelled)


def _failed(task: tuple[Job, str], error: NicheTuneError) -> Result:
    job, _ = task
    return Result(row_of(job.species, Status.FAILED, job.records.tally, str(error)))


def _fit_megabytes(recipe: Recipe, jobs: Mapping[Job, str]) -> int:
    """The memory for a fit with the most records and the largest background."""
    shared, tuning = recipe.shared.background, recipe.settings.tuning
    sizes = [len(job.background or ()) for job in jobs]
    sizes.append(shared.count if isinstance(shared, Draw) else len(shared or ()))
    method, n_records = method_named(tuning.method), max(len(job.records) for job in jobs)
    candidates, width = method.candidates(tuning), len(recipe.shared.predictors)
    return fit_megabytes(method, candidates, n_records, max(sizes), width)
