"""Metrics of a finished model on records that played no part in it."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.scales import Ranked, UnitScale, reaches
from nichetune.engine.core.text import tr
from nichetune.engine.evaluation import metrics
from nichetune.engine.evaluation.partial_roc import partial_roc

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
