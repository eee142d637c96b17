"""Polygons that show where each fold lies."""

import struct
from collections.abc import Sequence

import numpy as np
from osgeo import ogr

from nichetune.engine.core.arrays import Floats, Ints
from nichetune.engine.core.gdal_errors import gdal_errors
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import tr
from nichetune.engine.data.polygons import Polygon
from nichetune.engine.data.tables import Table
from nichetune.engine.geo.crs import is_geographic, spatial_reference
from nichetune.engine.geo.grid import ON_EDGE, Bounds
from nichetune.engine.partition import rules
from nichetune.engine.partition.block import Cuts
from nichetune.engine.partition.buffers import circles
from nichetune.engine.partition.checkerboard import Checkerboard
from nichetune.engine.partition.clusters import Centres
from nichetune.engine.partition.columns import FOLD
from nichetune.engine.partition.folds import Folds
from nichetune.engine.partition.schemes import Layout
from nichetune.engine.samples.samples import Samples

MOST_SQUARES = 20_000
"""Of a checkerboard with more squares, only those with points or near records are drawn."""

_HAIRLINE = 1e-6
_VERTICES_ACROSS = 64
_BOX = np.dtype([("head", "V13"), ("corners", "<f8", (10,))])


def preview_of(
    samples: Samples, folds: Folds, layout: Layout | None, extent: Bounds, progress: Progress
) -> Table:
    """A row a fold, with its counts. Without a layout, the polygons are the records' buffers."""
    n_background = folds.background_counts.tolist()
    numbers = range(1, len(folds.labels) + 1)
    shapes: Sequence[bytes | None]
    with gdal_errors(tr("Cannot draw the folds.")):
        if isinstance(layout, Checkerboard):
            kind, shapes = _squares(layout, samples, extent, progress)
        elif isinstance(layout, Cuts):
            kind, shapes = rules.BLOCKS, _blocks(layout, extent)
        elif isinstance(layout, Centres):
            kind, shapes = rules.NEAREST, _territories(layout, extent)
        else:
            kind, shapes = rules.CIRCLES, _discs(samples, folds)
            n_background = [int(folds.in_buffer(n)[len(folds.records) :].sum()) for n in numbers]
    code, middle = _code(samples.crs), _middle(samples)
    texts = []
    for fold, shape in zip(numbers, shapes, strict=True):
        progress.check()
        own = rules.numbers_of(layout, fold), rules.mark_of(shape)
        texts.append(str(rules.Rule(kind, code, middle, len(shapes), fold, *own)))
    counts = {"n_records": folds.record_counts.tolist(), "n_background": n_background}
    columns = {FOLD: list(numbers), **counts, rules.RULE: texts}
    return Table(tr("The preview"), columns, shapes=shapes, crs=samples.crs)


def _code(crs: str) -> str:
    reference = spatial_reference(crs) if crs else None
    if reference is None or not reference.GetAuthorityCode(None):
        return ""
    return f"{reference.GetAuthorityName(None)}:{reference.GetAuthorityCode(None)}"


def _middle(samples: Samples) -> float:
    """The middle of the 360° in which the partition took its longitudes."""
    if not is_geographic(samples.crs):
        return 0.0
    if samples.grid is not None:
        return float(samples.grid.bounds.west + samples.grid.bounds.east) / 2
    x = np.concatenate([samples.records.x, samples.background.x])
    return 0.0 if np.abs(x).max() <= 180 else float(x.min() + x.max()) / 2


def _curved(ring: Floats, extent: Bounds) -> bytes | None:
    """A polygon with vertices enough to follow its edges in another CRS."""
    if len(ring) < 3:
        return None
    shape = ogr.CreateGeometryFromWkb(Polygon([np.vstack([ring, ring[:1]])], 0).wkb)
    shape.Segmentize(max(extent.east - extent.west, extent.north - extent.south) / _VERTICES_ACROSS)
    return bytes(shape.ExportToIsoWkb())


def _corners(box: Sequence[float]) -> Floats:
    west, south, east, north = box
    return np.array([(west, south), (east, south), (east, north), (west, north)])


def _blocks(cuts: Cuts, extent: Bounds) -> list[bytes | None]:
    def halves(box: Floats, axis: int, line: float) -> tuple[Floats, Floats]:
        lower, upper = box.copy(), box.copy()
        lower[2 + axis] = upper[axis] = line
        return lower, upper

    sides = halves(np.array(extent), cuts.first_axis, cuts.first)
    boxes = [
        box
        for side, line in zip(sides, cuts.second, strict=True)
        for box in halves(side, cuts.second_axis, line)
    ]
    # Tied records can squeeze a block to a line. It is widened towards the earlier fold, which
    # keeps the points there.
    for box in boxes:
        box[:2] -= np.where(box[:2] == box[2:], _HAIRLINE * (1 + np.abs(box[:2])), 0)
    return [_curved(_corners(box.tolist()), extent) for box in boxes]


