"""Worker processes give the very results of one thread."""

import subprocess
import sys
from contextlib import nullcontext

import psutil
import pytest
from osgeo import gdal

from nichetune.engine.core import workers
from nichetune.engine.core.files import release_files
from nichetune.engine.core.settings import Tuning
from nichetune.engine.core.threads import use_threads
from nichetune.engine.store.model_file import write_model
from nichetune.engine.workflows.bootstrap import bootstrap
from nichetune.engine.workflows.null_models import null_models
from nichetune.engine.workflows.scenarios import scenarios
from nichetune.engine.workflows.species import Batch, Products
from tests.engine.workflows.species.atlas import DONE, contents, stamps
from tests.helpers import Log


@pytest.fixture
def only_workers(monkeypatch):
    """The run's own process takes no item, so that small jobs reach the workers."""
    monkeypatch.setattr(workers._Pool, "_work_here", lambda pool: None)
    monkeypatch.setattr(workers._Pool, "info", lambda pool, message: pytest.fail(message))


def test_a_worker_writes_the_same_files(atlas, example, only_workers, tmp_path):
    options = {
        "tuning": Tuning(feature_classes=("LQH",), multipliers=(2.0,)),
        "batch": Batch(background_distance=40_000),
        "products": Products(projections={"same": example.climate}),
    }
    rows = atlas.run(tmp_path / "one", threads=1, **options)
    assert atlas.run(tmp_path / "two", threads=2, **options) == rows
    assert contents(tmp_path / "two") == contents(tmp_path / "one")
    assert len(stamps(tmp_path / "two")) == len(DONE)


def test_a_worker_gives_the_same_null_models_and_replicates(model, only_workers, tmp_path):
    found = []
    for count in (1, 2):
        with use_threads(count):
            write_model(bootstrap(model, iterations=6), path := tmp_path / f"{count}.nichetune")
            found.append((path.read_bytes(), null_models(model, iterations=5).iterations))
    assert found[0] == found[1]


def test_a_worker_projects_new_species_and_leaves_the_others_to_the_run(
    unbroken, example, only_workers, tmp_path
):
    def project(folder, count):
        log, released = Log(), []
        token = release_files.set(lambda paths: nullcontext(released.extend(paths)))
        with use_threads(count):
            run = scenarios(unbroken[0], today, {"same": example.climate}, folder, progress=log)
        release_files.reset(token)
        files = {name: data for name, data in contents(folder).items() if "/.n" not in name}
        return (run.summary.columns, log.infos, log.warnings, files), released

    today = [example.climate, example.soil]
    expected, _ = project(tmp_path / "one", 1)
    (earlier := tmp_path / "two/Virtualis_rara").mkdir(parents=True)
    found, released = project(tmp_path / "two", 2)
    assert found == expected
    assert {path.relative_to(earlier.parent).parts[0] for path in released} == {earlier.name}


def test_a_worker_starts_without_the_slow_imports():
    code = "import sys, nichetune.engine.workflows.species; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"matplotlib", "pandas", "scipy", "qgis"} & set(loaded)


def test_a_killed_worker_fails_one_species_and_the_next_run_adds_it(
    atlas, unbroken, only_workers, tmp_path, monkeypatch
):
    last = "Virtualis rara"
    atlas = atlas.with_records(tmp_path / "in.csv", [r for r in atlas.records if r[0] in DONE])
    ask, others = workers._Worker.ask, psutil.Process().children()

    def kill_at_last(worker, question):
        if isinstance(question, list) and question[0][0].species == last:
            (child,) = set(psutil.Process().children()) - set(others)
            child.kill()
        return ask(worker, question)

    monkeypatch.setattr(workers._Worker, "ask", kill_at_last)
    rows = atlas.run(folder := tmp_path / "out", threads=2)
    assert rows[last]["status"] == "failed"
    assert "A worker process ended unexpectedly" in rows[last]["reason"]
    before = stamps(folder)
    assert len(before) == len(DONE) - 1
    assert atlas.run(folder)[last] == unbroken[1][last]
    assert before.items() < stamps(folder).items()


def test_rasters_in_memory_are_left_to_threads(atlas, example, unbroken, tmp_path, monkeypatch):
    in_memory, virtual = "/vsimem/workers/climate.tif", tmp_path / "climate.vrt"
    gdal.Translate(in_memory, str(example.climate)).Close()
    gdal.Translate(str(virtual), in_memory).Close()
    log, work_here, turns = Log(), workers._Pool._work_here, iter([False, True])
    monkeypatch.setattr(workers._Pool, "_work_here", lambda pool: next(turns) and work_here(pool))
    try:
        rows = atlas.but(predictors=virtual).run(tmp_path / "out", threads=2, progress=log)
    finally:
        gdal.Unlink(in_memory)
    assert rows == unbroken[1]
    assert any("Threads do the work" in line and "climate.vrt" in line for line in log.infos)
