"""Passes that leave out empty tiles write what whole passes write."""

import numpy as np
import pytest
from osgeo import gdal

from nichetune.engine.core.progress import LOGGED
from nichetune.engine.raster import stack as stack_module
from nichetune.engine.raster.coverage import Coverage
from nichetune.engine.raster.stack import Stack
from nichetune.engine.raster.writer import write_stack
from tests.helpers import read_tif, write_tif


@pytest.mark.parametrize("tiled", ["YES", "NO"])
@pytest.mark.parametrize("values_in_window", [200_000, 1_100_000, 2_700_000])
@pytest.mark.parametrize("seed", range(3))
def test_no_valid_cell_is_left_out(tmp_path, monkeypatch, tiled, values_in_window, seed):
    monkeypatch.setattr(stack_module, "VALUES_IN_WINDOW", values_in_window)
    random = np.random.default_rng(seed)
    values = np.full((777, 1100), np.nan)
    rows, columns = (random.choice([0, 255, 256, 511, 512, end - 1], 3) for end in values.shape)
    values[rows, columns] = 1, 2, 3
    write_tif(tmp_path / "plain.tif", values)
    path = str(tmp_path / "islands.tif")
    gdal.Translate(path, str(tmp_path / "plain.tif"), creationOptions=[f"TILED={tiled}"]).Close()

    stack = Stack.open(path)
    coverage = Coverage.of(stack, LOGGED)
    tiles = {(row // 256, column // 256) for row, column in zip(rows, columns, strict=True)}
    assert set(map(tuple, np.argwhere(coverage.occupied))) == tiles
    stack.tiles = coverage.tiles
    assert sum(stack.scan(lambda block: block.window.size, LOGGED)) < 0.7 * values.size
    write_stack(tmp_path / "copy.tif", stack, {}, LOGGED)
    np.testing.assert_array_equal(np.squeeze(read_tif(tmp_path / "copy.tif")), values)
    with gdal.Open(str(tmp_path / "copy.tif")) as copy:  # not every program reads sparse files
        flags, _ = copy.GetRasterBand(1).GetDataCoverageStatus(0, 0, 1100, 777)
    assert not flags & gdal.GDAL_DATA_COVERAGE_STATUS_EMPTY
