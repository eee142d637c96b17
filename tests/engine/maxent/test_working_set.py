import numpy as np
import pytest

from nichetune.engine.core.progress import LOGGED
from nichetune.engine.maxent.features import Features, Kind
from nichetune.engine.maxent.working_set import WorkingSet


@pytest.mark.parametrize(
    ("chosen", "expected"), [([0, 1], True), ([1, 2], True), ([0, 1, 2], False), ([0, 3], False)]
)
def test_only_independent_members_are_proved_so(chosen, expected):
    """The third hinge is a sum of the first two, and the fourth is no member."""
    rng = np.random.default_rng(0)
    knots = [(0, 4), (4, 10), (0, 10), (7, 10)]
    features = Features.from_rows((Kind.HINGE, 0, 0, *pair) for pair in knots)
    working = WorkingSet(features, rng.uniform(0, 10, (1, 500)))
    working.add(np.arange(2))
    working.measure(rng.random(500), LOGGED)
    working.add(np.array([2]))
    working.extend_hessian()
    assert working.are_independent(np.isin(range(4), chosen)) is expected
