"""Maps that cover different parts of one grid, read over their union with one file open."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from pathlib import PurePath

import numpy as np

from nichetune.engine.core import limits
from nichetune.engine.core.arrays import Floats, Mask
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import tr
from nichetune.engine.geo.areas import CellAreas
from nichetune.engine.geo.crs import is_geographic
from nichetune.engine.geo.grid import Window
from nichetune.engine.maps.suitability import CONTENT_KEY, MapLabel, read_metadata
from nichetune.engine.raster.alignment import place_grids
from nichetune.engine.raster.bands import Band, RasterSource, open_bands
from nichetune.engine.raster.scanning import OpenFiles, Result, scan_windows
from nichetune.engine.raster.stack import STRIP, TILE, Tiler

CELLS_IN_WINDOW = 1 << 20


@dataclass(frozen=True, eq=False)
class Map:
    """One band of a raster, with what its file says about it."""

    band: Band
    metadata: dict[str, str]

    @classmethod
    def each_in(cls, raster: RasterSource | PathLike) -> list["Map"]:
        """A map for every band."""
        source = RasterSource.of(raster)
        metadata = read_metadata(source.path)
        return [cls(band, metadata) for band in open_bands([source])]

    @classmethod
    def only_in(cls, raster: RasterSource | PathLike) -> "Map":
        """The map in a raster of one band."""
        maps = cls.each_in(raster)
        if len(maps) != 1:
            raise user_error(
                "{path} has {count} bands. Give a raster of one band.",
                path=RasterSource.of(raster).path,
                count=len(maps),
            )
        return maps[0]

    @property
    def path(self) -> str:
        """The map's file."""
        return self.band.source.path

    @cached_property
    def label(self) -> MapLabel | None:
        """The label of this map, or of the suitability map that it came from."""
        return MapLabel.parse(self.metadata)

    @property
    def content(self) -> str:
        """What NicheTune mapped here, such as suitability or range; "" for another's raster."""
        return self.metadata.get(CONTENT_KEY, "suitability" if self.label else "")

    @property
    def species(self) -> str:
        """The species' name, or else the band's or the file's."""
        name = self.band.predictor.name
        fallback = PurePath(self.path).stem if name in ("suitability", "range") else name
        return (self.label and self.label.species) or fallback


@dataclass(frozen=True, eq=False)
class Patch:
    """The part of one map that lies in a window."""

    index: int
    where: tuple[slice, slice]
    """Its place in an array that covers the window."""
    values: Floats
    """0 where the map has no value."""
    present: Mask


class Mosaic:
    """Maps on one grid.

    Attributes:
        grid: The smallest grid that holds all the maps.
    """

    def __init__(self, maps: Sequence[Map]) -> None:
        self._bands = [item.band for item in maps]
        reference = max(self._bands, key=lambda band: (bool(band.grid.crs), band.grid.whole.size))
        placed = place_grids(self._bands, reference)
        union = Window.enclosing(list(placed.values()))
        if (
            is_geographic(reference.grid.crs)
            and (union.width - 2) * reference.grid.cell_width > 360
        ):
            raise user_error(
                "The maps cut the world at different meridians. Put them on one grid with "
                "nichetune:alignpredictors."
            )
        limits.require_at_most(
            union.size,
            limits.MAX_UNION_CELLS,
            tr("cells in the box around the maps"),
            tr("Use coarser maps, or maps of one region."),
        )
        self.grid = reference.grid.crop(union)
        self.areas = CellAreas(self.grid)
        self._boxes = [
            box._replace(row=box.row - union.row, column=box.column - union.column)
            for box in (placed[band.grid] for band in self._bands)
        ]

    def scan(
        self,
        work: Callable[[Window, Iterator[Patch]], Result],
        progress: Progress,
        tiler: Tiler | None = None,
    ) -> Iterator[Result]:
        """Yield `work` of each window and the maps' patches in it; it runs on several threads."""
        tiles, bands = (tiler or self.grid.whole.tiles)(*self._window_shape()), self._bands
        return scan_windows(lambda w: work(w, self._patches(w, progress)), tiles, bands, progress)

    def _window_shape(self) -> tuple[int, int]:
        striped = sum(band.is_striped and band.grid.width > TILE for band in self._bands)
        if 2 * striped > len(self._bands):
            return max(1, CELLS_IN_WINDOW // self.grid.width // STRIP) * STRIP, self.grid.width
        height = 2 * TILE if any(band.block_height > TILE for band in self._bands) else TILE
        return height, max(1, CELLS_IN_WINDOW // height**2) * height

    def _patches(self, window: Window, progress: Progress) -> Iterator[Patch]:
        parts = {index: box.intersection(window) for index, box in enumerate(self._boxes)}
        touched = (index for index, part in parts.items() if part.height and part.width)
        for _, indices in groupby(touched, lambda index: self._bands[index].source.path):
            files = OpenFiles()
            for index in indices:
                progress.check()
                band, box, part = self._bands[index], self._boxes[index], parts[index]
                own = part._replace(row=part.row - box.row, column=part.column - box.column)
                (values,), (present,) = files.read([band], [own])
                if band.is_scaled:
                    stored, values = values, np.empty(values.shape)
                    band.unscale(stored, values)
                values[~present] = 0
                yield Patch(index, part.slices_in(window), values, present)
