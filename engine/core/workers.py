"""Independent jobs on every core: this process takes part, and worker processes do the rest.

Threads gain little on fits, which hold Python's lock. multiprocessing's own pools would run the
user's script again, open consoles on Windows and outlive a killed run, so only its pipes are used.
"""

import os
import subprocess  # nosec B404
import sys
import threading
import time
import traceback
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, nullcontext, suppress
from contextvars import copy_context
from functools import cache, partial
from multiprocessing import Pipe
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, Generic, TypeVar

from nichetune.engine.core.blas import can_hold_blas, single_threaded_blas
from nichetune.engine.core.computer import interpreters, memory_megabytes
from nichetune.engine.core.errors import Cancelled, NicheTuneError, user_error
from nichetune.engine.core.files import release_files
from nichetune.engine.core.parameter_names import names_in_use, use_names
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import is_translating, set_translator, tr, translated
from nichetune.engine.core.threads import core_count, thread_count, use_threads
from nichetune.engine.core.version import VERSION

Item = TypeVar("Item")
Result = TypeVar("Result")

_SECONDS_WORTH_A_WORKER = 1.0  # of work left; a worker takes about half of that to start
_SECONDS_TO_DECIDE = 0.25
_SECONDS_A_BATCH = 0.1
_SECONDS_BETWEEN_LOOKS = 0.05
_MEGABYTES_WHEN_IDLE = 200
_SHARE_OF_MEMORY = 0.6

_START = """
import os, sys
from multiprocessing import connection
pipe, lifeline = (getattr(connection, sys.argv[1])(int(handle)) for handle in sys.argv[2:])
sys.path[:], variables = pipe.recv()
os.environ.update(variables)
from nichetune.engine.core.workers import serve
serve(pipe, lifeline)
"""


def worker_count(megabytes: float = 0) -> int:
    """How many jobs to run at once, if each needs this much memory."""
    room = _SHARE_OF_MEMORY * memory_megabytes() / (_MEGABYTES_WHEN_IDLE + megabytes)
    return max(1, min(core_count(), int(room)))


def as_finished(
    work: Callable[[Item, Progress], Result],
    items: Sequence[Item],
    progress: Progress,
    megabytes: float = 0,
    *,
    prepare: Callable[[], object] | None = None,
    if_lost: Callable[[Item, NicheTuneError], Result] | None = None,
) -> Generator[tuple[int, Result], None, None]:
    """Yield each item's place and `work(item, progress)`. Close the generator to stop the workers.

    Args:
        work: A module's function, or a `partial` of one. Each worker gets a copy of it. It
            must not replace files, since it cannot close their layers.
        items: They are begun in this order. Put the longest first.
        progress: Receives the work's messages, and can cancel. The work does not move its bar.
        megabytes: The memory that one item's work needs.
        prepare: Each worker calls it first. If it raises, threads do the work.
        if_lost: Gives the result of an item whose worker died; without it, that is an error.
    """
    count = min(worker_count(megabytes), len(items))
    with single_threaded_blas():
        if count > 1:
            yield from _Pool(work, items, progress, prepare, if_lost).run(count)
            return
        for place, item in enumerate(items):
            progress.check()
            yield place, work(item, progress.part(0, 0))


def in_order(
    work: Callable[[Item, Progress], Result],
    items: Sequence[Item],
    progress: Progress,
    megabytes: float = 0,
    *,
    prepare: Callable[[], object] | None = None,
) -> Generator[Result, None, None]:
    """The results of `as_finished` in the items' order. Each moves the progress bar."""
    early: dict[int, Result] = {}
    with closing(as_finished(work, items, progress, megabytes, prepare=prepare)) as finishing:
        for place in range(len(items)):
            while place not in early:
                early.update([next(finishing)])
            yield early.pop(place)
            progress.advance((place + 1) / len(items))


