"""The comparison of two niches, with the identity and similarity tests (Warren et al. 2008)."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.blas import single_threaded_blas
from nichetune.engine.core.errors import NicheTuneError, user_error
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.seeding import uniform_by_number
from nichetune.engine.core.text import listing, tr
from nichetune.engine.data.tables import Table
from nichetune.engine.evaluation.niches import CELLS, Measures, Region, Regions, Space, cells_of

IDENTITY, FIRST_MOVED, SECOND_MOVED = "identity", "similarity_first", "similarity_second"
_RISES_WITH_OVERLAP = ("d", "i", "stability")
_COLUMNS = ("first", "second", "measure", "observed", "test", "alternative", "null_mean", "p_value")
_TIE = 1e-12
_MOST_UNAVAILABLE = 0.05


@dataclass(frozen=True, eq=False)
class NicheSample:
    """One niche's records and background, as rows of predictor values."""

    name: str
    records: Floats
    background: Floats
    weights: Floats
    """How many repeats each background point stands for."""
    area: float
    """Of the region, which weights its background in the principal components."""


@dataclass(frozen=True, eq=False)
class NicheComparison:
    """Two niches in environmental space, and the tests of their overlap.

    Attributes:
        observed: The measures `d`, `i`, `expansion`, `stability` and `unfilling`.
        results: A table with a row for each test and measure.
        nulls: For each test, an array with a row an iteration and a column a measure.
    """

    samples: Sequence[NicheSample]
    space: Space
    bounds: Floats
    """The grid's lowest and highest scores, as two rows."""
    regions: Regions
    niches: Sequence[Floats]
    observed: Measures
    nulls: Mapping[str, Floats]
    seed: int

    @property
    def shared(self) -> list[float]:
        """The share of each niche that lies in conditions that both regions have."""
        return [float(niche[self.regions.shared].sum() / niche.sum()) for niche in self.niches]

    @property
    def results(self) -> Table:
        """A row for each test and measure."""
        rows = (self.row(test, measure) for test in self.nulls for measure in Measures._fields)
        return Table.from_rows(tr("Niche comparison"), _COLUMNS, rows)

    def null(self, test: str, measure: str) -> Floats:
        """A measure's values in the iterations where it is defined."""
        values = self.nulls[test][:, Measures._fields.index(measure)]
        return values[~np.isnan(values)]

    def row(self, test: str, measure: str) -> dict[str, str | float | None]:
        """Identity asks if niches overlap less than by chance, and similarity if more."""
        observed, null = getattr(self.observed, measure), self.null(test, measure)
        is_lower = (test == IDENTITY) == (measure in _RISES_WITH_OVERLAP)
        extreme = null <= observed + _TIE if is_lower else null >= observed - _TIE
        is_defined = not np.isnan(observed)
        cells = (
            *(sample.name for sample in self.samples),
            measure,
            observed if is_defined else None,
            test,
            "lower" if is_lower else "higher",
            float(null.mean()) if len(null) else None,
            (int(extreme.sum()) + 1) / (len(null) + 1) if is_defined else None,
        )
        return dict(zip(_COLUMNS, cells, strict=True))


