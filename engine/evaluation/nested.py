"""Nested validation: the score of a whole choice, on records that had no part in it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace

import numpy as np

from nichetune.engine.core.errors import NicheTuneError, user_error
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.settings import Tuning
from nichetune.engine.core.text import tr
from nichetune.engine.data.tables import Table
from nichetune.engine.evaluation.cross_validation import CrossValidation, fold_outcome, summarise
from nichetune.engine.evaluation.outcomes import FoldOutcome
from nichetune.engine.evaluation.scoring import fold_metrics
from nichetune.engine.methods.base import Candidate
from nichetune.engine.methods.registry import method_named
from nichetune.engine.partition.folds import Folds, Split, packed
from nichetune.engine.samples.samples import Samples

_FEWEST_FOLDS = 3


@dataclass(frozen=True)
class Choice:
    """A candidate, and the predictors that it is fitted to."""

    candidate: Candidate
    predictors: tuple[str, ...]


@dataclass(frozen=True)
class Nested:
    """What was chosen without each fold, and how it scored on that fold."""

    scores: Mapping[str, float]
    """Each metric's statistics over the folds, named as in the results."""
    folds: tuple[FoldOutcome, ...] = ()
    choices: tuple[Choice, ...] = ()

    @property
    def table(self) -> Table:
        """A row a fold."""
        rows = [
            {"fold": fold.fold, "settings": choice.candidate.settings, "note": fold.note}
            | {"predictors": ",".join(choice.predictors), **fold.scores}
            for fold, choice in zip(self.folds, self.choices, strict=True)
        ]
        scored = (name for name in fold_metrics() if any(name in row for row in rows))
        columns = ("fold", "settings", "predictors", "n_train", "n_val", *scored, "note")
        return Table.from_rows(tr("Nested validation"), columns, rows)

    def sentence(self, plain: Mapping[str, float]) -> str:
        """The result, beside the scores of the choice that was made on all folds."""
        if "auc_val_avg" not in self.scores.keys() & plain.keys():
            return tr("Nested validation gave no AUC, since a fold could not be scored.")
        return tr(
            "In nested validation, with the whole choice repeated without each fold and scored on "
            "that fold, the AUC was {nested:.3f}, against {plain:.3f} in plain cross-validation.",
            nested=self.scores["auc_val_avg"],
            plain=plain["auc_val_avg"],
        )


def validate(
    choice: Choice,
    samples: Samples,
    folds: Folds,
    splits: Iterable[Split],
    tuning: Tuning,
    progress: Progress,
) -> tuple[FoldOutcome, ...]:
    """Fit one choice without each of these folds, and score it there."""
    method, rows = method_named(tuning.method), samples.subset(choice.predictors).distinct_rows()
    validation, outcomes = CrossValidation(method, [choice.candidate], rows, folds, tuning), []
    for split in splits:
        progress.check()
        trial = validation.trial(split)
        training = rows.training(tuning.add_samples, trial.training, split.training_background)
        ((_, fit),) = method.fit(training, [choice.candidate], progress)
        outcomes.append(fold_outcome(split, trial, fit))
    return tuple(outcomes)


def usable_splits(folds: Folds) -> list[Split]:
    """The folds that can be tested."""
    return [split for split in folds.splits() if split.can_train]


def require_nestable(folds: Folds) -> None:
    """Refuse folds that would leave a choice with fewer than two of its own."""
    if (count := len(usable_splits(folds))) < _FEWEST_FOLDS:
        raise user_error(
            "NESTED needs at least {least} folds that hold records, and there are {count}. "
            "Choose another PARTITION.",
            least=_FEWEST_FOLDS,
            count=count,
        )


def nested_validation(
    choose: Callable[[Samples, Folds, Progress], Choice],
    samples: Samples,
    folds: Folds,
    tuning: Tuning,
    progress: Progress,
) -> Nested:
    """Repeat a choice on each fold's training points, with the other folds as its own."""
    splits, choices, outcomes = usable_splits(folds), [], list[FoldOutcome]()
    for number, split in enumerate(splits):
        progress.advance(number / len(splits))
        try:
            choices.append(choose(*_inside(samples, folds, split), progress.muted()))
        except NicheTuneError as error:
            progress.check()
            raise user_error(
                "NESTED failed without fold {label}: {why}", label=split.label, why=error
            ) from error
        outcomes += validate(choices[-1], samples, folds, [split], tuning, progress)
    return Nested(summarise(outcomes), tuple(outcomes), tuple(choices))


def _inside(samples: Samples, folds: Folds, split: Split) -> tuple[Samples, Folds]:
    records, background, near = split.training_records, split.training_background, None
    if folds.buffer:
        kept = np.concatenate([records, background])
        near = np.array([packed(folds.in_buffer(n + 1)[kept]) for n in range(len(folds.labels))])
    points = samples.records.take(records), samples.background.take(background)
    numbers = folds.records[records], folds.background[background]
    return (
        replace(samples, records=points[0], background=points[1]),
        Folds(folds.scheme, folds.labels, *numbers, folds.buffer, near),
    )
