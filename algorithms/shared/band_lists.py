"""Tick lists of the chosen rasters' bands, for dialogs. Only the desktop imports this."""

from typing import Any

from qgis.core import QgsProcessingContext, QgsProcessingUtils, QgsProject
from qgis.gui import (
    QgsAbstractProcessingParameterWidgetWrapper,
    QgsCheckableComboBox,
    QgsGui,
    QgsProcessingBatchAlgorithmDialogBase,
    QgsProcessingGui,
)
from qgis.PyQt import sip
from qgis.PyQt.QtWidgets import QWidget

from nichetune.algorithms.shared.vocabulary import CHOSEN_FROM
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.lists import split_list
from nichetune.engine.core.text import tr

# QGIS wraps a widget anew when it takes it, and frees the first Python object, which the widget
# goes on using. Unless that object is kept, QGIS crashes later.
_widgets: list[QWidget] = []


class BandList(QgsAbstractProcessingParameterWidgetWrapper):
    """The widget of one list of bands, in an algorithm's dialog or in a row of a batch.

    Processing makes it from the parameter's metadata. A factory in QGIS's widget registry would
    not do: the registry drops the Python half of what it returns.
    """

    def __new__(cls, parameter: Any, dialog: Any, *_: int) -> Any:
        """In the modeler no raster is known yet, so the names are typed or come from an input."""
        if type(dialog).__name__ == "ModelerParametersDialog":
            make = QgsGui.processingGuiRegistry().createModelerParameterWidget
            return make(dialog.model, dialog.childId, parameter, dialog.context)
        return super().__new__(cls)

    def __init__(self, parameter: Any, dialog: Any, *_: int) -> None:
        is_batch = isinstance(dialog, QgsProcessingBatchAlgorithmDialogBase)
        kinds = QgsProcessingGui.WidgetType
        super().__init__(parameter, kinds.Batch if is_batch else kinds.Standard)
        self._rasters: list[Any] = []
        self._names: list[str] = []

    def createWidget(self) -> QWidget:
        """Make the list, with nothing ticked."""
        widget = QgsCheckableComboBox()
        widget.setToolTip(self.parameterDefinition().toolTip())
        widget.checkedItemsChanged.connect(self._changed)
        _widgets.append(widget)
        return widget

    @property
    def _widget(self) -> Any:
        """The Python object that `createWidget` returned is not valid once QGIS has taken it."""
        return sip.cast(self.wrappedWidget(), QgsCheckableComboBox)

    def _changed(self, *_: object) -> None:
        self.widgetValueHasChanged.emit(self)

    def postInitialize(self, wrappers: list[Any]) -> None:
        """Follow the rasters that are chosen beside it."""
        self._rasters = [w for w in wrappers if w.parameterDefinition().name() in CHOSEN_FROM]
        for wrapper in self._rasters:
            wrapper.widgetValueHasChanged.connect(self._read_names)
        self._read_names()

    def setWidgetValue(self, value: Any, context: QgsProcessingContext) -> None:
        """Tick a typed list, or a list of names."""
        self._fill(split_list(value) if value and isinstance(value, str | list) else [])

    def widgetValue(self) -> str | None:
        """The ticked names as one would type them."""
        names = self._widget.checkedItems()
        return (";".join([*names, ""]) if "," in "".join(names) else ",".join(names)) or None

    def _read_names(self, *_: object) -> None:
        from nichetune.engine.raster.bands import RasterSource, named_bands

        context = QgsProcessingContext()
        context.setProject(QgsProject.instance())
        values = [wrapper.parameterValue() for wrapper in self._rasters]
        entries = [e for value in values for e in (value if isinstance(value, list) else [value])]
        paths = [_path_of(entry, context) for entry in entries if entry and isinstance(entry, str)]
        try:
            self._names = [band.predictor.name for band in named_bands(map(RasterSource, paths))]
        except NicheTuneError:  # the run will say what is wrong
            self._names = []
        self._fill(self._widget.checkedItems())

    def _fill(self, ticked: list[str]) -> None:
        """A ticked name stays even if no raster has it, so that the run refuses it."""
        self._widget.clear()
        self._widget.addItems(list(dict.fromkeys([*self._names, *ticked])))
        self._widget.setDefaultText("" if self._names else tr("Choose the rasters first"))
        self._widget.setCheckedItems(ticked)


def _path_of(entry: str, context: QgsProcessingContext) -> str:
    layer = QgsProcessingUtils.mapLayerFromString(entry, context, False)
    return entry if layer is None else layer.source().partition("|")[0]
