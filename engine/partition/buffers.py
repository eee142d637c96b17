"""A buffer around each fold's records, in metres on the ellipsoid (Ploton et al. 2020)."""

from dataclasses import replace

import numpy as np

from nichetune.engine.core import limits
from nichetune.engine.core.arrays import Floats, Mask
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import tr
from nichetune.engine.geo.crs import geocentric
from nichetune.engine.geo.geodesy import require_metres, surface_distance
from nichetune.engine.partition.folds import Folds, packed


def with_buffer(
    folds: Folds,
    records: tuple[Floats, Floats],
    background: tuple[Floats, Floats],
    crs: str,
    metres: float,
    progress: Progress,
) -> Folds:
    """The same folds, with the points near each fold's records left out of its training."""
    if not metres:
        return folds
    if not folds.labels:
        raise user_error("FOLD_BUFFER needs folds. Choose a partition, or leave it at 0.")
    x, y = (np.concatenate(axis) for axis in zip(records, background, strict=True))
    if np.isnan(x).any():
        raise user_error(
            "FOLD_BUFFER needs coordinates for the records and the background. Add longitude "
            "and latitude columns, or leave it at 0."
        )
    require_metres(metres, "FOLD_BUFFER", crs)
    if np.isnan(places := geocentric(x, y, crs)).any():
        raise user_error(
            "FOLD_BUFFER cannot be measured: some points are not on the globe. Check their CRS."
        )
    limits.require_at_most(
        len(folds.labels) * len(x),
        limits.MAX_FOLDS_TIMES_POINTS,
        tr("distances for a buffer (folds times points)"),
        tr("Use fewer folds or background points."),
    )
    near = np.zeros((len(folds.labels), (len(x) + 63) // 64), dtype="<i8")
    axes = np.ascontiguousarray(places.T)
    for index in np.flatnonzero(folds.record_counts):
        progress.check()
        withheld = places[np.flatnonzero(folds.records == index + 1)]
        near[index] = packed(_within(axes, withheld, metres))
    return replace(folds, buffer=float(metres), near=near)


def _within(axes: Floats, centres: Floats, metres: float) -> Mask:
    """Which points (one a column) lie within a distance of any centre (one a row)."""
    # A straight line through the Earth is never longer than the way over its surface.
    low, high = centres.min(axis=0)[:, None] - metres, centres.max(axis=0)[:, None] + metres
    close = ((axes >= low) & (axes <= high)).all(axis=0)
    points = axes[:, close].T
    if len(centres) > 1:
        from scipy.spatial import KDTree

        centres = centres[KDTree(centres).query(points)[1]]
    close[close] = surface_distance(points, centres) <= metres
    return close
