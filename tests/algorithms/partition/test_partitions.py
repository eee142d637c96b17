"""The partitions' outputs give `tune` exactly the results of its own schemes."""

import numpy as np
import pyproj
import pytest
from qgis.core import (
    QgsExpression,
    QgsExpressionContext,
    QgsMapRendererSequentialJob,
    QgsMapSettings,
    QgsProcessingException,
    QgsProject,
    QgsRenderContext,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QSize

from nichetune.engine.data.table_writer import write_table
from nichetune.engine.data.tables import Table
from nichetune.engine.store.model_file import read_model
from tests.helpers import read_csv, write_csv, write_tif

SCHEMES = {
    "block": ("partitionblock", {}, 0),
    "bands": ("partitionblock", {"ORIENTATION": 3}, 0),
    "checkerboard1": ("partitioncheckerboard", {"FINE_FACTOR": 3}, 1),
    "checkerboard2": ("partitioncheckerboard", {"FINE_FACTOR": 2, "COARSE_FACTOR": 3}, 2),
    "random": ("partitionrandom", {"K": 3, "SEED": 9}, 3),
    "jackknife": ("partitionjackknife", {}, 4),
}
CELL = 1 / 12
ALBERS = "+proj=aea +lat_1=20 +lat_2=60 +lat_0=40 +lon_0=-96 +datum=WGS84"
SPATIAL = ("block", "bands", "checkerboard1", "checkerboard2")


def make_data(folder, case):
    """Points on a lattice of half cells, so that many tie or lie on edges and block lines."""
    chance = np.random.default_rng(5)
    values = chance.normal(size=(2, 18, 18))
    values[0, :2, :3] = np.nan
    west, north, cell, crs = -100.0, 41.0, CELL, "EPSG:4326"
    if case == "custom":
        west, north, cell, crs = 1000.1, 9000.7, 1000 / 3, ALBERS
    corner = (west + 360 * (case == "0..360"), north)
    data = {"PREDICTORS": [write_tif(folder / "r.tif", values, corner, cell, crs)]}
    for name, lattice in (
        ("OCCURRENCES", 4 * chance.integers(0, 9, (2, 26)) + [[1], [0]]),
        ("BACKGROUND", chance.integers(-1, 37, (2, 300))),
    ):
        x, y = west + lattice[0] * cell / 2, north - lattice[1] * cell / 2
        if case in ("utm", "custom"):
            target = "EPSG:32614" if case == "utm" else crs
            points = np.column_stack(pyproj.Transformer.from_crs(crs, target, True).transform(x, y))
            data[name] = folder / f"{name}.gpkg"
            write_table(Table(name, {"id": list(range(len(x)))}, points, crs=target), data[name])
        else:
            data[name] = write_csv(folder / f"{name}.csv", ["lon", "lat"], zip(x, y, strict=True))
    return data


@pytest.fixture
def tuned(process, tmp_path):
    def run(**parameters):
        path = tmp_path / "model.nichetune"
        grid = {"FEATURE_CLASSES": "L", "MULTIPLIERS": "0.1", "THREADS": 1}
        process("tune", **parameters, **grid, MODEL=path)
        model = read_model(path)
        folds = model.folds.records.tolist(), model.folds.background.tolist()
        return folds, model.results.rows(), model.fold_results.rows()

    return run


def partitioned(process, name, folder, suffix, spatial=True, **parameters):
    keys = ["OUTPUT", "OUTPUT_BACKGROUND", *["PREVIEW"] * spatial]
    if suffix == "memory":
        run = process(name, **parameters, **dict.fromkeys(keys, "TEMPORARY_OUTPUT"))
        layers = {key: run.context.takeResultLayer(run[key]) for key in keys}
        QgsProject.instance().addMapLayers([layer for layer in layers.values() if layer])
        return layers
    return process(name, **parameters, **{key: folder / f"out_{key}.{suffix}" for key in keys})


@pytest.mark.parametrize(
    ("scheme", "case", "suffix"),
    [
        *((scheme, "plain", "gpkg") for scheme in SCHEMES),
        *(
            (scheme, case, suffix)
            for scheme in ("block", "checkerboard2")
            for case, suffix in (
                ("plain", "csv"),
                ("0..360", "shp"),
                ("0..360", "csv"),
                ("utm", "memory"),
                ("utm", "shp"),
                ("custom", "shp"),
                ("custom", "csv"),
                ("custom", "memory"),
            )
        ),
        ("random", "plain", "shp"),
        ("jackknife", "plain", "csv"),
    ],
)
def test_outputs_give_tune_its_own_results(process, tuned, tmp_path, scheme, case, suffix):
    name, options, index = SCHEMES[scheme]
    data = make_data(tmp_path, case)
    made = partitioned(process, name, tmp_path, suffix, scheme in SPATIAL, **data, **options)
    user = {"OCCURRENCES": made["OUTPUT"], "PREDICTORS": data["PREDICTORS"], "PARTITION": 5}
    user["SEED"] = options.get("SEED", 1)
    own = tuned(**data, **options, PARTITION=index)
    assert tuned(**user, BACKGROUND=made["OUTPUT_BACKGROUND"]) == own
    if scheme in SPATIAL:
        assert tuned(**user, BACKGROUND=data["BACKGROUND"], FOLD_REGIONS=made["PREVIEW"]) == own
        del data["BACKGROUND"]
        own = tuned(**data, **options, PARTITION=index)
        assert tuned(**user, FOLD_REGIONS=made["PREVIEW"]) == own


def test_a_checkerboard_at_the_limit_of_drawing_survives_csv(process, tuned, example, tmp_path):
    data = {"OCCURRENCES": example.occurrences, "PREDICTORS": [example.climate]}
    data |= {"SPECIES": "Virtualis montana"}
    made = partitioned(process, "partitioncheckerboard", tmp_path, "csv", **data, FINE_FACTOR=1)
    own = tuned(**data, PARTITION=1, FINE_FACTOR=1)
    data["OCCURRENCES"] = made["OUTPUT"]
    assert tuned(**data, PARTITION=5, FOLD_REGIONS=made["PREVIEW"]) == own


@pytest.mark.parametrize("suffix", ["gpkg", "csv", "shp"])
def test_a_download_keeps_its_rows_and_its_filters(process, tuned, example, tmp_path, suffix):
    area = process("studyarea", OCCURRENCES=example.occurrence_points, OUTPUT=tmp_path / "a.gpkg")
    data = {"PREDICTORS": [example.climate], "SPECIES": "Virtualis montana"}
    data |= {"STUDY_AREA": area["OUTPUT"], "SNAP_DISTANCE": 30_000}
    made = partitioned(
        process, "partitionblock", tmp_path, suffix, OCCURRENCES=example.download, **data
    )
    assert "no BACKGROUND is given" in made.warnings[-1]
    own = tuned(**data, OCCURRENCES=example.download)
    user = tuned(**data, OCCURRENCES=made["OUTPUT"], PARTITION=5, FOLD_REGIONS=made["PREVIEW"])
    assert user == own
    if suffix == "csv":
        lines = example.download.read_text(encoding="utf-8").splitlines()[1:]
        rows = read_csv(made["OUTPUT"])
        assert [row["gbifID"] for row in rows] == [line.split("\t")[0] for line in lines]
        assert {row["fold"] for row in rows} == {"", "1", "2", "3", "4"}
        assert {row["scheme"] for row in rows} == {"block"}


def test_folds_made_without_predictors_are_used_as_they_are(process, tuned, tmp_path):
    data = make_data(tmp_path, "utm")
    made = partitioned(process, "partitionblock", tmp_path, "gpkg", OCCURRENCES=data["OCCURRENCES"])
    assert "own folds may differ" in made.warnings[0]
    user = {"OCCURRENCES": made["OUTPUT"], "PREDICTORS": data["PREDICTORS"], "PARTITION": 5}
    with pytest.raises(QgsProcessingException, match="PREVIEW as FOLD_REGIONS"):
        tuned(**user)
    (records, background), *_ = tuned(**user, FOLD_REGIONS=made["PREVIEW"])
    labels = np.array([feature["fold"] for feature in made.layer("OUTPUT").getFeatures()])
    kept = read_model(tmp_path / "model.nichetune").samples.records.rows
    assert len(kept) < len(labels)
    assert records == labels[kept].tolist()
    assert set(background) == {1, 2, 3, 4}


@pytest.mark.parametrize("suffix", ["shp", "csv", "memory"])
def test_tune_reads_the_buffer_of_leave_one_out(process, tuned, tmp_path, suffix):
    data = make_data(tmp_path, "plain")
    made = partitioned(
        process, "partitionclusters", tmp_path, suffix, **data, SCHEME=1, FOLD_BUFFER=30_000.5
    )
    own = tuned(**data, PARTITION=4, FOLD_BUFFER=30_000.5)
    assert own != tuned(**data, PARTITION=4)
    data["OCCURRENCES"] = made["OUTPUT"]
    assert tuned(**data, PARTITION=5) == own
    assert tuned(**data, PARTITION=5, FOLD_REGIONS=made["PREVIEW"]) == own
    with pytest.raises(QgsProcessingException, match="needs a distance"):
        process("partitionclusters", **data, SCHEME=1)


def test_clusters_label_background_alike_by_column_and_by_preview(process, tuned, tmp_path):
    data = make_data(tmp_path, "0..360")
    made = partitioned(process, "partitionclusters", tmp_path, "shp", **data, K=3)
    data |= {"OCCURRENCES": made["OUTPUT"], "PARTITION": 5}
    by_preview = tuned(**data, FOLD_REGIONS=made["PREVIEW"])
    assert by_preview == tuned(**data | {"BACKGROUND": made["OUTPUT_BACKGROUND"]})
    assert set(by_preview[0][1]) == {1, 2, 3}


def test_every_environmental_cluster_gets_its_label(process, tmp_path):
    data = make_data(tmp_path, "plain")
    made = partitioned(process, "partitionenvironment", tmp_path, "gpkg", **data)
    layer, view = QgsVectorLayer(made["PREVIEW"]), QgsMapSettings()
    view.setLayers([layer])
    view.setExtent(layer.extent().buffered(3))
    view.setOutputSize(QSize(400, 400))
    job = QgsMapRendererSequentialJob(view)
    job.start()
    job.waitForFinished()
    results = job.takeLabelingResults()
    assert len(results.allLabels()) == layer.featureCount() == 5


@pytest.mark.parametrize("suffix", ["gpkg", "shp"])
def test_points_and_polygons_share_colours_and_labels_give_counts(process, tmp_path, suffix):
    made = partitioned(process, "partitionblock", tmp_path, suffix, **make_data(tmp_path, "plain"))
    colours = []
    for key in ("OUTPUT", "OUTPUT_BACKGROUND", "PREVIEW"):
        layer, context = QgsVectorLayer(made[key]), QgsRenderContext()
        assert layer.fields().field("fold").typeName().startswith("Integer")
        renderer = layer.renderer()
        renderer.startRender(context, layer.fields())
        shades = {
            feature["fold"]: renderer.symbolForFeature(feature, context).color().getRgb()
            for feature in layer.getFeatures('"fold" > 0')
        }
        renderer.stopRender(context)
        colours.append({fold: shade[:3] for fold, shade in shades.items()})
    assert colours[0] == colours[1] == colours[2]
    assert len(set(colours[0].values())) == 4
    assert all(shade[3] < 128 for shade in shades.values())
    scope, feature = QgsExpressionContext(), next(layer.getFeatures())
    scope.setFeature(feature)
    _, records, background, _ = feature.attributes()[-4:]
    label = QgsExpression(layer.labeling().settings().fieldName).evaluate(scope)
    assert label == f"Fold 1\nRecords: {records}\nBackground: {background}"
