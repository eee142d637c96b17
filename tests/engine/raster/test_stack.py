"""What a stack yields, and the memory that it takes, however it is cut up."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from osgeo import gdal, ogr
from pyproj import Geod, Transformer

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.threads import use_threads
from nichetune.engine.data.polygons import AreaMask
from nichetune.engine.geo.areas import CellAreas
from nichetune.engine.geo.grid import Grid, Window
from nichetune.engine.raster import stack as stack_module
from nichetune.engine.raster.stack import Stack
from tests.helpers import Log, write_tif
from tests.raster_files import area, box, centres, scanned

FORMATS = [
    ("tif", "-co TILED=YES -co BLOCKXSIZE=16 -co BLOCKYSIZE=16 -co COMPRESS=DEFLATE"),
    ("tif", "-co BLOCKYSIZE=3"),
    *((ending, "") for ending in ("asc", "nc", "vrt", "img")),
    ("grd", "-of RRASTER"),
]


@given(
    seed=st.integers(0, 10**6),
    formats=st.lists(st.sampled_from(FORMATS), min_size=1, max_size=3),
    dtype=st.sampled_from(["int16", "float32", "float64"]),
    shape=st.tuples(st.integers(3, 40), st.integers(3, 40)),
    threads=st.integers(1, 3),
)
def test_values_depend_on_no_window_thread_or_format(
    tmp_path_factory, seed, formats, dtype, shape, threads
):
    folder, rng = tmp_path_factory.mktemp("formats"), np.random.default_rng(seed)
    values = rng.normal(0, 500, (len(formats), 23, 37)).astype(dtype)
    values[rng.random(values.shape) < rng.choice([0, 0.1])] = -32768
    paths = []
    for index, (ending, options) in enumerate(formats):
        source = write_tif(folder / f"source{index}.tif", values[index], (5, 30), nodata=-32768)
        paths.append(folder / f"{index}.{ending}")
        gdal.Translate(str(paths[-1]), str(source), options=options).Close()
    files = {path: path.stat().st_mtime_ns for path in folder.iterdir()}
    expected = np.where((values != -32768).all(axis=0), values, np.nan)
    cells = rng.integers(0, 23 * 37, 40)
    with use_threads(threads):
        assert_array_equal(scanned(paths, shape=shape), expected)
        extracted, _ = Stack.open(paths).extract(cells, Log())
    assert_array_equal(extracted, expected.reshape(len(paths), -1).T[cells])
    assert {path: path.stat().st_mtime_ns for path in folder.iterdir()} == files


def test_places_in_any_order_and_spreading_back(tmp_path):
    values = np.arange(12.0).reshape(3, 4)
    whole = Window(0, 0, 3, 4)
    block = Stack.open(write_tif(tmp_path / "a.tif", values)).reader()(whole)
    for places in ([2, 4, 3, 5], [2, 3, 4], [7], []):
        assert block.values_at(np.array(places, dtype=int))[:, 0].tolist() == places
    assert_array_equal(block.spread(block.values.T, -1, "int16"), [values])
    block = Stack.open(write_tif(tmp_path / "b.tif", values, nodata=5)).reader()(whole)
    assert_array_equal(block.spread(block.values.T, -1, "i2"), [np.where(values == 5, -1, values)])


@pytest.mark.parametrize(
    "kinds", ["tiled", "striped", "tiled striped", "vrt", "striped_vrt", "warped", "masked", "asc"]
)
def test_the_block_cache_does_not_grow_with_the_raster(tmp_path, monkeypatch, kinds):
    monkeypatch.setattr(stack_module, "VALUES_IN_WINDOW", 8 * 256 * 64)

    def make(kind, height):
        options = ["COMPRESS=DEFLATE", f"TILED={'NO' if 'striped' in kind else 'YES'}"]
        values = np.ones((1 if kind == "asc" else 2, height, 300), "uint8")
        path = str(write_tif(tmp_path / f"{kind}{height}.tif", values, cell=0.01, options=options))
        if kind == "masked":
            with gdal.Open(path, gdal.GA_Update) as dataset:
                dataset.CreateMaskBand(gdal.GMF_PER_DATASET)
        if "vrt" in kind or kind in ("warped", "asc"):
            copy = f"{path}.{'asc' if kind == 'asc' else 'vrt'}"
            (gdal.Warp if kind == "warped" else gdal.Translate)(copy, path).Close()
            return copy
        return path

    def peak(height):
        stack, before = Stack.open([make(k, height) for k in kinds.split()]), gdal.GetCacheUsed()
        with use_threads(1):
            return max(stack.scan(lambda _: gdal.GetCacheUsed() - before, Log()))

    assert 0 < peak(3072) <= 1.1 * peak(768)


def inside(study_area, grid, shape=None):
    mask, image = AreaMask(study_area, grid), np.zeros((grid.height, grid.width), dtype=bool)
    for window in mask.extent.tiles(*shape or (grid.height, grid.width)):
        image[window.slices_in(grid.whole)] = mask.inside(window)
    return image


def test_holes_stay_out_and_overlaps_stay_in():
    ring = "((0 0,6 0,6 6,0 6,0 0),(1 1,5 1,5 5,1 5,1 1))"
    both = f"MULTIPOLYGON({ring},((4 2,8 2,8 3,4 3,4 2)))"
    expected = np.zeros((8, 8), dtype=bool)
    expected[2:, :6], expected[3:7, 1:5], expected[5, 4:], expected[:3, :1] = 1, 0, 1, 1
    grid = Grid(0, 8, 1, 1, 8, 8, "EPSG:4326")
    assert_array_equal(inside(area(both, box(0, 5, 1, 8)), grid), expected)
    for missing in (box(20, 20, 30, 30), box(0.1, 0.1, 0.2, 0.2)):
        with pytest.raises(NicheTuneError, match="does not overlap the rasters"):
            AreaMask(area(missing), grid)


@given(st.integers(0, 10**6), st.tuples(st.integers(2, 9), st.integers(2, 9)))
def test_outlines_through_cell_centres_fall_alike_in_any_window(seed, shape):
    grid = Grid(-71.3, 12.7, 0.1, 0.1, 20, 20, "EPSG:4326")
    x, y = grid.centres(np.random.default_rng(seed).choice(400, 3, replace=False))
    triangle = area("POLYGON((" + ",".join(f"{x[i]} {y[i]}" for i in (0, 1, 2, 0)) + "))")
    assert_array_equal(inside(triangle, grid, shape), inside(triangle, grid))


@pytest.mark.parametrize("west", [-180, 0])
@pytest.mark.parametrize(
    ("crs", "bounds"),
    [
        ("EPSG:3832", (2.03e6, -3.01e6, 5.02e6, 1.04e6)),
        ("EPSG:3035", (2.5e6, 1.5e6, 6e6, 5e6)),
        ("EPSG:3031", (-2e6, -2e6, 2.1e6, 2.2e6)),
    ],
    ids=["antimeridian", "Greenwich", "pole"],
)
def test_a_study_area_in_another_crs(tmp_path, west, crs, bounds):
    path = write_tif(tmp_path / "world.tif", np.ones((60, 120)), (west, 90), 3)
    x, y = Transformer.from_crs("EPSG:4326", crs, always_xy=True).transform(*centres(path))
    expected = (x > bounds[0]) & (y > bounds[1]) & (x < bounds[2]) & (y < bounds[3])
    assert_array_equal(scanned(path, area(box(*bounds), crs=crs))[0] == 1, expected)


@pytest.mark.parametrize("west", [-180, 0])
def test_a_ring_of_ocean_around_a_pole(tmp_path, west):
    path = write_tif(tmp_path / "south.tif", np.ones((20, 180)), (west, -50), 2)
    x, y = Transformer.from_crs("EPSG:4326", "EPSG:3031", always_xy=True).transform(*centres(path))
    outer, hole = "-3e6 -3e6,3e6 -3e6,3e6 3e6,-3e6 3e6,-3e6 -3e6", "0 2e6,2e6 0,0 -2e6,-2e6 0,0 2e6"
    ring = area(f"POLYGON(({outer}),({hole}))", crs="EPSG:3031")
    expected = (np.maximum(abs(x), abs(y)) < 3e6) & (abs(x) + abs(y) > 2e6)
    assert_array_equal(scanned(path, ring)[0] == 1, expected)


@pytest.mark.parametrize("west", [-180, 0])
def test_the_antimeridian_however_the_area_is_drawn(west):
    grid = Grid(west, 10, 10, 10, 36, 1, "EPSG:4326")
    for parts in (
        [box(160, 0, 190, 10)],
        [box(-200, 0, -170, 10)],
        [box(160, 0, 180, 10), box(-180, 0, -170, 10)],
    ):
        x, _ = grid.centres(np.flatnonzero(inside(area(*parts), grid)))
        assert sorted(x % 360) == [165, 175, 185]


@pytest.mark.parametrize(
    ("grid", "tolerance"),
    [
        (Grid(0, 90, 0.5, 0.25, 720, 720, "EPSG:4326"), 1e-6),
        (Grid(2e5, 6e6, 1000, 1000, 600, 900, "EPSG:32633"), 1e-5),
        (Grid(-2e7, 1.5e7, 2e4, 2e4, 2000, 1500, "EPSG:3857"), 1e-3),
        (Grid(-3e6, 3e6, 1e4, 1e4, 600, 600, "EPSG:3031"), 1e-4),
        (Grid(6e6, 2.2e6, 3000, 3000, 200, 200, "EPSG:2227"), 1e-5),
        (Grid(-1.2e7, 6e6, 2e4, 2e4, 1200, 600, "ESRI:54009"), 1e-4),
    ],
    ids=lambda value: getattr(value, "crs", ""),
)
def test_cell_areas_equal_geodesic_ones(grid, tolerance):
    areas, rng = CellAreas(grid), np.random.default_rng(4)
    to_degrees = Transformer.from_crs(grid.crs, "EPSG:4326", always_xy=True)
    picks = rng.integers(0, [grid.height, grid.width], (20, 2)).tolist()
    for row, column in [[0, 0], [grid.height - 1, grid.width - 1], *picks]:
        cell = Window(row, column, 1, 1)
        outline = ogr.CreateGeometryFromWkt(box(*grid.crop(cell).bounds))
        outline.Segmentize(grid.cell_width / 200)
        ring = np.array(outline.GetGeometryRef(0).GetPoints())
        true, _ = Geod(ellps="WGS84").polygon_area_perimeter(*to_degrees.transform(*ring.T))
        assert_allclose(areas.of(cell), abs(true) / 1e6, rtol=tolerance)


def test_cells_without_a_crs_count_as_equal():
    areas = CellAreas(Grid(0, 80, 10, 10, 3, 8))
    assert not areas.known
    assert_array_equal(areas.of(Window(1, 1, 4, 2)), np.ones((4, 2)))
