"""Checkerboards of raster cells, on one level or two (Muscarella et al. 2014)."""

from dataclasses import dataclass

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.text import tr
from nichetune.engine.geo.grid import Grid


@dataclass(frozen=True)
class Checkerboard:
    """Squares of `fine` cells from the top-left corner, within squares of `coarse` of those."""

    grid: Grid
    fine: int
    coarse: int | None = None

    def __post_init__(self) -> None:
        if self.fine < 1 or (self.coarse is not None and self.coarse < 2):
            raise NicheTuneError(
                tr("FINE_FACTOR must be at least 1, and COARSE_FACTOR at least 2.")
            )

    @property
    def n_folds(self) -> int:
        """Two folds on one level, four on two."""
        return 2 if self.coarse is None else 4

    def folds_of(self, x: Floats, y: Floats) -> Ints:
        """Each point's fold."""
        return self.folds_of_squares(*self.squares_of(x, y))

    def squares_of(self, x: Floats, y: Floats) -> tuple[Ints, Ints]:
        """The row and column of each point's fine square."""
        rows, columns = self.grid.position(x, y)
        return rows.astype(np.intp) // self.fine, columns.astype(np.intp) // self.fine

    def folds_of_squares(self, rows: Ints, columns: Ints) -> Ints:
        """The fold of the fine squares in these rows and columns."""
        parity = (rows + columns) % 2
        if self.coarse is None:
            return 1 + parity
        return 1 + 2 * parity + (rows // self.coarse + columns // self.coarse) % 2
