"""The run as a whole: read once, keep what is current, tune the rest, and sum up."""

import os
from collections import Counter
from collections.abc import Generator, Mapping
from contextlib import ExitStack, closing
from dataclasses import replace
from typing import Any

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.settings import DEFAULT_SEED, Partitioning, Sampling, Tuning
from nichetune.engine.core.text import listing, tr
from nichetune.engine.core.threads import ordered_map
from nichetune.engine.data.tables import Table
from nichetune.engine.methods.registry import method_named
from nichetune.engine.raster.bands import RasterSource
from nichetune.engine.raster.stack import Rasters, raster_sources
from nichetune.engine.report.species_index import INDEX, write_index
from nichetune.engine.store.tuned_model import Settings
from nichetune.engine.workflows.species.cluster import Cluster, connect
from nichetune.engine.workflows.species.files import projection_file
from nichetune.engine.workflows.species.folder import OutputFolder, cannot_change, open_folder
from nichetune.engine.workflows.species.manifest import job_fingerprint, recipe_fingerprint
from nichetune.engine.workflows.species.one_species import Result, try_scenarios, tune_one
from nichetune.engine.workflows.species.plan import Batch, Job, Products, Recipe, Row, Status
from nichetune.engine.workflows.species.reading import read_study
from nichetune.engine.workflows.species.summary import summary_table
from nichetune.engine.workflows.study import Study

_BATCH, _PRODUCTS = Batch(), Products()


def tune_species(
    study: Study,
    output_folder: PathLike,
    tuning: Tuning = Tuning(),
    partitioning: Partitioning = Partitioning(),
    sampling: Sampling = Sampling(),
    seed: int = DEFAULT_SEED,
    *,
    batch: Batch = _BATCH,
    products: Products = _PRODUCTS,
    scheduler: str = "",
    parameters: Mapping[str, Any] | None = None,
    progress: Progress = LOGGED,
) -> Table:
    """Tune every species in the occurrences, each into a folder, and return a row for each.

    Use it instead of a loop over `tune`: one species' failure does not stop the others, and a
    second call redoes only what is unfinished or has changed. `scheduler` is the address of a Dask
    scheduler; without one, species run on threads. `parameters` are those of nichetune:tune that
    repeat a species' run, for its model file.

    Example:
        summary = tune_species(Study("records.csv", "climate.tif"), "atlas")
    """
    method_named(tuning.method).candidates(tuning)  # refuse a bad grid before any reading
    _require_consistent(study, sampling, batch, products)
    study, products = _with_whole_paths(study, products)
    settings = Settings(sampling, partitioning, tuning, seed)
    with ExitStack() as held:
        cluster = held.enter_context(connect(scheduler)) if scheduler else None
        folder = held.enter_context(open_folder(output_folder))
        reading = read_study(study, settings, batch, products.hide_records, progress.part(0, 0.03))
        recipe = Recipe(reading.shared, settings, batch, products, parameters or {})
        checking = progress.part(0.03, 0.05)
        of_recipe = recipe_fingerprint(recipe, checking)
        wanted = {job.species: job_fingerprint(job, of_recipe, checking) for job in reading.jobs}
        # The longest first, so that none is left running alone at the end.
        by_size = sorted(reading.jobs, key=lambda job: -len(job.records))
        try_scenarios(recipe, by_size, checking)  # while the earlier results are still there
        current = folder.keep_current(wanted, progress)
        jobs = {job: wanted[job.species] for job in by_size if job.species not in current}
        progress.info(
            tr(
                "Species already finished: {kept}. To do: {left}.",
                kept=len(current),
                left=len(jobs),
            )
        )
        rows = [*current.values(), *reading.refused]
        for row in reading.refused:
            _log_row(row, progress)
        with closing(_tune_all(recipe, jobs, folder, cluster, progress)) as finishing:
            for done, row in enumerate(finishing, start=1):
                rows.append(row)
                _log_row(row, progress)
                progress.advance(0.05 + 0.95 * done / len(jobs))
        summary = summary_table(rows)
        write_index(folder.path, summary)
        _sum_up(summary, folder, progress)
    return summary


