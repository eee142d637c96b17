"""Fit candidates to all records and to each fold, and score every fit."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, count
from typing import Any

from nichetune.engine.core import limits
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.settings import Tuning
from nichetune.engine.core.text import listing, tr
from nichetune.engine.core.threads import ordered_map, thread_count
from nichetune.engine.evaluation.metrics import calibration, over_folds
from nichetune.engine.evaluation.outcomes import STATISTICS, FoldOutcome, Outcome
from nichetune.engine.evaluation.scoring import Scored, Trial, fold_metrics
from nichetune.engine.methods.base import Candidate, Failure, Fit, Method
from nichetune.engine.partition.folds import Folds, Split
from nichetune.engine.samples.samples import Samples
from nichetune.engine.samples.training import DistinctRows, TrainingSet

_MEGABYTES_FOR_THREADS = 8_000
_COPIES_OF_VALUES = 10
_COPIES_OF_FEATURES = 2


def defined(scores: Mapping[str, float | None]) -> dict[str, float]:
    """The scores that have a value."""
    return {name: value for name, value in scores.items() if value is not None and value == value}


@dataclass(frozen=True, eq=False)
class CrossValidation:
    """One method's candidates on one species' samples and folds."""

    method: Method[Any]
    candidates: Sequence[Candidate]
    rows: DistinctRows
    folds: Folds
    tuning: Tuning
    pretrained: Mapping[str | None, Any] | None = None
    """For a joint method: by each fold's label, and under None for the full fit."""

    def run(self, progress: Progress) -> list[Outcome]:
        """Each candidate's outcome, as yet without a likelihood."""
        n_fits = len(self.candidates) * (1 + int((self.folds.record_counts > 0).sum()))
        remedy = tr("Use fewer folds, feature classes or multipliers.")
        limits.require_at_most(n_fits, limits.MAX_FITS, tr("fits (candidates times folds)"), remedy)
        limits.require_at_most(len(self.folds.labels), limits.MAX_FOLDS, tr("folds"), remedy)
        if starved := [split.label for split in self.folds.splits() if not split.can_train]:
            progress.alert(
                "Skipped for leaving too few records or no background to train on: fold "
                "{labels}. Choose another partition, or smaller checkerboard squares.",
                labels=listing(starved),
            )
        done, add_samples = count(1), self.tuning.add_samples

        def fits(
            training: TrainingSet, fold: str | None = None
        ) -> Iterator[tuple[Candidate, Fit | Failure]]:
            if self.pretrained:
                training = replace(training, pretrained=self.pretrained[fold])
            for pair in self.method.fit(training, self.candidates, progress):
                yield pair
                progress.advance(next(done) / n_fits)

        def work(split: Split | None) -> dict[Candidate, Any]:
            if split is None:
                training = self.rows.training(add_samples)
                trial = Trial(self.method, self.rows, self.rows.records)
                return {each: _full_outcome(each, trial, fit) for each, fit in fits(training)}
            trial = self.trial(split)
            training = self.rows.training(add_samples, trial.training, split.training_background)
            found = fits(training, split.label)
            return {candidate: fold_outcome(split, trial, fit) for candidate, fit in found}

        splits = (split for split in self.folds.splits() if split.can_train)
        full, *by_fold = ordered_map(work, chain([None], splits), progress)
        return [
            _with_folds(full[candidate], tuple(fold[candidate] for fold in by_fold))
            for candidate in self.candidates
        ]

    def trial(self, split: Split) -> Trial:
        """The rows that score one fold."""
        records, own = self.rows.records, None
        if self.tuning.fold_background and self.folds.background.any():
            own = (split.training_background, split.withheld_background)
        training, withheld = records[split.training_records], records[split.withheld]
        return Trial(self.method, self.rows, training, withheld, own, self.folds.is_jackknife)


def fit_megabytes(
    method: Method[Any],
    candidates: Sequence[Candidate],
    n_records: int,
    n_background: int,
    n_predictors: int,
) -> int:
    """An estimate of the memory that fitting the candidates to one training set needs."""
    features = method.values_per_point(candidates, n_predictors)
    a_point = _COPIES_OF_VALUES * n_predictors + _COPIES_OF_FEATURES * features
    values = a_point * (n_records + n_background) + len(candidates) * n_records
    return int(8 * values / 1e6) + 1


def rows_megabytes(method: Method[Any], candidates: Sequence[Candidate], rows: DistinctRows) -> int:
    """`fit_megabytes` for these rows."""
    sizes = len(rows.records), len(rows.background), len(rows.columns)
    return fit_megabytes(method, candidates, *sizes)


def threads_that_fit(method: Method[Any], candidates: Sequence[Candidate], samples: Samples) -> int:
    """How many fits to run at once. Refuses a job of which even one would not fit."""
    remedy = tr("Use fewer feature classes or multipliers.")
    limits.require_at_most(len(candidates), limits.MAX_CANDIDATES, tr("candidates"), remedy)
    sizes = len(samples.records), len(samples.background), len(samples.predictors)
    megabytes = fit_megabytes(method, candidates, *sizes)
    limits.require_at_most(
        megabytes,
        limits.MAX_FIT_MEGABYTES,
        tr("megabytes of memory for a fit, by estimate"),
        tr("Use fewer background points, predictors or feature classes."),
    )
    return max(1, min(thread_count(), _MEGABYTES_FOR_THREADS // megabytes))


def _full_outcome(candidate: Candidate, trial: Trial, fit: Fit | Failure) -> Outcome:
    if isinstance(fit, Failure):
        return Outcome(candidate, None, {}, notes=(tr("no model: {why}", why=fit.reason),))
    scores, notes = trial.score(fit)
    own = defined({"ncoef": fit.ncoef, "kkt_violation": fit.violation})
    return Outcome(candidate, fit.model, own | scores, notes=tuple(notes))


def fold_outcome(split: Split, trial: Trial, fit: Fit | Failure) -> FoldOutcome:
    """Score one fit on one fold, with the reason for any score that it lacks."""
    sizes = {"n_train": len(trial.training), "n_val": int(split.withheld.sum())}
    if isinstance(fit, Failure):
        return FoldOutcome(split.label, sizes, tr("no validation: {why}", why=fit.reason))
    scores, notes = trial.score(fit)
    scores = defined({**sizes, **scores, "kkt_violation": fit.violation})
    bins = calibration(*Scored(fit, trial).sites).tolist() if trial.rows.has_absences else []
    return FoldOutcome(split.label, scores, "; ".join(notes), tuple(map(tuple, bins)))


def summarise(folds: Sequence[FoldOutcome]) -> dict[str, float]:
    """Each metric's statistics over the folds. One that any fold lacks has none."""
    summary: dict[str, float] = {}
    for metric in fold_metrics():
        if folds and all(metric in fold.scores for fold in folds):
            values = over_folds([fold.scores[metric] for fold in folds])
            summary.update(zip((f"{metric}_{name}" for name in STATISTICS), values, strict=True))
    return defined(summary)


def _with_folds(full: Outcome, folds: tuple[FoldOutcome, ...]) -> Outcome:
    notes = [*full.notes, *dict.fromkeys(fold.note for fold in folds if fold.note)]
    if not folds:
        notes.append(tr("no validation metrics: there are no folds to test on"))
    elif len(folds) == 1:
        notes.append(tr("no _sd or _var: only one fold could be tested"))
    return Outcome(
        full.candidate, full.model, {**full.scores, **summarise(folds)}, folds, tuple(notes)
    )
