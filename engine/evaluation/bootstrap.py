"""Bootstrap replicates: one candidate, refitted to records drawn with replacement."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints
from nichetune.engine.core.map_settings import ThresholdRule
from nichetune.engine.core.seeding import uniform_by_number
from nichetune.engine.core.settings import MAX_ITERATIONS
from nichetune.engine.methods.base import FittedModel
from nichetune.engine.samples.training import DistinctRows

STATISTICS = ("sd", "lower", "upper")
"""The rows of `summarise`, and their columns in tables."""
FEWEST_FOR_INTERVAL = 39
"""With fewer replicates, even the lowest and the highest span less than 95%."""

_FEWEST_OF_A_KIND = 2


@dataclass(frozen=True, eq=False)
class Replicate:
    """One refit, with each rule's threshold on its own records, as raw output."""

    number: int
    """With the seed, it gives the draw."""
    model: FittedModel
    thresholds: Mapping[ThresholdRule, float]


@dataclass(frozen=True, eq=False)
class Replicates:
    """The refits of the candidate with this name."""

    candidate: str
    seed: int
    fits: tuple[Replicate, ...]


def draw(rows: DistinctRows, number: int, seed: int) -> Ints:
    """The sites of one replicate, as places among the sorted records and then the sorted absences.

    Absences are drawn together with the presences, since their share is itself an estimate.
    Background only describes the region, and stays as it is.
    """
    n_records = len(rows.records)
    count = n_records + rows.has_absences * len(rows.background)
    while True:
        drawn = (uniform_by_number(np.arange(count) + number * count, seed) * count).astype(np.intp)
        records, absences = drawn[drawn < n_records], drawn[drawn >= n_records]
        if not rows.has_absences or min(len(records), len(absences)) >= _FEWEST_OF_A_KIND:
            return np.append(records, absences)
        number += MAX_ITERATIONS  # lots that no other replicate has


def resampled(rows: DistinctRows, number: int, seed: int) -> DistinctRows:
    """The samples of one replicate. The order of the user's rows has no bearing on them."""
    drawn, n_records = draw(rows, number, seed), len(rows.records)
    records = np.sort(rows.records)[drawn[drawn < n_records]]
    if not rows.has_absences:
        return replace(rows, records=records)
    absences = np.sort(rows.background)[drawn[drawn >= n_records] - n_records]
    return replace(rows, records=records, background=absences)


def summarise(values: Floats) -> Floats:
    """The standard deviation and the 95% percentile interval, for one replicate a row.

    Of n replicates, the limits have the ranks 0.025 (n + 1) and 0.975 (n + 1). The more usual
    ranks, from n - 1, would span only 93% with 100 replicates.
    """
    ordered, count = np.sort(values, axis=0), len(values)
    whole, part = divmod(max(0.025 * (count + 1) - 1, 0), 1)
    lower, upper = (
        side[int(whole)] + part * (side[int(whole) + 1] - side[int(whole)])
        for side in (ordered, ordered[::-1])
    )
    return np.array([ordered.std(axis=0, ddof=1), lower, upper])
