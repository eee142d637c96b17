"""Work on a fit's arrays in parts, on threads if it is large. Sizes alone decide the parts.

A product with a small result is written `a.dot(b)` throughout the solver: unlike `a @ b`, it
lets go of Python's lock while it runs.
"""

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


def in_shares(
    work: Callable[[slice], Result], count: int, values_each: int, progress: Progress = LOGGED
) -> list[Result]:
    """`work` of equal slices of so many items: one slice, or 2, 4, 8... to keep threads even."""
    worth = min(count, count * values_each // _VALUES_IN_SHARE)
    if worth < 2:
        return [work(slice(0, count))]
    n_shares = 2 ** (worth.bit_length() - 1)
    edges = [count * share // n_shares for share in range(n_shares + 1)]
    return all_at_once(work, [slice(*ends) for ends in pairwise(edges)], progress)


def sum_over_blocks(
    of_block: Callable[[slice], Floats], shape: tuple[int, ...], progress: Progress = LOGGED
) -> Floats:
    """Add up a function of cache-sized slices of the second axis of an array of this shape."""
    step = max(512, _VALUES_IN_CACHE // max(shape[0], 1))

    def share(rows: slice) -> Floats:
        starts = range(rows.start, rows.stop, step)
        return reduce(np.add, (of_block(slice(at, min(at + step, rows.stop))) for at in starts))

    return reduce(np.add, in_shares(share, shape[1], shape[0], progress))
