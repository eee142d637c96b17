"""What a partition into regions offers: the fold of any place, its polygons and its rule."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, TypeAlias

import numpy as np
from osgeo import ogr

from nichetune.engine.core.arrays import Floats, Ints
from nichetune.engine.core.progress import Progress
from nichetune.engine.geo.crs import is_geographic
from nichetune.engine.geo.grid import Bounds
from nichetune.engine.samples.samples import Samples

Numbers: TypeAlias = tuple[float, ...]
Drawing: TypeAlias = tuple[str, list[ogr.Geometry]]
"""The kind of rule, and a polygon for each fold."""


class Layout(ABC):
    """Gives every place its fold."""

    KINDS: ClassVar[tuple[str, ...]]
    """Its names in a preview's `rule` column."""
    ON_GRID: ClassVar[bool] = False
    """Whether it takes longitudes as the rasters count them, and not `around` a `far_middle`."""
    BY_PLACE: ClassVar[bool] = True
    """Whether the points need coordinates."""

    @abstractmethod
    def folds_of(self, x: Floats, y: Floats) -> Ints:
        """Each point's fold, from 1."""

    @abstractmethod
    def draw(self, samples: Samples, extent: Bounds, progress: Progress) -> Drawing:
        """The folds' regions within an extent."""

    @abstractmethod
    def numbers(self, fold: int) -> Numbers:
        """What one fold's rule holds: six numbers at most."""

    @classmethod
    @abstractmethod
    def restore(cls, rows: Sequence[Numbers]) -> "Layout | None":
        """The layout with these `numbers`; None if they mix layouts, ValueError if damaged."""


def far_middle(samples: Samples) -> float | None:
    """The records' middle longitude, if the points straddle the edge of their longitudes' range.

    That edge is the antimeridian, or Greenwich where longitudes run from 0 to 360.
    """
    if not is_geographic(samples.crs) or not len(samples.records):
        return None
    x = np.sort(samples.records.x)
    gaps = np.diff(x, prepend=x[-1] - 360)
    widest = gaps.argmax()  # the first is the gap across the edge
    middle = float(x[widest] + (360 - gaps[widest]) / 2)
    everything = np.concatenate([x, samples.background.x])
    if widest or np.ptp(around(everything, middle)) <= 180 < np.ptp(everything):
        return middle
    return None


def around(x: Floats, middle: float) -> Floats:
    """The same longitudes, counted within 180° of a middle one."""
    return x - 360 * np.round((x - middle) / 360)
