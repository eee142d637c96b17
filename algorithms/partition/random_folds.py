"""nichetune:partitionrandom."""

from typing import TYPE_CHECKING, Any

from nichetune.algorithms.shared import partitions, vocabulary
from nichetune.algorithms.shared.base import Algorithm, Group
from nichetune.engine.core.settings import Partitioning, Scheme
from nichetune.engine.core.text import tr

if TYPE_CHECKING:
    from nichetune.algorithms.shared.inputs import Inputs
    from nichetune.algorithms.shared.outputs import Outputs
    from nichetune.engine.core.progress import Progress


class PartitionRandom(Algorithm):
    """Random folds of equal size."""

    ID = "partitionrandom"
    GROUP = Group.PARTITION

    def displayName(self) -> str:
        return tr("Partition at random")

    def keywords(self) -> str:
        return tr("folds,cross-validation,k-fold,enmeval")

    def help_text(self) -> str:
        return tr(
            "Deals the records at random into folds of equal size.\n"
            "Use it when records are far apart, or to compare with studies that did. Where "
            "records are clumped, neighbours fall in different folds and flatter the model: "
            "prefer blocks or a checkerboard.\n"
            "The background stays whole. Give the same predictors, study area and species as you "
            "will give tune, and the folds equal its own. To tune on them, give it the "
            "occurrences with folds, and set its partition to “From a fold field or fold "
            "regions”."
        )

    def definitions(self) -> list[Any]:
        return partitions.partition_parameters(vocabulary.k(), spatial=False)

    def execute(self, inputs: "Inputs", outputs: "Outputs", progress: "Progress") -> None:
        dealt = Partitioning(Scheme.RANDOM, k=inputs.integer("K"))
        partitions.run_scheme(dealt, inputs, outputs, progress)
