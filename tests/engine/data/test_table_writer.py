import csv
import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.data.coordinates import TableFormat, located
from nichetune.engine.data.formulas import guarded, unguarded
from nichetune.engine.data.table_reader import read_table
from nichetune.engine.data.table_writer import write_table
from nichetune.engine.data.tables import Table
from nichetune.engine.geo.crs import is_same_crs
from tests.helpers import Log, read_csv

POINTS = np.array([[1 / 3, -12.345], [np.nan, np.nan], [100.5, 2e-7]])
X, Y = [1 / 3, None, 100.5], [-12.345, None, 2e-7]
OLD = ["1", "2", "3"]
COLUMNS = {
    "none": {},
    "true": {"lon": X, "lat": Y},
    "true xy": {"x": X, "y": Y},
    "stale": {"decimalLongitude": OLD, "decimalLatitude": OLD, "X": OLD, "Y": OLD},
    "swapped": {"longitude": Y, "latitude": X},
    "half": {"decimalLongitude": OLD, "x": OLD},
    "unreadable": {"lon": ["1 E"] * 3, "lat": OLD},
    "stale crs": {"x": X, "y": Y, "points_crs": ["EPSG:2056"] * 3, "source_x": OLD},
}
CRSS = ["EPSG:4326", "EPSG:4230", "EPSG:32633", "+proj=laea +lat_0=5 +lon_0=20 +datum=WGS84", ""]


@pytest.mark.parametrize("crs", CRSS)
@pytest.mark.parametrize("columns", COLUMNS)
def test_a_csv_reads_back_at_the_same_places_in_the_same_crs(tmp_path, columns, crs):
    table = Table("t", {"id": OLD, **COLUMNS[columns]}, POINTS, crs=crs)
    write_table(table, tmp_path / "t.csv")
    found = located(read_table(tmp_path / "t.csv"), TableFormat(), "EPSG:32634", Log())
    assert np.array_equal(found.points, POINTS, equal_nan=True)
    assert is_same_crs(found.crs, crs or "EPSG:32634")
    assert len(found.columns) >= len(table.columns)


@pytest.mark.parametrize("suffix", ["xlsx", "ods"])
def test_a_spreadsheet_gets_the_points_as_columns(tmp_path, suffix):
    write_table(Table("t", COLUMNS["stale"], POINTS, crs="EPSG:32633"), tmp_path / f"t.{suffix}")
    found = located(read_table(tmp_path / f"t.{suffix}"), TableFormat(), "", Log())
    assert np.allclose(found.points, POINTS, rtol=1e-14, atol=0, equal_nan=True)
    assert found.crs == "EPSG:32633"


def test_true_columns_are_written_as_they_are(tmp_path):
    write_table(Table("t", COLUMNS["true"], POINTS, crs="EPSG:4326"), tmp_path / "t.csv")
    assert list(read_csv(tmp_path / "t.csv")[0]) == ["lon", "lat"]


@pytest.mark.parametrize("crs", ["EPSG:32633", ""])
def test_a_layer_keeps_its_values_exactly(tmp_path, crs):
    columns = {"fid": [2**60, None, -1], "real": X, "text": ["é'", "=1", None], "b": [True, 0, 1]}
    write_table(Table("t", columns, POINTS, crs=crs), tmp_path / "t.gpkg")
    found = read_table(tmp_path / "t.gpkg")
    assert found.columns == columns
    assert np.array_equal(found.points, POINTS, equal_nan=True)
    assert is_same_crs(found.crs, crs)


def test_a_format_that_assumes_degrees_needs_a_crs(tmp_path):
    with pytest.raises(NicheTuneError, match="no CRS"):
        write_table(Table("t", {}, POINTS), tmp_path / "t.geojson")
    assert not list(tmp_path.iterdir())


def test_a_coordinate_that_means_missing_is_refused(tmp_path):
    with pytest.raises(NicheTuneError, match="-9999"):
        write_table(Table("t", {}, np.array([[-9999.0, 1]]), crs="EPSG:3857"), tmp_path / "t.csv")


def test_text_is_inert_in_spreadsheets_and_reads_back(tmp_path):
    texts = [
        "=1+1",
        "+A1",
        "-2+3",
        "@SUM(1)",
        "\t=1",
        "a;=1",
        "a\n-b",
        "'=1",
        "-inf",
        "-1.5",
        "a-b",
    ]
    write_table(Table("t", {"=name": texts, "n": [-1] * len(texts)}), tmp_path / "t.csv")
    for delimiter in ",;\t":
        with open(tmp_path / "t.csv", newline="") as file:
            cells = [cell for row in csv.reader(file, delimiter=delimiter) for cell in row]
        risky = [cell for cell in cells if re.match(r"\s*[-+=@]", cell)]
        assert set(risky) <= {"-1", "-1.5", "-1.5,-1"}
    assert read_table(tmp_path / "t.csv").columns["=name"] == texts


@given(st.text("'=-+@;\t\n \"1.a", max_size=8))
def test_the_guard_is_undone_exactly(text):
    assert unguarded(guarded(text)) == text


@pytest.mark.parametrize("ending", ["gpkg", "shp", "geojson", "sqlite"])
def test_no_row_inherits_from_the_one_before(tmp_path, ending):
    columns = {"text": ["a", "a", None, "a", "b"], "real": [1.5, None, None, 1.5, 1.5]}
    points = np.array([[1.0, 2], [np.nan, np.nan], [3, 4], [3, 4], [np.nan, np.nan]])
    # SQLite's driver numbers the rows that lack this itself, and writes that into the feature.
    own = {"ogc_fid": [1, 5, None, None, 9]}
    write_table(Table("t", columns | own, points, crs="EPSG:4326"), tmp_path / f"t.{ending}")
    back = read_table(tmp_path / f"t.{ending}")
    assert {name: back.columns[name] for name in columns} == columns
    assert np.array_equal(back.points, points, equal_nan=True)


@pytest.mark.parametrize("points", [None, POINTS])
def test_sqlite_gives_back_every_column(tmp_path, points):
    columns = {"Bio-1": X, "geometry": OLD, "ogc_fid": list("abc")}
    write_table(Table("t", columns, points), tmp_path / "t.sqlite")
    columns["source_ogc_fid"] = columns.pop("ogc_fid")
    assert read_table(tmp_path / "t.sqlite").columns == columns


def test_a_shapefile_names_the_column_that_it_cannot_hold(tmp_path):
    with pytest.raises(NicheTuneError, match="column ratio has a number too large"):
        write_table(Table("t", {"ratio": [1.0, None, 1e30]}, POINTS), tmp_path / "t.shp")
    assert not list(tmp_path.iterdir())
    write_table(Table("t", {"note": ["é" * 128] * 3}, POINTS), tmp_path / "t.shp", log := Log())
    assert "254 bytes of the texts in the column note" in log.text
