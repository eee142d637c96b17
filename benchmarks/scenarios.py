"""24 scenarios beside GDAL alone, and the memory that a huge grid takes."""

import shutil
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from osgeo import gdal, gdal_array

import nichetune as nt
from benchmarks.maps import TILED, resampled
from benchmarks.timing import (
    BRADYPUS,
    Row,
    Timing,
    cpu_seconds,
    qgis_process,
    timed,
    timed_command,
    within,
)
from nichetune.engine.core.progress import LOGGED

NEEDS_REAL_DATA = True
_MODELS = 6
NAMES = [
    f"wc2.1_bioc_GCM{model}_{ssp}_{period}.tif"
    for ssp in ("ssp245", "ssp585")
    for period in ("2041-2060", "2081-2100")
    for model in range(_MODELS)
]


def inputs(folder: Path, factor: float, names: list[str], how: str) -> list[Path]:
    """Write today's rasters, and return them; and futures in which the first band is raised."""
    (folder / "futures").mkdir(parents=True)
    climate = resampled(BRADYPUS["PREDICTORS"], folder / "bio.tif", factor, TILED, how)
    classes = BRADYPUS["CATEGORICAL_PREDICTORS"]
    for step, name in enumerate(names[:_MODELS], start=1):
        warmer = gdal.Translate("", str(BRADYPUS["PREDICTORS"]), format="MEM")
        band = warmer.GetRasterBand(1)
        values = band.ReadAsArray()
        band.WriteArray(np.where(band.GetMaskBand().ReadAsArray(), values + step, values))
        gdal.Translate(str(folder / "warmer.tif"), warmer).Close()
        resampled(folder / "warmer.tif", folder / "futures" / name, factor, TILED, how)
    for earlier, name in zip(names, names[_MODELS:], strict=False):  # a copy is as much work
        shutil.copy(folder / "futures" / earlier, folder / "futures" / name)
    return [climate, resampled(classes, folder / classes.name, factor, TILED, "nearest")]


def gdal_read(path: Path) -> None:
    """Read every band, a row of tiles at a time."""
    with gdal.Open(str(path)) as source:
        for row in range(0, source.RasterYSize, 256):
            source.ReadAsArray(0, row, source.RasterXSize, min(256, source.RasterYSize - row))
            source.FlushCache()


def gdal_write_seconds(path: Path, target: Path) -> float:
    """The CPU time to write a map's values, already in memory, as we write them."""
    with gdal.Open(str(path)) as source:
        values = source.ReadAsArray().reshape(-1, source.RasterYSize, source.RasterXSize)
    kind = gdal_array.NumericTypeCodeToGDALTypeCode(values.dtype)
    options = [*TILED, "ZLEVEL=1", "INTERLEAVE=BAND"]

    def write() -> None:
        driver = gdal.GetDriverByName("GTiff")
        with driver.Create(str(target), *values.shape[::-1], kind, options) as copy:
            for number, layer in enumerate(values, start=1):
                copy.GetRasterBand(number).WriteArray(layer)

    return cpu_seconds(write)


def project(model: Path, today: list[Path], folder: Path, output: str) -> None:
    """Run the scenarios of a folder, without the warning that some are copies."""
    nt.scenarios(model, today, folder / "futures", folder / output, progress=LOGGED.muted())


def beside_gdal(model: Path, today: list[Path], folder: Path) -> tuple[float, float]:
    """Our CPU time and GDAL's, which reads each input once."""
    ours = cpu_seconds(lambda: project(model, today, folder, "out"))
    rasters = [*today, *folder.glob("futures/*.tif")]
    reading = cpu_seconds(lambda: list(map(gdal_read, rasters)))
    maps = folder.glob("out/*/*/*.tif")
    return ours, reading + sum(gdal_write_seconds(path, folder / "copy.tif") for path in maps)


def measure(folder: Path) -> Iterator[Row]:
    """Time 24 scenarios of 3.6 million cells, then run two of 100 million."""
    gdal.UseExceptions()
    model = folder / "sloth.nichetune"
    nt.tune(nt.Study(*BRADYPUS.values())).save(model)
    many = folder / "many"
    today = inputs(many, 10, NAMES, "bilinear")
    ours, peer = beside_gdal(model, today, many)
    work, alone = "24 scenarios of 3.6 million cells", "GDAL reads them and writes the same maps"
    yield within(f"{work}, CPU time on one thread", Timing(ours), alone, peer, 1.5)
    threaded = timed(lambda: project(model, today, many, "again"))
    yield within(f"{work}, on all cores", threaded, f"{alone}, on one", peer, 1.5)

    command = qgis_process(
        "scenarios",
        MODEL=model,
        PREDICTORS=inputs(folder / "huge", 53, NAMES[:2], "nearest"),
        SCENARIO_FOLDER=folder / "huge/futures",
        DISPERSAL_DISTANCE=100_000,
        OUTPUT_FOLDER=folder / "huge/out",
        REPORT=folder / "report.html",
    )
    run = timed_command(command)
    work = "2 scenarios of 100 million cells, with limited dispersal and the report"
    yield Row(work, run, target="under 1 GB", met=(run.megabytes or 0) < 1000)
