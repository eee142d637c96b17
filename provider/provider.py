"""The Processing provider, and the list of its algorithms."""

from qgis.core import QgsApplication, QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from nichetune.algorithms.evaluate.bootstrap import Bootstrap
from nichetune.algorithms.evaluate.compare_niches import CompareNiches
from nichetune.algorithms.evaluate.evaluate import Evaluate
from nichetune.algorithms.evaluate.importance import Importance
from nichetune.algorithms.evaluate.niche_overlap import NicheOverlap
from nichetune.algorithms.evaluate.null_models import NullModels
from nichetune.algorithms.evaluate.report import Report
from nichetune.algorithms.exchange.export_lambdas import ExportLambdas
from nichetune.algorithms.exchange.import_lambdas import ImportLambdas
from nichetune.algorithms.partition.block import PartitionBlock
from nichetune.algorithms.partition.checkerboard import PartitionCheckerboard
from nichetune.algorithms.partition.clusters import PartitionClusters
from nichetune.algorithms.partition.distance import PartitionDistance
from nichetune.algorithms.partition.environment import PartitionEnvironment
from nichetune.algorithms.partition.jackknife import PartitionJackknife
from nichetune.algorithms.partition.random_folds import PartitionRandom
from nichetune.algorithms.partition.sized_blocks import PartitionSizedBlocks
from nichetune.algorithms.predict.novelty import Novelty
from nichetune.algorithms.predict.predict import Predict
from nichetune.algorithms.predict.range_change import RangeChange
from nichetune.algorithms.predict.range_statistics import RangeStatistics
from nichetune.algorithms.predict.richness import Richness
from nichetune.algorithms.predict.scenarios import Scenarios
from nichetune.algorithms.predict.threshold import Threshold
from nichetune.algorithms.prepare.align_predictors import AlignPredictors
from nichetune.algorithms.prepare.example_data import ExampleData
from nichetune.algorithms.prepare.import_occurrences import ImportOccurrences
from nichetune.algorithms.prepare.sample_background import SampleBackground
from nichetune.algorithms.prepare.screen_predictors import ScreenPredictors
from nichetune.algorithms.prepare.study_area import StudyArea
from nichetune.algorithms.prepare.thin_occurrences import ThinOccurrences
from nichetune.algorithms.shared.base import icon_path
from nichetune.algorithms.simulate.compare_criteria import CompareCriteria
from nichetune.algorithms.simulate.simulate_occurrences import SimulateOccurrences
from nichetune.algorithms.tune.select_model import SelectModel
from nichetune.algorithms.tune.select_predictors import SelectPredictors
from nichetune.algorithms.tune.tune import Tune
from nichetune.algorithms.tune.tune_species import TuneSpecies
from nichetune.engine.core.version import VERSION
from nichetune.provider.chains import Chain, descriptions

ALGORITHMS = (
    ExampleData,
    ImportOccurrences,
    ThinOccurrences,
    StudyArea,
    SampleBackground,
    AlignPredictors,
    ScreenPredictors,
    PartitionBlock,
    PartitionCheckerboard,
    PartitionRandom,
    PartitionJackknife,
    PartitionClusters,
    PartitionDistance,
    PartitionSizedBlocks,
    PartitionEnvironment,
    SelectPredictors,
    Tune,
    TuneSpecies,
    SelectModel,
    Evaluate,
    NullModels,
    Bootstrap,
    Importance,
    NicheOverlap,
    CompareNiches,
    Report,
    Predict,
    Scenarios,
    Novelty,
    Threshold,
    RangeChange,
    RangeStatistics,
    Richness,
    SimulateOccurrences,
    CompareCriteria,
    ImportLambdas,
    ExportLambdas,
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
        if QgsApplication.processingRegistry().providerById(self.id()) is self:
            self.load_chains()

    def load_chains(self) -> None:
        """Add the chains, whose steps can be found only once the provider is registered."""
        for name in descriptions():
            self.addAlgorithm(Chain(name))
