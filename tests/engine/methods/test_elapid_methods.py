import subprocess
import sys

import elapid
import numpy as np
import pandas as pd
import pytest
from sklearn.inspection import partial_dependence, permutation_importance
from sklearn.metrics import roc_auc_score

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.settings import Partitioning, Rule, Sampling, Scheme, Tuning
from nichetune.engine.core.threads import use_threads
from nichetune.engine.store.model_file import read_model, write_model
from nichetune.engine.workflows.estimator import NicheEstimator
from nichetune.engine.workflows.tune import map_selected, tune
from tests.helpers import read_tif

SAMPLING = Sampling(species="Virtualis arida", n_background=300)
HALVES = Partitioning(Scheme.RANDOM, k=2)


def xy(samples, records=slice(None)):
    present = samples.records.values[records]
    x = np.vstack([present, samples.background.values])
    return x, (np.arange(len(x)) < len(present)).astype(int)


def beyond(x):
    """The samples, and the same with continuous values pushed past their ranges."""
    wider = x.copy()
    wider[:, :4] = x[:, :4] + 0.8 * (x[:, :4] - x[:, :4].mean(axis=0))
    return np.vstack([x, wider])


@pytest.mark.parametrize("classes", ["L", "QP", "LQHPT"])
def test_maxent_equals_calling_elapid(study, tmp_path, classes):
    tuning = Tuning("elapid_maxent", (classes,), (2,), add_samples=False)
    write_model(tune(study, tuning, HALVES, SAMPLING), tmp_path / "m.nichetune")
    model = read_model(tmp_path / "m.nichetune")
    outcome = model.outcomes[0]

    def direct(x, y):
        # Fits see predictors in order of name, and liblinear stops where that order leads it.
        order = np.argsort([predictor.name for predictor in model.samples.predictors])
        fitted = elapid.MaxentModel(classes.lower(), beta_multiplier=2, random_state=0)
        fitted.fit(x[:, order], y, categorical=[4])
        return lambda values: fitted.predict(values[:, order])

    x, y = xy(model.samples)
    ours = model.suitability([outcome])(beyond(x))[0]
    np.testing.assert_allclose(ours, direct(x, y)(beyond(x)), atol=1e-6)
    withheld = model.folds.records == 1
    test_x, test_y = xy(model.samples, withheld)
    expected = roc_auc_score(test_y, direct(*xy(model.samples, ~withheld))(test_x))
    assert outcome.folds[0].scores["auc_val"] == pytest.approx(expected, abs=1e-4)
    assert {"aicc", "bic", "log_lik"} <= set(outcome.scores)


def test_maxent_repeats_on_any_number_of_threads(study):
    tables = []
    for threads in (1, 3):
        with use_threads(threads):
            tuning = Tuning("elapid_maxent", ("LQH",), (1,))
            tables.append(tune(study, tuning, HALVES, SAMPLING).results.rows())
    assert tables[0] == tables[1]


def test_envelope_equals_calling_elapid_and_explains_empty_cells(study, tmp_path):
    tuning = Tuning("elapid_envelope", percentiles=(0, 10))
    write_model(tune(study, tuning, sampling=SAMPLING), tmp_path / "m.nichetune")
    model = read_model(tmp_path / "m.nichetune")
    x, y = xy(model.samples)
    for outcome, ends in zip(model.outcomes, [(0, 100), (10, 90)], strict=True):
        direct = elapid.NicheEnvelopeModel(ends).fit(x, y, categorical=[4])
        ours = model.suitability([outcome])(beyond(x))[0]
        np.testing.assert_allclose(ours, direct.predict(beyond(x)), atol=1e-7)
        weights = np.append(np.ones(y.sum()), model.samples.background.weights)
        expected = roc_auc_score(y, direct.predict(x), sample_weight=weights)
        assert outcome.scores["auc_train"] == pytest.approx(expected)
    assert model.selection.used is Rule.OMISSION_THEN_AUC
    for row in model.results.rows():
        assert row["aicc"] is None
        assert "no likelihood" in row["note"]
    map_selected(model, study, tmp_path / "map.tif")
    assert np.nanmax(read_tif(tmp_path / "map.tif")) == 1


def test_percentiles_must_be_lower_ends(study):
    with pytest.raises(NicheTuneError, match="from 0 to under 50"):
        tune(study, Tuning("elapid_envelope", percentiles=(2.5, 97.5)))


def test_without_elapid_its_methods_say_what_to_install_and_its_models_still_map(
    study, example, tmp_path
):
    saved = tmp_path / "m.nichetune"
    write_model(tune(study, Tuning("elapid_envelope"), HALVES, SAMPLING), saved)
    script = """
import sys
sys.modules.update(elapid=None, sklearn=None, threadpoolctl=None, qgis=None)
from nichetune.engine.store.model_file import read_model
from nichetune.engine.workflows.tune import *
model, study = read_model(sys.argv[1]), Study(*sys.argv[3:])
map_selected(model, study, sys.argv[2])
print(tune(study, Tuning("maxent", ("L",), (1,)), sampling=model.settings.sampling).species)
tune(study, Tuning("elapid_maxent"))
"""
    files = [saved, tmp_path / "map.tif", example.occurrences, example.climate, example.soil]
    done = subprocess.run([sys.executable, "-c", script, *files], capture_output=True, text=True)
    assert done.stdout.strip() == "Virtualis arida"
    assert (tmp_path / "map.tif").exists()
    assert "elapid is not installed" in done.stderr.splitlines()[-1]


def test_estimator_maps_through_elapid_as_we_do(model, model_file, study, example, tmp_path):
    rasters, theirs = [str(example.climate), str(example.soil)], str(tmp_path / "theirs.tif")
    elapid.apply_model_to_rasters(NicheEstimator(model_file), rasters, theirs, quiet=True)
    map_selected(model, study, tmp_path / "ours.tif")
    np.testing.assert_allclose(read_tif(theirs), read_tif(tmp_path / "ours.tif"), atol=1e-6)


def test_estimator_suits_inspection_tools_and_matches_columns_by_name(model):
    estimator = NicheEstimator(model, "LQ 1")
    x, y = xy(model.samples)
    frame = pd.DataFrame(x, columns=estimator.feature_names_in_)
    assert estimator.score(frame, y) == pytest.approx(
        roc_auc_score(y, model.suitability([model.outcome("LQ 1")])(x)[0])
    )
    importance = permutation_importance(estimator, frame, y, n_repeats=2, random_state=0)
    assert frame.columns[importance.importances_mean.argmax()] == "bio1"
    curve = partial_dependence(estimator, frame, ["bio1"], grid_resolution=20, percentiles=(0, 1))
    assert curve["grid_values"][0][curve["average"][0].argmax()] == pytest.approx(15, abs=2)
    assert np.array_equal(estimator.predict(frame[frame.columns[::-1]]), estimator.predict(x))
    with pytest.raises(NicheTuneError, match="needs these columns"):
        estimator.predict(frame.rename(columns={"bio1": "other"}))
    with pytest.raises(NicheTuneError, match="already fitted"):
        estimator.fit(x, y)


def test_estimator_follows_a_change_of_model(model, study):
    other = tune(study, Tuning("maxent", ("L",), (1,)), HALVES, SAMPLING)
    x, _ = xy(other.samples)
    changed = NicheEstimator(model).set_params(model=other)
    assert np.array_equal(changed.predict(x), other.suitability([other.selected])(x)[0])
