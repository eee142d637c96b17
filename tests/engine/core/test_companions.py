import pytest
from osgeo import ogr

from nichetune.engine.core.companions import other_layers


@pytest.mark.parametrize("ending", ["xlsx", "ods"])
def test_the_other_sheets_of_a_workbook_are_listed(tmp_path, ending):
    path = tmp_path / f"book.{ending}"
    with ogr.GetDriverByName(ending.upper()).CreateDataSource(str(path)) as book:
        for name in ("Book", "R&D é"):
            book.CreateLayer(name).CreateField(ogr.FieldDefn("a"))
    assert other_layers(path) == ["R&D é"]
    path.write_text("not a workbook")
    assert other_layers(path) == []
