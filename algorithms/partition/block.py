"""nichetune:partitionblock."""

from typing import TYPE_CHECKING, Any

from nichetune.algorithms.shared import partitions, vocabulary
from nichetune.algorithms.shared.base import Algorithm, Group
from nichetune.engine.core.settings import Orientation, Partitioning, Scheme
from nichetune.engine.core.text import tr

if TYPE_CHECKING:
    from nichetune.algorithms.shared.inputs import Inputs
    from nichetune.algorithms.shared.outputs import Outputs
    from nichetune.engine.core.progress import Progress


class PartitionBlock(Algorithm):
    """Four blocks with equal numbers of records."""

    ID = "partitionblock"
    GROUP = Group.PARTITION

    def displayName(self) -> str:
        return tr("Partition into blocks")

    def keywords(self) -> str:
        return tr("folds,cross-validation,spatial,enmeval,transfer")

    def help_text(self) -> str:
        return tr(
            "Splits the records into four spatial blocks of equal size, and shows them on the "
            "map.\n"
            "Use it when the model will be transferred to other places or times: each block is "
            "predicted from the other three. The log says how much extrapolation that demands.\n"
            "Give the same predictors, study area and species as you will give tune, and the "
            "folds equal its own. To tune on them, set its partition to “From a fold field or "
            "fold regions”, and give it the occurrences with folds, and either the preview or "
            "the background with folds."
        )

    def definitions(self) -> list[Any]:
        return partitions.partition_parameters(vocabulary.orientation(), spatial=True)

    def execute(self, inputs: "Inputs", outputs: "Outputs", progress: "Progress") -> None:
        blocks = Partitioning(Scheme.BLOCK, inputs.choice("ORIENTATION", Orientation))
        partitions.run_scheme(blocks, inputs, outputs, progress)
