"""A scenario's values at a model's background points, which show what its bands hold."""

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints
from nichetune.engine.geo.crs import is_on_earth, transform
from nichetune.engine.geo.grid import Grid
from nichetune.engine.store.tuned_model import TunedModel

LEAST_PAIRS = 10
_MOST_PAIRS = 2000


def background_cells(model: TunedModel, grid: Grid) -> tuple[Ints, Floats]:
    """The cells (-1 off the grid) and training values of some located background points."""
    points, crs = model.samples.background, model.samples.crs
    picks = np.flatnonzero(np.isfinite(points.x))
    picks = picks[:: len(picks) // _MOST_PAIRS + 1]
    x, y = points.x[picks], points.y[picks]
    if is_on_earth(crs) and is_on_earth(grid.crs):
        x, y = transform(x, y, crs, grid.crs)
    return grid.cells(x, y), points.values[picks]
