import shutil

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from osgeo import gdal
from pyproj import Transformer

from nichetune.engine.core.errors import Cancelled, NicheTuneError
from nichetune.engine.core.predictor_settings import Resampling
from nichetune.engine.core.threads import use_threads
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.raster import resampling
from nichetune.engine.raster.bands import RasterSource
from nichetune.engine.raster.stack import Stack
from nichetune.engine.workflows.align_predictors import align_predictors
from tests.helpers import Log, read_tif, write_tif
from tests.raster_files import area, box, centres, edit, scanned


def field(longitude, latitude):
    """A smooth surface over the globe, which says what any cell should hold."""
    return 100 * np.sin(np.radians(longitude) + 1) * np.cos(np.radians(latitude)) + latitude


def field_at(path, crs):
    to_degrees = Transformer.from_crs(crs, "EPSG:4326", always_xy=True)
    return field(*to_degrees.transform(*centres(path)))


def surface(path, geotransform, shape, crs="EPSG:4326"):
    edit(write_tif(path, np.zeros(shape), crs=crs), geotransform)
    return edit(write_tif(path, field_at(path, crs), crs=crs), geotransform)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out.tif"


@pytest.fixture
def mixed(tmp_path):
    return [
        surface(tmp_path / "coarse.tif", (14, 0.05, 0, 47, 0, -0.05), (40, 40)),
        surface(tmp_path / "utm.tif", (450e3, 1000, 0, 5150e3, 0, -1000), (100, 100), "EPSG:32633"),
        surface(tmp_path / "south_up.tif", (13, 0.04, 0, 44, 0, 0.04), (100, 100)),
        surface(tmp_path / "rotated.tif", (12, 0.04, 0.02, 47, 0.02, -0.04), (120, 120)),
    ]


def test_any_mix_of_grids_lands_on_the_coarsest(mixed, out):
    aligned = align_predictors(mixed, out)
    assert (aligned.grid.cell_width, aligned.grid.cell_height) == (0.05, 0.05)
    assert_allclose(aligned.grid.bounds, (14.35, 45.6, 15.65, 46.5), atol=0.051)
    assert [p.name for p in Stack.open(out).predictors] == [path.stem for path in mixed]
    inner = np.s_[1:-1, 1:-1]
    for layer in scanned(out):
        assert_allclose(layer[inner], field_at(out, "EPSG:4326")[inner], atol=2e-3)


def test_order_threads_and_window_size_change_nothing(mixed, out, monkeypatch):
    with use_threads(1):
        first = align_predictors(mixed, out, crs="EPSG:3035"), scanned(out)
    monkeypatch.setattr(resampling, "VALUES_AT_ONCE", 700)
    with use_threads(3):
        second = align_predictors(mixed[::-1], out, crs="EPSG:3035"), scanned(out)[::-1]
    assert first[0].grid == second[0].grid
    assert_allclose(first[1], second[1], rtol=1e-9)


def test_finer_cells_give_their_mean_and_commonest_class(tmp_path, out):
    rng = np.random.default_rng(1)
    fine = rng.normal(size=(12, 15))
    winners = rng.choice([1, 5, 9], size=(4, 5))
    cover = np.kron(winners, np.ones((3, 3))).astype("uint8")
    cover[1::3, 1::3] = cover[::3, ::3] = 3  # what the nearest cell would give
    names = ["", "<b>forêt</b>", "", "rare", "", 'a "b" & c', "", "", "", "=x"]
    rasters = [
        write_tif(tmp_path / "layer1.tif", np.zeros((4, 5)), cell=3),
        write_tif(tmp_path / "fine.tif", fine),
        edit(write_tif(tmp_path / "cover.tif", cover), categories=names),
    ]
    align_predictors(rasters, out)
    assert_allclose(read_tif(out, 2), fine.reshape(4, 3, 5, 3).mean(axis=(1, 3)))
    assert_array_equal(read_tif(out, 3), winners)
    alone = shutil.copy(out, tmp_path / "alone.tif")
    labels = {code: name for code, name in enumerate(names) if name}
    expected = (Predictor("layer1"), Predictor("fine"), Predictor("cover", True, labels))
    assert Stack.open(alone).predictors == expected
    align_predictors(rasters, out, resampling=Resampling.NEAREST)
    assert_array_equal(read_tif(out, 2), fine[1::3, 1::3])
    assert (read_tif(out, 3) == 3).all()


