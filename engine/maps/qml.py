"""Styles saved beside the maps in a folder, without QGIS, which workers and scripts lack."""

from collections.abc import Sequence
from html import escape
from pathlib import Path

from osgeo import gdal

from nichetune.engine.core.colours import DISTINCT, SUITABILITY
from nichetune.engine.core.gdal_errors import gdal_errors
from nichetune.engine.core.settings import Scale
from nichetune.engine.maps.mosaic import Map
from nichetune.engine.raster.bands import cannot_read

_BLUE, _ORANGE, _GREEN, _PINK, _SKY, _VERMILION, _YELLOW, _ = DISTINCT
_GREY = "#e0e0e0"
CLASS_COLOURS = {
    "range": (_GREY, _GREEN),
    "reach": (_GREY, _SKY, _GREEN),
    "change": (_GREY, _VERMILION, _BLUE, _YELLOW),
    "agreement": (_GREY, _VERMILION, _BLUE, _YELLOW, _PINK, _GREEN),
}
"""By the band's name, in the order of its codes."""
AMOUNT = ("#f2f0f0", "#fdcc8a", "#fc8d59", "#d7301f", "#7f0000")
_MOST_CELLS = 20_000_000
_MESS = {-50: "#67001f", -0.01: "#f4a582", 0: "#d1e5f0", 100: "#2166ac"}
_PAGE = """<!DOCTYPE qgis>
<qgis version="3.40" styleCategories="Symbology"><pipe>
<rasterrenderer band="1" opacity="1" {}</rasterrenderer>
</pipe></qgis>
"""


def write_styles(folder: Path, scale: Scale, highest: dict[str, float] | None = None) -> None:
    """Save a style beside each of NicheTune's maps in a folder; `highest` spares reading some."""
    for path in folder.glob("*.tif"):
        band = Map.each_in(path)[0].band.predictor
        if band.categorical:
            pairs = zip(band.labels.items(), CLASS_COLOURS[band.name], strict=True)
            entries = (_entry("paletteEntry", code, shade, text) for (code, text), shade in pairs)
            body = f'type="paletted"><colorPalette>{"".join(entries)}</colorPalette>'
        elif band.name == "mess":
            body = _ramp(list(_MESS), list(_MESS.values()))
        else:
            colours = SUITABILITY if band.name in ("suitability", "mean") else AMOUNT
            top = 100.0 if scale is Scale.CUMULATIVE else 1.0
            if scale is Scale.RAW or colours is AMOUNT:
                known = (highest or {}).get(path.name)
                top = (_highest_in(path) if known is None else known) or 1.0
            body = _ramp([top * n / (len(colours) - 1) for n in range(len(colours))], colours)
        path.with_suffix(".qml").write_bytes(_PAGE.format(body).encode())


def _highest_in(path: Path) -> float:
    with gdal_errors(cannot_read(str(path))), gdal.Open(str(path)) as dataset:
        layer = dataset.GetRasterBand(1)  # a large one is sampled, to spare memory
        is_large = layer.XSize * layer.YSize > _MOST_CELLS
        found = layer.ComputeRasterMinMax(is_large, can_return_none=True)
    return float(found[1]) if found else 0.0


def _entry(tag: str, value: float, colour: str, label: str) -> str:
    return f'\n<{tag} value="{value}" color="{colour}" alpha="255" label="{escape(label)}"/>'


def _ramp(values: Sequence[float], colours: Sequence[str]) -> str:
    items = (_entry("item", v, c, f"{v:.3g}") for v, c in zip(values, colours, strict=True))
    low, high = values[0], values[-1]
    return (
        f'type="singlebandpseudocolor" classificationMin="{low}" classificationMax="{high}">\n'
        f'<rastershader><colorrampshader colorRampType="INTERPOLATED" minimumValue="{low}" '
        f'maximumValue="{high}">{"".join(items)}</colorrampshader></rastershader>'
    )
