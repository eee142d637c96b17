"""The object that QGIS keeps while the plugin is enabled."""

from pathlib import Path

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QTranslator

from nichetune.engine.core.text import set_translator
from nichetune.provider.provider import Provider

CONTEXT = "NicheTune"
"""Every text is filed under this one context, so extraction and look-up cannot disagree."""

_FOLDER = Path(__file__).parents[1] / "i18n"


def use_language(locale: str) -> None:
    """Translate into a locale's language (pt, pt_BR); one without a translation gets English."""
    translator = QTranslator()
    if translator.load(f"nichetune_{locale}", str(_FOLDER)):
        set_translator(lambda text: translator.translate(CONTEXT, text.encode()) or text)
    else:
        set_translator(str)


class Plugin:
    """Registers the Processing provider."""

    def __init__(self) -> None:
        self._provider: Provider | None = None
        use_language(QgsApplication.locale())

    def initProcessing(self) -> None:
        """Called by qgis_process."""
        if self._provider is None:
            self._provider = Provider()
            QgsApplication.processingRegistry().addProvider(self._provider)
            self._provider.load_chains()
            self._provider.algorithmsLoaded.emit()

    def initGui(self) -> None:
        """Called by the desktop."""
        self.initProcessing()

    def unload(self) -> None:
        """Called when the plugin is disabled."""
        if self._provider is not None:
            QgsApplication.processingRegistry().removeProvider("nichetune")
            self._provider = None
