"""The language of the plugin's texts."""

from pathlib import Path

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QTranslator

from nichetune.engine.core.text import set_translator

CONTEXT = "NicheTune"
"""Every text is filed under this one context, so extraction and look-up cannot disagree."""

_FOLDER = Path(__file__).parents[1] / "i18n"


def qgis_language() -> str:
    """The language of QGIS's own texts. `locale` misses `qgis --lang`, but serves qgis_process."""
    return QgsApplication.instance().translation() or QgsApplication.locale()


def use_language(locale: str) -> None:
    """Translate into a locale's language (pt, pt_BR); one without a translation gets English."""
    translator = QTranslator()
    if translator.load(f"nichetune_{locale}", str(_FOLDER)):
        set_translator(lambda text: translator.translate(CONTEXT, text.encode()) or text)
    else:
        set_translator(str)