@pytest.mark.parametrize("size", [3000, 40000])
def test_classes_are_never_blended(tmp_path, out, size):
    codes = [10, 20, 16_777_217]
    cover = np.random.default_rng(2).choice(codes, size=(30, 30)).astype("int32")
    path = write_tif(tmp_path / "cover.tif", cover, (14, 47), 0.1)
    align_predictors((), out, path, crs="EPSG:32633", cell_size=size)
    values = read_tif(out)
    assert set(values[~np.isnan(values)]) == set(codes)


@pytest.mark.parametrize("size", [0.5, 2])
def test_no_mark_of_missing_data_is_blended_in(tmp_path, out, size):
    values = np.full((2, 8, 8), 7, dtype="float32")
    values[0, 0, :5] = [-9999, np.nan, -3.4e38, -1, 555]
    values[0, 4:6, 4:6] = -1
    path = write_tif(tmp_path / "a.tif", values, (0, 8), crs="", nodata=-1)
    source = RasterSource(str(path), crs="EPSG:3035", nodata={1: ((555, 555),)})
    aligned = align_predictors(source, out, cell_size=size)
    first, hole = read_tif(out), slice(int(4 / size), int(6 / size))
    assert_allclose(first[~np.isnan(first)], 7)
    assert np.isnan(first[hole, hole]).all()
    assert np.isnan(first).sum() == (1 if size == 2 else 36)
    assert_allclose(read_tif(out, 2), 7)
    assert "LAEA Europe" in aligned.grid.crs or aligned.grid.crs == "EPSG:3035"


def test_scale_and_offset_apply_once_however_often_it_is_aligned(tmp_path, out):
    stored = np.arange(2800, 2820, dtype="uint16").reshape(4, 5)
    path = edit(write_tif(tmp_path / "bio1.tif", stored), scale=0.1, offset=-273.15)
    align_predictors(path, out)
    align_predictors(out, tmp_path / "again.tif")
    assert_array_equal(scanned(tmp_path / "again.tif")[0], stored * 0.1 - 273.15)


def test_study_area_crops_and_masks(tmp_path, out):
    values = np.arange(100.0).reshape(10, 10)
    path = write_tif(tmp_path / "a.tif", values, (0, 10))
    ring = "POLYGON((2 2,7 2,7 8,2 8,2 2),(4 4,5 4,5 5,4 5,4 4))"
    aligned = align_predictors(path, out, study_area=area(ring))
    values[5, 4] = np.nan
    assert_array_equal(read_tif(out), values[2:8, 2:7])
    assert (aligned.grid.bounds, aligned.n_valid) == ((2, 2, 7, 8), 29)


@pytest.fixture
def worlds(tmp_path):
    return [
        surface(tmp_path / "atlantic.tif", (-180, 1, 0, 90, 0, -1), (180, 360)),
        surface(tmp_path / "pacific.tif", (0, 1, 0, 90, 0, -1), (180, 360)),
    ]


def test_worlds_cut_at_different_meridians(worlds, out):
    assert align_predictors(worlds, out).grid.bounds == (-180, -90, 180, 90)
    assert_allclose(scanned(out), [field_at(out, "EPSG:4326")] * 2, atol=1e-9)
    fiji = area(box(170, -20, 180, -10), box(-180, -20, -175, -10))
    assert align_predictors(worlds, out, study_area=fiji).grid.bounds == (170, -20, 185, -10)
    assert_allclose(scanned(out), [field_at(out, "EPSG:4326")] * 2, atol=1e-9)


@pytest.mark.parametrize(
    ("crs", "corner", "cell"),
    [
        ("EPSG:3832", (2e6, 1e6), 5e4),
        ("EPSG:3413", (-1e6, 1e6), 5e4),
        ("EPSG:3832", (2e6, 1e6), 3e5),
        ("EPSG:32630", (1e5, 6e6), 2e4),
        ("EPSG:4269", (-200, 60), 0.7),
    ],
)
def test_reference_grids_over_a_seam_or_a_pole(worlds, tmp_path, out, crs, corner, cell):
    reference = write_tif(tmp_path / "reference.tif", np.zeros((40, 40)), corner, cell, crs)
    aligned = align_predictors(worlds, out, reference=reference)
    assert aligned.grid == Stack.open(reference).grid
    assert_allclose(scanned(out), [field_at(out, crs)] * 2, atol=1.5)


