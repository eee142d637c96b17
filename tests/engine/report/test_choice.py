"""The opening says why the candidate was selected."""

from dataclasses import replace

from nichetune.engine.evaluation.selection import Selection
from tests.engine.report.wording import SMALL, headlines, lead, methods_paragraph, tuned


def test_a_candidate_chosen_by_name(model):
    model = replace(model, selection=Selection("fc.L_rm.3", None, None))
    assert "ourselves: linear features (L) with a regularisation multiplier of 3" in (
        methods_paragraph(model)
    )
    gap = model.selected.scores["aicc"] - model.default.scores["aicc"]
    assert "chosen by name" in lead(model)
    assert f"Their AICc is {gap:.1f} lower" in lead(model)
    assert "edge" not in headlines(model)


def test_a_flat_model_is_not_counted_among_the_ranked(study):
    model = tuned(study, tuning=replace(SMALL, multipliers=(1, 2, 1000)))
    assert "Of the 2 eligible candidates, out of 3" in lead(model)
    assert "2 could be ranked" in methods_paragraph(model)
    assert "flat" not in headlines(model)
    assert "flat" in headlines(replace(model, selection=Selection("fc.L_rm.1000", None, None)))
