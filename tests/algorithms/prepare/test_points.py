import numpy as np
import pytest
from osgeo import gdal
from qgis.core import (
    QgsFeature,
    QgsGeometry,
    QgsProcessingException,
    QgsProcessingFeatureSourceDefinition,
    QgsProject,
    QgsVectorLayer,
)

from nichetune.engine.store.model_file import read_model
from tests.helpers import column, read_csv, write_csv, write_tif

QUICK = {"FEATURE_CLASSES": "L", "MULTIPLIERS": "1", "N_BACKGROUND": 300}


def places(layer):
    return [tuple(feature.geometry().asPoint()) for feature in layer.getFeatures()]


@pytest.fixture
def download(example):
    return example.occurrences.with_name("gbif_download.csv")


@pytest.fixture
def tuned(process, example, tmp_path):
    def run(**given):
        path = tmp_path / "model.nichetune"
        process("tune", **{"PREDICTORS": [example.climate], **QUICK, **given}, MODEL=path)
        return read_model(path).samples

    return run


def test_import_accounts_for_every_row_and_reads_as_tune_does(process, download, tuned, tmp_path):
    made = process(
        "importoccurrences", INPUT=download, OUTPUT=tmp_path / "a.gpkg", DROPPED=tmp_path / "d.csv"
    )
    lines, dropped = download.read_text().splitlines(), read_csv(tmp_path / "d.csv")
    faults = ["absence", "fossil", "captive", "zero_zero", "no_coordinates", "uncertain"]
    assert [row["reason"] for row in dropped] == faults * 2
    assert all(lines[int(row["source_row"]) - 1].split("\t")[0] == row["gbifID"] for row in dropped)
    assert made.layer("OUTPUT").featureCount() == made["N_KEPT"] == len(lines) - 13
    direct, imported = tuned(OCCURRENCES=download), tuned(OCCURRENCES=made["OUTPUT"])
    assert np.array_equal(direct.records.values, imported.records.values)
    lax = {"DROP_FOSSILS": False, "DROP_CAPTIVES": False, "DROP_ZERO_ZERO": False}
    made = process("importoccurrences", INPUT=download, MAX_UNCERTAINTY=0, **lax, OUTPUT="memory:")
    assert made["N_DROPPED"] == 4


@pytest.mark.parametrize("suffix", [".gpkg", ".csv"])
def test_filters_hold_for_a_layer_unless_import_relaxed_them(
    process, download, tuned, tmp_path, suffix
):
    lax = tmp_path / f"lax{suffix}"
    process("importoccurrences", INPUT=download, DROP_FOSSILS=False, OUTPUT=lax)
    assert "fossils" not in str(tuned(OCCURRENCES=lax).records.tally)
    layer = tmp_path / "layer.gpkg"
    process("importoccurrences", INPUT=download, DROP_FOSSILS=False, OUTPUT=layer)
    with gdal.OpenEx(str(layer), gdal.OF_UPDATE) as dataset:
        dataset.ExecuteSQL("ALTER TABLE layer DROP COLUMN vetted")
    assert "2 marked as fossil" in str(tuned(OCCURRENCES=layer).records.tally)


def test_the_steps_chain_and_the_background_is_tunes_own(
    process, example, download, tuned, tmp_path
):
    records = process("importoccurrences", INPUT=download, OUTPUT=tmp_path / "a.gpkg")["OUTPUT"]
    thin = process("thinoccurrences", OCCURRENCES=records, OUTPUT=tmp_path / "b.shp")["OUTPUT"]
    area = process("studyarea", OCCURRENCES=thin, BUFFER=30_000, OUTPUT=tmp_path / "c.gpkg")
    common = {"PREDICTORS": [example.climate], "STUDY_AREA": area["OUTPUT"], "SEED": 7}
    made = process("samplebackground", **common, N_BACKGROUND=300, OUTPUT="memory:")
    own = tuned(OCCURRENCES=thin, **common).background
    assert places(made.layer("OUTPUT")) == list(zip(own.x, own.y, strict=True))
    expected = np.column_stack([own.values, own.weights]).tolist()
    assert [f.attributes() for f in made.layer("OUTPUT").getFeatures()] == expected


@pytest.mark.parametrize("suffix", ["gpkg", "shp", "csv"])
def test_points_without_a_crs_stay_in_the_rasters_crs(process, tuned, tmp_path, suffix):
    raster = write_tif(
        tmp_path / "r.tif", np.arange(100.0).reshape(10, 10), (0, 10), 1, "EPSG:3857"
    )
    source = write_csv(tmp_path / "xy.csv", ["x", "y"], [(i + 0.5, i + 0.5) for i in range(9)])
    made = process("importoccurrences", INPUT=source, OUTPUT=tmp_path / f"out.{suffix}")
    found = tuned(OCCURRENCES=made["OUTPUT"], PREDICTORS=[raster], PARTITION=6)
    assert found.records.x.tolist() == [i + 0.5 for i in range(9)]


def test_multipoints_z_empty_geometry_selections_and_filters(process, tmp_path):
    layer = QgsVectorLayer("MultiPointZ?crs=EPSG:4326&field=n:integer", "records", "memory")
    shapes = ["MultiPointZ((1 1 9),(2 2 9))", "MultiPointZ((3 3 9))", "MultiPointZ EMPTY", ""]
    for number, wkt in enumerate(shapes):
        feature = QgsFeature(layer.fields())
        feature.setAttributes([number])
        feature.setGeometry(QgsGeometry.fromWkt(wkt))
        layer.dataProvider().addFeature(feature)
    QgsProject.instance().addMapLayer(layer)

    def thin(source):
        made = process("thinoccurrences", OCCURRENCES=source, OUTPUT=tmp_path / "out.csv")
        return column(read_csv(made["OUTPUT"]), "longitude").tolist(), made["N_DROPPED"]

    assert thin(layer) == ([1, 2, 3], 2)
    layer.selectByExpression("n = 1")
    assert thin(QgsProcessingFeatureSourceDefinition(layer.id(), True)) == ([3], 0)
    layer.setSubsetString("n = 0")
    assert thin(layer) == ([1, 2], 0)


def test_a_misspelt_field_is_refused(process, download):
    with pytest.raises(QgsProcessingException, match="no column named lonn"):
        process("importoccurrences", INPUT=download, X_FIELD="lonn", OUTPUT="memory:")
