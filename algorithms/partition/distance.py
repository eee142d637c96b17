"""nichetune:partitiondistance."""

from nichetune.algorithms import Inputs
from nichetune.algorithms.shared.parameters import Parameter
from nichetune.algorithms.shared.partitions import PartitionAlgorithm
from nichetune.algorithms.shared.vocabulary import n_folds
from nichetune.engine.core.settings import Partitioning, Scheme


class PartitionDistance(PartitionAlgorithm):
    """Distance-matched folds (kNNDM)."""

    ID = "partitiondistance"
    NEEDS_RASTERS = True
    TITLE = "Partition by matching distances (kNNDM)"
    KEYWORDS = "folds,cross-validation,spatial,knndm,cast,nearest neighbour,clustered"
    HELP = (
        "Makes folds that lie as far from their training records as the map's cells lie from "
        "the records, and shows them on the map.\n"
        "Use it to estimate how good the map of the study area is. Background goes to the "
        "fold of its nearest record. Records that are not clustered get random folds."
    )

    def options(self) -> list[Parameter]:
        return [n_folds(least=3)]

    def partitioning(self, inputs: Inputs) -> Partitioning:
        return Partitioning(Scheme.DISTANCE, k=inputs.integer("K"))
