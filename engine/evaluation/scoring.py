"""Every score of a fit, declared once: its column, function, title, direction and format."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

import numpy as np

from nichetune.engine.core import citations as cite
from nichetune.engine.core.arrays import Floats, Ints, Mask
from nichetune.engine.core.scales import TIE, Ranked
from nichetune.engine.core.text import tr
from nichetune.engine.evaluation.metrics import (
    auc,
    best_separation,
    boyce,
    calibration_error,
    omission,
    tenth_percentile,
)
from nichetune.engine.methods.base import Caution, Fit, Method
from nichetune.engine.samples.training import EVERY, DistinctRows

HIGH, LOW = 1, -1


def ranked_scores(log_raw: Floats, weights: Floats | None = None) -> Ranked:
    """Sort log(raw) for the metrics, with exact ties where a model cannot tell places apart.

    Ranks are taken on this scale because cloglog saturates at 1 and would tie the best sites.
    """
    return Ranked.of(_with_ties(log_raw), weights)


def sorted_scores(log_raw: Floats) -> Floats:
    """The same for points without weights."""
    scores = _with_ties(log_raw)
    scores.sort()
    return scores


def _with_ties(log_raw: Floats) -> Floats:
    return np.rint(log_raw * (1 / TIE)) * TIE


@dataclass(frozen=True, eq=False)
class Trial:
    """Which of the distinct rows play which part in scoring a fit."""

    method: Method[Any]
    rows: DistinctRows
    training: Ints
    withheld: Ints | None = None
    """None for a fit to all records."""
    own_background: tuple[Mask, Mask] | None = None
    """The background in training and in the fold, if the AUCs use these and not the whole."""
    is_jackknife: bool = False

    @cached_property
    def _metrics(self) -> dict[str, "Metric"]:
        names = training_metrics() if self.withheld is None else ("auc_train", *fold_metrics())
        declared = metrics()
        return {
            n: declared[n] for n in names if self.rows.has_absences or not declared[n].of_absences
        }

    def score(self, fit: Fit) -> tuple[dict[str, float], list[str]]:
        """The fit's metrics, and a note on each that has no value."""
        scored, scores, lacking = Scored(fit, self), {}, dict[str, list[str]]()
        for name, metric in self._metrics.items():
            value = metric.function(scored) if metric.function else ""
            if isinstance(value, str):
                lacking.setdefault(value, []).append(name)
            elif value == value:
                scores[name] = float(value)
        notes = (tr("no {names}: {why}", names=", ".join(n), why=why) for why, n in lacking.items())
        return scores, list(notes)


class Scored:
    """What a metric is computed from: one fit's log(raw), in rising order.

    Attributes:
        training: At the records that trained it.
        withheld: At the fold's records.
        background: At the whole background, with its weights.
        in_training: At the background for the training AUC.
        in_fold: At the background for the validation AUC.
    """

    def __init__(self, fit: Fit, trial: Trial) -> None:
        def ranked(which: Mask | slice) -> Ranked:
            return ranked_scores(fit.log_raw.take(rows.background[which]), rows.weights_of(which))

        self.fit, self.trial, rows = fit, trial, trial.rows
        self.training = self.withheld = sorted_scores(fit.log_raw.take(trial.training))
        if trial.withheld is not None:
            self.withheld = sorted_scores(fit.log_raw.take(trial.withheld))
        self.background = self.in_training = self.in_fold = ranked(EVERY)
        if trial.own_background is not None:
            self.in_training, self.in_fold = map(ranked, trial.own_background)

    @cached_property
    def auc_train(self) -> float:
        """The AUC of the training records."""
        return auc(self.training, self.in_training)

    @cached_property
    def auc_val(self) -> float | str:
        """The AUC of the withheld records."""
        if not len(self.in_fold):
            return tr("a fold has no background of its own")
        return auc(self.withheld, self.in_fold)

    @cached_property
    def sites(self) -> tuple[Floats, Floats]:
        """For a fit to absences: each withheld site's probability, and 1 if it is a presence."""
        scale = self.trial.method.scale(self.fit.model)
        predicted = scale(np.concatenate([self.withheld, self.in_fold.scores]))
        return predicted, (np.arange(len(predicted)) < len(self.withheld)) * 1.0


@dataclass(frozen=True)
class Metric:
    """A score, as tables, figures and rules need to know it."""

    title: str
    better: int
    """`HIGH` or `LOW`."""
    function: Callable[[Scored], float | str] | None = None
    """Its value for one fit, or why it has none. Without one, it is computed elsewhere."""
    on_folds: bool = False
    """Whether it is measured on withheld records, and so has _avg, _sd and _var."""
    phrase: str = ""
    """What the methods paragraph calls it."""
    format: str = ".3f"
    span: tuple[float, float] = (0.0, 1.0)
    of_absences: bool = False
    """Whether only a fit to absences has it."""
    is_headline: bool = False
    """Whether the log and the top of the report show it."""
    caution: Callable[[float], Caution | None] = lambda mean: None
    """A caution that the selected candidate's mean over the folds raises."""


