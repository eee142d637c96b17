"""Given background: its weights, and the check on its extent."""

import numpy as np
import pytest

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.settings import Partitioning, Sampling, Tuning
from nichetune.engine.data.table_writer import write_table
from nichetune.engine.samples.background import Draw
from nichetune.engine.samples.cleaning import Reason
from nichetune.engine.samples.sampling import samples_from_fields, samples_from_rasters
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
    assert samples.records.weights is None and len(samples.records) == 10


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
    assert pooled.weights is None and len(pooled) == 10
