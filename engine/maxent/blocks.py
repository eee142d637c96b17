"""Sums over a fit's rows, in blocks that stay in the cache and, if there are many, on threads."""

from collections.abc import Callable
from functools import reduce

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.threads import ordered_map

_VALUES_IN_CACHE = 60_000
_BLOCKS_IN_SHARE = 16  # enough work to be worth a thread


def sum_over_blocks(
    of_block: Callable[[slice], Floats], shape: tuple[int, ...], progress: Progress
) -> Floats:
    """Add up a function of slices of the second axis of an array of this shape, in fixed order."""
    step = max(512, _VALUES_IN_CACHE // max(shape[0], 1))
    blocks = [slice(start, start + step) for start in range(0, shape[1], step)]

    def share(first: int) -> Floats:
        progress.check()
        return reduce(np.add, map(of_block, blocks[first : first + _BLOCKS_IN_SHARE]))

    if len(blocks) <= _BLOCKS_IN_SHARE:
        return share(0)
    return reduce(np.add, ordered_map(share, range(0, len(blocks), _BLOCKS_IN_SHARE), progress))
