"""Input past a limit is refused with the limit and a remedy, in little memory and CPU time."""

import re
import struct
import zipfile
from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal

from nichetune.engine.core import limits
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.settings import Tuning
from nichetune.engine.core.threads import use_threads
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.evaluation.cross_validation import threads_that_fit
from nichetune.engine.methods.elapid_maxent import ElapidMaxent
from nichetune.engine.methods.maxent import Maxent
from nichetune.engine.samples.samples import Points, Samples
from nichetune.engine.samples.tally import Tally
from nichetune.tests.algorithms.writers import in_child
from nichetune.tests.helpers import write_csv, write_tif

CAPS = {"memory": 1_500_000_000, "seconds": 20}


def inflated(path, member):
    """A zip whose directory says that its member unpacks to 3 GB."""
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(member, "lon,lat\n1,2\n")
    content = bytearray(path.read_bytes())
    struct.pack_into("<I", content, content.index(b"PK\x01\x02") + 24, 3_000_000_000)
    path.write_bytes(content)
    return str(path)


def test_input_past_each_limit_is_refused(tmp_path):
    def records(count, step=1):
        cells = range(0, count * step, step)
        rows = [(cell % 500 + 0.5, cell // 500 + 0.5) for cell in cells]
        return str(write_csv(tmp_path / f"{count}.csv", ["x", "y"], rows))

    def empty_bands(count):
        path = str(tmp_path / f"{count}.tif")
        driver = gdal.GetDriverByName("GTiff")
        with driver.Create(path, 1000, 1000, count, options=["SPARSE_OK=YES"]) as dataset:
            dataset.SetGeoTransform((0, 1, 0, 1000, 0, -1))
        return [path]

    values = np.arange(250_000, dtype="float32").reshape(500, 500)
    raster = [str(write_tif(tmp_path / "ramp.tif", values, (0, 500), crs=""))]
    usual = {"OCCURRENCES": records(100, 2401), "PREDICTORS": raster}
    numbers = lambda count: ",".join(str(1 + n / 1000) for n in range(count))  # noqa: E731
    tunings = [
        ({"OCCURRENCES": records(200_001)}, "records", limits.MAX_RECORDS),
        ({"N_BACKGROUND": 1_000_001}, "background points", limits.MAX_BACKGROUND),
        ({"PREDICTORS": empty_bands(201)}, "predictors", limits.MAX_PREDICTORS),
        ({"CATEGORICAL_PREDICTORS": raster}, "classes", limits.MAX_CLASSES),
        ({"OCCURRENCES": records(60_000, 4), "PARTITION": 4}, "fits", limits.MAX_FITS),
        ({"MULTIPLIERS": numbers(100_000)}, "multipliers", limits.MAX_LISTED),
        ({"MULTIPLIERS": numbers(900)}, "candidates", limits.MAX_CANDIDATES),
        (
            {"PREDICTORS": empty_bands(200), "N_BACKGROUND": 1_000_000},
            "background values",
            limits.MAX_BACKGROUND_VALUES,
        ),
        (
            {"OCCURRENCES": inflated(tmp_path / "a.zip", "a.csv")},
            "bytes",
            limits.MAX_UNPACKED_BYTES,
        ),
    ]
    cases = [("tune", usual | given, what, limit) for given, what, limit in tunings]
    model = {"MODEL": inflated(tmp_path / "a.nichetune", "model.json")}
    cases.append(("selectmodel", model, "bytes", limits.MAX_UNPACKED_BYTES))
    messages = in_child([(name, parameters, CAPS) for name, parameters, *_ in cases])
    for (*_, what, limit), message in zip(cases, messages, strict=True):
        assert re.fullmatch(rf"Too many {what}.*, and the limit is {limit:,}\. \w.+\.", message)


def sized(n_records, n_background, n_predictors):
    def points(count):
        zeros = np.zeros(count)
        values = np.broadcast_to(0.0, (count, n_predictors))
        return Points(zeros, zeros, values, zeros, Tally(count))

    predictors = tuple(Predictor(f"v{number}", False) for number in range(n_predictors))
    return Samples("", predictors, points(n_records), points(n_background), "")


def test_jobs_inside_the_counts_are_held_to_an_estimate_of_memory():
    maxent, grid = Maxent(), Maxent().candidates(Tuning())
    with use_threads(4):
        assert threads_that_fit(maxent, grid, sized(1000, 100_000, 19)) == 4
        assert threads_that_fit(maxent, grid, sized(1000, 10_000, 200)) == 4
        assert threads_that_fit(maxent, grid, sized(1000, 1_000_000, 19)) == 1
    for method, n_background in ((maxent, 400_000), (ElapidMaxent(), 30_000)):
        with pytest.raises(NicheTuneError, match=r"megabytes.*limit is 16,000\. Use fewer"):
            threads_that_fit(method, grid, sized(100, n_background, 200))


def test_the_manual_states_every_limit():
    page = (Path(__file__).parents[2] / "docs" / "inputs.md").read_text(encoding="utf-8")
    stated = [value for name, value in vars(limits).items() if name.startswith("MAX_")]
    for value in stated:
        assert page.count(f"| {value:,} |") >= stated.count(value)
