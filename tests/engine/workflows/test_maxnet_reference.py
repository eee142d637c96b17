"""Fits of real species against R's maxnet, run to convergence."""

from functools import cache

import numpy as np
import pytest

from nichetune.engine.core.settings import Partitioning, Sampling, Scheme, Tuning
from nichetune.engine.data.table_reader import read_table
from nichetune.engine.workflows.study import Study
from nichetune.engine.workflows.tune import tune
from tests.helpers import column, read_csv

read_once = cache(read_table)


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
