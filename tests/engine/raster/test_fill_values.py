import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_array_equal

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.raster.stack import Stack
from nichetune.engine.workflows.align_predictors import align_predictors
from tests.helpers import Log, read_tif, write_tif
from tests.raster_files import scanned

HEIGHTS = np.random.default_rng(1).integers(-100, 8000, (20, 30))
SEA = np.indices(HEIGHTS.shape)[1] < 11


@pytest.mark.parametrize("nodata", [None, 9])
@pytest.mark.parametrize(
    ("dtype", "mark"),
    [
        *[("int16", -32768), ("int16", 32767), ("int16", -999), ("uint16", 65535)],
        *[("int32", -(2**31)), ("float32", 1e20), ("float64", 1e20), ("float32", -999.9)],
        *[("float32", 9.96921e36), ("float32", -32768), ("float64", float(np.float32(1e20)))],
    ],
)
def test_a_mark_apart_from_the_values_is_missing(tmp_path, dtype, mark, nodata):
    land = np.abs(HEIGHTS) + 10
    path = write_tif(tmp_path / "a.tif", np.where(SEA, mark, land).astype(dtype), nodata=nodata)
    for shape in (None, (3, 4)):
        assert_array_equal(scanned(path, shape=shape)[0], np.where(SEA, np.nan, land))


@given(st.sampled_from([-999, -32768, 32767, 65535, 255, 999]), st.integers(0, 599))
def test_a_mark_among_the_values_is_real(tmp_path_factory, mark, place):
    values = np.roll(mark + np.arange(600) - place, 7).reshape(20, 30).astype("int32")
    path = write_tif(tmp_path_factory.mktemp("real") / "depth.tif", values)
    assert_array_equal(scanned(path, shape=(1, 5))[0], values)


def test_two_marks_in_one_band_are_named_once(tmp_path):
    values = np.where(SEA, -32768, HEIGHTS).astype("int16")
    values[0, 20] = -999
    stack, log = Stack.open(write_tif(tmp_path / "height.tif", values)), Log()
    for _ in range(2):
        assert sum(stack.scan(lambda block: len(block.places), log)) == (~SEA).sum() - 1
    assert log.text.count("height (-32768), height (-999)") == 1


def test_a_mark_is_not_averaged_into_coarser_cells(tmp_path):
    path = write_tif(tmp_path / "a.tif", np.where(SEA, -32768, HEIGHTS).astype("int16"))
    align_predictors(path, tmp_path / "out.tif", cell_size=2)
    assert read_tif(tmp_path / "out.tif")[0, 5] == HEIGHTS[:2, 11].mean()


def test_a_doubtful_mark_stops_until_nodata_is_declared(tmp_path):
    values = np.where(SEA, 255, HEIGHTS % 101).astype("uint8")
    with pytest.raises(NicheTuneError, match="holds 255 far from"):
        scanned(write_tif(tmp_path / "trees.tif", values))
    assert_array_equal(scanned(write_tif(tmp_path / "real.tif", values, nodata=254))[0], values)
    mask = np.uint8(SEA * 255)
    assert_array_equal(scanned(write_tif(tmp_path / "mask.tif", mask))[0], mask)


@pytest.mark.parametrize("nodata", [None, -3.4e38])
@pytest.mark.parametrize("mark", [0, -9998, 9999, 65534, 1e15])
def test_any_value_that_fills_cells_far_from_the_rest_stops(tmp_path, mark, nodata):
    values = np.where(SEA, mark, 280 + HEIGHTS / 400).astype("float32")
    with pytest.raises(NicheTuneError, match="far from all its other values"):
        scanned(write_tif(tmp_path / "kelvins.tif", values, nodata=nodata))
    assert_array_equal(scanned(write_tif(tmp_path / "real.tif", values, nodata=-9999))[0], values)


def test_zeros_and_rare_peaks_are_real(tmp_path):
    people = np.where(SEA, 0, np.abs(HEIGHTS)).astype("float32")
    people[3:5, 20:22] = 500_000
    assert_array_equal(scanned(write_tif(tmp_path / "people.tif", people))[0], people)
