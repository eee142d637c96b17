"""The forest and boosted trees, against LightGBM called directly and against known truths."""

import json
import sys
import zipfile
from dataclasses import replace

import lightgbm
import numpy as np
import pytest

import nichetune as nt
from nichetune.engine.core.progress import LOGGED
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.methods.registry import method_named
from nichetune.engine.samples.training import DistinctRows
from tests.helpers import Log

METHODS = ["forest", "boosted"]
PREDICTORS = [Predictor("a"), Predictor("b"), Predictor("c", categorical=True), Predictor("d")]
SAMPLING = nt.Sampling(species="Virtualis montana", n_background=300)
COMMON = {
    "objective": "binary",
    "boost_from_average": False,
    "bagging_freq": 1,
    "min_data_per_group": 1,
    "cat_smooth": 1,
    "cat_l2": 0,
    "num_threads": 1,
    "force_col_wise": True,
    "seed": 1,
    "verbosity": -1,
}


def points(count, seed):
    """In the order of `DistinctRows`, with 40 classes, which take two words of a bit set."""
    rng = np.random.default_rng(seed)
    values = rng.normal(size=(count, 4))
    values[:, 2] = rng.integers(40, size=count)
    return values[values[:, 0].argsort()]


def suitable(values):
    return values[(values[:, 1] > 0) & (values[:, 2] % 3 == 0)]


def fit(name, records, background, weights=None, predictors=PREDICTORS, has_absences=False):
    """The default candidate's suitability, after a trip through JSON."""
    method = method_named(name)
    rows = DistinctRows.of(predictors, records, background, weights)
    training = replace(rows, has_absences=has_absences).training(False)
    ((_, result),) = method.fit(training, [method.default_candidate(len(records))], LOGGED)
    assert np.exp(result.log_raw) @ training.background == pytest.approx(1)
    model = method.load(json.loads(json.dumps(method.dump(result.model))), len(predictors))
    return lambda values: method.scale(model)(method.batch_predictor([model], True)(values)[0])


RECORDS, BACKGROUND, NEW = suitable(points(600, 1)), points(800, 2), points(1000, 3) * [2, 2, 1, 2]
X, Y = np.vstack([RECORDS, BACKGROUND]), np.repeat([1, 0], [len(RECORDS), len(BACKGROUND)])
NEW[::50, 2] = 77  # a class that training lacks


def test_the_forest_equals_lightgbm():
    settings = COMMON | {
        "boosting": "rf",
        "num_leaves": 64,
        "min_data_in_leaf": 1,
        "bagging_fraction": 0.632,
        "pos_bagging_fraction": 0.632,
        "neg_bagging_fraction": 0.632 * len(RECORDS) / len(BACKGROUND),
        "feature_fraction_bynode": 0.5,
    }
    direct = lightgbm.train(settings, lightgbm.Dataset(X, Y, categorical_feature=[2]), 200)
    p = direct.predict(NEW)
    shares = np.log(p / (1 - p)) / 4 + 0.5
    assert fit("forest", RECORDS, BACKGROUND)(NEW) == pytest.approx(shares.clip(1e-9), abs=1e-12)


def test_boosted_trees_equal_lightgbm():
    settings = COMMON | {
        "num_leaves": 8,
        "learning_rate": 0.02,
        "bagging_fraction": 0.75,
        "min_data_in_leaf": 0,
        "min_sum_hessian_in_leaf": 0.5,
    }
    weights = np.where(Y, 1, len(RECORDS) / len(BACKGROUND))
    data = lightgbm.Dataset(X, Y, weight=weights, categorical_feature=[2])
    expected = lightgbm.train(settings, data, 200).predict(NEW)
    assert fit("boosted", RECORDS, BACKGROUND)(NEW) == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize("name", METHODS)
def test_classes_come_back_whatever_their_codes_and_the_predictors_order(name):
    def recoded(values):
        return (values * [1, 1, 1e9, 1] - [0, 0, 7e9, 0])[:, ::-1]

    scores = fit(name, RECORDS, BACKGROUND)(NEW)
    other = fit(name, recoded(RECORDS), recoded(BACKGROUND), predictors=PREDICTORS[::-1])
    assert other(recoded(NEW)).tolist() == scores.tolist()
    is_wet, is_liked = NEW[:, 1] > 0.2, NEW[:, 2] % 3 == 0
    assert scores[is_wet & is_liked].mean() > 2 * scores[is_wet & ~is_liked].mean()


