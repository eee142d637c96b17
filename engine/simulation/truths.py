"""Models that stand as the truth on a landscape, and how closely other models match them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.scales import TIE
from nichetune.engine.core.settings import Tuning
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.evaluation.importance import auc_drops, shares_of
from nichetune.engine.maxent.fitting import default_classes
from nichetune.engine.methods.base import BatchPredictor, Candidate, Method
from nichetune.engine.methods.maxent import Maxent
from nichetune.engine.surfaces.overlap import Ranking, overlap_of

MAXENT: Method[Any] = Maxent()


@dataclass(frozen=True, eq=False)
class Landscape:
    """The cells where a simulated species lives. All count alike, whatever their size."""

    predictors: tuple[Predictor, ...]
    x: Floats
    y: Floats
    values: Floats
    """One cell a row, one predictor a column."""
    future: Floats | None = None
    """The same predictors at another time, over the same cells or others."""


@dataclass(frozen=True, eq=False)
class Truth:
    """A fitted model that simulated records are drawn from."""

    candidate: Candidate
    ncoef: int
    predict_batch: BatchPredictor

    def surface(self, values: Floats) -> Floats:
        """Its log(raw) in some cells."""
        return self.predict_batch(values)[0]


def candidates_for(
    class_sets: Sequence[str], multipliers: Sequence[float], n_records: int
) -> list[Candidate]:
    """Every class set at every multiplier; without any, Maxent's default for the records."""
    classes = tuple(class_sets) or (default_classes(n_records),)
    return MAXENT.candidates(Tuning(feature_classes=classes, multipliers=tuple(multipliers)))


def surface_scores(
    truth: Floats, fits: Floats, ending: str, progress: Progress
) -> list[dict[str, float]]:
    """I, RR and both breadths for each fit's log(raw), under names with this ending."""
    overlap = overlap_of(np.vstack([truth, fits]), with_ranks=False, progress=progress)
    true_ranks = Ranking.of(truth, TIE)
    scores = []
    for row, fit in enumerate(fits, start=1):
        progress.check()
        found = {"i": overlap.i[0, row], "rr": true_ranks.agreement(Ranking.of(fit, TIE))}
        found |= {"breadth": overlap.breadth[row], "true_breadth": overlap.breadth[0]}
        scores.append({name + ending: float(value) for name, value in found.items()})
    return scores


def importance_match(
    truth: Truth,
    fits: BatchPredictor,
    records: Floats,
    background: Floats,
    seed: int,
    progress: Progress,
) -> Floats:
    """M for each fit; NaN where no predictor matters to it or to the truth.

    The truth is judged on the fits' own records and shuffle, so a perfect fit scores exactly 1.
    """

    def together(values: Floats) -> Floats:
        return np.vstack([truth.predict_batch(values), fits(values)])

    shares = shares_of(auc_drops(together, records, background, seed, progress))
    shares[~shares.any(axis=1)] = np.nan
    return 1 - np.abs(shares[1:] - shares[0]).sum(axis=1) / 2
