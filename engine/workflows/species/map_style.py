"""A suitability map's sidecar style, written without QGIS so that workers can do it."""

from pathlib import Path

from osgeo import gdal

from nichetune.engine.core.colours import SUITABILITY
from nichetune.engine.core.gdal_errors import gdal_errors
from nichetune.engine.core.settings import Scale
from nichetune.engine.raster.bands import cannot_read

_STYLE = """<!DOCTYPE qgis>
<qgis version="3.40" styleCategories="Symbology">
  <pipe>
    <rasterrenderer type="singlebandpseudocolor" band="1" opacity="1"
        classificationMin="0" classificationMax="{top}">
      <rastershader>
        <colorrampshader colorRampType="INTERPOLATED" minimumValue="0" maximumValue="{top}">
{items}
        </colorrampshader>
      </rastershader>
    </rasterrenderer>
  </pipe>
</qgis>
"""


def write_style(raster: Path, scale: Scale) -> None:
    """Save beside a map the colours that `tune` gives its map."""
    top = 100.0 if scale is Scale.CUMULATIVE else 1.0
    if scale is Scale.RAW:
        with gdal_errors(cannot_read(str(raster))), gdal.Open(str(raster)) as dataset:
            top = dataset.GetRasterBand(1).ComputeRasterMinMax()[1]
    values = [top * step / (len(SUITABILITY) - 1) for step in range(len(SUITABILITY))]
    items = "\n".join(
        f'          <item value="{value}" color="{colour}" alpha="255" label="{value:.3g}"/>'
        for value, colour in zip(values, SUITABILITY, strict=True)
    )
    raster.with_suffix(".qml").write_bytes(_STYLE.format(top=top, items=items).encode())
