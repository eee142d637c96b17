"""GDAL's failures as the engine's own errors."""

from collections.abc import Iterator
from contextlib import contextmanager

from osgeo import gdal, ogr, osr

from nichetune.engine.core.errors import NicheTuneError, user_error
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.text import tr


@contextmanager
def gdal_errors(message: str) -> Iterator[None]:
    """Turn GDAL's exceptions on in this thread, and raise each as `message` with GDAL's reason.

    They are on in QGIS and off in plain Python, where a failure would otherwise pass unseen.
    """
    try:
        with gdal.ExceptionMgr(), ogr.ExceptionMgr(), osr.ExceptionMgr(), gdal.quiet_errors():
            yield
    except RuntimeError as error:
        raise NicheTuneError(f"{message} ({str(error).strip()})") from error


def cannot_write(path: PathLike) -> str:
    """The message for a file that GDAL failed to write."""
    return tr("Cannot write {path}. Check that its folder is writable and has room.", path=path)


def driver_for(path: PathLike, capability: str) -> gdal.Driver:
    """The driver that writes files with this extension; `capability` picks raster or vector."""
    extension = str(path).rpartition(".")[2].lower()
    drivers = map(gdal.GetDriver, range(gdal.GetDriverCount()))
    for driver in drivers:
        has = driver.GetMetadataItem
        writes = has(gdal.DCAP_CREATE) or has(gdal.DCAP_CREATECOPY)
        if writes and has(capability) and extension in (has(gdal.DMD_EXTENSIONS) or "").split():
            return driver
    raise user_error(
        "Cannot tell how to write {path}. End a layer's name in .gpkg, and a table's in .csv.",
        path=path,
    )
