"""`alignpredictors` into another CRS, beside GDAL's warper."""

from collections.abc import Iterator
from pathlib import Path

from osgeo import gdal

import nichetune as nt
from benchmarks.timing import Row, side_by_side, within

NEEDS_REAL_DATA = False
CRS = "EPSG:32727"
OPTIONS = ["TILED=YES", "COMPRESS=DEFLATE", "ZLEVEL=1", "INTERLEAVE=BAND"]


def measure(folder: Path) -> Iterator[Row]:
    """The example's four climate bands on 11 million cells, with two threads each."""
    nt.example_data(folder / "example", size=60)
    source, ours, theirs = (str(folder / f"{name}.tif") for name in ("source", "ours", "theirs"))
    size = {"width": 3320, "height": 3320, "resampleAlg": "bilinear"}
    gdal.Translate(source, folder / "example/climate.tif", creationOptions=OPTIONS, **size).Close()
    align = nt.use_threads(2)(nt.align_predictors)
    grid = align(source, ours, crs=CRS).grid

    def warp() -> None:
        Path(theirs).unlink(missing_ok=True)
        gdal.Warp(
            theirs,
            source,
            dstSRS=CRS,
            outputBounds=tuple(grid.bounds),
            creationOptions=OPTIONS,
            multithread=True,
            warpOptions=["NUM_THREADS=2"],
            **size | {"width": grid.width, "height": grid.height},
        ).Close()

    time, peer = side_by_side(lambda: align(source, ours, crs=CRS), warp)
    work = f"`alignpredictors` into UTM, four bands of {grid.whole.size / 1e6:.0f} million cells"
    yield within(work, time, "GDAL's warper, approximate", peer.seconds, 1.2)
