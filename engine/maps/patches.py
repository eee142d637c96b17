"""A range in strips of whole rows, and its patches: cells that touch by a side or a corner."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from nichetune.engine.core import limits
from nichetune.engine.core.arrays import Floats, Ints, Mask
from nichetune.engine.core.predictor_settings import Resampling
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.scales import reaches
from nichetune.engine.core.text import tr
from nichetune.engine.geo.crs import is_geographic
from nichetune.engine.geo.grid import Grid, Window
from nichetune.engine.maps.mosaic import Map, Mosaic, Patch
from nichetune.engine.maps.ranges import ones_of
from nichetune.engine.maps.thresholds import require_on_scale
from nichetune.engine.raster.resampling import Resampler

CELLS_IN_STRIP = 1 << 21
NO_VALUE, OUTSIDE, INSIDE, UNOCCUPIED = range(4)

Strip = tuple[Window, Ints]
"""Whole rows of a grid, and each cell's state."""


@dataclass(frozen=True, eq=False)
class RangeMap:
    """The cells of a map that reach a threshold or, without one, that hold 1."""

    map: Map
    threshold: float | None
    is_given: bool
    """The threshold is the user's own, so the map may be on any scale."""
    within: Map
    """The map itself or, for a projection, today's map: only cells with a value there count."""

    def strips(self, progress: Progress) -> Iterator[Strip]:
        """The states of the cells of `within`, from north to south."""
        mosaic = Mosaic([self.within])

        def classify(window: Window, patches: Iterator[Patch]) -> Strip:
            (patch,) = patches
            values, present = patch.values, patch.present
            if self.within is not self.map:
                resampler = Resampler([self.map.band], mosaic.grid, Resampling.NEAREST)
                values = resampler.read(window, progress)[0]
                present = present & ~np.isnan(values)
                values = np.where(present, values, 0)
            return window, present.astype(np.uint8) + (self._inside(values) & present)

        width, row = mosaic.grid.width, 0
        height, held = max(1, CELLS_IN_STRIP // width), np.empty((0, width), np.uint8)
        for _, tiles in groupby(mosaic.scan(classify, progress), lambda tile: tile[0].row):
            held = np.vstack([held, np.hstack([states for _, states in tiles])])
            while len(held) >= min(height, mosaic.grid.height - row) > 0:
                progress.check()
                states, held = held[:height], held[height:]
                yield Window(row, 0, len(states), width), states
                row += len(states)

    def _inside(self, values: Floats) -> Mask:
        if self.threshold is None:
            return ones_of(self.map, values)
        if not self.is_given:
            require_on_scale(self.map, float(values.max()))
        return reaches(values, self.threshold)


class OccupiedPatches:
    """The patches of a range that hold any of some cells.

    Each strip is labelled alone, and only the links between strips are kept in memory.
    """

    def __init__(self, strips: Iterable[Strip], grid: Grid, cells: Ints) -> None:
        from scipy.sparse import coo_matrix
        from scipy.sparse.csgraph import connected_components

        gap = abs(360 - grid.width * grid.cell_width) / grid.cell_width
        self._is_global = is_geographic(grid.crs) and gap < 0.5
        rows, columns = np.divmod(cells, grid.width)
        seeds, links, n_links = [], [], 0
        above: Ints = np.zeros(grid.width + self._is_global, np.int64)
        for window, _, labels, numbers in self._labelled(strips):
            here = (rows >= window.row) & (rows < window.row + window.height)
            seeds.append(numbers[labels[rows[here] - window.row, columns[here]]])
            top = numbers[labels[0]]
            pairs = [(above, top), (above[1:], top[:-1]), (above[:-1], top[1:])]
            if self._is_global:
                pairs.append((numbers[labels[:, 0]], numbers[labels[:, -1]]))
            joined = np.hstack(pairs)
            links.append(np.unique(joined[:, joined.all(axis=0)], axis=1))
            above, n_links = numbers[labels[-1]], n_links + links[-1].shape[1]
            remedy = tr("Leave out OCCUPIED_PATCHES, or use a coarser map.")
            limits.require_at_most(n_links, limits.MAX_PATCH_LINKS, tr("joins of patches"), remedy)
        held = np.concatenate(seeds)
        nodes, ends = np.unique(np.hstack([*links, [held, held]]).ravel(), return_inverse=True)
        first, second = ends.reshape(2, -1)
        graph = coo_matrix((np.ones(len(first), bool), (first, second)), (len(nodes),) * 2)
        patches = connected_components(graph, directed=False)[1]
        self._kept = nodes[np.isin(patches, patches[first[n_links:]])]

    def marked(self, strips: Iterable[Strip]) -> Iterator[Strip]:
        """The same strips, with the other patches as `UNOCCUPIED`."""
        for window, states, labels, numbers in self._labelled(strips):
            is_dropped = ~np.isin(numbers, self._kept) & (numbers > 0)
            yield window, np.where(is_dropped[labels[:, : window.width]], UNOCCUPIED, states)

    def _labelled(self, strips: Iterable[Strip]) -> Iterator[tuple[Window, Ints, Ints, Ints]]:
        """Each strip with its labels, and their numbers over the whole map; 0 is no patch."""
        from scipy.ndimage import label

        total = 0
        for window, states in strips:
            inside = states == INSIDE
            if self._is_global:  # the first column follows the last
                inside = np.hstack([inside, inside[:, :1]])
            labels, count = label(inside, np.ones((3, 3)))
            yield window, states, labels, np.append(0, total + 1 + np.arange(count))
            total += count
