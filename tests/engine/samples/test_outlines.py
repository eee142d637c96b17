"""Outlines against shapely and PROJ's geodesics."""

import numpy as np
import pyproj
import pytest
import shapely

from nichetune.engine.samples.outlines import buffered_points
from tests.helpers import Log


@pytest.mark.parametrize("metres", [500, 8_000, 150_000])
@pytest.mark.parametrize("south", [-3, 70])
def test_lone_grouped_and_covered_circles_make_their_plain_union(metres, south):
    points = np.random.default_rng(1).uniform((10, south), (16, south + 6), (400, 2))
    rays = np.broadcast_arrays(points[:, :1], points[:, 1:], np.arange(0, 360, 5.0), metres)
    rims = np.stack(pyproj.Geod(ellps="WGS84").fwd(*rays)[:2], axis=-1)
    expected = shapely.union_all(shapely.polygons(rims))
    found = shapely.from_wkb(bytes(buffered_points(points, metres, Log()).ExportToIsoWkb()))
    assert found.is_valid
    assert found.symmetric_difference(expected).area < 1e-9 * expected.area