class _Pool(Progress, Generic[Item, Result]):
    """A thread a core takes items from one queue. Each works on them, or feeds its own worker.

    It is also the work's progress, so that all work stops when the run does.
    """

    def __init__(
        self,
        work: Callable[[Item, Progress], Result],
        items: Sequence[Item],
        progress: Progress,
        prepare: Callable[[], object] | None,
        if_lost: Callable[[Item, NicheTuneError], Result] | None,
    ) -> None:
        self._work, self._prepare, self._if_lost, self._whole = work, prepare, if_lost, progress
        self._left = deque(enumerate(items))
        # Results, errors, and the calls that only the run's own thread may make.
        self._finished: SimpleQueue[tuple[int, Result] | BaseException | Callable[[], None]]
        self._finished = SimpleQueue()
        self._one_done, self._stopped = threading.Event(), threading.Event()

    def info(self, message: str) -> None:
        self._finished.put(partial(self._whole.info, message))

    def warn(self, message: str) -> None:
        self._finished.put(partial(self._whole.warn, message))

    def is_cancelled(self) -> bool:
        return self._stopped.is_set() or self._whole.is_cancelled()

    def run(self, count: int) -> Iterator[tuple[int, Result]]:
        n_items, n_threads = len(self._left), thread_count()
        with ThreadPoolExecutor(count) as threads, ExitStack() as ending:
            ending.callback(self._stopped.set)

            def start(task: Callable[..., None], *arguments: object) -> None:
                threads.submit(copy_context().run, self._guarded, task, *arguments)

            start(self._work_here)
            is_long = self._is_long(n_items - 1)
            for number in range(1, count):
                if is_long:
                    start(self._work_elsewhere, number, number < n_threads)
                elif number < n_threads:
                    start(self._work_here)
            for _ in range(n_items):
                yield self._next_finished()

    def _is_long(self, n_left: int) -> bool:
        """Whether workers would pay, judged by how long the first item takes."""
        return not self._one_done.wait(min(_SECONDS_WORTH_A_WORKER / n_left, _SECONDS_TO_DECIDE))

    def _next_finished(self) -> tuple[int, Result]:
        while True:
            try:
                found = self._finished.get(timeout=_SECONDS_BETWEEN_LOOKS)
            except Empty:
                self._whole.check()  # this may be the only thread that hears of a cancel
                continue
            if isinstance(found, BaseException):
                raise found
            if isinstance(found, tuple):
                return found
            found()

    def _guarded(self, task: Callable[..., None], *arguments: object) -> None:
        # As in a worker. Layers are closed by the main thread, which may be waiting for this one.
        release_files.set(nullcontext)
        try:
            with use_threads(1):
                task(*arguments)
        except BaseException as error:
            self._finished.put(error)

    def _take(self, most: int) -> dict[int, Item]:
        self.check()
        taken: dict[int, Item] = {}
        with suppress(IndexError):
            while len(taken) < most:
                taken.update([self._left.popleft()])
        return taken

    def _work_here(self) -> None:
        while taken := self._take(1):
            place, item = taken.popitem()
            self._finished.put((place, self._work(item, self)))
            self._one_done.set()

    def _work_elsewhere(self, number: int, may_work_here: bool) -> None:
        reason = tr("no Python interpreter was found")
        for python in interpreters():
            with ExitStack() as running:
                try:
                    worker = running.enter_context(_started(python, self))
                    worker.set_up(self._work, self._prepare)
                except Cancelled:
                    raise
                except Exception as error:  # the work has not begun, so nothing is lost
                    reason = f"{python}: {error}"
                    continue
                return self._feed(worker)
        if number == 1:
            self.tell(
                "Worker processes cannot be used ({reason}). Threads do the work instead, "
                "with the same results but more slowly.",
                reason=reason,
            )
        return self._work_here() if may_work_here else None

    def _feed(self, worker: "_Worker") -> None:
        size = 1
        while taken := self._take(size):
            began = time.perf_counter()
            try:
                results = worker.ask(list(taken.values()))
            except _WorkerLost as error:
                if self._if_lost is None:
                    raise
                for place, item in taken.items():
                    self._finished.put((place, self._if_lost(item, error)))
                return  # it is not replaced, since the likeliest cause is a lack of memory
            for pair in zip(taken, results, strict=True):
                self._finished.put(pair)
            if self._if_lost is None:  # otherwise one item's crash would fail others
                size = max(1, int(size * _SECONDS_A_BATCH / (time.perf_counter() - began)))


class _WorkerLost(NicheTuneError):
    """A worker process ended without an answer."""


