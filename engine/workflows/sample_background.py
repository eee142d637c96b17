"""Background points: uniform, weighted by sampling effort, or a target group's own records."""

from collections.abc import Sequence

import numpy as np

from nichetune.engine.core.errors import user_error
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.parameter_names import own_arguments
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.settings import DEFAULT_SEED, Sampling
from nichetune.engine.data.coordinates import TableFormat, coordinates
from nichetune.engine.data.table_reader import AUTOMATIC, TableSource, read_table
from nichetune.engine.data.tables import Table
from nichetune.engine.geo.crs import geocentric
from nichetune.engine.geo.geodesy import require_metres
from nichetune.engine.raster.bands import RasterSource
from nichetune.engine.raster.stack import Rasters, Stack, raster_sources
from nichetune.engine.samples.background import Draw, Effort, drawn_points
from nichetune.engine.samples.cleaning import WEIGHT, usable_records
from nichetune.engine.samples.history import area_settings, with_background_step
from nichetune.engine.samples.raster_points import points_on
from nichetune.engine.samples.samples import Points
from nichetune.engine.samples.thinning import shuffled
from nichetune.engine.workflows.study import read_area


@own_arguments(N_BACKGROUND="count")
def sample_background(
    predictors: Rasters,
    categorical_predictors: Rasters = (),
    study_area: TableSource | None = None,
    count: int = Sampling.n_background,
    bias: RasterSource | PathLike | None = None,
    target_group: TableSource | None = None,
    smoothing: float = 0.0,
    seed: int = DEFAULT_SEED,
    table_format: TableFormat = AUTOMATIC,
    progress: Progress = LOGGED,
    *,
    bands: Sequence[str] = (),
    categorical_bands: Sequence[str] = (),
) -> Table:
    """Make background points, to see or share them, or to give them the records' sampling bias.

    Without a target group, the points are those that `tune` draws with the same seed.

    Args:
        predictors: The rasters whose valid cells are drawn.
        categorical_predictors: Further rasters, whose values are classes.
        study_area: Polygons to draw within.
        count: The most points to make.
        bias: A raster of relative sampling effort.
        target_group: Records of species that were sampled alike, to be used as they are.
        smoothing: The standard deviation of a Gaussian kernel, in metres. With it, cells are
            drawn in proportion to the target group's density instead.
        seed: The seed of the draw.
        table_format: How to read a target group in a plain table.
        progress: Receives messages, and can cancel.
        bands: Use only the bands with these names.
        categorical_bands: The names of bands whose values are classes.

    Returns:
        The points, in the rasters' CRS with the predictors' values and their `bg_weight`.

    Example:
        >>> len(nt.sample_background("data/climate.tif", count=500))
        500
    """
    if target_group is not None and bias is not None:
        raise user_error("BIAS and TARGET_GROUP both weight the background. Give one.")
    if target_group is None and smoothing:
        raise user_error("SMOOTHING needs records to smooth. Give a TARGET_GROUP.")
    draw = Draw(count, seed, None if bias is None else RasterSource.of(bias))
    area = read_area(study_area, progress)
    stack = Stack.open(
        raster_sources(predictors, categorical_predictors, bands, categorical_bands), area, progress
    )
    within = area_settings(area)
    if target_group is None:
        points = _as_table(drawn_points(stack, draw, progress), stack)
        settings = {"by_bias": bias is not None, "is_every_cell": len(points) < count}
        return with_background_step(points, "draw", area=within, count=len(points), **settings)

    crs = stack.grid.crs
    table = read_table(target_group, table_format, progress.part(0, 0.2))
    group = usable_records(table, table_format, crs, progress)
    # Effort just beyond the study area or the coast also tells of effort within it.
    x, y = (axis[group.row_filter.kept] for axis in coordinates(group.table, crs))
    found = points_on(stack, group.table, group.row_filter, False, progress.part(0.2, 0.4))
    progress.tell("Target group: {tally}.", tally=found.tally)
    if smoothing:
        require_metres(smoothing, "SMOOTHING", crs)
        places = geocentric(x, y, crs)
        places = places[~np.isnan(places[:, 0])]
        draw = Draw(count, seed, effort=Effort(places, smoothing, stack.grid, progress))
        points = _as_table(drawn_points(stack, draw, progress.part(0.4, 1)), stack)
        sizes = {"count": len(points), "n_records": len(places), "smoothing": smoothing}
        sizes["is_every_cell"] = len(points) < count
        return with_background_step(points, "target_group", area=within, **sizes)
    chosen = np.sort(shuffled(np.column_stack([found.x, found.y]), seed)[:count])
    if len(chosen) < len(found):
        progress.tell("{count} of them are taken at random (N_BACKGROUND).", count=count)
    points, sizes = _as_table(found, stack).take(chosen), {"n_records": len(found), "smoothing": 0}
    return with_background_step(points, "target_group", area=within, count=len(points), **sizes)


def _as_table(points: Points, stack: Stack) -> Table:
    columns = {
        predictor.name: values.tolist()
        for predictor, values in zip(stack.predictors, points.values.T, strict=True)
    }
    columns[WEIGHT] = points.repeats.tolist()
    return Table("background", columns, np.column_stack([points.x, points.y]), crs=stack.grid.crs)
