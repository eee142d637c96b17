"""Options of partitions that `tune` and a partition algorithm share."""

from nichetune.algorithms.shared import parameters as p
from nichetune.algorithms.shared.parameters import Parameter
from nichetune.engine.core.settings import Partitioning
from nichetune.engine.core.text import tr


def n_folds(least: int = 2) -> Parameter:
    """K."""
    return p.integer(
        "K",
        tr("Number of folds"),
        tr("For random and distance-matched folds, sized blocks and environmental clusters."),
        Partitioning.k,
        least=least,
    )


def block_size() -> Parameter:
    """BLOCK_SIZE."""
    return p.number(
        "BLOCK_SIZE",
        tr("Side of sized blocks (metres; 0 to estimate)"),
        tr("At 0, the side is the distance over which the predictors are autocorrelated."),
        Partitioning.block_size,
    )
