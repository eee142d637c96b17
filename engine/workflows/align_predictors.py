"""Rasters of any grids and CRSs, made into one stack of named predictors."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from nichetune.engine.core import limits
from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.files import PathLike, Staging
from nichetune.engine.core.predictor_settings import Resampling
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.text import listing, tr
from nichetune.engine.core.threads import ordered_map
from nichetune.engine.data.polygons import AreaMask
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.data.table_reader import TableSource
from nichetune.engine.geo.crs import crs_name
from nichetune.engine.geo.grid import Grid, Window
from nichetune.engine.raster.bands import MISSING, Band, RasterSource, open_bands
from nichetune.engine.raster.footprints import Frame
from nichetune.engine.raster.input_files import files_behind
from nichetune.engine.raster.resampling import Resampler, require_few_classes_in
from nichetune.engine.raster.selection import require_known_kinds
from nichetune.engine.raster.stack import (
    Rasters,
    open_predictors,
    raster_sources,
    report_fill_values,
    window_shape,
)
from nichetune.engine.raster.target_grid import target_grid, with_shared_crs
from nichetune.engine.raster.writer import RasterLayout, float_type, write_raster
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

    groups: dict[tuple[Frame, bool], list[Band]] = {}
    for band in chosen:
        groups.setdefault((Frame.of(band), band.predictor.categorical), []).append(band)
    resamplers = [Resampler(group, grid, resampling) for group in groups.values()]
    _log_plan(grid, resamplers, progress)

    layout = RasterLayout(grid, grid.whole, [band.predictor for band in chosen], float_type(chosen))
    census = _Census(layout.bands)
    mask = None if area is None else AreaMask(area, grid)
    with Staging(
        files_behind(predictors, categorical_predictors, reference, study_area)
    ) as staging:
        pieces = census.count(_pieces(layout, resamplers, mask, progress))
        write_raster(staging.path_for(output), layout, pieces, progress)
        report_fill_values(chosen, progress)
        census.report(progress)
    return Aligned(grid, tuple(layout.bands), census.n_valid)


def _warn_of_unnamed(bands: Sequence[Band], progress: Progress) -> None:
    """Processing calls every temporary raster OUTPUT, and keeps no other trace of what it holds."""
    names = (band.predictor.name for band in bands)
    if unnamed := [name for name in names if re.fullmatch(r"(.*_)?OUTPUT(_\d+)?", name)]:
        progress.warn(
            tr(
                "A temporary raster has no name of its own, so it is stored as {names}. Models "
                "find predictors by name: first save it to a file named for what it holds.",
                names=listing(unnamed),
            )
        )


def _pieces(
    layout: RasterLayout, resamplers: Sequence[Resampler], mask: AreaMask | None, progress: Progress
) -> Iterator[tuple[Window, Floats]]:
    places = {predictor.name: place for place, predictor in enumerate(layout.bands)}

    def fill(window: Window) -> tuple[Window, Floats]:
        image = np.full((len(places), window.height, window.width), MISSING, dtype=layout.dtype)
        inside = np.True_ if mask is None else mask.inside(window)
        for resampler in resamplers if inside.any() else ():
            for band, layer in zip(resampler.bands, resampler.read(window, progress), strict=True):
                np.copyto(
                    image[places[band.predictor.name]], layer, where=inside & ~np.isnan(layer)
                )
        return window, image

    bands = [band for resampler in resamplers for band in resampler.bands]
    # A strip that runs askew over a raster would need most of it.
    in_strips = any(b.is_striped for b in bands) and all(r.is_parallel for r in resamplers)
    windows = list(layout.extent.tiles(*window_shape(bands, layout.grid.width, in_strips)))
    for done, piece in enumerate(ordered_map(fill, windows, progress), start=1):
        progress.advance(done / len(windows))
        yield piece


class _Census:
    """Counts the cells and classes that pass on their way to the file."""

    def __init__(self, predictors: Sequence[Predictor]) -> None:
        self._predictors = predictors
        self.n_valid = 0
        self._counts = np.zeros(len(predictors), dtype=np.int64)
        self._classes = {i: np.empty(0) for i, p in enumerate(predictors) if p.categorical}

    def count(self, pieces: Iterator[tuple[Window, Floats]]) -> Iterator[tuple[Window, Floats]]:
        for window, image in pieces:
            present = image != MISSING
            self.n_valid += int(np.count_nonzero(present.all(axis=0)))
            self._counts += [np.count_nonzero(layer) for layer in present]
            for place, known in self._classes.items():
                self._classes[place] = np.union1d(known, np.unique(image[place][present[place]]))
                require_few_classes_in(self._predictors[place].name, len(self._classes[place]))
            yield window, image

    def report(self, progress: Progress) -> None:
        counts = [f"{p.name} {n}" for p, n in zip(self._predictors, self._counts, strict=True)]
        if not self.n_valid:
            raise NicheTuneError(
                tr(
                    "No cell has a value in every predictor (cells with values: {counts}). Check "
                    "the rasters' CRSs and NoData values, and the study area.",
                    counts=listing(counts, most=len(counts)),
                )
            )
        progress.info(tr("Valid cells: {count}.", count=self.n_valid))
        if (self._counts != self.n_valid).any():
            progress.info(
                tr("Cells with values: {counts}.", counts=listing(counts, most=len(counts)))
            )


def _log_plan(grid: Grid, resamplers: Sequence[Resampler], progress: Progress) -> None:
    progress.info(
        tr(
            "Grid: {width} by {height} cells of {cell_width:.8g} by {cell_height:.8g} ({crs}).",
            width=grid.width,
            height=grid.height,
            cell_width=grid.cell_width,
            cell_height=grid.cell_height,
            crs=crs_name(grid.crs),
        )
    )
    for resampler in resamplers:
        names = listing((band.predictor.name for band in resampler.bands), limits.MAX_PREDICTORS)
        sentences = {
            "copy": tr("Copied cell for cell: {names}.", names=names),
            "near": tr("Taken from the nearest cell: {names}.", names=names),
            "bilinear": tr("Interpolated bilinearly: {names}.", names=names),
            "average": tr("Averaged over the finer cells: {names}.", names=names),
            "mode": tr("Given the commonest class of the finer cells: {names}.", names=names),
        }
        progress.info(sentences[resampler.method])
