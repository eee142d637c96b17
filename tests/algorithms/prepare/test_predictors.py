import json

import numpy as np
import pytest
from numpy.testing import assert_array_equal
from osgeo import gdal
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProject,
    QgsRasterLayer,
    QgsRasterRange,
)

from nichetune.engine.geo.crs import crs_name
from nichetune.engine.raster.stack import Stack
from tests.helpers import read_csv, read_tif, write_tif
from tests.raster_files import edit, scanned, write_netcdf


def test_aligned_and_screened_predictors_tune_like_the_originals(process, example, tmp_path):
    given = {"PREDICTORS": [example.climate], "CATEGORICAL_PREDICTORS": [example.soil]}
    aligned = process("alignpredictors", **given, OUTPUT="TEMPORARY_OUTPUT")
    screened = process(
        "screenpredictors",
        PREDICTORS=[aligned["OUTPUT"]],
        MAX_CORRELATION=1,
        MAX_VIF=1e8,
        OUTPUT=tmp_path / "screened.tif",
        RESULTS=tmp_path / "results.csv",
    )
    assert read_csv(tmp_path / "results.csv")[-1]["kind"] == "categorical"
    assert screened.layer("OUTPUT").isValid()
    settings = {"SPECIES": "Virtualis montana", "FEATURE_CLASSES": "LQ", "MULTIPLIERS": "1"}
    settings |= {"OCCURRENCES": example.occurrences, "N_BACKGROUND": 500, "PARTITION": 6}
    process("tune", **given, **settings, SUITABILITY=tmp_path / "a.tif")
    process("tune", PREDICTORS=[screened["OUTPUT"]], **settings, SUITABILITY=tmp_path / "b.tif")
    assert np.nanstd(read_tif(tmp_path / "a.tif")) > 0.1
    assert_array_equal(read_tif(tmp_path / "a.tif"), read_tif(tmp_path / "b.tif"))


@pytest.fixture
def files(tmp_path):
    """The same values in every format, in a folder of their own."""
    folder, values = tmp_path / "in", np.random.default_rng(0).normal(size=(6, 8))
    folder.mkdir()
    plain = str(write_tif(folder / "plain.tif", values, (0, 6)))
    write_tif(folder / "three.tif", [values] * 3, (0, 6))
    edit(write_tif(folder / "up.tif", values[::-1]), (0, 1, 0, -1e-9, 0, 1))
    write_netcdf(folder / "several.nc", {"tas": values, "pr": np.array([values] * 2)})
    write_netcdf(folder / "one.nc", {"dem": values})
    gdal.Translate(str(folder / "text.asc"), plain).Close()
    gdal.Translate(str(folder / "view.vrt"), plain).Close()
    gdal.Translate(str(folder / "r.grd"), plain, format="RRASTER").Close()
    names = "plain.tif three.tif up.tif several.nc one.nc text.asc view.vrt r.grd"
    return [folder / name for name in names.split()]


def check_every_format(output, files):
    names = "plain three_1 three_2 three_3 up tas pr_1 pr_2 dem text view r"
    assert [predictor.name for predictor in Stack.open(output).predictors] == names.split()
    assert_array_equal(scanned(output), [read_tif(files[0])] * 12)


def test_every_format_in_process(process, files, tmp_path):
    process("alignpredictors", PREDICTORS=files, OUTPUT=tmp_path / "out.tif")
    check_every_format(tmp_path / "out.tif", files)


def test_every_format_by_qgis_process_leaves_the_inputs_alone(cli, files, tmp_path):
    before = {path: path.read_bytes() for path in files[0].parent.iterdir()}
    run = cli("alignpredictors", "--json", PREDICTORS=files, OUTPUT=tmp_path / "out.tif")
    assert run.returncode == 0, run.stderr
    check_every_format(json.loads(run.stdout)["results"]["OUTPUT"], files)
    assert {path: path.read_bytes() for path in files[0].parent.iterdir()} == before


