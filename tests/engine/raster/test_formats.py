import gzip
import zipfile

import numpy as np
import pytest
from numpy.testing import assert_array_equal
from osgeo import gdal

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.raster.stack import Stack
from tests.helpers import write_tif
from tests.raster_files import scanned

HEADER = "ncols 4\nnrows 3\nxllcorner 0\nyllcorner 0\ncellsize 1\nNODATA_value -9999\n"


def grid(folder, values, per_line, header=HEADER):
    lines = (values[at : at + per_line] for at in range(0, len(values), per_line))
    (folder / "a.asc").write_text(header + "\n".join(" ".join(map(str, row)) for row in lines))
    return folder / "a.asc"


@pytest.mark.parametrize("per_line", [1, 3, 4, 12])
@pytest.mark.parametrize("header", [HEADER, HEADER.upper(), HEADER.partition("NODATA")[0]])
def test_wrapped_rows_are_read(tmp_path, per_line, header, monkeypatch):
    monkeypatch.setattr("nichetune.engine.raster.formats._CHUNK", 77)
    values = [1000.125 + n for n in range(12)]
    assert_array_equal(scanned(grid(tmp_path, values, per_line, header)).ravel(), values)


@pytest.mark.parametrize("per_row", [3, 5])
def test_rows_of_another_length_are_refused(tmp_path, per_row):
    with pytest.raises(NicheTuneError, match=rf"{3 * per_row} values \({per_row} a row.*ncols 4"):
        Stack.open(grid(tmp_path, range(3 * per_row), per_row))


@pytest.mark.parametrize(
    "word",
    [
        "NA",
        "*",
        "nan",
        "NaN",
        "NAN",
        "null",
        "-1.#INF",
        "1.#QNAN",
        "-",
        ".",
        "1,234.5",
        "Inf",
        "-1.#IND",
        "1.#IND",
    ],
)
def test_a_word_is_never_read_as_a_number(tmp_path, word):
    try:
        values = scanned(grid(tmp_path, [1.5, word, *range(10)], 4))
    except NicheTuneError as error:
        assert f"“{word}”" in str(error)  # noqa: PT017
    else:
        assert np.isnan(values[0, 0, 1])


@pytest.mark.parametrize(
    ("driver", "ending"), [("GTiff", "tif"), ("EHdr", "bil"), ("AAIGrid", "asc")]
)
def test_zipped_rasters_equal_the_unpacked_ones(tmp_path, driver, ending):
    layers = np.random.default_rng(1).integers(0, 99, (3, 4, 5)).astype("int16")
    names = [f"wc2.1_10m_bio_{number}" for number in (1, 2, 10)]
    (tmp_path / "bio").mkdir()
    for name, layer in zip(names, layers, strict=True):
        source = str(write_tif(tmp_path / "layer.tif", layer))
        gdal.Translate(str(tmp_path / "bio" / f"{name}.{ending}"), source, format=driver)
    with zipfile.ZipFile(tmp_path / "Bio 10m.ZIP", "w", zipfile.ZIP_DEFLATED) as archive:
        for file in sorted((tmp_path / "bio").iterdir()):
            archive.write(file, f"bio/{file.name}")
        archive.writestr("readme.txt", "WorldClim")
        archive.writestr(f"__MACOSX/bio/._{names[0]}.{ending}", "")
    stack = Stack.open(tmp_path / "Bio 10m.ZIP")
    assert [(p.name, p.by_position) for p in stack.predictors] == [(n, False) for n in names]
    assert_array_equal(scanned(stack), layers)


def test_a_zip_without_rasters(tmp_path):
    (tmp_path / "cut.zip").write_bytes(b"PK\x03\x04")
    with pytest.raises(NicheTuneError, match="no raster in"):
        Stack.open(tmp_path / "cut.zip")


def test_maxents_cache_is_named(tmp_path):
    (tmp_path / "bio1.mxe").write_bytes(gzip.compress(b"\xac\xed"))
    with pytest.raises(NicheTuneError, match=r"Maxent's cache.*original grid"):
        Stack.open(tmp_path / "bio1.mxe")
