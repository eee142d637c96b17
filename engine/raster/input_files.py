"""The files behind inputs, which no output may replace."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from osgeo import gdal

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.files import PathLike, Staging
from nichetune.engine.core.gdal_errors import gdal_errors
from nichetune.engine.raster.bands import RasterSource

_PACKED = re.compile(r"^(/vsi(zip|gzip|tar|7z|rar)/)+")


def files_behind(*inputs: object) -> Iterator[str]:
    """The files that paths, raster sources and lists of them read. Anything else has none."""
    for given in inputs:
        if isinstance(given, list | tuple):
            yield from files_behind(*given)
        elif isinstance(given, RasterSource):
            yield from _files(given.path, set())
        elif isinstance(given, str | os.PathLike):
            yield from _files(os.fspath(given).partition("|")[0], set())


def _files(source: str, seen: set[str]) -> Iterator[str]:
    if not source or os.path.realpath(source) in seen:
        return
    seen.add(os.path.realpath(source))
    if _PACKED.match(source):
        inner = Path(re.sub("[{}]", "", _PACKED.sub("", source)))
        yield from map(str, (inner, *inner.parents))
    elif os.path.exists(source):
        yield source
        kinds = (
            gdal.OF_RASTER | gdal.OF_VECTOR if source.lower().endswith(".vrt") else gdal.OF_RASTER
        )
        listed: list[str] = []
        # What cannot be opened is a table, or will get its reader's message.
        with suppress(NicheTuneError), gdal_errors(""):
            if Path(source).suffix.lower() not in (".csv", ".txt", ".tsv"):
                listed = gdal.OpenEx(source, kinds).GetFileList() or []
        for path in listed:
            yield from _files(path, seen)
    elif part := gdal.GetSubdatasetInfo(source):  # NETCDF:"climate.nc":bio1
        yield from _files(part.GetPathComponent(), seen)


def require_apart(outputs: Iterable[PathLike | None], *inputs: object) -> None:
    """Refuse outputs that name an input or each other, or cannot be written."""
    with Staging(files_behind(*inputs)) as staging:
        for path in filter(None, outputs):
            staging.path_for(path)
