"""Fits to presences and absences, from the table to the report."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import brier_score_loss, log_loss, roc_auc_score

import nichetune as nt
from nichetune.engine.partition.columns import SCHEME
from tests.helpers import column, read_csv, read_tif

ONE = nt.Tuning(feature_classes=("LQ",), multipliers=(1,), use_absences=True)
RANDOM, NO_FOLDS = nt.Partitioning(nt.Scheme.RANDOM, k=3), nt.Partitioning(nt.Scheme.NONE)


def survey(count, seed=0):
    """A table of sites, their values, and the true probabilities."""
    chance = np.random.default_rng(seed)
    x, y, a, b = chance.random((4, count))
    truth = expit(5 * a - 3 * b**2 - 2)
    found = (chance.random(count) < truth).astype(int)
    return {"x": x, "y": y, "a": a, "b": b, "presence": found}, np.column_stack([a, b]), truth


def fitted(table, tuning=ONE, partitioning=NO_FOLDS):
    return nt.tune(nt.Study(table, predictor_fields=["a", "b"]), tuning, partitioning)


def probabilities(model, values):
    return model.suitability([model.selected])(values)[0]


@pytest.mark.parametrize("multiplier", [0.5, 20])
def test_the_fit_is_a_lasso_logistic_regression_with_maxents_penalties(multiplier):
    table, values, _ = survey(400)
    model = fitted(table, replace(ONE, multipliers=(multiplier,)))
    found, features = table["presence"], np.hstack([values, values**2])
    features = (features - features.min(axis=0)) / np.ptp(features, axis=0)
    count = found.sum()
    assert count > 100  # so that the class constant is 0.05
    spread = features[found == 1].std(axis=0, ddof=1)
    scaled = features / (multiplier * np.maximum(0.001, spread * 0.05 / count**0.5))
    unit = np.abs(scaled).max()
    lasso = LogisticRegression(
        C=unit / count, l1_ratio=1, solver="saga", tol=1e-10, max_iter=100_000, random_state=0
    ).fit(scaled / unit, found)
    expected = lasso.predict_proba(scaled / unit)[:, 1]
    np.testing.assert_allclose(probabilities(model, values), expected, atol=1e-5)
    scores, ncoef = model.selected.scores, np.count_nonzero(lasso.coef_)
    assert scores["ncoef"] == ncoef
    assert scores["log_lik"] == pytest.approx(-log_loss(found, expected, normalize=False), abs=1e-3)
    assert scores["bic"] == pytest.approx(ncoef * np.log(400) - 2 * scores["log_lik"])


def test_true_probabilities_come_back_also_from_the_model_file(tmp_path):
    table, values, truth = survey(5000)
    fitted(table).save(tmp_path / "m.nichetune")
    model = nt.read_model(tmp_path / "m.nichetune")
    for each in (model, model.without_records()):
        assert np.abs(probabilities(each, values) - truth).mean() < 0.02


@pytest.mark.parametrize("partitioning", [RANDOM, nt.Partitioning()])
def test_a_fold_is_scored_on_presences_and_absences_that_did_not_train_it(partitioning):
    table, values, _ = survey(300)
    model = fitted(table, partitioning=partitioning)
    folds, found = np.zeros(300), table["presence"]
    folds[model.samples.records.rows] = model.folds.records
    folds[model.samples.background.rows] = model.folds.background
    assert folds.all()
    for number, fold in enumerate(model.selected.folds, start=1):
        out = folds == number
        alone = fitted({name: cells[~out] for name, cells in table.items()})
        trained, tested = probabilities(alone, values[~out]), probabilities(alone, values[out])

        def skill(predicted, sites, cut):
            return (predicted >= cut)[sites == 1].mean() + (predicted < cut)[sites == 0].mean() - 1

        cuts = np.sort(trained[found[~out] == 1])
        cut = cuts[np.argmax([round(skill(trained, found[~out], cut), 12) for cut in cuts])]
        gaps = np.bincount((tested * 10).astype(int), tested - found[out])
        expected = {
            "auc_val": roc_auc_score(found[out], tested),
            "brier_val": brier_score_loss(found[out], tested),
            "tss_val": skill(tested, found[out], cut),
            "ece_val": np.abs(gaps).sum() / out.sum(),
        }
        assert {name: fold.scores[name] for name in expected} == pytest.approx(expected, abs=1e-6)


def test_folds_in_a_field_label_the_absences_too():
    table = survey(200)[0] | {"fold": np.arange(200) % 3 + 1}
    model = fitted(table, partitioning=nt.Partitioning(nt.Scheme.USER))
    assert np.array_equal(model.folds.background, table["fold"][table["presence"] == 0])


def test_a_survey_goes_from_rasters_to_a_map_of_probabilities_and_a_report(example, tmp_path):
    rasters, sampling = [example.climate, example.soil], nt.Sampling("Virtualis montana")
    model = nt.tune(nt.Study(example.survey, rasters), ONE, sampling=sampling)
    rows = [row for row in read_csv(example.survey) if row["species"] == sampling.species]
    found = column(rows, "presence")
    assert len(model.samples.records) == found.sum()
    assert len(model.samples.background) == (found == 0).sum()
    model.predict(rasters, tmp_path / "map.tif")
    cells = model.samples.grid.cells(column(rows, "longitude"), column(rows, "latitude"))
    assert read_tif(tmp_path / "map.tif").ravel()[cells].mean() == pytest.approx(found.mean())
    nt.report(model, tmp_path / "report.html", odmap=tmp_path / "odmap.csv")
    page = (tmp_path / "report.html").read_text("utf-8")
    for words in (
        "tenths of predicted probability",
        "Brier score",
        "Bernoulli",
        "USE_ABSENCES=true",
    ):
        assert words in page
    assert "cloglog" not in page
    assert "presence/absence" in (tmp_path / "odmap.csv").read_text("utf-8")
    assert nt.importance(model).table.rows()[0]["gain_all"] is None


def test_what_cannot_work_with_absences_says_why(tmp_path):
    table = survey(100)[0]
    model, study = fitted(table), nt.Study(table, predictor_fields=["a", "b"])
    presences = {name: cells[table["presence"] == 1] for name, cells in table.items()}
    for step, words in (
        (lambda: nt.null_models(model), "fitted to absences"),
        (lambda: nt.export_lambdas(model, tmp_path / "m.lambdas"), "fitted to absences"),
        (lambda: fitted(table, replace(ONE, method="elapid_envelope")), "cannot be fitted to"),
        (lambda: nt.tune(replace(study, background=table), ONE), "Leave out BACKGROUND"),
        (lambda: fitted(presences), "Too few absences: 0"),
        (lambda: fitted({name: table[name] for name in "xyab"}), "Name it in PRESENCE_FIELD"),
    ):
        with pytest.raises(nt.NicheTuneError, match=words):
            step()


def test_absences_without_labels_are_dealt_at_random_only_to_random_folds():
    table, own = survey(200)[0], nt.Partitioning(nt.Scheme.USER)
    table["fold"] = np.where(table["presence"], np.where(table["x"] < 0.5, "1", "2"), "")
    with pytest.raises(nt.NicheTuneError, match="the absences have none"):
        fitted(table, partitioning=own)
    table[SCHEME] = ["random"] * 200
    assert set(fitted(table, partitioning=own).folds.background) == {1, 2}
