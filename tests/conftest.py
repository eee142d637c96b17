import os
import re
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest
from hypothesis import settings

import nichetune
from nichetune.engine.core.parameter_names import KEYS, use_names
from nichetune.engine.core.settings import Sampling, Tuning

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=30, database=None)
settings.load_profile("seeded")


class SkipWithoutGdal:
    """Skips whatever imports GDAL, on the Pythons that it has no build for."""

    def find_spec(self, name, path, target=None):
        if name == "osgeo":
            pytest.skip("needs GDAL", allow_module_level=True)


if not find_spec("osgeo"):
    sys.meta_path.append(SkipWithoutGdal())


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs a browser and a screen, so there a test may not skip for want of either."""
    report = yield
    is_strict = os.environ.get("NICHETUNE_CI") and isinstance(report.longrepr, tuple)  # a skip
    if is_strict and re.search("browser|chromium|screen|xvfb", report.longrepr[2], re.IGNORECASE):
        report.outcome, report.longrepr = "failed", f"CI must run this. {report.longrepr[2]}"
    return report


@pytest.fixture(scope="session", autouse=True)
def processing_keys():
    """Tests match messages by their keys; test_parameter_names.py covers Python's names."""
    with use_names(KEYS):
        yield


@pytest.fixture(scope="session")
def shared():
    """The folder of real data and reference values, which may not be redistributed."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not (folder / "reference").is_dir():
        pytest.skip("the real data in ../shared may not be redistributed, and are absent here")
    return folder


@pytest.fixture(scope="session")
def example(tmp_path_factory):
    """The example data on a small grid of 150 by 100 cells. Tests must not change them."""
    return nichetune.example_data(tmp_path_factory.mktemp("example"), size=150)


@pytest.fixture(scope="session")
def study(example):
    return nichetune.Study(example.occurrences, example.climate, example.soil)


@pytest.fixture(scope="session")
def model(study):
    """Virtualis montana over six candidates, with block folds."""
    tuning = Tuning(feature_classes=("L", "LQ", "LQHP"), multipliers=(1, 3))
    sampling = Sampling(species="Virtualis montana", n_background=2000)
    return nichetune.tune(study, tuning, sampling=sampling)


@pytest.fixture(scope="session")
def model_file(model, tmp_path_factory):
    path = tmp_path_factory.mktemp("model") / "montana.nichetune"
    nichetune.write_model(model, path)
    return path


@pytest.fixture(scope="session")
def registry():
    """Real QGIS in this process, with the plugin loaded as qgis_process loads it."""
    if os.environ.get("NICHETUNE_QGIS") == "none":
        pytest.skip("needs QGIS")
    from qgis.core import QgsApplication, QgsProject

    application = QgsApplication([], False)
    application.initQgis()
    plugin = nichetune.classFactory(None)
    plugin.initProcessing()
    yield QgsApplication.processingRegistry()
    QgsProject.instance().clear()
    plugin.unload()
    application.exitQgis()
