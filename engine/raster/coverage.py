"""The tiles in which a stack has values, so that later passes can leave out the sea."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from nichetune.engine.core.arrays import Mask
from nichetune.engine.core.progress import Progress
from nichetune.engine.geo.grid import Window
from nichetune.engine.raster.stack import TILE, Block, Stack


@dataclass(frozen=True, eq=False)
class Coverage:
    """Which tiles of an extent hold a valid cell."""

    extent: Window
    occupied: Mask

    @classmethod
    def of(cls, stack: Stack, progress: Progress) -> "Coverage":
        """Read a stack once."""
        extent = stack.extent
        shape = -(-extent.height // TILE), -(-extent.width // TILE)
        coverage = cls(extent, np.zeros(shape, dtype=bool))

        def visit(block: Block) -> tuple[Window, Mask]:
            found = block.valid
            for axis, cells in reversed(list(enumerate(block.window.slices_in(extent)))):
                starts = np.arange(-(cells.start % TILE), cells.stop - cells.start, TILE)
                found = np.logical_or.reduceat(found, starts.clip(0), axis)
            return block.window, found

        for window, found in stack.scan(visit, progress):
            coverage._under(window)[:] |= found
        return coverage

    def tiles(self, height: int, width: int) -> Iterator[Window]:
        """Windows of at most this size, in reading order, that hold all the valid cells.

        The top and bottom rows have one each in any case, as `write_raster` needs.
        """
        rows = list(self.extent.tiles(height, self.extent.width))
        step = max(height, TILE)  # taller windows follow larger blocks
        for row in rows:
            used = np.flatnonzero(self._under(row).any(axis=0)) * TILE
            if not len(used) and row in (rows[0], rows[-1]):
                used = np.zeros(1, dtype=int)
            while len(used):
                start = int(used[0]) // step * step
                inside = used < start + width
                span = min(int(used[inside][-1]) + TILE - start, width)
                yield row.intersection(row._replace(column=row.column + start, width=span))
                used = used[~inside]

    def _under(self, window: Window) -> Mask:
        rows, columns = (
            slice(cells.start // TILE, -(-cells.stop // TILE))
            for cells in window.slices_in(self.extent)
        )
        return self.occupied[rows, columns]
