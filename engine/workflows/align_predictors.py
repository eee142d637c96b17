"""Rasters of any grids and CRSs, made into one stack of named predictors."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from nichetune.engine.core.files import PathLike, Staging
from nichetune.engine.core.predictor_settings import Resampling
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.text import listing
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.data.table_reader import TableSource
from nichetune.engine.geo.grid import Grid
from nichetune.engine.maps.suitability import cut_metadata
from nichetune.engine.raster.aligned_stack import write_aligned
from nichetune.engine.raster.alignment import target_grid, with_shared_crs
from nichetune.engine.raster.bands import Band, RasterSource, open_bands
from nichetune.engine.raster.input_files import files_behind
from nichetune.engine.raster.resampling import Resampler
from nichetune.engine.raster.selection import require_known_kinds
from nichetune.engine.raster.stack import (
    Rasters,
    open_predictors,
    raster_sources,
)
from nichetune.engine.raster.writer import RasterLayout, float_type
from nichetune.engine.samples.history import record_predictor_steps
from nichetune.engine.samples.steps import Step, Subject
from nichetune.engine.workflows.study import read_area


@dataclass(frozen=True)
class Aligned:
    """The stack that was written."""

    grid: Grid
    predictors: tuple[Predictor, ...]
    n_valid: int
    """The number of cells where every predictor has a value."""


def align_predictors(
    predictors: Rasters,
    output: PathLike,
    categorical_predictors: Rasters = (),
    study_area: TableSource | None = None,
    reference: RasterSource | PathLike | None = None,
    crs: str = "",
    cell_size: float = 0.0,
    resampling: Resampling = Resampling.AUTOMATIC,
    progress: Progress = LOGGED,
    *,
    bands: Sequence[str] = (),
    categorical_bands: Sequence[str] = (),
    continuous_bands: Sequence[str] = (),
) -> Aligned:
    """Write every band of these rasters onto one grid, with its name, kind and class names.

    Use it when `tune` finds that grids differ, or to cut large rasters down to a study area.

    Args:
        predictors: A raster or a list of them.
        output: The raster to write.
        categorical_predictors: Rasters whose values are classes, which are never interpolated.
        study_area: Polygons to cut the output to.
        reference: A raster whose grid the output takes; by default, the coarsest predictor's.
        crs: The output's CRS, in place of that predictor's.
        cell_size: The output's cell size in the units of its CRS, in place of that predictor's.
        resampling: How values get onto the grid.
        progress: Receives messages, and can cancel.
        bands: The names of the only bands to use, besides any in the next two; by default, all.
        categorical_bands: The names of bands that hold classes.
        continuous_bands: The names of bands that hold quantities, although they look like classes.

    Returns:
        The output's `grid` and `predictors`, and `n_valid`, its number of valid cells.

    Example:
        >>> aligned = nt.align_predictors("data/climate.tif", "stack.tif", bands=["bio1", "bio12"])
        >>> [predictor.name for predictor in aligned.predictors]
        ['bio1', 'bio12']
    """
    lists = (bands, categorical_bands, continuous_bands)
    sources = raster_sources(predictors, categorical_predictors, *lists)
    chosen = open_predictors(sources, progress, allow_tilted=True)
    require_known_kinds(chosen, progress)
    _warn_of_unnamed(chosen, progress)
    given = open_bands([RasterSource.of(reference)], allow_tilted=True)[:1] if reference else []
    placed = with_shared_crs([*chosen, *given], progress)
    chosen, template = placed[: len(chosen)], placed[-1].grid if given else None
    area = read_area(study_area, progress)
    grid = target_grid(chosen, template, crs, cell_size, area)
    kinds, mark = [band.predictor for band in chosen], cut_metadata(placed, area)
    layout = RasterLayout(grid, grid.whole, kinds, float_type(chosen), metadata=mark)
    with Staging(files_behind(sources, reference, study_area)) as staging:
        path = staging.path_for(output)
        n_valid = write_aligned(path, layout, chosen, area, resampling, progress)
        record_predictor_steps(path, chosen, area, _steps(chosen, grid, resampling), progress)
    return Aligned(grid, tuple(layout.bands), n_valid)


def _steps(bands: Sequence[Band], grid: Grid, resampling: Resampling) -> Iterator[Step]:
    """A step for each method of resampling that was used."""
    methods = {band.predictor.name: Resampler([band], grid, resampling).method for band in bands}
    for method in dict.fromkeys(methods.values()):
        names = tuple(name for name, used in methods.items() if used == method)
        yield Step("align", Subject.PREDICTORS, {"method": method}, predictors=names)


def _warn_of_unnamed(bands: Sequence[Band], progress: Progress) -> None:
    """Processing calls every temporary raster OUTPUT, and keeps no other trace of what it holds."""
    names = (band.predictor.name for band in bands)
    if unnamed := [name for name in names if re.fullmatch(r"(.*_)?OUTPUT(_\d+)?", name)]:
        progress.alert(
            "A temporary raster has no name of its own, so it is stored as {names}. Models "
            "find predictors by name: first save it to a file named for what it holds.",
            names=listing(unnamed),
        )
