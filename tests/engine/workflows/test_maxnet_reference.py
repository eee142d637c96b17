"""Fits of an example species and of real ones against R's maxnet, run to convergence."""

from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from nichetune.engine.core.settings import Partitioning, Sampling, Scheme, Tuning
from nichetune.engine.data.table_reader import read_table
from nichetune.engine.workflows.study import Study
from nichetune.engine.workflows.tune import tune
from tests.helpers import column, read_csv

read_once = cache(read_table)
MAXNET = Path(__file__).with_name("maxnet")


@pytest.fixture(scope="module")
def montana():
    """The background is given, so that its points have equal weights, as in maxnet."""
    study = Study(
        MAXNET / "records.csv",
        background=MAXNET / "background.csv",
        predictor_fields=["bio1", "bio7", "bio12", "bio15"],
        categorical_fields=["soil"],
    )
    return tune(study, Tuning(multipliers=(1, 3)), Partitioning(Scheme.NONE))


@pytest.mark.parametrize("row", read_csv(MAXNET / "fits.csv"), ids=lambda row: row["settings"])
def test_the_example_species_equals_maxnet(montana, row):
    outcome = montana.outcome(row["settings"])
    assert outcome.scores["ncoef"] == int(row["ncoef"])
    assert outcome.model.entropy == pytest.approx(float(row["entropy"]), abs=1e-3)
    assert outcome.scores["auc_train"] == pytest.approx(float(row["auc_train"]), abs=1e-3)
    assert outcome.scores["log_lik"] == pytest.approx(float(row["log_lik"]), abs=0.02)
    places = [pd.read_csv(MAXNET / name, nrows=100) for name in ("background.csv", "future.csv")]
    np.testing.assert_allclose(
        montana.suitability([outcome])(pd.concat(places).to_numpy())[0],
        pd.read_csv(MAXNET / "predictions.csv")[row["settings"]],
        atol=2e-3,
    )


@pytest.mark.parametrize("species", ["sa04", "nz01", "awt22", "swi03"])
def test_fits_and_predictions_equal_maxnet(shared, species):
    records, background = (
        read_once(shared / f"data/nceas/{species[:-2]}_{kind}.csv")
        for kind in ("occurrences", "background")
    )
    fields = list(background.columns)[3:]
    categorical = [name for name in fields if name in ("age", "toxicats", "calc")]
    study = Study(
        records, background=background, predictor_fields=fields, categorical_fields=categorical
    )
    fits = [
        row for row in read_csv(shared / "reference/maxnet_fits.csv") if row["species"] == species
    ]
    predictions = read_csv(shared / "reference/maxnet_predictions.csv")
    assert len(fits) == 6
    for row in fits:
        tuning = Tuning(feature_classes=(row["fc"],), multipliers=(float(row["rm"]),))
        model = tune(study, tuning, Partitioning(Scheme.NONE), Sampling(species=species))
        (outcome,) = model.outcomes
        assert len(model.samples.records) == int(row["n"])
        assert outcome.scores["ncoef"] == int(row["ncoef"])
        assert outcome.model.entropy == pytest.approx(float(row["entropy"]), abs=1e-3)
        assert outcome.scores["log_lik"] == pytest.approx(float(row["log_lik"]), abs=0.02)
        own = [p for p in predictions if all(p[key] == row[key] for key in ("species", "fc", "rm"))]
        values = model.samples.background.values[column(own, "background_row").astype(int) - 1]
        assert len(own) > 100
        np.testing.assert_allclose(
            model.suitability([outcome])(values)[0], column(own, "cloglog"), atol=2e-3
        )
