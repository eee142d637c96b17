from collections import Counter
from itertools import permutations

import numpy as np
import pytest
from scipy import stats

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.settings import Scale
from nichetune.engine.core.threads import use_threads
from nichetune.engine.raster import stack
from nichetune.engine.raster.stack import Stack
from nichetune.engine.samples.background import Draw, survey
from nichetune.engine.simulation.draws import draw_rows
from nichetune.engine.workflows.predict import predict
from nichetune.engine.workflows.simulate_occurrences import simulate_occurrences
from tests.helpers import Log, read_tif, write_tif


def cells_of(records, width):
    """Cell numbers on a grid of unit cells whose top-left corner is the origin."""
    x, y = records.points.T
    return (np.floor(-y) * width + np.floor(x)).astype(int)


def fit_p(cells, weights):
    """The P of a chi-square test; cells without weight must hold nothing."""
    weights = np.nan_to_num(weights).ravel()
    counts = np.bincount(cells, minlength=len(weights))
    assert not counts[weights == 0].any()
    return stats.chisquare(counts[weights > 0], weights[weights > 0] / weights.sum() * len(cells))[
        1
    ]


@pytest.fixture
def surface():
    values = np.random.default_rng(3).uniform(0.2, 1, (12, 15)) ** 2
    values[2, :5], values[7, 3:9] = 0, np.nan
    return values


def test_records_fit_the_surface_and_not_a_slightly_different_one(tmp_path, surface):
    records = simulate_occurrences(write_tif(tmp_path / "raw.tif", surface), 50_000)
    assert fit_p(cells_of(records, 15), surface) > 0.01
    assert fit_p(cells_of(records, 15), surface**0.9) < 1e-4


def test_small_samples_have_the_right_chances_and_repeats(tmp_path):
    weights = np.array([[30.0, 1, 2, 3, 4, 5, 6, 9]])
    path = write_tif(tmp_path / "raw.tif", weights)
    with use_threads(1):
        draws = np.array([cells_of(simulate_occurrences(path, 3, seed=s), 8) for s in range(600)])
    for turn in draws.T:
        assert fit_p(turn, weights) > 0.001
    chance = ((weights / weights.sum()) ** 2).sum()
    assert stats.binomtest(int((draws[:, 0] == draws[:, 2]).sum()), 600, chance).pvalue > 0.001


def test_without_replacement_is_successive_sampling(tmp_path):
    weights = np.array([5.0, 3, 2])
    path = write_tif(tmp_path / "raw.tif", weights[None])
    with use_threads(1):
        seen = Counter(
            tuple(cells_of(simulate_occurrences(path, 2, replacement=False, seed=seed), 3))
            for seed in range(500)
        )
    pairs = list(permutations(range(3), 2))
    expected = [500 * weights[a] / 10 * weights[b] / (10 - weights[a]) for a, b in pairs]
    assert stats.chisquare([seen[pair] for pair in pairs], expected).pvalue > 0.001


def test_bias_on_a_coarser_grid_and_area_multiply_the_chance(tmp_path, surface):
    effort = np.random.default_rng(4).integers(0, 4, (4, 5)).astype(float)
    path, bias = (
        write_tif(tmp_path / "a.tif", surface),
        write_tif(tmp_path / "b.tif", effort, cell=3),
    )
    records = simulate_occurrences(path, 50_000, bias=bias)
    assert fit_p(cells_of(records, 15), surface * np.kron(effort, np.ones((3, 3)))) > 0.01

    flat = write_tif(tmp_path / "flat.tif", np.ones((80, 1)))
    areas = np.cos(np.radians(np.arange(80) + 0.5))
    assert fit_p(cells_of(simulate_occurrences(flat, 10_000, by_area=True), 1), areas) > 0.01
    assert fit_p(cells_of(simulate_occurrences(flat, 10_000), 1), np.ones(80)) > 0.01


@pytest.mark.parametrize("replacement", [True, False])
def test_windows_and_threads_change_nothing(tmp_path, monkeypatch, surface, replacement):
    path = write_tif(tmp_path / "raw.tif", surface)
    whole = simulate_occurrences(path, 40, replacement=replacement).points
    monkeypatch.setattr(stack, "VALUES_IN_WINDOW", 8 * 15)
    assert Stack.open(path).window_shape == (1, 15)
    for threads in (1, 3):
        with use_threads(threads):
            assert (simulate_occurrences(path, 40, replacement=replacement).points == whole).all()
    assert (simulate_occurrences(path, 40, replacement=replacement, seed=2).points != whole).any()


def test_weights_of_any_size(tmp_path):
    path = write_tif(tmp_path / "raw.tif", np.array([[1e-300, 1e30, 1e-100, 3e30]]))
    assert fit_p(cells_of(simulate_occurrences(path, 2000), 4), np.array([0, 1, 0, 3])) > 0.01
    assert cells_of(simulate_occurrences(path, 4, replacement=False), 4)[2:].tolist() == [2, 0]


def test_records_are_independent_of_background_with_the_same_seed(tmp_path):
    path = write_tif(tmp_path / "raw.tif", np.ones((50, 50)), crs="")
    background = survey(Stack.open(path), None, Draw(100, 1), Log()).drawn
    records = simulate_occurrences(path, 100, seed=1).points
    assert len(set(map(tuple, records)) & set(zip(background.x, background.y, strict=True))) < 15


def test_a_model_draws_as_its_raw_map_does(tmp_path, model, example):
    rasters = [example.soil, example.climate]
    predict(model, rasters, tmp_path / "raw.tif", scale=Scale.RAW)
    direct = simulate_occurrences(count=300, model=model, predictors=rasters)
    assert (direct.points == simulate_occurrences(tmp_path / "raw.tif", 300).points).all()
    assert set(direct.columns["species"]) == {"Virtualis montana (simulated)"}
    raw = read_tif(tmp_path / "raw.tif").ravel()
    assert raw[model.samples.grid.cells(*direct.points.T)].mean() > 1.5 * np.nanmean(raw)

    predict(model, rasters, tmp_path / "cloglog.tif")
    with pytest.raises(NicheTuneError, match=r"Cloglog.*SCALE=2"):
        simulate_occurrences(tmp_path / "cloglog.tif")


def test_one_band_of_several(tmp_path):
    path = write_tif(tmp_path / "raw.tif", [[[1.0, np.nan]], [[0.0, 1]]])
    assert set(cells_of(simulate_occurrences(path, band=2), 2)) == {1}


def test_rows_of_an_array_fit_their_weights():
    weights = np.arange(1.0, 41)
    assert fit_p(draw_rows(np.log(weights) - 900, 20_000, 5), weights) > 0.01


@pytest.mark.parametrize(
    ("values", "options", "message"),
    [
        ([[1.0, -2]], {}, "negative"),
        ([[0.0, np.nan]], {}, "No record can be drawn"),
        ([[[1.0]], [[2.0]]], {}, "Set BAND"),
        ([[1.0]], {"band": 2}, "Set BAND"),
        ([[1.0, 0, 2]], {"count": 3, "replacement": False}, "only 2 cells"),
        ([[1.0]], {"count": 0}, "at least 1"),
        ([[1.0]], {"count": 10**9}, "Too many records"),
        ([[1.0]], {"model": "any.nichetune"}, "in one way"),
    ],
)
def test_refusals(tmp_path, values, options, message):
    with pytest.raises(NicheTuneError, match=message):
        simulate_occurrences(write_tif(tmp_path / "raw.tif", values), **options)
