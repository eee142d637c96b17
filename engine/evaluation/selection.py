"""The rules that select one candidate."""

from collections.abc import Sequence
from dataclasses import dataclass

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.labels import label
from nichetune.engine.core.settings import Rule
from nichetune.engine.core.text import tr
from nichetune.engine.evaluation.outcomes import Outcome

_LOW, _HIGH = 1, -1
_CRITERIA = {
    Rule.AICC: (("aicc", _LOW),),
    Rule.BIC: (("bic", _LOW),),
    Rule.AUC_VAL: (("auc_val_avg", _HIGH),),
    Rule.AUC_DIFF: (("auc_diff_avg", _LOW),),
    Rule.AUC_TRAIN: (("auc_train", _HIGH),),
    Rule.OMISSION_THEN_AUC: (("or_10p_avg", _LOW), ("auc_val_avg", _HIGH)),
    Rule.OMISSION_THEN_BOYCE: (("or_10p_avg", _LOW), ("cbi_val_avg", _HIGH)),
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


def select(outcomes: Sequence[Outcome], default: Outcome, rule: Rule) -> Selection:
    """Apply a rule, or the first fallback under which some candidate is eligible."""
    fitted = [outcome for outcome in outcomes if outcome.model is not None]
    informative = [outcome for outcome in fitted if outcome.scores.get("ncoef") != 0]
    for used in (rule, Rule.OMISSION_THEN_AUC, Rule.DEFAULT_SETTINGS, Rule.AUC_TRAIN):
        if used is not Rule.DEFAULT_SETTINGS:
            best = best_under(used, informative or fitted)
        elif default.model is None:
            best = None
        else:
            is_flat = default.scores.get("ncoef") == 0
            best = None if is_flat and informative else default
        if best is not None:
            return Selection(best.candidate.settings, rule, used)
    raise NicheTuneError(
        tr(
            "No candidate could be fitted ({reason}). Change the predictors or the grid.",
            reason="; ".join(default.notes[:1]),
        )
    )


def best_under(rule: Rule, outcomes: Sequence[Outcome]) -> Outcome | None:
    """The best of the outcomes that have the rule's scores; ties go to the simpler model."""
    criteria = _CRITERIA[rule]
    left = [outcome for outcome in outcomes if all(name in outcome.scores for name, _ in criteria)]
    for name, sense in criteria:
        best = min((sense * outcome.scores[name] for outcome in left), default=0.0)
        left = [o for o in left if sense * o.scores[name] <= best + _TIES.get(name, _TIE)]
    return min(left, key=_simplicity, default=None)


def _simplicity(outcome: Outcome) -> tuple[float, float, int, str]:
    candidate = outcome.candidate
    ncoef = outcome.scores.get("ncoef", 0)
    return ncoef, -(candidate.rm or 0.0), len(candidate.fc or ""), candidate.settings
