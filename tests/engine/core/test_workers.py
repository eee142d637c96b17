import os
import subprocess
import sys
import threading
import time
from functools import partial
from pathlib import Path

import psutil
import pytest

from nichetune.engine.core import computer, text, workers
from nichetune.engine.core.errors import Cancelled, NicheTuneError
from nichetune.engine.core.parameter_names import use_names
from nichetune.engine.core.progress import LOGGED
from nichetune.engine.core.threads import use_threads
from nichetune.engine.core.workers import as_finished, in_order, worker_count
from tests.engine.core import worker_jobs as jobs

SCRIPT = """
import os, sys
from functools import partial
sys.path.append({root!r})
from nichetune.engine.core import progress, threads, workers
from tests.engine.core import worker_jobs as jobs
with open({runs!r}, "a") as runs:
    runs.write("run")
with threads.use_threads(3):
    work = partial(jobs.elsewhere, jobs.never_end, os.getpid(), {folder!r})
    list(workers.in_order(work, range(9), progress.LOGGED))
"""


@pytest.fixture(autouse=True)
def two_cores():
    with use_threads(2):
        yield


@pytest.fixture
def in_a_worker(tmp_path):
    return lambda job: partial(jobs.elsewhere, job, os.getpid(), tmp_path)


def is_running(pid):
    try:
        return psutil.Process(int(pid)).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def comes_true(condition, seconds):
    end = time.monotonic() + seconds
    while not condition() and time.monotonic() < end:
        time.sleep(0.01)
    return condition()


def test_results_come_in_order_from_two_processes(tmp_path, in_a_worker):
    work = partial(jobs.then_here, jobs.square, in_a_worker(jobs.square))
    squares, pids = zip(*in_order(work, range(300), LOGGED), strict=True)
    assert squares == tuple(n * n for n in range(300))
    (worker,) = os.listdir(tmp_path)
    assert set(pids) == {os.getpid(), int(worker)}
    assert not is_running(worker)


def test_a_small_job_starts_no_process(monkeypatch):
    monkeypatch.setattr(workers, "interpreters", lambda: pytest.fail("a worker was wanted"))
    assert [n for n, _ in in_order(jobs.square, range(4), LOGGED)] == [0, 1, 4, 9]


def test_a_worker_speaks_the_users_language_without_qgis(in_a_worker, monkeypatch):
    spanish = {"Lower N_BACKGROUND from {count:,}.": "Baje N_BACKGROUND de {count:,}."}
    monkeypatch.setattr(text, "_translate", lambda english: spanish.get(english, english))
    log = jobs.Log()
    with use_names({"N_BACKGROUND": "«Puntos»"}):
        assert list(in_order(in_a_worker(jobs.speak), range(2), log)) == [None, []]
    assert log.lines == ["Baje «Puntos» de 10\u202f000."]


def test_an_error_in_a_worker_is_raised_with_its_place(in_a_worker):
    with pytest.raises(ZeroDivisionError, match="in divide"):
        list(in_order(in_a_worker(jobs.divide), range(2), LOGGED))


def test_a_worker_that_dies_is_an_error_or_loses_one_item(in_a_worker, tmp_path):
    with pytest.raises(NicheTuneError, match=r"ended unexpectedly.*THREADS"):
        list(in_order(in_a_worker(jobs.die), range(2), LOGGED))
    next(tmp_path.iterdir()).unlink()
    found = dict(as_finished(in_a_worker(jobs.die), "abcd", LOGGED, if_lost=lambda item, _: item))
    assert found == {0: None, 1: "b", 2: None, 3: None}


def test_cancel_ends_a_busy_worker_within_a_second(in_a_worker, tmp_path):
    log, asked = jobs.Log(), []

    def is_cancelled():
        if os.listdir(tmp_path):
            asked.append(time.monotonic())
        return bool(asked)

    log.is_cancelled = is_cancelled
    threads = threading.active_count()
    with pytest.raises(Cancelled):
        list(in_order(in_a_worker(jobs.never_end), range(4), log))
    assert time.monotonic() - asked[0] < 1
    assert not any(map(is_running, os.listdir(tmp_path)))
    assert threading.active_count() <= threads


def test_a_script_without_a_guard_runs_once_and_its_workers_die_with_it(tmp_path):
    folder, runs, script = tmp_path / "pids", tmp_path / "runs", tmp_path / "script.py"
    folder.mkdir()
    root = str(Path(__file__).parents[3])
    script.write_text(SCRIPT.format(root=root, runs=str(runs), folder=str(folder)))
    with subprocess.Popen([sys.executable, script]) as run:
        try:
            assert comes_true(lambda: os.listdir(folder), 60)
            started = [child.pid for child in psutil.Process(run.pid).children()]
        finally:
            run.kill()
    assert len(started) == 2
    assert comes_true(lambda: not any(map(is_running, started)), 10)
    assert runs.read_text() == "run"


@pytest.mark.parametrize(
    ("found", "work", "reason"),
    [
        ([], jobs.square, "no Python interpreter was found"),
        ([Path(__file__)], jobs.square, Path(__file__).name),
        ([Path(sys.executable)], lambda n, log: jobs.square(n, log), "lambda"),
    ],
    ids=["none", "no program", "work that cannot be sent"],
)
def test_threads_serve_where_workers_cannot(monkeypatch, found, work, reason):
    monkeypatch.setattr(workers, "interpreters", lambda: found)
    log = jobs.Log()
    waiting = partial(jobs.after_a_message, work, log.lines)
    assert list(in_order(waiting, range(3), log)) == [(n * n, os.getpid()) for n in range(3)]
    (line,) = log.lines
    assert reason in line
    assert "Threads do the work instead" in line


def test_every_core_is_used_that_memory_allows(monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(32), raising=False)
    monkeypatch.setattr(workers, "memory_megabytes", lambda: 64_000)
    with use_threads(0):
        assert [worker_count(size) for size in (100, 4_000, 100_000)] == [32, 9, 1]
    assert worker_count(100) == 2


def test_the_interpreter_is_found_when_the_executable_is_qgis(monkeypatch, tmp_path):
    real = Path(sys.executable)
    (qgis := tmp_path / "qgis-bin.exe").touch()
    monkeypatch.setattr(sys, "executable", str(qgis))
    assert computer.interpreters()[0].samefile(real)
    monkeypatch.setattr(sys, "exec_prefix", str(tmp_path))
    assert computer.interpreters() == []


@pytest.mark.skipif(sys.platform == "win32", reason="control groups are Linux's")
def test_memory_is_the_computers_or_the_batch_jobs(monkeypatch, tmp_path):
    monkeypatch.setattr(computer, "_CONTROL_GROUPS", tmp_path)
    monkeypatch.setattr(computer, "_OWN_GROUPS", tmp_path / "own")
    assert computer.memory_megabytes() == pytest.approx(psutil.virtual_memory().total / 1e6)
    (tmp_path / "own").write_text("0::/job/step\n")
    (tmp_path / "job/step").mkdir(parents=True)
    (tmp_path / "job/step/memory.max").write_text("max\n")
    (tmp_path / "job/memory.max").write_text("500000000\n")
    assert computer.memory_megabytes() == 500
