"""Rasters written a window at a time."""

import json
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
from osgeo import gdal, gdal_array

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.errors import NicheTuneError, user_error
from nichetune.engine.core.files import PathLike, Staging, require_room, require_written
from nichetune.engine.core.gdal_errors import cannot_write, gdal_errors
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.text import listing
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.geo.crs import spatial_reference
from nichetune.engine.geo.grid import Grid, Window
from nichetune.engine.raster.band_names import NAME_KEY, POSITION_KEY
from nichetune.engine.raster.bands import MISSING, Band
from nichetune.engine.raster.formats import CLASSES_KEY, KIND_KEY
from nichetune.engine.raster.stack import STRIP, TILE, Stack

# GDAL writes many more, but some of them round values, drop NoData or compress with loss.
_DRIVERS = {
    ".tif": "GTiff",
    ".tiff": "GTiff",
    ".asc": "AAIGrid",
    ".grd": "RRASTER",
    ".nc": "netCDF",
    ".img": "HFA",
    ".bil": "EHdr",
    ".sdat": "SAGA",
    ".gpkg": "GPKG",
}
_ONE_BAND = {"AAIGrid", "SAGA", "GPKG"}
_ONLY_FLOAT32 = {"EHdr", "GPKG"}


@dataclass(frozen=True)
class RasterLayout:
    """What a raster to be written holds. Each band's name and kind are stored inside the file."""

    grid: Grid
    extent: Window
    """The part of the grid that the file covers."""
    bands: Sequence[Predictor]
    dtype: str = "float32"
    nodata: float = MISSING
    metadata: Mapping[str, str] = field(default_factory=dict)


def float_type(bands: Sequence[Band]) -> str:
    """The smaller type of float that holds these bands' real values exactly."""
    fits = all(np.can_cast(band.dtype, "float32") and not band.is_scaled for band in bands)
    return "float32" if fits else "float64"


def write_raster(
    path: PathLike,
    layout: RasterLayout,
    pieces: Iterable[tuple[Window, Floats]],
    progress: Progress = LOGGED,
) -> None:
    """Write (window, array of band, row, column) pieces in reading order; gaps become NoData.

    The first piece sets the blocks' height. The last must reach the bottom row, since GDAL fills
    a short last strip with data that it cannot read back whole.
    """
    write_rasters({path: layout}, ((window, [image]) for window, image in pieces), progress)


def write_stack(
    path: PathLike, stack: Stack, metadata: Mapping[str, str], progress: Progress
) -> None:
    """Write each of a stack's predictors within its study area."""
    dtype = float_type(stack.bands)
    layout = RasterLayout(stack.grid, stack.extent, stack.predictors, dtype, metadata=metadata)
    pieces = stack.scan(lambda block: (block.window, block.image(dtype, MISSING)), progress)
    write_raster(path, layout, pieces, progress)


def write_rasters(
    layouts: Mapping[Any, RasterLayout],
    pieces: Iterable[tuple[Window, Sequence[Floats]]],
    progress: Progress = LOGGED,
) -> None:
    """Write several rasters, keyed by path, in one pass; each piece has an array for each."""
    with Staging() as staging, gdal_errors(cannot_write(listing(layouts))):
        drivers = [_driver_for(path, layout) for path, layout in layouts.items()]
        targets = [staging.path_for(path) for path in layouts]
        # Most other formats can only be copied from a finished raster.
        geotiffs = [
            target if driver == "GTiff" else target.with_name(f"{target.name}.tif")
            for target, driver in zip(targets, drivers, strict=True)
        ]
        stored = [
            replace(layout, dtype="float32")
            if driver in _ONLY_FLOAT32 and np.can_cast(layout.dtype, "float32")
            else layout
            for layout, driver in zip(layouts.values(), drivers, strict=True)
        ]
        _write_geotiffs(dict(zip(geotiffs, stored, strict=True)), pieces)
        for geotiff, target, driver in zip(geotiffs, targets, drivers, strict=True):
            if geotiff != target:
                _convert(geotiff, target, driver, progress)


def _driver_for(path: PathLike, layout: RasterLayout) -> str:
    name = Path(path).name
    driver = _DRIVERS.get(Path(path).suffix.lower())
    if driver is None:
        raise user_error(
            "Cannot tell how to write {path} with its values and NoData intact. End a raster's "
            "name in one of: {endings}.",
            path=name,
            endings=listing(_DRIVERS),
        )
    if gdal.GetDriverByName(driver) is None:  # conda's GDAL has netCDF as a package of its own
        raise user_error(
            "This GDAL has no {driver} driver, so it cannot write {path}. End the name in .tif.",
            driver=driver,
            path=Path(path).name,
        )
    if driver == "RRASTER" and any(band.categorical for band in layout.bands):
        raise user_error(
            "{path} would lose which bands are categorical. End the name in .tif.", path=name
        )
    is_too_wide = driver in _ONLY_FLOAT32 and not np.can_cast(layout.dtype, "float32")
    if is_too_wide or (driver in _ONE_BAND and len(layout.bands) > 1):
        raise user_error(
            "The format of {path} cannot hold {count} band(s) of {type}. End the name in .tif.",
            path=name,
            count=len(layout.bands),
            type=layout.dtype,
        )
    return driver


