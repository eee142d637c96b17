"""Thresholds of tree models omit the share of new records that their rule names."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

import nichetune as nt
from nichetune.engine.core.progress import LOGGED
from nichetune.engine.evaluation.cross_fit import cross_fitted
from nichetune.engine.maps.thresholds import training_cuts
from nichetune.engine.samples.training import DistinctRows

NAMES = ["a", "b", "c", "d"]
TENTH = nt.ThresholdRule.TENTH_PERCENTILE


def points(count, seed, spread=(0.5, 0.7, 1, 1)):
    values = np.random.default_rng(seed).normal(size=(count, 4)) * spread
    return pd.DataFrame(values, columns=NAMES).assign(species="one")


def tuned(method, records, background=None, **options):
    study = nt.Study(records, background=background, predictor_fields=NAMES)
    tuning = nt.Tuning(method, ("LQ",), (1,), **options)
    return nt.tune(study, tuning, nt.Partitioning(nt.Scheme.NONE))


def log_raw(model, fitted, values):
    return model.method.batch_predictor([fitted], True)(np.asarray(values, dtype=float))[0]


def cuts(model):
    own = model.selected
    return training_cuts(model, own.candidate.settings, lambda x: log_raw(model, own.model, x))


def omitted(model, fitted, cut):
    return np.mean(log_raw(model, fitted, points(2000, 3)[NAMES]) < cut)


@pytest.mark.parametrize("method", ["boosted", "ensemble"])
def test_the_tenth_percentile_omits_a_tenth_of_new_records(method, tmp_path):
    tuned(method, points(200, 1), points(1500, 2, 1)).save(tmp_path / "m.nichetune")
    model = nt.read_model(tmp_path / "m.nichetune")
    fitted = model.selected.model
    seen = np.quantile(log_raw(model, fitted, model.samples.records.values), 0.1)
    assert omitted(model, fitted, cuts(model)["10p"]) == pytest.approx(0.1, abs=0.04)
    assert omitted(model, fitted, seen) > 0.17
    if method == "ensemble":
        assert model.outcome("maxent").cross_fitted is None
        fits = nt.bootstrap(model, iterations=3).replicates.fits
        rates = [omitted(model, fit.model, np.log(fit.thresholds[TENTH])) for fit in fits]
        assert np.mean(rates) == pytest.approx(0.1, abs=0.04)


def test_no_record_scores_above_its_own_score_in_the_full_fit():
    model = tuned("boosted", points(40, 1).round(), points(100, 2, 1).round())
    own = log_raw(model, model.selected.model, model.samples.records.values)
    assert (model.selected.cross_fitted <= own + 1e-12).all()


def test_absences_are_withheld_too_and_the_order_of_rows_has_no_bearing():
    model = tuned("ensemble", points(20, 1), points(60, 2, 1))
    samples, forest = model.samples, model.outcome("forest")

    def scores(step):
        values = samples.records.values[::step], samples.background.values[::step]
        rows = replace(DistinctRows.of(samples.predictors, *values), has_absences=True)
        found = cross_fitted(model.method, {forest.candidate: forest.model}, rows, False, 1, LOGGED)
        return np.split(found[forest.candidate], [20])

    for forwards, backwards, count in zip(scores(1), scores(-1), (20, 60), strict=True):
        assert len(forwards) == count
        np.testing.assert_array_equal(forwards, backwards[::-1])
