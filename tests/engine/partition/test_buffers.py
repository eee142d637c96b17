"""Buffers against PROJ's geodesics and elapid, and their way into tuning and the model file."""

from dataclasses import replace

import numpy as np
import pyproj
import pytest
import shapely

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.settings import Partitioning, Sampling, Scheme, Tuning
from nichetune.engine.evaluation.cross_validation import CrossValidation
from nichetune.engine.geo.grid import Grid
from nichetune.engine.partition.schemes import make_folds
from nichetune.engine.samples.training import DistinctRows
from nichetune.engine.store.model_file import read_model, write_model
from nichetune.engine.workflows.partition import partition, partition_buffered
from nichetune.engine.workflows.study import Study
from nichetune.engine.workflows.tune import tune

GEOD = pyproj.Geod(ellps="WGS84")
WORLD = Grid(0, 90, 1, 1, 360, 180, "EPSG:4326")
SAMPLING = Sampling(species="Virtualis montana", n_background=300)
ONE = Tuning(feature_classes=("L",), multipliers=(1,))
SCHEMES = [Scheme.BLOCK, Scheme.CHECKERBOARD_2, Scheme.RANDOM, Scheme.JACKKNIFE]


@pytest.mark.parametrize("scheme", SCHEMES)
@pytest.mark.parametrize("latitude", [-5, 78])
def test_every_scheme_drops_what_lies_within_the_geodesic(scheme, latitude):
    chance = np.random.default_rng(2)
    x, y = chance.uniform(170, 190, 230), chance.uniform(latitude, latitude + 12, 230)
    settings = Partitioning(scheme, buffer=150_000)
    folds = make_folds((x[:30], y[:30]), (x[30:], y[30:]), WORLD, settings, 1)
    metres = GEOD.inv(*np.broadcast_arrays(x[:30, None], y[:30, None], x, y))[2]
    for split in folds.splits():
        far = metres[split.withheld].min(axis=0) > 150_000
        own = folds.background == int(split.label)
        assert (split.training_records == far[:30]).all()
        assert (split.training_background == far[30:] & ~own).all()
        assert (split.withheld_background == own).all()


@pytest.mark.parametrize("metres", [30, 50_000, 1_000_000])
def test_the_edge_of_a_buffer_is_right_to_a_decimetre(metres):
    azimuths = np.tile(np.arange(0, 360, 15.0), 2)
    distances = metres + np.repeat([-0.1, 0.1], 24)
    x, y, _ = GEOD.fwd(np.full(48, 179.9), np.full(48, 52.0), azimuths, distances)
    records = np.array([179.9, 0]), np.array([52.0, 0])
    folds = make_folds(records, (x, y), WORLD, Partitioning(Scheme.JACKKNIFE, buffer=metres), 1)
    assert (next(folds.splits()).training_background == (distances > metres)).all()


def test_leave_one_out_equals_elapids_where_the_map_is_true_to_scale():
    import elapid

    x, y = np.random.default_rng(3).uniform(0, 20_000, (2, 40))
    crs = "+proj=tmerc +lat_0=45 +lon_0=10 +datum=WGS84"
    settings = Partitioning(Scheme.JACKKNIFE, buffer=4000)
    folds = make_folds((x, y), (x[:0], y[:0]), replace(WORLD, crs=crs), settings, 1)
    theirs = elapid.BufferedLeaveOneOut(4000).split(elapid.xy_to_geoseries(x, y, crs))
    for split, (training, withheld) in zip(folds.splits(), theirs, strict=True):
        assert np.flatnonzero(split.training_records).tolist() == training.tolist()
        assert np.flatnonzero(split.withheld).tolist() == withheld.tolist()


def test_the_preview_shows_each_buffer_whole_even_at_the_antimeridian_and_pole():
    records = {"lon": [179.9, -179.9, 5, 6, 40], "lat": [10, 10, 60, 60, 89.5]}
    background = {"lon": [179.5, 5.5, 100], "lat": [10, 60, 0]}
    preview = partition_buffered(Study(records, background=background), 100_000).preview()
    shapes = shapely.from_wkb(preview.shapes)
    assert shapely.is_valid(shapes).all()
    assert shapely.contains_xy(shapes, records["lon"], records["lat"]).all()
    x, y = shapely.get_coordinates(shapes[0]).T
    assert GEOD.inv(0 * x + 179.9, 0 * x + 10, x, y)[2] == pytest.approx(100_000)
    assert preview.columns["n_background"] == [1, 1, 1, 1, 0]


@pytest.fixture(scope="module")
def buffered(study):
    return tune(study, ONE, Partitioning(buffer=60_000), SAMPLING)


def test_tune_trains_without_the_buffer_and_validates_on_the_folds_own_background(buffered):
    samples, folds = buffered.samples, buffered.folds
    trained = np.array(buffered.fold_results.columns["n_train"])
    assert trained.tolist() == [split.training_records.sum() for split in folds.splits()]
    assert (trained + folds.record_counts < len(samples.records)).all()
    rows = DistinctRows.of(samples.predictors, samples.records.values, samples.background.values)
    validation = CrossValidation(None, (), rows, folds, replace(ONE, fold_background=True))
    own = [validation.trial(split).own_background[1].sum() for split in folds.splits()]
    assert own == folds.background_counts.tolist()


def test_the_model_file_keeps_the_buffer_but_not_what_would_locate_hidden_records(
    buffered, tmp_path
):
    write_model(buffered, tmp_path / "open.nichetune")
    read = read_model(tmp_path / "open.nichetune").folds
    for before, after in zip(buffered.folds.splits(), read.splits(), strict=True):
        assert (before.training_records == after.training_records).all()
        assert (before.training_background == after.training_background).all()
    write_model(buffered.without_records(), tmp_path / "hidden.nichetune")
    hidden = read_model(tmp_path / "hidden.nichetune").folds
    assert (hidden.buffer, hidden.near) == (60_000, None)
    assert not list(hidden.splits())


def test_a_large_jackknife_takes_a_bit_for_each_fold_and_point():
    x, y = np.random.default_rng(4).uniform(0, 20, (2, 3200))
    settings = Partitioning(Scheme.JACKKNIFE, buffer=100_000)
    folds = make_folds((x[:1000], y[:1000]), (x[1000:], y[1000:]), WORLD, settings, 1)
    assert folds.near.nbytes == 1000 * 3200 // 8
    many = (np.zeros(50_000), np.zeros(50_000))
    with pytest.raises(NicheTuneError, match="Too many distances"):
        make_folds(many, many, WORLD, settings, 1)


def test_a_stated_buffer_is_applied_or_stops_the_run(study):
    table = partition(study, Partitioning(Scheme.RANDOM, buffer=20_000), SAMPLING).occurrences()
    user = Partitioning(Scheme.USER)

    def buffer_of(records, partitioning):
        return tune(replace(study, occurrences=records), ONE, partitioning, SAMPLING).folds.buffer

    assert buffer_of(table, user) == buffer_of(table, replace(user, buffer=20_000)) == 20_000
    with pytest.raises(NicheTuneError, match="need one buffer"):
        buffer_of(table, replace(user, buffer=10))
    with pytest.raises(NicheTuneError, match="Set PARTITION to 5"):
        buffer_of(table, Partitioning(Scheme.JACKKNIFE))
    with pytest.raises(NicheTuneError, match="is gone"):
        buffer_of(table.set_aside("fold_buf_m"), user)
    again = partition(replace(study, occurrences=table), Partitioning(Scheme.RANDOM), SAMPLING)
    assert buffer_of(again.occurrences(), user) == 0
