"""The folder: kills, cancels, changed inputs, the user's own files, and two runs at once."""

import gc
import os
import random
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pandas as pd
import pytest
from osgeo import gdal

from nichetune.engine.core.errors import Cancelled, NicheTuneError
from nichetune.engine.core.settings import Partitioning, Rule, Scale, Scheme
from nichetune.engine.store.tuned_model import TunedModel
from nichetune.engine.workflows.richness import species_maps
from nichetune.engine.workflows.species import Batch, Products
from nichetune.engine.workflows.study import Study
from tests.engine.workflows.species.atlas import (
    DONE,
    GRID,
    HEADER,
    SAMPLING,
    Atlas,
    contents,
    stamps,
)
from tests.helpers import Log

# Runs the atlas, and does something at the nth time that it makes, moves or removes a file.
CHILD = """
import itertools, os, signal, sys
from nichetune.engine.workflows.study import Study
from tests.engine.workflows.species.atlas import Atlas
folder, action, nth, *inputs = sys.argv[1:]
changes = itertools.count(1)
def watch(event, arguments):
    if event in ("os.rename", "os.remove", "os.mkdir", "os.rmdir") and next(changes) == int(nth):
        if action == "wait":
            print("waiting", flush=True)
            sys.stdin.readline()
        else:
            os.kill(os.getpid(), signal.SIGKILL)
sys.addaudithook(watch)
Atlas(Study(*inputs)).run(folder, threads=2)
"""


