"""Work on a fit's arrays in parts, on threads if it is large. Sizes alone decide the parts."""

from collections.abc import Callable
from functools import reduce
from itertools import pairwise
from typing import TypeVar

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.threads import all_at_once

Result = TypeVar("Result")

_VALUES_IN_CACHE = 120_000
_VALUES_IN_SHARE = 400_000  # enough work to be worth a thread
_MOST_PARTIAL_SUMS = 16


def in_shares(
    work: Callable[[slice], Result], count: int, values_each: int, progress: Progress = LOGGED
) -> list[Result]:
    """`work` of equal slices of so many items, which each hold so many values."""
    return _shared(work, count, count * values_each // _VALUES_IN_SHARE, progress)


def sum_over_blocks(
    of_block: Callable[[slice], Floats], shape: tuple[int, ...], progress: Progress = LOGGED
) -> Floats:
    """Add up a function of slices of the second axis of an array of this shape.

    The slices fit the cache, unless a square with the first axis as its side would outweigh them.
    """
    side, length = shape
    step = max(512, side, _VALUES_IN_CACHE // max(side, 1))

    def share(rows: slice) -> Floats:
        total = of_block(slice(rows.start, min(rows.start + step, rows.stop)))
        for start in range(rows.start + step, rows.stop, step):
            progress.check()
            total += of_block(slice(start, min(start + step, rows.stop)))
        return total

    worth = min(side * length // _VALUES_IN_SHARE, length // step, _MOST_PARTIAL_SUMS)
    return reduce(np.add, _shared(share, length, worth, progress))


def _shared(
    work: Callable[[slice], Result], count: int, worth: int, progress: Progress
) -> list[Result]:
    """Cut the items into at most `worth` slices: 1, 2, 4, 8..., which keeps threads even."""
    if min(count, worth) < 2:
        return [work(slice(0, count))]
    n_shares = 2 ** (min(count, worth).bit_length() - 1)
    edges = [count * share // n_shares for share in range(n_shares + 1)]
    return all_at_once(work, [slice(*ends) for ends in pairwise(edges)], progress)
