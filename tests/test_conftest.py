import os
import subprocess
import sys

import pytest

from tests.docs.manual import ROOT

SKIPS = """
import pytest

def test_browser():
    pytest.skip("chromium is not installed")

@pytest.mark.skipif(True, reason="the desktop needs xvfb and xauth")
def test_desktop():
    pass

def test_data():
    pytest.skip("the real data are absent")
"""


@pytest.mark.parametrize(
    ("ci", "result"), [("", "3 skipped"), ("1", "1 failed, 1 skipped, 1 error")]
)
def test_ci_fails_a_skip_for_want_of_a_browser_or_a_screen(ci, result, tmp_path):
    (tmp_path / "test_skips.py").write_text(SKIPS)
    (tmp_path / "conftest.py").write_bytes((ROOT / "tests/conftest.py").read_bytes())
    environment = os.environ | {"NICHETUNE_CI": ci}
    command = [sys.executable, "-m", "pytest", "-q"]
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert done.stdout.splitlines()[-1].startswith(result)
