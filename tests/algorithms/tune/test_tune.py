import json
import shutil
import signal
import subprocess

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import (
    QgsProcessingException,
    QgsProcessingOutputLayerDefinition,
    QgsProject,
    QgsRasterLayer,
    QgsVectorLayer,
)

from nichetune.engine.store.model_file import read_model
from tests.helpers import column, read_csv, read_tif, write_csv, write_tif

COLUMNS = """method settings fc rm ncoef auc_train cbi_train auc_val_avg auc_val_sd auc_val_var
auc_diff_avg auc_diff_sd auc_diff_var or_mtp_avg or_mtp_sd or_mtp_var or_10p_avg or_10p_sd
or_10p_var cbi_val_avg cbi_val_sd cbi_val_var log_lik aicc delta_aicc w_aic bic delta_bic selected
is_default note"""


@pytest.fixture
def quick(example):
    return {
        "OCCURRENCES": example.occurrences,
        "PREDICTORS": [example.climate],
        "CATEGORICAL_PREDICTORS": [example.soil],
        "SPECIES": "Virtualis montana",
        "FEATURE_CLASSES": "L,LQ,LQHP",
        "MULTIPLIERS": "1,3",
        "N_BACKGROUND": 2000,
    }


@pytest.fixture
def bradypus(shared):
    folder = shared / "data/bradypus"
    names = ("OCCURRENCES", "BACKGROUND", "PREDICTORS", "CATEGORICAL_PREDICTORS")
    files = ("occurrences.csv", "background.csv", "bio.tif", "biome.tif")
    return {name: folder / file for name, file in zip(names, files, strict=True)}


def test_the_table_equals_enmeval(cli, bradypus, shared, tmp_path):
    done = cli("tune", **bradypus, RESULTS=tmp_path / "results.csv")
    assert done.returncode == 0, done.stderr
    assert "116 read; 22 in the same cell as an earlier record (duplicates); 94 kept" in done.stdout
    assert "240 fits solved to optimality" in done.stdout
    assert [path.name for path in tmp_path.iterdir()] == ["results.csv"]
    found = {(row["fc"], float(row["rm"])): row for row in read_csv(tmp_path / "results.csv")}
    expected = read_csv(shared / "reference/bradypus_results.csv")
    ours = [found[row["fc"], float(row["rm"])] for row in expected]
    assert (len(found), len(ours)) == (48, 12)
    tolerances = {"ncoef": 0, "auc_train": 1e-3, "log_lik": 0.02, "aicc": 0.04}
    tolerances |= {f"auc_{m}_{s}": 1e-3 for m in ("val", "diff") for s in ("avg", "sd", "var")}
    tolerances |= {"or_mtp_avg": 0.012, "or_10p_avg": 0.012}
    for name, tolerance in tolerances.items():
        np.testing.assert_allclose(
            column(ours, name), column(expected, name), 0, tolerance, err_msg=name
        )


def test_the_map_equals_enmeval(cli, bradypus, shared, tmp_path):
    done = cli(
        "tune", **bradypus, FEATURE_CLASSES="lqh", MULTIPLIERS=3, SUITABILITY=tmp_path / "m.tif"
    )
    assert done.returncode == 0, done.stderr
    reference = shared / "reference/bradypus_LQH_3_cloglog.tif"
    np.testing.assert_allclose(read_tif(tmp_path / "m.tif"), read_tif(reference), rtol=0, atol=2e-3)
    ours, theirs = gdal.Open(tmp_path / "m.tif"), gdal.Open(reference)
    assert ours.GetGeoTransform() == theirs.GetGeoTransform()
    assert ours.GetSpatialRef().IsSame(theirs.GetSpatialRef())


