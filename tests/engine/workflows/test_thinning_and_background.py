import numpy as np
import pytest
from pyproj import Geod

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.data.tables import Table
from nichetune.engine.geo.crs import geocentric, transform
from nichetune.engine.geo.geodesy import surface_distance, travel
from nichetune.engine.geo.grid import Grid
from nichetune.engine.raster import stack as stack_module
from nichetune.engine.samples.background import Effort
from nichetune.engine.workflows.sample_background import sample_background
from nichetune.engine.workflows.thin_occurrences import thin_occurrences
from tests.helpers import Log, write_tif

GEOD = Geod(ellps="WGS84")
WGS84 = "EPSG:4326"


def layer(points, crs=WGS84, **columns):
    return Table("records", columns, np.array(points, dtype=float), crs=crs)


def between(first, second):
    return GEOD.inv(*np.broadcast_arrays(*first.T[:, :, None], *second.T[:, None]))[2]


@pytest.mark.parametrize(("distance", "error"), [(1, 1e-6), (1e4, 1e-4), (1e6, 0.1), (5e6, 200)])
def test_geodesy_agrees_with_geographiclib(distance, error):
    x, y, azimuth = np.random.default_rng(0).uniform((-180, -90, 0), (180, 90, 360), (300, 3)).T
    end = GEOD.fwd(x, y, azimuth, np.full(300, distance))[:2]
    assert GEOD.inv(*travel(x, y, azimuth, distance), *end)[2].max() < 0.01
    found = surface_distance(geocentric(x, y, WGS84), geocentric(*end, WGS84))
    assert abs(found - distance).max() < error


@pytest.mark.parametrize(
    ("centre", "spread", "distance"),
    [
        ((10, 45), 0.001, 50),
        ((180, -17), 1, 30e3),
        ((0, 89), (100, 0.3), 20e3),
        ((0, 0), 25, 1.5e6),
    ],
)
def test_kept_records_are_apart_and_no_dropped_one_could_be_kept(centre, spread, distance):
    points = np.random.default_rng(1).normal(centre, spread, (400, 2))
    kept = thin_occurrences(layer(points), distance).row_filter.kept
    metres = between(points, points[kept])
    assert 10 < kept.sum() < 300
    assert np.array_equal((metres[kept] < distance).sum(axis=1), np.ones(kept.sum()))
    assert (metres[~kept].min(axis=1) < distance).all()


@pytest.mark.parametrize("azimuth", [0, 90])
@pytest.mark.parametrize(("metres", "kept"), [(999_999, 1), (1_000_001, 2)])
def test_the_distance_is_on_the_ellipsoid(azimuth, metres, kept):
    points = [(20, 10), GEOD.fwd(20, 10, azimuth, metres)[:2]]
    assert len(thin_occurrences(layer(points), 1e6).kept) == kept


def test_thinning_depends_on_the_seed_but_not_on_row_order_or_other_species():
    points = np.random.default_rng(2).normal(0, 0.2, (200, 2))

    def kept(table, seed=1):
        found = thin_occurrences(table, seed=seed).kept
        return {
            tuple(p) for p, s in zip(found.points, found.texts("species"), strict=True) if s == "a"
        }

    alone = layer(points, species=["a"] * 200)
    mixed = layer([*points, *points[::-1]], species=["b"] * 200 + ["a"] * 200)
    assert kept(alone) == kept(mixed) != kept(alone, seed=2)


def test_one_record_a_valid_cell_for_each_species(tmp_path):
    raster = write_tif(tmp_path / "r.tif", np.array([[1, 2, np.nan]]), (0, 1))
    points = [(0.1, 0.5), (0.9, 0.5), (0.5, 0.5), (1.01, 0.5), (2.1, 0.5)]
    table = layer(points, species=list("aabab"))
    found = thin_occurrences(table, predictors=raster)
    assert found.dropped.columns["reason"] == ["same_cell", "no_data"]
    moved = thin_occurrences(table, predictors=raster, snap_distance=80e3).kept
    assert moved.points[1:].tolist() == [[0.5, 0.5], [1.01, 0.5], [1.5, 0.5]]


