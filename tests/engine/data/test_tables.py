import geopandas as gpd
import numpy as np
import pandas as pd
import pytest
import shapely

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.data.coordinates import TableFormat, located
from nichetune.engine.data.table_reader import read_table
from nichetune.engine.data.table_writer import write_table
from nichetune.engine.geo.crs import is_same_crs
from tests.helpers import Log

COLUMNS = {
    "real": (np.array([0.5, np.nan, -3.0]), [0.5, None, -3.0]),
    "single": (np.array([0.5, 2, np.nan], dtype="float32"), [0.5, 2.0, None]),
    "whole": (np.array([1, 2**40, -3]), [1, 2**40, -3]),
    "byte": (np.array([1, 2, 255], dtype="uint8"), [1, 2, 255]),
}


@pytest.mark.parametrize("repeats", [1, 1000])
@pytest.mark.parametrize("as_frame", [False, True])
def test_arrays_of_any_length_read_as_lists_do(tmp_path, repeats, as_frame):
    arrays = {name: np.tile(array, repeats) for name, (array, _) in COLUMNS.items()}
    lists = {name: cells * repeats for name, (_, cells) in COLUMNS.items()}
    table, expected = read_table(pd.DataFrame(arrays) if as_frame else arrays), read_table(lists)
    arrays["real"][0] = 99  # the table has a copy
    assert repr(table.rows()) == repr(expected.rows())
    assert table.take(np.array([2, 1])).columns == expected.take(np.array([2, 1])).columns
    assert [table.columns["real"][row] for row in (1, -1)] == [None, -3.0]
    assert pd.DataFrame(table.columns).equals(pd.DataFrame(lists))
    for name in COLUMNS:
        assert np.array_equal(table.numbers(name), expected.numbers(name), equal_nan=True)
        assert table.labels(name) == expected.labels(name)
    for name in ("table.csv", "table.gpkg"):
        write_table(table, tmp_path / name)
        written = read_table(tmp_path / name).columns
        write_table(expected, tmp_path / name)
        assert written == read_table(tmp_path / name).columns


def test_masked_cells_are_empty():
    table = read_table({"rain": np.ma.masked_equal([3.0, 1e20, 5.0], 1e20)})
    assert table.columns["rain"] == [3.0, None, 5.0]


def test_the_gaps_of_nullable_columns_are_empty():
    columns = {"whole": [1, None], "real": [None, 0.5], "text": ["a", None], "flag": [None, True]}
    frame = pd.DataFrame(columns, index=[7, 3]).convert_dtypes()
    assert frame["whole"][3] is pd.NA
    assert repr(read_table(frame).columns) == repr(columns)


def test_a_column_is_found_by_name_in_any_case():
    table = read_table({"Rain": [1, None]})
    assert table["rain"] == [1, None]
    assert "Rain" in table
    assert table.to_frame().equals(pd.DataFrame({"Rain": [1, np.nan]}))
    with pytest.raises(NicheTuneError, match="Its columns are: Rain"):
        table["snow"]


def test_a_geodataframe_keeps_its_points_and_crs_through_a_frame():
    places = [shapely.Point(1 / 3, 2, 9), None, shapely.MultiPoint([(3, 4), (5, 6)])]
    frame = gpd.GeoDataFrame({"id": list("abc")}, geometry=places, crs=32633, index=[9, 4, 2])
    table = read_table(frame.rename_geometry("place"))
    assert table.columns == {"id": list("abcc")}
    for found in (table, located(read_table(table.to_frame()), TableFormat(), "", Log())):
        assert np.array_equal(found.points, [[1 / 3, 2], [np.nan] * 2, [3, 4], [5, 6]], True)
        assert is_same_crs(found.crs, "EPSG:32633")


def test_a_geodataframe_keeps_its_polygons_through_a_frame():
    box = shapely.box(0, 0, 2, 1)
    table = read_table(gpd.GeoDataFrame(geometry=[box], crs=4326))
    for found in (table, read_table(table.to_frame())):
        assert shapely.from_wkb(found.shapes[0]).equals(box)
        assert is_same_crs(found.crs, "EPSG:4326")


def test_a_degree_sign_between_digits_does_not_join_them():
    with pytest.raises(NicheTuneError, match="not a number"):
        read_table({"lat": ["2°30"]}).numbers("lat")
