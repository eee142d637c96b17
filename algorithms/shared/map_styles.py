"""How maps of novelty, ranges and richness look."""

import math
from collections.abc import Mapping

from qgis.core import (
    Qgis,
    QgsColorRampShader,
    QgsGraduatedSymbolRenderer,
    QgsRasterLayer,
    QgsRendererRange,
    QgsVectorLayer,
)
from qgis.PyQt.QtGui import QColor

from nichetune.algorithms.shared import styles
from nichetune.algorithms.shared.outputs import Style
from nichetune.engine.core.colours import DISTINCT, SUITABILITY
from nichetune.engine.core.text import tr
from nichetune.engine.maps.qml import AMOUNT


def amount() -> Style:
    """From pale at 0 to dark at the map's largest value."""
    return styles.ramp(AMOUNT, 0.0)


def many_classes(labels: Mapping[float, str]) -> Style:
    """A colour of its own for each class, however many: 19 bioclim variables are usual."""
    further = range(len(labels) - len(DISTINCT))
    hues = [QColor.fromHsv(n * 137 % 360, 110 + n % 2 * 120, 240 - n % 3 * 50) for n in further]
    return styles.classes(labels, [*DISTINCT, *(hue.name() for hue in hues)])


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
    layer.setRenderer(styles.shaded(layer, function))


def suitability_points(highest: float) -> Style:
    """Points in the colours of the suitability map, from 0 to `highest`."""

    def apply(layer: QgsVectorLayer) -> None:
        ranges = []
        for index, colour in enumerate(SUITABILITY):
            low, high = (highest * (step / len(SUITABILITY)) for step in (index, index + 1))
            symbol = styles.dot(colour)
            ranges.append(QgsRendererRange(low, high, symbol, f"{low:.3g} – {high:.3g}"))
        # A shapefile cuts the column's name short.
        names = [name for name in layer.fields().names() if name.startswith("suitabilit")]
        if layer.isSpatial() and names:
            layer.setRenderer(QgsGraduatedSymbolRenderer(names[-1], ranges))

    return apply