def _territories(centres: Centres, extent: Bounds) -> list[bytes | None]:
    """The part of the extent that is nearest to each centre."""
    shapes = []
    for own in centres.places:
        ring = _corners(extent)
        for other in centres.places:
            beyond = (ring - (own + other) / 2) @ (other - own)
            if (beyond > 0).any():
                ring = _clipped(ring, beyond)
        shapes.append(_curved(ring, extent))
    return shapes


def _clipped(ring: Floats, beyond: Floats) -> Floats:
    """The part of a convex ring on this side of a line, from each corner's distance past it."""
    kept = []
    for start, end, here, there in zip(
        ring, np.roll(ring, -1, axis=0), beyond, np.roll(beyond, -1), strict=True
    ):
        if here <= 0:
            kept.append(start)
        if here * there < 0:
            kept.append(start + (end - start) * here / (here - there))
    return np.array(kept).reshape(-1, 2)


def _squares(
    board: Checkerboard, samples: Samples, extent: Bounds, progress: Progress
) -> tuple[str, list[bytes | None]]:
    grid = board.grid
    window = grid.window_over(_inset(extent, grid.cell_width, grid.cell_height))
    first = np.array([window.row, window.column])
    last = first + np.array([window.height, window.width])
    start, size = first // board.fine, (last - 1) // board.fine - first // board.fine + 1
    if int(size[0]) * int(size[1]) <= MOST_SQUARES:
        kind, places = rules.SQUARES, np.arange(size.prod())
    else:
        kind, places = rules.SOME_SQUARES, _worth_drawing(board, samples, start, size)
        progress.info(
            tr(
                "The checkerboard has {count:,} squares, so the preview shows only the {shown:,} "
                "that hold points or lie near records. Unedited, it still serves as FOLD_REGIONS "
                "everywhere.",
                count=int(size[0]) * int(size[1]),
                shown=len(places),
            )
        )
    squares = np.array(np.divmod(places, size[1])) + start[:, None]
    top, left = np.maximum(squares * board.fine, first[:, None]) - ON_EDGE
    bottom, right = np.minimum((squares + 1) * board.fine, last[:, None]) - ON_EDGE
    west, east = (grid.west + side * grid.cell_width for side in (left, right))
    north, south = (grid.north - side * grid.cell_height for side in (top, bottom))
    boxes = np.empty(len(places), dtype=_BOX)
    boxes["head"] = struct.pack("<BIII", 1, ogr.wkbPolygon, 1, 5)
    boxes["corners"].T[:] = west, south, east, south, east, north, west, north, west, south
    folds = board.folds_of_squares(*squares)
    shapes = []
    for fold in range(1, board.n_folds + 1):
        own = boxes[_label_first(np.flatnonzero(folds == fold), squares, fold)]
        head = struct.pack("<BII", 1, ogr.wkbMultiPolygon, len(own))
        shapes.append(head + own.tobytes() if len(own) else None)
    return kind, shapes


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


def _inset(box: Bounds, width: float, height: float) -> Bounds:
    """The box through the centres of a box's outermost cells."""
    return Bounds(*(np.array(box) + np.array([width, height, -width, -height]) / 2))


def _label_first(members: Ints, squares: Ints, fold: int) -> Ints:
    """A fold's label goes on its first square: start each fold in its own quarter of the map."""
    if not len(members):
        return members
    shares = (np.array(divmod(fold - 1, 2)) + 0.5) / 2
    wanted = squares.min(axis=1) + shares * np.ptp(squares, axis=1)
    return np.roll(members, -np.abs(squares[:, members].T - wanted).sum(axis=1).argmin())


def _discs(samples: Samples, folds: Folds) -> list[bytes | None]:
    """The buffer of each fold's one record."""
    x, y = (axis[folds.records.argsort()] for axis in (samples.records.x, samples.records.y))
    rims = np.stack(circles(x, y, samples.crs, folds.buffer), axis=-1)
    shapes: list[bytes | None] = []
    for rim, east, north in zip(rims, x, y, strict=True):
        ring = rim[~np.isnan(rim[:, 0])]  # a projection may not reach so far
        if is_geographic(samples.crs):
            ring[:, 0] = east + (ring[:, 0] - east + 180) % 360 - 180
            if np.ptp(ring[:, 0]) > 180:  # the buffer holds a pole
                ring, pole = ring[ring[:, 0].argsort()], np.copysign(90.0, north)
                ring = np.vstack([ring, (ring[-1, 0], pole), (ring[0, 0], pole)])
        shapes.append(Polygon([np.vstack([ring, ring[:1]])], 0).wkb if len(ring) > 2 else None)
    return shapes
