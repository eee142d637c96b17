"""Folds against ENMeval and elapid, their previews, and the errors of bad settings."""

import subprocess
import sys

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.settings import Orientation, Partitioning, Sampling, Scheme, Tuning
from nichetune.engine.data.table_writer import write_table
from nichetune.engine.geo.grid import Grid
from nichetune.engine.partition.checkerboard import MOST_SQUARES
from nichetune.engine.partition.extrapolation import novel_records
from nichetune.engine.partition.schemes import make_folds
from nichetune.engine.partition.user import Regions
from nichetune.engine.report import command, methods_text
from nichetune.engine.workflows.partition import partition, partition_clusters
from nichetune.engine.workflows.study import Study
from nichetune.engine.workflows.tune import tune
from tests.helpers import Log, column, read_csv, write_tif

MONTANA = Sampling(species="Virtualis montana")
REFERENCE = {f"block_{o.value}": Partitioning(orientation=o) for o in Orientation} | {
    "checkerboard1_5": Partitioning(Scheme.CHECKERBOARD_1),
    "checkerboard2_5_2": Partitioning(Scheme.CHECKERBOARD_2),
}
# On a coarse lattice, ties and points on edges are the rule.
LATTICE = st.lists(st.tuples(st.integers(0, 23), st.integers(0, 23)), min_size=5, max_size=40)


def columns(points):
    x, y = np.array(points).T
    return {"lon": 10 + x * 0.05, "lat": 41.2 - y * 0.05}


@pytest.fixture(scope="module")
def raster(tmp_path_factory):
    path = tmp_path_factory.mktemp("lattice") / "r.tif"
    return write_tif(path, np.arange(144.0).reshape(12, 12), (10, 41.2), 0.1)


def check_preview(result):
    """Each kept point has one fold, lies in its polygon, and is counted there."""
    preview = result.preview()
    shapes = shapely.from_wkb(preview.shapes)
    assert shapely.is_valid(shapes[shapes != None]).all()  # noqa: E711
    for table, counts in (
        (result.occurrences(), "n_records"),
        (result.background(), "n_background"),
    ):
        folds = np.array([fold or 0 for fold in table.columns["fold"]])
        points = shapely.points(table.points[folds > 0])
        assert (shapely.distance(shapes[folds[folds > 0] - 1], points) < 1e-12).all()
        assert np.bincount(folds, minlength=len(shapes) + 1)[1:].tolist() == preview.columns[counts]
    background = result.samples.background
    found = Regions(preview, "fold", Log()).labels_at(background.x, background.y, preview.crs)
    assert found.astype(int).tolist() == result.folds.background.tolist()
    return shapes


@pytest.mark.parametrize("name", REFERENCE)
def test_folds_equal_enmevals(shared, name):
    data = shared / "data" / "bradypus"
    study = Study(
        data / "occurrences.csv", data / "bio.tif", data / "biome.tif", data / "background.csv"
    )
    result = partition(study, REFERENCE[name])
    reference = read_csv(shared / "reference" / "bradypus_folds.csv")
    for table, is_record in ((result.occurrences(), True), (result.background(), False)):
        rows = [row for row in reference if (row["kind"] == "occurrence") == is_record]
        kept = np.flatnonzero([fold is not None for fold in table.columns["fold"]])
        assert table.points[kept, 0] == pytest.approx(column(rows, "lon"))
        assert table.take(kept).columns["fold"] == column(rows, name).tolist()


@given(LATTICE, LATTICE, st.sampled_from(Orientation))
def test_blocks_are_even_and_hold_their_points(records, background, orientation):
    study = Study(columns(records), background=columns(background))
    result = partition(study, Partitioning(orientation=orientation))
    assert np.ptp(result.folds.record_counts) <= 1
    assert None not in result.occurrences().columns["fold"]
    check_preview(result)