class _Worker:
    """This side of the pipe to a worker process."""

    def __init__(self, pipe: Any, progress: Progress) -> None:
        self._pipe, self._progress = pipe, progress

    def set_up(self, work: object, prepare: object) -> None:
        # Idle BLAS threads cost memory. But a BLAS that is not held here must not be held there,
        # or the last digits would depend on who took an item.
        limits = ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS") if can_hold_blas() else ()
        paths = [path for path in sys.path if isinstance(path, str)]
        try:
            build = self.ask((paths, dict.fromkeys(limits, "1")))
        except _WorkerLost:
            raise user_error("it cannot load NicheTune") from None
        if build != _build():
            raise user_error("it has another version of Python or NicheTune")
        self.ask((work, prepare, names_in_use(), is_translating()))

    def ask(self, question: object) -> Any:
        """Send something, and attend to the worker until it answers."""
        try:
            self._pipe.send(question)
            while True:
                self._progress.check()
                if not self._pipe.poll(_SECONDS_BETWEEN_LOOKS):
                    continue
                kind, content = self._pipe.recv()
                if kind in ("answer", "error"):
                    break
                if kind == "translate":
                    self._pipe.send(translated(content))
                else:
                    getattr(self._progress, kind)(content)
        except (EOFError, OSError):
            raise _WorkerLost(
                tr(
                    "A worker process ended unexpectedly, perhaps for lack of memory. Run again "
                    "on fewer cores: THREADS sets how many."
                )
            ) from None
        if kind == "error":
            raise content
        return content


@contextmanager
def _started(python: Path, progress: Progress) -> Iterator[_Worker]:
    """A worker process, which is killed on leaving."""
    (pipe, their_pipe), (lifeline, their_lifeline) = Pipe(), Pipe()
    with pipe, lifeline:
        with their_pipe, their_lifeline:
            handles = [their_pipe.fileno(), their_lifeline.fileno()]
            process = subprocess.Popen(  # noqa: S603 # nosec B603: no shell, and no user's text
                [python, "-P", "-c", _START, type(pipe).__name__, *map(str, handles)],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                **_passing(handles),
            )
        with process:
            try:
                yield _Worker(pipe, progress)
            finally:
                process.kill()


def _passing(handles: list[int]) -> dict[str, Any]:
    """Options for a process that inherits these handles, and neither a console nor Ctrl+C."""
    if sys.platform == "win32":
        for handle in handles:
            os.set_handle_inheritable(handle, True)
        startup = subprocess.STARTUPINFO(lpAttributeList={"handle_list": handles})
        return {"startupinfo": startup, "creationflags": subprocess.CREATE_NO_WINDOW}
    return {"pass_fds": handles, "process_group": 0}


def _build() -> tuple[object, ...]:
    return sys.hexversion, VERSION, os.path.realpath(__file__)


class _Relay(Progress):
    """A worker's progress. It need not hear of a cancel, which kills it."""

    def __init__(self, pipe: Any) -> None:
        self._pipe = pipe

    def info(self, message: str) -> None:
        self._pipe.send(("info", message))

    def warn(self, message: str) -> None:
        self._pipe.send(("warn", message))

    def translate(self, text: str) -> str:
        """Ask the run, since the translations are read by Qt."""
        self._pipe.send(("translate", text))
        return self._pipe.recv()


def serve(pipe: Any, lifeline: Any) -> None:
    """The whole life of a worker process."""
    threading.Thread(target=_end_with, args=[lifeline], daemon=True).start()
    relay = _Relay(pipe)
    try:
        pipe.send(("answer", _build()))
        work, prepare, names, translates = pipe.recv()
        if translates:
            set_translator(cache(relay.translate))
        with use_names(names), use_threads(1), single_threaded_blas():
            if prepare:
                prepare()
            pipe.send(("answer", None))
            while True:
                pipe.send(("answer", [work(item, relay) for item in pipe.recv()]))
    except Exception as error:
        if not isinstance(error, NicheTuneError):
            error.add_note(traceback.format_exc())
        pipe.send(("error", error))


def _end_with(lifeline: Any) -> None:
    """Nothing is ever sent on this pipe. The system closes it when the run ends, in any way."""
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    os._exit(1)
