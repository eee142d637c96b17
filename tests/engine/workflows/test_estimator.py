from itertools import permutations

import elapid
import numpy as np
import pandas as pd
import pytest

import nichetune as nt
from tests.helpers import read_tif


def cells(climate, soil):
    bands = [*(read_tif(climate, band) for band in range(1, 5)), read_tif(soil)]
    values = np.column_stack([band.ravel() for band in bands])
    return values[np.isfinite(values).all(axis=1)]


def test_elapid_cannot_map_rasters_in_another_order(model, example, tmp_path):
    rasters = [str(example.soil), str(example.climate)]
    with pytest.raises(nt.NicheTuneError, match="in the order bio1, bio7, bio12, bio15, soil"):
        elapid.apply_model_to_rasters(
            nt.NicheEstimator(model), rasters, str(tmp_path / "map.tif"), quiet=True
        )


@pytest.mark.parametrize("time", ["climate", "future_climate"])
def test_every_order_that_ranges_can_tell_is_refused(model, example, time):
    estimator, values = nt.NicheEstimator(model), cells(getattr(example, time), example.soil)
    accepted = set()
    for order in permutations(range(5)):
        try:
            estimator.predict(values[::20, order])
        except nt.NicheTuneError:
            continue
        accepted.add(order)
    assert (0, 1, 2, 3, 4) in accepted
    assert accepted <= {(0, 1, 2, 3, 4), (1, 0, 2, 3, 4)}  # bio7's range lies within bio1's


@pytest.mark.parametrize("warming", [0, 6, 25])
def test_new_conditions_in_the_right_order_are_accepted(model, example, warming):
    estimator = nt.NicheEstimator(model)
    values = cells(example.future_climate, example.soil)
    values[:, 0] += warming
    named = estimator.predict(pd.DataFrame(values, columns=estimator.feature_names_in_))
    for rows in np.array_split(np.arange(len(values)), 200):  # elapid passes a window at a time
        np.testing.assert_allclose(estimator.predict(values[rows]), named[rows], rtol=1e-12)