def test_all_outputs_come_from_one_fit_and_equal_the_python_api(process, quick, model, tmp_path):
    names = {"RESULTS": "r.csv", "FOLD_RESULTS": "f.csv", "SUITABILITY": "m.tif", "MODEL": "m"}
    run = process("tune", **quick, **{key: tmp_path / name for key, name in names.items()})
    results, folds = read_csv(run["RESULTS"]), read_csv(run["FOLD_RESULTS"])
    assert list(results[0]) == COLUMNS.split()
    assert column(results, "aicc").tolist() == model.results.columns["aicc"]
    means = column(folds, "auc_val").reshape(6, 4).mean(axis=1)
    np.testing.assert_allclose(means, column(results, "auc_val_avg"))
    assert column(folds, "kkt_violation").max() <= 1e-6
    assert run["MODEL"].endswith("m.nichetune")
    assert read_model(run["MODEL"]).identity == model.identity
    metadata = gdal.Open(run["SUITABILITY"]).GetMetadata()
    (selected,) = (row["settings"] for row in results if row["selected"] == "1")
    assert metadata["NICHETUNE_CANDIDATE"] == run["SELECTED"] == selected
    assert (metadata["NICHETUNE_SCALE"], metadata["NICHETUNE_CLAMP"]) == ("cloglog", "true")
    layer = QgsRasterLayer(run["SUITABILITY"])
    renderer = layer.renderer()
    assert (renderer.type(), renderer.classificationMax()) == ("singlebandpseudocolor", 1)


@pytest.mark.parametrize("target", ["TEMPORARY_OUTPUT", "r.gpkg", "r.shp", "r.xlsx"])
def test_results_keep_every_row_and_column_in_any_format(process, quick, model, tmp_path, target):
    run = process("tune", **quick, RESULTS=target if target.isupper() else tmp_path / target)
    layer = QgsVectorLayer(run["RESULTS"]) if target != "TEMPORARY_OUTPUT" else run.layer("RESULTS")
    assert len(set(layer.fields().names()) - {"fid"}) == len(COLUMNS.split())
    assert [feature["aicc"] for feature in layer.getFeatures()] == pytest.approx(
        model.results.columns["aicc"]
    )


def test_outputs_are_named_and_grouped_for_loading(process, quick):
    def loaded():
        return QgsProcessingOutputLayerDefinition("TEMPORARY_OUTPUT", QgsProject.instance())

    run = process("tune", **quick, RESULTS=loaded(), SUITABILITY=loaded())
    details = run.context.layersToLoadOnCompletion()
    assert details[run["RESULTS"]].name == "Results · Virtualis montana"
    assert (
        details[run["SUITABILITY"]].name == f"Suitability ({run['SELECTED']}) · Virtualis montana"
    )
    assert {entry.groupName for entry in details.values()} == {"Virtualis montana"}


@pytest.mark.parametrize(
    ("classes", "multipliers"),
    [(["lq", "H"], [1, 0.5]), (" ql ; h,", "0,5; 1"), ("LQ,H,lq", "1, .5")],
)
def test_lists_can_be_typed_in_any_usual_way(process, quick, tmp_path, classes, multipliers):
    grid = {"FEATURE_CLASSES": classes, "MULTIPLIERS": multipliers, "PARTITION": 6}
    run = process("tune", **quick | grid, RESULTS=tmp_path / "r.csv")
    found = [row["settings"] for row in read_csv(run["RESULTS"])]
    assert found == ["fc.LQ_rm.0.5", "fc.H_rm.0.5", "fc.LQ_rm.1", "fc.H_rm.1"]


def test_values_in_fields_give_the_same_validation_as_rasters(process, quick, model, tmp_path):
    header = ["x", "y", *(predictor.name for predictor in model.samples.predictors), "bg_weight"]
    records, background = (
        write_csv(
            tmp_path / name, header, np.column_stack([p.x, p.y, p.values, p.repeats]).tolist()
        )
        for name, p in (("r.csv", model.samples.records), ("b.csv", model.samples.background))
    )
    fields = {"PREDICTOR_FIELDS": "bio1;bio7;bio12;bio15", "CATEGORICAL_FIELDS": ["soil"]}
    fields |= {"OCCURRENCES": records, "BACKGROUND": background, "PREDICTORS": None}
    parameters = quick | fields | {"CATEGORICAL_PREDICTORS": None}
    run = process("tune", **parameters, RESULTS=tmp_path / "o.csv", SUITABILITY="TEMPORARY_OUTPUT")
    assert (
        column(read_csv(run["RESULTS"]), "auc_val_avg").tolist()
        == model.results.columns["auc_val_avg"]
    )
    assert "SUITABILITY" not in run
    with pytest.raises(QgsProcessingException, match="SUITABILITY needs predictor rasters"):
        process("tune", **parameters, SUITABILITY=tmp_path / "map.tif")


