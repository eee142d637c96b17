"""The fold of every record and background point, and what each fold leaves for training."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from nichetune.engine.core.arrays import Ints, Mask
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import listing, tr

NO_FOLD = 0
_FEWEST_TRAINING_RECORDS = 2  # the penalties need a standard deviation


@dataclass(frozen=True, eq=False)
class Split:
    """One fold: its withheld records, and the records and background that train its models."""

    label: str
    withheld: Mask
    training_records: Mask
    training_background: Mask

    @property
    def can_train(self) -> bool:
        """Whether enough is left to fit a model to."""
        enough = self.training_records.sum() >= _FEWEST_TRAINING_RECORDS
        return bool(enough and self.training_background.any())


@dataclass(frozen=True, eq=False)
class Folds:
    """Folds are numbered from 1; background in `NO_FOLD` is never withheld."""

    scheme: str
    labels: tuple[str, ...]
    records: Ints
    background: Ints

    @classmethod
    def numbered(cls, scheme: str, count: int, records: Ints, background: Ints) -> "Folds":
        """Folds whose labels are their numbers."""
        return cls(scheme, tuple(str(fold + 1) for fold in range(count)), records, background)

    @property
    def record_counts(self) -> Ints:
        """The number of records in each fold."""
        return np.bincount(self.records, minlength=len(self.labels) + 1)[1:]

    @property
    def background_counts(self) -> Ints:
        """The number of background points in each fold."""
        return np.bincount(self.background, minlength=len(self.labels) + 1)[1:]

    @property
    def is_jackknife(self) -> bool:
        """Whether each record is a fold of its own."""
        return len(self.labels) > 0 and int(self.record_counts.max()) == 1

    def splits(self) -> Iterator[Split]:
        """The folds that hold records."""
        for fold in np.flatnonzero(self.record_counts) + 1:
            withheld = self.records == fold
            yield Split(self.labels[fold - 1], withheld, ~withheld, self.background != fold)


def log_balance(folds: Folds, progress: Progress) -> None:
    """Log the folds' sizes, and warn of those that cannot be used."""
    if not folds.labels:
        progress.info(tr("No folds: the candidates are not cross-validated."))
        return
    counts = list(zip(folds.labels, folds.record_counts, folds.background_counts, strict=True))
    if folds.is_jackknife:
        sizes = tr("{count} of one record each", count=len(folds.records))
    else:
        sizes = listing(
            tr("fold {label}: {n} records", label=label, n=n)
            + (tr(" and {n} background", n=background) if folds.background.any() else "")
            for label, n, background in counts
        )
    progress.info(tr("Folds ({scheme}): {sizes}.", scheme=folds.scheme, sizes=sizes))
    if empty := [label for label, n, _ in counts if n == 0]:
        progress.warn(
            tr(
                "Empty folds, with no records: {labels}. They are skipped, and their background "
                "is never withheld.",
                labels=listing(empty),
            )
        )
