import html
import re
import shlex
import subprocess
from dataclasses import fields, replace

import pytest
from qgis.core import (
    QgsFeatureRequest,
    QgsProcessingException,
    QgsProcessingFeatureSourceDefinition,
    QgsProject,
    QgsRasterLayer,
    QgsRasterRange,
    QgsVectorLayer,
)

from nichetune.engine.core.settings import Partitioning, Sampling, Tuning
from nichetune.engine.report.command import repeat
from nichetune.engine.store.model_file import read_model, write_model
from tests.helpers import read_csv, write_csv

NAME = "Aus \"b\" 'c' $(touch run) `touch run`; <i>é</i> & x=1"
QUICK = {"FEATURE_CLASSES": "L,LQ", "MULTIPLIERS": "0,5; 2", "N_BACKGROUND": 300}


def commands_in(path):
    return [html.unescape(c) for c in re.findall("<pre>(.*?)</pre>", path.read_text("utf-8"), re.S)]


def run_again(process, command):
    _, _, algorithm, _, *pairs = shlex.split(command)
    values = {}
    for name, _, value in (pair.partition("=") for pair in pairs):
        values.setdefault(name, []).append(value)
    single = {name: items[0] if len(items) == 1 else items for name, items in values.items()}
    return process(algorithm.removeprefix("nichetune:"), **single)


def assert_same(first, second):
    first, second = read_model(first), read_model(second)
    assert (first.identity, first.selection) == (second.identity, second.selection)
    assert first.results.columns == second.results.columns


@pytest.fixture
def montana(example):
    return {"PREDICTORS": [example.climate, example.soil], "SPECIES": "Virtualis montana", **QUICK}


def test_the_printed_command_repeats_the_run_in_a_real_shell(process, example, tmp_path):
    rows = [row for row in read_csv(example.occurrences) if row["species"] == "Virtualis arida"]
    cells = [(NAME, row["longitude"], row["latitude"]) for row in rows]
    records = write_csv(tmp_path / "my $records.csv", ["taxon", "e", "n"], cells)
    process(
        "tune",
        OCCURRENCES=records,
        PREDICTORS=[example.climate, example.elevation],
        CATEGORICAL_PREDICTORS=[example.soil],
        BIAS=example.elevation,
        X_FIELD="e",
        Y_FIELD="n",
        POINTS_CRS="EPSG:4326",
        **{"SPECIES": NAME, "SPECIES_FIELD": "taxon", **QUICK},
        PARTITION=3,
        K=3,
        FOLD_BUFFER=1500.5,
        SEED=9,
        SELECTION=2,
        ADD_SAMPLES=False,
        MODEL=tmp_path / "first.nichetune",
        REPORT=tmp_path / "report.html",
    )
    (command,) = commands_in(tmp_path / "report.html")
    subprocess.run(["sh", "-c", command], cwd=tmp_path, check=True, capture_output=True)
    assert_same(tmp_path / "first.nichetune", tmp_path / "repeated.nichetune")
    assert read_model(tmp_path / "repeated.nichetune").species == NAME
    assert not (tmp_path / "run").exists()


@pytest.mark.parametrize("choice", [{"SELECTION": 4}, {"CANDIDATE": "L 2"}])
def test_commands_after_selectmodel(process, example, montana, tmp_path, monkeypatch, choice):
    monkeypatch.chdir(tmp_path)
    process("tune", OCCURRENCES=example.occurrences, **montana, MODEL="first.nichetune")
    process("selectmodel", MODEL="first.nichetune", OUTPUT="second.nichetune", **choice)
    again = repeat(read_model("second.nichetune"))
    *_, last = (run_again(process, command) for command in again.commands)
    assert_same("second.nichetune", last.get("OUTPUT") or last["MODEL"])
    assert not again.notes


