"""The words for scores and rules that a report's sections share."""

from nichetune.engine.core.settings import Rule
from nichetune.engine.core.text import tr
from nichetune.engine.evaluation.outcomes import Outcome
from nichetune.engine.evaluation.scoring import metric
from nichetune.engine.report.page import number


def score_text(outcome: Outcome, name: str) -> str:
    """A score, or a validation metric's mean ± its standard deviation over the folds."""
    scores, spec = outcome.scores, metric(name).format
    mean = number(scores.get(name, scores.get(f"{name}_avg")), spec)
    return f"{mean} ± {scores[f'{name}_sd']:{spec}}" if f"{name}_sd" in scores else mean


def has_spread(*outcomes: Outcome) -> bool:
    """Whether any of these has a standard deviation over the folds."""
    return any(name.endswith("_sd") for outcome in outcomes for name in outcome.scores)


def criterion(rule: Rule) -> str:
    """What a rule looks for, as it follows "the candidate with"."""
    return {
        Rule.AICC: tr("the lowest AICc"),
        Rule.BIC: tr("the lowest BIC"),
        Rule.AUC_VAL: tr("the highest mean validation AUC"),
        Rule.AUC_DIFF: tr("the lowest mean difference between training and validation AUC"),
        Rule.AUC_TRAIN: tr("the highest training AUC"),
        Rule.OMISSION_THEN_AUC: tr(
            "the lowest mean 10% omission rate and, among equals, the highest mean validation AUC"
        ),
        Rule.OMISSION_THEN_BOYCE: tr(
            "the lowest mean 10% omission rate and, among equals, the highest mean Boyce index"
        ),
        Rule.DEFAULT_SETTINGS: tr("the default settings"),
    }[rule]