def _write_geotiffs(
    layouts: Mapping[Path, RasterLayout], pieces: Iterable[tuple[Window, Sequence[Floats]]]
) -> None:
    datasets: list[gdal.Dataset] = []
    with ExitStack() as closing:
        for window, images in pieces:
            for path in list(layouts)[len(datasets) :]:
                datasets.append(_create(path, layouts[path], window.height))
                closing.callback(datasets[-1].Close)
            for dataset, layout, image in zip(datasets, layouts.values(), images, strict=True):
                rows, columns = window.slices_in(layout.extent)
                for number, layer in enumerate(image, start=1):
                    dataset.GetRasterBand(number).WriteArray(layer, columns.start, rows.start)
                dataset.FlushCache()
            for path in {path.parent.parent: path for path in layouts}.values():  # once a disk
                require_room(path.parent)


def _convert(geotiff: Path, target: Path, driver: str, progress: Progress) -> None:
    require_written(geotiff.parent)
    source = gdal.Open(str(geotiff))
    n_rows, flushed = source.RasterYSize * source.RasterCount, 0.0

    def go_on(fraction: float, *_: object) -> bool:
        nonlocal flushed
        if (fraction - flushed) * n_rows >= TILE:  # or all that has been copied stays in memory
            flushed = fraction
            source.FlushCache()
        return not progress.is_cancelled()

    try:
        copy = gdal.GetDriverByName(driver).CreateCopy(str(target), source, callback=go_on)
        if copy is None:
            raise NicheTuneError(cannot_write(target))
        copy.Close()
        if driver == "SAGA":  # the one driver that does not copy it
            _copy_metadata(source, target)
    finally:
        source.Close()
        progress.check()
    require_written(target.parent)  # before there is room again
    geotiff.unlink()


def _copy_metadata(source: gdal.Dataset, target: Path) -> None:
    """GDAL keeps what is set on a read-only file in a sidecar."""
    with gdal.Open(str(target)) as copy:
        copy.SetMetadata(source.GetMetadata())
        for number in range(1, source.RasterCount + 1):
            copy.GetRasterBand(number).SetMetadata(source.GetRasterBand(number).GetMetadata())


def _create(path: Path, layout: RasterLayout, window_height: int) -> gdal.Dataset:
    grid = layout.grid.crop(layout.extent)
    # Blocks that the windows fill whole are compressed once.
    if window_height % TILE == 0 or window_height == grid.height:
        blocks = ["TILED=YES", f"BLOCKXSIZE={TILE}", f"BLOCKYSIZE={TILE}"]
    else:
        blocks = [f"BLOCKYSIZE={STRIP if window_height % STRIP == 0 else window_height}"]
    options = [*blocks, "COMPRESS=DEFLATE", "ZLEVEL=1", "INTERLEAVE=BAND", "BIGTIFF=IF_SAFER"]
    options.append("PHOTOMETRIC=MINISBLACK")  # or four byte bands would be read as a picture
    data_type = gdal_array.NumericTypeCodeToGDALTypeCode(np.dtype(layout.dtype))
    dataset = gdal.GetDriverByName("GTiff").Create(
        str(path), grid.width, grid.height, len(layout.bands), data_type, options
    )
    dataset.SetGeoTransform(grid.geotransform)
    if grid.crs:
        dataset.SetSpatialRef(spatial_reference(grid.crs))
    for key, value in layout.metadata.items():
        dataset.SetMetadataItem(key, value)
    for number, predictor in enumerate(layout.bands, start=1):
        band = dataset.GetRasterBand(number)
        band.SetDescription(predictor.name)
        band.SetMetadataItem(NAME_KEY, predictor.name)  # some formats lose descriptions
        band.SetNoDataValue(layout.nodata)
        band.SetMetadataItem(KIND_KEY, "categorical" if predictor.categorical else "continuous")
        band.SetMetadataItem(POSITION_KEY, "yes" if predictor.by_position else "no")
        if predictor.labels:
            band.SetMetadataItem(CLASSES_KEY, json.dumps(dict(predictor.labels)))
    return dataset
