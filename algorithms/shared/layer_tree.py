"""What happens to a layer once Processing has put it in the project, so that it can be seen."""

from collections.abc import Callable

from qgis.core import (
    QgsLayerTree,
    QgsMapLayer,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingLayerPostProcessorInterface,
    QgsRasterLayer,
    QgsVectorLayer,
)

_PREVIEW = "nichetune/preview"


class Arrival(QgsProcessingLayerPostProcessorInterface):
    """Styles a layer as it is loaded, since Processing ignores the sidecar .qml, and shows it."""

    def __init__(self, style: Callable[[QgsMapLayer], None], is_main: bool) -> None:
        super().__init__()
        self._style, self._is_main = style, is_main
        _arrivals.append(self)

    def postProcessLayer(
        self, layer: QgsMapLayer, context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> None:
        """Called on the main thread."""
        self._style(layer)
        layer.triggerRepaint()
        tree = layer.project() and layer.project().layerTreeRoot()
        if tree is None or (node := tree.findLayer(layer)) is None:
            return
        is_raster = isinstance(layer, QgsRasterLayer)
        is_preview = isinstance(layer, QgsVectorLayer) and layer.labelsEnabled()
        if is_preview:
            node.setCustomProperty(_PREVIEW, True)
        # A few colour bars fill the whole panel.
        node.setExpanded(self._is_main or not is_raster)
        _raise(node.parent())
        if is_raster or is_preview:
            _hide_previews(tree, keep=int(is_preview))


_arrivals: list[Arrival] = []  # Python would collect them before QGIS calls them


def _hide_previews(tree: QgsLayerTree, keep: int) -> None:
    """Untick previews of folds, once each, since their labels show through any map above."""
    for node in [node for node in tree.findLayers() if node.customProperty(_PREVIEW)][keep:]:
        node.removeCustomProperty(_PREVIEW)
        node.setItemVisibilityChecked(False)


def _raise(group: QgsLayerTree) -> None:
    """Move a group above its siblings, whose rasters would cover what has just arrived."""
    from qgis.utils import iface  # late: in a plain script, it would install QGIS's error hooks

    parent = group.parent()
    if parent is not None and parent.children()[0] is not group:
        parent.insertChildNode(0, group.clone())
        parent.removeChildNode(group)
        if iface:  # the panel's selection went with the old node
            iface.setActiveLayer(parent.children()[0].findLayers()[0].layer())
