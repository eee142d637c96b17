"""How folds look: one colour a fold, the same on records, background and polygons."""

from collections.abc import Callable

from qgis.core import (
    Qgis,
    QgsCategorizedSymbolRenderer,
    QgsExpression,
    QgsFillSymbol,
    QgsMarkerSymbol,
    QgsPalLayerSettings,
    QgsRendererCategory,
    QgsSymbol,
    QgsTextFormat,
    QgsVectorLayer,
    QgsVectorLayerSimpleLabeling,
)
from qgis.PyQt.QtGui import QColor

from nichetune.algorithms.shared.outputs import Style
from nichetune.engine.core.colours import DISTINCT
from nichetune.engine.core.text import tr

_MOST_IN_LEGEND = 24
_GREY = "#999999"


def _renderer(
    n_folds: int, symbol: Callable[[str], QgsSymbol], with_rest: bool
) -> QgsCategorizedSymbolRenderer:
    cycle = len(DISTINCT)
    if n_folds <= _MOST_IN_LEGEND:
        field, names = "fold", [tr("Fold {n}", n=n + 1) for n in range(n_folds)]
    else:  # a jackknife's legend would have thousands of entries
        field = f'("fold" - 1) % {cycle} + 1'
        names = [tr("Folds {n}, {m}, …", n=n + 1, m=n + 1 + cycle) for n in range(cycle)]
    categories = [
        QgsRendererCategory(n + 1, symbol(DISTINCT[n % cycle]), name)
        for n, name in enumerate(names)
    ]
    if with_rest:
        categories.append(QgsRendererCategory(None, symbol(_GREY), tr("No fold")))
    return QgsCategorizedSymbolRenderer(field, categories)


def fold_points(n_folds: int, are_records: bool) -> Style:
    """Records as large dots and background as small ones; those without a fold are grey."""

    def symbol(colour: str) -> QgsSymbol:
        if are_records and colour != _GREY:
            look = {"size": "2.4", "outline_color": "white", "outline_width": "0.25"}
        else:
            look = {"size": "1.4" if are_records else "0.7", "outline_style": "no"}
        drawn = QgsMarkerSymbol.createSimple({"color": colour, **look})
        drawn.symbolLayer(0).setRenderingPass(int(colour != _GREY))  # above dropped duplicates
        return drawn

    def apply(layer: QgsVectorLayer) -> None:
        if layer.isSpatial():
            renderer = _renderer(n_folds, symbol, with_rest=True)
            renderer.setUsingSymbolLevels(True)
            layer.setRenderer(renderer)

    return apply


def fold_regions(n_folds: int, with_background: bool, outlined: bool) -> Style:
    """Translucent polygons, labelled once a fold with their counts."""

    def symbol(colour: str) -> QgsSymbol:
        fill = QColor(colour)
        fill.setAlphaF(0.3)
        look = {"outline_color": colour, "outline_style": "solid" if outlined else "no"}
        drawn = QgsFillSymbol.createSimple({**look, "outline_width": "0.3"})
        drawn.setColor(fill)
        return drawn

    def apply(layer: QgsVectorLayer) -> None:
        layer.setRenderer(_renderer(n_folds, symbol, with_rest=False))
        lines = {"fold": tr("Fold {n}", n="%1"), "n_records": tr("Records: {n}", n="%1")}
        if with_background:  # a shapefile cuts the column's name short
            name = next(name for name in layer.fields().names() if name.startswith("n_backgrou"))
            lines[name] = tr("Background: {n}", n="%1")
        labels = QgsPalLayerSettings()
        labels.isExpression = True
        labels.fieldName = " || '\\n' || ".join(
            f"format({QgsExpression.quotedString(text)}, {name})" for name, text in lines.items()
        )
        shapes = (feature.geometry() for feature in layer.getFeatures() if feature.hasGeometry())
        ragged = outlined and any(shape.constGet().partCount() > 1 for shape in shapes)
        # Placing a label among thousands of squares would take longer than drawing them.
        labels.geometryGeneratorEnabled = True
        parts = "order_parts($geometry, 'area($geometry)', false)" if ragged else "$geometry"
        labels.geometryGenerator = f"point_on_surface(geometry_n({parts}, 1))"
        labels.geometryGeneratorType = Qgis.GeometryType.Point
        labels.placement = Qgis.LabelPlacement.OverPoint
        if n_folds > _MOST_IN_LEGEND:  # a buffer's label would hide its record
            labels.quadOffset, labels.yOffset = Qgis.LabelQuadrantPosition.Above, -1.5
        elif ragged:  # neighbours' labels step aside, and none is left out
            labels.placement = Qgis.LabelPlacement.AroundPoint
            overlap = Qgis.LabelOverlapHandling.AllowOverlapIfRequired
            labels.placementSettings().setOverlapHandling(overlap)
        labels.multilineAlign = Qgis.LabelMultiLineAlignment.Center
        labels.obstacleSettings().setIsObstacle(False)
        look = QgsTextFormat()
        look.setSize(9)
        look.buffer().setEnabled(True)
        labels.setFormat(look)
        layer.setLabeling(QgsVectorLayerSimpleLabeling(labels))
        layer.setLabelsEnabled(True)

    return apply
