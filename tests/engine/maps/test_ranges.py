import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from osgeo import ogr

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.map_settings import Average, ThresholdRule
from nichetune.engine.core.settings import Sampling, Scale, Tuning
from nichetune.engine.core.threads import use_threads
from nichetune.engine.evaluation.metrics import Ranked, best_separation
from nichetune.engine.simulation.example import SPECIES
from nichetune.engine.store.model_file import write_model
from nichetune.engine.workflows.predict import predict
from nichetune.engine.workflows.range_change import range_change
from nichetune.engine.workflows.richness import richness, species_maps
from nichetune.engine.workflows.threshold import threshold
from nichetune.engine.workflows.tune import tune
from tests.helpers import Log, read_tif, write_tif

MINIMUM, TENTH, BEST, VALUE = ThresholdRule
EQUAL_AREA = {"crs": "EPSG:6933", "cell": 2000}
NAN = np.nan


@pytest.fixture(scope="module")
def other(study, example):
    species = SPECIES[1].name
    return tune(
        study, Tuning("maxent", ("LQ",), (1,)), sampling=Sampling(species, n_background=500)
    )


@pytest.fixture
def today(example):
    return [example.climate, example.soil]


def at(image, points):
    return image[((-22 - points.y) // 0.024).astype(int), ((points.x + 24) // 0.024).astype(int)]


def best_by_search(records, background):
    records, background = np.asarray(records), np.asarray(background)
    return max(
        sorted(records),
        key=lambda t: (
            (records >= t).sum() * len(background) + (background < t).sum() * len(records)
        ),
    )


def quadrangle_km2(south, north, degrees):
    """The ellipsoid's surface element, summed over thin strips."""
    edges = np.radians(np.linspace(south, north, 20_001))
    middle, e2 = (edges[1:] + edges[:-1]) / 2, 0.00669437999014
    element = 6378.137**2 * (1 - e2) * np.cos(middle) / (1 - e2 * np.sin(middle) ** 2) ** 2
    return element @ np.diff(edges) * np.radians(degrees)


@pytest.mark.parametrize("average", Average)
@pytest.mark.parametrize("scale", Scale)
def test_rules_equal_values_read_off_the_map(model, today, tmp_path, scale, average):
    source, out = tmp_path / "map.tif", tmp_path / "range.tif"
    predict(model, today, source, scale=scale, average=average)
    image = read_tif(source)
    records, background = at(image, model.samples.records), at(image, model.samples.background)
    for rule, expected in (
        (MINIMUM, records.min()),
        (TENTH, np.sort(records)[::-1][math.ceil(0.9 * len(records)) - 1]),
        (BEST, best_by_search(records, background)),
    ):
        found = threshold(source, out, model, rule=rule)
        assert found.threshold == expected
        np.testing.assert_array_equal(
            read_tif(out), np.where(np.isnan(image), NAN, image >= expected)
        )
        assert at(read_tif(out), model.samples.records)[records == expected].all()
        assert found.n_cells == (image >= expected).sum()


@given(*[st.lists(st.integers(0, 9), min_size=1)] * 2)
def test_best_separation_with_ties(records, background):
    found = best_separation(np.sort(records), Ranked.of(np.array(background)))
    assert found == best_by_search(records, background)


def test_the_threshold_follows_the_maps_label(model, example, today, tmp_path):
    found = []
    for rasters, candidate in (
        (today, "L 3"),
        ([example.future_climate, example.soil], "L 3"),
        (today, ""),
    ):
        predict(model, rasters, tmp_path / "map.tif", candidate=candidate)
        found.append(threshold(tmp_path / "map.tif", tmp_path / "out.tif", model).threshold)
    assert found[0] == found[1] != found[2]


def test_what_threshold_refuses(model, other, example, today, tmp_path):
    source, spread, out = (tmp_path / f"{name}.tif" for name in ("map", "spread", "out"))
    predict(model, today, source, average=Average.EQUAL, uncertainty=spread)
    for raster, used, options, message in (
        (source, other, {}, "another model"),
        (source, other, {"rule": VALUE, "value": 0.5}, "another model"),
        (source, None, {}, "needs the MODEL"),
        (source, model.without_records(), {}, "another model"),
        (source, model, {"value": 0.5}, "VALUE is used only"),
        (source, model, {"rule": VALUE}, "as a number"),
        (source, model, {"rule": VALUE, "value": NAN}, "as a number"),
        (spread, model, {}, "not suitability"),
        (example.elevation, model, {}, "does not say which model"),
        (example.climate, model, {}, "4 bands"),
    ):
        with pytest.raises(NicheTuneError, match=message):
            threshold(raster, out, used, **options)
    assert not out.exists()


def test_a_value_with_true_areas_and_polygons(tmp_path):
    values = np.float32([[0.7, 0.1, 0.9], [NAN, 0.8, 0.69]])
    source = write_tif(tmp_path / "map.tif", values, (0, 70), 10)
    found = threshold(source, tmp_path / "out.tif", rule=VALUE, value=0.7, with_polygons=True)
    np.testing.assert_array_equal(read_tif(tmp_path / "out.tif"), [[1, 0, 1], [NAN, 1, 0]])
    expected = quadrangle_km2(60, 70, 20) + quadrangle_km2(50, 60, 10)
    assert found.area_km2 == pytest.approx(expected, rel=1e-8)
    shape = ogr.CreateGeometryFromWkb(found.polygons.shapes[0])
    assert (shape.IsValid(), shape.GetArea(), shape.GetEnvelope()) == (True, 300, (0, 30, 50, 70))


def test_an_empty_range_without_a_crs(tmp_path):
    source = write_tif(tmp_path / "map.tif", np.int16([[1, 2]]), (5, 5), crs="")
    found = threshold(source, tmp_path / "out.tif", rule=VALUE, value=3, with_polygons=True)
    assert (found.n_cells, found.area_km2, len(found.polygons)) == (0, None, 0)


def test_too_ragged_a_range_gets_no_polygons(tmp_path, monkeypatch):
    monkeypatch.setattr("nichetune.engine.core.limits.MAX_OUTLINE_EDGES", 10)
    source = write_tif(tmp_path / "map.tif", np.float32(np.indices((5, 5)).sum(axis=0) % 2))
    with pytest.raises(NicheTuneError, match="Leave out POLYGONS"):
        threshold(source, tmp_path / "out.tif", rule=VALUE, value=1, with_polygons=True)
    assert not (tmp_path / "out.tif").exists()


def test_range_change_worked_by_hand(tmp_path):
    before = write_tif(tmp_path / "a.tif", [[1, 1, 1, 0], [0, 0, 1, NAN]], **EQUAL_AREA)
    after = np.uint8([[0, 1, 1, 0], [0, 0, 1, 9]])
    after = write_tif(tmp_path / "b.tif", after, (2000, 0), nodata=9, **EQUAL_AREA)
    log = Log()
    change = range_change(before, after, tmp_path / "out.tif", log)
    expected = [[NAN, 1, 2, 3, NAN], [NAN, 0, 1, NAN, NAN]]
    np.testing.assert_array_equal(read_tif(tmp_path / "out.tif"), expected)
    table = change.summary.columns
    assert table["change"] == ["absent", "lost", "kept", "gained", "left_out", "left_out_in_range"]
    assert table["n_cells"] == [1, 2, 1, 1, 4, 2]
    assert table["area_km2"] == pytest.approx([4, 8, 4, 4, 16, 8], rel=1e-5)
    assert change.net_percent == pytest.approx(-100 / 3, rel=1e-5)
    assert "one map only: 16.00 km²" in log.warnings[0]


@pytest.mark.parametrize(
    ("values", "corner", "message"),
    [
        ([[0.4, 1]], (0, 0), "not a binary map: it holds 0.4"),
        ([[0.0, 1]], (0.5, 0), "not on one grid"),
        ([[0.0, 1]], (7, 0), "No cell has a value in every map"),
    ],
)
def test_what_range_change_refuses(tmp_path, values, corner, message):
    maps = write_tif(tmp_path / "a.tif", [[1.0, 0]]), write_tif(tmp_path / "b.tif", values, corner)
    with pytest.raises(NicheTuneError, match=message):
        range_change(*maps, tmp_path / "out.tif")
    assert not (tmp_path / "out.tif").exists()


def test_ranges_by_different_rules_are_flagged(model, today, tmp_path):
    source, first, second, out = (tmp_path / f"{name}.tif" for name in "abcd")
    predict(model, today, source)
    areas = [
        threshold(source, p, model, rule=r).area_km2 for p, r in ((first, MINIMUM), (second, TENTH))
    ]
    log = Log()
    assert range_change(first, second, out, log).lost.area_km2 == pytest.approx(areas[0] - areas[1])
    assert "differ in their model" in log.warnings[0]


@pytest.mark.parametrize("value", [None, 0.5])
def test_richness_of_scattered_maps(tmp_path, monkeypatch, value):
    monkeypatch.setattr("nichetune.engine.maps.mosaic.TILE", 8)
    monkeypatch.setattr("nichetune.engine.maps.mosaic.CELLS_IN_WINDOW", 256)
    random = np.random.default_rng(4)
    cube, paths = np.full((12, 40, 50), NAN), []
    for number, (row, column) in enumerate([(0, 0), (30, 38), *random.integers(0, 30, (10, 2))]):
        values = np.float32(np.where(random.random((10, 12)) < 0.2, NAN, random.random((10, 12))))
        cube[number, row : row + 10, column : column + 12] = values
        paths.append(write_tif(tmp_path / f"s{number}.tif", values, (int(column), 70 - int(row))))
    uncovered = np.isnan(cube).all(axis=0)
    amounts = np.nan_to_num(cube) if value is None else cube >= value
    ground = amounts * np.array([[quadrangle_km2(69 - row, 70 - row, 1)] for row in range(40)])
    sizes = ground.sum(axis=(1, 2))
    out, rarity = tmp_path / "out.tif", tmp_path / "rarity.tif"
    with use_threads(2):
        table = richness(paths, out, rarity=rarity, rule=value and VALUE, value=value)
    for path, layers in ((out, amounts), (rarity, ground / sizes[:, None, None])):
        expected = np.where(uncovered, NAN, layers.sum(axis=0))
        np.testing.assert_allclose(read_tif(path), expected, rtol=2e-7)
    assert table.columns["area_km2"] == pytest.approx(sizes, rel=1e-8)
    assert table.columns["species"] == [f"s{number}" for number in range(12)]


def test_more_maps_than_files_may_be_open(tmp_path):
    resource = pytest.importorskip("resource")
    paths = [write_tif(tmp_path / f"{n}.tif", np.uint8([[1, 1]]), (n % 2, 0)) for n in range(520)]
    limit = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, limit[1]))
    try:
        richness(paths, tmp_path / "out.tif")
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, limit)
    assert read_tif(tmp_path / "out.tif").tolist() == [[260, 520, 260]]


