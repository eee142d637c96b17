"""Folds that are geographic clusters of records, from elapid's k-means."""

import importlib
from dataclasses import dataclass

import numpy as np

from nichetune.engine.core import limits
from nichetune.engine.core.arrays import Floats, Ints
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.optional import require
from nichetune.engine.core.text import tr

CLUSTERS = "clusters"


@dataclass(frozen=True, eq=False)
class Centres:
    """The clusters' centres, one a row. A place belongs to the nearest."""

    places: Floats

    def folds_of(self, x: Floats, y: Floats) -> Ints:
        """Each point's cluster; a tie goes to the first."""
        folds, least = np.ones(len(x), dtype=np.intp), np.full(len(x), np.inf)
        for fold, (east, north) in enumerate(self.places, start=1):
            squared = (x - east) ** 2 + (y - north) ** 2
            folds[squared < least] = fold
            np.minimum(least, squared, out=least)
        return folds


def find_clusters(x: Floats, y: Floats, k: int, seed: int) -> tuple[Ints, Centres]:
    """Each record's cluster as `elapid.GeographicKFold` finds it, and the centres."""
    points = np.column_stack([x, y])
    distinct = len(np.unique(points, axis=0))
    if not 2 <= k <= distinct:
        raise NicheTuneError(
            tr(
                "K is {k}, but must be from 2 to the number of places with records, {count}.",
                k=k,
                count=distinct,
            )
        )
    limits.require_at_most(k, limits.MAX_CLUSTERS, tr("clusters"), tr("Choose a smaller K."))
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
        centres = cluster.KMeans(n_clusters=k, random_state=seed).fit(points).cluster_centers_
    return folds, Centres(centres)
