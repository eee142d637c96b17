"""What a partition into regions offers: the fold of any place, its polygons and its rule."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, TypeAlias

from osgeo import ogr

from nichetune.engine.core.arrays import Floats, Ints
from nichetune.engine.core.progress import Progress
from nichetune.engine.geo.grid import Bounds
from nichetune.engine.samples.samples import Samples

Numbers: TypeAlias = tuple[float, ...]
Drawing: TypeAlias = tuple[str, list[ogr.Geometry]]
"""The kind of rule, and a polygon for each fold."""


class Layout(ABC):
    """Gives every place its fold."""

    KINDS: ClassVar[tuple[str, ...]]
    """Its names in a preview's `rule` column."""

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
