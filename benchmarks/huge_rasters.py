"""Every raster algorithm through qgis_process on 100 million cells, beside 10 million."""

from collections.abc import Iterator
from pathlib import Path

from osgeo import gdal

from benchmarks.calls import calls
from benchmarks.maps import TILED, resampled
from benchmarks.timing import Row, qgis_process, timed_command
from nichetune.engine.workflows.example_data import example_data

NEEDS_REAL_DATA = False
ALGORITHMS = (
    *("simulateoccurrences", "thinoccurrences", "samplebackground", "alignpredictors"),
    *("screenpredictors", "partitioncheckerboard", "tune", "predict", "novelty", "threshold"),
    *("rangechange", "richness", "nicheoverlap"),
)


def measure(folder: Path) -> Iterator[Row]:
    """A row for each algorithm. Six candidates keep `tune` and `nicheoverlap` short."""
    gdal.UseExceptions()
    data = example_data(folder / "source", size=1225)
    gdal.Translate(str(folder / "truth.tif"), str(data.true_suitability), bandList=[1]).Close()
    sources = {path.name: path for path in (data.climate, data.future_climate, data.soil)}
    sources[data.true_suitability.name] = folder / "truth.tif"
    sizes = []
    for factor in (10**0.5, 10):
        own = folder / f"{factor:.0f}"
        (own / "data").mkdir(parents=True)
        for name, source in sources.items():
            resampled(source, own / "data" / name, factor, [*TILED, "ZLEVEL=1"], "nearest")
        sizes.append(calls(own, 0, 1))
        sizes[-1]["tune"] |= {"MULTIPLIERS": 1}
    for name in ALGORITHMS:
        small, big = (timed_command(qgis_process(name, **each[name])) for each in sizes)
        if name != "thinoccurrences":  # it only makes the records
            growth = big.seconds / small.seconds
            peer = f"10 million cells: {small.seconds:.1f} s, {small.megabytes:.0f} MB"
            is_met = growth <= 10 and big.megabytes < 1024
            yield Row(
                f"`{name}`", big, peer, f"{growth:.1f}× as long", "linear, under 1 GB", is_met
            )
