"""Folds that are clusters of the records' predictor values (Valavi et al. 2019)."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints, Mask
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.seeding import at_most, uniform_by_number
from nichetune.engine.core.settings import Partitioning
from nichetune.engine.core.text import tr
from nichetune.engine.partition.folds import NO_FOLD, Folds, require_k
from nichetune.engine.partition.layout import Numbers, RecordLayout
from nichetune.engine.raster.stack import Stack
from nichetune.engine.samples.samples import Points, Samples

_STARTS, _STEPS = 25, 300
_MOST_IN_STARTS = 5_000


class _Scale:
    """Standardises the continuous predictors that vary over the records."""

    def __init__(self, samples: Samples) -> None:
        values = samples.records.values
        continuous = np.array([not p.categorical for p in samples.predictors], dtype=bool)
        self.used: Mask = continuous & (np.ptp(values, axis=0) > 0)
        self._mean, self._sd = values[:, self.used].mean(axis=0), values[:, self.used].std(axis=0)

    def __call__(self, values: Floats) -> Floats:
        return (values[:, self.used] - self._mean) / self._sd


@dataclass(frozen=True, eq=False)
class Conditions(RecordLayout):
    """A place belongs to the fold whose records' mean conditions are nearest to its own."""

    KINDS = ("conditions",)
    PIXELS = 250_000
    BY_PLACE = False

    stack: Stack | None = None
    """Needed only to draw."""
    progress: Progress = LOGGED

    @cached_property
    def _scale(self) -> _Scale:
        return _Scale(self.samples)

    @cached_property
    def _centres(self) -> Floats:
        return _means(self._scale(self.samples.records.values), self.folds - 1)

    def folds_at(self, points: Points) -> Ints:
        """Each point's fold, by its values."""
        return self._folds_with(points.values) if len(points) else np.empty(0, dtype=np.intp)

    def folds_of(self, x: Floats, y: Floats) -> Ints:
        """The fold of each point's cell; none where a predictor is missing."""
        folds = np.full(len(x), NO_FOLD)
        if stack := self.stack:
            values = stack.extract(stack.grid.cells(x, y), self.progress.muted())[0]
            valid = ~np.isnan(values[:, 0])
            folds[valid] = self._folds_with(values[valid])
        return folds

    def _folds_with(self, values: Floats) -> Ints:
        return 1 + _nearest(self._scale(values), self._centres)[1]

    def numbers(self, fold: int) -> Numbers:
        """The number of the fold's records, and how far its centre is from that of all."""
        centre = round(float(np.linalg.norm(self._centres[fold - 1])), 9)
        return (int(np.count_nonzero(self.folds == fold)), centre)

    @classmethod
    def refit(cls, samples: Samples, folds: Ints, rule: Numbers) -> "Conditions":
        """The records are all that it takes."""
        return cls(samples, folds)


def environment(
    samples: Samples, options: Partitioning, seed: int, stack: Stack | None, progress: Progress
) -> tuple[Folds, Conditions]:
    """The best of several runs of k-means on the standardised predictors at the records."""
    scale, k = _Scale(samples), options.k
    names = [p.name for p, used in zip(samples.predictors, scale.used, strict=True) if used]
    if not names:
        raise user_error(
            "Environmental clusters need a continuous predictor that varies over the records. "
            "Add one to PREDICTORS, or choose another partition."
        )
    if len(names) == 1:
        progress.alert(
            "Only one continuous predictor varies, so each fold is a stretch of “{name}” that "
            "its models never see.",
            name=names[0],
        )
    points = scale(samples.records.values)
    some = points[at_most(_MOST_IN_STARTS, len(points), seed)]
    if len(np.unique(some, axis=0)) < k:
        some = np.unique(points, axis=0)
    require_k(k, 2, len(some), tr("the number of records with different conditions"))
    chances = uniform_by_number(np.arange(_STARTS * k), seed).reshape(_STARTS, k)
    runs = [_k_means(some, _spread_starts(some, row), progress) for row in chances]
    best = min(runs, key=lambda run: round(run[0], 6))[1]
    clusters = _k_means(points, _means(some, best), progress)[1]
    layout = Conditions(samples, 1 + clusters, stack, progress)
    background = layout.folds_at(samples.background)
    return Folds.numbered(options.scheme.value, k, layout.folds, background), layout


def _spread_starts(points: Floats, chances: Floats) -> Floats:
    """k-means++: each centre is drawn by its squared distance from those before."""
    centres, weights = list[Floats](), np.full(len(points), np.inf)
    for chance in chances:
        running = (weights if centres else np.ones(len(points))).cumsum()
        centres.append(points[running.searchsorted(chance * running[-1])])
        weights = np.minimum(weights, ((points - centres[-1]) ** 2).sum(axis=1))
    return np.array(centres)


def _k_means(points: Floats, centres: Floats, progress: Progress) -> tuple[float, Ints]:
    """Lloyd's algorithm: the sum of squares, and each point's cluster from 0."""
    distances, clusters = _nearest(points, centres)
    for _ in range(_STEPS):
        progress.check()
        distances, moved = _nearest(points, _means(points, clusters))
        if (moved == clusters).all() or not np.bincount(moved, minlength=len(centres)).all():
            break
        clusters = moved
    return float((distances**2).sum()), clusters


def _nearest(points: Floats, centres: Floats) -> tuple[Floats, Ints]:
    from scipy.spatial import KDTree

    return KDTree(centres).query(points)


def _means(points: Floats, clusters: Ints) -> Floats:
    sums = np.column_stack([np.bincount(clusters, column) for column in points.T])
    return sums / np.bincount(clusters)[:, None]
