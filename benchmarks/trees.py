"""The forest, boosted trees and the ensemble on Bradypus, in CPU time, beside LightGBM itself."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from unittest import mock

import numpy as np
from osgeo import gdal

from benchmarks.maps import TILED, resampled
from benchmarks.timing import BRADYPUS, Row, Timing, qgis_process, timed, timed_command, within
from nichetune.engine.core.progress import LOGGED
from nichetune.engine.core.settings import Tuning
from nichetune.engine.methods.registry import method_named
from nichetune.engine.workflows.study import Study
from nichetune.engine.workflows.tune import tune

NEEDS_REAL_DATA = True
COPIES = 30


def cpu_time(work: Callable[[], object]) -> Timing:
    """The median of three runs."""
    return timed(work, 3, time.process_time)


def measure(folder: Path) -> Iterator[Row]:
    """Time tuning beside Maxent's and prediction beside LightGBM's, and weigh a large map."""
    from lightgbm import Booster

    gdal.UseExceptions()
    study = Study(*BRADYPUS.values())
    model = tune(study, Tuning("ensemble"))
    maxent, ours = (cpu_time(partial(tune, study, Tuning(m))) for m in ("maxent", "ensemble"))
    yield within("`tune` an ensemble, CPU time", ours, "a default `tune`", maxent.seconds, 3)

    rows = model.samples.distinct_rows()
    values, coded = np.tile(rows.values, (COPIES, 1)), rows.columns.copy()
    for column in np.flatnonzero(rows.categorical):
        coded[column] = np.unique(coded[column], return_inverse=True)[1]
    coded = np.tile(coded.T, (COPIES, 1))
    for name in ("forest", "boosted"):
        method = method_named(name)
        usual = [method.default_candidate(len(rows.records))]
        watched = {"autospec": True, "side_effect": Booster.model_to_string}
        with mock.patch.object(Booster, "model_to_string", **watched) as spy:
            ((_, fit),) = method.fit(rows.training(True), usual, LOGGED)
        theirs = cpu_time(partial(spy.call_args.args[0].predict, coded, num_threads=1))
        ours = cpu_time(partial(method.batch_predictor([fit.model], True), values))
        work = f"Predict {len(values):,} points with `{name}`, CPU time"
        yield within(work, ours, "LightGBM, the same trees", theirs.seconds, 1)

    model.save(folder / "sloth.nichetune")
    sources = {"bilinear": BRADYPUS["PREDICTORS"], "nearest": BRADYPUS["CATEGORICAL_PREDICTORS"]}
    rasters = [resampled(p, folder / p.name, 20.5, TILED, how) for how, p in sources.items()]
    maps = {"OUTPUT": folder / "map.tif", "UNCERTAINTY": folder / "spread.tif"}
    command = qgis_process("predict", MODEL=folder / "sloth.nichetune", PREDICTORS=rasters, **maps)
    whole = timed_command(command)
    work = "Map an ensemble and its spread on 15 million cells"
    yield Row(work, whole, target="under 1 GB", met=(whole.megabytes or 0) < 1000)
