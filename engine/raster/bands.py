"""The bands of raster files: what each is called, what kind it is, and which cells are missing."""

import math
import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
from osgeo import gdal, gdal_array

from nichetune.engine.core.arrays import Floats, Mask
from nichetune.engine.core.errors import NicheTuneError, user_error
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.gdal_errors import gdal_errors
from nichetune.engine.core.text import tr
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.geo.crs import WGS84
from nichetune.engine.geo.grid import Grid, Window
from nichetune.engine.raster.band_names import is_position, names_of
from nichetune.engine.raster.fill_values import FillValues, Span
from nichetune.engine.raster.formats import check_ascii_grid, classes_of, rasters_in

MISSING = -9999
"""Maxent's mark of a missing value, which files often use without declaring it."""

_HUGE = 3e38
_CELLS_AT_ONCE = 1 << 20
# GDAL would round the decimals of a text grid to seven digits.
_FULL_PRECISION = {"AAIGRID_DATATYPE": "Float64", "GRASSASCIIGRID_DATATYPE": "Float64"}


@dataclass(frozen=True)
class BandChoice:
    """Band names as typed in BANDS, CATEGORICAL_BANDS and CONTINUOUS_BANDS."""

    only: tuple[str, ...] = ()
    categorical: tuple[str, ...] = ()
    continuous: tuple[str, ...] = ()


