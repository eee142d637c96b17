"""Bands read onto another grid, a window at a time.

GDAL's warper is handed values that the shared reader has already masked and scaled. Given the
files, it would blend in the marks of missing data that a file does not declare.
"""

from collections.abc import Sequence

import numpy as np
from osgeo import gdal, gdal_array

from nichetune.engine.core import limits
from nichetune.engine.core.arrays import Floats, Mask
from nichetune.engine.core.gdal_errors import gdal_errors
from nichetune.engine.core.predictor_settings import Resampling
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import tr
from nichetune.engine.geo.crs import needs_reprojection, spatial_reference
from nichetune.engine.geo.grid import Grid, Window
from nichetune.engine.raster.alignment import window_on
from nichetune.engine.raster.bands import Band
from nichetune.engine.raster.footprints import Frame
from nichetune.engine.raster.reprojection import sample, source_places
from nichetune.engine.raster.scanning import OpenFiles

VALUES_AT_ONCE = 4_000_000
_CELLS_TO_AGGREGATE = 2
_CELLS_SAMPLED = 50_000
_MARGIN = 2


class Resampler:
    """Reads bands that share a frame and a kind as they fall on a grid.

    Attributes:
        method: "copy" where the cells are the grid's own, or else GDAL's name for the method.
        is_parallel: Whether the bands' rows run along the grid's.
    """

    def __init__(self, bands: Sequence[Band], grid: Grid, resampling: Resampling) -> None:
        self.bands, self._grid, self._frame = bands, grid, Frame.of(bands[0])
        self._files = OpenFiles()
        first = bands[0]
        is_rotated = first.tilt is not None and any(first.tilt[2:5:2])
        is_on_grid = not is_rotated and window_on(grid, first.grid) is not None
        self._moves = not is_on_grid and needs_reprojection(self._frame.crs, grid.crs)
        self.is_parallel = not self._moves and not is_rotated
        x, y = grid.centres(np.array([grid.height // 2 * grid.width + grid.width // 2]))
        density = self._frame.cells_in_unit(x[0], y[0], grid.cell_width / 100, grid.crs)
        cells_in_cell = np.nan_to_num(density) * grid.cell_width * grid.cell_height
        what = tr("cells of “{name}” in one new cell", name=first.predictor.name)
        remedy = tr("Align it to a grid of middling cells first.")
        limits.require_at_most(round(cells_in_cell), limits.MAX_CELLS_IN_CELL, what, remedy)
        if is_on_grid:
            self.method = "copy"
        elif resampling is Resampling.NEAREST:
            self.method = "near"
        elif cells_in_cell > _CELLS_TO_AGGREGATE:
            self.method = "mode" if first.predictor.categorical else "average"
        else:
            self.method = "near" if first.predictor.categorical else "bilinear"

    def read(self, window: Window, progress: Progress) -> Floats:
        """Real values in a window of the grid as (band, row, column), with NaN where missing."""
        progress.check()
        parts = self._parts_under(window)
        n_cells = sum(part.size for _, part in parts)
        if n_cells * len(self.bands) > VALUES_AT_ONCE and window.size > 1:
            axis = 1 if window.height > window.width else 2
            shape = [window.height, window.width]
            shape[axis - 1] = (shape[axis - 1] + 1) // 2
            halves = [self.read(half, progress) for half in window.tiles(*shape)]
            return np.concatenate(halves, axis=axis)
        image = np.full((len(self.bands), window.height, window.width), np.nan)
        at_once = max(1, VALUES_AT_ONCE // max(n_cells, 1))
        places = None
        if parts and self._moves and self.method in ("near", "bilinear"):
            places = source_places(self._grid, window, self._frame)
        for turn, part in parts:
            for first in range(0, len(self.bands), at_once):
                progress.check()
                bands = self.bands[first : first + at_once]
                stored, present = self._files.read(bands, [part] * len(bands))
                for group in _with_equal_masks(present):
                    values = np.full((len(group), part.height, part.width), np.nan)
                    for layer, index in zip(values, group, strict=True):
                        bands[index].unscale(stored[index], layer, present[index])
                        if self.method == "mode":
                            _refuse_continuous(layer, bands[index].predictor.name)
                    rows = np.add(group, first)
                    if places is None:
                        image[rows] = self._warp(values, part, turn, image[rows], window)
                    else:
                        image[rows] = self._sample(values, part, places, image[rows])
        return image

    def _sample(self, values: Floats, part: Window, places: Floats, image: Floats) -> Floats:
        """Fill the image from a part, on whichever turn of the globe its longitudes lie."""
        whole, step = self._frame.whole, np.diff(self._frame.places(np.arange(2.0), np.zeros(2)))
        # A cell on the part's rim lacks some of its neighbours, and belongs to another part.
        low = [start + (start > 0) for start in (part.column, part.row)]
        ends = (part.column + part.width, whole.width), (part.row + part.height, whole.height)
        high = [end - (end < last) for end, last in ends]
        for turn in self.bands[0].grid.turns:
            x, y = turned = places.reshape(2, -1) + turn * step
            cells = np.flatnonzero((x >= low[0]) & (x < high[0]) & (y >= low[1]) & (y < high[1]))
            if len(cells):
                sample(values, part, turned, cells, image, self.method == "bilinear")
        return image

    def _parts_under(self, window: Window) -> list[tuple[float, Window]]:
        """The stored cells that a window needs: two parts where it lies over a world's seam."""
        box = Frame.of(self._grid).footprint(window, self._frame.crs)
        if box is None:
            return []
        parts, whole = [], self._frame.whole
        for turn in self.bands[0].grid.turns:
            x, y = np.meshgrid([box.west + turn, box.east + turn], [box.south, box.north])
            columns, rows = self._frame.places(x.ravel(), y.ravel())
            if columns.max() > 0 and columns.min() < whole.width:
                down, across = (
                    np.clip([axis.min() - _MARGIN, axis.max() + _MARGIN], -1, size).astype(int)
                    for axis, size in ((rows, whole.height), (columns, whole.width))
                )
                parts.append((turn, Window.around(down, across).intersection(whole)))
        return [(turn, part) for turn, part in parts if part.size]

    def _warp(
        self, values: Floats, part: Window, turn: float, image: Floats, window: Window
    ) -> Floats:
        """Warp the values of a part onto the image of a window."""
        # GDAL 3.10 finds a mode in single precision, which would change a long class code.
        if self.method == "mode" and (np.abs(values - values.astype("float32")) > 0).any():
            codes = np.unique(values[~np.isnan(values)])
            ranks = np.where(np.isnan(values), np.nan, np.searchsorted(codes, values))
            ranks = self._warp(ranks, part, turn, np.full_like(image, np.nan), window)
            found = ~np.isnan(ranks)
            image[found] = codes[ranks[found].astype(int)]
            return image
        name = self.bands[0].predictor.name
        with gdal_errors(tr("Cannot resample “{name}”. Check its CRS.", name=name)):
            source, target = gdal_array.OpenArray(values), gdal_array.OpenArray(image)
            _, step_x, skew_x, _, skew_y, step_y = self._frame.geotransform
            left, top = gdal.ApplyGeoTransform(self._frame.geotransform, part.column, part.row)
            source.SetGeoTransform((left - turn, step_x, skew_x, top, skew_y, step_y))
            target.SetGeoTransform(self._grid.crop(window).geotransform)
            if self._moves:
                source.SetSpatialRef(spatial_reference(self._frame.crs))
                target.SetSpatialRef(spatial_reference(self._grid.crs))
            # An exact transform and a fixed kernel keep the values the same in any window.
            options = ["UNIFIED_SRC_NODATA=YES", "XSCALE=1", "YSCALE=1"]
            gdal.Warp(
                target,
                source,
                resampleAlg="near" if self.method == "copy" else self.method,
                srcNodata="nan",
                dstNodata="nan",
                errorThreshold=0,
                warpOptions=[*options, f"SOURCE_EXTRA={max(part.height, part.width)}"],
                warpMemoryLimit=2000,
            )
            target.FlushCache()
        return image


def _refuse_continuous(layer: Floats, name: str) -> None:
    """The time to find a mode grows with the square of the number of classes, so look first."""
    count = len(np.unique(layer.ravel()[:: max(1, layer.size // _CELLS_SAMPLED)]))
    # The window may hold classes that the study area and the coarser cells will not.
    if count > 10 * limits.MAX_CLASSES:
        require_few_classes_in(name, count)


def require_few_classes_in(name: str, count: int) -> None:
    """Refuse a categorical band with more classes than a model takes."""
    limits.require_at_most(
        count,
        limits.MAX_CLASSES,
        tr("classes in “{name}”", name=name),
        tr("If it is continuous, give it in PREDICTORS; if not, merge classes."),
    )


def _with_equal_masks(masks: Sequence[Mask]) -> list[list[int]]:
    """Groups of bands that miss the same cells, and so can be warped as one; none that is empty."""
    groups: dict[bytes, list[int]] = {}
    for index, mask in enumerate(masks):
        if mask.any():
            groups.setdefault(np.packbits(mask).tobytes(), []).append(index)
    return list(groups.values())
