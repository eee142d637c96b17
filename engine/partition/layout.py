"""What a partition into regions offers: the fold of any place, its polygons and its rule."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, TypeAlias

import numpy as np
from osgeo import gdal, ogr

from nichetune.engine.core.arrays import Floats, Ints
from nichetune.engine.core.progress import Progress
from nichetune.engine.data.polygons import collected
from nichetune.engine.geo.crs import is_geographic
from nichetune.engine.geo.grid import ON_EDGE, Bounds, Grid
from nichetune.engine.samples.samples import Points, Samples

Numbers: TypeAlias = tuple[float, ...]
Drawing: TypeAlias = tuple[str, list[ogr.Geometry]]
"""The kind of rule, and a polygon for each fold."""
RANDOM_RECORDS = "random records"
"""The kind of a preview that shows random folds, and so labels no points."""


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


@dataclass(frozen=True, eq=False)
class RecordLayout(Layout):
    """Follows from the records' folds. Its rule shows whether they are still the same records."""

    ON_GRID = True  # it measures on the globe, where longitudes have no edge
    PIXELS: ClassVar[int] = 500_000

    samples: Samples
    folds: Ints

    @classmethod
    @abstractmethod
    def refit(cls, samples: Samples, folds: Ints, rule: Numbers) -> "RecordLayout":
        """The layout of records in these folds, given any one fold's `numbers`."""

    def folds_at(self, points: Points) -> Ints:
        """Each point's fold."""
        return self.folds_of(points.x, points.y)

    @classmethod
    def restore(cls, rows: Sequence[Numbers]) -> None:
        """Nothing: the rule alone is not enough."""

    def lattice(self, samples: Samples, extent: Bounds) -> Grid:
        """About PIXELS pixels over the extent; on rasters, they divide or join whole cells."""
        width, height = extent.east - extent.west, extent.north - extent.south
        across = down = (width * height / self.PIXELS) ** 0.5
        if grid := samples.grid:
            cells = across / (grid.cell_width * grid.cell_height) ** 0.5
            step = np.ceil(cells) if cells > 1 else 1 / np.floor(1 / cells)
            across, down = step * grid.cell_width, step * grid.cell_height
        columns, rows = (int(np.ceil(count - ON_EDGE)) for count in (width / across, height / down))
        return Grid(extent.west, extent.north, across, down, columns, rows, samples.crs)

    def draw(self, samples: Samples, extent: Bounds, progress: Progress) -> Drawing:
        """Each fold's pixels as polygons, the largest first, since that takes the label."""
        grid = self.lattice(samples, extent)
        folds = np.zeros(grid.whole.size, dtype=np.int32)
        for pixels in np.array_split(np.arange(len(folds)), 4):
            progress.check()
            folds[pixels] = self.folds_of(*grid.centres(pixels))
        image = gdal.GetDriverByName("MEM").Create("", grid.width, grid.height, 1, gdal.GDT_Int32)
        image.SetGeoTransform(grid.geotransform)
        band = image.GetRasterBand(1)
        band.WriteArray(folds.reshape(grid.height, grid.width))
        vectors = ogr.GetDriverByName("Memory").CreateDataSource("")
        layer = vectors.CreateLayer("folds")
        layer.CreateField(ogr.FieldDefn("fold", ogr.OFTInteger))
        gdal.Polygonize(band, band, layer, 0)
        parts: list[list[ogr.Geometry]] = [[] for _ in range(self.folds.max())]
        for feature in layer:
            progress.check()
            parts[feature.GetField(0) - 1].append(feature.GetGeometryRef().Clone())
        shapes = [collected(sorted(own, key=ogr.Geometry.GetArea, reverse=True)) for own in parts]
        return self.KINDS[0], shapes
