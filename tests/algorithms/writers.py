"""A small job for every algorithm, and a child process that runs jobs under a fault."""

import json
import os
import resource
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from qgis.core import (
    QgsApplication,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
)

import nichetune


def jobs(data):
    """For each algorithm, its inputs and its outputs' file names; `data` is a folder of inputs."""
    data = Path(data)
    rasters = {"PREDICTORS": [str(data / "climate.tif")]}
    records = {"OCCURRENCES": str(data / "montana.csv")}
    model = {"MODEL": str(data / "model.nichetune")}
    suitability, both = str(data / "map.tif"), records | rasters
    grid = {"FEATURE_CLASSES": "L", "MULTIPLIERS": "1", "N_BACKGROUND": 200}
    experiment = {"SAMPLE_SIZES": "30", "TRUTH_MULTIPLIERS": "1", "N_CELLS": 300}
    experiment |= grid | {"TRUTH_CLASSES": "L", "MULTIPLIERS": "1,2"}
    table = {
        "exampledata": ({"SIZE": 60}, "OUTPUT_FOLDER=example"),
        "importoccurrences": (
            {"INPUT": str(data / "gbif_download.csv")},
            "OUTPUT=a.shp DROPPED=b.xlsx",
        ),
        "thinoccurrences": (both, "OUTPUT=a.xlsx"),
        "studyarea": (records, "OUTPUT=a.shp"),
        "alignpredictors": (rasters, "OUTPUT=a.tif"),
        "screenpredictors": (rasters, "OUTPUT=a.nc RESULTS=b.csv"),
        "samplebackground": (rasters | {"N_BACKGROUND": 200}, "OUTPUT=a.gpkg"),
        "partitionblock": (records, "OUTPUT=a.geojson PREVIEW=b.shp"),
        "partitioncheckerboard": (both, "OUTPUT=a.csv"),
        "partitionclusters": (records, "OUTPUT=a.ods"),
        "partitiondistance": (both, "OUTPUT=a.gpkg"),
        "partitionsizedblocks": (both | {"BLOCK_SIZE": 20_000}, "OUTPUT=a.csv"),
        "partitionenvironment": (both, "OUTPUT=a.csv"),
        "partitionjackknife": (records, "OUTPUT=a.fgb"),
        "partitionrandom": (records, "OUTPUT=a.kml"),
        "tune": (both | grid, "RESULTS=a.csv SUITABILITY=b.tif MODEL=c.nichetune"),
        "selectpredictors": (both | grid, "OUTPUT=a.tif RESULTS=b.csv FIGURE=c.svg"),
        "tunespecies": (both | grid, "OUTPUT_FOLDER=atlas SUMMARY=a.csv"),
        "selectmodel": (model, "OUTPUT=a.nichetune"),
        "bootstrap": (model | {"ITERATIONS": 2}, "OUTPUT=a.nichetune"),
        "evaluate": (model | both | {"KEEP_TRAINING_SITES": True}, "OUTPUT=a.csv"),
        "importance": (model | {"JACKKNIFE": False}, "OUTPUT=a.csv CURVES=b.csv"),
        "nullmodels": (model | {"ITERATIONS": 2}, "OUTPUT=a.csv FIGURE=b.svg"),
        "nicheoverlap": ({"INPUTS": [str(data / "true_suitability.tif")]}, "OUTPUT=a.csv"),
        "compareniches": (
            both | {"SECOND_OCCURRENCES": records["OCCURRENCES"], "ITERATIONS": 2},
            "OUTPUT=a.csv REPORT=b.html",
        ),
        "report": (model, "OUTPUT=a.html ODMAP=b.csv"),
        "predict": (model | rasters, "OUTPUT=a.asc"),
        "novelty": (model | rasters, "OUTPUT=a.img CLAMPING=b.grd"),
        "scenarios": (
            model | rasters | {"SCENARIOS": [str(data / "future_climate.tif")]},
            "OUTPUT_FOLDER=futures SUMMARY=a.csv",
        ),
        "threshold": (model | {"INPUT": suitability}, "OUTPUT=a.bil POLYGONS=b.gpkg"),
        "rangechange": (
            dict.fromkeys(("BEFORE", "AFTER"), str(data / "range.tif")),
            "OUTPUT=a.sdat",
        ),
        "rangestatistics": ({"INPUT": str(data / "range.tif")}, "OUTPUT=a.csv"),
        "richness": ({"INPUTS": [suitability]}, "OUTPUT=a.gpkg"),
        "simulateoccurrences": (model | rasters, "OUTPUT=a.shp"),
        "comparecriteria": (model | rasters | experiment, "OUTPUT=a.csv"),
        "exportlambdas": (model, "OUTPUT=a.lambdas"),
        "importlambdas": ({"INPUT": str(data / "model.lambdas")}, "MODEL=a.nichetune"),
    }
    return {
        name: (inputs, dict(pair.split("=") for pair in outputs.split()))
        for name, (inputs, outputs) in table.items()
    }


def attempt(name, parameters, feedback=None):
    """Run an algorithm, and return its error message; "" if it succeeds."""
    algorithm = QgsApplication.processingRegistry().createAlgorithmById(f"nichetune:{name}")
    feedback = feedback or QgsProcessingFeedback(False)
    try:
        algorithm.run(
            parameters | _one_thread(algorithm), QgsProcessingContext(), feedback, {}, False
        )
    except QgsProcessingException as error:
        return str(error)
    return ""


def in_child(listed):
    """Each (name, parameters, fault) job's error message, from another process."""
    done = subprocess.run(
        [sys.executable, __file__], input=json.dumps(listed), capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr[-2000:]
    return json.loads(done.stdout.splitlines()[-1])


def _one_thread(algorithm):
    return {"THREADS": 1} if algorithm.parameterDefinition("THREADS") else {}


def _main():
    """Read [name, parameters, fault] jobs, and print each one's error message."""
    application = QgsApplication([], False)
    application.initQgis()
    plugin = nichetune.classFactory(None)
    plugin.initProcessing()
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    sys.dont_write_bytecode = True
    tempfile.gettempdir()
    messages = []
    for name, parameters, fault in json.load(sys.stdin):
        used = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
        caps = {
            resource.RLIMIT_FSIZE: fault.get("room"),
            resource.RLIMIT_AS: fault.get("memory") and used + fault["memory"],
            resource.RLIMIT_CPU: fault.get("seconds")
            and int(sum(os.times()[:2])) + fault["seconds"],
        }
        before = {kind: resource.getrlimit(kind) for kind, cap in caps.items() if cap}
        for kind, (_, hard) in before.items():
            resource.setrlimit(kind, (caps[kind], hard))
        messages.append(attempt(name, parameters))
        for kind, limit in before.items():
            resource.setrlimit(kind, limit)
    os.write(1, f"\n{json.dumps(messages)}".encode())
    os._exit(0)


if __name__ == "__main__":
    _main()
