"""nichetune:partitioncheckerboard."""

from nichetune.algorithms import Inputs
from nichetune.algorithms.shared import vocabulary
from nichetune.algorithms.shared.parameters import Parameter
from nichetune.algorithms.shared.partitions import PartitionAlgorithm
from nichetune.engine.core.settings import Partitioning, Scheme


class PartitionCheckerboard(PartitionAlgorithm):
    """A checkerboard of raster cells, on one level or two."""

    ID = "partitioncheckerboard"
    NEEDS_RASTERS = True
    TITLE = "Partition into a checkerboard"
    KEYWORDS = "folds,cross-validation,spatial,enmeval,squares,grid"
    HELP = (
        "Lays a checkerboard over the rasters, and shows its folds on the map.\n"
        "Use it to test a model within the study region, with folds that are apart in space "
        "but alike in conditions. One level makes two folds; a coarse square size adds a "
        "second level and makes four."
    )

    def options(self) -> list[Parameter]:
        return [vocabulary.fine_factor(), vocabulary.coarse_factor(default=None)]

    def partitioning(self, inputs: Inputs) -> Partitioning:
        return Partitioning(
            Scheme.CHECKERBOARD_2 if inputs.is_set("COARSE_FACTOR") else Scheme.CHECKERBOARD_1,
            fine_factor=inputs.integer("FINE_FACTOR"),
            coarse_factor=inputs.integer("COARSE_FACTOR"),
        )
