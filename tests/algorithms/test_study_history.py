"""The history through QGIS's layers, as the dialogs and the modeler pass them on."""

import pytest
from qgis.core import QgsProcessingFeatureSourceDefinition, QgsProject

import nichetune as nt
from nichetune.engine.samples.steps import CHANGED
from tests.helpers import read_csv

QUICK = {"FEATURE_CLASSES": ["L"], "MULTIPLIERS": "1", "N_BACKGROUND": 300}


def loaded(result, name="OUTPUT"):
    """An output, as the next algorithm gets it: a memory layer stays in the project."""
    layer = result.context.takeResultLayer(result[name])
    return result[name] if layer is None else QgsProject.instance().addMapLayer(layer)


def step_names(process, example, path, records, **more):
    process("tune", OCCURRENCES=records, PREDICTORS=[example.climate], MODEL=path, **QUICK, **more)
    return [step.name for step in nt.read_model(path).samples.steps]


@pytest.mark.parametrize(
    "output",
    ["TEMPORARY_OUTPUT", "{}.gpkg", "{}.shp", "{}.csv", "ogr:dbname='{}.gpkg' table=\"t\" (geom)"],
)
def test_it_passes_through_every_kind_of_output(process, example, tmp_path, output):
    def step(algorithm, **parameters):
        return loaded(process(algorithm, OUTPUT=output.format(tmp_path / algorithm), **parameters))

    records = step("importoccurrences", INPUT=example.download)
    records = step("thinoccurrences", OCCURRENCES=records, DISTANCE=8000)
    area = step("studyarea", OCCURRENCES=records)
    records = step("partitionblock", OCCURRENCES=records)
    found = step_names(process, example, tmp_path / "m.nichetune", records, STUDY_AREA=area)
    assert found == ["import", "thin", "area"]


def test_a_selection_a_filter_and_an_edit_make_it_unknown(process, example, tmp_path):
    layer = loaded(process("importoccurrences", INPUT=example.download, OUTPUT="TEMPORARY_OUTPUT"))
    path, ids = tmp_path / "m.nichetune", layer.allFeatureIds()
    layer.selectByIds(ids[1:])
    selected = QgsProcessingFeatureSourceDefinition(layer.id(), True)
    assert step_names(process, example, path, selected) == [CHANGED]
    assert layer.setSubsetString(f"$id != {ids[0]}")
    assert step_names(process, example, path, layer) == [CHANGED]
    layer.setSubsetString("")
    layer.startEditing()
    layer.translateFeature(ids[0], 0.01, 0)
    assert step_names(process, example, path, layer) == [CHANGED]
    layer.rollBack()
    assert step_names(process, example, path, layer) == ["import"]


@pytest.mark.parametrize("output", ["TEMPORARY_OUTPUT", "{}.gpkg"])
def test_the_report_takes_the_tables_of_results(process, example, model_file, tmp_path, output):
    nulls = process(
        "nullmodels", MODEL=model_file, ITERATIONS=5, OUTPUT=output.format(tmp_path / "n")
    )
    data = {"OCCURRENCES": example.survey, "PREDICTORS": [example.climate, example.soil]}
    test = process("evaluate", MODEL=model_file, OUTPUT=output.format(tmp_path / "e"), **data)
    files = {"OUTPUT": tmp_path / "r.html", "ODMAP": tmp_path / "o.csv"}
    process("report", MODEL=model_file, EVALUATION=loaded(test), NULL_MODELS=loaded(nulls), **files)
    odmap = {row["element"]: row["Value"] for row in read_csv(files["ODMAP"])}
    assert "5 null models" in odmap["Validation data"]
    assert "No test site was a training site" in odmap["Test data"]


def test_it_passes_through_the_temporary_outputs_of_a_model(cli, example, tmp_path):
    path = tmp_path / "m.nichetune"
    run = cli(
        "downloadtomap", INPUT=example.download, PREDICTORS=example.climate, model=path, **QUICK
    )
    assert run.returncode == 0, run.stderr
    steps = nt.read_model(path).samples.steps
    assert [step.name for step in steps] == ["import", "area", "cut", "align"]
