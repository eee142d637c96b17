from dataclasses import replace

import numpy as np
import pytest

from nichetune.engine.core.progress import Progress
from nichetune.engine.core.settings import Partitioning, Sampling, Scheme, Tuning
from nichetune.engine.partition import distances
from nichetune.engine.partition.buffers import with_buffer
from nichetune.engine.partition.difficulty import Difficulty
from nichetune.engine.partition.schemes import lay_out
from nichetune.engine.workflows.study import Study
from nichetune.engine.workflows.tune import tune
from tests.engine.partition.places import clumps, geodesics
from tests.helpers import Log, write_tif


def compared(samples, scheme, buffer=0):
    places = ((p.x, p.y) for p in (samples.records, samples.background))
    folds, _ = lay_out(samples, Partitioning(scheme), 1)
    folds = with_buffer(folds, *places, samples.crs, buffer, Progress())
    return distances.with_distances(folds, samples, None, 1, Progress())


@pytest.mark.parametrize("pairs", [0, 10**9])
@pytest.mark.parametrize(
    ("scheme", "buffer", "verdict"),
    [
        (Scheme.RANDOM, 0, Difficulty.EASIER),
        (Scheme.JACKKNIFE, 0, Difficulty.EASIER),
        (Scheme.DISTANCE, 0, Difficulty.ALIKE),
        (Scheme.JACKKNIFE, 300_000, Difficulty.HARDER),
    ],
)
def test_distances_are_geodesics_after_the_buffer(monkeypatch, pairs, scheme, buffer, verdict):
    monkeypatch.setattr(distances, "_PAIRS_WITHOUT_TREE", pairs)
    samples = clumps(0, west=175)
    folds = compared(samples, scheme, buffer)
    apart = geodesics(samples.records, samples.records)
    apart[(folds.records[:, None] == folds.records) | (apart <= buffer)] = np.inf
    mapped = geodesics(samples.background, samples.records)
    for found, every in ((folds.distances.withheld, apart), (folds.distances.mapped, mapped)):
        expected = np.percentile(every.min(axis=1), range(101), method="hazen")
        assert found == pytest.approx(expected, abs=0.5)
    assert folds.distances.difficulty is verdict
    assert "a target group does not" in str(folds.distances)


def test_a_biased_or_given_background_is_not_taken_for_the_map(tmp_path):
    chance = np.random.default_rng(0)
    raster = write_tif(tmp_path / "r.tif", chance.normal(size=(110, 110)), (0, 75), 0.5)
    effort = write_tif(
        tmp_path / "e.tif", 1 + 99.0 * (np.indices((110, 110))[0] > 90), (0, 75), 0.5
    )
    records, group = (
        {"lon": chance.uniform(0, 55, n), "lat": chance.uniform(20, 29, n)} for n in (40, 300)
    )
    study, one, log = Study(records, raster), Tuning("maxent", ("L",), (1,)), Log()
    plain = tune(study, one, progress=log)
    assert str(plain.folds.distances) in log.infos
    for other, count in (
        (replace(study, bias=effort), 10_000),
        (replace(study, background=group), 10_000),
        (study, 50),
    ):
        model = tune(other, one, sampling=Sampling(n_background=count))
        assert model.folds.distances == plain.folds.distances
    # Cells count by their area, which puts the middle of the map south of its middle row.
    y, x = 74.75 - np.mgrid[:110:1, :110:5][0] / 2, 0.25 + np.mgrid[:110:1, :110:5][1] / 2
    cells = replace(plain.samples.background, x=x.ravel(), y=y.ravel())
    nearest = geodesics(cells, plain.samples.records).min(axis=1)
    share = np.average(
        nearest < plain.folds.distances.mapped[50], weights=np.cos(np.radians(cells.y))
    )
    assert share == pytest.approx(0.5, abs=0.015)


def test_without_a_crs_or_folds_nothing_is_compared():
    assert compared(replace(clumps(0), crs=""), Scheme.RANDOM).distances is None
    assert compared(clumps(0), Scheme.NONE).distances is None