def test_a_folder_takes_each_species_own_threshold(model, other, example, today, tmp_path):
    atlas, out, ranges = tmp_path / "atlas", tmp_path / "out.tif", []
    for name, tuned in (("a", model), ("b", other), (".unfinished", model)):
        write_model(tuned, atlas / name / "model.nichetune")
        predict(tuned, today, atlas / name / "suitability.tif")
        predict(tuned, [example.future_climate, example.soil], atlas / name / "projection_2070.tif")
        ranges.append(tmp_path / f"range_{name}.tif")
        threshold(atlas / name / "projection_2070.tif", ranges[-1], tuned)
    expected = read_tif(ranges[0]) + read_tif(ranges[1])
    table = richness(species_maps(atlas, "2070"), out, rule=TENTH)
    np.testing.assert_array_equal(read_tif(out), expected)
    assert table.columns["species"] == [model.species, other.species]
    assert richness(ranges[:2], out).columns["threshold"] == table.columns["threshold"]
    np.testing.assert_array_equal(read_tif(out), expected)

    with pytest.raises(NicheTuneError, match=r"no projection_2050.tif: a, b.*\(2070\)"):
        species_maps(atlas, "2050")
    with pytest.raises(NicheTuneError, match="no finished species"):
        species_maps(tmp_path)
    write_model(other.without_records(), atlas / "b" / "model.nichetune")
    with pytest.raises(NicheTuneError, match=f"{other.species}: .*another model"):
        richness(species_maps(atlas), out, rule=TENTH)


def test_what_richness_refuses(model, today, tmp_path):
    cloglog, raw, binary, out = (tmp_path / f"{name}.tif" for name in "abcd")
    predict(model, today, cloglog)
    predict(model, today, raw, scale=Scale.RAW)
    threshold(cloglog, binary, model)
    percent, negative = (
        write_tif(tmp_path / f"{factor}.tif", factor * read_tif(cloglog), (-24, -22), 0.024)
        for factor in (100, -1)
    )
    for maps, rule, message in (
        ([cloglog, raw], None, "different scales: cloglog .*, raw"),
        ([cloglog, binary], None, "different scales"),
        ([cloglog, percent], None, "different scales: up to"),
        ([negative], None, "negative values"),
        ([cloglog], TENTH, "needs each species' model"),
        ([binary], TENTH, "not suitability"),
        ([], None, "No maps"),
    ):
        with pytest.raises(NicheTuneError, match=message):
            richness(maps, out, rule=rule)
    assert not out.exists()
