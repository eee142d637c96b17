import pytest

from nichetune.engine.core.errors import Cancelled
from tests.helpers import Log


def test_a_muted_step_says_nothing_but_can_be_cancelled(caplog):
    log = Log()
    step = log.muted().part(0.5, 1)
    step.info("fact")
    step.warn("warning")
    step.advance(0.5)
    assert (log.text, log.fractions, caplog.text) == ("", [], "")
    log.is_cancelled = lambda: True
    with pytest.raises(Cancelled):
        step.check()
