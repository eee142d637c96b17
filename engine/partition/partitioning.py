"""The folds of a species' samples, by whichever scheme the settings name."""

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.settings import Partitioning, Scheme
from nichetune.engine.core.text import tr
from nichetune.engine.data.tables import Table
from nichetune.engine.geo.grid import Bounds
from nichetune.engine.partition.buffers import with_buffer
from nichetune.engine.partition.columns import buffer_for, warn_of_unused_folds
from nichetune.engine.partition.folds import Folds
from nichetune.engine.partition.schemes import Places, lay_out
from nichetune.engine.partition.user import user_folds
from nichetune.engine.samples.samples import Samples
from nichetune.engine.samples.sampling import PointTables


def folds_of(
    samples: Samples,
    tables: PointTables,
    regions: Table | None,
    partitioning: Partitioning,
    seed: int,
    progress: Progress = LOGGED,
) -> Folds:
    """Partition the samples; `tables` and `regions` hold the labels of the user's own folds."""
    records, background = ((p.x, p.y) for p in (samples.records, samples.background))
    if partitioning.scheme is Scheme.USER:
        folds = user_folds(samples, tables, partitioning.fold_field, regions, progress)
    elif partitioning.fold_field or regions is not None:
        raise NicheTuneError(
            tr(
                "FOLD_FIELD or FOLD_REGIONS is given, but the partition is another. Set PARTITION "
                "to 5 (from a fold field or fold regions), or leave them out."
            )
        )
    else:
        folds, _ = lay_out(records, background, samples.grid, partitioning, seed)
        if partitioning.scheme is Scheme.BLOCK and samples.grid is None:
            _require_one_region(records, background)
    metres = buffer_for(tables.occurrences, samples.records.rows, partitioning)
    warn_of_unused_folds(tables.occurrences, samples.records.rows, partitioning.scheme, progress)
    return with_buffer(folds, records, background, samples.crs, metres, progress)


def _require_one_region(records: Places, background: Places) -> None:
    """Without rasters, nothing else shows that one table is swapped or in another CRS."""
    axes = zip(records, background, strict=True)
    if any(ours.min() > theirs.max() or ours.max() < theirs.min() for ours, theirs in axes):
        raise NicheTuneError(
            tr(
                "The records ({records}) and the background ({background}) do not overlap, so "
                "blocks cannot divide both. Check their CRSs, and that x and y are not swapped.",
                records=Bounds.around(*records),
                background=Bounds.around(*background),
            )
        )
