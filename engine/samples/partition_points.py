"""The points that a partition divides: cleaned as `tune` does, as far as the inputs allow."""

from dataclasses import replace

import numpy as np

from nichetune.engine.core.errors import user_error
from nichetune.engine.core.preparation import Filters
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.settings import Sampling
from nichetune.engine.data.coordinates import TableFormat, has_places, located
from nichetune.engine.data.polygons import polygons_in
from nichetune.engine.data.roles import background_roles
from nichetune.engine.data.tables import Table
from nichetune.engine.geo.crs import is_geographic
from nichetune.engine.geo.grid import Bounds
from nichetune.engine.raster.stack import Stack
from nichetune.engine.samples.cleaning import Kind, apply_filters, clean
from nichetune.engine.samples.samples import Points, Samples
from nichetune.engine.samples.sampling import PointTables, background_on
from nichetune.engine.samples.tally import RowFilter, Tally

_MARGIN = 0.05
_NO_POINTS = Points(np.empty(0), np.empty(0), np.empty((0, 0)), np.empty(0, np.intp), Tally(0))


def on_rasters(
    tables: PointTables, stack: Stack, sampling: Sampling, progress: Progress
) -> tuple[Samples, Bounds]:
    """The points that `tune` keeps, and the extent of its map."""
    given, grid = tables.format, stack.grid
    records = clean(tables.occurrences, tables.cleaning(sampling, stack), progress.part(0, 0.5))
    background = _NO_POINTS
    if tables.background is not None:
        background = background_on(stack, tables.background, given, progress.part(0.5, 1))
    samples = Samples(records.species, stack.predictors, records.points, background, grid.crs, grid)
    return samples, grid.crop(stack.extent).bounds


def off_rasters(
    tables: PointTables, area: Table | None, sampling: Sampling, progress: Progress
) -> tuple[Samples, Bounds]:
    """The usable points in the records' CRS, and the extent of them and any study area."""
    if sampling.snap_distance:
        raise user_error("SNAP_DISTANCE needs rasters. Give PREDICTORS, or leave it at 0.")
    progress.alert(
        "Without PREDICTORS, tune's own folds may differ from these: it keeps one record a "
        "cell, drops those without predictor values, and works in the rasters' CRS. To test "
        "on these folds, give tune the outputs with PARTITION set to 5."
    )
    how = replace(tables.cleaning(sampling, None), area=area)
    records = clean(tables.occurrences, how, progress)
    crs, background = records.table.crs, _NO_POINTS
    if tables.background is not None:
        given = clean(tables.background, replace(how, kind=Kind.BACKGROUND, crs=crs), progress)
        background = given.points.counted_like(records.points, crs)
    samples = Samples(records.species, (), records.points, background, crs)
    return samples, _extent(samples, area)


def _extent(samples: Samples, area: Table | None) -> Bounds:
    corners = [np.column_stack([p.x, p.y]) for p in (samples.records, samples.background)]
    if area is not None:
        corners += [polygon.rings[0] for polygon in polygons_in(area, samples.crs)]
    places = np.vstack(corners)
    if np.isnan(places).all():  # no spatial scheme will accept these points
        return Bounds(0.0, 0.0, 0.0, 0.0)
    west, south, east, north = Bounds.around(*places.T)
    margin = _MARGIN * (max(east - west, north - south) or 1.0)
    pole = 90.0 if is_geographic(samples.crs) else np.inf
    return Bounds(
        west - margin, max(south - margin, -pole), east + margin, min(north + margin, pole)
    )


def as_layer(table: Table, given: TableFormat, crs: str, are_records: bool) -> Table:
    """A table's rows with geometry, as a layer that `tune` cleans to the same points.

    Rows that the filters drop get no geometry, since a layer may lose the columns that say why.
    """
    placed = located(table, given, crs, LOGGED.muted()) if has_places(table, given) else table
    if table.points is not None or placed.points is None:
        return placed
    row_filter = RowFilter(len(table))
    roles = background_roles(table, given)
    apply_filters(placed, roles, Filters(zero_zero=are_records), row_filter)
    points = np.where(row_filter.kept[:, None], placed.points, np.nan)
    return replace(placed.with_numbers(), points=points)