@given(LATTICE, st.integers(1, 13), st.sampled_from([None, 2, 3]))
def test_checkerboards_tile_the_raster_and_hold_their_points(raster, points, fine, coarse):
    points = [*points, *((2 * n, 2 * n) for n in range(5))]
    scheme = Scheme.CHECKERBOARD_2 if coarse else Scheme.CHECKERBOARD_1
    board = Partitioning(scheme, fine_factor=fine, coarse_factor=coarse or 2)
    result = partition(Study(columns(points), raster, background=columns(points)), board)
    x, y = np.array(points).T // 2 // fine
    expected = 1 + (x + y) % 2
    if coarse:
        expected = 2 * expected - 1 + (x // coarse + y // coarse) % 2
    assert result.background().columns["fold"] == expected.tolist()
    shapes = check_preview(result)
    assert np.nansum(shapely.area(shapes)) == pytest.approx(1.44)
    assert shapely.union_all(shapes).area == pytest.approx(1.44)


@given(LATTICE, LATTICE, st.integers(2, 4))
def test_clusters_hold_their_points(records, background, k):
    records = [*records, *((n, 2 * n) for n in range(4))]
    shapes = check_preview(
        partition_clusters(Study(columns(records), background=columns(background)), k)
    )
    assert shapely.area(shapes).sum() == pytest.approx(shapely.union_all(shapes).envelope.area)


@given(st.integers(5, 60), st.integers(2, 5), st.integers(0, 99))
def test_random_folds_are_even_and_leave_the_background_whole(count, k, seed):
    points = (np.zeros(count), np.zeros(count))
    folds = make_folds(points, points, None, Partitioning(Scheme.RANDOM, k=k), seed)
    assert folds.record_counts.sum() == count
    assert np.ptp(folds.record_counts) <= 1
    assert all(split.training_background.all() for split in folds.splits())


def test_clusters_equal_elapids(study):
    import elapid

    result = partition_clusters(study, 5, sampling=MONTANA, seed=7)
    points = elapid.xy_to_geoseries(result.samples.records.x, result.samples.records.y)
    theirs = elapid.GeographicKFold(5, random_state=7).split(points)
    for split, (_, withheld) in zip(result.folds.splits(), theirs, strict=True):
        assert np.flatnonzero(split.withheld).tolist() == withheld.tolist()


def test_without_elapid_clusters_say_what_to_install():
    code = """
import sys
sys.modules["elapid"] = None
from nichetune.engine.workflows.partition import *
study = Study({"lon": range(1, 9), "lat": range(1, 9)})
print(len(partition_buffered(study, 1000).folds.labels))
partition_clusters(study)
"""
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert run.stdout.strip() == "8"
    assert "elapid is not installed" in run.stderr


def test_a_fine_checkerboard_on_100_million_cells_stays_small_and_exact(tmp_path):
    raster = tmp_path / "large.vrt"
    raster.write_text(
        '<VRTDataset rasterXSize="10000" rasterYSize="10000"><SRS>EPSG:32633</SRS>'
        "<GeoTransform>0,100,0,5000000,0,-100</GeoTransform>"
        '<VRTRasterBand dataType="Byte" band="1"/></VRTDataset>'
    )
    chance = np.random.default_rng(1)
    columns_, rows = chance.integers(0, 600, (2, 300))
    points = {"x": columns_ * 100.0, "y": 5e6 - rows * 100.0}
    log, board = Log(), Partitioning(Scheme.CHECKERBOARD_2, fine_factor=2)
    result = partition(Study(points, raster, background=points), board)
    assert 300 < shapely.get_num_geometries(check_preview(result)).sum() <= MOST_SQUARES
    preview = result.preview(log)
    assert "25,000,000 squares" in log.text

    columns_, rows = chance.integers(0, 10_000, (2, 5000))
    x, y = columns_ * 100.0, 5e6 - rows * 100.0
    expected = 1 + 2 * ((rows // 2 + columns_ // 2) % 2) + (rows // 4 + columns_ // 4) % 2
    for suffix in ("shp", "csv"):
        write_table(preview, path := tmp_path / f"preview.{suffix}")
        regions = Regions(Study("").read(path, log), "fold", log)
        assert (regions.labels_at(x, y, "EPSG:32633").astype(int) == expected).all()
    with pytest.raises(NicheTuneError, match="only some squares"):
        Regions(preview.take(np.arange(3)), "fold", log)


@pytest.mark.parametrize(
    "partitioning",
    [Partitioning(), Partitioning(Scheme.JACKKNIFE), Partitioning(Scheme.JACKKNIFE, buffer=2e4)],
)
@pytest.mark.parametrize("with_background", [False, True])
def test_extrapolation_equals_a_plain_loop(example, partitioning, with_background):
    study = Study(example.occurrences, example.climate, example.soil, example.occurrences)
    result = partition(study, partitioning, MONTANA)
    samples, expected = result.samples, np.zeros(len(result.folds.records), dtype=bool)
    for split in result.folds.splits():
        seen = samples.records.values[split.training_records]
        if with_background:
            seen = np.vstack([seen, samples.background.values[split.training_background]])
        for row in np.flatnonzero(split.withheld):
            *continuous, soil = samples.records.values[row]
            beyond = (continuous < seen[:, :-1].min(0)) | (continuous > seen[:, :-1].max(0))
            expected[row] = beyond.any() or soil not in seen[:, -1]
    assert (novel_records(samples, result.folds, with_background, Log()) == expected).all()
    assert with_background or 0 < expected.sum() < len(expected)


def test_the_log_gives_balance_extrapolation_and_empty_folds(raster):
    records, log = columns([(2 * n, 2 * n) for n in range(8)]), Log()
    partition(Study(records, raster), Partitioning(orientation=Orientation.LON_LON), progress=log)
    assert "fold 1: 2 records, fold 2: 2 records" in log.text
    assert "fold 1: 100% (2/2), fold 2: 0% (0/2), fold 3: 0% (0/2), fold 4: 100% (2/2)" in log.text
    assert log.warnings == ["With fewer than 25 records, jackknife folds are recommended."]
    partition(Study(records, raster), Partitioning(Scheme.CHECKERBOARD_1), progress=(log := Log()))
    assert "Empty folds, with no records: 2" in log.warnings[1]
    assert "train on in fold 1" in log.warnings[2]
    partition(Study(records), progress=log)
    assert "own folds may differ" in log.warnings[3]


def test_without_rasters_a_study_area_and_longitudes_past_180_are_honoured(raster):
    records = {"lon": [-170, -160, -150, -140, -130, -120], "lat": [1, 5, 2, 6, 3, 7]}
    result = partition(Study(records, background={"lon": [191, 239], "lat": [1, 7]}))
    assert result.background().columns["fold"] == [1, 4]
    area = result.preview().take(np.array([0, 1, 2]))
    inside = partition(Study(records, study_area=area), Partitioning(Scheme.JACKKNIFE))
    assert inside.occurrences().columns["fold"] == [1, 2, 3, 4, 5, None]


GRID = Grid(0, 9, 1, 1, 9, 9)


@pytest.mark.parametrize(
    ("x", "grid", "partitioning", "message"),
    [
        ([1, 2, 3], None, Partitioning(), "need four records"),
        ([1, 2, 3, np.nan], None, Partitioning(), "need coordinates"),
        ([1, 2, 3], None, Partitioning(Scheme.RANDOM), "K is 5"),
        ([1, 2, 3], None, Partitioning(Scheme.RANDOM, k=1), "K is 1"),
        ([1, 2, 3], None, Partitioning(Scheme.CHECKERBOARD_1), "Give PREDICTORS"),
        ([1, 2, 3], GRID, Partitioning(Scheme.CHECKERBOARD_1, fine_factor=0), "FINE_FACTOR"),
        ([1, 2, 3], GRID, Partitioning(Scheme.CHECKERBOARD_2, coarse_factor=1), "COARSE_FACTOR"),
        ([1, 2, 3], GRID, Partitioning(Scheme.USER), "cannot be made anew"),
        ([1, 2, 3], GRID, Partitioning(Scheme.JACKKNIFE, buffer=5), "without a CRS"),
        ([1, 2, 3], GRID, Partitioning(Scheme.JACKKNIFE, buffer=-5), "Give metres"),
        ([1, np.nan], GRID, Partitioning(Scheme.JACKKNIFE, buffer=5), "needs coordinates"),
        ([1, 2, 3], GRID, Partitioning(Scheme.NONE, buffer=5), "needs folds"),
    ],
)
def test_bad_settings_name_their_remedy(x, grid, partitioning, message):
    points = (np.array(x, dtype=float),) * 2
    with pytest.raises(NicheTuneError, match=message):
        make_folds(points, points, grid, partitioning, 1)


@pytest.mark.parametrize("k", [1, 3])
def test_clusters_need_as_many_places(k):
    with pytest.raises(NicheTuneError, match="places with records, 2"):
        partition_clusters(Study({"lon": [1, 1, 1, 2, 2], "lat": [3, 3, 3, 4, 4]}), k)


def test_tune_makes_the_clusters_that_the_partition_shows(study):
    options, one = Partitioning(Scheme.CLUSTERS, k=3), Tuning("maxent", ("L",), (1,))
    model = tune(study, one, options, MONTANA)
    shown = partition_clusters(study, 3, sampling=MONTANA)
    assert model.folds.records.tolist() == shown.folds.records.tolist()
    assert "3 geographic clusters" in methods_text.partition(model)
    assert "PARTITION=5" in command.repeat(model).commands[0]


@pytest.mark.parametrize("with_rasters", [False, True])
def test_the_background_keeps_its_weights(raster, with_rasters):
    points = columns([(2 * n, 2 * n) for n in range(8)])
    weights = [0.5 + n for n in range(8)]
    study = Study(
        points, raster if with_rasters else (), background=points | {"bg_weight": weights}
    )
    assert partition(study).background().numbers("bg_weight").tolist() == weights
