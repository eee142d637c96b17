"""How layers look when they arrive. A style is a function that changes a layer."""

from collections.abc import Mapping, Sequence
from typing import Any

from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsColorRampShader,
    QgsGradientColorRamp,
    QgsGradientStop,
    QgsMarkerSymbol,
    QgsPalettedRasterRenderer,
    QgsRasterLayer,
    QgsRasterShader,
    QgsRendererCategory,
    QgsSingleBandPseudoColorRenderer,
    QgsVectorLayer,
)
from qgis.PyQt.QtGui import QColor

from nichetune.algorithms.shared.outputs import Style
from nichetune.engine.core.colours import DISTINCT, SUITABILITY
from nichetune.engine.core.settings import Scale

_CELLS_SAMPLED = 1_000_000


def ramp(colours: Sequence[str], low: float | None = None, high: float | None = None) -> Style:
    """A continuous colour ramp on the first band; an end that is not given follows the data."""

    def apply(layer: QgsRasterLayer) -> None:
        start, end = low, high
        if start is None or end is None:
            # To name the statistics would select a deprecated overload.
            found = layer.dataProvider().bandStatistics(1, sampleSize=_CELLS_SAMPLED)
            start = found.minimumValue if start is None else start
            end = found.maximumValue if end is None else end
        shades = [QColor(colour) for colour in colours]
        shares = [index / (len(shades) - 1) for index in range(len(shades))]
        stops = list(map(QgsGradientStop, shares[1:-1], shades[1:-1]))
        function = QgsColorRampShader(
            start, end, QgsGradientColorRamp(shades[0], shades[-1], False, stops)
        )
        values = [start + share * (end - start) for share in shares]
        function.setColorRampItemList(
            [
                QgsColorRampShader.ColorRampItem(value, shade, f"{value:.3g}")
                for value, shade in zip(values, shades, strict=True)
            ]
        )
        shader = QgsRasterShader()
        shader.setRasterShaderFunction(function)
        renderer = QgsSingleBandPseudoColorRenderer(layer.dataProvider(), 1, shader)
        renderer.setClassificationMin(start)
        renderer.setClassificationMax(end)
        layer.setRenderer(renderer)

    return apply


def suitability(scale: Scale) -> Style:
    """Suitability over the whole range of its scale, so that maps can be compared by eye."""
    return ramp(SUITABILITY, 0.0, {Scale.RAW: None, Scale.CUMULATIVE: 100.0}.get(scale, 1.0))


def classes(labels: Mapping[float, str], colours: Sequence[str] = DISTINCT) -> Style:
    """A colour and a legend entry for each class of a raster."""

    def apply(layer: QgsRasterLayer) -> None:
        entries = [
            QgsPalettedRasterRenderer.Class(value, QColor(colours[index % len(colours)]), label)
            for index, (value, label) in enumerate(labels.items())
        ]
        layer.setRenderer(QgsPalettedRasterRenderer(layer.dataProvider(), 1, entries))

    return apply


def points_by(field: str, values: Sequence[Any]) -> Style:
    """Points in one colour for each of a field's values."""

    def apply(layer: QgsVectorLayer) -> None:
        categories = []
        for index, value in enumerate(values):
            look = {
                "color": DISTINCT[index % len(DISTINCT)],
                "outline_color": "white",
                "size": "2.2",
            }
            categories.append(
                QgsRendererCategory(value, QgsMarkerSymbol.createSimple(look), str(value))
            )
        layer.setRenderer(QgsCategorizedSymbolRenderer(field, categories))

    return apply
