import subprocess
import sys

import pytest

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.locks import locked

HOLDER = """
import pathlib, sys
from nichetune.engine.core.locks import locked
folder = pathlib.Path(sys.argv[1])
with locked(folder, folder / "lock"):
    print(flush=True)
    input()
"""


def take(folder):
    with locked(folder, folder / "lock"):
        pass


def test_two_runs_in_one_process_are_kept_apart(tmp_path):
    with locked(tmp_path, tmp_path / "lock"), pytest.raises(NicheTuneError, match="Another run"):
        take(tmp_path)
    take(tmp_path)
    (tmp_path / "lock").unlink()  # Windows would refuse if either had left it open


def test_a_lock_ends_with_a_killed_process(tmp_path):
    (folder := tmp_path / "análisis 1").mkdir()
    command = [sys.executable, "-c", HOLDER, folder]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        holder.stdout.readline()
        with pytest.raises(NicheTuneError, match="Another run"):
            take(folder)
        holder.kill()
    take(folder)


def test_a_lock_that_cannot_be_written_is_not_taken_for_a_busy_one(tmp_path):
    with pytest.raises(OSError, match="unable to open"):
        take(tmp_path / "absent")
