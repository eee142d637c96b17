"""Divide records and background into folds, to look at before tuning on them."""

from dataclasses import dataclass, replace

import numpy as np

from nichetune.engine.core import limits
from nichetune.engine.core.arrays import Ints
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.parameter_names import own_arguments
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.settings import DEFAULT_SEED, Partitioning, Sampling, Scheme
from nichetune.engine.core.text import tr
from nichetune.engine.data.tables import Table, name_key
from nichetune.engine.geo.grid import Bounds
from nichetune.engine.partition.buffers import with_buffer
from nichetune.engine.partition.columns import BUFFER, fold_columns
from nichetune.engine.partition.distances import with_distances
from nichetune.engine.partition.extrapolation import log_extrapolation
from nichetune.engine.partition.folds import NO_FOLD, Folds, log_balance, warn_of_skipped
from nichetune.engine.partition.layout import Layout
from nichetune.engine.partition.preview import preview_of
from nichetune.engine.partition.schemes import lay_out
from nichetune.engine.samples.partition_points import as_layer, off_rasters, on_rasters
from nichetune.engine.samples.samples import (
    Points,
    Samples,
    require_background_size,
    require_enough_records,
)
from nichetune.engine.samples.sampling import PointTables
from nichetune.engine.workflows.study import Study


@dataclass(frozen=True, eq=False)
class Partition:
    """Folds, and the tables that show them and that `tune` takes as the user's own folds."""

    samples: Samples
    folds: Folds
    _tables: PointTables
    _layout: Layout | None
    _extent: Bounds

    def occurrences(self) -> Table:
        """The input's rows in order, with `scheme` and `fold`, which is empty for dropped rows."""
        table = self._tables.occurrences
        return self._labelled(table, self.samples.records, self.folds.records, True)

    def background(self) -> Table | None:
        """The same for the background, if any was given."""
        table = self._tables.background
        if table is None:
            return None
        return self._labelled(table, self.samples.background, self.folds.background, False)

    def preview(self, progress: Progress = LOGGED) -> Table | None:
        """Polygons, a row a fold: the regions of spatial folds, or a leave-one-out's buffers."""
        if self._layout is None and not (self.folds.buffer and self.folds.is_jackknife):
            return None
        return preview_of(self.samples, self.folds, self._layout, self._extent, progress)

    def _labelled(self, table: Table, kept: Points, folds: Ints, are_records: bool) -> Table:
        numbers = np.full(len(table), NO_FOLD)
        numbers[kept.rows] = folds
        layer = as_layer(table, self._tables.format, self.samples.crs, are_records)
        # An earlier partition's buffer is not this one's.
        columns = {name: cells for name, cells in layer.columns.items() if name_key(name) != BUFFER}
        return replace(layer, columns=columns).with_columns(fold_columns(self.folds, numbers))


def partition(
    study: Study,
    partitioning: Partitioning = Partitioning(),
    sampling: Sampling = Sampling(),
    seed: int = DEFAULT_SEED,
    progress: Progress = LOGGED,
) -> Partition:
    """Make the folds that `tune` would make, to check their balance and look at them first.

    Give the predictors that `tune` will get: without them its own folds may differ, and
    checkerboards, environmental clusters and an estimated `block_size` cannot be made.

    Args:
        study: The records, and any predictors, study area and background.
        partitioning: The scheme and its options.
        sampling: Which records are used.
        seed: Fixes whatever the scheme draws at random.
        progress: Receives the log.

    Returns:
        The folds, with the tables that show them.

    Example:
        >>> study = nt.Study("data/occurrences.csv", "data/climate.tif")
        >>> montana = nt.Sampling("Virtualis montana")
        >>> len(nt.partition(study, sampling=montana).preview())
        4
    """
    if partitioning.scheme is Scheme.NONE:
        raise user_error("There are no folds to make. Choose a partition.")
    tables = study.point_tables(progress)
    has_rasters = study.predictors or study.categorical_predictors
    by_values = partitioning.scheme in (Scheme.SIZED_BLOCKS, Scheme.ENVIRONMENT)
    stack = study.stack(progress, fits=by_values) if has_rasters else None
    if stack is None:
        area = study.read(study.study_area, progress)
        samples, extent = off_rasters(tables, area, sampling, progress)
    else:
        samples, extent = on_rasters(tables, stack, sampling, progress.part(0, 0.7))
    require_enough_records(samples.records)
    require_background_size(len(samples.background))
    tally = samples.records.tally
    progress.tell("Records of {species}: {tally}.", species=samples.species, tally=tally)
    if tables.background is not None:
        progress.tell("Background: {tally}.", tally=samples.background.tally)

    records, background = ((p.x, p.y) for p in (samples.records, samples.background))
    folds, layout = lay_out(samples, partitioning, seed, stack, progress)
    limits.require_at_most(len(folds.labels), limits.MAX_FOLDS, tr("folds"), tr("Use fewer folds."))
    folds = with_buffer(folds, records, background, samples.crs, partitioning.buffer, progress)
    folds = with_distances(folds, samples, stack, seed, progress)
    log_balance(folds, progress)
    warn_of_skipped(folds, progress)
    if stack is not None:
        log_extrapolation(samples, folds, progress)
    return Partition(samples, folds, tables, layout, extent)


@own_arguments(FOLD_BUFFER="buffer")
def partition_clusters(
    study: Study,
    k: int = 4,
    buffer: float = 0.0,
    sampling: Sampling = Sampling(),
    seed: int = DEFAULT_SEED,
    progress: Progress = LOGGED,
) -> Partition:
    """Make each of `k` geographic clusters a fold, for records that lie in clumps. Needs elapid.

    Args:
        study: The records, and any predictors, study area and background.
        k: The number of clusters.
        buffer: Points within this many metres of a fold's records do not train its models.
        sampling: Which records are used.
        seed: Fixes the clusters.
        progress: Receives the log.

    Returns:
        The folds, with the tables that show them.

    Example:
        >>> study = nt.Study("data/occurrences.csv", "data/climate.tif")
        >>> montana = nt.Sampling("Virtualis montana")
        >>> nt.partition_clusters(study, 3, sampling=montana).folds.labels
        ('1', '2', '3')
    """
    clusters = Partitioning(Scheme.CLUSTERS, k=k, buffer=buffer)
    return partition(study, clusters, sampling, seed, progress)


@own_arguments(FOLD_BUFFER="buffer")
def partition_buffered(
    study: Study, buffer: float, sampling: Sampling = Sampling(), progress: Progress = LOGGED
) -> Partition:
    """Leave out one record at a time, with all the points near it.

    Use it for few records that are spatially autocorrelated (Ploton et al. 2020).

    Args:
        study: The records, and any predictors, study area and background.
        buffer: Points within this many metres of the withheld record do not train.
        sampling: Which records are used.
        progress: Receives the log.

    Returns:
        The folds, with the tables that show them.

    Example:
        >>> study = nt.Study("data/occurrences.csv", "data/climate.tif")
        >>> montana = nt.Sampling("Virtualis montana")
        >>> nt.partition_buffered(study, 10_000, montana).folds.is_jackknife
        True
    """
    return partition(study, buffered_jackknife(buffer), sampling, progress=progress)


def buffered_jackknife(buffer: float) -> Partitioning:
    """The settings of a leave-one-out with a buffer, which cannot be 0."""
    if not buffer:
        raise user_error(
            "Buffered leave-one-out needs a distance. Set FOLD_BUFFER in metres, or use "
            "nichetune:partitionjackknife."
        )
    return Partitioning(Scheme.JACKKNIFE, buffer=buffer)
