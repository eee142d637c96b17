"""nichetune:partitionjackknife."""

from nichetune.algorithms import Inputs
from nichetune.algorithms.shared.partitions import PartitionAlgorithm
from nichetune.engine.core.settings import Partitioning, Scheme


class PartitionJackknife(PartitionAlgorithm):
    """Each record is a fold."""

    ID = "partitionjackknife"
    HAS_PREVIEW = False
    TITLE = "Partition by jackknife"
    KEYWORDS = "folds,cross-validation,leave-one-out,enmeval,few records"
    HELP = (
        "Makes each record a fold of its own.\n"
        "Use it with fewer than about 25 records, when every model must train on nearly all "
        "of them."
    )

    def partitioning(self, inputs: Inputs) -> Partitioning:
        return Partitioning(Scheme.JACKKNIFE)
