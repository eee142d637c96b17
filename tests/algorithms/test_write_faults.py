"""Every algorithm under every fault: nothing half-written stands, and nothing earlier is lost."""

import json
import os
import shutil
from pathlib import Path

import pytest
from osgeo import gdal
from qgis.core import QgsProcessingFeedback

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.settings import Sampling, Tuning
from nichetune.engine.store.model_file import write_model
from nichetune.engine.workflows.align_predictors import align_predictors
from nichetune.engine.workflows.example_data import example_data
from nichetune.engine.workflows.lambdas import export_lambdas
from nichetune.engine.workflows.predict import predict
from nichetune.engine.workflows.report import report
from nichetune.engine.workflows.richness import richness
from nichetune.engine.workflows.screen_predictors import screen_predictors
from nichetune.engine.workflows.study import Study
from nichetune.engine.workflows.threshold import threshold
from nichetune.engine.workflows.tune import map_selected, tune
from nichetune.tests.algorithms.writers import attempt, in_child, jobs
from nichetune.tests.helpers import read_csv, write_csv

NAMES = list(jobs(""))


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("inputs")
    files = example_data(folder, size=60)
    rows = [row for row in read_csv(files.occurrences) if row["species"] == "Virtualis montana"]
    write_csv(folder / "montana.csv", list(rows[0]), [row.values() for row in rows])
    study = Study(folder / "montana.csv", files.climate)
    model = tune(
        study,
        Tuning(feature_classes=("LQ",), multipliers=(1,)),
        sampling=Sampling(n_background=300),
    )
    write_model(model, folder / "model.nichetune")
    map_selected(model, study, folder / "map.tif")
    threshold(folder / "map.tif", folder / "range.tif", model)
    export_lambdas(model, folder / "model.lambdas")
    return folder


def job(name, data, folder):
    inputs, outputs = jobs(data)[name]
    return inputs | {key: str(folder / file) for key, file in outputs.items()}


def contents(folder):
    """Every file's bytes. Hidden folders count too, but for the one that tunespecies keeps."""
    return {
        str(path.relative_to(folder)): path.is_file() and path.read_bytes()
        for path in folder.rglob("*")
        if ".nichetune" not in path.parts
    }


class Counting(QgsProcessingFeedback):
    """Says "cancelled" from the given time of asking on."""

    def __init__(self, cancel_at=float("inf")):
        super().__init__(False)
        self.asked, self.cancel_at = 0, cancel_at

    def isCanceled(self):
        self.asked += 1
        return self.asked >= self.cancel_at


@pytest.fixture(scope="module")
def earlier(registry, data, tmp_path_factory):
    """Each algorithm's folder after a good run, and how often that run looked for a cancel."""
    root, found = tmp_path_factory.mktemp("earlier"), {}
    for name in NAMES:
        feedback = Counting()
        assert attempt(name, job(name, data, root / name), feedback) == "", name
        found[name] = root / name, feedback.asked
    return found


def marked_copy(source, folder):
    """Earlier results that no new run would write again byte for byte."""
    shutil.copytree(source, folder)
    for path in folder.rglob("*.*"):
        if path.is_file() and "atlas" not in path.parts:
            path.write_text("earlier Virtualis montana")  # the name marks example data
    return contents(folder)


def is_one_clear_message(message, start):
    return message.startswith(start) and "Traceback" not in message and ".nichetune-" not in message


def test_the_table_holds_every_algorithm(registry):
    algorithms = registry.providerById("nichetune").algorithms()
    assert set(NAMES) == {algorithm.name() for algorithm in algorithms if hasattr(algorithm, "ID")}


@pytest.mark.parametrize("name", [name for name in NAMES if name != "tunespecies"])
def test_a_late_cancel_changes_nothing(name, data, earlier, tmp_path):
    source, asked = earlier[name]
    before = marked_copy(source, tmp_path / "out")
    # Example data are finished, and in place, before the last look.
    feedback = Counting(asked - (name == "exampledata"))
    assert attempt(name, job(name, data, tmp_path / "out"), feedback) == "Cancelled."
    after = contents(tmp_path / "out")
    if name == "scenarios":  # its folder keeps what was finished, to resume from
        before, after = (
            {k: v for k, v in d.items() if "futures" not in k} for d in (before, after)
        )
    assert after == before


