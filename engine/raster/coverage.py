"""The tiles in which a stack has values, so that later passes can leave out the sea."""

from collections.abc import Iterable, Iterator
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

    def trimmed(self, windows: Iterable[Window]) -> Iterator[Window]:
        """The windows without the empty tiles at either side, and without those that are empty.

        The first and the last stay, as `write_raster` needs.
        """
        windows = list(windows)
        for place, window in enumerate(windows):
            tiles = np.flatnonzero(self._under(window).any(axis=0)).tolist()
            if tiles or place in (0, len(windows) - 1):
                first, last = (tiles[0], tiles[-1]) if tiles else (0, 0)
                left = window.column - (window.column - self.extent.column) % TILE + first * TILE
                kept = window._replace(column=left, width=(last - first + 1) * TILE)
                yield window.intersection(kept)

    def _under(self, window: Window) -> Mask:
        rows, columns = (
            slice(cells.start // TILE, -(-cells.stop // TILE))
            for cells in window.slices_in(self.extent)
        )
        return self.occupied[rows, columns]