@single_threaded_blas()
def compare_samples(
    names: Sequence[str],
    samples: Sequence[NicheSample],
    corrected: bool,
    iterations: int,
    seed: int,
    progress: Progress,
) -> NicheComparison:
    """Compare two samples whose columns are the predictors with these names."""
    _require_overlapping_ranges(names, samples)
    background = np.vstack([sample.background for sample in samples])
    weights = np.concatenate([s.weights * (s.area / s.weights.sum()) for s in samples])
    varies = np.ptp(background, axis=0) > 0
    if constant := [name for name, kept in zip(names, varies, strict=True) if not kept]:
        progress.alert(
            "Dropped for being constant over the samples: {names}.", names=listing(constant)
        )
    space = Space.of([n for n in names if n not in constant], background[:, varies], weights)
    values = [s.records for s in samples] + [s.background for s in samples]
    scores = [space.scores(part[:, varies]) for part in values]
    bounds = np.quantile(np.vstack(scores), [0, 1], axis=0)
    points = [(part - bounds[0]) / (bounds[1] - bounds[0]) for part in scores]
    # Sorted, so that the order of a table's rows cannot change a p-value.
    records = [part[np.lexsort(part.T)] for part in points[:2]]
    both = [Region.of(p, s.weights, progress) for p, s in zip(points[2:], samples, strict=True)]
    regions = Regions(both[0], both[1], corrected)
    if not regions.shared.any():
        raise user_error(
            "The two regions have no conditions in common, so a difference between the niches "
            "cannot be told from the difference between the regions. Check the predictors' "
            "units, widen the study areas, or leave out predictors that only tell the regions "
            "apart."
        )
    for sample, region, own in zip(samples, both, records, strict=True):
        _require_available(sample.name, region, own, progress)
    first, second = (region.niche(own, progress) for region, own in zip(both, records, strict=True))
    draws = {
        IDENTITY: (
            regions.compare(both[0].niche(ours, progress), both[1].niche(theirs, progress))
            for ours, theirs in _splits(regions, records, iterations, seed)
        ),
        FIRST_MOVED: (regions.compare(n, second) for n in _moved(first, both[0], iterations, seed)),
        SECOND_MOVED: (
            regions.compare(first, n) for n in _moved(second, both[1], iterations, seed)
        ),
    }
    nulls = {test: np.empty((iterations, len(Measures._fields))) for test in draws}
    for index in range(iterations):
        progress.advance(index / iterations)
        for test, measures in draws.items():
            nulls[test][index] = next(measures)
    observed = regions.compare(first, second)
    return NicheComparison(samples, space, bounds, regions, (first, second), observed, nulls, seed)


def _require_overlapping_ranges(names: Sequence[str], samples: Sequence[NicheSample]) -> None:
    """Two axes can miss the one predictor that keeps the regions wholly apart."""
    lows = np.max([sample.background.min(axis=0) for sample in samples], axis=0)
    highs = np.min([sample.background.max(axis=0) for sample in samples], axis=0)
    if apart := [name for name, low, high in zip(names, lows, highs, strict=True) if low > high]:
        raise user_error(
            "The two regions have no conditions in common, since their ranges do not overlap in: "
            "{names}. Check the units, widen the study areas, or leave these predictors out.",
            names=listing(apart),
        )


def _require_available(name: str, region: Region, records: Floats, progress: Progress) -> None:
    """Drawn background can miss rare conditions, and a niche is cut to those that it shows."""
    count = int((~region.available[cells_of(records)]).sum())
    text = tr(
        "{count} of the {total} records of {name} lie in conditions too rare for the background "
        "to show. Raise N_BACKGROUND, or give a smaller study area.",
        count=count,
        total=len(records),
        name=name,
    )
    if count > max(1, _MOST_UNAVAILABLE * len(records)):
        raise NicheTuneError(text)
    if count:
        progress.warn(text)


def _splits(
    regions: Regions, records: Sequence[Floats], count: int, seed: int
) -> Iterator[list[Floats]]:
    """Random splits of the pooled records into the original sizes.

    If one niche holds in both regions, a record's odds of being from the first are in proportion
    to how much commoner its conditions are there. Ranking by these log odds plus logistic noise
    (Pareto sampling) draws such a split; in one region it is a plain permutation.
    """
    pool = np.vstack(records)
    odds = (regions.first.density / regions.second.density)[cells_of(pool)]
    for index in range(count):
        uniform = uniform_by_number(np.arange(len(pool)) + index * len(pool), seed)
        keys = uniform / (1 - uniform) / (odds if regions.corrected else 1)
        yield np.split(pool[keys.argsort()], [len(records[0])])


def _moved(niche: Floats, region: Region, count: int, seed: int) -> Iterator[Floats]:
    """The niche with its peak moved to random conditions of its region, as common as they are."""
    running = (region.density * region.available).cumsum()
    targets = running.searchsorted(uniform_by_number(np.arange(count), seed) * running[-1])
    peak, padded = np.array(divmod(niche.argmax(), CELLS)), np.pad(niche, CELLS)
    for target in targets:
        row, column = CELLS + peak - divmod(target, CELLS)
        yield padded[row : row + CELLS, column : column + CELLS] * region.available
