"""nichetune:partitionsizedblocks."""

from nichetune.algorithms import Inputs
from nichetune.algorithms.shared.parameters import Parameter
from nichetune.algorithms.shared.partitions import PartitionAlgorithm
from nichetune.algorithms.shared.vocabulary import block_size, n_folds
from nichetune.engine.core.settings import Partitioning, Scheme


class PartitionSizedBlocks(PartitionAlgorithm):
    """Squares of a side in metres."""

    ID = "partitionsizedblocks"
    USES_VALUES = True
    TITLE = "Partition into sized blocks"
    KEYWORDS = "folds,cross-validation,spatial,blockcv,squares,variogram,autocorrelation"
    HELP = (
        "Lays squares over the study area, deals them to folds with even numbers of records, "
        "and shows them on the map.\n"
        "Use it to keep folds apart by a distance that you choose, or by the distance over "
        "which the predictors are autocorrelated."
    )

    def options(self) -> list[Parameter]:
        return [block_size(), n_folds()]

    def partitioning(self, inputs: Inputs) -> Partitioning:
        side = inputs.number("BLOCK_SIZE")
        return Partitioning(Scheme.SIZED_BLOCKS, k=inputs.integer("K"), block_size=side)
