from dataclasses import replace

import numpy as np
import pytest

import nichetune as nt
from nichetune.engine.core.settings import Likelihood
from tests.engine.samples.test_background import EQUAL_AREA, NO_FOLDS, biased_study
from tests.helpers import read_tif, write_tif

LOOSE = nt.Tuning(feature_classes=("LQ",), multipliers=(0.1,))


def raw_map(model, study):
    """Raw output in every cell, and the records' places in it."""
    raw = model.suitability([model.selected], nt.Scale.RAW)
    values, records = read_tif(study.predictors), model.samples.records
    places = (-records.y // 1000).astype(int), (records.x // 1000).astype(int)
    return raw(values.reshape(-1, 1)).reshape(values.shape), places


@pytest.mark.parametrize("likelihood", Likelihood)
def test_cells_count_by_their_effort_unless_enmevals_likelihood_is_asked_for(
    tmp_path, monkeypatch, likelihood
):
    monkeypatch.setattr("nichetune.engine.raster.stack.VALUES_IN_WINDOW", 8 * 60 * 16)
    study = biased_study(tmp_path, 60)
    tuning = replace(LOOSE, likelihood=likelihood)
    model = nt.tune(study, tuning, NO_FOLDS, nt.Sampling(n_background=1000))
    mass, places = raw_map(model, study)
    mass *= read_tif(study.bias) if likelihood is Likelihood.AS_SAMPLED else 1
    expected = np.log(mass[places] / mass.sum()).sum()
    assert model.selected.scores["log_lik"] == pytest.approx(expected, abs=1e-4)


def test_a_record_where_the_effort_is_0_gets_the_mean_effort(tmp_path):
    study = biased_study(tmp_path, 60)
    effort = read_tif(study.bias) * (np.arange(60) >= 20)
    write_tif(study.bias, effort, cell=1000, crs=EQUAL_AREA)
    model = nt.tune(study, LOOSE, NO_FOLDS)
    raw, places = raw_map(model, study)
    assert (effort[places] == 0).any()
    effort[places] = np.where(effort[places] == 0, effort.mean(), effort[places])
    expected = np.log((raw * effort)[places] / (raw * effort).sum()).sum()
    assert model.selected.scores["log_lik"] == pytest.approx(expected, abs=1e-4)


def test_a_given_background_has_the_likelihood_that_fields_have(tmp_path):
    study = biased_study(tmp_path, 60)
    background = nt.sample_background(study.predictors, count=500, bias=study.bias)
    on_rasters = nt.tune(replace(study, bias=None, background=background), LOOSE, NO_FOLDS)
    records = {"east": on_rasters.samples.records.values[:, 0]}
    in_fields = nt.Study(records, background=background, predictor_fields=["east"])
    expected = nt.tune(in_fields, LOOSE, NO_FOLDS).selected.scores["log_lik"]
    assert on_rasters.selected.scores["log_lik"] == pytest.approx(expected, abs=1e-8)


def test_many_species_have_the_weighted_likelihood_too(tmp_path):
    study = biased_study(tmp_path, 60)
    study = replace(study, occurrences=study.occurrences | {"species": ["Aus bus"] * 150})
    (row,) = nt.tune_species(study, tmp_path / "out", LOOSE, NO_FOLDS).rows()
    assert row["aicc"] == nt.tune(study, LOOSE, NO_FOLDS).selected.scores["aicc"]
