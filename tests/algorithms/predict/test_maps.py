import json

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import QgsProcessingException, QgsRasterLayer

from nichetune.engine.store.model_file import write_model
from tests.helpers import column, read_csv, read_tif, write_tif

TEMPORARY = "TEMPORARY_OUTPUT"


def test_from_a_model_to_range_change(process, model_file, example, tmp_path):
    ranges = []
    for name, climate in (("now", example.climate), ("then", example.future_climate)):
        scenario = {
            "MODEL": model_file,
            "PREDICTORS": [climate],
            "CATEGORICAL_PREDICTORS": [example.soil],
        }
        made = process("predict", **scenario, OUTPUT=TEMPORARY, OUTPUT_POINTS=TEMPORARY)
        assert not made.warnings
        files = {"OUTPUT": tmp_path / f"{name}.tif", "POLYGONS": tmp_path / f"{name}.gpkg"}
        ranges.append(process("threshold", INPUT=made["OUTPUT"], MODEL=model_file, **files))
    now, then = ranges
    assert now["THRESHOLD"] == then["THRESHOLD"]
    (feature,) = now.layer("POLYGONS").getFeatures()
    assert feature["area_km2"] == now["AREA_KM2"]
    assert feature.geometry().area() == pytest.approx(now["N_CELLS"] * 0.024**2)

    files = {"OUTPUT": tmp_path / "change.tif", "SUMMARY": tmp_path / "change.csv"}
    change = process("rangechange", BEFORE=now["OUTPUT"], AFTER=then["OUTPUT"], **files)
    assert change["LOST_KM2"] + change["KEPT_KM2"] == pytest.approx(now["AREA_KM2"])
    assert change["GAINED_KM2"] + change["KEPT_KM2"] == pytest.approx(then["AREA_KM2"])
    assert change["NET_PERCENT"] < -20  # a mountain species, and a warmer future
    assert (change["LEFT_OUT_KM2"], change.warnings) == (0, [])
    layer = QgsRasterLayer(change["OUTPUT"])
    legend = [entry.label for entry in layer.renderer().classes()]
    assert legend[1:] == ["Lost", "Kept", "Gained"]

    files = {name: tmp_path / f"{name}.tif" for name in ("OUTPUT", "MOST_DISSIMILAR", "CLAMPING")}
    novel = process("novelty", **scenario, **files, SUMMARY=tmp_path / "novel.csv")
    assert novel["N_NOVEL"] == (read_tif(files["OUTPUT"]) < 0).sum() > 0
    assert column(read_csv(novel["SUMMARY"]), "n_most_dissimilar").sum() == novel["N_NOVEL"]


def test_overrides_and_a_study_area(process, model_file, example, tmp_path):
    area = tmp_path / "area.geojson"
    ring = [[-22.8, -23.2], [-22.8, -22.96], [-22.32, -22.96], [-22.32, -23.2], [-22.8, -23.2]]
    area.write_text(json.dumps({"type": "Polygon", "coordinates": [ring]}))
    tenths = write_tif(tmp_path / "tas.tif", 10 * read_tif(example.climate), (-24, -22), 0.024)
    given = {
        "MODEL": model_file,
        "PREDICTORS": [tenths],
        "STATIC_PREDICTORS": [example.climate, example.soil],
        "PREDICTOR_NAMES": "bio1 = tas",
        "STUDY_AREA": area,
        "OUTPUT": tmp_path / "out.tif",
    }
    with pytest.raises(QgsProcessingException, match="“bio1” spans"):
        process("predict", **given)
    made = process("predict", **given, ACCEPT_UNITS=True)
    assert np.isfinite(read_tif(made["OUTPUT"])).sum() == 10 * 20
    with pytest.raises(QgsProcessingException, match="Cannot use “tas”"):
        process("predict", **given | {"PREDICTOR_NAMES": "tas"})