def test_tuning_writes_nothing_beside_its_rasters(process, example, tmp_path):
    (tmp_path / "in").mkdir()
    climate = tmp_path / "in" / "climate.tif"
    climate.write_bytes(example.climate.read_bytes())
    bias = tmp_path / "in" / "bias.tif"
    gdal.Translate(str(bias), str(climate), options="-b 1 -scale -100 100 1 2").Close()
    settings = {"SPECIES": "Virtualis montana", "FEATURE_CLASSES": "L", "MULTIPLIERS": "1"}
    settings |= {"OCCURRENCES": example.occurrences, "N_BACKGROUND": 200, "PARTITION": 6}
    run = process("tune", PREDICTORS=[climate], BIAS=bias, **settings)
    run.context.temporaryLayerStore().removeAllMapLayers()  # QGIS saves statistics on closing
    assert sorted(climate.parent.iterdir()) == [bias, climate]


def test_a_layers_properties_count_but_not_its_legend_name(process, tmp_path):
    values = np.array([[0, 0.1, 5, 900, 1000]], "float32")
    layer = QgsRasterLayer(str(write_tif(tmp_path / "a.tif", values, crs="", nodata=0)), "Legend")
    layer.setCrs(QgsCoordinateReferenceSystem("EPSG:3035"))
    layer.dataProvider().setUseSourceNoDataValue(1, False)
    spans = [QgsRasterRange(0.1, 0.1), QgsRasterRange(900, float("nan"))]
    layer.dataProvider().setUserNoDataValue(1, spans)
    QgsProject.instance().addMapLayer(layer)
    for given in (layer, layer.id(), layer.source()):
        output = process("alignpredictors", PREDICTORS=[given], OUTPUT=tmp_path / "o.tif")["OUTPUT"]
        assert_array_equal(read_tif(output), [[0, np.nan, 5, np.nan, np.nan]])
        stack = Stack.open(output)
        assert (stack.predictors[0].name, crs_name(stack.grid.crs)) == ("a", "EPSG:3035")


def test_no_entry_of_a_list_is_dropped_in_silence(registry, files, tmp_path):
    """A script or a model can run an algorithm without QGIS's check of the parameters."""
    (tmp_path / "broken.tif").write_text("no raster")
    formula = QgsRasterLayer(
        f"?crs=EPSG:4326&extent=0,0,8,6&width=8&height=6&formula=%22p@1%22&p:uri={files[0]}"
        "&p:provider=gdal",
        "calculated",
        "virtualraster",
    )
    for entry, message in [
        (str(tmp_path / "absent.tif"), "absent.tif"),
        (str(tmp_path / "broken.tif"), "broken.tif"),
        (QgsRasterLayer(str(tmp_path / "moved.tif"), "moved"), "moved.tif"),
        (formula, "“calculated” is not a plain file"),
    ]:
        parameters = {"PREDICTORS": [str(files[0]), entry], "OUTPUT": str(tmp_path / "out.tif")}
        algorithm = registry.createAlgorithmById("nichetune:alignpredictors")
        with pytest.raises(QgsProcessingException, match=message):
            algorithm.run(parameters, QgsProcessingContext(), QgsProcessingFeedback(), {}, False)
    assert not (tmp_path / "out.tif").exists()


def test_the_heat_map_keeps_names_as_text(process, tmp_path):
    a, b = np.random.default_rng(0).normal(size=(2, 9, 9))
    path = write_tif(tmp_path / "a.tif", [a, -a, b], names=["<script>", "$x^$", "=b"])
    run = process(
        "screenpredictors",
        PREDICTORS=[path],
        KEEP=" <SCRIPT> ",
        REPORT=tmp_path / "page.html",
        CORRELATIONS=tmp_path / "pairs.csv",
    )
    page = (tmp_path / "page.html").read_text(encoding="utf-8")
    assert run["SELECTED"] == "<script>,=b"
    assert "<script>" not in page
    assert "Its correlation with &lt;script&gt; is -1.00." in page
    assert page.count("data:image/svg+xml") == 1
    assert float(read_csv(tmp_path / "pairs.csv")[0]["correlation"]) == pytest.approx(-1)
