"""The object that QGIS keeps while the plugin is enabled."""

from typing import TYPE_CHECKING

from qgis.core import QgsApplication

from nichetune.provider.language import qgis_language, use_language
from nichetune.provider.provider import Provider

if TYPE_CHECKING:
    from nichetune.panel.launcher import Launcher


class Plugin:
    """Registers the Processing provider and, on the desktop, the way to the panel."""

    def __init__(self) -> None:
        self._provider: Provider | None = None
        self._launcher: Launcher | None = None
        use_language(qgis_language())

    def initProcessing(self) -> None:
        """Called by qgis_process."""
        if self._provider is None:
            self._provider = Provider()
            QgsApplication.processingRegistry().addProvider(self._provider)

    def initGui(self) -> None:
        """Called by the desktop."""
        from nichetune.panel.launcher import Launcher

        self.initProcessing()
        self._launcher = Launcher()

    def unload(self) -> None:
        """Called when the plugin is disabled."""
        if self._launcher is not None:
            self._launcher.unload()
            self._launcher = None
        if self._provider is not None:
            QgsApplication.processingRegistry().removeProvider("nichetune")
            self._provider = None
