"""What identifies a scenario's rasters from one run to the next. No path or date counts."""

import hashlib
import os
from collections.abc import Sequence
from itertools import chain
from typing import Any

from osgeo import gdal

from nichetune.engine.core.gdal_errors import gdal_errors
from nichetune.engine.core.progress import Progress
from nichetune.engine.maps.regridding import on_grid
from nichetune.engine.raster.bands import Band, cannot_read
from nichetune.engine.raster.input_files import files_behind
from nichetune.engine.raster.stack import Stack

_BYTES_PER_VALUE = 64
"""Past this size, to hash a file takes longer than to read the part of it that is used."""


def contents(
    bands: Sequence[Band], today: Stack, checksums: dict[str, str], progress: Progress
) -> Any:
    """For `digest`, the bands' values on today's grid or, where that is quicker, their files.

    `checksums` keeps those of the files, so that each is read once for all species.
    """
    files = {path: list(files_behind(path)) for path in {band.source.path for band in bands}}
    paths = set(chain(files, *files.values()))
    most = _BYTES_PER_VALUE * today.extent.size * len(bands)
    if not all(map(os.path.isfile, paths)) or sum(map(os.path.getsize, paths)) > most:
        return Stack(on_grid(bands, today.grid, progress), today.study_area, progress.muted())
    for path in paths - checksums.keys():
        checksum = hashlib.sha256()
        with open(path, "rb") as file:
            while chunk := file.read(1 << 20):
                progress.check()
                checksum.update(chunk)
        checksums[path] = checksum.hexdigest()
    # QGIS adds statistics to the .aux.xml file, so what it can declare is listed instead.
    return [
        [checksums[path] for path in files[b.source.path] if not path.endswith(".aux.xml")]
        + [b.number, b.grid, b.scale, b.offset, b.codes, _declared_nodata(b)]
        + [b.source.nodata, sorted(b.source.nodata_off)]
        for b in bands
    ]


def _declared_nodata(band: Band) -> float | None:
    with gdal_errors(cannot_read(band.source.path)), gdal.Open(band.source.path) as dataset:
        return dataset.GetRasterBand(band.number).GetNoDataValue()
