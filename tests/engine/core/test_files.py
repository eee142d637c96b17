import os
import subprocess
import sys
from itertools import count

import pytest

from nichetune.engine.core.errors import Cancelled, NicheTuneError
from nichetune.engine.core.files import Staging, atomic


def contents(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


def test_outputs_replace_earlier_ones_with_their_stale_sidecars(tmp_path):
    for name in ("map.tif", "map.tif.aux.xml", "map.tif.ovr", "map.txt"):
        (tmp_path / name).write_text("old")
    with atomic(tmp_path / "map.tif") as path:
        path.write_text("new")
        path.with_suffix(".qml").write_text("style")
        assert (tmp_path / "map.tif").read_text() == "old"
    assert contents(tmp_path) == {"map.tif": "new", "map.qml": "style", "map.txt": "old"}


def write_two(folder, then=lambda: None):
    with Staging() as staging:
        for name in ("a", "b"):
            staging.path_for(folder / name).write_text("new")
        then()


def test_an_error_leaves_earlier_results_and_nothing_else(tmp_path):
    def cancel():
        raise Cancelled

    (tmp_path / "a").write_text("old")
    with pytest.raises(Cancelled):
        write_two(tmp_path, cancel)
    assert contents(tmp_path) == {"a": "old"}


def test_one_locked_output_keeps_all_earlier_ones(tmp_path, monkeypatch):
    """Windows refuses to rename or replace a file that QGIS has open."""
    rename = os.replace

    def refuse_b(source, target):
        if tmp_path / "b" in (source, target):
            raise PermissionError(13, "The file is in use")
        rename(source, target)

    for name in ("a", "b"):
        (tmp_path / name).write_text("old")
    monkeypatch.setattr(os, "replace", refuse_b)
    with pytest.raises(NicheTuneError, match=r"b: The file is in use\..*holds the file open"):
        write_two(tmp_path)
    assert contents(tmp_path) == {"a": "old", "b": "old"}


@pytest.mark.skipif(os.name != "nt", reason="only Windows refuses to replace an open file")
@pytest.mark.parametrize("name", ["a", "b", "b.aux.xml"])
def test_an_open_file_keeps_all_earlier_outputs_and_leaves_nothing_else(tmp_path, name):
    earlier = dict.fromkeys(("a", "b", "b.aux.xml"), "old")
    for each in earlier:
        (tmp_path / each).write_text("old")
    with (tmp_path / name).open(), pytest.raises(NicheTuneError, match="holds the file open"):
        write_two(tmp_path)
    assert sorted(os.listdir(tmp_path)) == list(earlier)
    assert contents(tmp_path) == earlier


def test_bad_targets_are_refused_before_any_work(tmp_path):
    (tmp_path / "input").write_text("mine")
    link = os.link if os.name == "nt" else os.symlink  # there, symbolic ones need a privilege
    link(tmp_path / "input", tmp_path / "link")
    with Staging([tmp_path / "input"]) as staging:
        staging.path_for(tmp_path / "out")
        for target, message in (
            ("link", "is also an input"),
            ("out", "Two outputs"),
            (".", "is a folder"),
            ("input/out", "Cannot write"),
        ):
            with pytest.raises(NicheTuneError, match=message):
                staging.path_for(tmp_path / target)
    assert contents(tmp_path) == {"input": "mine", "link": "mine"}


KILLED = """
import os, sys
from nichetune.engine.core.files import atomic

target, left, rename = sys.argv[1], int(sys.argv[2]), os.replace

def rename_or_die(source, destination):
    global left
    if left == 0:
        os._exit(9)  # as after a kill, nothing is cleaned up
    left -= 1
    rename(source, destination)

os.replace = rename_or_die
with atomic(target) as path:
    for suffix in sys.argv[3:]:
        path.with_suffix(suffix).write_text("new")
"""


@pytest.mark.parametrize("suffixes", [(".tif", ".qml"), (".shp", ".dbf")])
def test_a_kill_before_any_rename_loses_nothing_and_leaves_no_pile(tmp_path, suffixes):
    main, beside = (tmp_path / f"map{suffix}" for suffix in suffixes)
    for step in count():
        for path in (main, beside):
            path.write_text("old")
        done = subprocess.run([sys.executable, "-c", KILLED, main, str(step), *suffixes])
        if done.returncode == 0:
            break
        assert done.returncode == 9
        # A shapefile is missing for a moment, since it must never stand with another's table.
        assert main.exists() or main.suffix == ".shp"
        if main.suffix == ".shp" and main.exists():
            assert beside.read_text() == "old"
        with atomic(tmp_path / "next"):
            pass
        assert main.read_text() == "old"
        assert main.suffix == ".tif" or contents(tmp_path) == {"map.shp": "old", "map.dbf": "old"}
        assert not list(tmp_path.glob(".*"))
    assert step >= 3
    assert contents(tmp_path) == {main.name: "new", beside.name: "new"}


def test_a_running_neighbour_keeps_its_hidden_folder(tmp_path):
    with atomic(tmp_path / "c") as path:
        path.write_text("slow")
        write_two(tmp_path)
    assert contents(tmp_path) == {"a": "new", "b": "new", "c": "slow"}


@pytest.mark.skipif(os.name == "nt", reason="Windows ignores a folder's mode")
def test_a_folder_without_permission_is_named(tmp_path):
    program = f"""
import os
from nichetune.engine.core.files import atomic
os.chdir({str(tmp_path)!r})
if os.getuid() == 0:
    os.setuid(65534)
atomic("a").__enter__()
"""
    tmp_path.chmod(0o555)
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert f"NicheTuneError: Cannot write {tmp_path / 'a'}: Permission denied." in done.stderr


def test_outputs_with_one_stem_do_not_spoil_each_other(tmp_path):
    def write(*outputs):
        with Staging() as staging:
            for main, beside, text in outputs:
                path = staging.path_for(tmp_path / main)
                path.write_text(text)
                path.with_name(beside).write_text(text)

    write(("a.tif", "a.qml", "raster"), ("a.gpkg", "a.qml", "vector"))
    write(("b.asc", "b.prj", "WGS 84"), ("b.shp", "b.prj", "WGS 84"))
    before = contents(tmp_path)
    assert before["a.qml"] == "raster"
    for outputs, message in (
        ([("b.asc", "b.prj", "UTM")], "would change b.prj, which belongs to b.shp"),
        ([("c.asc", "c.prj", "UTM"), ("c.shp", "c.prj", "WGS 84")], "belongs to c.asc"),
        ([("d.shp", "d.dbf", "x"), ("d.dbf", "d.cpg", "y")], "Two outputs"),
        ([("e.tif", "e.qml", "x"), ("E.TIF", "E.qml", "y")], "Two outputs"),
    ):
        with pytest.raises(NicheTuneError, match=message):
            write(*outputs)
        assert contents(tmp_path) == before
