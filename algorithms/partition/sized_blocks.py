"""nichetune:partitionsizedblocks."""

from typing import TYPE_CHECKING, Any

from nichetune.algorithms.shared.partitions import PartitionAlgorithm, tuning_advice
from nichetune.algorithms.shared.vocabulary import block_size, n_folds
from nichetune.engine.core.settings import Partitioning, Scheme
from nichetune.engine.core.text import tr

if TYPE_CHECKING:
    from nichetune.algorithms.shared.inputs import Inputs


class PartitionSizedBlocks(PartitionAlgorithm):
    """Squares of a side in metres."""

    ID = "partitionsizedblocks"
    USES_VALUES = True

    def displayName(self) -> str:
        return tr("Partition into sized blocks")

    def keywords(self) -> str:
        return tr("folds,cross-validation,spatial,blockcv,squares,variogram,autocorrelation")

    def help_text(self) -> str:
        summary = tr(
            "Lays squares over the study area, deals them to folds with even numbers of records, "
            "and shows them on the map.\n"
            "Use it to keep folds apart by a distance that you choose, or by the distance over "
            "which the predictors are autocorrelated."
        )
        return f"{summary}\n{tuning_advice(spatial=True)}"

    def options(self) -> list[Any]:
        return [block_size(), n_folds()]

    def partitioning(self, inputs: "Inputs") -> Partitioning:
        side = inputs.number("BLOCK_SIZE")
        return Partitioning(Scheme.SIZED_BLOCKS, k=inputs.integer("K"), block_size=side)
