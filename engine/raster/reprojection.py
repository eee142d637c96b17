"""Bilinear and nearest values on a grid in another CRS, as GDAL's warper defines them.

The warper's exact transform costs more than all else together, and its approximate one makes each
value depend on the window. Here a lattice that is fixed to the grid is transformed instead.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from nichetune.engine.core.arrays import Floats, Ints
from nichetune.engine.geo.grid import Grid, Window
from nichetune.engine.raster.footprints import Frame

_STEP = 8
_REACH = 3
"""A block's cubic takes one node beyond it, and that node's fourth difference two more."""
_MOST_ERROR = 1e-6
"""In the source's cells. A cubic errs by at most 3/128 of the fourth difference along each axis."""

_t = np.arange(_STEP) / _STEP
_CUBIC = (
    -_t * (_t - 1) * (_t - 2) / 6,
    (_t + 1) * (_t - 1) * (_t - 2) / 2,
    -(_t + 1) * _t * (_t - 2) / 2,
    (_t + 1) * _t * (_t - 1) / 6,
)
_AT_ONCE = 16_384  # cells whose temporary arrays stay in the processor's cache


def source_places(grid: Grid, window: Window, frame: Frame) -> Floats:
    """The fractional columns and rows, in a frame, of a window's centres; NaN off the map."""

    def exact(rows: Ints, columns: Ints) -> Floats:
        return np.array(frame.places(*Frame.of(grid).locate(columns + 0.5, rows + 0.5, frame.crs)))

    down, across = (
        _STEP * np.arange(start // _STEP - _REACH, (start + size - 1) // _STEP + _REACH + 2)
        for start, size in ((window.row, window.height), (window.column, window.width))
    )
    rows, columns = np.meshgrid(down, across, indexing="ij")
    nodes = exact(rows.ravel(), columns.ravel()).reshape(2, *rows.shape)
    bends = np.abs(np.diff(nodes, 4, 1))[:, :, 2:-2] + np.abs(np.diff(nodes, 4, 2))[:, 2:-2]
    is_smooth = (bends * 3 / 128 < _MOST_ERROR).all(axis=0)
    is_smooth = sliding_window_view(is_smooth, (4, 4)).all(axis=(2, 3))

    top, left = window.row % _STEP, window.column % _STEP
    inside = slice(top, top + window.height), slice(left, left + window.width)
    wide = _between(nodes[:, 2:-2, 2:-2].swapaxes(1, 2)).swapaxes(1, 2)
    places = _between(np.ascontiguousarray(wide))[:, inside[0], inside[1]]
    if not is_smooth.all():  # a pole, a seam, the rim of a projection, or very large cells
        rough = np.nonzero(~is_smooth.repeat(_STEP, 0).repeat(_STEP, 1)[inside])
        places[:, rough[0], rough[1]] = exact(rough[0] + window.row, rough[1] + window.column)
    return places


def _between(nodes: Floats) -> Floats:
    """Interpolate along the middle axis, by sums whose order is the same in any window."""
    count = nodes.shape[1] - 3
    total = np.zeros((len(nodes), count, _STEP, nodes.shape[2]))
    for first, weights in enumerate(_CUBIC):
        total += nodes[:, first : first + count, None] * weights[:, None]
    return total.reshape(len(nodes), count * _STEP, -1)


def sample(
    values: Floats, part: Window, places: Floats, on_part: Ints, image: Floats, blend: bool
) -> None:
    """Give some of an image's cells the values of a part at their places, where it has any.

    The bands of `values` miss the same cells. A blend is of those of four neighbours with values.
    """
    is_known = np.pad(~np.isnan(values[0]), 1).ravel()
    flat = np.pad(np.where(np.isnan(values), 0, values), ((0, 0), (1, 1), (1, 1))).reshape(
        len(values), -1
    )
    width, target = part.width + 2, image.reshape(len(image), -1)
    origin = (1 - part.row) * width + 1 - part.column
    columns, rows = places
    for first in range(0, len(on_part), _AT_ONCE):
        cells = on_part[first : first + _AT_ONCE]
        own = rows[cells].astype(np.intp) * width + columns[cells].astype(np.intp) + origin
        cells, own = cells[is_known[own]], own[is_known[own]]
        if not blend:
            target[:, cells] = flat.take(own, axis=1)
            continue
        x, y = columns[cells] - 0.5, rows[cells] - 0.5
        left, top = np.floor(x), np.floor(y)
        corner, x, y = (top * width + left).astype(np.intp) + origin, x - left, y - top
        shares = ((1 - x) * (1 - y), x * (1 - y), (1 - x) * y, x * y)
        total, weight = np.zeros((len(values), len(cells))), np.zeros(len(cells))
        for step, share in zip((0, 1, width, width + 1), shares, strict=True):
            total += flat.take(corner + step, axis=1) * share
            weight += is_known[corner + step] * share
        target[:, cells] = total / weight
