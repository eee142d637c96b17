from itertools import product

import numpy as np
import pytest
from scipy.signal import fftconvolve

from nichetune.engine.core.progress import Progress
from nichetune.engine.core.settings import Partitioning, Scheme
from nichetune.engine.geo.crs import geocentric
from nichetune.engine.partition.registry import declarations
from nichetune.engine.partition.schemes import lay_out
from nichetune.engine.partition.sized_blocks import Squares, autocorrelation_ranges, deal
from tests.engine.partition.places import GEOD, clumps, geodesics, samples_at


@pytest.mark.parametrize(("longitude", "latitude"), [(10, 0), (179.9, -40), (-100, 80)])
@pytest.mark.parametrize("azimuth", [0, 90])
def test_squares_have_their_side_on_the_ground(longitude, latitude, azimuth):
    squares, metres = Squares(5_000, 150.0, -20.0), np.arange(0, 17_000, 5.0)
    start = np.broadcast_arrays(longitude, latitude, azimuth, metres)
    edges = metres[1:][np.diff(squares.at(*GEOD.fwd(*start)[:2])) != 0]
    assert len(edges) >= 3
    assert np.diff(edges) == pytest.approx(5_000, rel=0.005)


def test_the_antimeridian_changes_nothing_and_neighbours_share_a_fold():
    options = Partitioning(Scheme.SIZED_BLOCKS, block_size=200_000)
    here, there = (lay_out(clumps(1, west), options, 1)[0] for west in (-5, 175))
    assert here.records.tolist() == there.records.tolist()
    assert here.background.tolist() == there.background.tolist()
    near = geodesics(clumps(1).background, clumps(1).records) < 15_000
    assert (here.background[:, None] == here.records)[near].mean() > 0.8


@pytest.mark.parametrize("seed", range(5))
def test_dealing_is_nearly_as_even_as_can_be(seed):
    sizes = np.random.default_rng(seed).integers(1, 30, 8)
    best = min(np.ptp(np.bincount(folds, sizes, 3)) for folds in product(range(3), repeat=8))
    assert np.ptp(np.bincount(deal(sizes, 3, seed, Progress()), sizes)[1:]) <= best + 2


def test_swaps_mend_a_greedy_deal():
    sizes = np.array([3, 3, 2, 2, 2])
    assert np.bincount(deal(sizes, 2, 1, Progress()), sizes)[1:].tolist() == [6, 6]


def test_a_range_too_long_for_the_records_shrinks_and_the_sentence_says_so():
    chance = np.random.default_rng(0)
    records, background = chance.uniform(4, 6, (2, 60)), chance.uniform(0, 10, (2, 400))
    samples = samples_at(records, background, np.append(records[0], background[0])[:, None])
    folds, _ = lay_out(samples, Partitioning(Scheme.SIZED_BLOCKS), 1)
    assert folds.found["side"] < 150_000 < 600_000 < folds.found["range"]
    assert folds.record_counts.min() >= 6
    sentence = declarations()[Scheme.SIZED_BLOCKS].finding(folds.found)
    assert all(f"was {metres / 1000:g} km" in sentence for metres in folds.found.values())


def test_known_ranges_come_back_and_noise_has_none():
    """Noise averaged over a disc is uncorrelated beyond the disc's diameter."""
    chance, diameters = np.random.default_rng(0), np.array([12, 30, 60]).repeat(3)
    rows, columns = chance.integers(0, 400, (2, 1_500))
    values = []
    for across in (*diameters, 1):
        disc = np.hypot(*np.mgrid[:across, :across] - (across - 1) / 2) <= across / 2
        field = fftconvolve(chance.normal(size=(400 + across,) * 2), disc, "valid")
        values.append(field[rows, columns])
    places = geocentric(300_000 + 1000.0 * columns, 6_000_000 + 1000.0 * rows, "EPSG:32633")
    *ranges, noise = autocorrelation_ranges(places, np.transpose(values), Progress())
    assert np.median(np.reshape(ranges, (3, 3)), axis=1) == pytest.approx([12e3, 30e3, 60e3], 0.2)
    assert noise < 5_000


def test_few_places_give_no_range():
    places = geocentric(np.arange(6.0), np.zeros(6), "EPSG:4326")
    assert not len(autocorrelation_ranges(places, places, Progress()))
