"""Models fitted to random points in place of the records (Bohl et al. 2019, Kass et al. 2020)."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from nichetune.engine.core import limits
from nichetune.engine.core.arrays import Floats, Ints, Mask
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.seeding import uniform_by_number
from nichetune.engine.core.settings import FEWEST_ITERATIONS, MAX_ITERATIONS
from nichetune.engine.core.text import tr
from nichetune.engine.core.workers import in_order
from nichetune.engine.data.tables import Table
from nichetune.engine.evaluation.cross_validation import CrossValidation, defined, rows_megabytes
from nichetune.engine.evaluation.outcomes import Outcome, tabled_metrics
from nichetune.engine.evaluation.scoring import (
    Trial,
    fold_metrics,
    mean_columns,
    metrics,
    training_metrics,
)
from nichetune.engine.methods.base import Fit
from nichetune.engine.partition.folds import NO_FOLD, Folds, Split
from nichetune.engine.samples.history import with_result_steps
from nichetune.engine.samples.training import EVERY, as_repeats

# Background was drawn with the keys of small numbers, and perhaps with the same seed.
_FIRST_KEY = 2**48


@dataclass(frozen=True)
class NullScores:
    """One iteration's training metrics, and its validation metrics averaged over the folds."""

    on_records: Mapping[str, float]
    """Validated on the real withheld records."""
    on_itself: Mapping[str, float]
    """Validated on the random points that stand in for them."""


def require_iterations(count: int) -> None:
    """Refuse too few or too many iterations of a null test."""
    if count < FEWEST_ITERATIONS:
        raise user_error("A null test needs at least {count} iterations.", count=FEWEST_ITERATIONS)
    limits.require_at_most(count, MAX_ITERATIONS, tr("iterations"), tr("Use fewer."))


