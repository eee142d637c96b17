import json

import numpy as np
import pytest
from osgeo import gdal, ogr
from osgeo_utils.samples.validate_gpkg import check

from nichetune.engine.data.table_reader import read_table
from nichetune.engine.data.table_writer import write_table
from nichetune.engine.data.tables import Table

TEXTS = ["a", "", None, "Pará ", "x" * 240, "7", "it's"]


def scattered(count):
    rng = np.random.default_rng(count)

    def some(values):
        return [None if gap else v for gap, v in zip(rng.random(count) < 0.2, values, strict=True)]

    columns = {
        'wh"ole': some(rng.integers(-(2**40), 2**40, count).tolist()),
        "real": some(rng.normal(size=count).tolist()),
        "text": ["first", *(TEXTS[i] for i in rng.integers(0, len(TEXTS), count - 1))],
    }
    points = rng.uniform(-80, 80, (count, 2))
    points[1::50] = np.nan
    return Table("t", columns, points, crs="EPSG:4326")


@pytest.mark.parametrize("count", [1, 300, 70_000])
def test_a_geopackage_of_points_is_valid_indexed_and_exact(tmp_path, count):
    table, path = scattered(count), tmp_path / """o'clock "x".gpkg"""
    write_table(table, path)
    back = read_table(path)
    assert back.columns == table.columns
    np.testing.assert_array_equal(back.points, table.points)
    with gdal.OpenEx(str(path)) as dataset:
        layer, (x, y) = dataset.GetLayer(), table.points.T
        assert layer.GetFeatureCount() == count
        box = [np.nanmin(x), np.nanmax(x), np.nanmin(y), np.nanmax(y)]
        assert layer.GetExtent() == pytest.approx(box, abs=1e-4)
        assert layer.TestCapability(ogr.OLCFastSpatialFilter)
        layer.SetSpatialFilterRect(0, 0, 90, 90)
        assert layer.GetFeatureCount() == ((x > 0) & (y > 0)).sum()
    if count == 300:
        write_table(table, tmp_path / "plain.gpkg")
        check(str(tmp_path / "plain.gpkg"))


@pytest.mark.parametrize("suffix", ["gpkg", "shp", "geojson", "fgb", "sqlite", "gml"])
def test_batches_hold_what_gdal_gives_feature_by_feature(tmp_path, suffix):
    write_table(scattered(200), tmp_path / "source.gpkg")
    query = (
        """SELECT geom, "wh""ole" AS whole, real, text, CAST(fid % 2 AS boolean) AS flag """
        "FROM source WHERE geom IS NOT NULL"
    )
    path = tmp_path / f"copy.{suffix}"
    gdal.VectorTranslate(str(path), str(tmp_path / "source.gpkg"), SQLStatement=query).Close()
    table = read_table(path)
    with gdal.OpenEx(str(path)) as dataset:
        features = list(dataset.GetLayer())
        assert table.rows() == [feature.items() for feature in features]
        assert table.points.tolist() == [list(f.geometry().GetPoint_2D()) for f in features]


def geojson(path, *features):
    items = [
        {
            "type": "Feature",
            "properties": cells,
            "geometry": xy and {"type": "Point", "coordinates": xy},
        }
        for cells, xy in features
    ]
    path.write_text(json.dumps({"type": "FeatureCollection", "features": items}))
    return str(path)


def test_names_that_differ_only_in_case_keep_their_own_cells(tmp_path):
    cells = {"Seen": "twice", "seen": "2020-01-31"}
    table = read_table(geojson(tmp_path / "a.geojson", (cells, [1, 2])))
    assert table.columns == {"Seen": ["twice"], "seen": ["2020/01/31"]}
    assert table.points.tolist() == [[1, 2]]


def test_a_flatgeobuf_may_lack_a_geometry(tmp_path):
    source = geojson(
        tmp_path / "a.geojson", ({"n": 1}, [1, 2]), ({"n": 2}, None), ({"n": 3}, [3, 4])
    )
    path = tmp_path / "a.fgb"
    gdal.VectorTranslate(str(path), source, layerCreationOptions=["SPATIAL_INDEX=NO"]).Close()
    table = read_table(path)
    assert table.columns == {"n": [1, 2, 3]}
    np.testing.assert_array_equal(table.points, [[1, 2], [np.nan, np.nan], [3, 4]])


def test_a_shapefile_in_an_undeclared_encoding_is_read_and_can_be_written(tmp_path):
    path, dbf = tmp_path / "a.shp", tmp_path / "a.dbf"
    write_table(Table("t", {"a~o": ["Espa~a"], "n": [7]}, np.array([[1.0, 2]])), path)
    path.with_suffix(".cpg").unlink()
    dbf.write_bytes(dbf.read_bytes().replace(b"a~", "añ".encode("cp1252")))
    write_table(read_table(path), tmp_path / "a.gpkg")
    table = read_table(tmp_path / "a.gpkg")
    assert table.columns == {"a\ufffdo": ["Espa\ufffda"], "n": [7]}
    assert table.points.tolist() == [[1, 2]]


def test_a_long_geopackage_with_deleted_rows_is_read_whole(tmp_path):
    count, path = 140_000, tmp_path / "a.gpkg"
    write_table(Table("t", {"n": list(range(count))}, np.ones((count, 2))), path)
    with gdal.OpenEx(str(path), gdal.OF_UPDATE) as dataset:
        dataset.GetLayer().DeleteFeature(2)
    table = read_table(path)
    assert table.columns == {"n": [0, *range(2, count)]}
    assert (table.points == 1).all()
