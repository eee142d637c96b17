"""The points that a partition divides: cleaned as `tune` does, as far as the inputs allow."""

from dataclasses import replace

import numpy as np

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.settings import Sampling
from nichetune.engine.core.text import tr
from nichetune.engine.data.coordinates import TableFormat, coordinate_columns, coordinates, located
from nichetune.engine.data.polygons import hits, polygons_in
from nichetune.engine.data.tables import Table
from nichetune.engine.geo.crs import is_geographic, transform
from nichetune.engine.geo.grid import Bounds
from nichetune.engine.raster.stack import Stack
from nichetune.engine.samples.tally import Reason, RowFilter, Tally
from nichetune.engine.samples.records import (
    USUAL_FILTERS,
    background_weights,
    choose_species,
    drop_unusable,
    require_possible_coordinates,
    weighted,
)
from nichetune.engine.samples.samples import Points, Samples
from nichetune.engine.samples.sampling import PointTables, background_on, records_on

_MARGIN = 0.05
_NO_POINTS = Points(np.empty(0), np.empty(0), np.empty((0, 0)), np.empty(0, np.intp), Tally(0))


class _Quiet(Progress):
    def info(self, message: str) -> None:
        """Say nothing: the run has said it already."""


def on_rasters(
    tables: PointTables, stack: Stack, sampling: Sampling, progress: Progress
) -> tuple[Samples, Bounds]:
    """The points that `tune` keeps, and the extent of its map."""
    given, grid = tables.format, stack.grid
    species, records = records_on(stack, tables.occurrences, given, sampling, progress.part(0, 0.5))
    background = _NO_POINTS
    if tables.background is not None:
        background = background_on(stack, tables.background, given, progress.part(0.5, 1))
    samples = Samples(species, stack.predictors, records, background, grid.crs, grid)
    return samples, grid.crop(stack.extent).bounds


def off_rasters(
    tables: PointTables, area: Table | None, sampling: Sampling, progress: Progress
) -> tuple[Samples, Bounds]:
    """The usable points in the records' CRS, and the extent of them and any study area."""
    if sampling.snap_distance:
        raise NicheTuneError(tr("SNAP_DISTANCE needs rasters. Give PREDICTORS, or leave it at 0."))
    progress.warn(
        tr(
            "Without PREDICTORS, tune's own folds may differ from these: it keeps one record a "
            "cell, drops those without predictor values, and works in the rasters' CRS. To test "
            "on these folds, give tune the outputs with PARTITION set to 5."
        )
    )
    row_filter = RowFilter(len(tables.occurrences))
    species = choose_species(tables.occurrences, sampling, row_filter)
    placed = _located(tables.occurrences, tables.format, "", progress)
    crs = placed.crs
    drop_unusable(placed, USUAL_FILTERS, row_filter)
    require_possible_coordinates(placed, row_filter)
    records, background = _usable(placed, row_filter, crs, area, progress), _NO_POINTS
    if tables.background is not None:
        row_filter = RowFilter(len(tables.background))
        placed = _located(tables.background, tables.format, crs, progress)
        drop_unusable(placed, USUAL_FILTERS, row_filter, are_records=False)
        weights = background_weights(placed, row_filter)
        background = _usable(placed, row_filter, crs, area, progress).counted_like(records, crs)
        background = weighted(background, weights)
    samples = Samples(species, (), records, background, crs)
    return samples, _extent(samples, area)


def _located(table: Table, given: TableFormat, crs: str, progress: Progress) -> Table:
    """Random folds need no coordinates."""
    has_columns = coordinate_columns(table.columns, given) is not None
    is_plain = table.points is None and table.shapes is None
    return table if is_plain and not has_columns else located(table, given, crs, progress)


def _usable(
    table: Table, row_filter: RowFilter, crs: str, area: Table | None, progress: Progress
) -> Points:
    x, y = coordinates(table, crs)
    if table.points is not None:
        row_filter.drop(np.isnan(x), Reason.IMPOSSIBLE_COORDINATES)
    if area is not None:
        outside = np.ones(len(x), dtype=bool)
        there = transform(x, y, crs, area.crs)
        for _, points, _ in hits(polygons_in(area, ""), *there, area.crs or crs, 0, progress):
            outside[points] = False
        row_filter.drop(outside, Reason.OUTSIDE_STUDY_AREA)
    return Points.kept_by(row_filter, x, y, np.empty((len(x), 0)))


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

    `tune` filters plain tables but not layers, so the rows that it would filter get no geometry.
    """
    placed = _located(table, given, crs, _Quiet())
    if table.points is not None or placed.points is None:
        return placed
    row_filter = RowFilter(len(table))
    drop_unusable(placed, USUAL_FILTERS, row_filter, are_records)
    points = np.where(row_filter.kept[:, None], placed.points, np.nan)
    return replace(placed.with_numbers(), points=points)
