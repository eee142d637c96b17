"""Where a file keeps its history: inside a GeoTIFF or GeoPackage, and beside any other."""

from contextlib import suppress
from pathlib import Path

from osgeo import gdal

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.gdal_errors import cannot_write, gdal_errors

HISTORY_KEY = "NICHETUNE_HISTORY"
_SIDECAR = "{}.history.json"
_WITH_METADATA = (".tif", ".tiff", ".gpkg")
_MOST_CHARACTERS = 50_000_000


def read_history(path: PathLike, layer: str = "") -> str:
    """The text that `write_history` stored, or "". It may no longer fit the data."""
    with suppress(NicheTuneError, OSError), gdal_errors(""):
        if Path(path).suffix.lower() in _WITH_METADATA:
            with gdal.OpenEx(str(path)) as dataset:
                holder = _holder(dataset, layer)
                return "" if holder is None else holder.GetMetadataItem(HISTORY_KEY) or ""
        with open(_SIDECAR.format(path), encoding="utf-8", errors="replace") as file:
            return file.read(_MOST_CHARACTERS)
    return ""


def write_history(path: PathLike, text: str, layer: str = "") -> None:
    """Store a history with a finished file."""
    if Path(path).suffix.lower() in _WITH_METADATA:
        with gdal_errors(cannot_write(path)), gdal.OpenEx(str(path), gdal.OF_UPDATE) as dataset:
            _holder(dataset, layer).SetMetadataItem(HISTORY_KEY, text)
    else:
        Path(_SIDECAR.format(path)).write_text(text, encoding="utf-8")


def _holder(dataset: gdal.Dataset, layer: str) -> gdal.MajorObject:
    return dataset.GetLayer(layer or 0) if dataset.GetLayerCount() else dataset
