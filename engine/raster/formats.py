"""What GDAL leaves undone for some formats: ZIP files, ASCII grids and the names of classes."""

import json
import os
import re
from collections.abc import Iterator

import numpy as np
from osgeo import gdal

from nichetune.engine.core.errors import user_error

KIND_KEY = "NICHETUNE_KIND"
CLASSES_KEY = "NICHETUNE_CLASSES"

_NOT_CODES = {"count", "histogram", "red", "green", "blue", "alpha", "opacity", "oid", "rowid"}
_RASTER_ENDINGS = (
    *(".tif", ".tiff", ".asc", ".bil", ".bsq", ".bip", ".flt", ".grd", ".img", ".nc", ".rst"),
    *(".sdat", ".mxe", "/hdr.adf"),
)
_CHUNK = 1 << 22
_HEADER = re.compile(
    rb"(\s*(ncols|nrows|[xy]llc(orner|enter)|cellsize|d[xy]|nodata_value)\s+\S+)*", re.IGNORECASE
)
_IN_NUMBERS = b"0123456789+-.eE" + bytes(range(33))
# Besides numbers, GDAL knows these words for a missing value. It reads any other as 0.
_READABLE = re.compile(
    rb"[-+]?(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d+)?|nan|NaN|null|-?(inf|Inf|INF)|"
    rb"-?1\.#(INF|QNAN)|-1\.#IND"
)


def rasters_in(path: str) -> list[str]:
    """The rasters in a ZIP file, with bio_2 before bio_10; for any other file, the file itself."""
    found = [path]
    if path.lower().endswith(".zip") and os.path.isfile(path):
        folder = f"/vsizip/{{{os.path.abspath(path)}}}"
        names = [
            name
            for name in gdal.ReadDirRecursive(folder) or []
            if name.lower().endswith(_RASTER_ENDINGS) and not re.search(r"(^|/)\._", name)
        ]
        names.sort(key=lambda name: re.sub(r"\d+", lambda digits: digits[0].zfill(12), name))
        found = [f"{folder}/{name}" for name in names]
        if not found:
            raise user_error(
                "Found no raster in {path}. Check that it is whole, or unpack it.", path=path
            )
    grids = [file for file in found if not file.lower().endswith(".mxe")]
    if not grids:
        raise user_error(
            "{path} is in the .mxe format of Maxent's cache, which only Maxent reads. Give "
            "the original grid that it was made from, such as the .asc file.",
            path=found[0],
        )
    return grids


def check_ascii_grid(path: str, height: int, width: int) -> None:
    """Refuse a grid that GDAL would read sheared, or with 0 in place of a word."""
    count = 0
    for text in _values_text(path):
        letters = np.frombuffer(text + b" ", np.uint8)
        is_blank = letters <= ord(" ")
        endings = letters[:-1][is_blank[:-1] < is_blank[1:]]
        count += len(endings)
        is_plain = (endings >= ord("0")).all() and not text.translate(None, _IN_NUMBERS)
        for word in () if is_plain else sorted(set(text.rstrip(b"\x1a").split())):
            if not _READABLE.fullmatch(word):
                raise user_error(
                    "The ASCII grid {path} holds “{word}”, which is not a number. Write "
                    "missing cells as -9999, or export the grid again.",
                    path=path,
                    word=word[:40].decode(errors="replace"),
                )
    if count != width * height:
        raise user_error(
            "The ASCII grid {path} holds {count} values ({per_row:.6g} a row), but its header "
            "says {expected} (ncols {width}, nrows {height}). Correct the header, or export "
            "the grid again.",
            path=path,
            count=count,
            per_row=count / height,
            expected=width * height,
            width=width,
            height=height,
        )


def _values_text(path: str) -> Iterator[bytes]:
    """The text after a grid's header, in pieces that end between values."""
    file = gdal.VSIFOpenL(path, "rb")
    try:
        text = _HEADER.sub(b"", bytes(gdal.VSIFReadL(1, _CHUNK, file)), count=1)
        while more := gdal.VSIFReadL(1, _CHUNK, file):
            end = max(map(text.rfind, b" \t\r\n")) + 1 or len(text)
            yield text[:end]
            text = text[end:] + bytes(more)
        yield text
    finally:
        gdal.VSIFCloseL(file)


def classes_of(band: gdal.Band, path: str) -> dict[float, str] | None:
    """The names of a band's classes, by code, as far as known; None if it is not categorical."""
    labels = {float(code): name for code, name in enumerate(band.GetCategoryNames() or []) if name}
    table = band.GetDefaultRAT()
    labels |= _labels_in(table) if table else {}
    try:
        stored = json.loads(band.GetMetadataItem(CLASSES_KEY) or "{}")
        labels |= {float(code): str(name) for code, name in stored.items()}
    except (ValueError, AttributeError) as error:
        raise user_error(
            "The class names in {path} are damaged. Make the raster again.", path=path
        ) from error
    # R gives only factors a table, named or not. ArcGIS gives one to any band of whole numbers.
    is_factor = bool(table) and band.GetDataset().GetDriver().ShortName == "RRASTER"
    is_marked = band.GetMetadataItem(KIND_KEY) == "categorical"
    return labels if labels or is_factor or is_marked else None


def _labels_in(table: gdal.RasterAttributeTable) -> dict[float, str]:
    """The names in an attribute table, as terra, raster, ArcGIS and Imagine write them."""
    columns = range(table.GetColumnCount())
    usages = [table.GetUsageOfCol(column) for column in columns]
    names = [table.GetNameOfCol(column).lower() for column in columns]
    texts = [column for column in columns if table.GetTypeOfCol(column) == gdal.GFT_String]
    # Names for ranges of values are the legend of a continuous band.
    if not texts or gdal.GFU_Max in usages:
        return {}
    label = min(texts, key=lambda column: usages[column] != gdal.GFU_Name)
    is_first_a_code = texts[0] > 0 and names[0] not in _NOT_CODES
    codes = [
        *(column for column in columns if usages[column] == gdal.GFU_MinMax),
        *(names.index(name) for name in ("value", "id") if name in names),
        *([0] if is_first_a_code else []),
    ]
    code = next((column for column in codes if column not in texts), None)
    return {
        float(row) if code is None else table.GetValueAsDouble(row, code): name
        for row in range(table.GetRowCount())
        if (name := table.GetValueAsString(row, label).strip())
    }
