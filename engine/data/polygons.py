"""Polygons, such as a study area: reprojected, laid over points and burnt into a grid."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np
from osgeo import gdal, ogr

from nichetune.engine.core.arrays import Floats, Ints, Mask
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.gdal_errors import gdal_errors
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.text import tr
from nichetune.engine.data.tables import Table
from nichetune.engine.geo.crs import crs_name, is_geographic, needs_reprojection, transform
from nichetune.engine.geo.grid import Bounds, Grid, Window

_VERTICES_ACROSS = 500
_SHORT_METRES, _SHORT_DEGREES = 200.0, 0.002
_POINTS_BETWEEN_CHECKS = 10_000


@dataclass(frozen=True, eq=False)
class Polygon:
    """An outer ring and its holes, each an array of (x, y) rows, from one row of a table."""

    rings: Sequence[Floats]
    row: int

    @property
    def bounds(self) -> Bounds:
        """The box around the polygon."""
        return Bounds.around(*self.rings[0].T)

    @property
    def geometry(self) -> ogr.Geometry:
        """The polygon for OGR."""
        shape = ogr.Geometry(ogr.wkbPolygon)
        for corners in self.rings:
            ring = ogr.Geometry(ogr.wkbLinearRing)
            for x, y in corners.tolist():
                ring.AddPoint_2D(x, y)
            ring.CloseRings()
            shape.AddGeometryDirectly(ring)
        return shape

    @property
    def wkb(self) -> bytes:
        """The polygon as well-known binary."""
        return bytes(self.geometry.ExportToIsoWkb())

    def shifted(self, east: float) -> "Polygon":
        """The same polygon further east."""
        return Polygon([ring + np.array([east, 0.0]) for ring in self.rings], self.row)


def polygon(corners: Floats) -> ogr.Geometry:
    """The polygon with these (x, y) rows as its corners."""
    return Polygon([corners], 0).geometry


def box(west: float, south: float, east: float, north: float) -> ogr.Geometry:
    """The rectangle with these sides."""
    return polygon(np.array([(west, south), (east, south), (east, north), (west, north)], float))


def collected(shapes: Iterable[ogr.Geometry]) -> ogr.Geometry:
    """The polygons of several shapes as one multipolygon, unmerged."""
    together = ogr.Geometry(ogr.wkbMultiPolygon)
    for shape in shapes:
        for part in _parts(shape):
            together.AddGeometry(part)
    return together


def union(shapes: Iterable[ogr.Geometry]) -> ogr.Geometry:
    """The area that any of several shapes covers."""
    together = collected(shapes)
    return together if together.GetGeometryCount() < 2 else together.UnionCascaded()


def wrapped(shape: ogr.Geometry, extent: Bounds) -> ogr.Geometry:
    """The parts of a shape that lie in an extent, or do so when moved 360° east or west."""
    return union(
        Polygon(_rings(part), 0).shifted(-turn).geometry
        for turn in (-360, 0, 360)
        for part in _parts(shape.Intersection(box(*extent.shifted(turn))))
    )


def polygons_in(
    table: Table, crs: str, progress: Progress = LOGGED, is_detailed: bool = True
) -> list[Polygon]:
    """A table's polygons, part by part, in another CRS.

    Unless `is_detailed`, short edges stay straight, which moves them by millimetres.
    """
    moves = needs_reprojection(table.crs, crs)
    short = 1e-12 if is_detailed else _SHORT_DEGREES if is_geographic(table.crs) else _SHORT_METRES
    found = []
    with gdal_errors(tr("Cannot read the polygons of {name}.", name=table.name)):
        for row, shape in enumerate(table.shapes or ()):
            progress.check()
            for part in (
                _parts(ogr.CreateGeometryFromWkb(shape).GetLinearGeometry()) if shape else ()
            ):
                if moves:  # a straight edge is a curve in another CRS
                    west, east, south, north = part.GetEnvelope()
                    part.Segmentize(max(max(east - west, north - south) / _VERTICES_ACROSS, short))
                rings = _rings(part)
                found.append(Polygon(_reproject(rings, table, crs) if moves else rings, row))
    if not found:
        raise user_error("{name} holds no polygons. Give a polygon layer.", name=table.name)
    return found


def rings_of(shape: ogr.Geometry) -> list[list[Floats]]:
    """The rings of each polygon in a shape, the outer one first."""
    return [_rings(part) for part in _parts(shape)]


def _parts(geometry: ogr.Geometry) -> Iterator[ogr.Geometry]:
    # As a generator, this keeps the whole alive. GDAL 3.8 frees its parts with it, and crashes.
    if ogr.GT_Flatten(geometry.GetGeometryType()) != ogr.wkbPolygon:
        for member in geometry:
            yield from _parts(member)
    elif not geometry.IsEmpty():
        yield geometry


def _rings(part: ogr.Geometry) -> list[Floats]:
    return [np.array(ring.GetPoints())[:, :2] for ring in part]


def _reproject(rings: Sequence[Floats], table: Table, crs: str) -> list[Floats]:
    moved: list[Floats] = []
    for ring in rings:
        x, y = transform(ring[:, 0], ring[:, 1], table.crs, crs)
        if np.isnan(x).any():
            raise user_error(
                "Part of {name} lies beyond what {crs} can show. Clip it to the region first.",
                name=table.name,
                crs=crs_name(crs),
            )
        if is_geographic(crs):
            x = np.unwrap(x, period=360)  # keeps a ring whole across the antimeridian
            if abs(x[-1] - x[0]) > 180:
                x, y = _polar_cap(x, y)
            middle = (moved[0][:, 0].min() + moved[0][:, 0].max()) / 2 if moved else 0.0
            x = x + 360 * np.round((middle - (x.min() + x.max()) / 2) / 360)
        moved.append(np.column_stack([x, y]))
    return moved


def _polar_cap(x: Floats, y: Floats) -> tuple[Floats, Floats]:
    """A ring that goes round a pole, closed through it.

    Every such ring is cut at the antimeridian, so that a hole stays inside its polygon.
    """
    x, y = (x, y) if x[-1] > x[0] else (x[::-1], y[::-1])
    x = x - 360 * np.ceil((x[0] + 180) / 360)
    x, y = np.concatenate([x[:-1], x + 360]), np.concatenate([y[:-1], y])
    first, last = np.argmax(x > -180), np.argmax(x > 180)
    edge = np.interp(-180, x[first - 1 : first + 1], y[first - 1 : first + 1])
    pole = np.copysign(90.0, y.mean())
    return (
        np.concatenate([[-180], x[first:last], [180, 180, -180, -180]]),
        np.concatenate([[edge], y[first:last], [edge, pole, pole, edge]]),
    )


def hits(
    polygons: Sequence[Polygon], x: Floats, y: Floats, crs: str, margin: float, progress: Progress
) -> Iterator[tuple[Polygon, Ints, Mask]]:
    """Each polygon with the points within a margin of it, and which of them are in its interior."""
    order = x.argsort()
    eastings, northings = x[order], y[order]
    turns = (0.0, -360.0, 360.0) if is_geographic(crs) else (0.0,)
    for polygon in polygons:
        west, south, east, north = np.array(polygon.bounds) + margin * np.array([-1, -1, 1, 1])
        for turn in turns:
            start = eastings.searchsorted(west - turn)
            span = northings[start : eastings.searchsorted(east - turn, "right")]
            near = order[start + np.flatnonzero((span >= south) & (span <= north))]
            if len(near):
                on, inside = _test(polygon, x[near] + turn, y[near], margin, progress)
                yield polygon, near[on], inside[on]


def _test(
    polygon: Polygon, x: Floats, y: Floats, margin: float, progress: Progress
) -> tuple[Mask, Mask]:
    on, inside = np.zeros((2, len(x)), dtype=bool)
    with gdal_errors(tr("Cannot lay the points over the polygons.")):
        geometry, point = polygon.geometry, ogr.Geometry(ogr.wkbPoint)
        shape = geometry.CreatePreparedGeometry()
        for index, place in enumerate(zip(x.tolist(), y.tolist(), strict=True)):
            if index % _POINTS_BETWEEN_CHECKS == 0:
                progress.check()
            point.SetPoint_2D(0, *place)
            if shape.Contains(point):
                on[index] = inside[index] = True
            else:
                on[index] = shape.Intersects(point.Buffer(margin, 1) if margin else point)
    return on, inside


class AreaMask:
    """The cells of a grid whose centres lie in a table's polygons."""

    def __init__(self, table: Table, grid: Grid) -> None:
        polygons = polygons_in(table, grid.crs)
        placed = [
            (window, _in_cells(polygon.shifted(turn), grid).wkb)
            for polygon in polygons
            for turn in grid.turns
            if (window := grid.window_within(polygon.bounds.shifted(turn))).size
        ]
        if not placed:
            raise user_error(
                "The study area ({area}) does not overlap the rasters ({rasters}), or holds no "
                "cell's centre. Check its CRS and its size.",
                area=bounds_of(polygons),
                rasters=grid.bounds,
            )
        boxes, self._shapes = zip(*placed, strict=True)
        self.extent = Window.enclosing(boxes)
        self._starts = np.array(boxes)[:, :2]
        self._ends = self._starts + np.array(boxes)[:, 2:]

    def inside(self, window: Window) -> Mask:
        """Which of a window's cells lie in the area."""
        start = np.array(window[:2])
        near = ((self._starts < start + window[2:]) & (self._ends > start)).all(axis=1)
        if not near.any():
            return np.zeros((window.height, window.width), dtype=bool)
        with gdal_errors(tr("Cannot lay the study area over the rasters.")):
            vectors = ogr.GetDriverByName("Memory").CreateDataSource("")
            layer = vectors.CreateLayer("area")
            for shape in compress(self._shapes, near):
                feature = ogr.Feature(layer.GetLayerDefn())
                feature.SetGeometryDirectly(ogr.CreateGeometryFromWkb(shape))
                layer.CreateFeature(feature)
            canvas = gdal.GetDriverByName("MEM").Create("", window.width, window.height)
            canvas.SetGeoTransform((window.column, 1, 0, -window.row, 0, -1))
            gdal.RasterizeLayer(canvas, [1], layer, burn_values=[1])
            return canvas.ReadAsArray().view(bool)


def bounds_of(polygons: Sequence[Polygon]) -> Bounds:
    """The box around polygons."""
    return Bounds.around(*np.vstack([polygon.rings[0] for polygon in polygons]).T)


def _in_cells(polygon: Polygon, grid: Grid) -> Polygon:
    """A polygon measured in cells from the grid's corner.

    Binary fractions move to any window's corner without rounding, so a centre that lies on the
    outline falls to the same side of it in every window.
    """
    corner, cell = np.array([grid.west, grid.north]), np.array([grid.cell_width, grid.cell_height])
    rings = [np.round((ring - corner) / cell * 2**24) / 2**24 for ring in polygon.rings]
    return Polygon(rings, polygon.row)
