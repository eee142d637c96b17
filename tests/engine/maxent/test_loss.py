import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nichetune.engine.maxent.loss import Loss


@given(st.integers(0, 10_000), st.floats(-30, 10), st.booleans())
def test_rescaling_moves_towards_the_best_intercept_and_never_past_it(seed, level, are_absences):
    rng = np.random.default_rng(seed)
    loss = Loss(rng.integers(1, 3, 50) * (np.arange(50) < 9.0), rng.random(50), are_absences)
    before = loss.at(rng.normal(level, 2, 50))
    shift, after = before.rescaled()
    assert after.value() == pytest.approx(loss.at(before.link + shift).value())
    assert after.value() <= before.value()
    assert -1e-9 <= after.residual().sum() / before.residual().sum() < 1
