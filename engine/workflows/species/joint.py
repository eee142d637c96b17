"""What joint Maxent needs before any species is tuned: common folds, and networks for each."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

import numpy as np

from nichetune.engine.core import limits
from nichetune.engine.core.arrays import Ints
from nichetune.engine.core.errors import NicheTuneError, user_error
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.settings import Partitioning, Scheme, Tuning
from nichetune.engine.core.text import tr
from nichetune.engine.data.coordinates import TableFormat
from nichetune.engine.data.tables import Table
from nichetune.engine.methods.joint_training import Community, train_networks
from nichetune.engine.partition.buffers import with_buffer
from nichetune.engine.partition.folds import Folds, log_balance, packed
from nichetune.engine.partition.schemes import folds_of
from nichetune.engine.samples.samples import Points, Samples
from nichetune.engine.samples.sampling import PointTables
from nichetune.engine.samples.tally import Tally
from nichetune.engine.workflows.species.log import SpeciesLog
from nichetune.engine.workflows.species.one_species import records_and_area, samples_of
from nichetune.engine.workflows.species.plan import Batch, Job, Recipe
from nichetune.engine.workflows.species.target_groups import joint_ignores_groups, site_numbers

_FEW_RECORDS = 200


def require_joint_settings(tuning: Tuning, partitioning: Partitioning, batch: Batch) -> None:
    """Refuse what joint Maxent cannot do, before any work."""
    if tuning.use_absences:
        raise user_error(
            "Joint Maxent cannot be fitted to absences. Leave it out, or omit USE_ABSENCES."
        )
    if partitioning.scheme is Scheme.JACKKNIFE or batch.jackknife_below:
        raise user_error(
            "Joint Maxent needs folds that all species share, so it cannot use jackknife "
            "folds. Choose another PARTITION and leave JACKKNIFE_BELOW at 0, or use a METHOD "
            "or MEMBERS without joint Maxent."
        )
    if not tuning.add_samples and not batch.target_group:
        raise user_error(
            "Joint Maxent always adds the records to the background. Leave ADD_SAMPLES on."
        )


def train_together(
    recipe: Recipe, jobs: Sequence[Job], progress: Progress
) -> tuple[Recipe, list[Job]]:
    """The recipe with the networks, and the jobs with their shares of the common folds."""
    members = _members(recipe, jobs, progress.part(0, 0.2))
    found = {job.species: job for job in jobs}
    if not members:
        return recipe, list(jobs)
    ignores_groups = joint_ignores_groups(recipe.settings.tuning, recipe.batch)
    wider = [cast(Points, recipe.shared.background)] if ignores_groups else []
    community = _community(list(members.values()), wider)
    folds = _common_folds(recipe, community.samples, members, progress)
    progress.tell(
        "Joint Maxent learns from {records} records of {species} species.",
        records=len(community.species),
        species=len(members),
    )
    if len(community.species) < _FEW_RECORDS:
        progress.alert(
            "With fewer than {count} records in all, joint Maxent has little to learn from. "
            "Maxent alone is likely to do better.",
            count=_FEW_RECORDS,
        )
    log_balance(folds, progress)
    taught = community
    if wider:
        progress.tell("In the ensemble, joint Maxent learns from the sites of all groups.")
        taught = replace(community, background_of=np.full(len(members), community.backgrounds[-1]))
    networks = train_networks(taught, folds, recipe.settings.seed, progress.part(0.2, 1))
    records, backgrounds = _places(community.species), _places(community.backgrounds)
    of_background = [folds.background[places] for places in backgrounds]
    for number, (job, which) in enumerate(zip(members, community.background_of, strict=True)):
        progress.check()
        own = replace(
            folds, records=folds.records[records[number]], background=of_background[which]
        )
        if folds.near is not None:
            points = np.append(records[number], len(folds.records) + backgrounds[which])
            near = [packed(folds.in_buffer(fold + 1)[points]) for fold in range(len(folds.labels))]
            own = replace(own, near=np.array(near))
        found[job.species] = replace(job, folds=own, output=number)
    return replace(recipe, networks=networks), list(found.values())


def _members(recipe: Recipe, jobs: Sequence[Job], progress: Progress) -> dict[Job, Samples]:
    """The species that can be modelled, with the very samples that their own runs will have."""
    members, sizes = {}, {}
    for number, job in enumerate(jobs, start=1):
        log = SpeciesLog(progress.is_cancelled)
        try:
            records, stack = records_and_area(recipe, job, log)
            members[job] = samples_of(recipe, replace(job, records=records), stack, log)
        except NicheTuneError:  # its own run will give the reason
            progress.check()
            continue
        sizes[members[job].background] = members[job].background.values.size
        limits.require_at_most(
            sum(sizes.values()),
            limits.MAX_BACKGROUND_VALUES,
            tr("background values (points times predictors)"),
            tr("Joint Maxent holds every species' background. Lower N_BACKGROUND."),
        )
        progress.advance(number / len(jobs))
    return members


def _community(members: Sequence[Samples], other_backgrounds: Sequence[Points]) -> Community:
    backgrounds = {points: n for n, points in enumerate({s.background: 0 for s in members})}
    records, species = _joined([samples.records for samples in members])
    background, parts = _joined([*backgrounds, *other_backgrounds])
    samples = replace(members[0], species="", records=records, background=background)
    return Community(
        samples, species, parts, np.array([backgrounds[s.background] for s in members])
    )


def _joined(parts: Sequence[Points]) -> tuple[Points, Ints]:
    """Points end to end, and the part that each came from."""
    x, y, values, rows, weights = (
        np.concatenate([getattr(part, name) for part in parts])
        for name in ("x", "y", "values", "rows", "repeats")
    )
    points = Points(x, y, values, rows, Tally(len(rows)), weights=weights)
    return points, np.arange(len(parts)).repeat([len(part) for part in parts])


def _places(parts: Ints) -> list[Ints]:
    return np.split(np.arange(len(parts)), np.flatnonzero(np.diff(parts)) + 1)


def _common_folds(
    recipe: Recipe, samples: Samples, members: dict[Job, Samples], progress: Progress
) -> Folds:
    """Partition the sites, so that one is withheld for all its species at once."""
    shared, partitioning = recipe.shared, recipe.settings.partitioning
    tables = [job.labels.take(own.records.rows) for job, own in members.items()]
    columns = {name: [c for t in tables for c in t.columns[name]] for name in tables[0].columns}
    labels = Table(tables[0].name, columns, lines=[n for t in tables for n in t.lines or ()])
    records = replace(samples.records, rows=np.arange(len(samples.records)), weights=None)
    is_given = partitioning.scheme is Scheme.USER  # then each record keeps its own label
    sites = records.rows if is_given else site_numbers(records, samples.grid)
    _, first, site_of = np.unique(sites, return_index=True, return_inverse=True)
    area = shared.stack.study_area if shared.stack else None
    folds = folds_of(
        replace(samples, records=records.take(first), study_area=area),
        PointTables(labels, shared.background_labels, TableFormat()),
        shared.fold_regions,
        partitioning,
        recipe.settings.seed,
        progress,
        shared.stack,
    )
    places = (records.x, records.y), (samples.background.x, samples.background.y)
    by_record = replace(folds, records=folds.records[site_of])
    return with_buffer(by_record, *places, samples.crs, folds.buffer, progress)
