"""How layers look when they arrive. A style is a function that changes a layer."""

import math
from collections.abc import Mapping, Sequence
from itertools import cycle
from typing import Any

from qgis.core import (
    Qgis,
    QgsCategorizedSymbolRenderer,
    QgsColorRampShader,
    QgsFillSymbol,
    QgsGradientColorRamp,
    QgsGradientStop,
    QgsGraduatedSymbolRenderer,
    QgsMarkerSymbol,
    QgsPalettedRasterRenderer,
    QgsRasterLayer,
    QgsRasterShader,
    QgsRendererCategory,
    QgsRendererRange,
    QgsSingleBandPseudoColorRenderer,
    QgsSingleSymbolRenderer,
    QgsVectorLayer,
)
from qgis.PyQt.QtGui import QColor

from nichetune.algorithms.shared.outputs import Style
from nichetune.engine.core.colours import DISTINCT, SUITABILITY, WARMTH
from nichetune.engine.core.settings import Scale
from nichetune.engine.core.text import tr
from nichetune.engine.maps.qml import AMOUNT
from nichetune.engine.raster.bands import RasterSource, open_bands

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
        renderer = _shaded(layer, function)
        renderer.setClassificationMin(start)
        renderer.setClassificationMax(end)
        layer.setRenderer(renderer)

    return apply


def _shaded(
    layer: QgsRasterLayer, function: QgsColorRampShader
) -> QgsSingleBandPseudoColorRenderer:
    """A renderer that colours the first band with a function."""
    shader = QgsRasterShader()
    shader.setRasterShaderFunction(function)
    return QgsSingleBandPseudoColorRenderer(layer.dataProvider(), 1, shader)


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


def first_predictor(layer: QgsRasterLayer) -> None:
    """Show the first band by its kind. QGIS would mix the first three as a colour photograph."""
    predictor = open_bands([RasterSource(layer.source())])[0].predictor
    (classes(predictor.labels) if predictor.labels else ramp(WARMTH))(layer)


def dot(colour: str, **look: str) -> QgsMarkerSymbol:
    """A marker whose white outline stands out on any raster."""
    usual = {"color": colour, "outline_color": "white", "size": "2.2"}
    return QgsMarkerSymbol.createSimple(usual | look)


def dots(colour: str, **look: str) -> Style:
    """The same marker for every point."""
    return lambda layer: layer.setRenderer(QgsSingleSymbolRenderer(dot(colour, **look)))


def tinted(fill: str, outline: str, width: str) -> Style:
    """Polygons with a see-through fill, so that the map beneath shows."""
    look = {"color": fill, "outline_color": outline, "outline_width": width}
    return lambda layer: layer.setRenderer(
        QgsSingleSymbolRenderer(QgsFillSymbol.createSimple(look))
    )


def points_by(field: str, values: Sequence[Any]) -> Style:
    """Points in one colour for each of a field's values."""

    def apply(layer: QgsVectorLayer) -> None:
        categories = [
            QgsRendererCategory(value, dot(colour), str(value))
            for value, colour in zip(values, cycle(DISTINCT))
        ]
        layer.setRenderer(QgsCategorizedSymbolRenderer(field, categories))

    return apply


def observed_and_predicted(with_absences: bool) -> Style:
    """Circles for presences and triangles for absences, in the suitability map's colours."""
    steps = len(SUITABILITY)
    kinds = [(1, "circle", tr("Present")), (0, "triangle", tr("Absent"))][: 1 + with_absences]

    def apply(layer: QgsVectorLayer) -> None:
        if not layer.isSpatial():
            return
        categories = []
        for observed, shape, word in kinds:
            for step, colour in enumerate(SUITABILITY):
                text = f"{word}, {step / steps:.1f}–{(step + 1) / steps:.1f}"
                symbol = dot(colour, name=shape, size="2.8")
                categories.append(QgsRendererCategory(observed * steps + step, symbol, text))
        key = f'to_int("observed" * {steps} + min(floor("predicted" * {steps}), {steps - 1}))'
        layer.setRenderer(QgsCategorizedSymbolRenderer(key, categories))

    return apply


def amount() -> Style:
    """From pale at 0 to dark at the map's largest value."""
    return ramp(AMOUNT, 0.0)


def many_classes(labels: Mapping[float, str]) -> Style:
    """A colour of its own for each class, however many: 19 bioclim variables are usual."""
    further = range(len(labels) - len(DISTINCT))
    hues = [QColor.fromHsv(n * 137 % 360, 110 + n % 2 * 120, 240 - n % 3 * 50) for n in further]
    return classes(labels, [*DISTINCT, *(hue.name() for hue in hues)])


def mess(layer: QgsRasterLayer) -> None:
    """Reds for novel conditions and blues for familiar ones, with a sharp step at 0."""
    _steps(
        layer,
        (-50, "#67001f", tr("Novel: below -50")),
        (-10, "#d6604d", tr("Novel: -50 to -10")),
        (-1e-30, "#f4a582", tr("Novel: -10 to 0")),
        (10, "#d1e5f0", tr("Familiar: 0 to 10")),
        (50, "#92c5de", tr("Familiar: 10 to 50")),
        (100, "#2166ac", tr("Familiar: 50 to 100")),
    )


def exdet(layer: QgsRasterLayer) -> None:
    """Reds beyond the ranges, blue for familiar conditions and purples for new combinations."""
    _steps(
        layer,
        (-0.5, "#67001f", tr("Out of range: below -0.5")),
        (-0.1, "#d6604d", tr("Out of range: -0.5 to -0.1")),
        (-1e-30, "#f4a582", tr("Out of range: -0.1 to 0")),
        (1, "#d1e5f0", tr("Familiar: 0 to 1")),
        (2, "#9970ab", tr("New combination: 1 to 2")),
        (math.inf, "#40004b", tr("New combination: above 2")),
    )


def out_of_range(layer: QgsRasterLayer) -> None:
    """Blue where no predictor is out of range, and darker reds for more."""
    _steps(
        layer,
        (0, "#d1e5f0", "0"),
        (1, "#f4a582", "1"),
        (2, "#d6604d", "2"),
        (3, "#b2182b", "3"),
        (math.inf, "#67001f", tr("4 or more")),
    )


def _steps(layer: QgsRasterLayer, *steps: tuple[float, str, str]) -> None:
    """Classes, each given by its highest value, its colour and its label."""
    function = QgsColorRampShader(-100, 100, None, Qgis.ShaderInterpolationMethod.Discrete)
    function.setColorRampItemList(
        [QgsColorRampShader.ColorRampItem(top, QColor(shade), text) for top, shade, text in steps]
    )
    layer.setRenderer(_shaded(layer, function))


def suitability_points(highest: float) -> Style:
    """Points in the colours of the suitability map, from 0 to `highest`."""

    def apply(layer: QgsVectorLayer) -> None:
        ranges = []
        for index, colour in enumerate(SUITABILITY):
            low, high = (highest * (step / len(SUITABILITY)) for step in (index, index + 1))
            symbol = dot(colour)
            ranges.append(QgsRendererRange(low, high, symbol, f"{low:.3g} – {high:.3g}"))
        # A shapefile cuts the column's name short.
        names = [name for name in layer.fields().names() if name.startswith("suitabilit")]
        if layer.isSpatial() and names:
            layer.setRenderer(QgsGraduatedSymbolRenderer(names[-1], ranges))

    return apply
