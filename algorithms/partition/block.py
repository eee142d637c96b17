"""nichetune:partitionblock."""

from typing import TYPE_CHECKING, Any

from nichetune.algorithms.shared import vocabulary
from nichetune.algorithms.shared.partitions import PartitionAlgorithm, tuning_advice
from nichetune.engine.core.settings import Orientation, Partitioning, Scheme
from nichetune.engine.core.text import tr

if TYPE_CHECKING:
    from nichetune.algorithms.shared.inputs import Inputs


class PartitionBlock(PartitionAlgorithm):
    """Four blocks with equal numbers of records."""

    ID = "partitionblock"

    def displayName(self) -> str:
        return tr("Partition into blocks")

    def keywords(self) -> str:
        return tr("folds,cross-validation,spatial,enmeval,transfer")

    def help_text(self) -> str:
        summary = tr(
            "Splits the records into four spatial blocks of equal size, and shows them on the "
            "map.\n"
            "Use it when the model will be transferred to other places or times: each block is "
            "predicted from the other three. The log says how much extrapolation that demands."
        )
        return f"{summary}\n{tuning_advice(spatial=True)}"

    def options(self) -> list[Any]:
        return [vocabulary.orientation()]

    def partitioning(self, inputs: "Inputs") -> Partitioning:
        return Partitioning(Scheme.BLOCK, inputs.choice("ORIENTATION", Orientation))
