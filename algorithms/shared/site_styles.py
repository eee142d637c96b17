"""How the test sites of an evaluation look."""

from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsMarkerSymbol,
    QgsRendererCategory,
    QgsVectorLayer,
)

from nichetune.algorithms.shared.outputs import Style
from nichetune.engine.core.colours import SUITABILITY
from nichetune.engine.core.text import tr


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
                look = {"name": shape, "color": colour, "outline_color": "white", "size": "2.8"}
                text = f"{word}, {step / steps:.1f}–{(step + 1) / steps:.1f}"
                symbol = QgsMarkerSymbol.createSimple(look)
                categories.append(QgsRendererCategory(observed * steps + step, symbol, text))
        key = f'to_int("observed" * {steps} + min(floor("predicted" * {steps}), {steps - 1}))'
        layer.setRenderer(QgsCategorizedSymbolRenderer(key, categories))

    return apply
