"""Making a worker process read rasters as this one does."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from osgeo import gdal, osr

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.gdal_errors import gdal_errors
from nichetune.engine.raster.bands import RasterSource, cannot_read, open_dataset

MEGABYTES_FOR_MAPS = 300
"""About what a worker needs to make maps, a window at a time."""


def reading_as_here(sources: Iterable[RasterSource]) -> Callable[[], None]:
    """A worker's `prepare`: it adopts GDAL's settings, and raises if it cannot see a raster.

    QGIS and scripts change those settings in memory, and may keep rasters there too.
    """
    files = {path: list(_parts(path)) for path in {source.path for source in sources}}
    projections = osr.GetPROJSearchPaths(), osr.GetPROJEnableNetwork()
    return partial(_adopt, gdal.GetConfigOptions(), *projections, files)


def _adopt(
    options: dict[str, str], folders: list[str], is_online: bool, files: dict[str, list[str]]
) -> None:
    for name, value in options.items():
        gdal.SetConfigOption(name, value)
    osr.SetPROJSearchPaths(folders)
    osr.SetPROJEnableNetwork(is_online)
    for path, parts in files.items():
        if list(_parts(path)) != parts:
            raise NicheTuneError(cannot_read(path))


def _parts(path: str) -> Iterator[str]:
    """The files of a raster that this process can see, through any virtual rasters."""
    waiting, seen = [path], {path}
    while waiting:
        with gdal_errors(cannot_read(path)):
            listed = open_dataset(waiting.pop()).GetFileList() or []
            found = [file for file in listed if file not in seen and gdal.VSIStatL(file)]
        seen.update(found)
        waiting += [file for file in found if file.lower().endswith(".vrt")]
        # QGIS may be writing a layer's statistics just now.
        yield from (file for file in found if not file.endswith(".aux.xml"))
