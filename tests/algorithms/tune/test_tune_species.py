import json
import shlex

import numpy as np
import pytest
from qgis.core import (
    QgsProcessingException,
    QgsProcessingOutputLayerDefinition,
    QgsProject,
    QgsRasterLayer,
)

from nichetune.engine.core.colours import SUITABILITY
from nichetune.engine.methods.registry import listed_methods
from nichetune.engine.report.command import repeat
from nichetune.engine.store.model_file import read_model
from tests.helpers import read_csv, read_tif, write_csv, write_tif


@pytest.fixture
def given(example, tmp_path):
    rows = [[*row.values()] for row in read_csv(example.occurrences)]
    chosen = [row for row in rows if row[0] in ("Virtualis rara", "Virtualis littoralis")]
    records = write_csv(tmp_path / "r.csv", ["taxon", "lon", "lat"], [*chosen, rows[0]])
    return {
        "OCCURRENCES": records,
        "SPECIES_FIELD": "taxon",
        "PREDICTORS": [example.climate, example.soil],
        "FEATURE_CLASSES": "L",
        "MULTIPLIERS": "1,2",
        "N_BACKGROUND": 200,
        "OUTPUT_FOLDER": tmp_path / "out",
    }


def test_the_project_gets_only_the_summary_and_maps_open_styled(process, given, example):
    run = process(
        "tunespecies",
        **given,
        SCALE=2,
        PROJECTIONS=[example.future_climate],
        STATIC_PREDICTORS=[example.soil],
        SUMMARY=QgsProcessingOutputLayerDefinition("memory:", QgsProject.instance()),
    )
    assert (run["N_DONE"], run["N_SKIPPED"], run["N_FAILED"]) == (2, 1, 0)
    assert list(run.context.layersToLoadOnCompletion()) == [run["SUMMARY"]]
    assert [f["status"] for f in run.layer("SUMMARY").getFeatures()] == ["done", "skipped", "done"]
    for name in ("suitability.tif", "projection_future_climate.tif"):
        path = given["OUTPUT_FOLDER"] / "Virtualis_rara" / name
        layer = QgsRasterLayer(str(path))
        steps = layer.renderer().shader().rasterShaderFunction().colorRampItemList()
        assert tuple(step.color.name() for step in steps) == SUITABILITY
        assert (steps[0].value, steps[-1].value) == (0, pytest.approx(np.nanmax(read_tif(path))))


def test_a_model_holds_the_parameters_with_which_tune_repeats_it(process, given, tmp_path):
    pooled = {"POOL_BACKGROUND": True, "KEEP_REPEATS": True}
    process("tunespecies", **given, **pooled, JACKKNIFE_BELOW=25, THREADS=2)
    folder = given["OUTPUT_FOLDER"] / "Virtualis_rara"
    parameters = read_model(folder / "model.nichetune").parameters
    again = process("tune", **parameters, RESULTS=tmp_path / "again.csv")
    assert "Ignored" not in again.log
    assert "jackknife)" in again.log
    assert read_csv(again["RESULTS"]) == read_csv(folder / "results.csv")


@pytest.mark.parametrize("method", ["maxent", "joint"])
def test_a_model_that_depends_on_other_species_is_repeated_with_them(
    process, given, tmp_path, method
):
    rows = [[*row.values(), "plant"] for row in read_csv(given["OCCURRENCES"])]
    given["OCCURRENCES"] = write_csv(tmp_path / "k.csv", ["taxon", "lon", "lat", "kind"], rows)
    options = {"POOL_BACKGROUND": True, "GROUP_FIELD": "kind", "PARTITION": 6}
    process("tunespecies", **given, **options, METHOD=list(listed_methods()).index(method))
    model = read_model(given["OUTPUT_FOLDER"] / "Virtualis_rara/model.nichetune")
    (command,) = repeat(model).commands
    assert "GROUP_FIELD=kind" in repeat(model.without_records()).commands[0]
    words = dict(word.split("=", 1) for word in shlex.split(command)[4:])
    words |= {"PREDICTORS": given["PREDICTORS"], "OUTPUT_FOLDER": tmp_path / "again"}
    process(shlex.split(command)[2].removeprefix("nichetune:"), **words)
    assert read_model(tmp_path / "again/Virtualis_rara/model.nichetune").identity == model.identity


def test_the_reports_command_repeats_a_species_with_a_narrow_range(process, tmp_path):
    raster = write_tif(tmp_path / "heat.tif", np.random.default_rng(0).random((80, 80)), (0, 80))
    near = [["near", 0.5 + i % 3, 0.5 + i // 3] for i in range(9)]
    far = [["far", x + 70, y + 70] for _, x, y in near]
    records = write_csv(tmp_path / "r.csv", ["species", "lon", "lat"], near + far)
    grid = {"FEATURE_CLASSES": "L", "MULTIPLIERS": "1", "N_BACKGROUND": 200}
    process("tunespecies", OCCURRENCES=records, PREDICTORS=[raster], **grid, OUTPUT_FOLDER=tmp_path)
    (command,) = repeat(read_model(tmp_path / "near/model.nichetune")).commands
    words = dict(word.split("=", 1) for word in shlex.split(command)[4:])
    again = process("tune", **words | {"RESULTS": tmp_path / "again.csv", "MODEL": None})
    assert read_csv(again["RESULTS"]) == read_csv(tmp_path / "near/results.csv")


def test_the_summary_alone_can_be_asked_for(process, given, tmp_path):
    del given["OUTPUT_FOLDER"]
    run = process("tunespecies", **given, SUMMARY=tmp_path / "s.csv")
    assert [row["status"] for row in read_csv(run["SUMMARY"])] == ["done", "skipped", "done"]
    assert any("OUTPUT_FOLDER" in warning for warning in run.warnings)
    with pytest.raises(QgsProcessingException, match="OUTPUT_FOLDER"):
        process("tunespecies", **given)


def test_through_qgis_process(cli, given, tmp_path):
    done = cli(
        "tunespecies", "--json", **given, BACKGROUND_DISTANCE=30000, SUMMARY=tmp_path / "s.csv"
    )
    assert done.returncode == 0, done.stderr
    results = json.loads(done.stdout)["results"]
    assert results["INDEX"] == str(tmp_path / "out" / "index.html")
    assert [row["status"] for row in read_csv(results["SUMMARY"])] == ["done", "skipped", "done"]