def null_scores(
    validation: CrossValidation, iterations: int, seed: int, progress: Progress
) -> list[NullScores]:
    """Cross-validate the one candidate of `validation` on random points, so many times."""
    rows, folds = validation.rows, validation.folds
    n_fits = iterations * (1 + int(np.count_nonzero(folds.record_counts)))
    limits.require_at_most(
        n_fits,
        limits.MAX_FITS,
        tr("fits (iterations times folds)"),
        tr("Use fewer iterations, or a model with fewer folds."),
    )
    offsets = uniform_by_number(np.arange(iterations) + _FIRST_KEY // 2, seed)
    megabytes = rows_megabytes(validation.method, validation.candidates, rows)
    iterate = partial(_iterate, validation, offsets, seed)
    return list(in_order(iterate, range(iterations), progress, megabytes))


def _iterate(
    validation: CrossValidation, offsets: Floats, seed: int, iteration: int, progress: Progress
) -> NullScores:
    rows, folds = validation.rows, validation.folds

    def fit(records: Ints, background: Mask | slice) -> Fit | None:
        progress.check()
        training = rows.training(validation.tuning.add_samples, records, background)
        ((_, result),) = validation.method.fit(training, validation.candidates, progress)
        return result if isinstance(result, Fit) else None

    weights = np.ones(len(rows.background)) if rows.weights is None else rows.weights
    repeats = as_repeats(weights, offsets[iteration])
    pool = np.concatenate([rows.records, rows.background[repeats]])
    keys = np.arange(len(pool)) + _FIRST_KEY + iteration * len(pool)
    queue = uniform_by_number(keys, seed).argsort()
    drawn = stand_ins(replace(folds, background=folds.background[repeats]), queue)
    full = fit(pool[drawn], EVERY)
    trained = Trial(validation.method, rows, pool[drawn]).score(full)[0] if full else {}
    on_records, on_itself = [], []
    for split in (split for split in folds.splits() if split.can_train):
        in_pool = replace(split, training_background=split.training_background[repeats])
        training = pool[training_stand_ins(in_pool, drawn, queue)]
        trial = replace(validation.trial(split), training=training)
        own = replace(trial, withheld=pool[drawn[split.withheld]])
        result = fit(training, split.training_background)
        on_records.append(trial.score(result)[0] if result else {})
        on_itself.append(own.score(result)[0] if result else {})
    return NullScores(trained | _averages(on_records), trained | _averages(on_itself))


def stand_ins(folds: Folds, queue: Ints) -> Ints:
    """For each record, the point that takes its place; points are the records, then background.

    Each is the first free point of the shuffled `queue` in the record's own fold or, where that
    fold has no background of its own, anywhere.
    """
    labels = np.concatenate([folds.records, folds.background])[queue]
    drawn = np.full(len(folds.records), -1)
    free = np.ones(len(queue), dtype=bool)
    for fold in np.unique(folds.background[folds.background != NO_FOLD]):
        members = np.flatnonzero(folds.records == fold)
        places = np.flatnonzero(labels == fold)
        drawn[members] = queue[places[: len(members)]]
        free[places] = False
    rest = drawn < 0
    if not (folds.background == NO_FOLD).any():  # then the free points are only real records
        free = ~np.isin(queue, drawn)
    drawn[rest] = queue[free][: np.count_nonzero(rest)]
    return drawn


def training_stand_ins(split: Split, drawn: Ints, queue: Ints) -> Ints:
    """The stand-ins that train a fold, with any that it withholds or buffers drawn again."""
    allowed = np.concatenate([split.training_records, split.training_background])
    training = drawn[split.training_records]
    barred = ~allowed[training]
    if barred.any():
        allowed[training] = False
        # The head of the queue holds the stand-ins of the withheld records.
        training[barred] = queue[allowed[queue]][-np.count_nonzero(barred) :]
    return training


def _averages(by_fold: Sequence[Mapping[str, float]]) -> dict[str, float]:
    """As in tuning, a metric that any fold lacks has no average."""
    return defined(
        {
            metric: sum(scores.get(metric, np.nan) for scores in by_fold) / len(by_fold)
            for metric in fold_metrics()
            if by_fold
        }
    )


COLUMNS = (
    *("metric", "observed", "null_mean", "null_sd", "z"),
    *("p_value", "p_rank", "p_normal", "n_null", "note"),
)

_TIE = 1e-12


@dataclass(frozen=True, eq=False)
class NullTest:
    """One candidate and its null models."""

    species: str
    outcome: Outcome
    iterations: Sequence[NullScores]
    model: str = ""
    """The identity of the candidate's model."""

    @property
    def summary(self) -> Table:
        """A row a metric."""
        table = Table.from_rows(tr("Null test"), COLUMNS, map(self._row, _tested()))
        made_by = {"species": self.species, "model": self.model, "iterations": len(self.iterations)}
        made_by["candidate"] = self.outcome.candidate.settings
        return with_result_steps(table, "nullmodels", [made_by])

    @property
    def distribution(self) -> Table:
        """A row an iteration, validated on the real withheld records."""
        rows = ({"iteration": i, **null.on_records} for i, null in enumerate(self.iterations, 1))
        return Table.from_rows(tr("Null distribution"), ("iteration", *_tested()), rows)

    def values(self, metric: str, on_itself: bool = False) -> Floats:
        """A metric in the iterations that have it."""
        scores = (null.on_itself if on_itself else null.on_records for null in self.iterations)
        return np.array([own[metric] for own in scores if metric in own])

    def _row(self, metric: str) -> dict[str, object]:
        observed = self.outcome.scores.get(mean_columns([metric])[0])
        nulls = self.values(metric)
        row: dict[str, object] = {"metric": metric, "observed": observed, "n_null": len(nulls)}
        if observed is None:
            return row | {"note": tr("no test: the candidate itself lacks this metric")}
        if not len(nulls):
            return row | {"note": tr("no test: every null model is flat or failed")}
        sense = metrics()[metric].better
        p_rank = _rank_p(sense * observed, sense * nulls)
        # Real folds train and test one another, so their chance successes add up. Null models
        # tested on the real records lack that link, and alone would reject too often.
        p_itself = _rank_p(sense * observed, sense * self.values(metric, on_itself=True))
        row |= {"null_mean": nulls.mean(), "p_rank": p_rank, "p_value": max(p_rank, p_itself)}
        notes = []
        if lacking := len(self.iterations) - len(nulls):
            notes.append(tr("{count} null models are flat or failed in a fold", count=lacking))
        if np.ptp(nulls) > _TIE:
            spread = nulls.std(ddof=1)
            z = (observed - nulls.mean()) / spread
            row |= {"null_sd": spread, "z": z, "p_normal": math.erfc(sense * z / math.sqrt(2)) / 2}
        else:
            notes.append(tr("no null_sd, z or p_normal: the null models all score alike"))
        return row | {"note": "; ".join(notes)}


def _rank_p(observed: float, nulls: Floats) -> float:
    """The share that do at least as well, counting the observed model itself."""
    return (1 + np.count_nonzero(nulls >= observed - _TIE)) / (1 + len(nulls))


def _tested() -> list[str]:
    return [*training_metrics(), *tabled_metrics(())]
