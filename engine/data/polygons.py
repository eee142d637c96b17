"""Polygons, such as a study area: reprojected, and burnt into windows of a grid."""

import struct
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from osgeo import gdal, ogr

from nichetune.engine.core.arrays import Floats, Mask
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.text import tr
from nichetune.engine.data.crs import crs_name, is_geographic, spatial_reference, transform
from nichetune.engine.data.gdal_errors import gdal_errors
from nichetune.engine.data.grid import Bounds, Grid, Window
from nichetune.engine.data.tables import Table

_VERTICES_ACROSS = 500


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
    def wkb(self) -> bytes:
        """The polygon as well-known binary."""
        rings = (struct.pack("<I", len(ring)) + ring.astype("<f8").tobytes() for ring in self.rings)
        return struct.pack("<BII", 1, ogr.wkbPolygon, len(self.rings)) + b"".join(rings)

    def shifted(self, east: float) -> "Polygon":
        """The same polygon further east."""
        return Polygon([ring + np.array([east, 0.0]) for ring in self.rings], self.row)


def polygons_in(table: Table, crs: str) -> list[Polygon]:
    """A table's polygons, part by part, in another CRS."""
    moves = bool(table.crs and crs) and not spatial_reference(table.crs).IsSame(
        spatial_reference(crs)
    )
    found = []
    with gdal_errors(tr("Cannot read the polygons of {name}.", name=table.name)):
        for row, shape in enumerate(table.shapes or ()):
            for part in _parts(ogr.CreateGeometryFromWkb(shape)) if shape else ():
                if moves:  # a straight edge is a curve in another CRS
                    west, east, south, north = part.GetEnvelope()
                    part.Segmentize(max(east - west, north - south, 1e-9) / _VERTICES_ACROSS)
                rings = [np.array(ring.GetPoints())[:, :2] for ring in part]
                found.append(Polygon(_reproject(rings, table, crs) if moves else rings, row))
    if not found:
        raise NicheTuneError(tr("{name} holds no polygons. Give a polygon layer.", name=table.name))
    return found


def _parts(geometry: ogr.Geometry) -> Iterator[ogr.Geometry]:
    geometry = geometry.GetLinearGeometry()
    if ogr.GT_Flatten(geometry.GetGeometryType()) != ogr.wkbPolygon:
        for member in geometry:
            yield from _parts(member)
    elif not geometry.IsEmpty():
        yield geometry


def _reproject(rings: Sequence[Floats], table: Table, crs: str) -> list[Floats]:
    moved: list[Floats] = []
    for ring in rings:
        x, y = transform(ring[:, 0], ring[:, 1], table.crs, crs)
        if np.isnan(x).any():
            raise NicheTuneError(
                tr(
                    "Part of {name} lies beyond what {crs} can show. Clip it to the region first.",
                    name=table.name,
                    crs=crs_name(crs),
                )
            )
        if is_geographic(crs):
            x = np.unwrap(x, period=360)  # keeps a ring whole across the antimeridian
            if abs(x[-1] - x[0]) > 180:  # the ring goes round a pole
                pole = np.copysign(90.0, y.mean())
                x, y = np.append(x, [x[-1], x[0], x[0]]), np.append(y, [pole, pole, y[0]])
            if moved:
                x = x + 360 * np.round((moved[0][:, 0].mean() - x.mean()) / 360)
        moved.append(np.column_stack([x, y]))
    return moved


class AreaMask:
    """The cells of a grid whose centres lie in a table's polygons."""

    def __init__(self, table: Table, grid: Grid) -> None:
        self._grid = grid
        polygons = polygons_in(table, grid.crs)
        turns = (-360.0, 0.0, 360.0) if is_geographic(grid.crs) else (0.0,)
        copies = [polygon.shifted(turn) for polygon in polygons for turn in turns]
        placed = [(grid.window_over(copy.bounds), copy) for copy in copies]
        self._parts = [(box, copy.wkb) for box, copy in placed if box.height and box.width]
        if not self._parts:
            raise NicheTuneError(
                tr(
                    "The study area ({area}) does not overlap the rasters ({rasters}). Check "
                    "its CRS.",
                    area=Bounds.around(*np.vstack([polygon.rings[0] for polygon in polygons]).T),
                    rasters=grid.bounds,
                )
            )
        boxes = np.array([box for box, _ in self._parts])
        corners = np.vstack([boxes[:, :2], boxes[:, :2] + boxes[:, 2:] - 1])
        self.extent = Window.around(*corners.T)

    def inside(self, window: Window) -> Mask:
        """Which of a window's cells lie in the area."""
        shapes = [wkb for box, wkb in self._parts if min(box.intersection(window)[2:]) > 0]
        if not shapes:
            return np.zeros((window.height, window.width), dtype=bool)
        with gdal_errors(tr("Cannot lay the study area over the rasters.")):
            vectors = ogr.GetDriverByName("Memory").CreateDataSource("")
            layer = vectors.CreateLayer("area")
            for wkb in shapes:
                feature = ogr.Feature(layer.GetLayerDefn())
                feature.SetGeometryDirectly(ogr.CreateGeometryFromWkb(wkb))
                layer.CreateFeature(feature)
            canvas = gdal.GetDriverByName("MEM").Create("", window.width, window.height)
            canvas.SetGeoTransform(self._grid.crop(window).geotransform)
            gdal.RasterizeLayer(canvas, [1], layer, burn_values=[1])
            return canvas.ReadAsArray() != 0
