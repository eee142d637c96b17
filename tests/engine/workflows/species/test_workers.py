"""Worker processes give the very results of one thread."""

import psutil
import pytest
from osgeo import gdal

from nichetune.engine.core import workers
from nichetune.engine.core.settings import Tuning
from nichetune.engine.core.threads import use_threads
from nichetune.engine.store.model_file import write_model
from nichetune.engine.workflows.bootstrap import bootstrap
from nichetune.engine.workflows.null_models import null_models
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
        "tuning": Tuning(feature_classes=("LQHP",), multipliers=(1.0,)),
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