def test_metres_need_a_crs():
    with pytest.raises(NicheTuneError, match="POINTS_CRS"):
        thin_occurrences({"x": [1, 2], "y": [1, 2]}, 100)


@pytest.mark.parametrize("crs", [WGS84, "EPSG:3857"])
def test_background_is_uniform_by_true_area(tmp_path, crs):
    top = transform(np.zeros(1), np.array([80.0]), WGS84, crs)[1][0]
    raster = write_tif(tmp_path / "r.tif", np.ones((400, 400)), (0, top), top / 400, crs)
    points = sample_background(raster, count=4000).points
    assert len(np.unique(points, axis=0)) == 4000
    latitudes = transform(*points.T, crs, WGS84)[1]
    expected = np.sin(np.radians(40)) / np.sin(np.radians(80))
    assert (latitudes < 40).mean() == pytest.approx(expected, abs=0.025)


@pytest.fixture
def square(tmp_path):
    return write_tif(tmp_path / "r.tif", np.arange(90_000.0).reshape(300, 300), (0, 1.5), 0.01)


def test_a_bias_raster_on_another_grid_weights_the_draw(tmp_path, square):
    bias = write_tif(tmp_path / "b.tif", np.tile([-0.0, 1, 3], (3, 1)), (0, 1.5), 1)
    x = sample_background(square, count=2000, bias=bias).points[:, 0]
    assert x.min() > 1
    assert (x > 2).mean() == pytest.approx(0.75, abs=0.03)


def test_the_draw_does_not_depend_on_the_window_size(square, monkeypatch):
    group = layer(np.random.default_rng(4).normal((1.5, 0), 0.4, (50, 2)))
    requests = [{}, {"bias": square}, {"target_group": group, "smoothing": 30e3}]
    whole = [sample_background(square, count=500, **request).points for request in requests]
    monkeypatch.setattr(stack_module, "VALUES_IN_WINDOW", 8 * 300 * 7)
    for request, expected in zip(requests, whole, strict=True):
        assert np.array_equal(sample_background(square, count=500, **request).points, expected)
    assert not np.array_equal(sample_background(square, count=500, seed=2).points, whole[0])


def test_a_target_group_keeps_its_repeats(square):
    points = [[1.005, 0.005]] * 3 + [[2.005, 0.005], [9, 9]]
    found = sample_background(square, target_group=layer(points))
    assert found.points.tolist() == points[:4]
    assert found.columns["r"] == [149 * 300 + 100] * 3 + [149 * 300 + 200]
    assert len(sample_background(square, target_group=layer(points), count=2)) == 2


def test_effort_is_a_gaussian_density_in_metres():
    grid = Grid(178, 62, 0.04, 0.02, 100, 100, WGS84)
    points = np.random.default_rng(5).normal((180, 61), 0.3, (40, 2))
    found = Effort(geocentric(*points.T, WGS84), 25e3, grid, Log())(grid.whole).ravel()[::7]
    cells = np.column_stack(grid.centres(np.arange(0, 10_000, 7)))
    expected = np.exp(-0.5 * (between(cells, points) / 25e3) ** 2).sum(axis=1) / (2 * np.pi * 25**2)
    assert abs(found - expected).max() < 0.02 * expected.max()


def test_a_smoothed_group_draws_cells_around_its_records(square):
    found = sample_background(square, target_group=layer([(1.5, 0)]), smoothing=35e3, count=600)
    metres = between(found.points, np.array([[1.5, 0.0]]))
    assert np.sqrt((metres**2).mean() / 2) == pytest.approx(35e3, rel=0.07)


def test_unclear_requests_are_refused(square):
    group = layer([(1, 1)])
    for request, message in [
        ({"bias": square, "target_group": group}, "Give one"),
        ({"smoothing": 5}, "Give a TARGET_GROUP"),
        ({"smoothing": 5, "target_group": group}, "half a cell"),
        ({"count": 0}, "at least 1"),
        ({"count": 10**7}, "Too many"),
    ]:
        with pytest.raises(NicheTuneError, match=message):
            sample_background(square, **request)