def test_a_full_disk_changes_nothing(data, earlier, tmp_path):
    """Each job has room for all but the last bytes of its largest file, and some for half."""
    listed, before = [], {}
    for name, (source, _) in earlier.items():
        sizes = [p.stat().st_size for p in source.rglob("*") if p.is_file() and p.suffix != ".qml"]
        is_quick = name in ("alignpredictors", "predict", "studyarea", "samplebackground")
        for room in (max(sizes) - 20, max(sizes) // 2)[: 1 + is_quick]:
            folder = tmp_path / f"{name}-{room}"
            resumes = name in ("tunespecies", "scenarios")
            before[folder] = {} if resumes else marked_copy(source, folder)
            listed.append((name, job(name, data, folder), {"room": room}))
    wrong = {}
    for (folder, files), message in zip(before.items(), in_child(listed), strict=True):
        after = contents(folder)
        if folder.name.startswith("tunespecies"):
            is_right = not any(name.endswith((".tif", ".nichetune")) for name in after) and message
        elif folder.name.startswith("scenarios"):  # finished parts stand, and nothing else
            whole = contents(earlier["scenarios"][0])
            is_right = "Cannot write" in message and ".nichetune" not in message
            is_right &= "a.csv" not in after
            is_right &= all(after[name] == whole[name] for name in after if name.endswith(".tif"))
        else:
            is_right = is_one_clear_message(message, "Cannot write") and after == files
        if not is_right:
            wrong[folder.name] = message
    assert not wrong, json.dumps(wrong, indent=1)


@pytest.mark.parametrize("name", NAMES)
def test_an_unwritable_folder_is_named(name, registry, data, tmp_path):
    (tmp_path / "file").write_text("mine")
    message = attempt(name, job(name, data, tmp_path / "file" / "out"))
    assert is_one_clear_message(message, "Cannot write"), message
    assert contents(tmp_path) == {"file": b"mine"}


@pytest.mark.parametrize("name", [name for name in NAMES if name != "exampledata"])
def test_no_output_replaces_any_input(name, registry, data, tmp_path):
    inputs, outputs = jobs(data)[name]
    values = [value[0] if isinstance(value, list) else value for value in inputs.values()]
    before = contents(data)
    for number, file in enumerate(v for v in values if isinstance(v, str) and os.path.isfile(v)):
        link = tmp_path / f"link{number}{Path(file).suffix}"
        link.symlink_to(file)
        for key in outputs.keys() - {"OUTPUT_FOLDER"}:
            for target in (file, str(link)):
                assert "is also an input" in attempt(name, inputs | {key: target})
    assert contents(data) == before


@pytest.fixture
def own(data, tmp_path):
    """Inputs that are more than one file, or less."""
    for name in ("map.tif", "climate.tif", "model.nichetune"):
        shutil.copy(data / name, tmp_path)
    at = lambda name: str(tmp_path / name)  # noqa: E731
    gdal.Translate(at("map.nc"), at("map.tif")).Close()
    gdal.BuildVRT(at("inner.vrt"), [at("map.tif")]).Close()
    gdal.BuildVRT(at("outer.vrt"), [at("inner.vrt")]).Close()
    gdal.BuildVRT(at("of_nc.vrt"), [f'NETCDF:"{at("map.nc")}":Band1']).Close()
    points = str(data / "occurrences.gpkg")
    gdal.VectorTranslate(at("points.shp"), points).Close()
    for file in ("project.gpkg", "book.xlsx"):
        gdal.VectorTranslate(at(file), points, layerName="first").Close()
        gdal.VectorTranslate(at(file), points, layerName="second", accessMode="update").Close()
    os.link(at("map.tif"), at("hard.tif"))
    return tmp_path


@pytest.mark.parametrize(
    ("name", "given", "output", "message"),
    [
        ("richness", "{}/outer.vrt", "map.tif", "also an input"),
        ("richness", "{}/map.tif", "hard.tif", "also an input"),
        ("richness", 'NETCDF:"{}/map.nc":Band1', "map.nc", "also an input"),
        ("richness", "{}/of_nc.vrt", "map.nc", "also an input"),
        ("richness", "{}/map.tif", "project.gpkg", "would be lost: first, second"),
        ("studyarea", "{}/points.shp", "points.dbf", "also an input"),
        ("studyarea", "{}/points.shp", "points.DBF", "also an input"),
        ("studyarea", "{}/project.gpkg|layername=first", "project.gpkg", "also an input"),
        ("studyarea", "{}/book.xlsx|layername=first", "book.xlsx", "also an input"),
        ("studyarea", "{}/points.shp", "project.gpkg", "would be lost: first, second"),
        ("studyarea", "{}/points.shp", "book.xlsx", "would be lost: first, second"),
    ],
)
def test_files_behind_and_beside_inputs_survive(name, given, output, message, registry, own):
    before, given = contents(own), given.format(own)
    inputs = {"INPUTS": [given]} if name == "richness" else {"OCCURRENCES": given}
    assert message in attempt(name, inputs | {"OUTPUT": str(own / output)})
    after = contents(own)
    assert {name: after[name] for name in before} == before


def test_python_workflows_keep_their_inputs(data, own):
    model, raster, mosaic = own / "model.nichetune", own / "map.tif", own / "outer.vrt"
    study, before = Study(data / "montana.csv", own / "climate.tif"), contents(own)
    for call in (
        lambda: align_predictors(mosaic, raster),
        lambda: screen_predictors(mosaic, output=raster),
        lambda: richness(mosaic, raster),
        lambda: threshold(mosaic, raster, model),
        lambda: predict(model, own / "climate.tif", own / "climate.tif"),
        lambda: predict(model, mosaic, own / "project.gpkg", study_area=own / "project.gpkg"),
        lambda: map_selected(
            tune(study, Tuning(feature_classes=("L",), multipliers=(1,))),
            study,
            own / "climate.tif",
        ),
        lambda: export_lambdas(model, model),
        lambda: report(model, model),
    ):
        with pytest.raises(NicheTuneError, match="also an input"):
            call()
    assert contents(own) == before


@pytest.mark.parametrize("suffix", [".gpkg", ".xlsx", ".ods", ".shp"])
def test_a_run_replaces_its_own_earlier_result(suffix, registry, data, tmp_path):
    output = str(tmp_path / f"Área & <b>{suffix}")
    for _ in range(2):
        assert not attempt(
            "studyarea", {"OCCURRENCES": str(data / "montana.csv"), "OUTPUT": output}
        )
