import threading

import pytest

from nichetune.engine.core.errors import Cancelled
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.threads import all_at_once, ordered_map, thread_count, use_threads

SHARERS = pytest.mark.parametrize("share", [all_at_once, ordered_map])


@SHARERS
@pytest.mark.parametrize("threads", [1, 2, 5])
@pytest.mark.parametrize("count", [0, 1, 2, 40])
def test_results_come_in_the_order_of_the_items(share, threads, count):
    with use_threads(threads):
        assert list(share(lambda n: n * n, range(count), LOGGED)) == [n * n for n in range(count)]


@SHARERS
def test_items_run_side_by_side_and_do_not_share_their_work_again(share):
    together = threading.Barrier(3, timeout=20)

    def work(_):
        together.wait()
        return thread_count()

    with use_threads(3):
        assert list(share(work, range(3), LOGGED)) == [1, 1, 1]
        assert thread_count() == 3


@SHARERS
@pytest.mark.parametrize("bad", range(4))
def test_an_error_on_any_thread_reaches_the_caller(share, bad):
    with use_threads(2), pytest.raises(ZeroDivisionError):
        list(share(lambda n: 1 / (n - bad), range(4), LOGGED))


def test_a_cancel_leaves_the_rest_undone():
    done = []

    class Impatient(Progress):
        def is_cancelled(self):
            return len(done) >= 3

    with use_threads(2), pytest.raises(Cancelled):
        all_at_once(done.append, range(100), Impatient())
    assert len(done) <= 4
