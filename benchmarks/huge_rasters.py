"""Every raster algorithm through qgis_process on 100 million cells, tiled and striped."""

import shutil
from collections.abc import Iterator
from pathlib import Path

from osgeo import gdal

from benchmarks.calls import calls
from benchmarks.maps import STRIPED, TILED, resampled
from benchmarks.timing import Row, qgis_process, timed_command
from nichetune.engine.workflows.example_data import example_data

NEEDS_REAL_DATA = False
ALGORITHMS = (
    *("simulateoccurrences", "thinoccurrences", "samplebackground", "alignpredictors"),
    *("screenpredictors", "partitioncheckerboard", "tune", "tunespecies", "evaluate", "report"),
    *("predict", "novelty", "threshold", "rangechange", "richness", "nicheoverlap"),
    "comparecriteria",
)
_WIDTH = 1225  # of a million cells
_SHAPES = {"small": (10**0.5, TILED), "tiled": (10, TILED), "striped": (10, STRIPED)}


def measure(folder: Path) -> Iterator[Row]:
    """A row for each algorithm, beside 10 million cells. Few candidates keep the tuning short."""
    gdal.UseExceptions()
    data = example_data(folder / "source", size=_WIDTH)
    gdal.Translate(str(folder / "truth.tif"), str(data.true_suitability), bandList=[1]).Close()
    sources = {path.name: path for path in (data.climate, data.future_climate, data.soil)}
    sources[data.true_suitability.name] = folder / "truth.tif"
    shapes = []
    for shape, (factor, options) in _SHAPES.items():
        (own := folder / shape / "data").mkdir(parents=True)
        for name, source in sources.items():
            resampled(source, own / name, factor, [*options, "ZLEVEL=1"], "nearest")
        shutil.copy(data.occurrences, own)
        shapes.append(calls(own.parent, 0, 1))
        shapes[-1]["tune"] |= {"MULTIPLIERS": 1}
        shapes[-1]["thinoccurrences"] |= {"PREDICTORS": shapes[-1]["tune"]["PREDICTORS"]}
    for name in ALGORITHMS:
        small, tiled, striped = (timed_command(qgis_process(name, **s[name])) for s in shapes)
        growth, for_strips = tiled.seconds / small.seconds, striped.seconds / tiled.seconds
        yield Row(
            f"`{name}`",
            tiled,
            f"10 million cells: {small}; striped: {striped}",
            f"{growth:.1f}× as long; strips {for_strips:.1f}×",
            "linear, under 1 GB, strips within 2×",
            growth <= 10 and for_strips <= 2 and max(tiled.megabytes, striped.megabytes) < 1024,
        )
    small, big = (
        timed_command(qgis_process("exampledata", SIZE=size, OUTPUT_FOLDER=folder / str(size)))
        for size in (round(10**0.5 * _WIDTH), 10 * _WIDTH)
    )
    growth = big.seconds / small.seconds
    is_met = growth <= 10 and big.megabytes < 1024
    peer, result = f"10 million cells: {small}", f"{growth:.1f}× as long"
    yield Row("`exampledata`", big, peer, result, "linear, under 1 GB", is_met)