def metrics() -> dict[str, Metric]:
    """Every score by its column, in the order of the tables."""
    omissions = tr(
        "the omission rates at the minimum and 10th-percentile training presence thresholds"
    )
    return {
        "ncoef": Metric(tr("Coefficients"), LOW, format=".0f", is_headline=True),
        "aicc": Metric("AICc", LOW, format=".1f"),
        "bic": Metric("BIC", LOW, format=".1f"),
        "delta_aicc": Metric("ΔAICc", LOW, format=".1f"),
        "delta_bic": Metric("ΔBIC", LOW, format=".1f"),
        "gain": Metric(tr("Training gain"), HIGH),
        "auc_train": Metric(tr("Training AUC"), HIGH, lambda s: s.auc_train),
        "cbi_train": Metric(tr("Training Boyce index"), HIGH, _boyce, span=(-1, 1)),
        "auc_val": Metric(
            tr("Validation AUC"),
            HIGH,
            lambda s: s.auc_val,
            on_folds=True,
            phrase=tr("the AUC against the whole background"),
            is_headline=True,
            caution=_weak,
        ),
        "auc_diff": Metric(
            tr("AUC difference"),
            LOW,
            lambda s: s.auc_val if isinstance(s.auc_val, str) else max(0, s.auc_train - s.auc_val),
            on_folds=True,
            phrase=tr("its shortfall from the training AUC"),
            is_headline=True,
            caution=_overfit,
        ),
        "or_mtp": Metric(
            tr("Minimum-presence omission"),
            LOW,
            lambda s: omission(s.withheld, s.training[0]),
            on_folds=True,
        ),
        "or_10p": Metric(
            tr("10% omission"),
            LOW,
            lambda s: omission(s.withheld, tenth_percentile(s.training)),
            on_folds=True,
            phrase=omissions,
            is_headline=True,
            caution=_omitting,
        ),
        "cbi_val": Metric(
            tr("Boyce index"),
            HIGH,
            _boyce,
            on_folds=True,
            phrase=tr("the continuous Boyce index ({boyce})", boyce=cite.BOYCE),
            span=(-1, 1),
            is_headline=True,
            caution=_unranked,
        ),
        "tss_val": Metric(
            tr("True skill statistic"),
            HIGH,
            _skill,
            on_folds=True,
            phrase=tr("the true skill statistic at the threshold that maximised it in training"),
            span=(-1, 1),
            of_absences=True,
            is_headline=True,
        ),
        "brier_val": Metric(
            tr("Brier score"),
            LOW,
            lambda s: float(np.mean(np.subtract(*s.sites) ** 2)),
            on_folds=True,
            phrase=tr("the Brier score"),
            of_absences=True,
            is_headline=True,
        ),
        "ece_val": Metric(
            tr("Calibration error"),
            LOW,
            lambda s: calibration_error(*s.sites),
            on_folds=True,
            phrase=tr("the expected calibration error in ten bins of probability"),
            of_absences=True,
        ),
    }


def metric(column: str) -> Metric:
    """The declaration of a score, or of its mean over the folds."""
    return metrics()[column.removesuffix("_avg")]


@cache
def training_metrics() -> tuple[str, ...]:
    """Those that are measured on the records that trained a full model."""
    return tuple(name for name, each in metrics().items() if each.function and not each.on_folds)


@cache
def fold_metrics() -> tuple[str, ...]:
    """Those that are measured on withheld records."""
    return tuple(name for name, each in metrics().items() if each.on_folds)


def mean_columns(names: Iterable[str]) -> list[str]:
    """The columns that hold these scores in the results."""
    on_folds = fold_metrics()
    return [f"{name}_avg" if name in on_folds else name for name in names]


def headline_columns() -> list[str]:
    """The columns of the scores that sum a candidate up."""
    return mean_columns(name for name, each in metrics().items() if each.is_headline)


def _skill(s: Scored) -> float | str:
    if isinstance(s.auc_val, str):
        return s.auc_val
    cut = best_separation(s.training, s.in_training)
    return float(s.in_fold.below(cut)) / s.in_fold.total - omission(s.withheld, cut)


def _boyce(s: Scored) -> float | str:
    if s.trial.rows.has_absences:
        return tr("the Boyce index needs background")
    if s.trial.is_jackknife:
        return tr("jackknife folds hold one record")
    value = boyce(s.withheld, s.background, s.trial.method.boyce_scale(s.fit.model))
    return value if value == value else tr("its ratios do not vary")


def _weak(auc: float) -> Caution | None:
    advice = tr(
        "Its validation AUC is {auc:.3f}, where 0.5 is chance. That is usual for a species that "
        "fills its study area; otherwise a predictor that matters may be missing.",
        auc=auc,
    )
    return (tr("The model discriminates weakly."), advice) if auc < 0.7 else None


def _overfit(gap: float) -> Caution | None:
    advice = tr(
        "Their AUC is {gap:.3f} below the training AUC, a sign of overfitting or of folds with "
        "unlike conditions.",
        gap=gap,
    )
    return (tr("The model does worse on withheld records."), advice) if gap > 0.1 else None


def _omitting(rate: float) -> Caution | None:
    advice = tr(
        "On average {rate:.1%} of a fold's withheld records fall below the threshold that should "
        "omit 10%. Take care in projecting the model to other places or times.",
        rate=rate,
    )
    return (tr("Omission is high."), advice) if rate > 0.2 else None


def _unranked(boyce: float) -> Caution | None:
    advice = tr(
        "At {boyce:.3f}, withheld records are no commoner where suitability is higher.", boyce=boyce
    )
    return (tr("The Boyce index is not positive."), advice) if boyce <= 0 else None
