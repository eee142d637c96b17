"""Four blocks with equal numbers of records (Muscarella et al. 2014)."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints
from nichetune.engine.core.errors import TooFewRecordsError
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.settings import Partitioning
from nichetune.engine.core.text import tr
from nichetune.engine.data.polygons import box
from nichetune.engine.geo.grid import Bounds
from nichetune.engine.partition.folds import Folds
from nichetune.engine.partition.layout import Drawing, Layout, Numbers
from nichetune.engine.samples.samples import Samples

N_BLOCKS = 4
_HAIRLINE = 1e-6
_AXIS = {"lon": 0, "lat": 1}


@dataclass(frozen=True)
class Cuts(Layout):
    """One line across the first axis, then one across the second in each half (0 is x, 1 is y)."""

    KINDS = ("blocks",)

    first_axis: int
    second_axis: int
    first: float
    second: tuple[float, float]

    def folds_of(self, x: Floats, y: Floats) -> Ints:
        """Each point's block; a point on a line goes to the lower side."""
        half = ((x, y)[self.first_axis] > self.first).astype(np.intp)
        return 1 + 2 * half + ((x, y)[self.second_axis] > np.array(self.second)[half])

    def draw(self, samples: Samples, extent: Bounds, progress: Progress) -> Drawing:
        """Four rectangles."""
        sides = np.tile(np.array(extent, float), (N_BLOCKS, 1))
        sides[:2, 2 + self.first_axis] = sides[2:, self.first_axis] = self.first
        sides[::2, 2 + self.second_axis] = sides[1::2, self.second_axis] = self.second
        # Tied records can squeeze a block to a line. It is widened towards the earlier fold, which
        # keeps the points there.
        low, high = sides[:, :2], sides[:, 2:]
        low -= np.where(low == high, _HAIRLINE * (1 + np.abs(low)), 0)
        return self.KINDS[0], [box(*row) for row in sides]

    def numbers(self, fold: int) -> Numbers:
        """The axes and the lines."""
        return (self.first_axis, self.second_axis, self.first, *self.second)

    @classmethod
    def restore(cls, rows: Sequence[Numbers]) -> "Cuts | None":
        """The cuts that every row repeats."""
        first_axis, second_axis, line, lower, upper = rows[0]
        if not {first_axis, second_axis} <= {0, 1} or len(rows) != N_BLOCKS:
            raise ValueError(rows)
        cuts = cls(int(first_axis), int(second_axis), line, (lower, upper))
        return cuts if len(set(rows)) == 1 else None


def blocks(samples: Samples, options: Partitioning, seed: int) -> tuple[Folds, Cuts]:
    """Halve the records along one axis, and each half along another."""
    x, y = samples.records.x, samples.records.y
    if len(x) < N_BLOCKS:
        raise TooFewRecordsError(
            tr("Four blocks need four records, but there are {count}. Add records.", count=len(x))
        )
    first_axis, second_axis = (_AXIS[name] for name in options.orientation.value.split("_"))
    halves, first = _halve(np.arange(len(x)), (x, y)[first_axis])
    (lower, lower_line), (upper, upper_line) = (_halve(h, (x, y)[second_axis]) for h in halves)
    folds = np.empty(len(x), dtype=np.intp)
    for fold, members in enumerate((*lower, *upper), start=1):
        folds[members] = fold
    cuts = Cuts(first_axis, second_axis, first, (lower_line, upper_line))
    background = cuts.folds_of(samples.background.x, samples.background.y)
    return Folds.numbered(options.scheme.value, N_BLOCKS, folds, background), cuts


def _halve(members: Ints, along: Floats) -> tuple[tuple[Ints, Ints], float]:
    ordered = members[np.argsort(along[members], kind="stable")]
    middle = (len(ordered) + 1) // 2
    line = (along[ordered[middle - 1]] + along[ordered[middle]]) / 2
    return (ordered[:middle], ordered[middle:]), float(line)
