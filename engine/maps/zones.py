"""The area of a range inside polygons, exact also where they cut through cells."""

from collections.abc import Iterator, Sequence

import numpy as np
from osgeo import ogr

from nichetune.engine.core import limits
from nichetune.engine.core.arrays import Floats, Ints
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.gdal_errors import gdal_errors
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import tr
from nichetune.engine.data.polygons import bounds_of, box, collected, polygons_in, rings_of, union
from nichetune.engine.data.tables import Table, name_key
from nichetune.engine.geo.areas import zone_area
from nichetune.engine.geo.crs import is_geographic
from nichetune.engine.geo.grid import Grid

_MERGED_AT_ONCE = 100
_EDGES_AT_ONCE = 50_000


class Zones:
    """Polygons merged by the values of a column, and all together, within a grid's bounds.

    Attributes:
        names: The column's values. Sums have an entry for all zones together, then one for each.
    """

    def __init__(self, table: Table, field: str, grid: Grid, progress: Progress) -> None:
        texts = table.labels(table.require(field)[0]) if field else [""] * len(table)
        spellings = {name_key(text): text for text in reversed(texts) if text}
        self.names = sorted(spellings.values(), key=name_key)
        remedy = tr("Use a field with fewer, or select some of the zones.")
        limits.require_at_most(len(spellings), limits.MAX_ZONES, tr("values of ZONE_FIELD"), remedy)
        groups: dict[str, list[ogr.Geometry]] = {name_key(name): [] for name in ("", *self.names)}
        polygons = polygons_in(table, grid.crs, progress, is_detailed=False)
        with gdal_errors(tr("Cannot merge the polygons of {name}.", name=table.name)):
            for polygon in polygons:
                progress.check()
                for turn in grid.turns:
                    if grid.window_over(polygon.bounds.shifted(turn)).size:
                        shape = collected([polygon.shifted(turn).geometry.MakeValid()])
                        for key in {"", name_key(texts[polygon.row])}:
                            groups[key].append(shape)
            if not groups[""]:
                raise user_error(
                    "The zones ({zones}) do not overlap the maps ({maps}). Check their CRS.",
                    zones=bounds_of(polygons),
                    maps=grid.bounds,
                )
            edges = [
                np.column_stack([ring[:-1], ring[1:], np.full(len(ring) - 1, number)])
                for number, shapes in enumerate(groups.values())
                for piece in _merged(shapes, progress)
                for ring in _oriented(piece)
            ]
        self._grid, self._edges = grid, np.vstack([np.empty((0, 5)), *edges])
        self._south, self._north = np.sort(self._edges[:, [1, 3]], axis=1).T.copy()

    def sums(self, strip: Grid, amounts: Floats, progress: Progress) -> Floats:
        """The cells' amounts summed in each zone, a cell that is cut counting in proportion.

        By Green's theorem, this is the integral around a zone of the amount that lies to the west.
        """
        amounts = np.pad(amounts, ((0, 0), (1, 1)))
        to_the_east_side, totals = amounts.cumsum(axis=1), np.zeros(1 + len(self.names))
        half = strip.cell_width / 2
        west = self._grid.wrap(np.array(strip.west + half)) - half
        near = np.flatnonzero((self._north > strip.bounds.south) & (self._south < strip.north))
        for part in progress.slices(len(near), _EDGES_AT_ONCE):
            edges = self._edges[near[part]].T
            x = (edges[[0, 2]] - west) / strip.cell_width
            y = (strip.north - edges[[1, 3]]) / strip.cell_height
            edge, rows, y, x = _cut(y, x, strip.height)
            kept = (rows >= 0) & (rows < strip.height)
            piece, columns, x, y = _cut(x[:, kept], y[:, kept], strip.width)
            edge, rows = edge[kept][piece], rows[kept][piece]
            beyond = amounts[rows, columns + 1] * (columns + 1 - x.mean(axis=0))
            added = _height(y, rows, strip) * (to_the_east_side[rows, columns + 1] - beyond)
            totals += np.bincount(edges[4, edge].astype(np.intp), added, len(totals))
        return totals


def _merged(shapes: Sequence[ogr.Geometry], progress: Progress) -> Iterator[ogr.Geometry]:
    """The union in pieces that do not overlap: one union of thousands could not be cancelled."""
    progress.check()
    if len(shapes) > _MERGED_AT_ONCE:
        boxes = np.array([shape.GetEnvelope() for shape in shapes]).reshape(-1, 2, 2)
        axis = boxes.mean(axis=2).std(axis=0).argmax()
        middle = np.median(boxes[:, axis].mean(axis=1))
        sides = boxes[:, axis, 0] < middle, boxes[:, axis, 1] > middle
        if max(side.mean() for side in sides) < 0.75:
            for number, side in enumerate(sides):
                corners = np.array([boxes.min(axis=(0, 2)) - 1, boxes.max(axis=(0, 2)) + 1])
                corners[1 - number, axis] = middle
                half, is_cut = box(*corners.ravel()), sides[1 - number]
                parts = (
                    collected([shapes[i].Intersection(half)]) if is_cut[i] else shapes[i]
                    for i in np.flatnonzero(side).tolist()
                )
                yield from _merged([part for part in parts if not part.IsEmpty()], progress)
            return
    yield union(shapes)


def _oriented(shape: ogr.Geometry) -> Iterator[Floats]:
    """Outer rings anticlockwise, and holes clockwise."""
    for rings in rings_of(shape):
        for number, ring in enumerate(rings):
            x, y = (ring - ring[0]).T
            is_clockwise = x[:-1] @ y[1:] < x[1:] @ y[:-1]
            yield ring if is_clockwise == (number > 0) else ring[::-1]


def _cut(along: Floats, across: Floats, size: int) -> tuple[Ints, Ints, Floats, Floats]:
    """Cut segments, one a column, wherever `along` passes a whole number from 0 to `size`.

    Returns each piece's segment, its cell (-1 or `size` off the grid) and its two coordinates.
    """
    first, last = np.clip(np.floor(np.sort(along, axis=0)), -1, size).astype(np.intp)
    counts = last - first + 1
    segment = np.repeat(np.arange(len(counts)), counts)
    cells = np.arange(len(segment)) + (first + counts - counts.cumsum())[segment]
    run, rise = along[1] - along[0], across[1] - across[0]
    slope = np.divide(rise, run, out=np.zeros(len(run)), where=counts > 1)[segment]
    low, high = np.where(cells < 0, -np.inf, cells), np.where(cells < size, cells + 1, np.inf)
    ends = np.clip(along[:, segment], low, high)
    return segment, cells, ends, across[:, segment] + (ends - along[:, segment]) * slope


def _height(y: Floats, rows: Ints, grid: Grid) -> Floats:
    """How far north each piece goes, as a share of the area of its row."""
    if not is_geographic(grid.crs):
        return y[0] - y[1]
    latitudes = grid.north - grid.cell_height * np.array([*y, rows, rows + 1])
    start, end, top, bottom = zone_area(np.clip(latitudes, -90, 90))
    return np.divide(end - start, top - bottom, out=np.zeros(len(rows)), where=top > bottom)
