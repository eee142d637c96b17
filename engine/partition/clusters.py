"""Folds that are geographic clusters of records, from elapid's k-means."""

import importlib
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints
from nichetune.engine.core.optional import require
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.settings import Partitioning
from nichetune.engine.core.text import tr
from nichetune.engine.data.polygons import box, polygon
from nichetune.engine.geo.grid import Bounds
from nichetune.engine.partition.folds import Folds, require_k
from nichetune.engine.partition.layout import Drawing, Layout, Numbers
from nichetune.engine.samples.samples import Samples


@dataclass(frozen=True, eq=False)
class Centres(Layout):
    """The clusters' centres, one a row. A place belongs to the nearest."""

    KINDS = ("nearest",)

    places: Floats

    def folds_of(self, x: Floats, y: Floats) -> Ints:
        """Each point's cluster; a tie goes to the first."""
        folds, least = np.ones(len(x), dtype=np.intp), np.full(len(x), np.inf)
        for fold, (east, north) in enumerate(self.places, start=1):
            squared = (x - east) ** 2 + (y - north) ** 2
            folds[squared < least] = fold
            np.minimum(least, squared, out=least)
        return folds

    def draw(self, samples: Samples, extent: Bounds, progress: Progress) -> Drawing:
        """The part of the extent that is nearest to each centre."""
        reach = 2 * np.hypot(extent.east - extent.west, extent.north - extent.south)
        shapes = []
        for own in self.places:
            shape = box(*extent)
            for other in self.places[(self.places != own).any(axis=1)]:
                back = reach * (own - other) / np.linalg.norm(own - other)
                along = back[::-1] * (1, -1)
                near_side = (own + other) / 2 + [along, along + back, back - along, -along]
                shape = shape.Intersection(polygon(near_side))
            shapes.append(shape)
        return self.KINDS[0], shapes

    def numbers(self, fold: int) -> Numbers:
        """The fold's centre."""
        return tuple(self.places[fold - 1].tolist())

    @classmethod
    def restore(cls, rows: Sequence[Numbers]) -> "Centres":
        """A centre from each row."""
        return cls(np.array(rows).reshape(len(rows), 2))


def clusters(samples: Samples, options: Partitioning, seed: int) -> tuple[Folds, Centres]:
    """The records' clusters as `elapid.GeographicKFold` finds them, with the nearest background."""
    x, y, k = samples.records.x, samples.records.y, options.k
    points = np.column_stack([x, y])
    require_k(k, 2, len(np.unique(points, axis=0)), tr("the number of places with records"))
    elapid = require("elapid", tr("A partition into geographic clusters"))
    geopandas, cluster, threadpoolctl = map(
        importlib.import_module, ("geopandas", "sklearn.cluster", "threadpoolctl")
    )
    records = geopandas.GeoSeries(geopandas.points_from_xy(x, y))
    folds = np.empty(len(x), dtype=np.intp)
    with threadpoolctl.threadpool_limits(1, "openmp"):  # sums differ with the number of threads
        splits = elapid.GeographicKFold(n_splits=k, random_state=seed).split(records)
        for fold, (_, withheld) in enumerate(splits, start=1):
            folds[withheld] = fold
        # elapid drops its centres, and k-means can stop before they are the clusters' means.
        centres = Centres(cluster.KMeans(k, random_state=seed).fit(points).cluster_centers_)
    background = centres.folds_of(samples.background.x, samples.background.y)
    return Folds.numbered(options.scheme.value, k, folds, background), centres
