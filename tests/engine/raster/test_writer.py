import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from osgeo import gdal

from nichetune.engine.core.errors import Cancelled, NicheTuneError
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.geo.grid import Grid, Window
from nichetune.engine.raster.alignment import window_on
from nichetune.engine.raster.stack import Stack
from nichetune.engine.raster.writer import RasterLayout, write_raster
from tests.helpers import Log, read_tif
from tests.raster_files import scanned

GRID = Grid(4e6, 3e6, 100, 100, 30, 40, "EPSG:3035")
EXTENT = Window(3, 2, 35, 25)
COVER = Predictor("cover", True, {1.0: "forêt", 2.0: "a & <b>"})
ENDINGS = ["tif", "TIFF", "asc", "nc", "img", "bil", "sdat", "gpkg"]


def write(path, layout, image, shape=(16, 25), progress=None):
    windows = layout.extent.tiles(*shape)
    pieces = ((w, image[(slice(None), *w.slices_in(layout.extent))]) for w in windows)
    write_raster(path, layout, pieces, progress or Log())


@pytest.mark.parametrize(
    ("ending", "predictor", "dtype", "nodata"),
    [(ending, Predictor("bio1"), "float32", -9999) for ending in [*ENDINGS, "grd"]]
    + [(ending, COVER, "uint8", 255) for ending in ENDINGS],
)
def test_each_format_gives_back_what_was_written(tmp_path, ending, predictor, dtype, nodata):
    image = np.random.default_rng(0).uniform(0, 200, (1, 35, 25)).astype(dtype)
    image[0, 4, 5] = nodata
    path = tmp_path / f"out.{ending}"
    write(path, RasterLayout(GRID, EXTENT, [predictor], dtype, nodata), image)
    expected = np.where(image == nodata, np.nan, image)
    assert_array_equal(read_tif(path), expected[0])
    assert_array_equal(scanned(path), expected)
    stack = Stack.open(path)
    assert stack.predictors == (predictor,)
    assert stack.grid.crs
    assert window_on(GRID, stack.grid) == EXTENT
    assert_allclose(stack.grid.bounds, GRID.crop(EXTENT).bounds)
    assert not list(tmp_path.glob(".*")) + list(tmp_path.glob("*.*.tif"))


@pytest.mark.parametrize("ending", ["tif", "nc", "img", "bil"])
def test_stacks_keep_their_names_and_kinds(tmp_path, ending):
    image = np.arange(3 * 35 * 25, dtype="float32").reshape(3, 35, 25)
    predictors = (Predictor("band1"), COVER, Predictor("rain: mm"))
    write(tmp_path / f"out.{ending}", RasterLayout(GRID, EXTENT, predictors), image, (7, 9))
    assert Stack.open(tmp_path / f"out.{ending}").predictors == predictors
    assert_array_equal(scanned(tmp_path / f"out.{ending}"), image)


@pytest.mark.parametrize(
    ("name", "count", "dtype"),
    [
        ("a.jpg", 1, "uint8"),
        ("a.vrt", 1, "uint8"),
        ("a.grd", 1, "uint8"),
        ("a.asc", 2, "float32"),
        ("a.gpkg", 1, "f8"),
    ],
)
def test_formats_that_would_lose_values_are_refused_before_the_work(tmp_path, name, count, dtype):
    pieces = (pytest.fail("computed") for _ in range(1))
    with pytest.raises(NicheTuneError, match=rf"{name}.*\.tif"):
        write_raster(tmp_path / name, RasterLayout(GRID, EXTENT, [COVER] * count, dtype), pieces)
    assert not list(tmp_path.iterdir())


def test_a_cancelled_conversion_leaves_the_earlier_file(tmp_path):
    path, stopped = tmp_path / "a.asc", Log()
    path.write_text("earlier")
    stopped.is_cancelled = lambda: True
    with pytest.raises(Cancelled):
        write(path, RasterLayout(GRID, EXTENT, [COVER]), np.ones((1, 35, 25)), progress=stopped)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["earlier"]


@pytest.mark.parametrize("ending", ["tif", "asc"])
@pytest.mark.parametrize("shape", [(256, 256), (48, 300)])
def test_the_block_cache_does_not_grow_while_writing(tmp_path, ending, shape):
    def peak(height):
        grid, used, watch = Grid(0, 0, 1, 1, 300, height), [gdal.GetCacheUsed()], Log()

        def pieces():
            for window in grid.whole.tiles(*shape):
                used.append(gdal.GetCacheUsed())
                yield window, np.ones((1, window.height, window.width), "uint8")

        watch.is_cancelled = lambda: used.append(gdal.GetCacheUsed())
        layout = RasterLayout(grid, grid.whole, [COVER], "uint8", 255)
        write_raster(tmp_path / f"a.{ending}", layout, pieces(), watch)
        return max(used) - used[0]

    assert peak(3072) <= 1.1 * peak(768)


def test_a_format_that_this_gdal_lacks_is_refused(tmp_path):
    driver = gdal.GetDriverByName("netCDF")
    driver.Deregister()
    try:
        with pytest.raises(NicheTuneError, match=r"no netCDF driver.*\.tif"):
            write_raster(tmp_path / "a.nc", RasterLayout(GRID, EXTENT, [Predictor("a")]), [], Log())
    finally:
        driver.Register()
