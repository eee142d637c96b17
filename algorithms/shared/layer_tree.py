"""What happens to a layer once Processing has put it in the project, so that it can be seen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import takewhile

from qgis.core import (
    Qgis,
    QgsLayerTree,
    QgsLayerTreeNode,
    QgsMapLayer,
    QgsMapLayerLegendUtils,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingLayerPostProcessorInterface,
    QgsProcessingUtils,
    QgsProject,
    QgsRasterLayer,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QTimer

_PREVIEW, _OPENED, _COPY_OF = "nichetune/preview", "nichetune/opened", "nichetune/copy_of"


@dataclass(frozen=True)
class Placing:
    """How a layer takes its place in the project."""

    legend: str
    """What heads a raster's legend, where QGIS would write “Band 1: … (Gray)”."""
    is_main: bool
    """Whether it is the run's first layer that is ticked."""
    is_ticked: bool
    is_first: bool
    """Whether the project was empty before the run."""
    records: str
    """The layer of records that the run read, which a map must not cover."""


class Arrival(QgsProcessingLayerPostProcessorInterface):
    """Styles a layer as it is loaded, since Processing ignores the sidecar .qml, and shows it."""

    def __init__(self, styles: Sequence[Callable[[QgsMapLayer], None]], placing: Placing) -> None:
        super().__init__()
        self._styles, self._placing = styles, placing
        _arrivals.append(self)

    def postProcessLayer(
        self, layer: QgsMapLayer, context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> None:
        """Called on the main thread."""
        for style in self._styles:
            style(layer)
        layer.triggerRepaint()
        tree, placing = layer.project() and layer.project().layerTreeRoot(), self._placing
        if tree is None or (node := tree.findLayer(layer)) is None or not layer.isSpatial():
            return
        is_raster = isinstance(layer, QgsRasterLayer)
        is_preview = isinstance(layer, QgsVectorLayer) and layer.labelsEnabled()
        if is_preview:
            node.setCustomProperty(_PREVIEW, True)
        if is_raster:
            QgsMapLayerLegendUtils.setLegendNodeUserLabel(node, 0, placing.legend)
            layer.legend().itemsChanged.emit()
        node.setItemVisibilityChecked(placing.is_ticked)
        # A few legends fill the whole panel.
        node.setExpanded(placing.is_main)
        if placing.is_main:
            _fold_legends(tree, keep=node)
            # QGIS gives a new project its CRS and its view once control returns to it.
            project, identifier = layer.project(), layer.id()
            QTimer.singleShot(0, lambda: _look_at(project, identifier, placing.is_first))
        records = QgsProcessingUtils.mapLayerFromString(placing.records, context, False)
        if placing.is_main and records and _is_points(layer) and "fold" in layer.fields().names():
            node.setCustomProperty(_COPY_OF, records.id())
        if is_raster:
            _put_under_records(tree, layer, records)
            _hide_fold_colours(tree)
        elif node.parent() is not tree:
            _move(node.parent(), node.parent().parent(), 0)
        if is_raster or is_preview:
            _hide_previews(tree, keep=int(is_preview))


_arrivals: list[Arrival] = []  # Python would collect them before QGIS calls them


def _fold_legends(tree: QgsLayerTree, keep: QgsLayerTreeNode) -> None:
    """Close, once each, the legends that earlier runs opened."""
    for node in tree.findLayers():
        if node.customProperty(_OPENED) and node is not keep:
            node.removeCustomProperty(_OPENED)
            node.setExpanded(False)
    keep.setCustomProperty(_OPENED, True)


def _hide_previews(tree: QgsLayerTree, keep: int) -> None:
    """Untick previews of folds, once each, since their labels show through any map above."""
    for node in [node for node in tree.findLayers() if node.customProperty(_PREVIEW)][keep:]:
        node.removeCustomProperty(_PREVIEW)
        node.setItemVisibilityChecked(False)


def _hide_fold_colours(tree: QgsLayerTree) -> None:
    """Untick records by fold, whose colours clash with a map's, if the plain ones show."""
    for node in tree.findLayers():
        plain = tree.findLayer(node.customProperty(_COPY_OF) or "")
        node.removeCustomProperty(_COPY_OF)
        if plain is not None and plain.isVisible():
            node.setItemVisibilityChecked(False)


def _layers_in(node: QgsLayerTreeNode) -> list[QgsMapLayer]:
    return [each.layer() for each in (node.findLayers() if QgsLayerTree.isGroup(node) else [node])]


def _is_points(layer: QgsMapLayer | None) -> bool:
    return isinstance(layer, QgsVectorLayer) and layer.geometryType() == Qgis.GeometryType.Point


def _has_no_raster(node: QgsLayerTreeNode) -> bool:
    return not any(isinstance(layer, QgsRasterLayer) for layer in _layers_in(node))


def _under_points(nodes: list[QgsLayerTreeNode]) -> int:
    """The highest place among these nodes that is below all points that no raster covers."""
    clear = enumerate(takewhile(_has_no_raster, nodes), start=1)
    return max((n for n, node in clear if any(map(_is_points, _layers_in(node)))), default=0)


def _put_under_records(
    tree: QgsLayerTree, raster: QgsRasterLayer, records: QgsMapLayer | None
) -> None:
    """Raise a map's group above the other rasters, and keep points above the map."""
    group = tree.findLayer(raster).parent()
    if group is not tree:
        points = [node for node in group.children() if all(map(_is_points, _layers_in(node)))]
        for place, node in enumerate(points):
            _move(node, group, place)
        others = [node for node in group.parent().children() if node is not group]
        _move(group, group.parent(), _under_points(others))
    order = tree.findLayerIds()
    if records and _is_points(records) and records.id() in order[order.index(raster.id()) :]:
        _move(tree.findLayer(records), tree, 0)


def _move(node: QgsLayerTreeNode, parent: QgsLayerTree, place: int) -> None:
    """Move a node into a parent, below that many of its other children."""
    from qgis.utils import iface  # late: in a plain script, it would install QGIS's error hooks

    if node in parent.children()[place : place + 1]:
        return
    place += node in parent.children()[:place]
    active = iface and iface.activeLayer()
    parent.insertChildNode(place, node.clone())
    node.parent().removeChildNode(node)
    if active:  # the panel's selection may have gone with the old node
        iface.setActiveLayer(active)


def _look_at(project: QgsProject, identifier: str, always: bool) -> None:
    """Select a layer, and take the canvas to it if it would be out of sight."""
    from qgis.utils import iface

    if not iface or (layer := project.mapLayer(identifier)) is None:
        return
    iface.setActiveLayer(layer)
    canvas = iface.mapCanvas()
    extent = canvas.mapSettings().layerExtentToOutputExtent(layer, layer.extent())
    if not extent.isEmpty() and (always or not canvas.extent().intersects(extent)):
        canvas.setExtent(extent.scaled(1.05))
        canvas.refresh()
