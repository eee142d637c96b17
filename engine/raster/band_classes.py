"""Whether a band holds classes, and their names, wherever a format keeps them."""

import json

from osgeo import gdal

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.text import tr

KIND_KEY = "NICHETUNE_KIND"
CLASSES_KEY = "NICHETUNE_CLASSES"

_NOT_CODES = {"count", "histogram", "red", "green", "blue", "alpha", "opacity", "oid", "rowid"}


def classes_of(band: gdal.Band, path: str) -> dict[float, str] | None:
    """The names of a band's classes, by code, as far as known; None if it is not categorical."""
    labels = {float(code): name for code, name in enumerate(band.GetCategoryNames() or []) if name}
    table = band.GetDefaultRAT()
    labels |= _labels_in(table) if table else {}
    try:
        stored = json.loads(band.GetMetadataItem(CLASSES_KEY) or "{}")
        labels |= {float(code): str(name) for code, name in stored.items()}
    except (ValueError, AttributeError) as error:
        raise NicheTuneError(
            tr("The class names in {path} are damaged. Make the raster again.", path=path)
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
