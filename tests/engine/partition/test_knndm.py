import numpy as np
import pytest
from scipy.stats import ks_2samp, wasserstein_distance

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.settings import Partitioning, Scheme
from nichetune.engine.partition import knndm
from nichetune.engine.partition.schemes import lay_out
from tests.engine.partition.places import clumps, geodesics, samples_at

MATCHED = Partitioning(Scheme.DISTANCE)


def mismatch(samples, folds):
    apart = np.where(folds[:, None] == folds, np.inf, geodesics(samples.records, samples.records))
    mapped = geodesics(samples.background, samples.records).min(axis=1)
    return wasserstein_distance(apart.min(axis=1), mapped)


@pytest.mark.parametrize("seed", range(3))
def test_the_folds_match_the_map_far_better_than_random_ones(seed):
    samples = clumps(seed)
    folds, _ = lay_out(samples, MATCHED, seed)
    random, _ = lay_out(samples, Partitioning(Scheme.RANDOM), seed)
    assert mismatch(samples, folds.records) < mismatch(samples, random.records) / 3
    assert 0 < folds.record_counts.min() <= folds.record_counts.max() <= 48
    nearest = geodesics(samples.background, samples.records).argmin(axis=1)
    assert folds.background.tolist() == folds.records[nearest].tolist()


def test_the_antimeridian_changes_nothing():
    here, there = (lay_out(clumps(1, west), MATCHED, 1)[0].records for west in (-5, 175))
    assert (here[:, None] == here).tolist() == (there[:, None] == there).tolist()


def test_records_beyond_those_clustered_stay_with_their_clump(monkeypatch):
    monkeypatch.setattr(knndm, "_MOST_CLUSTERED", 50)
    samples = clumps(0, each=30)
    folds, random = (lay_out(samples, o, 1)[0] for o in (MATCHED, Partitioning(Scheme.RANDOM)))
    assert mismatch(samples, folds.records) < mismatch(samples, random.records) / 3


def test_the_test_and_the_distance_are_scipys_with_ties_and_weights():
    chance = np.random.default_rng(0)
    ours, theirs = chance.poisson(9, 80) * 1.0, chance.poisson(10, 300) * 1.0
    weights = chance.integers(1, 4, 300)
    gaps, widths = knndm._gaps(ours, theirs, weights * 1.0)
    assert np.abs(gaps) @ widths == pytest.approx(wasserstein_distance(ours, theirs, None, weights))
    assert gaps.max() == pytest.approx(ks_2samp(ours, theirs.repeat(weights), "greater").statistic)


def test_folds_are_random_where_scipys_test_finds_no_clustering():
    chance, verdicts = np.random.default_rng(0), []
    for _ in range(16):
        samples = samples_at(*(chance.uniform(0, 5, (2, n)) for n in (60, 500)))
        neighbours = np.sort(geodesics(samples.records, samples.records))[:, 1]
        mapped = geodesics(samples.background, samples.records).min(axis=1)
        p = ks_2samp(neighbours, mapped, "greater").pvalue
        if not 0.04 < p < 0.05:  # scipy's p is exact, and a little below the asymptotic one
            verdicts.append((p >= 0.05, lay_out(samples, MATCHED, 1)[0].scheme == "random"))
    assert set(verdicts) == {(True, True), (False, False)}


def test_small_clusters_take_turns_at_the_folds_that_large_ones_leave():
    assert knndm._merged(np.array([2, 9, 1, 3, 2, 1]), 3).tolist() == [2, 1, 3, 2, 3, 2]


def test_records_in_two_places_are_refused():
    records = np.array([[1.0, 2.0], [1.0, 2.0]]).repeat(20, axis=1)
    with pytest.raises(NicheTuneError, match="too few places for 5"):
        lay_out(samples_at(records, np.random.default_rng(0).uniform(0, 5, (2, 99))), MATCHED, 1)
