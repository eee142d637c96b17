from dataclasses import replace

import numpy as np
import pytest

from nichetune.engine.core.errors import Cancelled, NicheTuneError
from nichetune.engine.core.settings import Partitioning, Scale, Scheme, Tuning
from nichetune.engine.core.threads import use_threads
from nichetune.engine.data.tables import Table
from nichetune.engine.workflows.importance import draw_importance, importance
from nichetune.engine.workflows.study import Study
from nichetune.engine.workflows.tune import tune
from tests.helpers import Log

ONE = Tuning(feature_classes=("LQ",), multipliers=(1,))
FOLDS = Partitioning(Scheme.RANDOM, k=3)


def fitted(*fields, classes=("kind",), tuning=ONE):
    """A species that rises with `strong` and, less, with `weak`."""
    rng = np.random.default_rng(8)
    values = rng.uniform(0, 1, (600, 3))
    columns = dict(zip(("strong", "weak", "noise"), values.T.tolist(), strict=True))
    columns |= {"kind": ["wet", "dry", "dry"] * 200, "constant": [7.0] * 600}
    columns |= {f"more{i}": rng.uniform(size=600).tolist() for i in range(12)}
    background = Table("background", columns)
    weights = np.exp(6 * values[:, 0] + 3 * values[:, 1])
    records = background.take(rng.choice(600, 90, p=weights / weights.sum()))
    study = Study(
        records, background=background, predictor_fields=fields, categorical_fields=classes
    )
    return tune(study, tuning, FOLDS)


@pytest.fixture(scope="module")
def found():
    return importance(fitted("noise", "weak", "strong", "constant"))


def row_of(found, name):
    return next(row for row in found.table.rows() if row["predictor"] == name)


def test_the_true_drivers_come_first(found):
    columns = found.table.columns
    assert columns["predictor"][:2] == ["strong", "weak"]
    assert sum(columns["importance"]) == pytest.approx(100)
    assert sum(columns["importance"][2:]) < 5


def test_refits_equal_tuning_runs_on_those_predictors(found):
    row = row_of(found, "weak")
    runs = {
        "alone": fitted("weak", classes=()),
        "without": fitted("noise", "strong", "constant"),
        "all": found.model,
    }
    for side, model in runs.items():
        scores = model.selected.scores
        assert row[f"auc_train_{side}"] == pytest.approx(scores["auc_train"], abs=1e-9)
        assert row[f"auc_val_{side}"] == pytest.approx(scores["auc_val_avg"], abs=1e-9)
        # The records are among the 600 background points, so a flat model gives each 1/600.
        gain = scores["log_lik"] / 90 - np.log(1 / 600)
        assert row[f"gain_{side}"] == pytest.approx(gain, abs=1e-6)


def test_every_empty_cell_has_its_reason(found):
    constant = row_of(found, "constant")
    assert (constant["importance"], constant["gain_alone"]) == (0, None)
    assert "*_alone" in constant["note"]
    single = importance(fitted("strong", classes=()), cross_validate=False).table.rows()[0]
    assert (single["importance"], single["gain_without"], single["auc_val_all"]) == (
        100,
        None,
        None,
    )
    assert "*_without" in single["note"]
    assert "auc_val" in single["note"]
    assert "JACKKNIFE" in importance(found.model, jackknife=False).table.rows()[0]["note"]


def test_neither_threads_nor_the_order_of_predictors_matter(found):
    with use_threads(1):
        turned = importance(fitted("constant", "strong", "weak", "noise"))
    for ours, theirs in zip(found.table.rows(), turned.table.rows(), strict=True):
        assert ours == pytest.approx(theirs, abs=1e-9)


def test_the_curve_of_a_linear_model_is_the_cloglog_of_a_line():
    model = fitted("strong", "weak", classes=(), tuning=replace(ONE, feature_classes=("L",)))
    records, background = model.samples.records.values, model.samples.background.values
    log_raw = np.log(model.suitability([model.selected], Scale.RAW)(background)[0])
    a, b, c = np.linalg.lstsq(np.column_stack([background, np.ones(600)]), log_raw, rcond=None)[0]
    entropy = -np.exp(log_raw) @ log_raw

    def expected(x):
        return 1 - np.exp(-np.exp(a * x + b * records[:, 1].mean() + c + entropy))

    curve = importance(model, jackknife=False).curves[0]
    low, high = background[:, 0].min(), background[:, 0].max()
    assert curve.values[curve.in_range][[0, -1]].tolist() == [low, high]
    assert curve.values[0] == pytest.approx(low - (high - low) / 4)
    np.testing.assert_allclose(curve.unclamped, expected(curve.values), atol=1e-9)
    np.testing.assert_allclose(curve.clamped, expected(curve.values.clip(low, high)), atol=1e-9)


def test_classes_are_named_and_held_at_the_commonest(found):
    rows = [row for row in found.curve_table.rows() if row["predictor"] == "kind"]
    assert [(row["label"], row["held_at"]) for row in rows] == [("dry", 0), ("wet", 0)]


def test_a_model_without_records_gives_curves_and_says_what_it_lacks(found):
    hidden = found.model.without_records()
    with pytest.raises(NicheTuneError, match="Importance needs the training records"):
        importance(hidden)
    held = importance(hidden, curves_only=True).curves[2].held_at
    assert held == pytest.approx(found.curves[2].held_at, abs=np.ptp(hidden.seen[2]) / 40)


def test_cancel(found):
    class Impatient(Log):
        def is_cancelled(self):
            return bool(self.fractions) and self.fractions[-1] > 0.2

    with pytest.raises(Cancelled):
        importance(found.model, progress=Impatient())


def test_every_predictor_gets_a_curve_in_the_page(tmp_path):
    model = fitted("strong", "constant", *(f"more{i}" for i in range(10)))
    draw_importance(importance(model, cross_validate=False), tmp_path / "page.html")
    text = (tmp_path / "page.html").read_text(encoding="utf-8")
    assert "Figure 4. Response curves, continued" in text
    assert "Validation AUC" not in text