@pytest.mark.parametrize("name", METHODS)
def test_weights_act_as_repeats_and_undo_a_bias(name):
    records = points(900, 4)
    records = records[(records[:, 0] > 0) | (np.arange(900) % 5 == 0)]
    effort = np.where(BACKGROUND[:, 0] > 0, 5, 1)
    weighted = fit(name, records, BACKGROUND, effort.astype(float))(NEW)
    assert weighted.tolist() == fit(name, records, BACKGROUND.repeat(effort, axis=0))(NEW).tolist()
    plain, east = fit(name, records, BACKGROUND)(NEW), NEW[:, 0] > 0
    bias, left = (scores[east].mean() - scores[~east].mean() for scores in (plain, weighted))
    assert abs(left) < bias / 3


@pytest.mark.parametrize("name", METHODS)
def test_absences_give_the_true_probabilities(name):
    def truth(values):
        return 1 / (1 + np.exp(2 - 1.5 * values[:, 1]))

    sites, new = points(3000, 5), points(1000, 6)
    sites[:, 2:] = new[:, 2:] = 0  # so some of a forest's trees find no split
    found = np.random.default_rng(7).random(3000) < truth(sites)
    predicted = fit(name, sites[found], sites[~found], has_absences=True)(new)
    assert predicted.mean() == pytest.approx(truth(new).mean(), abs=0.02)
    assert abs(predicted - truth(new)).mean() < 0.05


@pytest.mark.parametrize("name", METHODS)
@pytest.mark.parametrize(("n_records", "n_background"), [(1, 1), (2, 800), (60, 2)])
def test_the_smallest_folds_can_be_fitted(name, n_records, n_background):
    scores = fit(name, RECORDS[:n_records], BACKGROUND[:n_background])(NEW)
    assert ((scores > 0) & (scores <= 1)).all()


@pytest.mark.parametrize("name", METHODS)
def test_constant_predictors_give_a_flat_model(name):
    same = np.ones((10, 4)), np.ones((40, 4))
    assert fit(name, *same)(NEW) == pytest.approx(0.5)
    assert fit(name, *same, has_absences=True)(NEW) == pytest.approx(0.2)


@pytest.fixture(scope="module", params=METHODS)
def tuned(request, study):
    log, folds = Log(), nt.Partitioning(nt.Scheme.RANDOM, k=2)
    with nt.use_threads(3):
        model = nt.tune(study, nt.Tuning(request.param), folds, SAMPLING, progress=log)
    return model, log


def test_validation_auc_selects_without_a_warning(tuned):
    model, log = tuned
    assert not [warning for warning in log.warnings if "fallback" in warning]
    assert model.selected.scores["auc_val_avg"] == max(model.results.columns["auc_val_avg"]) > 0.8
    assert nt.select_model(model, nt.Rule.BIC).selection.fallback


def test_without_folds_the_default_settings_are_kept(study):
    model = nt.tune(study, nt.Tuning("forest"), nt.Partitioning(nt.Scheme.NONE), SAMPLING)
    assert model.selected is model.default
    assert not model.selection.fallback


def test_threads_change_nothing(tuned, study):
    model, settings = tuned[0], tuned[0].settings
    with nt.use_threads(1):
        again = nt.tune(study, settings.tuning, settings.partitioning, SAMPLING)
    assert (again.identity, again.results.columns) == (model.identity, model.results.columns)


def test_without_lightgbm_a_file_predicts_and_tuning_stops_at_once(
    tuned, study, tmp_path, monkeypatch
):
    model = tuned[0]
    model.save(tmp_path / "m.nichetune")
    monkeypatch.setitem(sys.modules, "lightgbm", None)
    values, read = model.samples.background.values, nt.read_model(tmp_path / "m.nichetune")
    assert np.array_equal(*(m.suitability(m.outcomes)(values) for m in (read, model)))
    with pytest.raises(nt.NicheTuneError, match=r"lightgbm is not installed.* install "):
        nt.tune(replace(study, occurrences="missing.csv"), model.settings.tuning)


def test_a_file_with_a_damaged_tree_is_refused(tuned, tmp_path):
    tuned[0].save(tmp_path / "m.nichetune")
    with zipfile.ZipFile(tmp_path / "m.nichetune") as whole:
        parts = {name: whole.read(name) for name in whole.namelist()}
    with zipfile.ZipFile(tmp_path / "bad.nichetune", "w") as bad:
        for name, content in parts.items():
            bad.writestr(name, content.replace(b'"trees": [[', b'"trees": [[99', 1))
    with pytest.raises(nt.NicheTuneError, match="damaged"):
        nt.read_model(tmp_path / "bad.nichetune")


def test_trees_refuse_to_be_hidden(tuned):
    with pytest.raises(nt.NicheTuneError, match="cannot be hidden"):
        tuned[0].without_records()
