"""A study area of a species' own: what lies near its records, within any area that all share."""

from collections.abc import Iterator

import numpy as np
from osgeo import ogr

from nichetune.engine.core.gdal_errors import gdal_errors
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import tr
from nichetune.engine.data.polygons import Polygon, polygons_in
from nichetune.engine.data.tables import Table
from nichetune.engine.geo.crs import is_geographic
from nichetune.engine.raster.stack import Stack
from nichetune.engine.samples.samples import Points
from nichetune.engine.samples.tally import Reason
from nichetune.engine.workflows.species.target_groups import kept
from nichetune.engine.workflows.study_area import study_area


def stack_near(stack: Stack, records: Points, distance: float, progress: Progress) -> Stack:
    """The part of a stack that lies within some metres of the records."""
    crs, quiet = stack.grid.crs, progress.muted()
    points = Table("records", {}, np.column_stack([records.x, records.y]), crs=crs)
    area = study_area(points, buffer=distance, progress=quiet)
    if stack.study_area is not None:
        with gdal_errors(tr("Cannot draw the study area.")):
            shapes = list(_overlaps(area, stack.study_area, crs, progress))
        area = Table(area.name, {"buffer_m": [distance] * len(shapes)}, shapes=shapes, crs=crs)
    return Stack(stack.bands, area, quiet)


def points_within(stack: Stack, points: Points, progress: Progress) -> Points:
    """The points in a stack's study area, with the others counted."""
    _, inside = stack.extract(stack.grid.cells(points.x, points.y), progress)
    return kept(points, np.flatnonzero(inside), Reason.OUTSIDE_STUDY_AREA)


def _overlaps(near: Table, shared: Table, crs: str, progress: Progress) -> Iterator[bytes]:
    # The shared area's longitudes may run past 180, while a buffer is cut there.
    turns = (-360.0, 0.0, 360.0) if is_geographic(crs) else (0.0,)
    buffers = [part.shifted(turn) for part in polygons_in(near, crs) for turn in turns]
    boxes = np.array([buffer.bounds for buffer in buffers])
    for part in polygons_in(shared, crs):
        west, south, east, north = part.bounds
        meets = ((boxes[:, :2] <= (east, north)) & (boxes[:, 2:] >= (west, south))).all(axis=1)
        shape = _valid(part) if meets.any() else None
        for place in np.flatnonzero(meets):
            progress.check()
            both = _valid(buffers[place]).Intersection(shape)
            if both.GetDimension() == 2 and not both.IsEmpty():
                yield bytes(both.ExportToIsoWkb())


def _valid(polygon: Polygon) -> ogr.Geometry:
    """Outlines drawn by hand often cross themselves, and such cannot be intersected."""
    return ogr.CreateGeometryFromWkb(polygon.wkb).MakeValid()
