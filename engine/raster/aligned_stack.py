"""Bands of any grids, resampled and written as one raster."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from nichetune.engine.core import limits
from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.predictor_settings import Resampling
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import listing, tr
from nichetune.engine.data.polygons import AreaMask
from nichetune.engine.data.tables import Table
from nichetune.engine.geo.crs import crs_name
from nichetune.engine.geo.grid import Grid, Window
from nichetune.engine.raster.bands import MISSING, Band
from nichetune.engine.raster.footprints import Frame
from nichetune.engine.raster.resampling import Resampler, require_few_classes_in
from nichetune.engine.raster.scanning import scan_windows
from nichetune.engine.raster.stack import window_shape
from nichetune.engine.raster.writer import RasterLayout, write_raster


def write_aligned(
    path: PathLike,
    layout: RasterLayout,
    bands: Sequence[Band],
    area: Table | None,
    resampling: Resampling,
    progress: Progress,
) -> int:
    """Write the bands on the layout's grid, and return the number of valid cells."""
    groups: dict[tuple[Frame, bool], list[int]] = {}
    for place, band in enumerate(bands):
        groups.setdefault((Frame.of(band), band.predictor.categorical), []).append(place)
    grid, mask = layout.grid, None if area is None else AreaMask(area, layout.grid)
    resamplers = {
        tuple(g): Resampler([bands[i] for i in g], grid, resampling) for g in groups.values()
    }
    _log_plan(grid, resamplers.values(), progress)
    counts = np.zeros(1 + len(bands), dtype=np.int64)  # valid cells, then each band's
    classes = {i: np.empty(0) for i, band in enumerate(bands) if band.predictor.categorical}

    def fill(window: Window) -> tuple[Window, Floats]:
        image = np.full((len(bands), window.height, window.width), MISSING, dtype=layout.dtype)
        inside = np.True_ if mask is None else mask.inside(window)
        for group, resampler in resamplers.items() if inside.any() else ():
            for place, layer in zip(group, resampler.read(window, progress), strict=True):
                np.copyto(image[place], layer, where=inside & ~np.isnan(layer))
        return window, image

    def pieces() -> Iterator[tuple[Window, Floats]]:
        # A strip that runs askew over a raster would need most of it.
        is_parallel = all(resampler.is_parallel for resampler in resamplers.values())
        in_strips = is_parallel and any(band.is_striped for band in bands)
        windows = layout.extent.tiles(*window_shape(bands, grid.width, in_strips))
        for window, image in scan_windows(fill, windows, bands, progress):
            present = image != MISSING
            counts[:] += [np.count_nonzero(cells) for cells in (present.all(axis=0), *present)]
            for place, known in classes.items():
                classes[place] = np.union1d(known, np.unique(image[place][present[place]]))
                require_few_classes_in(bands[place].predictor.name, len(classes[place]))
            yield window, image

    write_raster(path, layout, pieces(), progress)
    n_valid, *own = counts.tolist()
    each = ", ".join(f"{p.name} {n}" for p, n in zip(layout.bands, own, strict=True))
    if not n_valid:
        raise user_error(
            "No cell has a value in every predictor (cells with values: {counts}). Check "
            "the rasters' CRSs and NoData values, and the study area.",
            counts=each,
        )
    progress.tell("Valid cells: {count}.", count=n_valid)
    if max(own) > n_valid:
        progress.tell("Cells with values: {counts}.", counts=each)
    return int(n_valid)


def _log_plan(grid: Grid, resamplers: Iterable[Resampler], progress: Progress) -> None:
    progress.tell(
        "Grid: {width} by {height} cells of {cell_width:.8g} by {cell_height:.8g} ({crs}).",
        width=grid.width,
        height=grid.height,
        cell_width=grid.cell_width,
        cell_height=grid.cell_height,
        crs=crs_name(grid.crs),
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
