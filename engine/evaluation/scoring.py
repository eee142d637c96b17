"""The scores of one fit, on its training records and on withheld ones."""

from dataclasses import dataclass

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints, Mask
from nichetune.engine.evaluation import metrics
from nichetune.engine.methods.base import Fit
from nichetune.engine.samples.training import EVERY, DistinctRows
from nichetune.engine.surfaces.scales import TIE, Ranked

VALIDATION_METRICS = ("auc_val", "auc_diff", "or_mtp", "or_10p", "cbi_val")


@dataclass(frozen=True, eq=False)
class Trial:
    """Which of the distinct rows play which part in scoring a fold."""

    rows: DistinctRows
    training: Ints
    withheld: Ints
    own_background: tuple[Mask, Mask] | None = None
    """The background in training and in the fold, if the AUCs use these and not the whole."""
    with_boyce: bool = True


def ranked_scores(log_raw: Floats, weights: Floats | None = None) -> Ranked:
    """Sort log(raw) for the metrics, with exact ties where a model cannot tell places apart.

    Ranks are taken on this scale because cloglog saturates at 1 and would tie the best sites.
    """
    return Ranked.of(np.rint(log_raw * (1 / TIE)) * TIE, weights)


def sorted_scores(log_raw: Floats) -> Floats:
    """The same for points without weights."""
    return ranked_scores(log_raw).scores


def _background(fit: Fit, rows: DistinctRows, which: Mask | slice = EVERY) -> Ranked:
    return ranked_scores(fit.log_raw.take(rows.background[which]), rows.weights_of(which))


def _sorted_scores(fit: Fit, rows: Ints) -> Floats:
    return sorted_scores(fit.log_raw.take(rows))


def training_scores(fit: Fit, records: Ints, rows: DistinctRows) -> dict[str, float]:
    """A full model's AUC and Boyce index."""
    present, available = _sorted_scores(fit, records), _background(fit, rows)
    return {
        "auc_train": metrics.auc(present, available),
        "cbi_train": metrics.boyce(present, available, fit.model.entropy),
    }


def fold_scores(fit: Fit, trial: Trial) -> dict[str, float]:
    """A fold's training AUC and its validation metrics; NaN where one is not defined."""
    training, withheld = _sorted_scores(fit, trial.training), _sorted_scores(fit, trial.withheld)
    in_training = in_fold = whole = _background(fit, trial.rows)
    if trial.own_background is not None:
        in_training, in_fold = (_background(fit, trial.rows, part) for part in trial.own_background)
    auc_train = metrics.auc(training, in_training)
    auc_val = metrics.auc(withheld, in_fold) if len(in_fold) else np.nan
    return {
        "auc_train": auc_train,
        "auc_val": auc_val,
        "auc_diff": float(np.maximum(0.0, auc_train - auc_val)),
        "or_mtp": metrics.omission(withheld, training[0]),
        "or_10p": metrics.omission(withheld, metrics.tenth_percentile(training)),
        "cbi_val": metrics.boyce(withheld, whole, fit.model.entropy)
        if trial.with_boyce
        else np.nan,
    }
