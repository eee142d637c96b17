"""Background weights, from the draw to the map."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pyproj import Transformer

import nichetune as nt
from nichetune.engine.raster.bands import RasterSource
from nichetune.engine.raster.stack import Stack
from nichetune.engine.samples.background import Draw, drawn_points
from tests.helpers import Log, read_tif, write_tif

LINEAR = nt.Tuning(feature_classes=("L",), multipliers=(1,))
NO_FOLDS = nt.Partitioning(nt.Scheme.NONE)
EQUAL_AREA = "EPSG:6933"


def biased_study(folder, side, n_records=150):
    """A species with no preference, recorded twenty times as often in the east as in the west."""
    chance = np.random.default_rng(0)
    east = np.tile(np.linspace(0, 1, side), (side, 1))
    effort, place = np.exp(3 * east), {"cell": 1000, "crs": EQUAL_AREA}
    write_tif(folder / "east.tif", east + chance.normal(0, 0.01, east.shape), **place)
    write_tif(folder / "effort.tif", effort, **place)
    shares = (np.arange(n_records) + 0.5) / n_records  # evenly, so that chance adds no slope
    columns = (effort[0].cumsum() / effort[0].sum()).searchsorted(shares)
    cells = chance.integers(side, size=n_records) * side + columns
    records = {"x": (cells % side + 0.5) * 1000, "y": -(cells // side + 0.5) * 1000}
    return nt.Study(records, folder / "east.tif", bias=folder / "effort.tif")


@pytest.mark.parametrize("count", [500, 2000, 3500, 10_000])
def test_the_weights_give_each_part_its_share_of_the_effort_at_any_size(tmp_path, count):
    study = biased_study(tmp_path, 60)
    draw = Draw(count, 1, RasterSource.of(study.bias))
    points = drawn_points(Stack.open(study.predictors), draw, Log())
    effort = read_tif(study.bias)
    assert len(points) == min(count, 3600)
    assert points.weights.mean() == pytest.approx(1)
    share = points.weights[points.x > 45_000].sum() / len(points)
    assert share == pytest.approx(effort[:, 45:].sum() / effort.sum(), abs=0.03)


@pytest.mark.parametrize("side", [60, 110, 300])
def test_a_species_with_no_preference_maps_flat_on_a_grid_of_any_size(tmp_path, side):
    study = biased_study(tmp_path, side)
    spans = []
    for own in (study, replace(study, bias=None)):
        nt.predict(nt.tune(own, LINEAR, NO_FOLDS), own.predictors, tmp_path / "map.tif")
        spans.append(np.ptp(read_tif(tmp_path / "map.tif")))
    assert spans[0] < 0.15 < 0.6 < spans[1]


def test_an_equal_area_grid_gives_no_weights(tmp_path):
    stack = Stack.open(biased_study(tmp_path, 60).predictors)
    assert drawn_points(stack, Draw(500, 1), Log()).weights is None


def test_a_map_is_nearly_the_same_on_a_lat_long_and_an_equal_area_grid(tmp_path):
    project = Transformer.from_crs("EPSG:4326", EQUAL_AREA, always_xy=True).transform
    unproject = Transformer.from_crs(EQUAL_AREA, "EPSG:4326", always_xy=True).transform
    chance = np.random.default_rng(1)
    top, size = project(0, 80)[1], 50_000
    x, y = chance.uniform(0, 3e6, 3000), chance.uniform(top - 110 * size, top, 3000)
    longitude, latitude = unproject(x, y)
    kept = chance.random(3000) < 0.1 * np.exp(-(((latitude - 45) / 20) ** 2))
    records = {"longitude": longitude[kept], "latitude": latitude[kept]}
    south = unproject(0, top - 110 * size)[1]
    rows = {
        "EPSG:4326": (80, (80 - south) / 130, 80 - (np.arange(130) + 0.5) * (80 - south) / 130),
        EQUAL_AREA: (top, size, unproject([0] * 110, top - (np.arange(110) + 0.5) * size)[1]),
    }
    curves = []
    for crs, (north, cell, latitudes) in rows.items():
        values = np.tile(np.array(latitudes)[:, None], 64)
        path = write_tif(tmp_path / "north.tif", values, (0, north), cell, crs)
        model = nt.tune(nt.Study(records, path), replace(LINEAR, feature_classes=("LQ",)), NO_FOLDS)
        curves.append(model.suitability([model.selected])(np.linspace(south, 80)[:, None])[0])
    assert np.ptp(curves[0]) > 0.5
    np.testing.assert_allclose(*curves, atol=0.02)


def test_sampled_background_gives_the_fits_of_tunes_own_draw(tmp_path):
    study = biased_study(tmp_path, 60)
    drawn = nt.sample_background(study.predictors, count=2000, bias=study.bias)
    nt.write_table(drawn, tmp_path / "background.gpkg")
    given = replace(study, bias=None, background=tmp_path / "background.gpkg")
    tuning, sampling = replace(LINEAR, multipliers=(0.1,)), nt.Sampling(n_background=2000)
    own, other = (nt.tune(s, tuning, sampling=sampling).selected for s in (study, given))
    assert len(own.model.coefficients) == 1
    np.testing.assert_allclose(other.model.coefficients, own.model.coefficients, rtol=1e-9)
    assert other.scores["auc_val_avg"] == pytest.approx(own.scores["auc_val_avg"])


@settings(max_examples=4)
@given(st.integers(0, 1000), st.booleans())
def test_whole_weights_equal_repeats_in_every_step(seed, own_background):
    chance = np.random.default_rng(seed)
    names = ("x", "y", "a", "b")
    points, weights = chance.random((300, 4)), chance.integers(1, 5, 300)
    records, tests = (
        dict(zip(names, (chance.random((count, 4)) ** [1, 1, 0.4, 1]).T, strict=True))
        for count in (40, 20)
    )
    tuning = nt.Tuning(
        feature_classes=("LQ", "H"), multipliers=(1,), fold_background=own_background
    )
    found = []
    for background in (
        dict(zip(names, points.T, strict=True), bg_weight=weights),
        dict(zip(names, points.repeat(weights, axis=0).T, strict=True)),
    ):
        model = nt.tune(nt.Study(records, background=background, predictor_fields="ab"), tuning)
        tables = [
            model.results,
            nt.null_models(model, iterations=3).distribution,
            nt.importance(model).table,
            nt.evaluate(model, nt.Evidence(tests)).results,
            nt.evaluate(model, nt.Evidence(tests, background=background)).results,
            nt.predict_points(model, tests, scale=nt.Scale.CUMULATIVE),
        ]
        found.append([row | {"n_backgr": 0} for table in tables for row in table.rows()])
    for weighted, repeated in zip(*found, strict=True):
        assert weighted == pytest.approx(repeated, abs=1e-9)
