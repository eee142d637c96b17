"""nichetune:partitioncheckerboard."""

from typing import TYPE_CHECKING, Any

from nichetune.algorithms.shared import partitions, vocabulary
from nichetune.algorithms.shared.base import Algorithm, Group
from nichetune.engine.core.settings import Partitioning, Scheme
from nichetune.engine.core.text import tr

if TYPE_CHECKING:
    from nichetune.algorithms.shared.inputs import Inputs
    from nichetune.algorithms.shared.outputs import Outputs
    from nichetune.engine.core.progress import Progress


class PartitionCheckerboard(Algorithm):
    """A checkerboard of raster cells, on one level or two."""

    ID = "partitioncheckerboard"
    GROUP = Group.PARTITION

    def displayName(self) -> str:
        return tr("Partition into a checkerboard")

    def keywords(self) -> str:
        return tr("folds,cross-validation,spatial,enmeval,squares,grid")

    def help_text(self) -> str:
        return tr(
            "Lays a checkerboard over the rasters, and shows its folds on the map.\n"
            "Use it to test a model within the study region, with folds that are apart in space "
            "but alike in conditions. One level makes two folds; a coarse square size adds a "
            "second level and makes four.\n"
            "Give the same predictors, study area and species as you will give tune, and the "
            "folds equal its own. To tune on them, set its partition to “From a fold field or "
            "fold regions”, and give it the occurrences with folds, and either the preview or "
            "the background with folds."
        )

    def definitions(self) -> list[Any]:
        sizes = vocabulary.fine_factor(), vocabulary.coarse_factor(default=None)
        return partitions.partition_parameters(*sizes, spatial=True, needs_rasters=True)

    def execute(self, inputs: "Inputs", outputs: "Outputs", progress: "Progress") -> None:
        board = Partitioning(
            Scheme.CHECKERBOARD_2 if inputs.is_set("COARSE_FACTOR") else Scheme.CHECKERBOARD_1,
            fine_factor=inputs.integer("FINE_FACTOR"),
            coarse_factor=inputs.integer("COARSE_FACTOR"),
        )
        partitions.run_scheme(board, inputs, outputs, progress)
