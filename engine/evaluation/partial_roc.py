"""The partial ROC of Peterson, Papeş and Soberón (2008)."""

import math

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.scales import Ranked
from nichetune.engine.core.seeding import uniform_by_number
from nichetune.engine.samples.training import as_repeats

BOOTSTRAPS = 500
RANDOM_SETS = 999

_VALUES_AT_ONCE = 250_000
_TIE = 1e-12
# Background was drawn with the keys of small numbers, and perhaps with the same seed.
_FIRST_KEYS = (2**48, 2**49)


def partial_roc(
    presences: Floats, background: Ranked, omission: float, seed: int, progress: Progress
) -> dict[str, float]:
    """The AUC ratio, its mean over bootstraps of half of the records, and a p-value.

    The p-value ranks the ratio among those of as many random points. The customary one, the
    share of bootstraps at or below 1, is no test: random records also average above 1.
    """
    count = len(presences)
    observed = float(auc_ratios(presences[None], background, omission)[0])

    def resampled(source: Floats, sets: int, size: int, first_key: int) -> Floats:
        reach, middle = _areas(source, background)
        ratios = []
        step = max(1, _VALUES_AT_ONCE // size)
        for start in range(0, sets, step):
            progress.check()
            numbers = np.arange(start * size, min(start + step, sets) * size, dtype=np.int64)
            picks = (uniform_by_number(numbers + first_key, seed) * len(source)).astype(np.intp)
            picks = picks.reshape(-1, size)
            ratios.append(_ratios(reach[picks], middle[picks], omission))
        return np.concatenate(ratios)

    bootstraps = resampled(presences, BOOTSTRAPS, -(-count // 2), _FIRST_KEYS[0])
    available = background.scores[as_repeats(np.diff(background.running))]
    by_chance = resampled(available, RANDOM_SETS, count, _FIRST_KEYS[1])
    return {
        "proc_ratio": observed,
        "proc_boot": float(bootstraps.mean()),
        "proc_p": (1 + np.count_nonzero(by_chance >= observed - _TIE)) / (1 + RANDOM_SETS),
    }


def auc_ratios(records: Floats, background: Ranked, omission: float) -> Floats:
    """For each row of scores, the area under the ROC curve over the area under the diagonal.

    Both are taken where the share of omitted records is below `omission`.
    """
    return _ratios(*_areas(records, background), omission)


def _areas(scores: Floats, background: Ranked) -> tuple[Floats, Floats]:
    """The share of the background that scores at least as high, and the same with ties halved."""
    below, not_above = background.below(scores), background.at_most(scores)
    return 1 - below / background.total, 1 - (below + not_above) / 2 / background.total


def _ratios(reach: Floats, middle: Floats, omission: float) -> Floats:
    count = reach.shape[1]
    last = count - max(1, math.ceil(omission * count - 1e-9))
    start = np.partition(reach, last, axis=1)[:, last]
    under_curve = 1 - np.maximum(middle, start[:, None]).mean(axis=1)
    under_diagonal = (1 - start**2) / 2
    # A model that must call everything suitable is no better than chance.
    return np.divide(under_curve, under_diagonal, out=np.ones(len(start)), where=start < 1)
