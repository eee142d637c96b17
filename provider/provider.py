"""The Processing provider, and the list of its algorithms."""

from qgis.core import QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from nichetune.algorithms.prepare.example_data import ExampleData
from nichetune.algorithms.shared.base import icon_path
from nichetune.algorithms.tune.tune import Tune
from nichetune.engine.core.version import VERSION

ALGORITHMS = (
    ExampleData,
    Tune,
)


class Provider(QgsProcessingProvider):
    """NicheTune in the Processing toolbox."""

    def id(self) -> str:
        """The prefix of every algorithm's id."""
        return "nichetune"

    def name(self) -> str:
        """The name in the toolbox."""
        return "NicheTune"

    def versionInfo(self) -> str:
        """The version that logs show."""
        return VERSION

    def icon(self) -> QIcon:
        """The plugin's icon."""
        return QIcon(self.svgIconPath())

    def svgIconPath(self) -> str:
        """The plugin's icon, for the modeler."""
        return icon_path("nichetune")

    def supportsNonFileBasedOutput(self) -> bool:
        """Tables can go to memory layers and databases."""
        return True

    def loadAlgorithms(self) -> None:
        """Add every algorithm."""
        for algorithm in ALGORITHMS:
            self.addAlgorithm(algorithm())
