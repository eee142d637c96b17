"""The ways to the panel: a menu entry, and an offer after a run. Nothing else loads until then."""

from typing import TYPE_CHECKING, Any

from qgis.core import Qgis
from qgis.gui import QgsGui
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QObject, Qt, pyqtSlot
from qgis.PyQt.QtGui import QIcon
from qgis.PyQt.QtWidgets import QAction, QPushButton
from qgis.utils import iface

from nichetune.algorithms.shared.base import icon_path
from nichetune.engine.core.text import tr

if TYPE_CHECKING:
    from nichetune.panel.dock import Dock

_MENU = "NicheTune"
_SECONDS_OFFERED = 30


class Launcher(QObject):
    """Adds the menu entry, and watches Processing's history for new model files."""

    def __init__(self) -> None:
        super().__init__()
        self._newest = ""
        self._dock: Dock | None = None
        self._offer: Any = None
        self._action = QAction(QIcon(icon_path("nichetune")), tr("Candidates"))
        self._action.triggered.connect(self._show)
        iface.addPluginToMenu(_MENU, self._action)
        QgsGui.historyProviderRegistry().entryUpdated.connect(self._notice)

    def unload(self) -> None:
        """Take everything out of the window again."""
        QgsGui.historyProviderRegistry().entryUpdated.disconnect(self._notice)
        iface.removePluginMenu(_MENU, self._action)
        self._withdraw()
        if self._dock is not None:
            self._dock.shut_down()
            iface.removeDockWidget(self._dock)
            self._dock.deleteLater()

    # The signature leaves out the signal's last argument, an enum that PyQt5 cannot convert.
    @pyqtSlot("qlonglong", "QVariantMap")  # type: ignore[untyped-decorator]
    def _notice(self, _: int, entry: dict[str, Any]) -> None:
        results = map(str, (entry.get("results") or {}).values())
        path = next((text for text in results if text.lower().endswith(".nichetune")), "")
        if not path:
            return
        self._newest = path
        if self._dock is not None and self._dock.isVisible():
            self._show()
            return
        self._withdraw()
        bar, button = iface.messageBar(), QPushButton(tr("Show candidates"))
        button.clicked.connect(self._show)
        self._offer = bar.createMessage("NicheTune", tr("The model is ready."))
        self._offer.layout().addWidget(button)
        bar.pushWidget(self._offer, Qgis.MessageLevel.Success, _SECONDS_OFFERED)

    def _withdraw(self) -> None:
        offer, self._offer = self._offer, None
        if offer is not None and not sip.isdeleted(offer):
            iface.messageBar().popWidget(offer)

    def _show(self) -> None:
        from nichetune.panel.dock import Dock

        self._withdraw()
        if self._dock is None:
            self._dock = Dock()
            # As a tab, since under the Processing toolbox it would have half the height.
            iface.addTabifiedDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self._dock)
        self._dock.setUserVisible(True)
        if self._newest:
            self._dock.open(self._newest)
            self._newest = ""
