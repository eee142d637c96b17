import json
import os
import subprocess
import sys

import pytest
from qgis.core import QgsProcessingContext, QgsProcessingFeedback

ON_OLD_PYTHON = """
import json, sys
sys.version_info = (3, 9, 5, "final", 0)
import nichetune
load = nichetune.classFactory

def classFactory(iface):
    plugin = load(iface)
    with open("loaded.json", "w") as file:
        json.dump([m.__file__ for n, m in sys.modules.items() if n.startswith("nichetune")], file)
    return plugin

nichetune.classFactory = classFactory
"""


def test_an_old_python_is_named_by_files_that_it_can_load(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(ON_OLD_PYTHON)
    variables = os.environ | {"PYTHONPATH": f"{tmp_path}{os.pathsep}{os.environ['PYTHONPATH']}"}
    command = ["qgis_process", "run", "nichetune:tune"]
    done = subprocess.run(command, cwd=tmp_path, env=variables, capture_output=True, text=True)
    assert "Python is version 3.9.5, and must be 3.11 or later." in done.stderr
    assert "Traceback" not in done.stderr
    loaded = json.loads((tmp_path / "loaded.json").read_text())
    # This finds newer syntax, and annotations such as `int | None`.
    lint = ["ruff", "check", "--isolated", "--no-cache", "--target-version=py39", "--select=FA102"]
    subprocess.run([*lint, *loaded], check=True)


@pytest.mark.parametrize("name", ["tune", "futurerange"])
def test_a_missing_package_is_named_before_any_other_complaint(registry, monkeypatch, name):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    algorithm = registry.createAlgorithmById(f"nichetune:{name}")
    accepted, why = algorithm.checkParameterValues({}, QgsProcessingContext())
    assert not accepted
    assert "matplotlib is not installed" in why


def test_a_caller_that_does_not_check_is_stopped_too(registry, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "scipy", None)
    algorithm, feedback = (
        registry.createAlgorithmById("nichetune:exampledata"),
        QgsProcessingFeedback(),
    )
    _, succeeded = algorithm.run({"OUTPUT_FOLDER": str(tmp_path)}, QgsProcessingContext(), feedback)
    assert not succeeded
    assert "scipy is not installed" in feedback.textLog()
    assert os.listdir(tmp_path) == []
