"""Work shared among threads, with results that do not depend on how many there are."""

import os
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar, copy_context
from itertools import chain, islice
from typing import TypeVar

from nichetune.engine.core.blas import single_threaded_blas
from nichetune.engine.core.progress import Progress

Item = TypeVar("Item")
Result = TypeVar("Result")

# Each thread holds a raster window or a fit's matrix, and Python's lock caps the gain anyway.
_MOST_BY_DEFAULT = 4

_limit: ContextVar[int] = ContextVar("thread_limit", default=0)


@contextmanager
def use_threads(count: int) -> Iterator[None]:
    """Run the engine on this many cores inside the block. Results do not depend on it.

    Args:
        count: The number of threads or worker processes. With 0, as outside any block, there is
            a process a core for many species, null models and the bootstrap, and else up to 4
            threads.

    Yields:
        Nothing.

    Example:
        >>> with nt.use_threads(1):
        ...     nt.predict("montana.nichetune", ["data/climate.tif", "data/soil.tif"], "map.tif")
    """
    token = _limit.set(count)
    try:
        yield
    finally:
        _limit.reset(token)


def core_count() -> int:
    """The number of cores that the caller may use."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return _limit.get() or cores or 1


def thread_count() -> int:
    """The number of threads that the caller may use."""
    return _limit.get() or min(core_count(), _MOST_BY_DEFAULT)


def ordered_map(
    work: Callable[[Item], Result], items: Iterable[Item], progress: Progress
) -> Iterator[Result]:
    """Yield `work(item)` in the items' order, with only a few results held at a time."""
    count, items = thread_count(), iter(items)
    first = list(islice(items, 2))
    items = chain(first, items)
    with single_threaded_blas():
        if count == 1 or len(first) < 2:  # a lone item can use the threads itself
            yield from map(work, items)
            return
        pool = ThreadPoolExecutor(count)
        alone = use_threads(1)(work)  # work that itself calls this function stays on its thread
        pending: deque[Future[Result]] = deque()
        try:
            for item in items:
                pending.append(pool.submit(copy_context().run, alone, item))
                if len(pending) > 3 * count:
                    yield _wait_for(pending.popleft(), progress)
            while pending:
                yield _wait_for(pending.popleft(), progress)
        finally:
            pool.shutdown(cancel_futures=True)


def mapped(
    work: Callable[[Item], Result], items: Collection[Item], progress: Progress
) -> list[Result]:
    """The results of `ordered_map`, each of which moves the progress bar."""
    results = []
    for result in ordered_map(work, items, progress):
        results.append(result)
        progress.advance(len(results) / len(items))
    return results


def all_at_once(
    work: Callable[[Item], Result], items: Sequence[Item], progress: Progress
) -> list[Result]:
    """`work` of each item, for jobs of milliseconds: the caller joins in, and nothing is queued."""
    results: dict[int, Result] = {}
    left = deque(enumerate(items))

    def take_part() -> None:
        with use_threads(1), ExitStack() as ending:
            ending.callback(left.clear)  # an error stops the others too
            while True:
                try:
                    place, item = left.popleft()
                except IndexError:
                    return
                progress.check()
                results[place] = work(item)

    count = min(thread_count(), len(items))
    with single_threaded_blas(), ThreadPoolExecutor(thread_count()) as pool:
        helpers = [pool.submit(copy_context().run, take_part) for _ in range(count - 1)]
        take_part()
        for helper in helpers:
            helper.result()
    return [results[place] for place in range(len(items))]


def _wait_for(future: Future[Result], progress: Progress) -> Result:
    while wait([future], timeout=0.05).not_done:
        progress.check()  # a caller's own thread may be the only one that hears of a cancel
    return future.result()
