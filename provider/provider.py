"""The Processing provider, and the list of its algorithms."""

from importlib import import_module

from qgis.core import QgsApplication, QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from nichetune.algorithms.shared.base import RESOURCES, Algorithm, icon_path
from nichetune.engine.core.version import VERSION
from nichetune.provider.chains import Chain, descriptions

ALGORITHMS = [
    value
    for path in sorted((RESOURCES.parent / "algorithms").glob("*/[!_]*.py"))
    if path.parent.name != "shared"
    for value in vars(
        import_module(f"nichetune.algorithms.{path.parent.name}.{path.stem}")
    ).values()
    if isinstance(value, type) and issubclass(value, Algorithm) and "ID" in vars(value)
]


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
        if QgsApplication.processingRegistry().providerById(self.id()) is self:
            self.load_chains()

    def load_chains(self) -> None:
        """Add the chains, whose steps can be found only once the provider is registered."""
        for name in descriptions():
            self.addAlgorithm(Chain(name))
