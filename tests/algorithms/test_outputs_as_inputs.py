"""One step's output, in the form that the next step gets it."""

import pytest
from osgeo import gdal
from qgis.core import QgsProject, QgsVectorLayer
from qgis.PyQt.QtCore import QMetaType

from tests.helpers import read_csv, write_csv


@pytest.mark.parametrize("as_layer", [False, True])
def test_a_study_area_saved_as_csv_keeps_its_place(process, example, tmp_path, as_layer):
    raster = tmp_path / "mercator.tif"
    gdal.Warp(str(raster), str(example.elevation), dstSRS="EPSG:3857")
    drawn = []
    for name in ("area.gpkg", "area.csv"):
        area = tmp_path / name
        process("studyarea", OCCURRENCES=example.occurrences, BUFFER=20000, OUTPUT=area)
        if as_layer:
            area = QgsProject.instance().addMapLayer(QgsVectorLayer(str(area), name))
        points = tmp_path / "background.csv"
        process("samplebackground", PREDICTORS=[raster], STUDY_AREA=area, OUTPUT=points)
        drawn.append(read_csv(points))
    assert drawn[0]
    assert drawn[0] == drawn[1]


@pytest.mark.parametrize("name", ["background.gpkg", "memory:"])
def test_a_fold_column_without_values_is_still_of_integers(process, tmp_path, name):
    points = tmp_path / "points.csv"
    write_csv(points, ["lon", "lat"], [(n, n + 1) for n in range(6)])
    output = name if name == "memory:" else tmp_path / name
    run = process(
        "partitionrandom", OCCURRENCES=points, BACKGROUND=points, OUTPUT_BACKGROUND=output
    )
    assert run.layer("OUTPUT_BACKGROUND").fields()["fold"].type() == QMetaType.Type.LongLong


def test_a_predictor_named_after_a_temporary_output_is_pointed_out(process, example, tmp_path):
    gdal.Warp(str(tmp_path / "OUTPUT.tif"), str(example.elevation), copyMetadata=False)
    given = [tmp_path / "OUTPUT.tif", example.climate]
    run = process("alignpredictors", PREDICTORS=given, OUTPUT=tmp_path / "stack.tif")
    assert ["no name of its own" in text for text in run.warnings] == [True]
