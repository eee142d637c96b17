import os
import re
import sys
import sysconfig
import tomllib
from pathlib import Path

import numpy as np
import pytest

from nichetune.engine.core import requirements
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.optional import require
from nichetune.engine.core.requirements import OLDEST, installation_problem, remedy

ROOT = Path(__file__).parents[3]


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Put a package of one file before the real one, with pip's listing of it or without."""

    def write(name, source, listed=""):
        (tmp_path / f"{name}.py").write_text(source)
        if listed:
            (tmp_path / f"{name}-{listed}.dist-info").mkdir()
            (tmp_path / f"{name}-{listed}.dist-info/METADATA").write_text(f"Version: {listed}\n")
        monkeypatch.setitem(sys.modules, name, None)  # so that the test's end restores it
        del sys.modules[name]
        monkeypatch.syspath_prepend(tmp_path)

    return write


@pytest.fixture
def gdal():
    pytest.importorskip("osgeo")


def command_in(message):
    return re.search("“(.*)”", message)[1]


def test_the_wheel_and_the_manual_ask_for_the_same_versions():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = [each for group in project["optional-dependencies"].values() for each in group]
    asked = {f"python{project['requires-python']}", *project["dependencies"], *extras}
    assert {f"{name.lower()}>={version}" for name, version in OLDEST.items()} <= asked
    manual = (ROOT / "docs/install.md").read_text("utf-8").replace("`", "")
    assert [name for name, version in OLDEST.items() if f"{name} {version}" not in manual] == []


def test_all_that_is_missing_or_old_is_named_at_once(gdal, install, monkeypatch):
    assert installation_problem() == ""
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    install("scipy", "__version__ = '1.9.3'", listed="1.9.3")
    problem = installation_problem()
    assert "scipy is version 1.9.3, and must be 1.10 or later." in problem
    assert "matplotlib is not installed." in problem
    assert '"scipy>=1.10" "matplotlib>=3.6"' in command_in(problem)


def test_a_stale_listing_refuses_nothing(gdal, install):
    install("scipy", "__version__ = '1.18.0rc1'", listed="1.9.3")
    assert installation_problem() == ""


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (lambda patch: patch.setattr("osgeo.__version__", "3.3.2"), "GDAL is version 3.3.2"),
        (lambda patch: patch.setattr("numpy.__version__", "1.20.1"), "numpy is version 1.20.1"),
        (lambda patch: patch.setitem(sys.modules, "osgeo.gdal_array", None), "cannot be loaded"),
    ],
)
def test_what_qgis_is_built_on_is_never_left_to_pip(gdal, monkeypatch, change, fault):
    change(monkeypatch)
    assert fault in installation_problem()
    assert "do not change it with pip" in installation_problem()


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("__version__ = '3.3.5'", "lightgbm is version 3.3.5"),
        ("raise OSError('no libomp')", r"lightgbm cannot be loaded \(no libomp\)"),
        ("import a_lost_part", "cannot be loaded .*a_lost_part"),
    ],
)
def test_an_optional_package_that_is_old_or_broken_is_refused(install, source, fault):
    install("lightgbm", source)
    with pytest.raises(NicheTuneError, match=fault):
        require("lightgbm", "A forest")


@pytest.fixture
def plain_python(tmp_path, monkeypatch):
    for name in ("prefix", "base_prefix"):
        monkeypatch.setattr(sys, name, str(tmp_path))
    monkeypatch.setattr(sysconfig, "get_path", lambda _: tmp_path)
    monkeypatch.setattr(requirements, "interpreters", lambda: [Path("QGIS 4.app", "python")])
    return tmp_path


def test_pip_is_told_to_keep_numpy_on_every_system(plain_python, monkeypatch):
    wanted = f'"elapid>=1.0.4" numpy=={np.__version__}'
    python = f'"QGIS 4.app{os.sep}python"'
    assert command_in(remedy(["elapid"])) == f"{python} -m pip install {wanted}"
    with monkeypatch.context() as patch:
        patch.setenv("OSGEO4W_ROOT", "C:/OSGeo4W")
        assert f"OSGeo4W Shell, run “python -m pip install {wanted}”" in remedy(["elapid"])
    (plain_python / "EXTERNALLY-MANAGED").touch()
    assert command_in(remedy(["elapid"])).endswith(f"--user --break-system-packages {wanted}")
    monkeypatch.setitem(sys.modules, "pip", None)
    assert "has no pip" in remedy(["elapid"])


def test_under_conda_pip_installs_nothing_but_elapid(plain_python):
    (plain_python / "conda-meta").mkdir()
    assert command_in(remedy(["distributed"])) == "conda install -c conda-forge distributed"
    by_conda, by_pip = command_in(remedy(["elapid"])).split(" && ")
    assert "rasterio" in by_conda
    assert by_pip.endswith('pip install --no-deps "elapid>=1.0.4"')
