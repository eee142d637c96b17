"""The Processing provider, and the list of its algorithms."""

from pkgutil import resolve_name

from qgis.core import QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from nichetune.algorithms.shared.base import icon_path
from nichetune.engine.core.version import VERSION
from nichetune.provider.chains import listed_chains

ALGORITHMS = (
    "prepare.example_data:ExampleData",
    "prepare.import_occurrences:ImportOccurrences",
    "prepare.thin_occurrences:ThinOccurrences",
    "prepare.study_area:StudyArea",
    "prepare.sample_background:SampleBackground",
    "prepare.align_predictors:AlignPredictors",
    "prepare.screen_predictors:ScreenPredictors",
    "partition.block:PartitionBlock",
    "partition.checkerboard:PartitionCheckerboard",
    "partition.random_folds:PartitionRandom",
    "partition.jackknife:PartitionJackknife",
    "partition.clusters:PartitionClusters",
    "partition.distance:PartitionDistance",
    "partition.sized_blocks:PartitionSizedBlocks",
    "partition.environment:PartitionEnvironment",
    "tune.select_predictors:SelectPredictors",
    "tune.tune:Tune",
    "tune.tune_species:TuneSpecies",
    "tune.select_model:SelectModel",
    "evaluate.evaluate:Evaluate",
    "evaluate.null_models:NullModels",
    "evaluate.bootstrap:Bootstrap",
    "evaluate.importance:Importance",
    "evaluate.niche_overlap:NicheOverlap",
    "evaluate.compare_niches:CompareNiches",
    "evaluate.report:Report",
    "predict.predict:Predict",
    "predict.scenarios:Scenarios",
    "predict.novelty:Novelty",
    "predict.threshold:Threshold",
    "predict.range_change:RangeChange",
    "predict.range_statistics:RangeStatistics",
    "predict.richness:Richness",
    "simulate.simulate_occurrences:SimulateOccurrences",
    "simulate.compare_criteria:CompareCriteria",
    "exchange.import_lambdas:ImportLambdas",
    "exchange.export_lambdas:ExportLambdas",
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
        """Add every algorithm and chain."""
        for algorithm in ALGORITHMS:
            self.addAlgorithm(resolve_name(f"nichetune.algorithms.{algorithm}")())
        for chain in listed_chains():
            self.addAlgorithm(chain)
