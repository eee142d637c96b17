"""Four blocks with equal numbers of records (Muscarella et al. 2014)."""

from dataclasses import dataclass

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints
from nichetune.engine.core.errors import TooFewRecordsError
from nichetune.engine.core.settings import Orientation
from nichetune.engine.core.text import tr

N_BLOCKS = 4
_AXIS = {"lon": 0, "lat": 1}


@dataclass(frozen=True)
class Cuts:
    """One line across the first axis, then one across the second in each half (0 is x, 1 is y)."""

    first_axis: int
    second_axis: int
    first: float
    second: tuple[float, float]

    def folds_of(self, x: Floats, y: Floats) -> Ints:
        """Each point's block; a point on a line goes to the lower side."""
        half = ((x, y)[self.first_axis] > self.first).astype(np.intp)
        return 1 + 2 * half + ((x, y)[self.second_axis] > np.array(self.second)[half])


def cut_blocks(x: Floats, y: Floats, orientation: Orientation) -> tuple[Ints, Cuts]:
    """The block of each record, and the lines between the blocks."""
    if len(x) < N_BLOCKS:
        raise TooFewRecordsError(
            tr("Four blocks need four records, but there are {count}. Add records.", count=len(x))
        )
    first_axis, second_axis = (_AXIS[name] for name in orientation.value.split("_"))
    halves, first = _halve(np.arange(len(x)), (x, y)[first_axis])
    (lower, lower_line), (upper, upper_line) = (_halve(h, (x, y)[second_axis]) for h in halves)
    folds = np.empty(len(x), dtype=np.intp)
    for fold, members in enumerate((*lower, *upper), start=1):
        folds[members] = fold
    return folds, Cuts(first_axis, second_axis, first, (lower_line, upper_line))


def _halve(members: Ints, along: Floats) -> tuple[tuple[Ints, Ints], float]:
    ordered = members[np.argsort(along[members], kind="stable")]
    middle = (len(ordered) + 1) // 2
    line = (along[ordered[middle - 1]] + along[ordered[middle]]) / 2
    return (ordered[:middle], ordered[middle:]), float(line)
