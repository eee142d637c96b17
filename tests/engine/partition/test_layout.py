"""Folds do not depend on where the longitudes' range is cut."""

from dataclasses import replace

import numpy as np
import pytest
import shapely

from nichetune.engine.core.settings import Orientation, Partitioning, Sampling, Scheme, Tuning
from nichetune.engine.workflows.partition import partition
from nichetune.engine.workflows.study import Study
from nichetune.engine.workflows.tune import tune
from tests.helpers import write_tif

SCHEMES = [*(Partitioning(orientation=o) for o in Orientation), Partitioning(Scheme.CLUSTERS, k=3)]


@pytest.fixture(scope="module")
def worlds(tmp_path_factory):
    folder, values = tmp_path_factory.mktemp("world"), np.random.default_rng(0).random((180, 360))
    return {west: write_tif(folder / f"{west}.tif", values, (west, 90)) for west in (-180, 0)}


def study_at(raster, west, shift, records_east):
    """Records from -20° to `records_east` and background to 20°, all moved east by `shift`."""
    rng, tables = np.random.default_rng(1), []
    for count, east in ((40, records_east), (200, 20)):
        x, y = rng.uniform((-20, -30), (east, -10), (count, 2)).T
        tables.append({"lon": (x + shift - west) % 360 + west, "lat": y})
    return Study(tables[0], raster, background=tables[1])


@pytest.mark.parametrize("options", SCHEMES)
@pytest.mark.parametrize(("west", "edge"), [(-180, 180), (0, 360)])
@pytest.mark.parametrize("records_east", [8, -1])
def test_points_across_the_edge_get_the_folds_that_they_get_elsewhere(
    worlds, options, west, edge, records_east
):
    across, elsewhere = (
        partition(study_at(worlds[west], west, shift, records_east), options)
        for shift in (edge, edge - 90)
    )
    assert across.folds.records.tolist() == elsewhere.folds.records.tolist()
    assert across.folds.background.tolist() == elsewhere.folds.background.tolist()
    shapes, points = shapely.from_wkb(across.preview().shapes), across.samples.background
    assert shapely.intersects_xy(shapes[across.folds.background - 1], points.x, points.y).all()
    assert shapely.is_valid(shapes).all()
    assert shapely.area(shapes).sum() == pytest.approx(360 * 180)


def test_tune_cuts_the_same_blocks_and_reads_them_from_the_preview(worlds):
    study, one = study_at(worlds[-180], -180, 180, 8), Tuning("maxent", ("L",), (1,))
    blocks, user, wide = partition(study), Partitioning(Scheme.USER), Sampling(whole_raster=True)
    given = replace(study, fold_regions=blocks.preview())
    for folds in (tune(study, one, sampling=wide).folds, tune(given, one, user, wide).folds):
        assert folds.records.tolist() == blocks.folds.records.tolist()
        assert folds.background.tolist() == blocks.folds.background.tolist()
