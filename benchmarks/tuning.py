"""The main job: the default grid with block folds on Bradypus, 240 fits."""

import subprocess
import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np

from benchmarks.baseline import export_baseline
from benchmarks.peers import categorical_columns, elapid_seconds, fits_of
from benchmarks.timing import (
    BRADYPUS,
    Row,
    Timing,
    faster,
    qgis_process,
    side_by_side,
    timed,
    timed_command,
    within,
)
from nichetune.engine.workflows.study import Study
from nichetune.engine.workflows.tune import tune

NEEDS_REAL_DATA = True

_LOAD_PLUGIN = """
import time
from qgis.core import QgsApplication
application = QgsApplication([], False)
application.initQgis()
application.processingRegistry()
import processing  # qgis_process loads this plugin of its own in any case
start = time.perf_counter()
import nichetune
plugin = nichetune.classFactory(None)
plugin.initProcessing()
print(time.perf_counter() - start, flush=True)
import os; os._exit(0)
"""

_TUNE = """
import sys, time
from nichetune.engine.workflows.study import Study
from nichetune.engine.workflows.tune import tune
study = Study(*sys.argv[1:])
tune(study)  # loads the libraries
for _ in range(3):
    wall, cpu = time.perf_counter(), time.process_time()
    tune(study)
    print(time.perf_counter() - wall, time.process_time() - cpu)
"""


def beside_baseline(folder: Path) -> Iterator[Row]:
    """Time the engine of this checkout and of release 0.1.0, in turn."""
    command = [sys.executable, "-P", "-c", _TUNE, *map(str, BRADYPUS.values())]
    commands = command, [*export_baseline(folder), *command]
    runs = [
        [np.loadtxt(subprocess.check_output(each).splitlines()) for each in commands]
        for _ in range(3)
    ]
    ours, before = np.median(runs, axis=(0, 2))
    for clock, now, then in zip(("wall clock", "CPU time"), ours, before, strict=True):
        work, peer = f"Bradypus, 240 fits, Python API, {clock}", f"0.1.0: {Timing(then)}"
        yield Row(work, Timing(now), peer, f"{then / now:.2f}× faster", "2×", bool(then >= 2 * now))


def measure(folder: Path) -> Iterator[Row]:
    """Time the engine beside 0.1.0 and elapid, the whole call, and the plugin's start-up."""
    yield from beside_baseline(folder)
    study = Study(*BRADYPUS.values())
    model = tune(study)
    engine = timed(lambda: tune(study), repeats=5)
    outputs = {"RESULTS": "results.csv", "SUITABILITY": "map.tif", "MODEL": "sloth.nichetune"}
    outputs = {name: folder / file for name, file in outputs.items()}
    whole = timed_command(qgis_process("tune", **BRADYPUS, **outputs), repeats=5)
    call = qgis_process("tune", **BRADYPUS, **outputs)
    calls = call, [*export_baseline(folder / "call"), *call]
    now, then = side_by_side(*(partial(timed_command, each) for each in calls), repeats=7)
    work, result = (
        "The whole `tune` call with its map",
        f"{now.seconds / then.seconds:.2f}× as long",
    )
    yield Row(work, now, f"0.1.0: {then}", result, "no slower", now.seconds <= then.seconds)
    peer = elapid_seconds(fits_of(model), categorical_columns(model))
    yield faster(
        "Bradypus, 240 fits with all metrics, Python API", engine, "elapid's 240 fits", peer, 100
    )
    row = faster("The same through `qgis_process`, with the map", whole, "the same", peer, 30)
    yield replace(row, target="30×, under 500 MB", met=row.met and whole.megabytes < 500)

    inputs = {
        "MODEL": outputs["MODEL"],
        "PREDICTORS": [BRADYPUS["PREDICTORS"], BRADYPUS["CATEGORICAL_PREDICTORS"]],
    }
    criteria = timed_command(
        qgis_process("comparecriteria", **inputs, OUTPUT=folder / "criteria.csv")
    )
    yield within("`comparecriteria` on Bradypus", criteria, "the default `tune`", whole.seconds, 20)

    load = median(
        float(subprocess.check_output([sys.executable, "-c", _LOAD_PLUGIN])) for _ in range(15)
    )
    result = f"{1000 * load:.0f} ms"
    yield Row("Loading the plugin into QGIS", Timing(load), "", result, "under 50 ms", load < 0.05)
