"""Rasters as users have them, through the one shared reader."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from osgeo import gdal

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.geo.crs import is_geographic
from nichetune.engine.raster.bands import RasterSource
from nichetune.engine.raster.stack import Stack
from nichetune.engine.samples.background import survey
from tests.helpers import Log, write_tif
from tests.raster_files import edit, scanned, write_netcdf

nan = np.nan


def names(*rasters):
    return [predictor.name for predictor in Stack.open(rasters).predictors]


@pytest.mark.parametrize(
    ("dtype", "nodata", "stored", "missing"),
    [
        ("float32", -1, [-1, nan, np.inf, -np.inf, 0], 4),
        ("float32", -3.4e38, [-3.4e38, -3.4028235e38, 3.4e38, -10000], 3),
        ("float32", None, [-3.4e38, -9999, 2e30], 2),
        ("float32", 1e20, [1e20, 1], 1),
        ("float32", -9999.9, [-9999.9, -9999.8], 1),
        ("float32", nan, [nan, -9999, 2], 2),
        ("float32", -1.7e308, [-np.inf, 2], 1),
        ("float64", -1.7e308, [-1.7e308, -3.4e38, 2], 2),
        ("uint8", -9999, [0, 241, 255], 0),
        ("uint8", 255, [255, 0], 1),
        ("uint16", -1, [65535, 0], 0),
        ("int16", -3.4e38, [-9999, -32000, 0], 1),
        ("int16", 0.5, [0, 1], 0),
        ("int32", 2147483647, [2147483647, 2147483646], 1),
    ],
)
def test_marks_of_missing_data(tmp_path, dtype, nodata, stored, missing):
    values = np.array([stored], dtype=dtype)
    path = write_tif(tmp_path / "a.tif", values, nodata=nodata)
    expected = values.astype(float)
    expected[0, :missing] = nan
    assert_array_equal(scanned(path)[0], expected)
    assert_array_equal(scanned(path, shape=(1, 1))[0], expected)


def test_the_log_says_what_each_layer_costs(tmp_path):
    a = write_tif(tmp_path / "a.tif", np.array([[0, 0, 1, 1, 1, 1]], "uint8"), nodata=0)
    b, log = write_tif(tmp_path / "b.tif", [[nan, 2, nan, -9999, 2, 2]]), Log()
    assert survey(Stack.open([a, b]), None, None, log).n_valid == 2
    assert "a 1, b 2" in log.text


def test_masks_and_alpha_bands_hide_cells(tmp_path):
    values = np.array([[1, 2, 3, 4]], dtype="uint8")
    masked = write_tif(tmp_path / "masked.tif", values, nodata=4)
    with gdal.Open(str(masked), gdal.GA_Update) as dataset:
        dataset.CreateMaskBand(gdal.GMF_PER_DATASET)
        dataset.GetRasterBand(1).GetMaskBand().WriteArray((values != 1) * 255)
    both = np.array([values, (values != 2) * 255], dtype="uint8")
    alpha = write_tif(tmp_path / "alpha.tif", both, options=["ALPHA=YES"])
    assert_array_equal(scanned([masked, alpha]), [[[nan, nan, 3, nan]]] * 2)


def test_scale_applies_once_through_a_vrt_and_to_a_layers_nodata(tmp_path):
    path = edit(write_tif(tmp_path / "a.tif", np.array([[0, 3, 50]], "i2"), nodata=0), scale=0.1)
    gdal.Translate(str(tmp_path / "kept.vrt"), str(path))
    gdal.Translate(str(tmp_path / "applied.vrt"), str(path), options="-unscale -ot Float64")
    for raster in (path, tmp_path / "kept.vrt", tmp_path / "applied.vrt"):
        assert_allclose(scanned(raster), [[[nan, 0.3, 5]]])
    assert_allclose(scanned(RasterSource(str(path), nodata={1: ((0.3, 0.3),)})), [[[nan, nan, 5]]])


@pytest.mark.parametrize("nodata", ["-9999", "-999.9", "-3.4e+38", "-3.4028234663852886e+38"])
def test_an_ascii_grid_keeps_every_decimal_and_needs_no_crs(tmp_path, nodata):
    path, log = tmp_path / "bio1.asc", Log()
    header = f"ncols 2\nnrows 2\nxllcenter 0.5\nyllcenter 0.5\ncellsize 1\nNODATA_value {nodata}\n"
    path.write_text(f"{header}0.1 1234.56789012\n{nodata} 16777217\n")
    assert_array_equal(scanned(path), [[[0.1, 1234.56789012], [nan, 16777217]]])
    assert Stack.open(path, progress=log).grid.bounds == (0, 0, 2, 2)
    assert "The rasters have no CRS" in log.text
    placed = write_tif(tmp_path / "z.tif", np.ones((2, 2)), (0, 2))
    assert is_geographic(Stack.open([path, placed], progress=log).grid.crs)
    assert "Taken to be in EPSG:4326 like the other rasters, for lack of a CRS: bio1" in log.text


def test_netcdf_variables_months_and_packing(tmp_path):
    stored = np.arange(24, dtype="int16").reshape(2, 3, 4)
    packing = {"scale_factor": 0.5, "add_offset": 10.0}
    real = stored * 0.5 + 10
    real[:, 0, 1] = nan
    one = write_netcdf(tmp_path / "one.nc", {"tas": stored[0]}, packing, nodata=1)
    assert names(one) == ["tas"]
    assert_array_equal(scanned(one), real[:1])
    several = write_netcdf(tmp_path / "all.nc", {"pr": stored, "dem": stored[1]}, packing, nodata=1)
    assert names(several) == ["pr_1", "pr_2", "dem"]
    assert_array_equal(scanned(several), real[[0, 1, 1]])
    assert names(f'NETCDF:"{several}":dem') == ["dem"]
    marked = Stack.open([several, RasterSource(f'NETCDF:"{several}":dem', categorical=True)])
    assert [p.categorical for p in marked.predictors] == [False, False, True]
    grid = Stack.open(several).grid
    assert (grid.bounds, is_geographic(grid.crs)) == ((0, 0, 4, 3), True)


@pytest.mark.parametrize(
    ("table", "labels"),
    [
        (
            "ratnames=ID:cover\nrattypes=integer:character\nratvalues=2:7:wood:heath",
            {2: "wood", 7: "heath"},
        ),
        ("ratnames=ID\nrattypes=numeric\nratvalues=2:7", {}),
    ],
)
def test_factors_of_r(tmp_path, table, labels):
    (tmp_path / "r.grd").write_text(
        "[general]\ncreator=R package 'raster'\n[georeference]\nnrows=1\nncols=3\nxmin=0\nymin=0\n"
        "xmax=3\nymax=1\nprojection=+proj=longlat +datum=WGS84 +no_defs\n[data]\ndatatype=FLT4S\n"
        f"byteorder=little\nnbands=1\nbandorder=BIL\ncategorical=TRUE\n{table}\nminvalue=2\n"
        "maxvalue=7\nnodatavalue=-3.4e+38\n[description]\nlayername=habitat\n"
    )
    np.array([2, 7, -3.4e38], "<f4").tofile(tmp_path / "r.gri")
    assert Stack.open(tmp_path / "r.grd").predictors == (Predictor("habitat", True, labels),)
    assert_array_equal(scanned(tmp_path / "r.grd"), [[[2, 7, nan]]])


@pytest.mark.parametrize(
    ("fields", "rows", "labels"),
    [
        ([("value", 0, 0), ("cover", 2, 0)], [(10, "wood"), (20, "")], {10: "wood"}),
        ([("code", 1, 0), ("cover", 2, 0)], [(10, "wood")], {10: "wood"}),
        ([("OID", 0, 0), ("VALUE", 0, 5), ("a", 2, 0), ("b", 2, 2)], [(0, 9, "x", "y")], {9: "y"}),
        ([("Histogram", 1, 1), ("Class_Names", 2, 2)], [(50, ""), (70, "wood")], {1: "wood"}),
        ([("Value", 0, 5), ("Count", 0, 1)], [(10, 1), (20, 1)], {}),
        ([("from", 1, 3), ("to", 1, 4), ("name", 2, 2)], [(0, 15, "low")], {}),
    ],
)
def test_attribute_tables_beside_a_geotiff(tmp_path, fields, rows, labels):
    path = write_tif(tmp_path / "a.tif", np.array([[10, 20]], "uint8"))
    table = "".join(
        f'<FieldDefn index="{i}"><Name>{name}</Name><Type>{kind}</Type><Usage>{use}</Usage>'
        "</FieldDefn>"
        for i, (name, kind, use) in enumerate(fields)
    )
    for i, row in enumerate(rows):
        table += f'<Row index="{i}">' + "".join(f"<F>{cell}</F>" for cell in row) + "</Row>"
    (tmp_path / "a.tif.aux.xml").write_text(
        '<PAMDataset><PAMRasterBand band="1"><GDALRasterAttributeTable tableType="thematic">'
        f"{table}</GDALRasterAttributeTable></PAMRasterBand></PAMDataset>"
    )
    assert Stack.open(path).predictors == (Predictor("a", bool(labels), labels),)


def test_names_depend_on_neither_order_nor_how_the_path_is_spelt(tmp_path, monkeypatch):
    one, paths = np.ones((2, 2)), []
    for name, described in [
        ("now/bio.tif", ()),
        ("then/bio.tif", ()),
        ("now/sand.tif", ["mean"]),
        ("now/clay.tif", ["Mean"]),
        ("now/dem.tif", ["Band 1"]),
    ]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        paths.append(write_tif(tmp_path / name, one, names=described))
    paths.append(write_tif(tmp_path / "pair.tif", [one, one]))
    expected = ["now_bio", "then_bio", "sand", "clay", "dem", "pair_1", "pair_2"]
    assert names(*paths) == expected
    assert names(*paths[::-1]) == expected[-2:] + expected[-3::-1]
    monkeypatch.chdir(tmp_path / "now")
    assert names("bio.tif", "../then/bio.tif", paths[0]) == expected[:2]


def test_grids_nearly_alike_share_their_common_extent(tmp_path):
    values = np.arange(36.0).reshape(6, 6)
    a = write_tif(tmp_path / "a.tif", values, (-80, 6))
    b = write_tif(tmp_path / "b.tif", values[1:, 2:], (282.01, 4.99), crs="OGC:CRS84")
    assert Stack.open([b, a]).grid.bounds == (-78, 0, -74, 5)
    assert_array_equal(scanned([b, a]), [values[1:, 2:]] * 2)


@pytest.mark.parametrize(
    "other",
    [{"cell": 2}, {"corner": (-179.5, 0)}, {"crs": "EPSG:3857"}, {"corner": (0, 0)}],
    ids=["cell size", "half a cell", "CRS", "another meridian"],
)
def test_other_grids_are_sent_to_alignpredictors(tmp_path, other):
    a = write_tif(tmp_path / "a.tif", np.ones((2, 360)), (-180, 0))
    b = write_tif(tmp_path / "b.tif", np.ones((2, 360)), **{"corner": (-180, 0), **other})
    with pytest.raises(NicheTuneError, match=r"“a”.*“b”.*alignpredictors"):
        Stack.open([a, b])


def test_unusable_files_are_refused_by_name(tmp_path):
    one = np.ones((300, 300))
    edit(write_tif(tmp_path / "up.tif", one), (5, 1, 0, 0, 0, 1))
    edit(write_tif(tmp_path / "turned.tif", one), (0, 1, 0.1, 0, 0.1, -1))
    write_tif(tmp_path / "complex.tif", one.astype(complex))
    gdal.GetDriverByName("GTiff").Create(str(tmp_path / "photo.tif"), 2, 2).Close()
    whole = write_tif(tmp_path / "whole.tif", one)
    (tmp_path / "cut.tif").write_bytes(whole.read_bytes()[:9000])
    gdal.Translate(str(tmp_path / "orphan.vrt"), str(whole))
    with pytest.raises(NicheTuneError, match="given twice"):
        Stack.open([whole, RasterSource(str(whole), crs="EPSG:3035")])
    whole.unlink()
    for name, reason in [
        ("up.tif", "south-up"),
        ("turned.tif", "rotated"),
        ("complex.tif", "complex"),
        ("photo.tif", "no coordinates"),
        ("cut.tif", "there and whole"),
        ("orphan.vrt", "there and whole"),
        ("absent.tif", "there and whole"),
    ]:
        with pytest.raises(NicheTuneError, match=f"{name}.*{reason}"):
            scanned(tmp_path / name)
