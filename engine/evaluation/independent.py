"""Metrics of a finished model on records that played no part in it."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.progress import Progress
from nichetune.engine.evaluation import metrics
from nichetune.engine.evaluation.partial_roc import partial_roc
from nichetune.engine.surfaces.scales import Ranked

CUTS = ("mtp", "10p", "mss", "user")
"""Minimum training presence, tenth percentile, most sensitivity plus specificity, user's own."""
_AT_EACH_CUT = ("thr", "or", "area", "p", "spec", "tss")
COLUMNS = (
    *("species", "settings", "n_present", "n_absent", "n_backgr"),
    *("auc", "cbi", "proc_ratio", "proc_boot", "proc_p", "auc_pa", "cor", "tss_max", "thr_max"),
    *(f"{metric}_{cut}" for cut in CUTS for metric in _AT_EACH_CUT),
    "note",
)


@dataclass(frozen=True, eq=False)
class Scored:
    """Sorted log(raw) at the test points; absences and background may be empty."""

    presences: Floats
    absences: Ranked
    background: Ranked
    entropy: float
    as_mapped: Callable[[Floats], Floats]
    """From log(raw) to what the default map shows: cloglog, or the method's own score."""


def against_background(
    scored: Scored, omission: float, seed: int, progress: Progress
) -> dict[str, float]:
    """AUC, the Boyce index and the partial ROC; `omission` is the share that the ROC tolerates."""
    presences, background = scored.presences, scored.background
    return {
        "auc": metrics.auc(presences, background),
        "cbi": metrics.boyce(presences, background, scored.entropy),
        **partial_roc(presences, background, omission, seed, progress),
    }


def against_absences(scored: Scored, best_cut: float) -> dict[str, float]:
    """AUC, the correlation of suitability with presence, and the TSS at the best cut."""
    presences, absences = scored.presences, scored.absences
    best = at_cuts(scored, {"max": best_cut})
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
    found: dict[str, float] = {}
    count = len(scored.presences)
    for name, cut in cuts.items():
        omission = metrics.omission(scored.presences, cut)
        row = {"thr": float(scored.as_mapped(np.array([cut]))[0]), "or": omission}
        if len(scored.background):
            row["area"] = 1 - float(scored.background.below(cut)) / scored.background.total
            row["p"] = binomial_tail(count - round(omission * count), count, row["area"])
        if len(scored.absences):
            row["spec"] = float(scored.absences.below(cut)) / scored.absences.total
            row["tss"] = row["spec"] - omission
        found |= {f"{metric}_{name}": value for metric, value in row.items()}
    return found


def binomial_tail(hits: int, trials: int, chance: float) -> float:
    """The exact probability of at least so many hits."""
    if hits == 0 or chance >= 1:
        return 1.0
    if chance <= 0:
        return 0.0
    counts = np.arange(1, trials + 1)
    log_ways = np.log((trials - counts + 1) / counts).cumsum()
    log_terms = log_ways + counts * math.log(chance) + (trials - counts) * math.log1p(-chance)
    return min(1.0, math.exp(np.logaddexp.reduce(log_terms[hits - 1 :])))
