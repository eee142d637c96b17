"""The list of rasters that the panel maps on."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import QgsApplication, QgsProcessingContext, QgsProject, QgsRasterLayer
from qgis.gui import QgsCheckableComboBox
from qgis.PyQt.QtCore import Qt, pyqtSignal

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.text import tr

if TYPE_CHECKING:
    from nichetune.engine.raster.bands import RasterSource


def tuned_on(parameters: Mapping[str, Any], model_path: str) -> list[tuple[str, bool]]:
    """The rasters that a run's parameters name, if all are there, and whether each was altered."""
    entries = []
    for value in map(parameters.get, ("PREDICTORS", "CATEGORICAL_PREDICTORS")):
        is_altered = isinstance(value, dict) and "altered" in value
        given = value["altered"] if is_altered else value  # type: ignore[index]
        for entry in given if isinstance(given, list) else filter(None, [given]):
            path = Path(model_path).parent / str(entry)
            # Someone else's model file must not make Windows connect to a host that it names.
            is_remote = path.drive[:2] == "\\\\" and path.drive != Path(model_path).drive
            if is_remote or not os.path.isfile(path):
                return []
            entries.append((str(path), is_altered))
    return entries


class RasterChoice(QgsCheckableComboBox):
    """The project's rasters to tick, and those that the model was tuned on."""

    changed = pyqtSignal()

    def __init__(self) -> None:
        super().__init__()
        self.setDefaultText(tr("Tick the predictors"))
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.checkedItemsChanged.connect(self.changed)

    def showPopup(self) -> None:
        """List the layers that the project has now."""
        self._fill(self.checkedItemsData())
        super().showPopup()

    def start_from(self, own: list[tuple[str, bool]]) -> None:
        """Tick a model's own rasters, or none: the last model's may be of another time."""
        layers = {os.path.realpath(layer.source()): layer.id() for layer in _layers()}
        # A CRS or NoData value that was set in a layer's properties is not in its file.
        found = [layers.get(os.path.realpath(p), "" if altered else p) for p, altered in own]
        self._fill(found if all(found) else [])

    def sources(self) -> list["RasterSource"]:
        """The ticked rasters, as an algorithm would take them."""
        from nichetune.algorithms.shared.layers import snapshot_layers

        context = QgsProcessingContext()
        context.setProject(QgsProject.instance())
        predict = QgsApplication.processingRegistry().algorithmById("nichetune:predict")
        found = snapshot_layers(predict, {"PREDICTORS": self.checkedItemsData()}, context)
        if isinstance(sources := found.get("PREDICTORS", []), NicheTuneError):
            raise sources
        return sources

    def _fill(self, ticked: list[str]) -> None:
        names = {layer.id(): layer.name() for layer in _layers()}
        names |= {path: Path(path).name for path in ticked if os.path.isabs(path)}
        self.blockSignals(True)
        self.clear()
        for key, name in names.items():
            state = Qt.CheckState.Checked if key in ticked else Qt.CheckState.Unchecked
            self.addItemWithCheckState(name, state, key)
        self.blockSignals(False)


def _layers() -> list[QgsRasterLayer]:
    layers = QgsProject.instance().mapLayers().values()
    rasters = (each for each in layers if isinstance(each, QgsRasterLayer))
    return sorted(
        (each for each in rasters if each.providerType() == "gdal"), key=QgsRasterLayer.name
    )