def _require_consistent(study: Study, sampling: Sampling, batch: Batch, products: Products) -> None:
    if sampling.species or sampling.pool_species:
        raise NicheTuneError(tr("Every species is tuned. To choose or pool species, use tune."))
    if batch.target_group and study.background is not None:
        raise NicheTuneError(
            tr("POOL_BACKGROUND makes all records the background. Give it or BACKGROUND, not both.")
        )
    if study.bias is not None and (batch.target_group or study.background is not None):
        raise NicheTuneError(
            tr("BIAS weights background that is drawn. Omit it with BACKGROUND or POOL_BACKGROUND.")
        )
    files = Counter(projection_file(name).lower() for name in products.projections)
    if alike := [name for name in products.projections if files[projection_file(name).lower()] > 1]:
        raise NicheTuneError(
            tr(
                "The projections {names} would share a file name. Name them with different Latin "
                "letters or digits.",
                names=listing(alike),
            )
        )


def _with_whole_paths(study: Study, products: Products) -> tuple[Study, Products]:
    """Workers have working folders of their own."""

    def whole(rasters: Rasters) -> list[RasterSource]:
        return [
            replace(source, path=os.path.abspath(source.path))
            if os.path.exists(source.path)
            else source
            for source in raster_sources(rasters)
        ]

    study = replace(
        study,
        predictors=whole(study.predictors),
        categorical_predictors=whole(study.categorical_predictors),
        bias=None if study.bias is None else whole(study.bias)[0],
    )
    projections = {name: whole(rasters) for name, rasters in products.projections.items()}
    matching = replace(products.matching, static=whole(products.matching.static))
    return study, replace(products, projections=projections, matching=matching)


def _tune_all(
    recipe: Recipe,
    jobs: Mapping[Job, str],
    folder: OutputFolder,
    cluster: Cluster | None,
    progress: Progress,
) -> Generator[Row, None, None]:
    """Publish each species the moment that it is whole, so that a kill loses the least."""

    def on_thread(job: Job) -> Row:
        result = tune_one(recipe, job, jobs[job], folder.work, progress.is_cancelled)
        return _published(result, folder)

    if cluster is None:
        yield from ordered_map(on_thread, jobs, progress)
    else:
        for result in cluster.tune(recipe, jobs, folder.work, progress):
            yield _published(result, folder)


def _published(result: Result, folder: OutputFolder) -> Row:
    row = result.row
    try:
        if result.staged:
            folder.publish(row["species"], result.staged)
    except OSError as error:
        kept = {name: row[name] for name in ("species", "n_read", "n_records")}
        reason = str(cannot_change(folder.path / row["folder"], error))
        return kept | {"status": Status.FAILED.value, "reason": reason}
    return row


def _log_row(row: Row, progress: Progress) -> None:
    if row["status"] == Status.DONE:
        progress.info(tr("{species}: selected {settings}.", **row))
    elif row["status"] == Status.SKIPPED:
        progress.info(tr("{species} was skipped. {reason}", **row))
    else:
        progress.warn(tr("{species} failed. {reason}", **row))


def _sum_up(summary: Table, folder: OutputFolder, progress: Progress) -> None:
    if folder.kept:
        progress.warn(
            tr(
                "Renamed to make way, since NicheTune did not write them as they are: {names}.",
                names=listing(sorted(folder.kept)),
            )
        )
    counts = {status.value: summary.columns["status"].count(status.value) for status in Status}
    tally = tr(
        "Species done: {done}; skipped: {skipped}; failed: {failed}. See {index}.",
        index=folder.path / INDEX,
        **counts,
    )
    if counts["failed"] and not counts["done"]:
        first = next(row for row in summary.rows() if row["status"] == Status.FAILED)
        finding = tr("No species could be tuned. The first failure, {species}: {reason}", **first)
        raise NicheTuneError(f"{finding} {tally}")
    (progress.info if counts["done"] == len(summary) else progress.warn)(tally)
