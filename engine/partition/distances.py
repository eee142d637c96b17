"""Distances on the globe: from withheld to training records, and from the map to the records."""

from dataclasses import replace
from weakref import WeakKeyDictionary

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.seeding import at_most
from nichetune.engine.geo.crs import geocentric, is_on_earth
from nichetune.engine.geo.geodesy import surface_distance
from nichetune.engine.partition.difficulty import Distances
from nichetune.engine.partition.folds import Folds
from nichetune.engine.raster.stack import Stack
from nichetune.engine.samples.background import Draw, drawn_points
from nichetune.engine.samples.samples import Points, Samples

_MAP_CELLS = 10_000
_MOST_FOLDS = 2_000
_PAIRS_WITHOUT_TREE = 20_000_000  # these take less time than importing scipy
_PAIRS_AT_ONCE = 200_000
_drawn: WeakKeyDictionary[Stack, dict[int, Points]] = WeakKeyDictionary()


def map_cells(samples: Samples, stack: Stack | None, seed: int, progress: Progress) -> Points:
    """Valid cells drawn by true area alone, whatever the background; without rasters, that."""
    background = samples.background
    if stack is None:
        return background.take(at_most(_MAP_CELLS, len(background), seed))
    if background.is_drawn and not background.by_bias and len(background) == _MAP_CELLS:
        return background  # the very draw that follows
    by_seed = _drawn.setdefault(stack, {})  # many species share one stack
    if seed not in by_seed:
        by_seed[seed] = drawn_points(stack, Draw(_MAP_CELLS, seed), progress.muted())
    return by_seed[seed]


def record_places(samples: Samples) -> Floats:
    """The records as geocentric points, for a partition that measures in metres."""
    if not is_on_earth(samples.crs):
        raise user_error(
            "This partition measures in metres, which needs a CRS. Give the layers their CRS, "
            "set POINTS_CRS for a table, or choose block folds."
        )
    if np.isnan(places := geocentric(samples.records.x, samples.records.y, samples.crs)).any():
        raise user_error("Some records are not on the globe. Check their CRS.")
    return places


def on_globe(points: Points, crs: str) -> tuple[Points, Floats]:
    """The points that have a place on the globe, and those places."""
    places = geocentric(points.x, points.y, crs)
    known = ~np.isnan(places).any(axis=1)
    return points.take(known), places[known]


def to_nearest(places: Floats, targets: Floats) -> Floats:
    """The metres from each geocentric place to the nearest target."""
    pairs = len(places) * len(targets)
    if pairs > _PAIRS_WITHOUT_TREE:
        from scipy.spatial import KDTree

        nearest = KDTree(targets).query(places)[1]
    else:
        axes, found = np.ascontiguousarray(targets.T), []
        for part in np.array_split(places, 1 + pairs // _PAIRS_AT_ONCE):
            squares = (part[:, :1] - axes[0]) ** 2
            squares += (part[:, 1:2] - axes[1]) ** 2
            squares += (part[:, 2:] - axes[2]) ** 2
            found.append(squares.argmin(axis=1))
        nearest = np.concatenate(found)
    return surface_distance(places, targets[nearest])


def with_distances(
    folds: Folds, samples: Samples, stack: Stack | None, seed: int, progress: Progress
) -> Folds:
    """The folds with the comparison of their distances, where those can be measured."""
    if not folds.labels or not is_on_earth(samples.crs):
        return folds
    records = geocentric(samples.records.x, samples.records.y, samples.crs)
    cells, places = on_globe(map_cells(samples, stack, seed, progress), samples.crs)
    if np.isnan(records).any() or not len(cells):
        return folds
    tested = np.zeros(len(folds.labels), dtype=bool)
    # Each fold costs a pass over the records.
    tested[at_most(_MOST_FOLDS, len(tested), seed)] = True
    withheld = []
    for split in replace(folds, records=folds.records * tested[folds.records - 1]).splits():
        progress.check()
        if split.can_train or (not len(folds.background) and split.training_records.sum() > 1):
            withheld.append(to_nearest(records[split.withheld], records[split.training_records]))
    if not withheld:
        return folds
    ours = _percentiles(np.concatenate(withheld), np.ones(sum(map(len, withheld))))
    theirs = _percentiles(to_nearest(places, records), cells.repeats)
    return replace(folds, distances=Distances.of(ours, theirs, stack is not None))


def _percentiles(values: Floats, weights: Floats) -> list[float]:
    order = values.argsort()
    middles = (weights[order].cumsum() - weights[order] / 2) / weights.sum()
    return np.interp(np.linspace(0, 1, 101), middles, values[order]).round(2).tolist()
