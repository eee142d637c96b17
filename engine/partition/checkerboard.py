"""Checkerboards of raster cells, on one level or two (Muscarella et al. 2014)."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.settings import Partitioning, Scheme
from nichetune.engine.data.polygons import box, collected
from nichetune.engine.geo.grid import ON_EDGE, Bounds, Grid
from nichetune.engine.partition.folds import Folds
from nichetune.engine.partition.layout import Drawing, Layout, Numbers
from nichetune.engine.samples.samples import Samples

SQUARES, SOME_SQUARES = "squares", "some squares"
MOST_SQUARES = 20_000
"""Of a checkerboard with more squares, only those with points or near records are drawn."""


@dataclass(frozen=True)
class Checkerboard(Layout):
    """Squares of `fine` cells from the top-left corner, within squares of `coarse` of those."""

    KINDS = (SQUARES, SOME_SQUARES)
    ON_GRID = True

    grid: Grid
    fine: int
    coarse: int | None = None

    def __post_init__(self) -> None:
        if self.fine < 1 or (self.coarse is not None and self.coarse < 2):
            raise user_error("FINE_FACTOR must be at least 1, and COARSE_FACTOR at least 2.")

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

    def draw(self, samples: Samples, extent: Bounds, progress: Progress) -> Drawing:
        """Each fold's squares, cut to the extent."""
        grid = self.grid
        window = grid.window_within(extent)
        first = np.array([window.row, window.column])
        last = first + np.array([window.height, window.width])
        start, size = first // self.fine, (last - 1) // self.fine - first // self.fine + 1
        if int(size[0]) * int(size[1]) <= MOST_SQUARES:
            kind, places = SQUARES, np.arange(size.prod())
        else:
            kind, places = SOME_SQUARES, _worth_drawing(self, samples, start, size)
            progress.tell(
                "The checkerboard has {count:,} squares, so the preview shows only the "
                "{shown:,} that hold points or lie near records. Unedited, it still serves as "
                "FOLD_REGIONS everywhere.",
                count=int(size[0]) * int(size[1]),
                shown=len(places),
            )
        squares = np.array(np.divmod(places, size[1])) + start[:, None]
        top, left = np.maximum(squares * self.fine, first[:, None]) - ON_EDGE
        bottom, right = np.minimum((squares + 1) * self.fine, last[:, None]) - ON_EDGE
        west, east = (grid.west + side * grid.cell_width for side in (left, right))
        north, south = (grid.north - side * grid.cell_height for side in (top, bottom))
        sides, folds = np.column_stack([west, south, east, north]), self.folds_of_squares(*squares)
        members = (_label_first(folds, squares, fold + 1) for fold in range(self.n_folds))
        return kind, [collected(box(*row) for row in sides[own]) for own in members]

    def numbers(self, fold: int) -> Numbers:
        """The grid's corner and cell size, and the two factors."""
        cells = (self.grid.west, self.grid.north, self.grid.cell_width, self.grid.cell_height)
        return (*map(float, cells), int(self.fine), int(self.coarse or 0))

    @classmethod
    def restore(cls, rows: Sequence[Numbers]) -> "Checkerboard | None":
        """The checkerboard that every row repeats."""
        west, north, width, height, fine, coarse = rows[0]
        board = cls(Grid(west, north, width, height, 0, 0), int(fine), int(coarse) or None)
        if min(width, height) <= 0 or len(rows) != board.n_folds:
            raise ValueError(rows)
        return board if len(set(rows)) == 1 else None


def checkerboard(samples: Samples, options: Partitioning, seed: int) -> tuple[Folds, Checkerboard]:
    """Lay a checkerboard on the samples' grid."""
    if samples.grid is None:
        raise user_error(
            "A checkerboard is made of raster cells. Give PREDICTORS, or choose block folds."
        )
    coarse = options.coarse_factor if options.scheme is Scheme.CHECKERBOARD_2 else None
    board = Checkerboard(samples.grid, options.fine_factor, coarse)
    placed = (board.folds_of(p.x, p.y) for p in (samples.records, samples.background))
    return Folds.numbered(options.scheme.value, board.n_folds, *placed), board


def _worth_drawing(board: Checkerboard, samples: Samples, start: Ints, size: Ints) -> Ints:
    """The squares with points, and enough around each record to show the pattern, as numbers."""
    records, background = (
        np.column_stack(board.squares_of(p.x, p.y)) - start
        for p in (samples.records, samples.background)
    )
    reach = max(0, int((MOST_SQUARES / 2 / len(records)) ** 0.5 - 1) // 2)
    steps = np.mgrid[-reach : reach + 1, -reach : reach + 1].reshape(2, -1).T
    around = np.clip(records[:, None] + steps, 0, size - 1).reshape(-1, 2)
    rows, columns = np.vstack([around, background]).T
    return np.unique(rows * size[1] + columns)


def _label_first(folds: Ints, squares: Ints, fold: int) -> Ints:
    """A fold's label goes on its first square: start each fold in its own quarter of the map."""
    members = np.flatnonzero(folds == fold)
    if not len(members):
        return members
    shares = (np.array(divmod(fold - 1, 2)) + 0.5) / 2
    wanted = squares.min(axis=1) + shares * np.ptp(squares, axis=1)
    return np.roll(members, -np.abs(squares[:, members].T - wanted).sum(axis=1).argmin())
