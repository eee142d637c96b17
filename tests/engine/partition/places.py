"""Samples from bare coordinates, and distances by another library."""

import numpy as np
import pyproj

from nichetune.engine.data.predictors import Predictor
from nichetune.engine.samples.samples import Points, Samples
from nichetune.engine.samples.tally import Tally

GEOD = pyproj.Geod(ellps="WGS84")


def samples_at(records, background, values=None, categorical=()):
    """Longitudes and latitudes in two rows; `values` has the records' rows first."""
    count = len(records[0])
    values = np.empty((count + len(background[0]), 0)) if values is None else values
    ours, theirs = (
        Points((x + 180) % 360 - 180, y, own, np.arange(len(x)), Tally(len(x)))
        for (x, y), own in ((records, values[:count]), (background, values[count:]))
    )
    predictors = tuple(Predictor(f"p{n}", n in categorical) for n in range(values.shape[1]))
    return Samples("", predictors, ours, theirs, "EPSG:4326")


def geodesics(first, second):
    """The metres from each point of `first` (a row) to each of `second` (a column)."""
    return GEOD.inv(*np.broadcast_arrays(first.x[:, None], first.y[:, None], second.x, second.y))[2]


def clumps(seed, west=0.0, sites=12, each=8):
    """Clumped records and even background in a square of 10° at 50° north."""
    chance, corner = np.random.default_rng(seed), np.array([[west], [45.0]])
    records = chance.uniform(0, 10, (2, sites)).repeat(each, axis=1)
    records += chance.normal(0, 0.15, records.shape)
    return samples_at(corner + records, corner + chance.uniform(0, 10, (2, 400)))
