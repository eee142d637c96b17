import numpy as np
import pytest
from pyproj import Geod, Transformer

from nichetune.engine.geo.grid import Grid, Window
from nichetune.engine.maps.centroids import directions, shift


@pytest.mark.parametrize("cell", [300, 30_000])
def test_a_shift_on_a_projected_grid_over_the_antimeridian(cell):
    grid = Grid(3_335_000 - 50 * cell, -2e6, cell, cell, 120, 90, "EPSG:3832")
    window, places = Window(3, 5, 80, 100), np.array([207, 7093])
    found = shift(*np.array(directions(grid, window, places, cell / 1000)).T)

    rows, columns = np.divmod(places, 100)
    centres = grid.centres((rows + 3) * 120 + columns + 5)
    x, y = Transformer.from_crs(grid.crs, "EPSG:4326", always_xy=True).transform(*centres)
    bearing, _, metres = Geod(a=6371008.8, f=0).inv(x[0], y[0], x[1], y[1])
    assert x[0] > 0 > x[1]
    assert found == pytest.approx((metres / 1000, bearing), abs=0.01)


def test_an_empty_range_has_no_shift():
    assert shift(np.ones(3), np.zeros(3)) == (None, None)
