"""A small picture of a suitability map, drawn without matplotlib, which workers may lack."""

import math
from pathlib import Path

import numpy as np
from osgeo import gdal, gdal_array

from nichetune.engine.core.colours import SUITABILITY
from nichetune.engine.core.gdal_errors import cannot_write, gdal_errors
from nichetune.engine.core.settings import Scale
from nichetune.engine.geo.crs import is_geographic
from nichetune.engine.maps.mosaic import Map
from nichetune.engine.raster.bands import MISSING

THUMBNAIL = "thumbnail.png"
_LONGEST_SIDE = 240


def write_thumbnail(item: Map, path: Path) -> None:
    """Save one of NicheTune's maps as a PNG in its layer's colours, clear where it has no value."""
    grid = item.band.grid
    width, height = grid.width * grid.cell_width, grid.height * grid.cell_height
    if is_geographic(grid.crs):
        width *= math.cos(math.radians(grid.north - height / 2))
    columns, rows = (math.ceil(_LONGEST_SIDE * (n / max(width, height))) for n in (width, height))
    with gdal_errors(cannot_write(str(path))), gdal.Open(item.path) as dataset:
        values = dataset.ReadAsArray(buf_xsize=columns, buf_ysize=rows)
        scale = item.label.scale if item.label else Scale.RAW
        top = {Scale.RAW: max(values.max(), 0), Scale.CUMULATIVE: 100}.get(scale, 1)
        steps = np.linspace(0, top, len(SUITABILITY))
        channels = np.array([list(bytes.fromhex(colour[1:])) for colour in SUITABILITY]).T
        layers = [np.interp(values, steps, channel) for channel in channels]
        image = np.rint([*layers, 255 * (values != np.float32(MISSING))]).astype(np.uint8)
        gdal.GetDriverByName("PNG").CreateCopy(str(path), gdal_array.OpenArray(image)).Close()
