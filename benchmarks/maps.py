"""Passes over 15 million cells: the ten Bradypus predictors, resampled."""

import warnings
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import numpy as np
from osgeo import gdal

from benchmarks.peers import categorical_columns, elapid_fit, fits_of
from benchmarks.timing import (
    BRADYPUS,
    Row,
    faster,
    qgis_process,
    timed,
    timed_command,
    two_threads,
    within,
)
from nichetune.engine.core.progress import LOGGED
from nichetune.engine.raster.stack import Stack
from nichetune.engine.store.model_file import write_model
from nichetune.engine.surfaces.passes import log_totals
from nichetune.engine.workflows.predict import predict
from nichetune.engine.workflows.study import Study
from nichetune.engine.workflows.tune import tune

NEEDS_REAL_DATA = True
TILED, STRIPED = ["COMPRESS=DEFLATE", "TILED=YES"], ["COMPRESS=DEFLATE"]


def resampled(source: Path, target: Path, factor: float, options: list[str], how: str) -> Path:
    """A raster on cells that are `factor` times finer."""
    creation = [*options, "NUM_THREADS=ALL_CPUS", "BIGTIFF=IF_SAFER"]
    size = {"widthPct": 100 * factor, "heightPct": 100 * factor}
    gdal.Translate(
        str(target), str(source), **size, resampleAlg=how, creationOptions=creation
    ).Close()
    return target


def gdal_pass(rasters: list[Path], output: Path | None) -> None:
    """GDAL alone, on one thread: read every band and, if asked, write one as we write maps."""
    sources = [gdal.Open(str(path)) for path in rasters]
    width, height = sources[0].RasterXSize, sources[0].RasterYSize
    options = [*TILED, "ZLEVEL=1"]
    target = output and gdal.GetDriverByName("GTiff").Create(
        str(output), width, height, 1, gdal.GDT_Float32, options
    )
    for row in range(0, height, 256):
        layers = [source.ReadAsArray(0, row, width, min(256, height - row)) for source in sources]
        if target:
            target.WriteArray(layers[0][0], 0, row)
        for dataset in filter(None, [*sources, target]):
            dataset.FlushCache()


def measure(folder: Path) -> Iterator[Row]:
    """Time prediction and the likelihood's pass beside GDAL and elapid."""
    import elapid

    gdal.UseExceptions()
    model = tune(Study(*BRADYPUS.values()))
    write_model(model, folder / "sloth.nichetune")
    sources = {"bilinear": BRADYPUS["PREDICTORS"], "nearest": BRADYPUS["CATEGORICAL_PREDICTORS"]}
    tiled, striped = (
        [
            resampled(path, folder / f"{name}_{path.name}", 20.5, options, how)
            for how, path in sources.items()
        ]
        for name, options in (("tiled", TILED), ("striped", STRIPED))
    )
    output = folder / "map.tif"
    read, copy = (timed(lambda to=to: gdal_pass(tiled, to), 3).seconds for to in (None, output))
    ours = timed(lambda: predict(model, tiled, output), 3)
    yield within("`predict`, Python API", ours, "GDAL reads all and writes a band", copy, 1.5)
    whole = timed_command(
        qgis_process("predict", MODEL=folder / "sloth.nichetune", PREDICTORS=tiled, OUTPUT=output),
        3,
    )
    row = within("The same through `qgis_process`", whole, "the same", copy, 1.5)
    start = timed_command(["qgis_process", "help", "native:centroids"], 3).seconds
    net = f"{(whole.seconds - start) / copy:.1f}× after QGIS's start of {start:.1f} s"
    yield replace(row, result=f"{row.result}; {net}")

    job = next(job for job in fits_of(model) if job[2] == model.selected.candidate)
    fitted = elapid_fit(job, categorical_columns(model))
    # elapid fails on a block where each raster has cells but no cell has them all.
    peer = SimpleNamespace(predict=lambda x: fitted.predict(x) if len(x) else np.empty(0))
    paths = list(map(str, tiled))
    with warnings.catch_warnings(action="ignore"), np.errstate(all="ignore"):
        theirs = timed(lambda: elapid.apply_model_to_rasters(peer, paths, str(output), quiet=True))
    yield faster(
        "`predict`, Python API", ours, "elapid's `apply_model_to_rasters`", theirs.seconds, 10
    )
    yield two_threads("`predict`", lambda: predict(model, tiled, output), 7)
    in_strips = timed(lambda: predict(model, striped, output), 3)
    yield within("`predict` on striped files", in_strips, "tiled files", ours.seconds, 2)

    predict_batch = model.batch_predictor(model.outcomes)
    totals = timed(lambda: log_totals(Stack.open(tiled), predict_batch, LOGGED), 3)
    yield within("AICc of 48 candidates", totals, "GDAL reads all", read, 4)
