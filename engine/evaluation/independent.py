"""Metrics of a finished model on records that played no part in it."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.scales import Ranked, UnitScale, reaches
from nichetune.engine.core.seeding import uniform_by_number
from nichetune.engine.core.text import tr
from nichetune.engine.evaluation import metrics
from nichetune.engine.samples.training import as_repeats

CUTS = ("mtp", "10p", "mss", "user")
"""Minimum training presence, tenth percentile, most sensitivity plus specificity, user's own."""
_AT_EACH_CUT = ("thr", "or", "area", "p", "spec", "tss")
COLUMNS = (
    *("species", "settings", "n_present", "n_absent", "n_backgr"),
    *("auc", "cbi", "proc_ratio", "proc_boot", "proc_p", "auc_pa", "cor", "tss_max", "thr_max"),
    *(f"{metric}_{cut}" for cut in CUTS for metric in _AT_EACH_CUT),
    "note",
)
BOOTSTRAPS = 500
RANDOM_SETS = 999
_VALUES_AT_ONCE = 250_000
_TIE = 1e-12
# Background was drawn with the keys of small numbers, and perhaps with the same seed.
_FIRST_KEYS = (2**48, 2**49)


@dataclass(frozen=True, eq=False)
class Scored:
    """Sorted log(raw) at the test points; absences and background may be empty."""

    presences: Floats
    absences: Ranked
    background: Ranked
    as_mapped: UnitScale
    """From log(raw) to what the default map shows: cloglog, or the method's own score."""
    boyce_scale: UnitScale


def independent_scores(
    scored: Scored,
    cuts: Mapping[str, float],
    threshold: float | None,
    omission: float,
    seed: int,
    progress: Progress,
) -> dict[str, float]:
    """Every metric that the points allow, at the training `cuts` and the user's `threshold`.

    `omission` is the share of the records that the partial ROC tolerates.
    """
    scores = at_cuts(scored, cuts)
    if threshold is not None:
        every = np.concatenate([scored.presences, scored.absences.scores, scored.background.scores])
        cut = float(every[reaches(scored.as_mapped(every), threshold)].min(initial=np.inf))
        scores |= at_cuts(scored, {"user": cut}) | {"thr_user": threshold}
    if len(scored.background):
        scores["auc"] = metrics.auc(scored.presences, scored.background)
        scores["cbi"] = metrics.boyce(scored.presences, scored.background, scored.boyce_scale)
        scores |= partial_roc(scored.presences, scored.background, omission, seed, progress)
    if len(scored.absences):
        scores |= against_absences(scored)
    counts = (len(scored.presences), len(scored.absences), len(scored.background))
    return dict(zip(("n_present", "n_absent", "n_backgr"), counts, strict=True)) | scores


def why_empty(scores: dict[str, float]) -> list[str]:
    """Why cells of the results are empty."""
    reasons = {
        "auc": tr("no auc, cbi, proc_, area_ or p_: there is no background"),
        "auc_pa": tr("no auc_pa, cor, thr_max, spec_ or tss_: there are no absences"),
        "thr_mtp": tr("no _mtp, _10p or _mss: the model file holds no training records"),
    }
    flat = [name for name, value in scores.items() if value != value]
    return [reason for name, reason in reasons.items() if name not in scores] + [
        tr("no {metric}: the predictions are flat", metric=name) for name in flat
    ]


def against_absences(scored: Scored) -> dict[str, float]:
    """AUC, the correlation of suitability with presence, and the TSS at the best cut."""
    presences, absences = scored.presences, scored.absences
    best = at_cuts(scored, {"max": metrics.best_separation(presences, absences)})
    suitability = scored.as_mapped(np.concatenate([presences, absences.scores]))
    is_present = np.arange(len(suitability)) < len(presences)
    span = np.ptp(suitability)
    return {
        "auc_pa": metrics.auc(presences, absences),
        "cor": float(np.corrcoef(suitability / span, is_present)[0, 1]) if span else np.nan,
        "tss_max": best["tss_max"],
        "thr_max": best["thr_max"],
    }


def at_cuts(scored: Scored, cuts: Mapping[str, float]) -> dict[str, float]:
    """The metrics at thresholds of log(raw); a point at a threshold counts as suitable."""
    from scipy.special import bdtrc  # the binomial's upper tail

    found: dict[str, float] = {}
    count = len(scored.presences)
    for name, cut in cuts.items():
        omission = metrics.omission(scored.presences, cut)
        row = {"thr": float(scored.as_mapped(np.array([cut]))[0]), "or": omission}
        if len(scored.background):
            row["area"] = 1 - float(scored.background.below(cut)) / scored.background.total
            row["p"] = float(bdtrc(count - round(omission * count) - 1, count, row["area"]))
        if len(scored.absences):
            row["spec"] = float(scored.absences.below(cut)) / scored.absences.total
            row["tss"] = row["spec"] - omission
        found |= {f"{metric}_{name}": value for metric, value in row.items()}
    return found


def partial_roc(
    presences: Floats, background: Ranked, omission: float, seed: int, progress: Progress
) -> dict[str, float]:
    """The AUC ratio, its mean over bootstraps of half of the records, and a p-value.

    This is the partial ROC of Peterson, Papeş and Soberón (2008).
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
