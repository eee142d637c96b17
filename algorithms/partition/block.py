"""nichetune:partitionblock."""

from nichetune.algorithms import Inputs
from nichetune.algorithms.shared import vocabulary
from nichetune.algorithms.shared.parameters import Parameter
from nichetune.algorithms.shared.partitions import PartitionAlgorithm
from nichetune.engine.core.settings import Orientation, Partitioning, Scheme


class PartitionBlock(PartitionAlgorithm):
    """Four blocks with equal numbers of records."""

    ID = "partitionblock"
    TITLE = "Partition into blocks"
    KEYWORDS = "folds,cross-validation,spatial,enmeval,transfer"
    HELP = (
        "Splits the records into four spatial blocks of equal size, and shows them on the "
        "map.\n"
        "Use it when the model will be transferred to other places or times: each block is "
        "predicted from the other three. The log says how much extrapolation that demands."
    )

    def options(self) -> list[Parameter]:
        return [vocabulary.orientation()]

    def partitioning(self, inputs: Inputs) -> Partitioning:
        return Partitioning(Scheme.BLOCK, inputs.choice("ORIENTATION", Orientation))
