"""References come from PROJ's geodesic areas, from GEOS and from counts made another way."""

import numpy as np
import pytest
import shapely
from pyproj import Geod, Transformer
from scipy.ndimage import label

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.data.tables import Table
from nichetune.engine.maps import patches
from nichetune.engine.workflows.range_statistics import range_statistics
from tests.helpers import write_tif

GRIDS = {
    "lat/long": ("EPSG:4326", (10, 62), 0.25),
    "antimeridian": ("EPSG:4326", (178, -15), 0.25),
    "UTM": ("EPSG:32633", (400_000, 6_000_000), 5000),
    "Mercator": ("EPSG:3857", (0, 9_000_000), 20_000),
    "projected antimeridian": ("EPSG:3832", (3_200_000, -1_800_000), 20_000),
    "pole": ("EPSG:3031", (-80_000, 60_000), 10_000),
}


@pytest.fixture(autouse=True)
def small_strips(monkeypatch):
    monkeypatch.setattr(patches, "CELLS_IN_STRIP", 70)


def in_degrees(shape, crs, step):
    move = Transformer.from_crs(crs, "EPSG:4326", always_xy=True).transform
    return shapely.transform(shape.segmentize(step), lambda xy: np.column_stack(move(*xy.T)))


def true_area(shape, crs, step):
    parts = [part for part in shapely.get_parts(shape) if part.area]
    rings = [(part.exterior, 1) for part in parts] + [(r, -1) for p in parts for r in p.interiors]
    area = Geod(ellps="WGS84").polygon_area_perimeter
    return sum(sign * abs(area(*in_degrees(r, crs, step).xy)[0]) for r, sign in rings) / 1e6


def cells_of(inside, corner, cell):
    rows, columns = np.nonzero(inside)
    x, y = corner[0] + columns * cell, corner[1] - rows * cell
    return shapely.union_all(shapely.box(x, y - cell, x + cell, y))


def zones_of(shapes, crs, names=None):
    return Table("zones", {"name": names or [""] * len(shapes)}, None, [s.wkb for s in shapes], crs)


def measure(tmp_path, values, corner, cell, crs="EPSG:4326", **options):
    path = write_tif(tmp_path / "range.tif", np.uint8(values), corner, cell, crs, nodata=255)
    (row,) = range_statistics(path, **options).rows()
    return row


@pytest.mark.parametrize("name", GRIDS)
def test_areas_match_geodesic_ones(name, tmp_path):
    crs, corner, cell = GRIDS[name]
    values = np.random.default_rng(1).choice([0, 1, 255], (12, 16), p=[0.3, 0.6, 0.1])
    values[4, 4] = 1

    def disc(column, row, radius):
        return shapely.Point(corner[0] + column * cell, corner[1] - row * cell).buffer(
            radius * cell, 3
        )

    ring = disc(9, 5, 4.3).difference(disc(9.2, 5, 1.4))
    shapes = [ring, disc(12, 9, 5.5), disc(10, 8, 2).reverse(), disc(4.3, 4.6, 0.1), disc(90, 2, 1)]
    zones = zones_of(shapes, crs, ["A", "B", "a", "tiny", "far"])
    row = measure(tmp_path, values, corner, cell, crs, zones=zones, zone_field="name")
    ground, step = cells_of(values == 1, corner, cell), cell / 40
    assert row["area_km2"] == pytest.approx(true_area(ground, crs, step), rel=1e-4)
    mapped = true_area(cells_of(values < 2, corner, cell), crs, step)
    assert row["mapped_km2"] == pytest.approx(mapped, rel=1e-4)
    members = {"in_zones": range(5), "zone_A": [0, 2], "zone_B": [1], "zone_tiny": [3]}
    for column, which in members.items():
        area = true_area(ground & shapely.union_all([shapes[i] for i in which]), crs, step)
        assert row[f"{column}_km2"] == pytest.approx(area, rel=1e-3 if len(which) == 1 else 1e-4)
        assert row[f"{column}_percent"] == pytest.approx(100 * area / row["area_km2"], rel=1e-3)
    assert row["zone_far_km2"] == 0

    x, y = shapely.get_coordinates(in_degrees(ground, crs, cell)).T
    gnomonic = f"+proj=gnom +R=6371000 +lon_0={x[0]} +lat_0={y[0]}"
    flat = Transformer.from_crs("+proj=longlat +R=6371000", gnomonic).transform(x, y)
    hull = shapely.multipoints(np.column_stack(flat)).convex_hull
    assert row["eoo_km2"] == pytest.approx(true_area(hull, gnomonic, 1e9), rel=1e-4)


def test_zones_in_another_crs_or_across_the_antimeridian(tmp_path):
    halves = [shapely.box(179.3, -17, 180, -16.1), shapely.box(-180, -17, -179.4, -16.1)]
    whole = shapely.box(179.3, -17, 180.6, -16.1)
    move = Transformer.from_crs("EPSG:4326", "EPSG:3832", always_xy=True).transform
    mercator = shapely.box(*move(179.3, -17), *move(-179.4, -16.1))
    expected = true_area(whole, "EPSG:4326", 0.005)
    for zones in (zones_of([*halves, whole], "EPSG:4326"), zones_of([mercator], "EPSG:3832")):
        for corner, width in (((178, -15), 4), ((-182, -15), 4), ((-180, -15), 360)):
            row = measure(tmp_path, np.ones((3, width)), corner, 1, zones=zones)
            assert row["in_zones_km2"] == pytest.approx(expected, rel=1e-6)


