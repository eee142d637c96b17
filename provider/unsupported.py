"""What QGIS gets in place of the plugin when its Python is too old to load the rest."""

import sys

from qgis import utils
from qgis.core import Qgis

from nichetune.engine.core.requirements import python_problem
from nichetune.provider.language import qgis_language, use_language


class Unsupported:
    """Says why NicheTune is absent from the toolbox, where QGIS would show a traceback."""

    def __init__(self) -> None:
        use_language(qgis_language())

    def initProcessing(self) -> None:
        """Called by qgis_process."""
        if utils.iface is None:
            sys.stderr.write(python_problem() + "\n")

    def initGui(self) -> None:
        """Called by the desktop. The message stays until it is closed."""
        utils.iface.messageBar().pushMessage(python_problem(), Qgis.MessageLevel.Critical, 0)

    def unload(self) -> None:
        """Called when the plugin is disabled."""