def child(atlas, folder, action, nth):
    study = atlas.study
    arguments = (
        folder,
        action,
        nth,
        study.occurrences,
        study.predictors,
        study.categorical_predictors,
    )
    return subprocess.Popen(
        [sys.executable, "-c", CHILD, *map(str, arguments)],
        cwd=Path(__file__).parents[4],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


@pytest.fixture
def folder(unbroken, tmp_path):
    return Path(shutil.copytree(unbroken[0], tmp_path / "out"))


def redone(atlas, folder, **options):
    before = stamps(folder)
    atlas.run(folder, **options)
    return sorted(name for name, stamp in stamps(folder).items() if before.get(name) != stamp)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGKILL")
def test_a_run_killed_at_random_moments_ends_as_an_unbroken_one(atlas, unbroken, tmp_path):
    _, rows, files = unbroken
    atlas.run(tmp_path, seed=2)  # stale results, so that kills also fall in their removal
    stale, notes = contents(tmp_path), {"Virtualis_montana/notes.txt": b"mine"}
    (tmp_path / "Virtualis_montana/notes.txt").write_bytes(b"mine")
    chance, finished = random.Random(5), {}
    for kills in range(12):
        with child(atlas, tmp_path, "kill", chance.randrange(25, 70)) as process:
            if process.wait() != -9:
                assert (process.returncode, kills > 2) == (0, True)
                break
        whole = {path.read_bytes() for path in tmp_path.rglob("model.nichetune")}
        for model in (name for name in files if name.endswith(".nichetune")):
            assert whole & {files[model], stale[model]}
        now = contents(tmp_path)
        for name in stamps(tmp_path):
            own, new, old = (
                {k: v for k, v in each.items() if k.startswith(name) and k not in notes}
                for each in (now, files, stale)
            )
            assert own in (new, old)
            if own == new:
                finished.setdefault(name, stamps(tmp_path)[name])
    assert finished
    assert atlas.run(tmp_path) == rows
    assert contents(tmp_path) == files | notes
    assert finished.items() <= stamps(tmp_path).items()
    assert [path.name for path in (tmp_path / ".nichetune").rglob("*") if path.is_file()] == [
        "lock"
    ]


def test_a_cancelled_run_resumes(atlas, unbroken, tmp_path):
    class CancelAfterOne(Log):
        def is_cancelled(self):
            return bool(stamps(tmp_path))

    with pytest.raises(Cancelled):
        atlas.run(tmp_path, progress=CancelAfterOne())
    assert len(stamps(tmp_path)) == 1
    assert len(redone(atlas, tmp_path)) == len(DONE) - 1
    assert contents(tmp_path) == unbroken[2]


def test_a_second_run_is_refused_while_the_first_goes_on(atlas, unbroken, tmp_path):
    with child(atlas, tmp_path, "wait", 40) as first:
        assert first.stdout.readline() == "waiting\n"
        with pytest.raises(NicheTuneError, match="Another run is using"):
            atlas.run(tmp_path, seed=2)
        first.stdin.close()
        assert first.wait() == 0
    assert contents(tmp_path) == unbroken[2]


def test_the_lock_also_holds_within_one_process(atlas, unbroken, folder):
    refusals = []

    class Intruder(Log):
        def info(self, message):
            if "already finished" in message:
                with pytest.raises(NicheTuneError, match="Another run is using") as refusal:
                    atlas.run(folder, seed=2)
                refusals.append(refusal)

    assert atlas.run(folder, progress=Intruder()) == unbroken[1]
    assert len(refusals) == 1


def test_only_the_species_whose_records_changed_is_redone(atlas, folder, tmp_path):
    changed = atlas.with_records(tmp_path / "fewer.csv", atlas.records[1:])
    assert redone(changed, folder) == ["Virtualis_arida"]
    changed.run(tmp_path / "fresh")
    assert contents(folder) == contents(tmp_path / "fresh")


@pytest.mark.parametrize("in_file", [True, False])
def test_the_folds_of_a_long_table_count_by_their_values(atlas, tmp_path, in_file):
    records = [record for record in atlas.records if record[0] == "Virtualis montana"] * 40

    def with_folds(count):
        rows = [[*record, 1 + row % count] for row, record in enumerate(records)]
        changed = atlas.with_records(tmp_path / "long.csv", rows, [*HEADER, "fold"])
        return changed if in_file else atlas.but(occurrences=pd.read_csv(tmp_path / "long.csv"))

    folder, own = tmp_path / "atlas", {"partitioning": Partitioning(Scheme.USER)}
    with_folds(2).run(folder, **own)
    assert redone(with_folds(2), folder, **own) == []
    assert redone(with_folds(3), folder, **own) == ["Virtualis_montana"]


def test_a_changed_cell_is_seen_under_the_same_date_and_size(atlas, example, tmp_path):
    path, folder = tmp_path / "climate.tif", tmp_path / "out"
    gdal.Translate(str(path), str(example.climate)).Close()
    gdal.Translate(str(tmp_path / "climate.vrt"), str(path)).Close()
    rara = [record for record in atlas.records if record[0] == "Virtualis rara"]
    own = atlas.with_records(tmp_path / "r.csv", rara).but(predictors=tmp_path / "climate.vrt")
    own.run(folder)
    os.utime(path)
    assert redone(own, folder) == []
    before, old_map = path.stat(), (folder / "Virtualis_rara/suitability.tif").read_bytes()
    with gdal.Open(str(path), gdal.GA_Update) as dataset:
        dataset.WriteArray(dataset.ReadAsArray(60, 40, 1, 1), 75, 50)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert path.stat().st_size == before.st_size
    assert redone(own, folder) == ["Virtualis_rara"]
    assert (folder / "Virtualis_rara/suitability.tif").read_bytes() != old_map


def test_every_setting_that_changes_is_redone(atlas, example, tmp_path):
    rara = [record for record in atlas.records if record[0] == "Virtualis rara"]
    own, folder = atlas.with_records(tmp_path / "r.csv", rara), tmp_path / "out"
    future, options = tmp_path / "future.tif", {}
    shutil.copy(example.future_climate, future)
    own = own.but(categorical_predictors=())
    own.run(folder)
    for change in (
        {"seed": 2},
        {"tuning": replace(GRID, multipliers=(2,))},
        {"tuning": replace(GRID, multipliers=(2,), rule=Rule.BIC)},
        {"partitioning": Partitioning(Scheme.NONE)},
        {"sampling": replace(SAMPLING, n_background=100)},
        {"batch": Batch(background_distance=30_000)},
        {"products": Products(Scale.RAW)},
        {"products": Products(Scale.RAW, projections={"later": future})},
    ):
        options |= change
        assert redone(own, folder, **options) == ["Virtualis_rara"], change
    assert redone(own, folder, **options | {"threads": 2}) == []
    shutil.copy(example.climate, future)
    assert redone(own, folder, **options) == ["Virtualis_rara"]
    for bias in (example.elevation, example.soil):
        shutil.copy(bias, tmp_path / "bias.tif")
        assert redone(own.but(bias=tmp_path / "bias.tif"), folder, **options) == ["Virtualis_rara"]


def test_missing_and_changed_files_are_made_again(atlas, unbroken, folder):
    (folder / "Virtualis_arida/suitability.tif").unlink()
    (folder / "Virtualis_rara/results.csv").write_bytes(b"edited")
    (folder / "Virtualis_montana/suitability.qml").write_bytes(b"restyled")
    log = Log()
    assert redone(atlas, folder, progress=log) == ["Virtualis_arida", "Virtualis_rara"]
    kept = {"Virtualis_rara/results.csv.kept": b"edited"}
    assert contents(folder) == unbroken[2] | kept | {
        "Virtualis_montana/suitability.qml": b"restyled"
    }
    assert "results.csv.kept" in log.text


def test_no_stale_folder_is_left_and_no_file_of_the_users_is_lost(atlas, folder, tmp_path):
    shutil.copytree(folder / "Virtualis_rara", folder / "my copy")
    (folder / "Virtualis_arida/notes.txt").write_bytes(b"mine")
    (folder / "Virtualis_arida/suitability.tif.aux.xml").write_bytes(b"statistics")
    (folder / "notes.txt").write_bytes(b"mine too")
    copy = contents(folder / "my copy")
    by_name = {name: [r for r in atlas.records if r[0] == name] for name in DONE}
    # One is gone, one has too few records, and one now fails for having fewer than K.
    records = by_name["Virtualis montana"] + by_name["Virtualis arida"][:4]
    records += by_name["Virtualis pluvialis"][:6]
    rows = atlas.with_records(tmp_path / "r.csv", records).run(
        folder, partitioning=Partitioning(Scheme.RANDOM, k=7)
    )
    assert [row["status"] for row in rows.values()] == ["skipped", "done", "failed"]
    assert sorted(path.name for path in folder.glob("[!.]*")) == [
        *("Virtualis_montana", "index.html", "my copy", "notes.txt"),
    ]
    assert (folder / ".left-out/Virtualis_arida/notes.txt").read_bytes() == b"mine"
    assert contents(folder / "my copy") == contents(folder / ".left-out/Virtualis_rara") == copy
    atlas.run(folder, seed=2)
    assert (folder / "Virtualis_arida/notes.txt").read_bytes() == b"mine"
    assert (folder / "Virtualis_arida/suitability.tif.aux.xml.kept").read_bytes() == b"statistics"


def test_species_that_were_left_out_come_back_untouched(atlas, unbroken, folder, tmp_path):
    before, index = stamps(folder), folder / "index.html"
    rara = atlas.with_records(tmp_path / "r.csv", [r for r in atlas.records if "rara" in r[0]])
    with child(rara, folder, "kill", 11) as process:
        assert process.wait() != 0
    assert 1 < len(stamps(folder)) < len(DONE)  # killed between two moves
    assert not index.exists()
    rara.run(folder)
    assert list(stamps(folder)) == ["Virtualis_rara"]
    assert "montana" not in index.read_text(encoding="utf-8")
    assert atlas.run(folder) == unbroken[1]
    assert (stamps(folder), contents(folder)) == (before, unbroken[2])
    assert not list((folder / ".left-out").iterdir())


def test_a_species_that_was_left_out_does_not_come_back_stale(atlas, folder, tmp_path):
    arida, others = atlas.records[:14], atlas.records[14:]
    atlas.with_records(tmp_path / "r.csv", others).run(folder)
    rows = atlas.with_records(tmp_path / "r.csv", arida[1:] + others).run(folder)
    assert rows["Virtualis arida"]["n_read"] == 13
    assert not (folder / ".left-out/Virtualis_arida").exists()


@pytest.mark.parametrize(("bands", "words"), [([1, 2, 4], "given: bio12"), (None, "other units")])
def test_a_scenario_that_cannot_serve_stops_the_run_and_costs_no_result(
    atlas, example, unbroken, folder, tmp_path, bands, words
):
    tenths = tmp_path / "tenths.tif"
    gdal.Translate(
        str(tenths), str(example.climate), bandList=bands, scaleParams=[[0, 1, 0, 10]]
    ).Close()
    with pytest.raises(NicheTuneError, match=f"^The scenario “later”.*{words}"):
        atlas.run(folder, products=Products(projections={"later": tenths}))
    assert contents(folder) == unbroken[2]


def test_files_in_the_way_survive(atlas, tmp_path):
    (tmp_path / "index.html").write_bytes(b"my site")
    with pytest.raises(NicheTuneError, match="not NicheTune's"):
        atlas.run(tmp_path)
    with pytest.raises(NicheTuneError, match="Cannot write in"):
        atlas.run(tmp_path / "index.html")
    (tmp_path / "index.html").rename(tmp_path / "Virtualis_rara")
    (tmp_path / "Virtualis_arida").mkdir()
    (tmp_path / "Virtualis_arida/results.csv").write_bytes(b"mine")
    rows = atlas.run(tmp_path)
    assert [rows[name]["status"] for name in DONE] == ["done", "done", "done", "failed"]
    assert (tmp_path / "Virtualis_rara").read_bytes() == b"my site"
    assert (tmp_path / "Virtualis_arida/results.csv.kept").read_bytes() == b"mine"


def test_no_model_is_kept_once_it_is_written(atlas, tmp_path):
    def alive():
        return sum(type(thing) is TunedModel for thing in gc.get_objects())

    class Census(Log):
        def info(self, message):
            self.infos.append(alive() if "selected" in message else 0)

    gc.collect()
    before, census = alive(), Census()
    atlas.run(tmp_path, progress=census)
    assert max(census.infos) == before


def test_a_rerun_that_tunes_nothing_changes_nothing(atlas, unbroken, folder):
    with pytest.raises(NicheTuneError, match="still the earlier run's"):
        atlas.run(folder, partitioning=Partitioning(Scheme.USER))
    assert contents(folder) == unbroken[2]
    assert redone(atlas, folder) == []


def test_a_species_that_now_fails_is_not_served_and_comes_back(atlas, unbroken, folder):
    before = stamps(folder)["Virtualis_rara"]
    rows = atlas.run(folder, partitioning=Partitioning(Scheme.RANDOM, k=10))
    assert rows["Virtualis rara"]["status"] == "failed"
    assert "Virtualis_rara" not in str(species_maps(folder))
    assert b"Virtualis_rara/" not in (folder / "index.html").read_bytes()
    assert atlas.run(folder) == unbroken[1]
    assert stamps(folder)["Virtualis_rara"] == before


def test_a_cancelled_rerun_is_undone_without_refitting(atlas, unbroken, folder):
    before = stamps(folder)

    class CancelAfterOne(Log):
        def is_cancelled(self):
            return "selected" in self.text

    with pytest.raises(Cancelled):
        atlas.run(folder, seed=2, progress=CancelAfterOne())
    assert len(list(folder.glob("[!.]*/suitability.tif"))) == 1
    with pytest.raises(NicheTuneError, match="has not finished"):
        species_maps(folder)
    assert atlas.run(folder) == unbroken[1]
    assert (stamps(folder), contents(folder)) == (before, unbroken[2])


def test_a_hidden_run_ends_well_only_if_no_unhidden_result_is_left(atlas, folder, tmp_path):
    hide = Products(hide_records=True)
    others = atlas.with_records(tmp_path / "r.csv", atlas.records[14:])
    with pytest.raises(NicheTuneError, match=r"not safe to share.*left-out/Virtualis_arida"):
        others.run(folder, products=hide)
    atlas.run(folder, products=hide)
    assert len(list(folder.rglob("model.nichetune"))) == len(stamps(folder)) == len(DONE)


def test_a_folder_from_0_1_0_survives_a_failed_rerun_and_is_then_redone(tmp_path):
    shutil.unpack_archive(Path(__file__).with_name("atlas-0.1.0.zip"), tmp_path)
    old, folder = (
        Atlas(Study(tmp_path / "records.csv", tmp_path / "climate.tif")),
        tmp_path / "atlas",
    )
    before = contents(folder)
    with pytest.raises(NicheTuneError, match="No species could be tuned"):
        old.run(folder, partitioning=Partitioning(Scheme.USER))
    assert contents(folder) == before
    assert redone(old, folder) == ["Virtualis_arida", "Virtualis_montana"]
    assert not [*folder.rglob("*.kept"), *folder.rglob("projection_*")]
