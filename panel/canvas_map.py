"""The current candidate's map on the canvas."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from qgis.core import QgsCsException, QgsLayerTreeLayer, QgsProject, QgsRasterLayer
from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtXml import QDomDocument


class CanvasMap:
    """A layer in the layer tree but not in the project.

    So no dialog offers it as an input, and no saved project refers to its temporary file.
    """

    def __init__(self, canvas: QgsMapCanvas) -> None:
        self._canvas, self._project = canvas, QgsProject.instance()
        self._layer: QgsRasterLayer | None = None

    def show(self, path: Path, name: str, style: Callable[[QgsRasterLayer], None]) -> None:
        """Draw this file in place of the last, just above the first raster that is visible."""
        options = QgsRasterLayer.LayerOptions(False)
        options.skipCrsValidation = True
        layer = QgsRasterLayer(str(path), name, "gdal", options)
        style(layer)
        is_first, tree = self._layer is None, self._project.layerTreeRoot()
        node = QgsLayerTreeLayer(layer)
        node.setExpanded(False)
        visible = (each for each in tree.findLayers() if each.isVisible())
        below = next((each for each in visible if isinstance(each.layer(), QgsRasterLayer)), None)
        parent = below.parent() if below else tree
        parent.insertChildNode(parent.children().index(below) if below else -1, node)
        self.remove()
        self._layer = layer
        self._project.writeProject.connect(self._leave_out)
        if is_first:
            self._bring_into_view(layer)

    def remove(self) -> None:
        """Take the map away, and delete its file."""
        if (layer := self._layer) is None:
            return
        self._project.writeProject.disconnect(self._leave_out)
        for node in self._project.layerTreeRoot().findLayers():
            if node.layerId() == layer.id():
                node.parent().removeChildNode(node)
        self._canvas.stopRendering()
        path, self._layer = Path(layer.source()), None
        del layer
        with suppress(OSError):  # on Windows it may still be open; QGIS then deletes it at exit
            path.unlink()

    def _bring_into_view(self, layer: QgsRasterLayer) -> None:
        if not self._project.count():
            self._project.setCrs(layer.crs())
        with suppress(QgsCsException):
            extent = self._canvas.mapSettings().layerExtentToOutputExtent(layer, layer.extent())
            if not self._project.count() or not extent.intersects(self._canvas.extent()):
                self._canvas.zoomToFeatureExtent(extent)

    def _leave_out(self, document: QDomDocument) -> None:
        found = document.elementsByTagName("layer-tree-layer")
        for element in [found.at(index).toElement() for index in range(found.count())]:
            if self._layer is not None and element.attribute("id") == self._layer.id():
                element.parentNode().removeChild(element)
