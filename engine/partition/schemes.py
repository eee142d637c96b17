"""The folds that each scheme makes from coordinates alone."""

from typing import TypeAlias

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.progress import LOGGED
from nichetune.engine.core.seeding import uniform_by_number
from nichetune.engine.core.settings import Partitioning, Scheme
from nichetune.engine.core.text import tr
from nichetune.engine.geo.grid import Grid
from nichetune.engine.partition.block import N_BLOCKS, Cuts, cut_blocks
from nichetune.engine.partition.buffers import with_buffer
from nichetune.engine.partition.checkerboard import Checkerboard
from nichetune.engine.partition.clusters import CLUSTERS, Centres, find_clusters
from nichetune.engine.partition.folds import NO_FOLD, Folds

Layout: TypeAlias = Cuts | Checkerboard | Centres
"""What gives every place its fold, in a spatial scheme."""
Places: TypeAlias = tuple[Floats, Floats]


def make_folds(
    records: Places, background: Places, grid: Grid | None, partitioning: Partitioning, seed: int
) -> Folds:
    """Partition records and background, each given as (x, y), by any scheme but the user's.

    A buffer takes the coordinates' CRS from the grid.
    """
    folds, _ = lay_out(records, background, grid, partitioning, seed)
    crs = "" if grid is None else grid.crs
    return with_buffer(folds, records, background, crs, partitioning.buffer, LOGGED)


def lay_out(
    records: Places, background: Places, grid: Grid | None, partitioning: Partitioning, seed: int
) -> tuple[Folds, Layout | None]:
    """The folds without any buffer, and their layout if they are spatial."""
    scheme, count = partitioning.scheme, len(records[0])
    whole = np.full(len(background[0]), NO_FOLD)
    if scheme is Scheme.USER:
        raise NicheTuneError(
            tr("Folds from a field or from regions cannot be made anew. Choose another partition.")
        )
    if scheme is Scheme.NONE:
        return Folds.numbered(scheme.value, 0, np.full(count, NO_FOLD), whole), None
    if scheme is Scheme.JACKKNIFE:
        return Folds.numbered(scheme.value, count, np.arange(1, count + 1), whole), None
    if scheme is Scheme.RANDOM:
        k = partitioning.k
        if not 2 <= k <= count:
            raise NicheTuneError(
                tr(
                    "K is {k}, but must be from 2 to the number of records, {count}.",
                    k=k,
                    count=count,
                )
            )
        shuffled = uniform_by_number(np.arange(count), seed).argsort()
        return Folds.numbered(scheme.value, k, 1 + shuffled % k, whole), None

    require_coordinates(*records, *background)
    if scheme is Scheme.BLOCK:
        folds, cuts = cut_blocks(*records, partitioning.orientation)
        return Folds.numbered(scheme.value, N_BLOCKS, folds, cuts.folds_of(*background)), cuts
    board = checkerboard_of(grid, partitioning)
    placed = board.folds_of(*records), board.folds_of(*background)
    return Folds.numbered(scheme.value, board.n_folds, *placed), board


def lay_out_clusters(
    records: Places, background: Places, k: int, seed: int
) -> tuple[Folds, Layout]:
    """Folds that are `k` clusters of records, with the background nearest to each centre."""
    require_coordinates(*records, *background)
    folds, centres = find_clusters(*records, k, seed)
    return Folds.numbered(CLUSTERS, k, folds, centres.folds_of(*background)), centres


def require_coordinates(*axes: Floats) -> None:
    """Refuse points without a place."""
    if any(np.isnan(axis).any() for axis in axes):
        raise NicheTuneError(
            tr(
                "Spatial folds need coordinates for the records and the background. Add longitude "
                "and latitude columns, set X_FIELD and Y_FIELD, or choose random folds."
            )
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
