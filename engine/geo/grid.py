"""A north-up grid of cells, and windows on it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints
from nichetune.engine.geo.crs import is_geographic

# Decimal coordinates that lie on an edge fall a rounding error to either side of it.
ON_EDGE = 1e-6


class Bounds(NamedTuple):
    """A box in map coordinates."""

    west: float
    south: float
    east: float
    north: float

    @classmethod
    def around(cls, x: Floats, y: Floats) -> "Bounds":
        """The box around points, of which at least one has coordinates."""
        return cls(*map(float, (np.nanmin(x), np.nanmin(y), np.nanmax(x), np.nanmax(y))))

    def shifted(self, east: float) -> "Bounds":
        """The same box further east."""
        return self._replace(west=self.west + east, east=self.east + east)

    def __str__(self) -> str:
        return f"x {self.west:.8g} .. {self.east:.8g}, y {self.south:.8g} .. {self.north:.8g}"


class Window(NamedTuple):
    """A box of cells."""

    row: int
    column: int
    height: int
    width: int

    def intersection(self, other: "Window") -> "Window":
        """The cells in both; its height or width is 0 if there are none."""
        row, column = max(self.row, other.row), max(self.column, other.column)
        height = min(self.row + self.height, other.row + other.height) - row
        width = min(self.column + self.width, other.column + other.width) - column
        return Window(row, column, max(height, 0), max(width, 0))

    @property
    def size(self) -> int:
        """The number of cells."""
        return self.height * self.width

    @classmethod
    def enclosing(cls, windows: Sequence["Window"]) -> "Window":
        """The smallest window that holds these, of which there is at least one."""
        boxes = np.array(windows)
        return cls.around(*np.vstack([boxes[:, :2], boxes[:, :2] + boxes[:, 2:] - 1]).T)

    def slices_in(self, outer: "Window") -> tuple[slice, slice]:
        """Where this window lies in an array that covers `outer`."""
        row, column = self.row - outer.row, self.column - outer.column
        return slice(row, row + self.height), slice(column, column + self.width)

    def tiles(self, height: int, width: int) -> Iterator["Window"]:
        """Cut into windows of at most this size, in reading order."""
        for row in range(self.row, self.row + self.height, height):
            for column in range(self.column, self.column + self.width, width):
                yield Window(row, column, height, width).intersection(self)

    @classmethod
    def around(cls, rows: Ints, columns: Ints) -> "Window":
        """The smallest window that holds these cells."""
        row, column = int(rows.min()), int(columns.min())
        return cls(row, column, int(rows.max()) - row + 1, int(columns.max()) - column + 1)


@dataclass(frozen=True)
class Grid:
    """Cells are numbered in reading order from the top-left corner."""

    west: float
    north: float
    cell_width: float
    cell_height: float
    width: int
    height: int
    crs: str = ""

    @classmethod
    def over(cls, geotransform: Sequence[float], width: int, height: int, crs: str) -> "Grid":
        """The grid that covers a raster, which may be rotated or south-up, in cells of its size."""
        left, step_x, skew_x, top, skew_y, step_y = geotransform
        across, down = (width * step_x, height * skew_x), (width * skew_y, height * step_y)
        cell_width, cell_height = math.hypot(step_x, skew_y), math.hypot(skew_x, step_y)
        return cls(
            left + sum(min(reach, 0.0) for reach in across),
            top + sum(max(reach, 0.0) for reach in down),
            cell_width,
            cell_height,
            math.ceil(sum(map(abs, across)) / cell_width - ON_EDGE),
            math.ceil(sum(map(abs, down)) / cell_height - ON_EDGE),
            crs,
        )

    @property
    def whole(self) -> Window:
        """The window of all cells."""
        return Window(0, 0, self.height, self.width)

    @property
    def bounds(self) -> Bounds:
        """The grid's outer edges."""
        south = self.north - self.height * self.cell_height
        return Bounds(self.west, south, self.west + self.width * self.cell_width, self.north)

    @property
    def geotransform(self) -> tuple[float, ...]:
        """The grid as GDAL describes it."""
        return (self.west, self.cell_width, 0.0, self.north, 0.0, -self.cell_height)

    @property
    def turns(self) -> tuple[float, ...]:
        """The shifts to the east that leave a place where it is on Earth."""
        return (0.0, -360.0, 360.0) if is_geographic(self.crs) else (0.0,)

    def crop(self, window: Window) -> "Grid":
        """The grid of a window's cells."""
        return replace(
            self,
            west=self.west + window.column * self.cell_width,
            north=self.north - window.row * self.cell_height,
            width=window.width,
            height=window.height,
        )

    def coarser(self, step: int, height: int, width: int) -> "Grid":
        """A grid of this size from the same corner, with cells `step` times as wide and high."""
        across, down = self.cell_width * step, self.cell_height * step
        return Grid(self.west, self.north, across, down, width, height, self.crs)

    def wrap(self, x: Floats) -> Floats:
        """Shift by 360° those longitudes that then land on the grid."""
        if not is_geographic(self.crs):
            return x
        west = self.west - ON_EDGE * self.cell_width
        east = west + self.width * self.cell_width
        turned = x + np.where(x < west, 360.0, np.where(x >= east, -360.0, 0.0))
        return np.where((turned >= west) & (turned < east), turned, x)

    def position(self, x: Floats, y: Floats) -> tuple[Floats, Floats]:
        """Whole row and column numbers, also beyond the grid; an edge belongs below or right."""
        rows = np.floor((self.north - y) / self.cell_height + ON_EDGE)
        return rows, np.floor((x - self.west) / self.cell_width + ON_EDGE)

    def cells(self, x: Floats, y: Floats) -> Ints:
        """Each point's cell number, or -1 off the grid."""
        rows, columns = self.position(self.wrap(x), y)
        inside = (rows >= 0) & (rows < self.height) & (columns >= 0) & (columns < self.width)
        cells = np.full(len(x), -1, dtype=np.int64)
        cells[inside] = rows[inside] * self.width + columns[inside]
        return cells

    def centres(self, cells: Ints) -> tuple[Floats, Floats]:
        """The coordinates of the cells' centres."""
        rows, columns = np.divmod(cells, self.width)
        x = self.west + (columns + 0.5) * self.cell_width
        return x, self.north - (rows + 0.5) * self.cell_height

    def window_over(self, bounds: Bounds) -> Window:
        """The grid's cells that a box touches."""
        x, y = np.array([bounds.west, bounds.east]), np.array([bounds.north, bounds.south])
        rows, columns = self.position(x, y)
        return Window.around(rows.astype(int), columns.astype(int)).intersection(self.whole)

    def window_within(self, bounds: Bounds) -> Window:
        """The grid's cells whose centres lie in a box."""
        rows = (self.north - np.array([bounds.north, bounds.south])) / self.cell_height
        columns = (np.array([bounds.west, bounds.east]) - self.west) / self.cell_width
        places = np.clip([rows, columns], -1, [[self.height + 1], [self.width + 1]])
        first = np.ceil(places[:, 0] - 0.5 - ON_EDGE).astype(int)
        count = np.floor(places[:, 1] + 0.5 + ON_EDGE).astype(int) - first
        return Window(*first.tolist(), *count.tolist()).intersection(self.whole)
