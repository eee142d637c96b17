import numpy as np
import pytest
from osgeo import ogr
from pyproj import Geod

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.preparation import AreaShape
from nichetune.engine.data.tables import Table
from nichetune.engine.geo.crs import transform
from nichetune.engine.workflows.study_area import study_area
from tests.helpers import Log

GEOD = Geod(ellps="WGS84")
CASES = {
    "local": ([(10, 45), (10.5, 45.2), (10.1, 45.9)], 20e3),
    "one": ([(-70, -30)], 500e3),
    "two": ([(0, 10), (5, 12)], 100e3),
    "fiji": ([(177, -17), (-178, -19), (179.9, -15)], 200e3),
    "0..360": ([(177, -17), (182, -19), (190, -15)], 200e3),
    "eurasia": ([(-9, 38), (30, 70), (-172, 66), (105, 10)], 800e3),
    "arctic": ([(0, 86), (120, 80), (-120, 78)], 600e3),
    "antarctic": ([(170, -88), (100, -70)], 400e3),
    "both poles": ([(-70, 70), (-70, -55), (-40, 0)], 4500e3),
}


def layer(points, crs="EPSG:4326"):
    return Table("records", {}, np.array(points, dtype=float), crs=crs)


def inside(area, x, y):
    shape = ogr.CreateGeometryFromWkb(area.shapes[0])
    west, east, south, north = shape.GetEnvelope()
    assert shape.IsValid()
    assert -180 <= west < east <= 180
    assert -90 <= south < north <= 90
    prepared = shape.CreatePreparedGeometry()
    points = (ogr.CreateGeometryFromWkt(f"POINT({a} {b})") for a, b in zip(x, y, strict=True))
    return np.array([prepared.Intersects(point) for point in points])


def probes(around, reach, count=400):
    random = np.random.default_rng(1)
    x, y = np.array(around, dtype=float)[random.integers(len(around), size=count)].T
    return GEOD.fwd(x, y, random.uniform(0, 360, count), random.uniform(0.6, 1.4, count) * reach)[
        :2
    ]


def nearest(x, y, points):
    return np.min([GEOD.inv(x, y, x * 0 + a, y * 0 + b)[2] for a, b in points], axis=0)


@pytest.mark.parametrize("case", CASES)
def test_buffered_points_hold_just_what_is_within_the_distance(case):
    points, buffer = CASES[case]
    x, y = probes(points, buffer)
    share = nearest(x, y, points) / buffer
    clear = abs(share - 1) > 0.002
    assert np.array_equal(
        inside(study_area(layer(points), "points", buffer), x, y)[clear], share[clear] < 1
    )


def test_many_overlapping_circles_lose_none():
    points = np.random.default_rng(2).normal((179, 50), 1.5, (600, 2))
    x, y = probes(points, 30e3, 300)
    share = nearest(x, y, points) / 30e3
    clear = abs(share - 1) > 0.002
    assert np.array_equal(
        inside(study_area(layer(points), "points", 30e3), x, y)[clear], share[clear] < 1
    )


@pytest.mark.parametrize("case", CASES)
def test_a_hull_reaches_the_distance_beyond_its_geodesic_edges(case):
    from scipy.optimize import nnls

    points, buffer = CASES[case]
    lines = [GEOD.npts(*a, *b, 60) for i, a in enumerate(points) for b in points[:i]]
    rim = [*points, *(point for line in lines for point in line)]
    x, y = probes(rim, buffer, 200)

    def unit(x, y):
        x, y = np.radians(x), np.radians(y)
        return np.array([np.cos(x) * np.cos(y), np.sin(x) * np.cos(y), np.sin(y)])

    corners = unit(*np.array(points).T)
    within = np.array([nnls(corners, probe)[1] < 1e-9 for probe in unit(x, y).T])
    share = np.where(within, 0, nearest(x, y, rim) / buffer)
    clear = abs(share - 1) > 0.02
    found = inside(study_area(layer(points), "hull", buffer), x, y)
    assert np.array_equal(found[clear], share[clear] < 1)


@pytest.mark.parametrize("case", ["local", "one", "fiji", "eurasia"])
def test_a_box_is_the_least_that_holds_every_buffer(case):
    points, buffer = CASES[case]
    turns = np.arange(0, 360, 0.25)
    x, y = np.hstack(
        [GEOD.fwd(turns * 0 + a, turns * 0 + b, turns, turns * 0 + buffer)[:2] for a, b in points]
    )
    x = (x + 100) % 360
    shape = ogr.CreateGeometryFromWkb(study_area(layer(points), "box", buffer).shapes[0])
    assert shape.GetArea() == pytest.approx(np.ptp(x) * np.ptp(y), rel=1e-4)
    assert inside(study_area(layer(points), "box", buffer), *probes(points, 0.7 * buffer)).all()


def test_a_box_over_a_pole_takes_all_longitudes():
    shape = ogr.CreateGeometryFromWkb(study_area(layer([(5, 89)]), "box", 200e3).shapes[0])
    assert shape.GetEnvelope() == pytest.approx((-180, 180, GEOD.fwd(5, 89, 180, 200e3)[1], 90))


def test_the_records_crs_changes_nothing():
    points = np.array(CASES["local"][0], dtype=float)
    projected = np.column_stack(transform(*points.T, "EPSG:4326", "EPSG:3857"))
    areas = [study_area(table, "hull") for table in (layer(points), layer(projected, "EPSG:3857"))]
    first, second = (ogr.CreateGeometryFromWkb(area.shapes[0]) for area in areas)
    assert first.SymDifference(second).GetArea() < 1e-6


def test_regions_that_hold_records_keep_their_columns():
    boxes = [f"POLYGON(({w} 0,{w + 10} 0,{w + 10} 9,{w} 9,{w} 0))" for w in (160, 170, 180)]
    shapes = [bytes(ogr.CreateGeometryFromWkt(box).ExportToWkb()) for box in boxes]
    regions, log = Table("eco", {"name": list("abc")}, shapes=shapes, crs="EPSG:4326"), Log()
    records = layer([(161, 1), (162, 1), (-175, 1), (0, 50)])
    area = study_area(records, AreaShape.REGIONS, regions=regions, progress=log)
    assert area.columns == {"name": ["a", "c"], "n_records": [2, 1]}
    assert log.warnings == ["Records in no region, and so outside the area: 1."]


@pytest.mark.parametrize(
    ("table", "shape", "buffer", "message"),
    [
        (layer([(0, 1), (120, 1), (-120, 1), (0, -80), (0, 80)]), "hull", 1, "half the globe"),
        (layer([(1, 1), (2, 2)]), "hull", 0, "BUFFER above 0"),
        (layer([(1, 1), (2, 1)]), "box", 0, "BUFFER above 0"),
        (layer([(1, 1)]), "points", 0, "BUFFER above 0"),
        (layer([(1, 1)]), "points", -5, "Give metres"),
        (layer([(1, 1)], ""), "points", 5, "without a CRS"),
        (layer([(1, 1)]), "regions", 5, "go together"),
    ],
)
def test_what_cannot_be_drawn_is_refused(table, shape, buffer, message):
    with pytest.raises(NicheTuneError, match=message):
        study_area(table, shape, buffer)
