"""Layouts with too many numbers for a preview's rule, which the labelled records give back."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from osgeo import gdal, ogr

from nichetune.engine.core.arrays import Ints
from nichetune.engine.core.progress import Progress
from nichetune.engine.data.polygons import collected
from nichetune.engine.geo.grid import ON_EDGE, Bounds, Grid
from nichetune.engine.partition.layout import Drawing, Layout, Numbers
from nichetune.engine.samples.samples import Points, Samples

RANDOM_RECORDS = "random records"
"""The kind of a preview that shows random folds, and so labels no points."""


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
