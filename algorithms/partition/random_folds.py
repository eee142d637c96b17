"""nichetune:partitionrandom."""

from nichetune.algorithms import Inputs
from nichetune.algorithms.shared.parameters import Parameter
from nichetune.algorithms.shared.partitions import PartitionAlgorithm
from nichetune.algorithms.shared.vocabulary import n_folds
from nichetune.engine.core.settings import Partitioning, Scheme


class PartitionRandom(PartitionAlgorithm):
    """Random folds of equal size."""

    ID = "partitionrandom"
    HAS_PREVIEW = False
    TITLE = "Partition at random"
    KEYWORDS = "folds,cross-validation,k-fold,enmeval"
    HELP = (
        "Deals the records at random into folds of equal size.\n"
        "Use it when records are far apart, or to compare with studies that did. Where "
        "records are clumped, neighbours fall in different folds and inflate the scores: "
        "prefer blocks or a checkerboard."
    )

    def options(self) -> list[Parameter]:
        return [n_folds()]

    def partitioning(self, inputs: Inputs) -> Partitioning:
        return Partitioning(Scheme.RANDOM, k=inputs.integer("K"))
