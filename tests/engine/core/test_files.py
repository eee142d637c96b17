import os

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


def test_bad_targets_are_refused_before_any_work(tmp_path):
    (tmp_path / "input").write_text("mine")
    (tmp_path / "link").symlink_to(tmp_path / "input")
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
