"""Tick lists of the chosen rasters' bands, for dialogs. Only the desktop imports this."""

from typing import Any

from qgis.core import QgsProcessingContext, QgsProcessingUtils, QgsProject
from qgis.gui import (
    QgsAbstractProcessingParameterWidgetWrapper,
    QgsCheckableComboBox,
    QgsProcessingParameterWidgetFactoryInterface,
)
from qgis.PyQt.QtWidgets import QComboBox, QLineEdit, QWidget

from nichetune.algorithms.shared.bands import CHOSEN_FROM, WIDGET
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.lists import split_list
from nichetune.engine.core.text import tr


class BandList(QgsAbstractProcessingParameterWidgetWrapper):
    """A tick list. In the modeler, where no raster is known yet, it is a line of text."""

    def __init__(self, parameter: Any, kind: Any) -> None:
        super().__init__(parameter, kind)
        self._rasters: list[Any] = []
        self._names: list[str] = []

    def createWidget(self) -> QWidget:
        """Make the widget, with nothing ticked."""
        if self.type() == type(self.type()).Modeler:
            self._widget = QLineEdit()
            self._widget.textChanged.connect(self._changed)
        else:
            self._widget = QgsCheckableComboBox()
            self._widget.setSizeAdjustPolicy(
                QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
            )
            self._widget.checkedItemsChanged.connect(self._changed)
            self._fill([])
        self._widget.setToolTip(self.parameterDefinition().toolTip())
        return self._widget

    def postInitialize(self, wrappers: list[Any]) -> None:
        """Follow the rasters of this dialog, or of this row of a batch."""
        super().postInitialize(wrappers)
        if isinstance(self._widget, QgsCheckableComboBox):
            self._rasters = [w for w in wrappers if w.parameterDefinition().name() in CHOSEN_FROM]
            for wrapper in self._rasters:
                wrapper.widgetValueHasChanged.connect(self._read_names)
            self._read_names()

    def setWidgetValue(self, value: Any, context: QgsProcessingContext) -> None:
        """Show a typed list, or a list of names."""
        names = split_list(value) if value and isinstance(value, str | list) else []
        if isinstance(self._widget, QLineEdit):
            self._widget.setText(_joined(names))
        else:
            self._fill(names)

    def widgetValue(self) -> str | None:
        """The names as one would type them."""
        if isinstance(self._widget, QLineEdit):
            return self._widget.text() or None
        return _joined(self._widget.checkedItems()) or None

    def _changed(self, *_: object) -> None:
        self.widgetValueHasChanged.emit(self)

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


def _joined(names: list[str]) -> str:
    return "".join(f"{name};" for name in names) if "," in "".join(names) else ",".join(names)


class BandListFactory(QgsProcessingParameterWidgetFactoryInterface):
    """Makes the widgets of the parameters in `bands.py`."""

    def parameterType(self) -> str:
        """What those parameters' metadata ask for."""
        return WIDGET

    def createWidgetWrapper(self, parameter: Any, kind: Any) -> BandList:
        """A wrapper that QGIS owns."""
        return BandList(parameter, kind)

    def compatibleParameterTypes(self) -> list[str]:
        """The inputs of a model that can supply the names."""
        return ["string"]

    def compatibleOutputTypes(self) -> list[str]:
        """The outputs that can, such as those that screenpredictors selects."""
        return ["outputString"]
