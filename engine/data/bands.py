"""The bands of raster files: what each is called, what kind it is, and which cells are missing."""

import json
import os
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import PurePath

import numpy as np
from osgeo import gdal

from nichetune.engine.core.arrays import Floats, Mask
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.text import tr
from nichetune.engine.data.gdal_errors import gdal_errors
from nichetune.engine.data.grid import Grid, Window
from nichetune.engine.data.predictors import Predictor

KIND_KEY = "NICHETUNE_KIND"
CLASSES_KEY = "NICHETUNE_CLASSES"
MISSING = -9999
"""Maxent's mark of a missing value, which files often use without declaring it."""

_HUGE = 3e38
_PLACEHOLDER_NAME = re.compile(r"(band|layer|lyr)[ ._]?\d*", re.IGNORECASE)


@dataclass(frozen=True)
class RasterSource:
    """A raster file, with what the user set on its layer that the file does not say."""

    path: str
    categorical: bool = False
    crs: str = ""
    nodata: Mapping[int, tuple[tuple[float, float], ...]] = field(default_factory=dict)
    """For a band's number, further closed ranges of values that are missing."""

    @classmethod
    def of(cls, source: "RasterSource | PathLike") -> "RasterSource":
        """Accept a plain path too."""
        return source if isinstance(source, RasterSource) else cls(os.fspath(source))


@dataclass(frozen=True)
class Band:
    """One band of a file, as a predictor."""

    source: RasterSource
    number: int
    predictor: Predictor
    grid: Grid
    block_height: int
    block_width: int
    scale: float
    offset: float

    def read(self, dataset: gdal.Dataset, window: Window) -> tuple[Floats, Mask]:
        """The stored values in a window of this band's own grid, and which of them are present."""
        band = dataset.GetRasterBand(self.number)
        box = (window.column, window.row, window.width, window.height)
        values = band.ReadAsArray(*box)
        nodata = band.GetNoDataValue()
        if values.dtype.kind == "f":
            present = np.abs(values) < min(_HUGE, float(np.finfo(values.dtype).max))
            if nodata is not None and abs(nodata) < _HUGE:
                present &= values != values.dtype.type(nodata)
        elif nodata is not None and float(nodata).is_integer() and _holds(values, nodata):
            present = values != int(nodata)
        else:
            present = np.ones(values.shape, dtype=bool)
        if nodata != MISSING and _holds(values, MISSING):
            present &= values != MISSING
        if not band.GetMaskFlags() & (gdal.GMF_ALL_VALID | gdal.GMF_NODATA):
            present &= band.GetMaskBand().ReadAsArray(*box) != 0
        for low, high in self.source.nodata.get(self.number, ()):
            # QGIS compares with the scaled values, which are the ones that it shows.
            shown = values * self.scale + self.offset if self.is_scaled else values
            present &= (shown < low) | (shown > high)
        return values, present

    @property
    def is_scaled(self) -> bool:
        """Whether stored values need the scale and offset applied."""
        return self.scale != 1 or self.offset != 0


def _holds(values: Floats, number: float) -> bool:
    if values.dtype.kind == "f":
        return True
    limits = np.iinfo(values.dtype.name)
    return limits.min <= number <= limits.max


def cannot_read(path: str) -> str:
    """The message for a raster that GDAL failed to read."""
    return tr("Cannot read the raster {path}. Check that the file is there and whole.", path=path)


def open_bands(sources: Iterable[RasterSource]) -> list[Band]:
    """Describe every band of these files, once each, under distinct names.

    A band is named by its description, or else by its file, never by a layer's legend name,
    which differs between the desktop and `qgis_process`.
    """
    distinct: dict[str, RasterSource] = {}
    for source in sources:
        key = os.path.realpath(source.path) if os.path.exists(source.path) else source.path
        if source.categorical or key not in distinct:
            distinct[key] = source
    described = [pair for source in distinct.values() for pair in _describe(source)]
    names = [choices[0] for _, choices in described]
    for level in (1, 2):
        uses = Counter(names)
        names = [
            choices[level] if uses[name] > 1 else name
            for name, (_, choices) in zip(names, described, strict=True)
        ]
    for name, count in Counter(names).items():
        if count > 1:
            raise NicheTuneError(
                tr("Two predictors are both named “{name}”. Rename one of the files.", name=name)
            )
    return [
        replace(band, predictor=replace(band.predictor, name=name))
        for name, (band, _) in zip(names, described, strict=True)
    ]


def _describe(source: RasterSource) -> list[tuple[Band, tuple[str, str, str]]]:
    """Each band, with names for it from the most natural to the most distinctive."""
    with gdal_errors(cannot_read(source.path)):
        dataset = gdal.Open(source.path)
        if dataset.RasterCount == 0 and dataset.GetSubDatasets():
            parts = [replace(source, path=path) for path, _ in dataset.GetSubDatasets()]
            return [pair for part in parts for pair in _describe(part)]
        grid = _grid_of(dataset, source)
        file = PurePath((dataset.GetFileList() or [source.path])[0])
        bands = [dataset.GetRasterBand(number + 1) for number in range(dataset.RasterCount)]
        bands = [band for band in bands if band.GetColorInterpretation() != gdal.GCI_AlphaBand]
        described = []
        for band in bands:
            suffix = f"_{band.GetBand()}" if len(bands) > 1 else ""
            own = band.GetDescription().strip()
            if not own and band.GetMetadataItem("NETCDF_VARNAME"):
                own = band.GetMetadataItem("NETCDF_VARNAME") + suffix
            own = "" if _PLACEHOLDER_NAME.fullmatch(own) else own
            by_file = file.stem + suffix
            width, height = band.GetBlockSize()
            scale, offset = band.GetScale() or 1.0, band.GetOffset() or 0.0
            predictor = _predictor_of(band, source)
            described.append(
                (
                    Band(source, band.GetBand(), predictor, grid, height, width, scale, offset),
                    (own or by_file, by_file, f"{file.parent.name}_{by_file}"),
                )
            )
        return described


def _grid_of(dataset: gdal.Dataset, source: RasterSource) -> Grid:
    geotransform = dataset.GetGeoTransform(can_return_null=True)
    if geotransform is None:
        raise NicheTuneError(
            tr("The raster {path} has no coordinates. Georeference it first.", path=source.path)
        )
    west, cell_width, skew_x, north, skew_y, step_y = geotransform
    if skew_x or skew_y or cell_width <= 0 or step_y >= 0:
        raise NicheTuneError(
            tr(
                "The raster {path} is rotated or south-up. Make it north-up with "
                "nichetune:alignpredictors.",
                path=source.path,
            )
        )
    size = (dataset.RasterXSize, dataset.RasterYSize)
    return Grid(west, north, cell_width, -step_y, *size, source.crs or dataset.GetProjection())


def _predictor_of(band: gdal.Band, source: RasterSource) -> Predictor:
    labels = {float(code): name for code, name in enumerate(band.GetCategoryNames() or []) if name}
    try:
        stored = json.loads(band.GetMetadataItem(CLASSES_KEY) or "{}")
        labels |= {float(code): str(name) for code, name in stored.items()}
    except (ValueError, AttributeError) as error:
        raise NicheTuneError(cannot_read(source.path)) from error
    marked = band.GetMetadataItem(KIND_KEY) == "categorical"
    return Predictor("", source.categorical or marked or bool(labels), labels)
