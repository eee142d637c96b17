import numpy as np
import pytest
from osgeo import gdal

from nichetune.engine.core.predictor_settings import Resampling
from nichetune.engine.core.progress import LOGGED
from nichetune.engine.geo.grid import Grid
from nichetune.engine.raster.bands import RasterSource, open_bands
from nichetune.engine.raster.resampling import Resampler
from tests.helpers import write_tif

GRIDS = {
    "utm": Grid(200_000, 5_500_000, 4_000, 4_000, 150, 131, "EPSG:32632"),
    "antimeridian": Grid(300_000, 8_300_000, 9_000, 9_000, 150, 90, "EPSG:32760"),
    "pole": Grid(-600_000, 600_000, 9_000, 9_000, 133, 133, "EPSG:3413"),
    "rim": Grid(12_500_000, 6_000_000, 30_000, 30_000, 150, 100, "ESRI:54009"),
}


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    """Noise, so that any misplaced cell shows, with holes."""
    rng = np.random.default_rng(1)
    values = np.where(rng.random((180, 360)) < 0.2, -9999, rng.random((180, 360)))
    return write_tif(tmp_path_factory.mktemp("w") / "w.tif", values, (-180, 90), 1, nodata=-9999)


def resampled(path, grid, method, tile):
    resampler = Resampler(open_bands([RasterSource.of(path)]), grid, Resampling.NEAREST)
    resampler.method, image = method, np.empty((grid.height, grid.width))
    for window in grid.whole.tiles(*tile):
        image[window.slices_in(grid.whole)] = resampler.read(window, LOGGED)[0]
    return image


@pytest.mark.parametrize("method", ["near", "bilinear"])
@pytest.mark.parametrize("grid", GRIDS.values(), ids=GRIDS)
def test_values_are_those_of_gdals_exact_warp_in_any_window(world, grid, method):
    ours = resampled(world, grid, method, (grid.height, grid.width))
    np.testing.assert_array_equal(ours, resampled(world, grid, method, (37, 53)))
    exact = gdal.Warp(
        "",
        str(world),
        format="MEM",
        dstSRS=grid.crs,
        outputBounds=tuple(grid.bounds),
        width=grid.width,
        height=grid.height,
        resampleAlg=method,
        errorThreshold=0,
        dstNodata="nan",
        warpOptions=["XSCALE=1", "YSCALE=1", "SOURCE_EXTRA=400"],
    ).ReadAsArray()
    assert np.isfinite(exact).mean() > 0.3
    np.testing.assert_allclose(ours, exact, atol=1e-5)
