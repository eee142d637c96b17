"""A real scheduler and two worker processes, all on 127.0.0.1."""

import gc
import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from dataclasses import dataclass

import pytest
from distributed import Client

from nichetune.engine.core.errors import Cancelled, NicheTuneError
from nichetune.engine.core.settings import Tuning
from nichetune.engine.methods import joint_network
from tests.engine.workflows.species.atlas import contents, stamps
from tests.helpers import Log

# The first worker to write a species' fold results dies there, with other files half done.
DIE_MIDWAY = """
import os, signal, sys
def watch(event, arguments):
    if event == "open" and str(arguments[0]).endswith("fold_results.csv"):
        try:
            os.mkdir({mark!r})
        except FileExistsError:
            return
        os.kill(os.getpid(), signal.SIGKILL)
sys.addaudithook(watch)
"""
HIDE_NICHETUNE = """
import sys, nichetune
sys.aside = {name: module for name, module in sys.modules.items() if name.startswith("nichetune")}
sys.modules.update(dict.fromkeys(sys.aside))
"""
# Without these, Dask listens on every interface and looks for a route to the internet.
LOCAL_ONLY = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


@dataclass
class Running:
    address: str
    client: Client
    scheduler: subprocess.Popen
    workers: list

    def ask(self, expression):
        return list(self.client.run(eval, expression, {}).values())

    def tell(self, code):
        self.client.run(exec, code, {})


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dask")
    with ExitStack() as running:

        def start(*arguments):
            command = [sys.executable, "-m", "dask", *arguments, *LOCAL_ONLY]
            log = running.enter_context((folder / "log.txt").open("a"))
            process = running.enter_context(subprocess.Popen(command, cwd=folder, stderr=log))
            running.callback(process.kill)
            return process

        found = ("--scheduler-file", str(folder / "scheduler.json"))
        scheduler = start("scheduler", "--port", "0", *found)
        options = ("--nthreads", "1", "--no-nanny", "--local-directory", str(folder))
        workers = [start("worker", *found, *options) for _ in range(2)]
        while not (folder / "scheduler.json").exists():
            assert scheduler.poll() is None, (folder / "log.txt").read_text()
            time.sleep(0.05)
        client = running.enter_context(Client(scheduler_file=found[1], set_as_default=False))
        client.wait_for_workers(2, timeout=120)
        yield Running(client.scheduler.address, client, scheduler, workers)


def test_workers_give_the_same_files_as_threads_without_qgis(
    cluster, atlas, unbroken, example, tmp_path, monkeypatch
):
    reached, recording = set(), [True]
    sys.addaudithook(
        lambda event, given: recording and event == "socket.connect" and reached.add(given[1])
    )
    monkeypatch.chdir(example.climate.parent)  # the workers are in another folder
    rows = atlas.but(predictors="climate.tif").run(tmp_path, scheduler=cluster.address)
    recording.clear()
    assert rows == unbroken[1]
    assert contents(tmp_path) == unbroken[2]
    assert {f"tcp://{host}:{port}" for host, port in reached} == {cluster.address}
    loaded = cluster.ask("list(__import__('sys').modules)")
    assert any("nichetune.engine.maxent.solver" in modules for modules in loaded)
    assert not [name for modules in loaded for name in modules if name.startswith(("qgis", "PyQt"))]


def test_workers_give_the_same_ensembles_with_joint_maxent(cluster, atlas, tmp_path, monkeypatch):
    monkeypatch.setattr(joint_network, "STEPS", 20)  # the networks are trained here, not by workers
    every = Tuning("ensemble", ("L",), (1,), members=("maxent", "forest", "joint"))
    rows = atlas.run(tmp_path / "here", tuning=every)
    assert atlas.run(tmp_path / "there", tuning=every, scheduler=cluster.address) == rows
    assert contents(tmp_path / "there") == contents(tmp_path / "here") != {}


def test_a_cancelled_cluster_run_resumes_on_threads(cluster, atlas, unbroken, tmp_path):
    class CancelAfterOne(Log):
        def is_cancelled(self):
            return bool(stamps(tmp_path))

    with pytest.raises(Cancelled):
        atlas.run(tmp_path, scheduler=cluster.address, progress=CancelAfterOne())
    finished = stamps(tmp_path)
    assert len(finished) == 1
    assert atlas.run(tmp_path) == unbroken[1]
    assert finished.items() < stamps(tmp_path).items()


@pytest.mark.parametrize(
    ("fault", "words"), [("raster", "reads other values"), ("folder", "cannot see.*OUTPUT_FOLDER")]
)
def test_storage_that_workers_see_otherwise_stops_the_run(
    cluster, atlas, example, tmp_path, fault, words
):
    path = shutil.copy(example.climate, tmp_path / "climate.tif")

    class ChangeAfterReading(Log):
        def info(self, message):
            if "already finished" in message and fault == "raster":
                shutil.copy(example.future_climate, path)
            elif "already finished" in message:
                shutil.rmtree(tmp_path / "out/.nichetune/work")

    with pytest.raises(NicheTuneError, match=words):
        atlas.but(predictors=path).run(
            tmp_path / "out", scheduler=cluster.address, progress=ChangeAfterReading()
        )
    assert not stamps(tmp_path / "out")


def test_workers_without_nichetune_are_reported_and_survive(cluster, atlas, tmp_path):
    cluster.tell(HIDE_NICHETUNE)
    try:
        with pytest.raises(NicheTuneError, match=r"cannot run NicheTune \(ModuleNotFound"):
            atlas.run(tmp_path, scheduler=cluster.address)
    finally:
        cluster.tell("import sys; sys.modules.update(sys.aside)")
    assert [worker.poll() for worker in cluster.workers] == [None, None]


@pytest.mark.parametrize("scheme", ["tcp", "tls", "nonsense"])
def test_an_unreachable_scheduler_is_named(atlas, tmp_path, scheme):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))  # ours, and not listening
        address = f"{scheme}://127.0.0.1:{closed.getsockname()[1]}"
        with pytest.raises(
            NicheTuneError, match=f"Cannot reach a Dask scheduler at {address}"
        ) as error:
            atlas.run(tmp_path / "out", scheduler=address)
    assert scheme != "tcp" or "after 4 s" in str(error.value)
    assert not (tmp_path / "out").exists()
    # One that is still open would be closed by the garbage collector, which can deadlock Dask.
    failed = [c for c in gc.get_objects() if type(c) is Client and c._start_arg == address]
    assert {client.status for client in failed} <= {"closed", "newly-created"}


# These two come last, as they use the cluster up.


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGKILL")
def test_a_worker_killed_midway_changes_nothing(cluster, atlas, unbroken, tmp_path):
    cluster.tell(DIE_MIDWAY.format(mark=str(tmp_path / "died")))
    assert atlas.run(tmp_path / "out", scheduler=cluster.address) == unbroken[1]
    assert {worker.poll() for worker in cluster.workers} == {-9, None}
    assert contents(tmp_path / "out") == unbroken[2]


def test_a_lost_scheduler_ends_the_run(cluster, atlas, tmp_path):
    class KillScheduler(Log):
        def info(self, message):
            if "already finished" in message:
                cluster.client.close()
                cluster.scheduler.kill()
                cluster.scheduler.wait()

    with pytest.raises(NicheTuneError, match="Lost the Dask scheduler"):
        atlas.run(tmp_path, scheduler=cluster.address, progress=KillScheduler())
