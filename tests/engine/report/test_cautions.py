"""A caution is raised just when it applies."""

from dataclasses import replace

import pytest

from nichetune.engine.core.settings import Rule, Scheme
from nichetune.engine.evaluation.selection import Selection
from nichetune.engine.report.cautions import cautions
from tests.engine.report.wording import SMALL, headlines, scored, tuned


def test_the_edge_of_the_grid_is_only_its_edge(study):
    model = tuned(study, tuning=replace(SMALL, multipliers=(1, 2, 3)), scheme=Scheme.NONE)
    for rm, expected in ((1, "lowest"), (2, ""), (3, "highest")):
        chosen = replace(model, selection=Selection(f"fc.L_rm.{rm}", Rule.AICC, Rule.AICC))
        found = dict(cautions(chosen)).get("The best multiplier is at the edge of the grid.", "")
        assert found.split()[3:4] == expected.split()


@pytest.mark.parametrize(
    ("score", "harmless", "worrying", "headline"),
    [
        ("auc_val_avg", 0.71, 0.69, "weakly"),
        ("auc_diff_avg", 0.09, 0.11, "worse on withheld"),
        ("or_10p_avg", 0.19, 0.21, "Omission is high"),
        ("cbi_val_avg", 0.01, 0.0, "Boyce"),
    ],
)
def test_cautions_on_scores(model, score, harmless, worrying, headline):
    assert headline not in headlines(scored(model, **{score: harmless}))
    assert headline in headlines(scored(model, **{score: worrying}))
