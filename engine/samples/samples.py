"""Records and background points with their predictor values: what a model is fitted to."""

from collections.abc import Collection
from dataclasses import dataclass, replace

import numpy as np

from nichetune.engine.core import limits
from nichetune.engine.core.arrays import Floats, Ints, Mask
from nichetune.engine.core.errors import TooFewRecordsError, user_error
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import listing, tr
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.data.tables import Table
from nichetune.engine.geo.crs import is_geographic
from nichetune.engine.geo.grid import Grid
from nichetune.engine.samples.steps import Step
from nichetune.engine.samples.tally import Reason, RowFilter, Tally
from nichetune.engine.samples.training import DistinctRows


@dataclass(frozen=True, eq=False)
class Points:
    """Points that cleaning kept."""

    x: Floats
    y: Floats
    values: Floats
    """One point a row, one predictor a column."""
    rows: Ints
    """Each point's row in the table that it came from; -1 for drawn background."""
    tally: Tally
    by_bias: bool = False
    """Whether they were drawn in proportion to a bias raster."""
    weights: Floats | None = None
    """How many repeats each background point stands for; None where each counts once."""
    dropped: Ints | None = None
    """The rows that cleaning dropped, without those of other species."""

    @classmethod
    def kept_by(cls, row_filter: RowFilter, x: Floats, y: Floats, values: Floats) -> "Points":
        """Those of a table's points that a filter keeps."""
        rows = np.flatnonzero(row_filter.kept)
        others = row_filter.dropped.get(Reason.OTHER_SPECIES, ())
        dropped = np.setdiff1d(np.flatnonzero(~row_filter.kept), others, assume_unique=True)
        return cls(x[rows], y[rows], values[rows], rows, row_filter.tally, dropped=dropped)

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def repeats(self) -> Floats:
        """Each point's weight, also where all are 1."""
        return np.ones(len(self)) if self.weights is None else self.weights

    @property
    def is_drawn(self) -> bool:
        """Whether they are cells that were drawn from rasters, and not rows of a table."""
        return bool((self.rows < 0).any())

    def take(self, which: Ints | Mask) -> "Points":
        """Some of the points, with their weights; the tally is left as it is."""
        parts = {name: getattr(self, name)[which] for name in ("x", "y", "values", "rows")}
        return replace(self, **parts, weights=None if self.weights is None else self.weights[which])

    def counted_like(self, others: "Points", crs: str) -> "Points":
        """With longitudes from 0 to 360 or from -180 to 180, where the others show which."""
        has_west = (others.x < 0).any()
        if not is_geographic(crs) or has_west == (others.x > 180).any():
            return self
        turn = -360 * (self.x > 180) if has_west else 360 * (self.x < 0)
        return replace(self, x=self.x + turn)


@dataclass(frozen=True, eq=False)
class Samples:
    """One species' records and background. Coordinates are in `crs`."""

    species: str
    predictors: tuple[Predictor, ...]
    records: Points
    background: Points
    crs: str
    grid: Grid | None = None
    """None when the values came from the points' own fields."""
    study_area: Table | None = None
    steps: tuple[Step, ...] = ()
    """What is known of how the records, the area, the predictors and the background were made."""
    has_absences: bool = False
    """Whether `background` holds surveyed sites where the species was not found."""

    def distinct_rows(self) -> DistinctRows:
        """The samples as fits take them."""
        records, background = self.records, self.background
        rows = DistinctRows.of(
            self.predictors, records.values, background.values, background.weights
        )
        return replace(rows, has_absences=self.has_absences)

    def subset(self, names: Collection[str]) -> "Samples":
        """With only these predictors, in their present order."""
        used = [place for place, p in enumerate(self.predictors) if p.name in names]
        records, background = (
            replace(points, values=points.values[:, used])
            for points in (self.records, self.background)
        )
        predictors = tuple(self.predictors[place] for place in used)
        return replace(self, predictors=predictors, records=records, background=background)

    def columns(self) -> Floats:
        """One predictor a row: the records' values, then the background's."""
        both = np.concatenate([self.records.values, self.background.values])
        return np.ascontiguousarray(both.T)


def require_enough_records(records: Points, most: int | None = None) -> None:
    """Refuse too few records to model, with the count at each cleaning step, and too many."""
    if len(records) < limits.MIN_RECORDS:
        raise TooFewRecordsError(
            tr(
                "Too few records: at least {least} are needed ({tally}). Add records, or use "
                "finer or wider rasters.",
                least=limits.MIN_RECORDS,
                tally=records.tally,
            )
        )
    remedy = tr("Thin them with nichetune:thinoccurrences.")
    limits.require_at_most(len(records), most or limits.MAX_RECORDS, tr("records"), remedy)


def require_background_size(count: int) -> None:
    """Refuse more background points than the limit."""
    remedy = tr("Use fewer; 10,000 to 100,000 are usually enough.")
    limits.require_at_most(count, limits.MAX_BACKGROUND, tr("background points"), remedy)


def require_few_classes(predictors: tuple[Predictor, ...], values: Floats) -> None:
    """Refuse a continuous predictor that was given as categorical."""
    for predictor, column in zip(predictors, values.T, strict=True):
        if predictor.categorical:
            limits.require_at_most(
                len(np.unique(column)),
                limits.MAX_CLASSES,
                tr("classes in the categorical predictor “{name}”", name=predictor.name),
                tr("Give it as a continuous predictor, or merge its classes."),
            )


def review(samples: Samples, progress: Progress) -> None:
    """Refuse samples that cannot be modelled, and say which predictors add nothing."""
    require_background_size(len(samples.background))
    if len(samples.background) < limits.MIN_RECORDS:
        raise user_error(
            "Too few background points ({tally}). Check their CRS, or give more.",
            tally=samples.background.tally,
        )
    columns = samples.columns()
    require_few_classes(samples.predictors, columns.T)
    constant = []
    seen: dict[tuple[bool, bytes], str] = {}
    for predictor, column in sorted(
        zip(samples.predictors, columns, strict=True), key=lambda pair: pair[0].name
    ):
        other = seen.setdefault((predictor.categorical, column.tobytes()), predictor.name)
        if column.min() == column.max():
            constant.append(predictor.name)
        elif other != predictor.name:
            progress.tell(
                "“{name}” is identical to “{other}”: their shared features are fitted once, "
                "and the repeats dropped.",
                name=predictor.name,
                other=other,
            )
    if len(constant) == len(samples.predictors):
        raise user_error("Every predictor is constant over the samples. Give predictors that vary.")
    if constant:
        progress.alert(
            "Dropped for being constant over the samples: {names}.", names=listing(constant)
        )
    _warn_of_separation(samples, columns, progress)


def _warn_of_separation(samples: Samples, columns: Floats, progress: Progress) -> None:
    """A predictor that tells every record from all background is usually a mistake."""
    sides = np.hsplit(columns, [len(samples.records)])
    apart = [
        predictor.name
        for predictor, ours, theirs in zip(samples.predictors, *sides, strict=True)
        if (
            not np.isin(ours, theirs).any()
            if predictor.categorical
            else ours.min() > theirs.max() or ours.max() < theirs.min()
        )
    ]
    if apart:
        progress.alert(
            "Every record lies outside the background's values of {names}, so any model will "
            "look perfect. Check that both use the same units and codes, and cover one region.",
            names=listing(apart),
        )
