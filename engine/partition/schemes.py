"""The folds of a species' samples, by whichever scheme the settings name."""

from dataclasses import replace
from typing import TypeAlias

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.seeding import uniform_by_number
from nichetune.engine.core.settings import Partitioning, Scheme
from nichetune.engine.data.tables import Table
from nichetune.engine.geo.grid import Bounds, Grid
from nichetune.engine.partition.buffers import with_buffer
from nichetune.engine.partition.columns import buffer_for, warn_of_unused_folds
from nichetune.engine.partition.distances import with_distances
from nichetune.engine.partition.folds import NO_FOLD, Folds, require_coordinates
from nichetune.engine.partition.layout import Layout, around, far_middle
from nichetune.engine.partition.registry import declarations, load
from nichetune.engine.partition.user import user_folds
from nichetune.engine.raster.stack import Stack
from nichetune.engine.samples.samples import Points, Samples
from nichetune.engine.samples.sampling import PointTables
from nichetune.engine.samples.tally import Tally

Places: TypeAlias = tuple[Floats, Floats]


def folds_of(
    samples: Samples,
    tables: PointTables,
    regions: Table | None,
    partitioning: Partitioning,
    seed: int,
    progress: Progress = LOGGED,
    stack: Stack | None = None,
) -> Folds:
    """Partition the samples; `tables` and `regions` hold the labels of the user's own folds.

    Without the `stack` that the samples came from, the background stands for the map's cells.
    """
    records, background = ((p.x, p.y) for p in (samples.records, samples.background))
    if partitioning.scheme is Scheme.USER:
        folds = user_folds(samples, tables, partitioning.fold_field, regions, progress)
    elif partitioning.fold_field or regions is not None:
        raise user_error(
            "FOLD_FIELD or FOLD_REGIONS is given, but the partition is another. Set PARTITION "
            "to 5 (from a fold field or fold regions), or leave them out."
        )
    else:
        folds, layout = lay_out(samples, partitioning, seed, stack, progress)
        if layout is not None and layout.BY_PLACE and samples.grid is None:
            _require_one_region(records, background)
    if samples.has_absences and folds.labels and not folds.background.any():
        is_random = folds.found.keys() & {Scheme.RANDOM.value, Scheme.JACKKNIFE.value}
        if partitioning.scheme is Scheme.USER and not is_random:
            raise user_error(
                "The presences have folds, but the absences have none. Label them too, or give "
                "FOLD_REGIONS."
            )
        # Absences are evidence too, so they are withheld as the presences are.
        dealt = uniform_by_number(np.arange(len(samples.background)), seed).argsort()
        folds = replace(folds, background=1 + dealt % len(folds.labels))
    metres = buffer_for(tables.occurrences, samples.records.rows, partitioning)
    warn_of_unused_folds(tables.occurrences, samples.records.rows, partitioning.scheme, progress)
    folds = with_buffer(folds, records, background, samples.crs, metres, progress)
    return with_distances(folds, samples, stack, seed, progress)


def make_folds(
    records: Places, background: Places, grid: Grid | None, partitioning: Partitioning, seed: int
) -> Folds:
    """Partition bare (x, y) coordinates, which are in the grid's CRS."""
    ours, theirs = (
        Points(x, y, np.empty((len(x), 0)), np.arange(len(x)), Tally(len(x)))
        for x, y in (records, background)
    )
    samples = Samples("", (), ours, theirs, "" if grid is None else grid.crs, grid)
    folds, _ = lay_out(samples, partitioning, seed)
    return with_buffer(folds, records, background, samples.crs, partitioning.buffer, LOGGED)


def lay_out(
    samples: Samples,
    options: Partitioning,
    seed: int,
    stack: Stack | None = None,
    progress: Progress = LOGGED,
) -> tuple[Folds, Layout | None]:
    """The folds without any buffer, and their layout if they are regions."""
    declared = declarations()[options.scheme]
    if not declared.function:
        raise user_error(
            "Folds from a field or from regions cannot be made anew. Choose another partition."
        )
    if options.block_size and options.scheme not in (Scheme.SIZED_BLOCKS, Scheme.JACKKNIFE):
        progress.alert("BLOCK_SIZE is not used. Set PARTITION to 8 for squares of that size.")
    if declared.layout and load(declared.layout).BY_PLACE:
        records, background = samples.records, samples.background
        require_coordinates(records.x, records.y, background.x, background.y)
        if not load(declared.layout).ON_GRID and (middle := far_middle(samples)) is not None:
            records, background = (replace(p, x=around(p.x, middle)) for p in (records, background))
            samples = replace(samples, records=records, background=background)
    if not declared.reads_map:
        return load(declared.function)(samples, options, seed)
    folds, layout = load(declared.function)(samples, options, seed, stack, progress)
    if finding := declared.finding(folds.found):
        progress.info(finding)
    return folds, layout


def random_folds(samples: Samples, options: Partitioning, seed: int) -> tuple[Folds, None]:
    """Deal the records at random into `k` folds of equal size."""
    k, count = options.k, len(samples.records)
    if not 2 <= k <= count:
        raise user_error(
            "K is {k}, but must be from 2 to the number of records, {count}.", k=k, count=count
        )
    shuffled = uniform_by_number(np.arange(count), seed).argsort()
    return _of_records(samples, options, 1 + shuffled % k)


def jackknife(samples: Samples, options: Partitioning, seed: int) -> tuple[Folds, None]:
    """Make each record a fold."""
    return _of_records(samples, options, np.arange(1, len(samples.records) + 1))


def no_folds(samples: Samples, options: Partitioning, seed: int) -> tuple[Folds, None]:
    """Withhold nothing."""
    return _of_records(samples, options, np.full(len(samples.records), NO_FOLD))


def _of_records(samples: Samples, options: Partitioning, folds: Ints) -> tuple[Folds, None]:
    whole = np.full(len(samples.background), NO_FOLD)
    return Folds.numbered(options.scheme.value, int(folds.max(initial=0)), folds, whole), None


def _require_one_region(records: Places, background: Places) -> None:
    """Without rasters, nothing else shows that one table is swapped or in another CRS."""
    axes = zip(records, background, strict=True)
    if any(ours.min() > theirs.max() or ours.max() < theirs.min() for ours, theirs in axes):
        raise user_error(
            "The records ({records}) and the background ({background}) do not overlap, so "
            "blocks cannot divide both. Check their CRSs, and that x and y are not swapped.",
            records=Bounds.around(*records),
            background=Bounds.around(*background),
        )