@dataclass(frozen=True)
class RasterSource:
    """A raster file, with what the user set on its layer that the file does not say."""

    path: str
    categorical: bool = False
    crs: str = ""
    nodata: Mapping[int, tuple[tuple[float, float], ...]] = field(default_factory=dict)
    """For a band's number, further closed ranges of values that are missing."""
    nodata_off: frozenset[int] = frozenset()
    """The numbers of the bands whose declared NoData value is an ordinary value."""
    choice: BandChoice = BandChoice()
    """Applies to all the rasters that are opened together with this one."""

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
    dtype: str = "float64"
    """The type of the stored values."""
    tilt: tuple[float, ...] | None = None
    """The geotransform of a rotated or south-up band, whose `grid` is the north-up one over it."""
    shape: tuple[int, int] = (0, 0)
    """The height and width of the stored band."""
    file: str = ""
    """The file that holds the band, which `source.path` may name only a part of."""
    driver: str = ""
    n_in_file: int = 1
    is_kind_given: bool = False
    """Whether the user named it as categorical or as continuous."""
    codes: Mapping[float, float] = field(default_factory=dict)
    """Stored class codes that are read as others."""
    fills: FillValues = field(default_factory=FillValues, compare=False)

    def read(self, dataset: gdal.Dataset, window: Window) -> tuple[Floats, Mask]:
        """The stored values in a window of this band's own grid, and which of them are present."""
        band = dataset.GetRasterBand(self.number)

        def whole() -> Iterator[Floats]:
            for part in self.windows():
                stored, declared_present, _ = self._read_as_declared(band, part)
                band.FlushCache()
                yield stored[declared_present]

        values, present, span = self._read_as_declared(band, window)
        if self.number not in self.source.nodata_off:
            is_declared = band.GetMaskFlags() != gdal.GMF_ALL_VALID or self.source.nodata
            doubted = "" if is_declared or self.predictor.categorical else self.source.path
            self.fills.remove(values, present, span, whole, doubted)
            # Programs declare a NoData value of their own, and pass on a fill value unawares.
            if not self.predictor.categorical and band.GetNoDataValue() != MISSING:
                self.fills.require_no_stray(values, present, whole, self.source.path)
        return self.recoded(values) if self.codes else values, present

    def recoded(self, stored: Floats) -> Floats:
        """Stored values with `codes` applied."""
        old, new = np.array(sorted(self.codes.items())).T
        nearest = old.searchsorted(stored).clip(max=len(old) - 1)
        return np.where(old[nearest] == stored, new[nearest], stored)

    def windows(self) -> Iterable[Window]:
        """Windows of whole blocks that cover the stored band."""
        height = min(self.block_height, max(1, _CELLS_AT_ONCE // self.block_width))
        width = min(self.shape[1], _CELLS_AT_ONCE // height // self.block_width * self.block_width)
        width = width or self.block_width
        height *= max(1, _CELLS_AT_ONCE // width // height)
        return Window(0, 0, *self.shape).tiles(height, width)

    def _read_as_declared(self, band: gdal.Band, window: Window) -> tuple[Floats, Mask, Span]:
        box = (window.column, window.row, window.width, window.height)
        values = band.ReadAsArray(*box)
        nodata = None if self.number in self.source.nodata_off else band.GetNoDataValue()
        extremes = float(np.fmin.reduce(values, None)), float(np.fmax.reduce(values, None))
        tests = _tests_of_presence(values, extremes, nodata)
        present = next(tests, None)
        present = np.ones(values.shape, dtype=bool) if present is None else present
        for passed in tests:
            present &= passed
        if not band.GetMaskFlags() & (gdal.GMF_ALL_VALID | gdal.GMF_NODATA):
            present &= band.GetMaskBand().ReadAsArray(*box) != 0
        for span in self.source.nodata.get(self.number, ()):
            low, high = self._as_stored(span)
            present &= (values < low) | (values > high)
        return values, present, extremes

    def unscale(self, stored: Floats, out: Floats, where: Mask | bool = True) -> None:
        """Put the real values of stored ones into `out`: the one place where scaling is done."""
        if self.is_scaled:
            np.multiply(stored, self.scale, out=out, where=where, dtype=np.float64)
            if self.offset:
                np.add(out, self.offset, out=out, where=where)
        else:
            np.copyto(out, stored, where=where)

    @property
    def is_scaled(self) -> bool:
        """Whether stored values need the scale and offset applied."""
        return self.scale != 1 or self.offset != 0

    @property
    def is_striped(self) -> bool:
        """Whether reading a cell decodes its whole row."""
        return self.block_width >= self.grid.width

    def _as_stored(self, span: tuple[float, float]) -> tuple[float, float]:
        """A layer's NoData range is in the scaled values, which are the ones that QGIS shows."""
        low, high = sorted((end - self.offset) / self.scale for end in span)
        if self.is_scaled:  # 3 times 0.1 is not quite 0.3
            low, high = low - 1e-7 * (abs(low) + 1), high + 1e-7 * (abs(high) + 1)
        return min(max(low, -_HUGE), _HUGE), max(min(high, _HUGE), -_HUGE)


def _tests_of_presence(values: Floats, extremes: Span, nodata: float | None) -> Iterator[Mask]:
    """Masks that are all true where a value is present.

    The extremes, NaN aside, take no memory to find and rule out most tests.
    """
    low, high = extremes
    is_float = values.dtype.kind == "f"
    if is_float:
        huge = min(_HUGE, float(np.finfo(values.dtype).max))
        if not low > -huge or math.isnan(values.min()):
            yield values > -huge
        if not high < huge:
            yield values < huge
    for mark in {MISSING, MISSING if nodata is None else nodata}:
        if is_float and abs(mark) < huge:
            mark = float(values.dtype.type(mark))
        elif is_float or not float(mark).is_integer():
            continue
        if not (mark < low or mark > high):
            yield values != (mark if is_float else int(mark))


def cannot_read(path: str) -> str:
    """The message for a raster that GDAL failed to read."""
    return tr("Cannot read the raster {path}. Check that the file is there and whole.", path=path)


def open_dataset(path: str) -> gdal.Dataset:
    """Open a raster for reading; call it inside `gdal_errors`."""
    with gdal.config_options(_FULL_PRECISION):
        return gdal.Open(path)


def open_bands(sources: Iterable[RasterSource], allow_tilted: bool = False) -> list[Band]:
    """Every band of these files. Rotated and south-up rasters are refused unless `allow_tilted`."""
    bands = named_bands(sources)
    for band in bands:
        if band.tilt and not allow_tilted:
            raise user_error(
                "The raster {path} is rotated or south-up. Make it north-up with "
                "nichetune:alignpredictors.",
                path=band.source.path,
            )
        if band.driver == "AAIGrid":
            with gdal_errors(cannot_read(band.source.path)):
                check_ascii_grid(band.source.path, *band.shape)
    return bands


def named_bands(sources: Iterable[RasterSource]) -> list[Band]:
    """Describe every band of these files, once each, under distinct names, and read no values.

    A band is named by its description, or else by its file, never by a layer's legend name,
    which differs between the desktop and `qgis_process`.
    """
    files = [replace(source, path=path) for source in sources for path in rasters_in(source.path)]
    found = [pair for source in _distinct(files) for pair in _describe(source)]
    # One variable of a NetCDF file may be given again by itself, to mark it as categorical.
    once: dict[tuple[str, str], tuple[Band, tuple[str, str, str]]] = {}
    for band, choices in found:
        if band.predictor.categorical or (band.file, choices[1]) not in once:
            once[band.file, choices[1]] = band, choices
    described = list(once.values())
    names = [choices[0] for _, choices in described]
    for level in (1, 2):
        uses = Counter(map(str.casefold, names))
        names = [
            choices[level] if uses[name.casefold()] > 1 else name
            for name, (_, choices) in zip(names, described, strict=True)
        ]
    for name, count in Counter(names).items():
        if count > 1:
            raise user_error(
                "Two predictors are both named “{name}”. Rename one of the files.", name=name
            )
    bands = []
    for name, (band, choices) in zip(names, described, strict=True):
        by_position = band.predictor.by_position if name == choices[0] else band.n_in_file > 1
        predictor = replace(band.predictor, name=name, by_position=by_position)
        bands.append(replace(band, predictor=predictor))
    return bands


def _distinct(sources: Iterable[RasterSource]) -> list[RasterSource]:
    """Each file once; one that is given as both kinds is categorical."""
    distinct: dict[str, RasterSource] = {}
    for source in sources:
        key = os.path.realpath(source.path) if os.path.exists(source.path) else source.path
        first = distinct.setdefault(key, source)
        if replace(source, path=first.path, categorical=first.categorical) != first:
            raise user_error(
                "The raster {path} is given twice, with another CRS or NoData value. Give "
                "only one of its layers.",
                path=source.path,
            )
        distinct[key] = replace(first, categorical=first.categorical or source.categorical)
    return list(distinct.values())


def _describe(source: RasterSource) -> list[tuple[Band, tuple[str, str, str]]]:
    """Each band, with names for it from the most natural to the most distinctive."""
    with gdal_errors(cannot_read(source.path)):
        dataset = open_dataset(source.path)
        if dataset.RasterCount == 0:
            parts = [path for path, _ in dataset.GetSubDatasets()]
            # Beside its maps, a NetCDF file may hold tables, such as the bounds of its months.
            maps = [path for path in parts if _geotransform(open_dataset(path))]
            if not maps:
                raise _no_coordinates(source)
            return [pair for path in maps for pair in _describe(replace(source, path=path))]
        grid, tilt = _grid_of(dataset, source)
        file = Path((dataset.GetFileList() or [source.path])[0]).absolute()
        bands = [dataset.GetRasterBand(number + 1) for number in range(dataset.RasterCount)]
        bands = [band for band in bands if band.GetColorInterpretation() != gdal.GCI_AlphaBand]
        blocks, shape = _block_shape(dataset), (dataset.RasterYSize, dataset.RasterXSize)
        described = []
        for band in bands:
            dtype = np.dtype(gdal_array.GDALTypeCodeToNumericTypeCode(band.DataType))
            if dtype.kind == "c":
                raise user_error(
                    "The raster {path} holds complex numbers. Give real ones.", path=source.path
                )
            labels = classes_of(band, source.path)
            names = names_of(band, source.path, file, len(bands) > 1)
            by_position = is_position(names[0], band, file, len(bands))
            is_categorical = source.categorical or labels is not None
            predictor = Predictor("", is_categorical, labels or {}, by_position=by_position)
            scale, offset = band.GetScale() or 1.0, band.GetOffset() or 0.0
            found = Band(source, band.GetBand(), predictor, grid, *blocks, scale, offset)
            found = replace(found, dtype=dtype.name, tilt=tilt, shape=shape, file=str(file))
            described.append(
                (replace(found, driver=dataset.GetDriver().ShortName, n_in_file=len(bands)), names)
            )
        return described


def _block_shape(dataset: gdal.Dataset) -> tuple[int, int]:
    """The height and width of what is decoded at once; for a VRT, in the first file behind it."""
    files = dataset.GetFileList() or []
    if dataset.GetDriver().ShortName == "VRT":
        behind = next((file for file in files[1:] if gdal.IdentifyDriver(file)), None)
        inner = behind and open_dataset(behind)
        if inner and inner.RasterCount:
            width, height = inner.GetRasterBand(1).GetBlockSize()
            return height, dataset.RasterXSize if width >= inner.RasterXSize else width
    width, height = dataset.GetRasterBand(1).GetBlockSize()
    return height, width


def _geotransform(dataset: gdal.Dataset) -> tuple[float, ...] | None:
    found = dataset.GetGeoTransform(can_return_null=True)
    is_usable = found and np.isfinite(found).all() and gdal.InvGeoTransform(found)
    # Some drivers stand row and column numbers in for the coordinates that a file lacks.
    return tuple(found) if is_usable and tuple(found) != (0, 1, 0, 0, 0, 1) else None


def _no_coordinates(source: RasterSource) -> NicheTuneError:
    return user_error(
        "The raster {path} has no coordinates. Georeference it first.", path=source.path
    )


def _grid_of(dataset: gdal.Dataset, source: RasterSource) -> tuple[Grid, tuple[float, ...] | None]:
    """The north-up grid over a dataset, and its geotransform if that is not north-up."""
    geotransform = _geotransform(dataset)
    if geotransform is None:
        raise _no_coordinates(source)
    crs = source.crs or dataset.GetProjection()
    if not crs and dataset.GetDriver().ShortName == "netCDF":  # its axes' units say it instead
        crs = WGS84 if "degrees_east" in dataset.GetMetadata().values() else ""
    grid = Grid.over(geotransform, dataset.RasterXSize, dataset.RasterYSize, crs)
    _, step_x, skew_x, _, skew_y, step_y = geotransform
    return grid, geotransform if skew_x or skew_y or step_x < 0 or step_y > 0 else None
