import pytest

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.settings import Rule
from nichetune.engine.evaluation.outcomes import Outcome
from nichetune.engine.evaluation.selection import select
from nichetune.engine.methods.maxent import Maxent, maxent_candidate


def outcome(classes, rm=1.0, ncoef=3, model=True, **scores):
    return Outcome(
        maxent_candidate(classes, rm), object() if model else None, {"ncoef": ncoef, **scores}
    )


DEFAULT = outcome("LQHP")
PLAIN = {"aicc": 9, "bic": 9, "auc_val_avg": 0.6, "auc_diff_avg": 0.2, "auc_train": 0.7}
PLAIN |= {"or_10p_avg": 0.3, "cbi_val_avg": 0.1}
GRID = [
    outcome("L", **PLAIN | {"aicc": 1}),
    outcome("Q", **PLAIN | {"bic": 1}),
    outcome("H", **PLAIN | {"auc_val_avg": 0.9, "cbi_val_avg": 0.9}),
    outcome("P", **PLAIN | {"auc_diff_avg": 0}),
    outcome("T", **PLAIN | {"auc_train": 0.9}),
    outcome("LQ", **PLAIN | {"or_10p_avg": 0.1, "auc_val_avg": 0.7}),
    outcome("LH", **PLAIN | {"or_10p_avg": 0.1, "cbi_val_avg": 0.5}),
]


@pytest.mark.parametrize(
    ("rule", "classes"), list(zip(Rule, ["L", "Q", "H", "P", "T", "LQ", "LH", "LQHP"], strict=True))
)
def test_each_rule(rule, classes):
    selection = select(Maxent(), GRID, DEFAULT, rule)
    assert (selection.settings, selection.fallback) == (f"fc.{classes}_rm.1", "")


def test_ties_go_to_fewer_coefficients_then_the_higher_multiplier():
    tied = [
        outcome("L", 4, 3, aicc=5),
        outcome("Q", 1, 2, aicc=5),
        outcome("H", 2, 2, aicc=5 + 1e-9),
    ]
    assert select(Maxent(), tied, DEFAULT, Rule.AICC).settings == "fc.H_rm.2"


@pytest.mark.parametrize("rule", list(Rule))
def test_a_flat_model_never_beats_one_with_coefficients(rule):
    flat = outcome("L", 4, 0, **PLAIN | {"auc_diff_avg": 0, "or_10p_avg": 0, "auc_val_avg": 0.9})
    assert select(Maxent(), [flat, GRID[2]], flat, rule).settings == "fc.H_rm.1"


def test_fallbacks_are_flagged():
    validated = [
        outcome("L", or_10p_avg=0.2, auc_val_avg=0.9),
        outcome("H", or_10p_avg=0.1, auc_val_avg=0.6),
    ]
    selection = select(Maxent(), validated, DEFAULT, Rule.AICC)
    assert (selection.settings, selection.used) == ("fc.H_rm.1", Rule.OMISSION_THEN_AUC)
    assert "Lowest AICc" in selection.fallback
    assert select(Maxent(), [outcome("L")], DEFAULT, Rule.AUC_VAL).used is Rule.DEFAULT_SETTINGS


def test_no_model_at_all_is_an_error():
    with pytest.raises(NicheTuneError, match="No candidate could be fitted"):
        select(Maxent(), [outcome("L", model=False)], outcome("LQ", model=False), Rule.AICC)
