import numpy as np
import pytest
from osgeo import ogr
from pyproj import Geod

from nichetune.engine.core.errors import NicheTuneError, TooFewRecordsError
from nichetune.engine.core.settings import Sampling
from nichetune.engine.data.coordinates import TableFormat
from nichetune.engine.data.table_reader import read_table
from nichetune.engine.data.tables import Table
from nichetune.engine.geo.crs import transform
from nichetune.engine.raster.stack import Stack
from nichetune.engine.samples import cleaning
from nichetune.engine.samples.background import Draw
from nichetune.engine.samples.sampling import (
    PointTables,
    samples_from_fields,
    samples_from_rasters,
)
from tests.helpers import Log, write_csv, write_tif

GEOD = Geod(ellps="WGS84")


def table(points):
    return read_table(dict(zip(("lon", "lat"), np.array(points, dtype=float).T, strict=True)))


def clean(stack, source, log=None, **sampling):
    how = PointTables(source, None, TableFormat()).cleaning(Sampling(**sampling), stack)
    return cleaning.clean(source, how, log or Log()).points


def sample(stack, points, log=None, **sampling):
    tables = PointTables(table(points), None, TableFormat())
    return samples_from_rasters(tables, stack, Sampling(**sampling), Draw(50, 1), log or Log())


@pytest.fixture
def raster(tmp_path):
    """Cells of 1° from 10 to 60 E and 0 to 50 S; the top-left one has no value."""
    values = np.arange(2500.0).reshape(50, 50)
    return write_tif(tmp_path / "r.tif", values, (10, 0), nodata=0)


def test_each_reason_on_rasters_is_counted(raster):
    shape = ogr.CreateGeometryFromWkt("POLYGON((10 0,20 0,20 -9,10 -9,10 0))").ExportToWkb()
    stack = Stack.open(raster, Table("area", {}, shapes=[bytes(shape)], crs="EPSG:4326"))
    points = [(11, -1), (11.9, -1.9), (12, -1), (5, -1), (30, -1), (10.5, -0.5)]
    found = clean(stack, table(points))
    assert found.values.ravel().tolist() == [51, 52]
    reasons = {"off_rasters": 1, "outside_study_area": 1, "no_data": 1, "same_cell": 1}
    assert {reason.value: count for reason, count in found.tally.dropped} == reasons
    with pytest.raises(TooFewRecordsError, match=r"6 read; 1 outside the rasters; .* 2 kept"):
        sample(stack, points)


def test_swapped_or_misplaced_points_are_named_before_duplicates(raster):
    stack = Stack.open(raster)
    with pytest.raises(NicheTuneError, match=r"x -5 \.\. -5.* x 10 \.\. 60.* seem to be swapped"):
        clean(stack, table([(-5, 20)] * 6))
    with pytest.raises(NicheTuneError, match="would not help") as error:
        clean(stack, table([(5e5, 4e6)] * 6))
    assert "duplicates" not in str(error.value)


def test_a_layer_in_another_crs_is_reprojected_and_keeps_only_vetted_fossils(raster):
    points = np.column_stack(
        transform(np.array([11.5, 12.5]), np.array([-1.5, -1.5]), "EPSG:4326", "EPSG:3857")
    )
    columns = {"basisOfRecord": ["FossilSpecimen"] * 2, "vetted": [1, None]}
    found = clean(Stack.open(raster), Table("t", columns, points, crs="EPSG:3857"), Log())
    assert found.values.tolist() == [[51]]
    assert "1 marked as fossil" in str(found.tally)


def test_the_box_must_hold_one_per_cent_of_the_valid_cells(raster):
    stack = Stack.open(raster)
    assert len(sample(stack, [(20.5 + i, -5.5 - i) for i in range(5)]).background) == 50
    narrow = [(20.5 + i, -5.5 - min(i, 3)) for i in range(6)]  # 24 cells of 2,499
    with pytest.raises(NicheTuneError, match=r"0\.96%.*studyarea.*WHOLE_RASTER"):
        sample(stack, narrow)
    assert len(sample(stack, narrow, whole_raster=True).records) == 6


@pytest.mark.parametrize(
    ("crs", "corner", "cell", "shape", "reach"),
    [
        ("EPSG:4326", (-180, 80), 1, (30, 360), 150e3),
        ("EPSG:3857", (0, 9e6), 1000, (270, 40), 2e3),
    ],
)
def test_records_on_nodata_move_to_the_nearest_valid_cell(
    tmp_path, crs, corner, cell, shape, reach
):
    random = np.random.default_rng(3)
    valid = random.random(shape) < 0.03
    valid[5:15, :6] = True
    numbers = np.arange(valid.size, dtype=float).reshape(shape)
    stack = Stack.open(
        write_tif(tmp_path / "r.tif", np.where(valid, numbers, np.nan), corner, cell, crs)
    )
    x = corner[0] + cell * np.append(shape[1] - 0.1, random.uniform(0, shape[1], 150))
    y = corner[1] - cell * np.append(9.4, random.uniform(0, shape[0], 150))
    centres = transform(*stack.grid.centres(np.flatnonzero(valid)), crs, "EPSG:4326")
    expected, moves = [], 0
    for own, *place in zip(stack.grid.cells(x, y), *transform(x, y, crs, "EPSG:4326"), strict=True):
        metres = GEOD.inv(*np.broadcast_arrays(*place, *centres))[2]
        if valid.flat[own]:
            expected.append(own)
        elif metres.min() <= reach:
            expected.append(np.flatnonzero(valid)[metres.argmin()])
            moves += 1
    layer = Table("t", {}, np.column_stack([x, y]), crs=crs)
    found = clean(stack, layer, snap_distance=reach)
    assert found.values.ravel().tolist() == list(dict.fromkeys(expected))
    assert np.array_equal(stack.grid.cells(found.x, found.y), found.values.ravel())
    assert 20 < moves < 140
    assert f"{moves} moved to the nearest valid cell" in str(found.tally)
    assert np.array_equal(layer.points[:, 0], x)


def test_snapping_needs_a_crs(tmp_path):
    stack = Stack.open(write_tif(tmp_path / "r.tif", np.ones((3, 3)), (0, 3), crs=""))
    with pytest.raises(NicheTuneError, match="SNAP_DISTANCE is in metres"):
        clean(stack, table([(1, 1)]), snap_distance=10)


def test_swd_files_match_by_name_and_lose_only_missing_rows(tmp_path):
    rows = [["sp", 1, 1, i, i % 2] for i in (1, 2, 3, -9999, 4, 5)]
    records = write_csv(tmp_path / "a.csv", ["species", "x", "y", "bio1", "pa"], rows)
    rows = [["background", 2, 2, i % 2, 10 * i] for i in range(6)]
    background = write_csv(tmp_path / "b.csv", ["site", "X", "Y", "PA", "Bio1"], rows)
    tables = PointTables(read_table(records), read_table(background), TableFormat())
    samples = samples_from_fields(tables, ["bio1"], ["pa"], Sampling(), Log())
    assert samples.records.values.tolist() == [[i, i % 2] for i in range(1, 6)]
    assert samples.background.values.tolist() == [[10 * i, i % 2] for i in range(6)]
