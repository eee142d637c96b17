"""nichetune:partitionjackknife."""

from typing import TYPE_CHECKING

from nichetune.algorithms.shared.partitions import PartitionAlgorithm, tuning_advice
from nichetune.engine.core.settings import Partitioning, Scheme
from nichetune.engine.core.text import tr

if TYPE_CHECKING:
    from nichetune.algorithms.shared.inputs import Inputs


class PartitionJackknife(PartitionAlgorithm):
    """Each record is a fold."""

    ID = "partitionjackknife"
    HAS_PREVIEW = False

    def displayName(self) -> str:
        return tr("Partition by jackknife")

    def keywords(self) -> str:
        return tr("folds,cross-validation,leave-one-out,enmeval,few records")

    def help_text(self) -> str:
        summary = tr(
            "Makes each record a fold of its own.\n"
            "Use it with fewer than about 25 records, when every model must train on nearly all "
            "of them."
        )
        return f"{summary}\n{tuning_advice(spatial=False)}"

    def partitioning(self, inputs: "Inputs") -> Partitioning:
        return Partitioning(Scheme.JACKKNIFE)
