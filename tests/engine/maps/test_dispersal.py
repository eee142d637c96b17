import numpy as np
import pytest
from pyproj import Geod, Transformer

from nichetune.engine.core.progress import LOGGED
from nichetune.engine.maps.dispersal import write_reach
from tests.helpers import read_tif, write_tif


@pytest.mark.parametrize(
    ("crs", "corner", "cell", "shape", "metres"),
    [
        ("EPSG:4326", (-180, 90), 1.2, (30, 300), 700_000),  # the pole and the world's seam
        ("EPSG:4326", (178, -15), 0.01, (40, 400), 25_000),
        ("EPSG:3857", (0, 9e6), 2000, (300, 30), 30_000),  # map metres are twice the true ones
        ("ESRI:54009", (-18e6, 9e6), 4e5, (45, 90), 1_500_000),  # the corners are off the Earth
    ],
)
def test_reach_equals_all_geodesics_measured_by_proj(tmp_path, crs, corner, cell, shape, metres):
    rng = np.random.default_rng(3)
    rows, columns = np.indices(shape) + 0.5
    to_degrees = Transformer.from_crs(crs, "EPSG:4326", always_xy=True).transform
    x, y = to_degrees(corner[0] + columns * cell, corner[1] - rows * cell)
    inside = rng.random(shape) < 0.0006
    inside[20:24, :4] = True
    land = np.isfinite(x) & (rng.random(shape) > 0.1)
    values = np.where(land, inside, 255).astype("uint8")
    path = write_tif(tmp_path / "range.tif", values, corner, cell, crs, 255)
    count = write_reach(path, metres, tmp_path / "reach.tif", LOGGED)

    x, y, inside, geod = x[land], y[land], inside[land], Geod(ellps="WGS84")
    ends = zip(x[inside], y[inside], strict=True)
    nearest = np.min([geod.inv(x, y, 0 * x + a, 0 * y + b)[2] for a, b in ends], axis=0)
    expected = np.where(inside, 2, nearest <= metres)
    np.testing.assert_array_equal(read_tif(tmp_path / "reach.tif")[land], expected)
    assert 0 < count == (expected == 1).sum() < (~inside).sum()