def test_points_with_the_mean(process, model_file, example, tmp_path):
    given = {"MODEL": model_file, "PREDICTORS": [example.climate, example.soil], "AVERAGE": 1}
    made = process("predict", **given, INPUT=example.occurrences, OUTPUT_POINTS=tmp_path / "p.csv")
    rows = read_csv(made["OUTPUT_POINTS"])
    assert [row["species"] for row in rows] == [r["species"] for r in read_csv(example.occurrences)]
    layer = process(
        "predict", **given, INPUT=example.occurrence_points, OUTPUT_POINTS=tmp_path / "p.gpkg"
    )
    for name in ("suitability", "spread"):
        found = [feature[name] for feature in layer.layer("OUTPUT_POINTS").getFeatures()]
        np.testing.assert_array_equal(found, column(rows, name))
    for wrong, message in (
        ({"OUTPUT_POINTS": tmp_path / "q.csv"}, "OUTPUT_POINTS needs INPUT"),
        ({"INPUT": example.occurrences, "OUTPUT": TEMPORARY}, "Name OUTPUT_POINTS"),
        ({}, "Give PREDICTORS and OUTPUT"),
    ):
        with pytest.raises(QgsProcessingException, match=message):
            process("predict", **given, **wrong)


def test_richness_from_bands_and_from_a_folder(process, model, model_file, example, tmp_path):
    files = {"OUTPUT": tmp_path / "sum.tif", "RARITY": tmp_path / "rare.tif"}
    made = process("richness", INPUTS=[example.true_suitability], **files)
    bands = [read_tif(example.true_suitability, band + 1) for band in range(made["N_MAPS"])]
    np.testing.assert_allclose(read_tif(files["OUTPUT"]), sum(bands), rtol=1e-6)
    assert np.nansum(read_tif(files["RARITY"])) == pytest.approx(len(bands))

    atlas = tmp_path / "atlas"
    write_model(model, atlas / "one" / "model.nichetune")
    source = atlas / "one" / "suitability.tif"
    process("predict", MODEL=model_file, PREDICTORS=[example.climate, example.soil], OUTPUT=source)
    alone = process("threshold", INPUT=source, MODEL=model_file, RULE=2, OUTPUT=TEMPORARY)
    made = process("richness", INPUT_FOLDER=atlas, SUM_OF=3, **files, SUMMARY=tmp_path / "s.csv")
    np.testing.assert_array_equal(read_tif(files["OUTPUT"]), read_tif(alone["OUTPUT"]))
    assert column(read_csv(made["SUMMARY"]), "area_km2") == pytest.approx([alone["AREA_KM2"]])
    with pytest.raises(QgsProcessingException, match="also an input"):
        process("richness", INPUT_FOLDER=atlas, OUTPUT=source)


def test_richness_of_a_tuned_folder_with_own_study_areas(process, example, tmp_path):
    atlas = tmp_path / "atlas"
    grid = {"FEATURE_CLASSES": "LQ", "MULTIPLIERS": "1", "N_BACKGROUND": 300, "PARTITION": 6}
    tuned = process(
        "tunespecies",
        OCCURRENCES=example.occurrences,
        PREDICTORS=[example.climate],
        PROJECTIONS=[example.future_climate],
        BACKGROUND_DISTANCE=15_000,
        OUTPUT_FOLDER=atlas,
        **grid,
    )
    assert len({read_tif(path).shape for path in atlas.glob("*/suitability.tif")}) > 1
    for scenario, file in (("", "suitability"), ("future_climate", "projection_future_climate")):
        files = {"OUTPUT": tmp_path / "sum.tif", "SUMMARY": tmp_path / "sum.csv"}
        made = process("richness", INPUT_FOLDER=atlas, PROJECTION=scenario, SUM_OF=2, **files)
        cells = []
        for path in sorted(atlas.glob(f"*/{file}.tif")):
            model = path.with_name("model.nichetune")
            whole = process("threshold", INPUT=path, MODEL=model, OUTPUT=TEMPORARY)["OUTPUT"]
            today = path.with_name("suitability.tif")
            with gdal.Open(str(today)) as dataset:
                west, size, _, north, *_ = dataset.GetGeoTransform()
                box = [
                    west,
                    north,
                    west + size * dataset.RasterXSize,
                    north - size * dataset.RasterYSize,
                ]
            gdal.Translate(str(tmp_path / "cut.tif"), whole, projWin=box).Close()
            cells.append(np.nansum(read_tif(tmp_path / "cut.tif")[np.isfinite(read_tif(today))]))
        assert made["N_MAPS"] == tuned["N_DONE"] == 8
        assert column(read_csv(made["SUMMARY"]), "sum").tolist() == cells
        assert np.nansum(read_tif(made["OUTPUT"])) == sum(cells)
