"""The rules that select one candidate."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from nichetune.engine.core.errors import user_error
from nichetune.engine.core.labels import label
from nichetune.engine.core.settings import Rule
from nichetune.engine.core.text import tr
from nichetune.engine.evaluation.outcomes import Outcome
from nichetune.engine.evaluation.scoring import metric
from nichetune.engine.methods.base import Method

CRITERIA = {
    Rule.AICC: ("aicc",),
    Rule.BIC: ("bic",),
    Rule.AUC_VAL: ("auc_val_avg",),
    Rule.AUC_DIFF: ("auc_diff_avg",),
    Rule.AUC_TRAIN: ("auc_train",),
    Rule.OMISSION_THEN_AUC: ("or_10p_avg", "auc_val_avg"),
    Rule.OMISSION_THEN_BOYCE: ("or_10p_avg", "cbi_val_avg"),
}
# Two fits of one model differ by the solver's tolerance in likelihood, and by rounding in ranks.
_TIES = {"aicc": 1e-5, "bic": 1e-5}
_TIE = 1e-12


@dataclass(frozen=True)
class Selection:
    """The selected candidate, the rule that was asked for, and the one that made the choice."""

    settings: str
    asked: Rule | None
    used: Rule | None
    """Both rules are None for a candidate that the user named."""

    @property
    def fallback(self) -> str:
        """Says so if the rule that was asked for could not be used."""
        if self.asked is self.used or self.asked is None or self.used is None:
            return ""
        return tr(
            "no candidate is eligible under “{asked}”, so the fallback “{used}” made the selection",
            asked=label(self.asked),
            used=label(self.used),
        )


def select(
    method: Method[Any], outcomes: Sequence[Outcome], default: Outcome, rule: Rule
) -> Selection:
    """Apply a rule, or the first fallback under which some candidate is eligible."""
    if rule is Rule.AICC and method.rule:
        can_rank = method.rule in CRITERIA and eligible(method.rule, outcomes)
        rule = method.rule if can_rank else Rule.DEFAULT_SETTINGS
    for used in (rule, Rule.OMISSION_THEN_AUC, Rule.DEFAULT_SETTINGS, Rule.AUC_TRAIN):
        if used is not Rule.DEFAULT_SETTINGS:
            best = next(ranking(method, used, outcomes), None)
        else:
            is_outdone = not _is_informative(default) and any(map(_is_informative, outcomes))
            best = None if default.model is None or is_outdone else default
        if best is not None:
            return Selection(best.candidate.settings, rule, used)
    raise user_error(
        "No candidate could be fitted ({reason}). Change the predictors or the grid.",
        reason="; ".join(default.notes[:1]),
    )


def eligible(rule: Rule, outcomes: Sequence[Outcome]) -> list[Outcome]:
    """The outcomes that have a rule's scores. Flat models count only if all are flat."""
    fitted = list(filter(_is_informative, outcomes)) or [o for o in outcomes if o.model is not None]
    return [o for o in fitted if all(name in o.scores for name in CRITERIA[rule])]


def ranking(method: Method[Any], rule: Rule, outcomes: Sequence[Outcome]) -> Iterator[Outcome]:
    """The eligible outcomes from the best down; ties go to the simpler model."""

    def simplicity(o: Outcome) -> tuple[object, ...]:
        return o.scores.get("ncoef", 0), *method.simplicity(o.candidate), o.candidate.settings

    left = eligible(rule, outcomes)
    while left:
        tied = left
        for name in CRITERIA[rule]:
            better = metric(name).better
            best = max(better * outcome.scores[name] for outcome in tied)
            tied = [o for o in tied if better * o.scores[name] >= best - _TIES.get(name, _TIE)]
        first = min(tied, key=simplicity)
        left.remove(first)
        yield first


def _is_informative(outcome: Outcome) -> bool:
    return outcome.model is not None and outcome.scores.get("ncoef") != 0
