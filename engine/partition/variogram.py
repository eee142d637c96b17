"""How far apart two places must be for a predictor's values to be unrelated."""

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints
from nichetune.engine.core.progress import Progress

_RADIUS = 6_371_008.8
_LAGS = 24
_FEWEST_PAIRS = 30
_LEAST_STRUCTURE = 0.1
"""Where less of the sill than this depends on distance, the values are noise."""


def autocorrelation_ranges(places: Floats, values: Floats, progress: Progress) -> Floats:
    """Each column's range in metres, from a spherical variogram with a nugget.

    The lags, and so the ranges, end at half the greatest distance between the geocentric places.
    The result is empty if there are too few pairs of places.
    """
    from scipy.spatial.distance import pdist

    metres = 2 * _RADIUS * np.arcsin(np.minimum(pdist(places) / (2 * _RADIUS), 1))
    if not metres.any():
        return np.empty(0)
    cutoff = metres.max() / 2
    # Lags widen with distance, so that a short range is seen as well as a long one.
    lag = np.geomspace(cutoff / 300, cutoff, _LAGS).searchsorted(metres)
    pairs = np.bincount(lag, minlength=_LAGS)[:_LAGS]
    used = np.flatnonzero(pairs >= _FEWEST_PAIRS)
    if len(used) < 3:
        return np.empty(0)
    lags, ranges = np.bincount(lag, metres)[used] / pairs[used], []
    for column in values.T:
        progress.check()
        squares = np.bincount(lag, pdist(column[:, None], "sqeuclidean"))[used]
        ranges.append(_fitted_range(lags, squares / (2 * pairs[used]), pairs[used], cutoff))
    return np.array(ranges)


def _fitted_range(lags: Floats, semivariance: Floats, pairs: Ints, cutoff: float) -> float:
    """Weighted least squares, with a lag's pairs over its squared length as its weight."""
    from scipy.optimize import nnls

    roots = np.sqrt(pairs) * lags[0] / lags
    target, fits = roots * semivariance / (semivariance.max() or 1), []
    for reach in np.geomspace(lags[0], cutoff, 200):
        share = np.minimum(lags / reach, 1)
        (nugget, rise), error = nnls(
            np.column_stack([roots, roots * (1.5 * share - 0.5 * share**3)]), target
        )
        fits.append((error, reach if rise > _LEAST_STRUCTURE * (nugget + rise) else lags[0]))
    return float(min(fits)[1])
