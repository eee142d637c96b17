"""The one pass over rasters: windows shared among threads, each with its own open files."""

import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import TypeVar

from osgeo import gdal

from nichetune.engine.core.arrays import Floats, Mask
from nichetune.engine.core.gdal_errors import gdal_errors
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import listing
from nichetune.engine.core.threads import ordered_map
from nichetune.engine.geo.grid import Window
from nichetune.engine.raster.bands import Band, cannot_read, open_dataset

Result = TypeVar("Result")


def scan_windows(
    work: Callable[[Window], Result],
    windows: Iterable[Window],
    bands: Sequence[Band],
    progress: Progress,
) -> Iterator[Result]:
    """Yield `work` of each window in order, then name any fill values that it met in the bands."""

    def visit(window: Window) -> Result:
        progress.check()
        return work(window)

    chosen = list(windows)
    for done, result in enumerate(ordered_map(visit, chosen, progress), start=1):
        progress.advance(done / len(chosen))
        yield result
    if found := [f"{b.predictor.name} ({m:.10g})" for b in bands for m in b.fills.unreported()]:
        values = listing(found, most=len(found))
        progress.tell("Taken as missing, although not declared as NoData: {values}.", values=values)


class OpenFiles(threading.local):
    """Each thread's own datasets, since GDAL's cannot be shared between threads."""

    def __init__(self) -> None:
        self._datasets: dict[str, gdal.Dataset] = {}
        self._first_blocks: dict[str, tuple[int, int]] = {}
        self._warped: set[str] = set()

    def read(
        self, bands: Sequence[Band], windows: Sequence[Window]
    ) -> tuple[list[Floats], list[Mask]]:
        """Each band's stored values in its window, and which of them are present."""
        found = []
        pairs = zip(bands, windows, strict=True)
        for path, of_one_file in groupby(pairs, lambda pair: pair[0].source.path):
            with gdal_errors(cannot_read(path)):
                found += [band.read(self._dataset(band, at), at) for band, at in of_one_file]
        return [values for values, _ in found], [present for _, present in found]

    def _dataset(self, band: Band, window: Window) -> gdal.Dataset:
        path = band.source.path
        first = (window.row // band.block_height, window.column // band.block_width)
        if self._first_blocks.get(path, first) != first:
            self._drop_blocks(path)
        self._first_blocks[path] = first
        if path not in self._datasets:
            self._datasets[path] = open_dataset(path)
            text = band.driver == "VRT" and self._datasets[path].GetMetadata("xml:VRT")
            if text and "VRTWarpedDataset" in text[0]:
                self._warped.add(path)
        return self._datasets[path]

    def _drop_blocks(self, path: str) -> None:
        """GDAL would keep decoded blocks until they fill a twentieth of the machine's memory."""
        if path in self._warped:  # only closing it lets go of its source's blocks
            del self._datasets[path]
            return
        # Flushing the dataset as a whole would also rewind the decoder of a one-strip GeoTIFF.
        dataset = self._datasets[path]
        for number in range(1, dataset.RasterCount + 1):
            band = dataset.GetRasterBand(number)
            band.FlushCache()
            if not band.GetMaskFlags() & (gdal.GMF_ALL_VALID | gdal.GMF_NODATA):
                band.GetMaskBand().FlushCache()
