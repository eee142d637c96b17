import json
import os
import subprocess
import sys

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from nichetune.engine.core.shell import launcher, quoted


@pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell")
@given(st.lists(st.text(st.sampled_from("a é'\"$`\\!%;&|*~#(\n=,"), min_size=1), min_size=1))
def test_the_shell_gives_back_any_text(texts):
    line = " ".join(["printf '%s\\0'", *map(quoted, texts)])
    assert subprocess.check_output(["sh", "-c", line]).decode().split("\0")[:-1] == texts


@pytest.fixture(scope="module")
def osgeo4w(tmp_path_factory):
    """The variables of an OSGeo4W whose launcher, like the real one, passes its arguments on."""
    root = tmp_path_factory.mktemp("QGIS 3.44")
    (root / "bin").mkdir()
    (root / "bin/echo.py").write_text("import json, sys; print(json.dumps(sys.argv[1:]))")
    (root / "bin/qgis_process-qgis-ltr.bat").write_text(f'@"{sys.executable}" "%~dp0echo.py" %*\n')
    return {"OSGEO4W_ROOT": str(root), "QGIS_PREFIX_PATH": f"{root.as_posix()}/apps/qgis-ltr"}


def test_the_launcher_is_one_that_exists(osgeo4w, monkeypatch):
    assert launcher() == "qgis_process"
    for name, value in osgeo4w.items():
        monkeypatch.setenv(name, value)
    assert launcher() == "qgis_process-qgis-ltr.bat"
    monkeypatch.setenv("QGIS_PREFIX_PATH", "C:/conda/Library")
    assert launcher() == "qgis_process"


@pytest.mark.skipif(os.name != "nt", reason="needs Windows' command prompt")
@given(st.lists(st.text(st.sampled_from("a é'\"$`\\!;&|*~^(=,"), min_size=1), min_size=1))
@example([r"A=C:\My data\R&D\clima é.tif", "B=\\\\server\\share\\", "D=L,LQ"])
def test_the_prompt_and_the_launcher_give_back_any_text(osgeo4w, texts):
    """Percent signs are left out: Wine's prompt drops them, where Windows' keeps them."""
    line = " ".join(["qgis_process-qgis-ltr.bat", *map(quoted, texts)])
    folder = os.path.join(osgeo4w["OSGEO4W_ROOT"], "bin")
    assert json.loads(subprocess.check_output(line, shell=True, cwd=folder)) == texts
