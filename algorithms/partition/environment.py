"""nichetune:partitionenvironment."""

from nichetune.algorithms import Inputs
from nichetune.algorithms.shared.parameters import Parameter
from nichetune.algorithms.shared.partitions import PartitionAlgorithm
from nichetune.algorithms.shared.vocabulary import n_folds
from nichetune.engine.core.settings import Partitioning, Scheme


class PartitionEnvironment(PartitionAlgorithm):
    """Clusters of the predictors' values."""

    ID = "partitionenvironment"
    NEEDS_RASTERS = True
    USES_VALUES = True
    TITLE = "Partition into environmental clusters"
    KEYWORDS = "folds,cross-validation,environmental,blockcv,k-means,extrapolation,transfer"
    HELP = (
        "Makes folds of records with similar values of the continuous predictors, and shows "
        "on the map where each fold's conditions are found.\n"
        "Use it to test how a model does in conditions that it has not seen, as in another "
        "climate. The folds can differ much in size."
    )

    def options(self) -> list[Parameter]:
        return [n_folds()]

    def partitioning(self, inputs: Inputs) -> Partitioning:
        return Partitioning(Scheme.ENVIRONMENT, k=inputs.integer("K"))
