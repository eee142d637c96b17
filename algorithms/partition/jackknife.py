"""nichetune:partitionjackknife."""

from typing import TYPE_CHECKING, Any

from nichetune.algorithms.shared import partitions
from nichetune.algorithms.shared.base import Algorithm, Group
from nichetune.engine.core.settings import Partitioning, Scheme
from nichetune.engine.core.text import tr

if TYPE_CHECKING:
    from nichetune.algorithms.shared.inputs import Inputs
    from nichetune.algorithms.shared.outputs import Outputs
    from nichetune.engine.core.progress import Progress


class PartitionJackknife(Algorithm):
    """Each record is a fold."""

    ID = "partitionjackknife"
    GROUP = Group.PARTITION

    def displayName(self) -> str:
        return tr("Partition by jackknife")

    def keywords(self) -> str:
        return tr("folds,cross-validation,leave-one-out,enmeval,few records")

    def help_text(self) -> str:
        return tr(
            "Makes each record a fold of its own.\n"
            "Use it with fewer than about 25 records, when every model must train on nearly all "
            "of them.\n"
            "The background stays whole. Give the same predictors, study area and species as you "
            "will give tune, and the folds equal its own. To tune on them, give it the "
            "occurrences with folds, and set its partition to “From a fold field or fold "
            "regions”."
        )

    def definitions(self) -> list[Any]:
        return partitions.partition_parameters(spatial=False)

    def execute(self, inputs: "Inputs", outputs: "Outputs", progress: "Progress") -> None:
        partitions.run_scheme(Partitioning(Scheme.JACKKNIFE), inputs, outputs, progress)
