"""Whether rasters end where buffers around records end, so that a map's outline locates them."""

from collections.abc import Callable, Iterable

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.progress import Progress
from nichetune.engine.geo.crs import geocentric, is_on_earth
from nichetune.engine.raster.stack import Block, Stack
from nichetune.engine.samples.samples import Points

_MOST_EDGE_CELLS = 20_000
_RING = 1.25  # cells: the last cells of a buffer lie this close to its radius
_LEAST_IN_RING = 20
_LEAST_SHARE = 0.2
_PEAK = 4


def require_no_buffers(stack: Stack, species: Iterable[Points], progress: Progress) -> None:
    """Refuse, for hidden maps, rasters that were cut to buffers around these species' records.

    A coast lies at every distance from the records, and the edge of a buffer at just one.
    """
    grid, edge = stack.grid, _edge_cells(Stack(stack.bands, None, progress.muted()), progress)
    groups = [np.array([points.x, points.y]) for points in species if len(points)]
    if len(edge) < _LEAST_IN_RING or not groups:
        return
    x, y = grid.centres(edge)
    _, width, _, _, _, height = grid.geotransform
    # Buffers are drawn in the rasters' own units, or in metres over the Earth.
    spaces: list[Callable[[Floats, Floats], Floats]]
    spaces = [lambda x, y: np.column_stack([grid.wrap(x), y])]
    spaces += [lambda x, y: geocentric(x, y, grid.crs)] if is_on_earth(grid.crs) else []
    for place in spaces:
        cells = place(x, y)
        sides = np.linalg.norm([place(x + width, y) - cells, place(x, y - height) - cells], axis=2)
        side = np.nanmedian(sides, axis=1).max()
        cells = cells[np.isfinite(cells).all(axis=1)] / side
        for records in [*groups, np.hstack(groups)] if len(groups) > 1 else groups:
            progress.check()
            if _is_ring(cells, place(*records) / side):
                raise user_error(
                    "The rasters' valid cells end at one distance from the records, so a map's "
                    "outline would give them away. With HIDE_RECORDS, give rasters of a wider "
                    "region, and the buffers as STUDY_AREA."
                )


def _edge_cells(stack: Stack, progress: Progress) -> Ints:
    """An even sample of the valid cells that lie beside a missing one."""

    def edges(block: Block) -> Ints:
        around = np.pad(block.valid, 1, mode="edge")
        inner = around[:-2, 1:-1] & around[2:, 1:-1] & around[1:-1, :-2] & around[1:-1, 2:]
        return block.cell_numbers(stack.grid.width)[~inner[block.valid]]

    kept, step = np.empty(0, dtype=np.int64), 1
    for cells in stack.scan(edges, progress):
        kept = np.append(kept, cells[::step])
        while len(kept) > _MOST_EDGE_CELLS:
            kept, step = kept[::2], step * 2
    return kept


def _is_ring(edge: Floats, records: Floats) -> bool:
    """Whether much of an edge lies at one distance from its nearest records, in cells."""
    from scipy.spatial import KDTree

    distances = np.sort(KDTree(records[np.isfinite(records).all(axis=1)]).query(edge)[0])
    starts = distances[distances > 0.75]  # a record on the coast makes no ring
    ends = (distances.searchsorted(starts + k * _RING) for k in (-1, 0, 1, 2))
    inside, ring, outside = np.diff(list(ends), axis=0)
    is_large = ring >= max(_LEAST_IN_RING, _LEAST_SHARE * len(edge))
    return bool((is_large & (ring > _PEAK * (inside + outside))).any())