def test_the_whole_world_has_an_area_but_no_hull(tmp_path):
    row = measure(tmp_path, np.ones((18, 36)), (-180, 90), 10)
    assert [row["area_km2"], row["aoo_km2"]] == pytest.approx([510_065_622] * 2, rel=5e-4)
    assert row["eoo_km2"] is None


def test_hundreds_of_overlapping_zones_and_a_crossed_one(tmp_path):
    random = np.random.default_rng(2)
    discs = shapely.buffer(
        shapely.points(random.uniform(0, 2e4, (500, 2))), random.uniform(50, 900, 500)
    )
    bow = shapely.Polygon([(0, 0), (9000, 9000), (9000, 0), (0, 9000)])
    values, zones = random.random((20, 20)) < 0.5, zones_of([*discs, bow], "EPSG:6933")
    covered = shapely.union_all([*discs, shapely.make_valid(bow)]) & cells_of(values, (0, 2e4), 1e3)
    row = measure(tmp_path, values, (0, 2e4), 1000, "EPSG:6933", zones=zones)
    assert row["in_zones_km2"] == pytest.approx(covered.area / 1e6, rel=1e-6)


@pytest.mark.parametrize("crs", ["EPSG:3035", "EPSG:32633"])
@pytest.mark.parametrize("hectometres", [1, 7, 10, 20, 50])
def test_occupancy_counts_two_kilometre_squares(crs, hectometres, tmp_path):
    values = np.random.default_rng(hectometres).random((45, 35)) < 0.02
    values[0, 0] = True
    rows, columns = np.nonzero(np.kron(values, np.ones((hectometres,) * 2)))
    squares = set(zip(rows // 20, columns // 20, strict=True))
    row = measure(tmp_path, np.pad(values, 3), (500_000, 3e6), 100 * hectometres, crs)
    assert row["aoo_km2"] == 4 * len(squares)


@pytest.mark.parametrize(
    ("crs", "corner", "cell"),
    [("EPSG:4326", (175, 70), 0.5), ("EPSG:3857", (0, 1e7), 1e5), ("EPSG:3031", (1e6, 2e6), 1e5)],
)
def test_a_large_block_is_occupied_throughout(crs, corner, cell, tmp_path):
    row = measure(tmp_path, np.ones((30, 30)), corner, cell, crs)
    assert 1 <= row["aoo_km2"] / row["area_km2"] < 1.005


def test_a_square_of_fine_cells_in_degrees_spans_the_squares_that_its_sides_do(tmp_path):
    # At 60° north this block is 9.0 km wide and 8.9 km high.
    assert measure(tmp_path, np.ones((80, 161)), (20, 60.04), 0.001)["aoo_km2"] == 4 * 25


@pytest.mark.parametrize(("seed", "cell"), [(0, 1), (1, 1), (2, 15), (3, 15), (4, 15)])
def test_only_patches_with_records_are_kept(seed, cell, tmp_path):
    random = np.random.default_rng(seed)
    values = random.random((10, 24)) < 0.33
    rows, columns = random.integers(0, 10, 8), random.integers(0, 24, 8)
    values[rows[:2], columns[:2]] = True
    laps = 9 if cell == 15 else 1  # the coarse grid goes round the globe
    labels = label(np.tile(values, laps), np.ones((3, 3)))[0]
    held = np.isin(labels, labels[rows, columns + 24 * (laps // 2)]) & (labels > 0)
    kept = held.reshape(10, laps, 24).any(axis=1)
    assert 0 < kept.sum() < values.sum()
    places = {"longitude": -180 + (columns + 0.5) * cell, "latitude": 75 - (rows + 0.5) * cell}
    records = Table("records", {name: axis.tolist() for name, axis in places.items()})
    row = measure(tmp_path, values, (-180, 75), cell, occupied_patches=True, occurrences=records)
    whole = measure(tmp_path, values, (-180, 75), cell)["area_km2"]
    assert row.pop("unoccupied_km2") == pytest.approx(whole - row["area_km2"])
    assert row == pytest.approx(measure(tmp_path, kept, (-180, 75), cell))


def test_an_empty_range_has_no_share(tmp_path):
    zones = zones_of([shapely.box(0, 0, 1, 1)], "EPSG:4326")
    row = measure(tmp_path, np.zeros((2, 2)), (0, 2), 1, zones=zones)
    assert [row[f"{name}_km2"] for name in ("area", "eoo", "aoo", "in_zones")] == [0, 0, 0, 0]
    assert row["in_zones_percent"] is None


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"values": [[1, 2]]}, "not a binary map"),
        ({"values": [[255]]}, "No cell has a value"),
        ({"crs": ""}, "without a CRS"),
        ({"zones": zones_of([shapely.box(50, 0, 51, 1)], "EPSG:4326")}, "do not overlap"),
        ({"occupied_patches": True}, "needs records"),
        (
            {"occupied_patches": True, "occurrences": Table("t", {"lon": [9], "lat": [9]})},
            "No record",
        ),
        ({"zone_field": "name"}, "ZONE_FIELD needs ZONES"),
        ({"projection": "future"}, "PROJECTION needs INPUT_FOLDER"),
    ],
)
def test_what_cannot_be_measured_is_refused(options, message, tmp_path):
    with pytest.raises(NicheTuneError, match=message):
        measure(tmp_path, **{"values": [[1]], "corner": (0, 1), "cell": 1} | options)