@pytest.mark.parametrize("suffix", ["", "|layername=occurrences"])
def test_a_table_can_join_the_inputs_geopackage_but_not_replace_it(
    process, quick, example, tmp_path, suffix
):
    package = shutil.copy(example.occurrence_points, tmp_path / "study.gpkg")
    given = quick | {"OCCURRENCES": f"{package}{suffix}", "MULTIPLIERS": 1}
    with pytest.raises(QgsProcessingException, match="is also an input"):
        process("tune", **given, RESULTS=f"ogr:dbname='{package}' table=\"occurrences\"")
    process("tune", **given, RESULTS=f"ogr:dbname='{package}' table=\"results\"")
    counts = [
        QgsVectorLayer(f"{package}|layername={name}").featureCount()
        for name in ("occurrences", "results")
    ]
    assert counts == [len(read_csv(example.occurrences)), 3]


def bad_inputs(folder):
    far = write_csv(folder / "far.csv", ["lon", "lat"], [(10 + i, 50) for i in range(9)])
    few = write_csv(folder / "few.csv", ["lon", "lat"], [(-22.2, -23.2)] * 9)
    coarse = write_tif(folder / "coarse.tif", np.ones((5, 8), "float32"), (-24, -22), 0.5)
    return {
        "off the rasters": ({"OCCURRENCES": far}, "Only 0 of the 9 points.*Check the points' CRS"),
        "too few": (
            {"OCCURRENCES": few},
            "at least 5 are needed .9 read; 8 in the same cell.*Add records",
        ),
        "grids differ": ({"CATEGORICAL_PREDICTORS": [coarse]}, "coarse.*differ.*alignpredictors"),
        "unknown classes": ({"FEATURE_CLASSES": "L,LX"}, "Unknown feature class set “LX”.*L, Q, H"),
        "zero multiplier": ({"MULTIPLIERS": "0,1"}, "multiplier of 0 .*above 0"),
        "several species": ({"SPECIES": ""}, "holds 8 species.*Set SPECIES"),
        "folds unused": ({"FOLD_FIELD": "species"}, "Set PARTITION to 5"),
        "no predictors": (
            {"PREDICTORS": None, "CATEGORICAL_PREDICTORS": None},
            "Give the predictors",
        ),
        "half a fold": ({"K": "2.5"}, "K must be a whole number"),
        "unclear flag": ({"ADD_SAMPLES": "maybe"}, "ADD_SAMPLES must be true or false"),
    }


def test_bad_input_names_cause_and_remedy_and_writes_nothing(process, quick, tmp_path):
    outputs = {"RESULTS": tmp_path / "out/r.csv", "SUITABILITY": tmp_path / "out/m.tif"}
    for change, message in bad_inputs(tmp_path).values():
        with pytest.raises(QgsProcessingException, match=message):
            process("tune", **quick | change, **outputs)
        assert not list(tmp_path.glob("out/*"))


def test_headless_errors_are_one_message_without_a_traceback(cli, quick, tmp_path):
    done = cli("tune", **quick | {"MULTIPLIERS": 0}, RESULTS=tmp_path / "r.csv")
    assert done.returncode != 0
    # qgis_process prints every algorithm's error through each of its three channels.
    errors = [line for line in done.stderr.splitlines() if line]
    assert errors
    assert all("A multiplier of 0" in line for line in errors)
    assert "Traceback" not in done.stdout + done.stderr
    assert not list(tmp_path.iterdir())


def test_json_output_is_clean_and_blas_threads_change_nothing(cli, quick, model, tmp_path):
    blas = {"OPENBLAS_NUM_THREADS": "1"}
    done = cli("tune", "--json", env=blas, **quick, THREADS=1, MODEL=tmp_path / "m.nichetune")
    assert read_model(json.loads(done.stdout)["results"]["MODEL"]).identity == model.identity


def test_ctrl_c_cancels_and_leaves_nothing(quick, tmp_path):
    long = quick | {"PARTITION": 4, "FEATURE_CLASSES": "LQHPT", "N_BACKGROUND": 10_000}
    long |= {
        "MULTIPLIERS": ",".join(str(n / 10) for n in range(1, 60)),
        "RESULTS": tmp_path / "r.csv",
    }
    pairs = [
        f"{key}={value[0] if isinstance(value, list) else value}" for key, value in long.items()
    ]
    command = ["qgis_process", "run", "nichetune:tune", "--", *pairs]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as run:
        for line in run.stdout:
            if "Folds (jackknife)" in line:
                run.send_signal(signal.SIGINT)
                break
        rest = run.stdout.read()
    assert run.returncode != 0
    assert "Cancelled" in rest
    assert not list(tmp_path.iterdir())
