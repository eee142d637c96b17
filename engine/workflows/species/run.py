"""The run as a whole: read once, keep what is current, tune the rest, and sum up."""

import os
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from nichetune.engine.core.errors import NicheTuneError, user_error
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.settings import DEFAULT_SEED, Partitioning, Sampling, Tuning
from nichetune.engine.core.text import listing, tr
from nichetune.engine.data.tables import Table
from nichetune.engine.maps.suitability import require_uncut
from nichetune.engine.methods.registry import DEFAULT_MEMBERS, method_named, require_hideable
from nichetune.engine.raster.bands import RasterSource
from nichetune.engine.raster.stack import Rasters, raster_sources
from nichetune.engine.report.species_index import INDEX, write_index
from nichetune.engine.samples.record_buffers import require_no_buffers
from nichetune.engine.store.tuned_model import Settings
from nichetune.engine.workflows.species.cluster import connect
from nichetune.engine.workflows.species.files import projection_file
from nichetune.engine.workflows.species.folder import (
    LEFT_OUT,
    OutputFolder,
    cannot_change,
    open_folder,
)
from nichetune.engine.workflows.species.joint import require_joint_settings, train_together
from nichetune.engine.workflows.species.local import tune_locally
from nichetune.engine.workflows.species.manifest import (
    bound_together,
    job_fingerprint,
    recipe_fingerprint,
)
from nichetune.engine.workflows.species.one_species import Result, try_scenarios
from nichetune.engine.workflows.species.plan import Batch, Job, Products, Recipe, Status
from nichetune.engine.workflows.species.reading import read_study
from nichetune.engine.workflows.species.summary import summary_table
from nichetune.engine.workflows.study import Study
from nichetune.engine.workflows.tune import checked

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
    second call redoes only what is unfinished or has changed.

    Args:
        study: The records of all species, and the predictors.
        output_folder: Gets a folder a species and an index page. Name it again to resume.
        tuning: The candidates, and the rule that selects one.
        partitioning: The folds.
        sampling: The cleaning of records and the size of the background.
        seed: The seed of every random draw.
        batch: Each species' background, and when to use jackknife folds.
        products: What each species' folder holds.
        scheduler: The address of a Dask scheduler; without one, species run on this computer.
        parameters: Those of nichetune:tune that repeat a species' run, for its model file.
        progress: Receives messages, and can cancel.

    Returns:
        A row a species, with its status and its selected and default candidates.

    Example:
        >>> study = nt.Study("data/occurrences.csv", "data/climate.tif")
        >>> grid = nt.Tuning(feature_classes=("L",), multipliers=(1,))
        >>> summary = nt.tune_species(study, "atlas", grid)
        >>> "done" in summary.columns["status"]
        True
    """
    if tuning.method == "ensemble" and batch.target_group and not tuning.members:
        tuning = replace(tuning, members=(*DEFAULT_MEMBERS, "joint"))
    if tuning.use_absences and (batch.target_group or batch.background_distance):
        raise user_error(
            "USE_ABSENCES takes each species' absences. Leave out POOL_BACKGROUND and "
            "BACKGROUND_DISTANCE."
        )
    method = method_named(tuning.method)
    if is_joint := method.is_joint(tuning):
        method.candidates(tuning)  # refuse a bad grid before any reading
        require_joint_settings(tuning, partitioning, batch)
    else:
        tuning = checked(tuning, study)
    if products.hide_records:
        require_hideable(tuning)
    _require_consistent(study, sampling, batch, products)
    study, products = _with_whole_paths(study, products)
    settings = Settings(sampling, partitioning, tuning, seed)
    with ExitStack() as held:
        cluster = held.enter_context(connect(scheduler)) if scheduler else None
        folder = held.enter_context(open_folder(output_folder))
        if products.hide_records and folder.unhidden():
            progress.alert(
                "{folder} holds earlier results that show the records. Do not share it until "
                "this run has ended without an error.",
                folder=folder.path,
            )
        reading = read_study(study, settings, batch, products.hide_records, progress.part(0, 0.03))
        if products.hide_records and reading.shared.stack is not None:
            require_uncut(reading.shared.stack.bands)
            records = [job.records for job in reading.jobs]
            require_no_buffers(reading.shared.stack, records, progress.part(0.03, 0.03))
        recipe = Recipe(reading.shared, settings, batch, products, parameters or {}, study.effort)
        checking = progress.part(0.03, 0.05)
        of_recipe = recipe_fingerprint(recipe, checking)
        wanted = {job.species: job_fingerprint(job, of_recipe, checking) for job in reading.jobs}
        wanted = bound_together(wanted, checking) if is_joint else wanted
        try_scenarios(recipe, _largest_first(reading.jobs), checking)
        current = folder.find_current(wanted, progress)
        if changed := [species for species in folder.outdated.values() if species in wanted]:
            progress.tell(
                "To be redone, since their data, settings or files changed: {names}.",
                names=listing(changed),
            )
        progress.tell(
            "Species already finished: {kept}. To do: {left}.",
            kept=len(current),
            left=len(wanted) - len(current),
        )
        every, start = reading.jobs, 0.05
        if is_joint and len(current) < len(wanted):
            start = 0.5 if tuning.method == "joint" else 0.15
            recipe, every = train_together(recipe, every, progress.part(0.05, start))
        left = _largest_first(job for job in every if job.species not in current)
        jobs = {job: wanted[job.species] for job in left}
        results = [Result(row) for row in reading.refused]
        for result in results:
            _log(result, progress)
        tune_all = cluster.tune if cluster else tune_locally
        # Each species is published the moment that it is whole, so that a kill loses the least.
        with closing(tune_all(recipe, jobs, folder.work, progress)) as finishing:
            for done, result in enumerate(finishing, start=1):
                results.append(_publish(result, folder))
                _log(results[-1], progress)
                progress.advance(start + (1 - start) * done / len(jobs))
        return _finish([*map(Result, current.values()), *results], folder, recipe, progress)


def _largest_first(jobs: Iterable[Job]) -> list[Job]:
    """So that none is left running alone at the end."""
    return sorted(jobs, key=lambda job: -len(job.records))


def _require_consistent(study: Study, sampling: Sampling, batch: Batch, products: Products) -> None:
    if sampling.species or sampling.pool_species:
        raise user_error("Every species is tuned. To choose or pool species, use tune.")
    if batch.target_group and study.background is not None:
        raise user_error(
            "POOL_BACKGROUND makes all records the background. Give it or BACKGROUND, not both."
        )
    if (batch.group_field or batch.keep_repeats) and not batch.target_group:
        raise user_error(
            "GROUP_FIELD and KEEP_REPEATS need POOL_BACKGROUND. Set it, or leave them out."
        )
    if study.bias is not None and (batch.target_group or study.background is not None):
        raise user_error(
            "BIAS weights background that is drawn. Omit it with BACKGROUND or POOL_BACKGROUND."
        )
    files = Counter(projection_file(name).lower() for name in products.projections)
    if alike := [name for name in products.projections if files[projection_file(name).lower()] > 1]:
        raise user_error(
            "The projections {names} would share a file name. Name them with different Latin "
            "letters or digits.",
            names=listing(alike),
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


def _publish(result: Result, folder: OutputFolder) -> Result:
    if not result.staged:
        return result
    folder.switch()
    try:
        folder.publish(result.row["species"], result.staged)
    except OSError as error:
        row = {name: result.row[name] for name in ("species", "n_read", "n_records")}
        reason = cannot_change(Path(result.row["folder"]), error.strerror)  # no absolute path
        return Result(row | {"status": Status.FAILED.value, "reason": str(reason)})
    return result


def _log(result: Result, progress: Progress) -> None:
    row = result.row
    if row["status"] == Status.DONE:
        progress.tell("{species}: selected {settings}.", **row)
        if result.private:
            progress.warn(f"{row['species']}: {result.private}")
    elif row["status"] == Status.SKIPPED:
        progress.tell("{species} was skipped. {reason}", **row)
    else:
        reason = result.private or row["reason"]
        progress.alert("{species} failed. {reason}", species=row["species"], reason=reason)


def _finish(
    results: list[Result], folder: OutputFolder, recipe: Recipe, progress: Progress
) -> Table:
    """Write the index and the summary, and delete the results that were replaced."""
    summary = summary_table([result.row for result in results], recipe.settings.tuning.use_absences)
    done = [result.row["species"] for result in results if result.row["status"] == Status.DONE]
    failed = [result for result in results if result.row["status"] == Status.FAILED]
    counts = {status.value: summary.columns["status"].count(status.value) for status in Status}
    tally = tr(
        "Species done: {done}; skipped: {skipped}; failed: {failed}. See {index}.",
        index=folder.path / INDEX,
        **counts,
    )
    if failed and not done and folder.outdated:
        tally = tr("The results in {folder} are still the earlier run's.", folder=folder.path)
    else:
        folder.switch()
        write_index(folder.path, summary)
        folder.delete_replaced(done)
    if failed and not done:
        first = min(failed, key=lambda result: result.row["species"])
        finding = tr(
            "No species could be tuned. The first failure, {species}: {reason}",
            species=first.row["species"],
            reason=first.private or first.row["reason"],
        )
        raise NicheTuneError(f"{finding} {tally}")
    if folder.kept:
        progress.alert(
            "Renamed to make way, since NicheTune did not write them as they are: {names}.",
            names=listing(sorted(folder.kept)),
        )
    if left_out := folder.left_out():
        progress.alert(
            "Earlier results that nothing replaced are in {folder}, and return with their "
            "records and settings: {names}.",
            folder=folder.path / LEFT_OUT,
            names=listing(left_out),
        )
    (progress.info if len(done) == len(summary) else progress.warn)(tally)
    if recipe.products.hide_records and (unhidden := folder.unhidden()):
        raise user_error(
            "{folder} is not safe to share: these were not replaced, and may show the "
            "records: {names}. Move them out or delete them, and run again; finished species "
            "are kept.",
            folder=folder.path,
            names=listing(unhidden),
        )
    return summary
