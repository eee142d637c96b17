from contextlib import ExitStack, suppress

import numpy as np
import pytest
from threadpoolctl import threadpool_info, threadpool_limits

from nichetune.engine.core.blas import _controls, single_threaded_blas


def counts():
    """PyPI's numpy has a BLAS of its own; the engine gives no work to the others beside it."""
    pools = [pool for pool in threadpool_info() if pool["user_api"] == "blas"]
    own = [pool for pool in pools if "numpy.libs" in pool["filepath"]]
    return {pool["num_threads"] for pool in own or pools}


SEEN = pytest.mark.skipif(not counts(), reason="threadpoolctl sees no BLAS, as under Wine")


def test_blas_itself_says_that_it_is_held():
    get_count, set_count = _controls()
    before = get_count()
    set_count(2)
    with single_threaded_blas():
        assert get_count() == 1
    assert get_count() == 2
    set_count(before)


@SEEN
def test_the_last_of_overlapping_runs_gives_the_threads_back_even_if_it_fails():
    with threadpool_limits(3, "blas"), ExitStack() as first:
        first.enter_context(single_threaded_blas())
        with suppress(ZeroDivisionError), single_threaded_blas():
            first.close()
            assert counts() == {1}
            raise ZeroDivisionError
        assert counts() == {3}


@SEEN
def test_a_long_sum_has_the_same_bits_whatever_the_threads_outside():
    values = np.random.default_rng(0).normal(size=(2, 1_000_000))
    sums = set()
    for threads in (1, 2, 3):
        with threadpool_limits(threads, "blas"), single_threaded_blas():
            sums.add(values[0].dot(values[1]))
    assert len(sums) == 1