def test_a_world_in_an_equal_area_projection_keeps_all_its_ground(worlds, out):
    aligned = align_predictors(worlds, out, crs="ESRI:54009", cell_size=2e5)
    assert aligned.n_valid * 200**2 == pytest.approx(510.07e6, rel=0.02)


def test_a_raster_without_a_crs_takes_that_of_the_others_unless_they_differ(mixed, tmp_path, out):
    bare, log = write_tif(tmp_path / "bare.tif", np.ones((9, 9)), (10, 50), crs=""), Log()
    align_predictors([mixed[0], bare], out, progress=log)
    assert "Taken to be in EPSG:4326" in log.text
    with pytest.raises(NicheTuneError, match="several CRSs, and these have none: bare"):
        align_predictors([*mixed, bare], out)
    with pytest.raises(NicheTuneError, match="no CRS to reproject from"):
        align_predictors(bare, out, crs="EPSG:3035")


def test_bad_input_is_refused_and_leaves_nothing(mixed, tmp_path, out):
    far = write_tif(tmp_path / "far.tif", np.ones((5, 5)), (100, 10), 0.01)
    empty = write_tif(tmp_path / "empty.tif", np.full((9, 9), np.nan), (10, 50))
    for arguments, message in [
        ({"predictors": []}, "No predictors"),
        ({"predictors": [mixed[0], far]}, "does not overlap"),
        ({"predictors": [mixed[0], empty]}, "No cell has a value.*empty 0"),
        ({"cell_size": 1000}, "larger than the whole region"),
        ({"cell_size": 1e-6}, "Too many cells"),
        ({"cell_size": 1, "reference": far}, "Leave out CRS and CELL_SIZE"),
        ({"categorical_predictors": mixed[0]}, "Too many classes in “coarse”"),
        ({"output": mixed[0]}, "also an input"),
    ]:
        with pytest.raises(NicheTuneError, match=message):
            align_predictors(**{"predictors": mixed[0], "output": out, **arguments})
    stopped = Log()
    stopped.is_cancelled = lambda: True
    with pytest.raises(Cancelled):
        align_predictors(mixed, out, progress=stopped)
    assert sorted(tmp_path.iterdir()) == sorted([*mixed, far, empty])


def test_bilinear_values_equal_gdalwarp(mixed, out, tmp_path):
    grid = align_predictors(mixed[0], out, crs="EPSG:32633", cell_size=2000).grid
    gdal.Warp(
        str(tmp_path / "peer.tif"),
        str(mixed[0]),
        options=f"-t_srs EPSG:32633 -te {' '.join(map(str, grid.bounds))} -tr 2000 2000 "
        "-r bilinear -et 0 -dstnodata nan",
    )
    assert_allclose(read_tif(out), read_tif(tmp_path / "peer.tif"), rtol=1e-9)


@pytest.mark.parametrize("west", [-180, 0, 150])
def test_means_at_the_seam_of_a_world_take_only_their_own_cells(tmp_path, out, west):
    values = np.random.default_rng(5).normal(size=(30, 1080))
    world = write_tif(tmp_path / "world.tif", values, (-180, 10), 1 / 3)
    reference = write_tif(tmp_path / "reference.tif", np.zeros((5, 180)), (west, 10), 2)
    align_predictors(world, out, reference=reference)
    means = values.reshape(5, 6, 180, 6).mean(axis=(1, 3))
    assert_allclose(read_tif(out), np.roll(means, -(west + 180) // 2, axis=1), atol=1e-9)


@pytest.mark.parametrize("categorical", [False, True])
@pytest.mark.parametrize("cell", [0.05, 0.3])
def test_nothing_spills_past_a_rasters_edge(tmp_path, out, categorical, cell):
    path = write_tif(tmp_path / "a.tif", np.ones((6, 6)), (0.6, 1.2), 0.1)
    size = round(1.8 / cell)
    reference = write_tif(tmp_path / "reference.tif", np.zeros((size, size)), (0, 1.8), cell)
    align_predictors(RasterSource(str(path), categorical), out, reference=reference)
    expected = np.pad(np.ones((size // 3, size // 3)), size // 3, constant_values=np.nan)
    assert_allclose(read_tif(out), expected)


def test_a_continuous_raster_is_refused_before_its_mode_is_sought(tmp_path, out):
    path = write_tif(tmp_path / "a.tif", np.arange(1e4).reshape(100, 100), cell=0.1)
    with pytest.raises(NicheTuneError, match="Too many classes in “a”: 10,000"):
        align_predictors((), out, path, cell_size=5)
