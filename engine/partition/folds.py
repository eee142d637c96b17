"""The fold of every record and background point, and what each fold leaves for training."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from nichetune.engine.core import limits
from nichetune.engine.core.arrays import Floats, Ints, Mask
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import listing, tr
from nichetune.engine.partition.difficulty import Distances

NO_FOLD = 0
_FEWEST_TRAINING_RECORDS = 2  # the penalties need a standard deviation


@dataclass(frozen=True, eq=False)
class Split:
    """One fold: its withheld records, and the records and background that train its models."""

    label: str
    withheld: Mask
    training_records: Mask
    training_background: Mask
    withheld_background: Mask
    """The fold's own background. Points in its buffer neither train nor belong to it."""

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
    buffer: float = 0.0
    """Points within this many metres of a fold's records do not train its models."""
    near: Ints | None = None
    """With a buffer, a row a fold: those points, records then background, as `packed` bits."""
    found: Mapping[str, float] = field(default_factory=dict)
    """What the partition chose by itself, for the `finding` of its declaration."""
    distances: Distances | None = None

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

    def hidden(self, labels: tuple[str, ...]) -> "Folds":
        """With other labels, and nothing that reveals a point."""
        none, verdict = np.empty(0, dtype=np.intp), self.distances and self.distances.hidden()
        return Folds(self.scheme, labels, none, none, self.buffer, None, self.found, verdict)

    def splits(self) -> Iterator[Split]:
        """The folds that hold records."""
        count = len(self.records)
        for fold in np.flatnonzero(self.record_counts) + 1:
            withheld, own = self.records == fold, self.background == fold
            records, background = ~withheld, ~own
            if self.buffer:
                near = self.in_buffer(int(fold))
                records &= ~near[:count]
                background &= ~near[count:]
            yield Split(self.labels[fold - 1], withheld, records, background, own)

    def in_buffer(self, fold: int) -> Mask:
        """Which records, then background points, lie in a fold's buffer."""
        if self.near is None:
            raise user_error(
                "This model file does not hold its folds' buffers. Use a model made without "
                "HIDE_RECORDS."
            )
        total = len(self.records) + len(self.background)
        return np.unpackbits(self.near[fold - 1].view(np.uint8), count=total).view(bool)


def packed(mask: Mask) -> Ints:
    """A mask as 64 bits a number, the one kind of integer that a model file stores."""
    return np.packbits(np.pad(mask, (0, -len(mask) % 64))).view("<i8")


def require_coordinates(*axes: Floats) -> None:
    """Refuse points without a place."""
    if any(np.isnan(axis).any() for axis in axes):
        raise user_error(
            "Spatial folds need coordinates for the records and the background. Add longitude "
            "and latitude columns, set X_FIELD and Y_FIELD, or choose random folds."
        )


def require_k(k: int, least: int, most: int, why: str) -> None:
    """Refuse a number of folds that the records cannot give; `why` says what `most` is."""
    if not least <= k <= most:
        raise user_error(
            "K is {k}, but must be from {least} to {why}, {most}.",
            k=k,
            least=least,
            why=why,
            most=most,
        )
    limits.require_at_most(k, limits.MAX_CLUSTERS, tr("folds"), tr("Choose a smaller K."))


def log_balance(folds: Folds, progress: Progress) -> None:
    """Log the folds' sizes, and warn of those that cannot be used."""
    if len(folds.records) < limits.FEW_RECORDS and not folds.is_jackknife:
        progress.alert(
            "With fewer than {count} records, jackknife folds are recommended.",
            count=limits.FEW_RECORDS,
        )
    if not folds.labels:
        progress.tell("No folds: the candidates are not cross-validated.")
        return
    counts = list(zip(folds.labels, folds.record_counts, folds.background_counts, strict=True))
    divides_background = folds.background.any()
    if folds.is_jackknife and not divides_background:
        sizes = tr("{count} of one record each", count=len(folds.records))
    else:
        sizes = listing(
            tr("fold {label}: {n} records and {m} background", label=label, n=n, m=background)
            if divides_background
            else tr("fold {label}: {n} records", label=label, n=n)
            for label, n, background in counts
        )
    progress.tell("Folds ({scheme}): {sizes}.", scheme=folds.scheme, sizes=sizes)
    if empty := [label for label, n, _ in counts if n == 0]:
        progress.alert(
            "Empty folds, with no records: {labels}. They are skipped, and their background "
            "is never withheld.",
            labels=listing(empty),
        )
    if divides_background and (loose := np.count_nonzero(folds.background == NO_FOLD)):
        progress.alert(
            "{count} background points are in no fold, and are never withheld.", count=loose
        )
    if folds.buffer:
        _log_buffer(folds, progress)
    if folds.distances:
        progress.info(str(folds.distances))


def _log_buffer(folds: Folds, progress: Progress) -> None:
    lost = []
    for split in folds.splits():
        progress.check()
        records = np.count_nonzero(~(split.training_records | split.withheld))
        background = np.count_nonzero(~(split.training_background | split.withheld_background))
        lost.append((records, background))
    records, background = np.mean(lost, axis=0)
    progress.tell(
        "The buffer of {metres:.10g} m takes a further {records:.1f} records (at most {most}) "
        "and {background:.1f} background points out of a fold's training, on average.",
        metres=folds.buffer,
        records=records,
        most=max(lost)[0],
        background=background,
    )


def warn_of_skipped(folds: Folds, progress: Progress) -> None:
    """Name the folds that leave too little to train on."""
    skipped = []
    for split in folds.splits():
        progress.check()
        if not len(folds.background):  # `tune` has yet to draw it
            split = replace(split, training_background=np.ones(1, dtype=bool))
        if not split.can_train:
            skipped.append(split.label)
    if skipped:
        progress.alert(
            "Too few records or no background are left to train on in fold {labels}, which "
            "tune will skip. Choose another partition, smaller squares or a smaller buffer.",
            labels=listing(skipped),
        )
