import pytest
from osgeo import osr

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.geo.crs import spatial_reference


@pytest.fixture
def utm():
    reference = osr.SpatialReference()
    reference.ImportFromEPSG(32633)
    return reference


def test_codes_proj_strings_and_wkt_are_read(utm):
    texts = ["EPSG:32633", "epsg:32633", "+proj=utm +zone=33 +datum=WGS84"]
    texts += [utm.ExportToWkt([f"FORMAT={form}"]) for form in ("WKT1", "WKT1_ESRI", "WKT2")]
    assert [spatial_reference(text).GetUTMZone() for text in texts] == [33] * 6


def test_a_crs_is_never_read_from_a_file(utm, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "utm.prj").write_text(utm.ExportToWkt(), encoding="utf-8")
    for text in ("utm.prj", str(tmp_path / "utm.prj"), "ESRI::utm.prj", "EPSG:0"):
        with pytest.raises(NicheTuneError, match="Unknown CRS"):
            spatial_reference(text)
