"""The `rule` column of a preview: the numbers that made each fold's polygon.

Polygons alone cannot stand in for a partition. They end where the preview ends, file formats
round their corners, and a fine checkerboard has too many to draw. The rule has none of these
faults, and a mark of its polygon shows whether the user has changed that since.
"""

import json
from collections.abc import Sequence
from dataclasses import astuple, dataclass, replace

import numpy as np
from osgeo import ogr

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.gdal_errors import gdal_errors
from nichetune.engine.core.text import tr
from nichetune.engine.geo.grid import Grid
from nichetune.engine.partition.block import Cuts
from nichetune.engine.partition.checkerboard import Checkerboard
from nichetune.engine.partition.clusters import Centres
from nichetune.engine.partition.schemes import Layout

RULE = "rule"
BLOCKS, SQUARES, SOME_SQUARES, NEAREST, CIRCLES = (
    "blocks",
    "squares",
    "some squares",
    "nearest",
    "circles",
)


@dataclass(frozen=True)
class Rule:
    """One row's rule. As text it fits the 254 bytes of a shapefile's cell."""

    kind: str
    crs: str
    """A code, if the CRS has one, for formats that store no CRS."""
    middle: float
    """Longitudes are taken within 180° of this one."""
    n_folds: int
    fold: int
    numbers: tuple[float, ...]
    mark: tuple[float, ...]

    def __str__(self) -> str:
        return json.dumps(astuple(self), separators=(",", ":"))

    @classmethod
    def parse(cls, text: str) -> "Rule | None":
        """The rule in a cell, or None if the cell holds something else."""
        try:
            kind, crs, middle, n_folds, fold, *lists = json.loads(text)
            numbers, mark = (tuple(map(float, values)) for values in lists)
            rule = cls(str(kind), str(crs), float(middle), int(n_folds), int(fold), numbers, mark)
        except (TypeError, ValueError, OverflowError):
            return None
        sizes = {BLOCKS: 5, SQUARES: 6, SOME_SQUARES: 6, NEAREST: 2, CIRCLES: 0}
        is_whole = len(numbers) == sizes.get(rule.kind) and len(mark) == 3
        return rule if is_whole and np.isfinite([rule.middle, *numbers]).all() else None

    def fits(self, shape: bytes | None) -> bool:
        """Whether a polygon is still the one that was drawn by this rule."""
        area, *centre = mark_of(shape)
        same_place = np.allclose(centre, self.mark[1:], rtol=1e-9, atol=1e-6 * area**0.5)
        return bool(same_place and np.isclose(area, self.mark[0], rtol=1e-6, atol=0))


def mark_of(shape: bytes | None) -> tuple[float, ...]:
    """A polygon's area and centroid, which an edit changes and a change of format does not."""
    with gdal_errors(tr("Cannot measure the polygons of the folds.")):
        geometry = ogr.CreateGeometryFromWkb(shape) if shape else None
        if geometry is None or geometry.IsEmpty():
            return (0.0, 0.0, 0.0)
        measures = geometry.GetArea(), *geometry.Centroid().GetPoint_2D()
    return tuple(float(f"{value:.11g}") for value in measures)


def numbers_of(layout: Layout | None, fold: int) -> tuple[float, ...]:
    """The numbers that one fold's rule holds."""
    if isinstance(layout, Cuts):
        return (layout.first_axis, layout.second_axis, layout.first, *layout.second)
    if isinstance(layout, Checkerboard):
        grid = layout.grid
        cells = (grid.west, grid.north, grid.cell_width, grid.cell_height)
        return (*map(float, cells), int(layout.fine), int(layout.coarse or 0))
    return () if layout is None else tuple(layout.places[fold - 1].tolist())


def layout_of(rules: Sequence[Rule]) -> Layout | None:
    """The layout, if these rules, in the order of their folds, are all those of one preview."""
    first = rules[0]
    shared = {
        replace(rule, fold=0, mark=(), numbers=() if rule.kind == NEAREST else rule.numbers)
        for rule in rules
    }
    folds = [rule.fold for rule in rules]
    if len(shared) > 1 or len(rules) != first.n_folds or folds != list(range(1, len(rules) + 1)):
        return None
    if first.kind == NEAREST:
        return Centres(np.array([rule.numbers for rule in rules]))
    if first.kind == BLOCKS:
        first_axis, second_axis, line, lower, upper = first.numbers
        if {first_axis, second_axis} <= {0, 1} and len(rules) == 4:
            return Cuts(int(first_axis), int(second_axis), line, (lower, upper))
    else:
        west, north, width, height, fine, coarse = first.numbers
        board = Checkerboard(Grid(west, north, width, height, 0, 0), int(fine), int(coarse) or None)
        if min(width, height) > 0 and len(rules) == board.n_folds:
            return board
    raise NicheTuneError(tr("The rule column of the fold regions is damaged. Partition again."))
