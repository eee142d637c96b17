"""Given background: its weights, and the check on its extent."""

import numpy as np
import pytest

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.settings import Partitioning, Sampling, Tuning
from nichetune.engine.data.table_writer import write_table
from nichetune.engine.samples.background import Draw
from nichetune.engine.samples.sampling import samples_from_fields, samples_from_rasters
from nichetune.engine.samples.tally import Reason
from nichetune.engine.store.tuned_model import Settings
from nichetune.engine.workflows.partition import partition
from nichetune.engine.workflows.species.plan import Batch
from nichetune.engine.workflows.species.reading import read_study
from nichetune.engine.workflows.study import Study
from tests.helpers import Log, write_csv, write_tif

WEIGHTS = [2, 0, 0.25, 1, 3, 1e-3, 7, 1, 1, 40]


def samples_of(study):
    tables, stack = study.point_tables(Log()), study.stack(Log())
    if stack is None:
        return samples_from_fields(tables, study.predictor_fields, (), Sampling(), Log())
    return samples_from_rasters(tables, stack, Sampling(), Draw(100, 1), Log())


def weighted_study(folder, weights, with_rasters=True):
    header = ["species", "lon", "lat", "heat", "BG_Weight"]
    rows = [["Aus bus", 1.5 + i, 1.5 + i, i, weight] for i, weight in enumerate(weights)]
    points = write_csv(folder / "points.csv", header, rows)
    if not with_rasters:
        return Study(points, background=points, predictor_fields=["heat"])
    raster = write_tif(folder / "heat.tif", np.arange(144.0).reshape(12, 12), corner=(0, 12))
    return Study(points, raster, background=points)


@pytest.mark.parametrize("with_rasters", [True, False])
def test_background_weights_are_taken_as_they_are(tmp_path, with_rasters):
    samples = samples_of(weighted_study(tmp_path, WEIGHTS, with_rasters))
    assert samples.background.weights.tolist() == [weight for weight in WEIGHTS if weight]
    assert samples.background.tally.dropped == ((Reason.NO_WEIGHT, 1),)
    assert samples.records.weights is None
    assert len(samples.records) == 10


@pytest.mark.parametrize("with_rasters", [True, False])
@pytest.mark.parametrize("weight", [-1, "", "heavy", "inf", -9999])
def test_a_bad_weight_stops_the_run_by_row(tmp_path, with_rasters, weight):
    with pytest.raises(NicheTuneError, match="row 4, column BG_Weight"):
        samples_of(weighted_study(tmp_path, [1, 1, weight, *WEIGHTS[3:]], with_rasters))


@pytest.mark.parametrize("suffix", ["shp", "gpkg", "csv"])
def test_weights_survive_a_partition(tmp_path, suffix):
    study = weighted_study(tmp_path, WEIGHTS)
    write_table(partition(study).background(), path := tmp_path / f"background.{suffix}")
    again = samples_of(Study(study.occurrences, study.predictors, background=path))
    assert again.background.weights.tolist() == [weight for weight in WEIGHTS if weight]


@pytest.mark.parametrize("with_rasters", [True, False])
def test_many_species_take_weights_from_a_background_but_not_a_target_group(tmp_path, with_rasters):
    study = weighted_study(tmp_path, WEIGHTS, with_rasters)
    settings = Settings(Sampling(), Partitioning(), Tuning(), 1)
    given, pooled = (
        read_study(study, settings, Batch(target_group=pool), False, Log()).shared.background
        for pool in (False, True)
    )
    assert given.weights.tolist() == [weight for weight in WEIGHTS if weight]
    assert pooled.weights is None
    assert len(pooled) == 10


def test_weights_that_are_shares_are_scaled_up_to_a_mean_of_one(tmp_path):
    samples = samples_of(weighted_study(tmp_path, [0.05, 0.15] * 5))
    assert samples.background.weights == pytest.approx([0.5, 1.5] * 5)


@pytest.mark.parametrize(
    ("west", "centre", "crs"),
    [
        (-180, 170, "EPSG:4326"),
        (-180, 180, "EPSG:4326"),
        (0, 0, "EPSG:4326"),
        (0, 180, "EPSG:4326"),
        (-180, 180, "EPSG:4087"),
    ],
)
def test_the_box_around_records_is_as_large_across_a_rasters_edge(tmp_path, west, centre, crs):
    degree = 1 if crs == "EPSG:4326" else 6378137 * np.pi / 180
    values = np.arange(360.0 * 180).reshape(180, 360)
    world = write_tif(tmp_path / "w.tif", values, (west * degree, 90 * degree), degree, crs)
    lon = (centre + np.arange(-4.5, 5) + 180) % 360 - 180
    study = Study({"lon": lon, "lat": np.arange(-19.5, -10)}, world)
    with pytest.raises(NicheTuneError, match=r"only 0\.15%"):  # 10 by 10 of 64,800 cells
        samples_of(study)


def test_the_edges_of_a_regional_raster_do_not_meet(tmp_path):
    region = write_tif(tmp_path / "r.tif", np.arange(1e4).reshape(100, 100), (0, 50))
    study = Study({"lon": [0.5, 1.5, 2.5, 97.5, 98.5, 99.5], "lat": [0.5, 1.5] * 3}, region)
    assert len(samples_of(study).records) == 6
