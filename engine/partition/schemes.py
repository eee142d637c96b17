"""The folds that each scheme makes from coordinates alone."""

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.chance import uniform_by_number
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.settings import Partitioning, Scheme
from nichetune.engine.core.text import tr
from nichetune.engine.data.grid import Grid
from nichetune.engine.partition.block import cut_blocks
from nichetune.engine.partition.checkerboard import Checkerboard
from nichetune.engine.partition.folds import NO_FOLD, Folds


def make_folds(
    records: tuple[Floats, Floats],
    background: tuple[Floats, Floats],
    grid: Grid | None,
    partitioning: Partitioning,
    seed: int,
) -> Folds:
    """Partition records and background, each given as (x, y), by any scheme but the user's."""
    scheme, count = partitioning.scheme, len(records[0])
    whole = np.full(len(background[0]), NO_FOLD)
    if scheme is Scheme.NONE:
        return Folds.numbered(scheme.value, 0, np.full(count, NO_FOLD), whole)
    if scheme is Scheme.JACKKNIFE:
        return Folds.numbered(scheme.value, count, np.arange(1, count + 1), whole)
    if scheme is Scheme.RANDOM:
        if not 2 <= partitioning.k <= count:
            raise NicheTuneError(
                tr(
                    "K is {k}, but must be from 2 to the number of records, {count}.",
                    k=partitioning.k,
                    count=count,
                )
            )
        shuffled = uniform_by_number(np.arange(count), seed).argsort()
        return Folds.numbered(scheme.value, partitioning.k, 1 + shuffled % partitioning.k, whole)

    if any(np.isnan(axis).any() for axis in (*records, *background)):
        raise NicheTuneError(
            tr(
                "Spatial folds need coordinates for the records and the background. Add longitude "
                "and latitude columns, set X_FIELD and Y_FIELD, or choose random folds."
            )
        )
    if scheme is Scheme.BLOCK:
        folds, cuts = cut_blocks(*records, partitioning.orientation)
        return Folds.numbered(scheme.value, 4, folds, cuts.folds_of(*background))
    board = checkerboard_of(grid, partitioning)
    return Folds.numbered(
        scheme.value, board.n_folds, board.folds_of(*records), board.folds_of(*background)
    )


def checkerboard_of(grid: Grid | None, partitioning: Partitioning) -> Checkerboard:
    """The checkerboard that these settings lay on a grid."""
    if grid is None:
        raise NicheTuneError(
            tr("A checkerboard is made of raster cells. Give PREDICTORS, or choose block folds.")
        )
    two_levels = partitioning.scheme is Scheme.CHECKERBOARD_2
    coarse = partitioning.coarse_factor if two_levels else None
    return Checkerboard(grid, partitioning.fine_factor, coarse)
