"""Distance-matched folds: kNNDM (Linnenbrink et al. 2024)."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.seeding import at_most
from nichetune.engine.core.settings import Partitioning, Scheme
from nichetune.engine.core.text import tr
from nichetune.engine.geo.crs import geocentric
from nichetune.engine.geo.geodesy import surface_distance
from nichetune.engine.partition.distances import map_cells, on_globe, record_places, to_nearest
from nichetune.engine.partition.folds import NO_FOLD, Folds, require_k
from nichetune.engine.partition.layout import RANDOM_RECORDS, Numbers, RecordLayout
from nichetune.engine.partition.schemes import random_folds
from nichetune.engine.raster.stack import Stack
from nichetune.engine.samples.samples import Samples

_SIGNIFICANCE = 0.05
_CLUSTERINGS = 100
_MOST_CLUSTERED = 2_000
"""Ward's method is quadratic, so further records join the nearest of this many."""


@dataclass(frozen=True, eq=False)
class NearestRecord(RecordLayout):
    """A place belongs to the fold of the nearest record."""

    KINDS = ("nearest record",)

    @cached_property
    def _tree(self) -> Any:
        from scipy.spatial import KDTree

        return KDTree(record_places(self.samples))

    def folds_of(self, x: Floats, y: Floats) -> Ints:
        """Each point's fold; none for a point that is not on the globe."""
        places = geocentric(x, y, self.samples.crs)
        known, folds = ~np.isnan(places).any(axis=1), np.full(len(x), NO_FOLD)
        folds[known] = self.folds[self._tree.query(places[known])[1]]
        return folds

    def numbers(self, fold: int) -> Numbers:
        """The number of the fold's records, and their geocentric mean in metres."""
        own = self._tree.data[self.folds == fold]
        return (len(own), *own.mean(axis=0).round(2).tolist())

    @classmethod
    def refit(cls, samples: Samples, folds: Ints, rule: Numbers) -> "NearestRecord":
        """The records are all that it takes."""
        return cls(samples, folds)


class RandomRecords(NearestRecord):
    """Only for show: random folds leave the background whole."""

    KINDS = (RANDOM_RECORDS,)


def knndm(
    samples: Samples, options: Partitioning, seed: int, stack: Stack | None, progress: Progress
) -> tuple[Folds, NearestRecord]:
    """The folds whose distances to training records are most like the map's to the records."""
    from scipy.spatial import KDTree

    records, k = record_places(samples), options.k
    require_k(k, 3, len(records) - 2, tr("the number of records less two"))
    cells, places = on_globe(map_cells(samples, stack, seed, progress), samples.crs)
    if not len(cells):
        raise user_error("Distance-matched folds need the map's cells. Give PREDICTORS.")
    mapped, weights = to_nearest(places, records), cells.repeats
    neighbours = surface_distance(records, records[KDTree(records).query(records, [2])[1][:, 0]])
    if p_of_shorter(neighbours, mapped, weights) >= _SIGNIFICANCE:
        folds, _ = random_folds(samples, replace(options, scheme=Scheme.RANDOM), seed)
        return replace(folds, found={"clusters": 0}), RandomRecords(samples, folds.records)

    some = at_most(_MOST_CLUSTERED, len(records), seed)
    least, best = np.inf, None
    for count, numbers in _candidates(records, some, k):
        progress.check()
        if np.bincount(numbers).max() <= len(records) / 2:
            gaps, widths = _gaps(_to_other_folds(records, numbers, some, progress), mapped, weights)
            if (wasserstein := float((np.abs(gaps) * widths).sum())) < least:
                least, best = wasserstein, (count, numbers)
    if best is None:
        raise user_error(
            "The records lie in too few places for {k} distance-matched folds, none with over "
            "half of them. Thin them with nichetune:thinoccurrences, or choose other folds.",
            k=k,
        )
    layout = NearestRecord(samples, best[1])
    folds = Folds.numbered(options.scheme.value, k, best[1], layout.folds_at(samples.background))
    return replace(folds, found={"clusters": best[0]}), layout


def p_of_shorter(ours: Floats, theirs: Floats, weights: Floats) -> float:
    """The asymptotic p of a one-sided Kolmogorov-Smirnov test that our values are the smaller."""
    size = len(ours) * len(theirs) / (len(ours) + len(theirs))
    return float(np.exp(-2 * size * _gaps(ours, theirs, weights)[0].max(initial=0) ** 2))


def _gaps(ours: Floats, theirs: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """Our distribution function less theirs, in each stretch between values, and its width."""
    values = np.concatenate([ours, theirs])
    steps = np.concatenate([np.full(len(ours), 1 / len(ours)), -weights / weights.sum()])
    order = values.argsort()
    widths = np.diff(values[order])
    apart = widths > 1e-3  # on a grid, many distances are equal but for rounding
    return steps[order].cumsum()[:-1][apart], widths[apart]


def _candidates(records: Floats, some: Ints, k: int) -> Iterator[tuple[int, Ints]]:
    """Each number of clusters, with the records' folds when those clusters are merged into k."""
    from scipy.cluster.hierarchy import linkage
    from scipy.spatial import KDTree

    centred = records - records.mean(axis=0)
    axis = np.linalg.eigh(np.cov(centred.T))[1][:, -1]
    along = centred @ (axis * np.sign(axis[np.abs(axis).argmax()]))
    merges = linkage(centred[some], "ward")[:, :2].astype(np.intp)
    leaf = KDTree(records[some]).query(records)[1]  # records in one place share one
    counts = set(np.geomspace(k, len(some) - 2, _CLUSTERINGS).round().astype(int).tolist())
    cluster = np.arange(len(some))
    for done, (first, second) in enumerate(merges[: len(some) - k]):
        cluster[(cluster == first) | (cluster == second)] = len(some) + done
        if len(some) - done - 1 in counts:
            _, members, sizes = np.unique(cluster[leaf], return_inverse=True, return_counts=True)
            if len(sizes) >= k:
                order = (np.bincount(members, along) / sizes).argsort(kind="stable")
                yield len(sizes), _merged(sizes[order], k)[order.argsort()][members]


def _merged(sizes: Ints, k: int) -> Ints:
    """A cluster with a fold's share of the records is a fold; the rest take turns at the others."""
    large = sizes * k >= sizes.sum()
    folds, taken = large.cumsum(), int(large.sum())
    folds[~large] = taken + 1 + np.arange(len(sizes) - taken) % max(k - taken, 1)
    return folds


def _to_other_folds(records: Floats, folds: Ints, some: Ints, progress: Progress) -> Floats:
    """The metres from some of the records to the nearest record of another fold."""
    from scipy.spatial import KDTree

    chords, nearest = np.full(len(some), np.inf), np.empty((len(some), 3))
    for fold in range(1, folds.max() + 1):
        progress.check()
        own, others = records[folds == fold], np.flatnonzero(folds[some] != fold)
        chord, found = KDTree(own, balanced_tree=False).query(records[some[others]])
        nearer = chord < chords[others]
        chords[others[nearer]], nearest[others[nearer]] = chord[nearer], own[found[nearer]]
    return surface_distance(records[some], nearest)
