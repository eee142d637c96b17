"""The cautions that the report of `scenarios` and its log share."""

import pytest

import nichetune as nt
from tests.helpers import Log

QUICK = nt.Tuning(feature_classes=("LQ",), multipliers=(1,))
WEAK, NOVEL = "The model discriminates weakly.", "Read those changes as extrapolation."


@pytest.mark.parametrize(
    ("species", "is_doubtful"), [("Virtualis communis", True), ("Virtualis montana", False)]
)
def test_a_weak_model_and_novel_conditions_are_named(
    study, example, tmp_path, species, is_doubtful
):
    model = nt.tune(study, QUICK, sampling=nt.Sampling(species=species, n_background=1000))
    given = (model, [example.climate, example.soil], example.future_climate, tmp_path)
    run = nt.scenarios(*given, report=tmp_path / "r.html", progress=(log := Log()))
    assert (model.selected.scores["auc_val_avg"] < 0.7) == is_doubtful
    assert (run.summary["novel_percent"][0] > 25) == is_doubtful
    for text in (log.text, (tmp_path / "r.html").read_text(encoding="utf-8")):
        assert (WEAK in text) == (NOVEL in text) == is_doubtful


def test_a_predictor_that_only_some_scenarios_supply_is_named(model, example, tmp_path):
    futures = {"own": [example.future_climate, example.soil], "bare": example.future_climate}
    nt.scenarios(model, [example.climate, example.soil], futures, tmp_path, progress=(log := Log()))
    assert "“soil” comes from today only in bare." in log.text
