"""How far each fold's test reaches beyond the conditions that train its models."""

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints, Mask
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import listing, tr
from nichetune.engine.partition.folds import Folds
from nichetune.engine.samples.samples import Samples


class _Ranks:
    """The samples' values, ranked once so that a fold costs only what it leaves out.

    Each distinct value of each predictor has its own number, in rising order.
    """

    def __init__(self, values: Floats, categorical: Mask) -> None:
        ranks = np.array([np.unique(column, return_inverse=True)[1] for column in values.T])
        self._ends = (ranks.max(axis=1) + 1).cumsum()
        self._starts = np.append(0, self._ends[:-1])
        self._numbers = ranks.T + self._starts
        self._counts = np.bincount(self._numbers.ravel())
        self._categorical = categorical

    def unseen(self, tested: Ints, left_out: Ints) -> Mask:
        """Which tested rows have a class that the rows left lack, or lie beyond their ranges."""
        numbers, counts = np.unique(self._numbers[left_out], return_counts=True)
        gone = numbers[counts == self._counts[numbers]]
        predictor = self._ends.searchsorted(gone, "right")
        start, end, place = self._starts[predictor], self._ends[predictor], np.arange(len(gone))
        # A range shrinks only by the values that are gone in an unbroken run from either end.
        from_below = gone - start == place - gone.searchsorted(start)
        from_above = end - gone == gone.searchsorted(end) - place
        lost = gone[from_below | from_above | self._categorical[predictor]]
        return np.isin(self._numbers[tested], lost).any(axis=1)


def novel_records(
    samples: Samples, folds: Folds, with_background: bool, progress: Progress
) -> Mask:
    """Which records lie outside the ranges of their fold's training records (and background)."""
    values = samples.records.values
    if with_background:
        values = np.concatenate([values, samples.background.values])
    ranks = _Ranks(values, np.array([predictor.categorical for predictor in samples.predictors]))
    novel = np.zeros(len(samples.records), dtype=bool)
    for split in folds.splits():
        progress.check()
        training = np.append(split.training_records, split.training_background)[: len(values)]
        tested = np.flatnonzero(split.withheld)
        novel[tested] = ranks.unseen(tested, np.flatnonzero(~training))
    return novel


def log_extrapolation(samples: Samples, folds: Folds, progress: Progress) -> None:
    """Log the share of each fold's records that lie outside the other folds' predictor ranges."""

    def shares(with_background: bool) -> str:
        novel = novel_records(samples, folds, with_background, progress)
        if folds.is_jackknife:
            return f"{novel.mean():.0%} ({novel.sum()}/{len(novel)})"
        outside = np.bincount(folds.records[novel], minlength=len(folds.labels) + 1)[1:]
        counts = zip(folds.labels, outside, folds.record_counts, strict=True)
        return listing(
            (
                tr("fold {label}: {share:.0%} ({m}/{n})", label=label, share=m / n, m=m, n=n)
                for label, m, n in counts
                if n
            ),
            most=50,
        )

    progress.tell(
        "Extrapolation: records outside the predictor ranges of the other folds' records: "
        "{shares}.",
        shares=shares(False),
    )
    if len(samples.background):
        progress.tell(
            "Outside the ranges of the training records and background together, where a "
            "model is clamped: {shares}.",
            shares=shares(True),
        )
