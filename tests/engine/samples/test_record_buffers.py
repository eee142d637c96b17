import numpy as np
import pytest
from scipy.ndimage import gaussian_filter

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.settings import Sampling
from nichetune.engine.data.coordinates import TableFormat
from nichetune.engine.data.tables import Table
from nichetune.engine.raster.stack import Stack
from nichetune.engine.samples.cleaning import usable_records
from nichetune.engine.samples.record_buffers import require_no_buffers
from tests.helpers import Log, write_tif

CELL = 0.05
ROWS, COLUMNS = np.indices((120, 150)) + 0.5
X, Y = 10 + CELL * COLUMNS, 60 - CELL * ROWS


def landscape(seed, count):
    """Land with a winding coast, and records anywhere on it."""
    rng = np.random.default_rng(seed)
    height = gaussian_filter(rng.normal(size=X.shape), rng.uniform(3, 15))
    land = height > np.quantile(height, 0.3)
    picks = rng.choice(np.flatnonzero(land), count, replace=False)
    shift = rng.uniform(-0.49, 0.49, (2, count)) * CELL * (seed % 2)
    return land, X.flat[picks] + shift[0], Y.flat[picks] + shift[1]


def check(folder, valid, x, y):
    path = write_tif(folder / "a.tif", np.where(valid, X, np.nan), (10, 60), CELL)
    stack, table = Stack.open(path), Table("t", {"lon": x.tolist(), "lat": y.tolist()})
    records = usable_records(table, TableFormat(), "", Log(), Sampling(), stack=stack).points
    require_no_buffers(stack, [records], Log())


@pytest.mark.parametrize("in_metres", [False, True])
@pytest.mark.parametrize("radius", [2.5, 5, 12])
@pytest.mark.parametrize("seed", [0, 1])
def test_buffers_are_recognised_beside_a_coast(tmp_path, seed, radius, in_metres):
    land, x, y = landscape(seed, 15)
    east, north = X[..., None] - x, Y[..., None] - y
    east *= np.cos(np.radians(y + north / 2)) if in_metres else 1
    near = np.hypot(east, north).min(axis=2) < radius * CELL
    with pytest.raises(NicheTuneError, match="outline would give them away"):
        check(tmp_path, land & near, x, y)


@pytest.mark.parametrize("count", [5, 60, 1000, 2500, 9000])
def test_a_coast_is_no_buffer(tmp_path, count):
    for seed in range(4):
        check(tmp_path, *landscape(seed, count))