def test_a_run_from_python_needs_only_its_placeholders_filled(
    process, model, example, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    again = repeat(model)
    assert "made from Python" in again.notes[0]
    files = {
        "OCCURRENCES": "occurrences",
        "PREDICTORS": "climate",
        "CATEGORICAL_PREDICTORS": "soil",
    }
    command = re.sub(
        r"PATH_TO_(\w+)", lambda m: shlex.quote(str(getattr(example, files[m[1]]))), *again.commands
    )
    assert_same(model, run_again(process, command)["MODEL"])


def test_every_setting_and_parameter_of_tune_can_reach_the_command(registry, model):
    def changed(group):
        """Every setting away from its default."""
        values = {field.name: getattr(group, field.name) for field in fields(group)}
        for name, value in values.items():
            if name == "method":
                values[name] = "elapid_maxent"
            elif hasattr(value, "name"):
                values[name] = list(type(value))[1]
            else:
                values[name] = (not value) if isinstance(value, bool) else value * 2 or "1"
        return replace(group, **values)

    groups = {"sampling": Sampling(), "partitioning": Partitioning(), "tuning": Tuning()}
    settings = replace(model.settings, **{key: changed(group) for key, group in groups.items()})
    definitions = registry.algorithmById("nichetune:tune").parameterDefinitions()
    names = {d.name() for d in definitions if not d.isDestination()} - {"THREADS"}
    full = replace(model.without_records(), settings=settings, parameters=dict.fromkeys(names, "x"))
    shown = {pair.partition("=")[0] for pair in shlex.split(repeat(full).commands[0])[4:]}
    assert shown - {"RESULTS", "MODEL"} == names


def test_desktop_layers(process, example, montana, tmp_path):
    points = QgsVectorLayer(str(example.occurrence_points), "My points")
    memory = points.materialize(QgsFeatureRequest())
    climate = QgsRasterLayer(str(example.climate), "My climate")
    QgsProject.instance().addMapLayers([points, memory, climate])
    points.selectByIds(list(range(1, 60)))

    def again(source):
        values = montana | {"PREDICTORS": [climate.id()], "PARTITION": 6}
        result = process("tune", OCCURRENCES=source, **values, MODEL=tmp_path / "m.nichetune")
        found = repeat(read_model(result["MODEL"]))
        return shlex.split(found.commands[0]), " ".join(found.notes)

    words, notes = again(points.id())
    assert {f"OCCURRENCES={example.occurrence_points}", f"PREDICTORS={example.climate}"} < set(
        words
    )
    assert not notes
    words, notes = again(QgsProcessingFeatureSourceDefinition(points.id(), True))
    assert "OCCURRENCES=PATH_TO_OCCURRENCES" in words
    assert "occurrences.gpkg with a selection" in notes
    climate.dataProvider().setUserNoDataValue(1, [QgsRasterRange(0, 10)])
    words, notes = again(memory.id())
    assert {"OCCURRENCES=PATH_TO_OCCURRENCES", "PREDICTORS=PATH_TO_PREDICTORS"} < set(words)
    assert "in memory" in notes


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("postgres://dbname='birds' password='secret' table=x", "in a database"),
        ("PG:dbname=birds password=secret", "in a database"),
        ("/tmp/processing_AbCdEf/secret/OUTPUT.gpkg", "temporary"),
        ({"type": "data_defined", "expression": "secret"}, "expression"),
    ],
)
def test_sources_that_must_not_be_printed(model, source, said):
    again = repeat(replace(model, parameters={"OCCURRENCES": source}))
    assert said in again.notes[0]
    assert "secret" not in str(again)


def test_the_report_of_tune_is_the_report_on_its_hidden_model(process, example, montana, tmp_path):
    first, second, file = tmp_path / "a.html", tmp_path / "b.html", tmp_path / "m.nichetune"
    options = {"HIDE_RECORDS": True, "MODEL": file, "REPORT": first}
    process("tune", OCCURRENCES=example.occurrences, **montana, **options)
    rasters, odmap = montana["PREDICTORS"], tmp_path / "odmap.csv"
    result = process("report", MODEL=file, PREDICTORS=rasters, OUTPUT=second, ODMAP=odmap)
    assert first.read_bytes() == second.read_bytes()
    assert "The records are hidden" in first.read_text("utf-8")
    assert "Spatial extent" not in [row["element"] for row in read_csv(result["ODMAP"])]


def test_importance(process, model_file, tmp_path):
    result = process(
        "importance",
        MODEL=model_file,
        CANDIDATE="LQ 3",
        OUTPUT="memory:",
        CURVES=tmp_path / "curves.csv",
        FIGURES=tmp_path / "figures",
    )
    first = next(result.layer("OUTPUT").getFeatures())
    assert first["predictor"] == "bio1"
    expected = read_model(model_file).outcome("LQ 3").scores["auc_val_avg"]
    assert first["auc_val_all"] == pytest.approx(expected, abs=1e-6)
    assert "Volcanic" in {row["label"] for row in read_csv(result["CURVES"])}
    saved = {path.stem for path in (tmp_path / "figures").iterdir()}
    assert saved == {"importance", "jackknife", "curves"}


def test_importance_of_a_hidden_model(process, model, tmp_path):
    file = tmp_path / "hidden.nichetune"
    write_model(model.without_records(), file)
    with pytest.raises(QgsProcessingException, match="needs the training records"):
        process("importance", MODEL=file, OUTPUT=tmp_path / "importance.csv")
    assert read_csv(process("importance", MODEL=file, CURVES=tmp_path / "curves.csv")["CURVES"])


def test_a_hidden_runs_map_has_no_outline(process, example, montana, tmp_path):
    area, cut, file = tmp_path / "area.gpkg", tmp_path / "cut.tif", tmp_path / "m.nichetune"
    process("studyarea", OCCURRENCES=example.occurrences, BUFFER=20_000, OUTPUT=area)
    options = montana | {"OCCURRENCES": example.occurrences, "HIDE_RECORDS": True, "MODEL": file}
    own, whole = tmp_path / "own.tif", tmp_path / "whole.tif"
    process("tune", **options, STUDY_AREA=area, SUITABILITY=own)
    process("predict", MODEL=file, PREDICTORS=montana["PREDICTORS"], OUTPUT=whole)
    assert own.read_bytes() == whole.read_bytes()
    assert str(tmp_path) not in str(read_model(file).parameters)
    process("alignpredictors", PREDICTORS=montana["PREDICTORS"], STUDY_AREA=area, OUTPUT=cut)
    with pytest.raises(QgsProcessingException, match="drawn around records"):
        process("tune", **options | {"PREDICTORS": [cut]}, SUITABILITY=own)
