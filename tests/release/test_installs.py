"""Each way to install runs the main job, away from the checkout and without a network."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from dev.package import ROOT
from nichetune.engine.store.model_file import read_model
from tests.helpers import column, read_csv, read_tif

HERE = Path(__file__).parent
NOT_IN_STOCK_QGIS = (
    *("elapid", "dask", "distributed", "sklearn", "threadpoolctl"),
    *("geopandas", "openpyxl", "pyproj", "rasterio", "shapely"),
)
QGIS = ("qgis", "processing", "PyQt5", "PyQt6")


class Computer:
    """A user's folders, named with spaces and accents, where the checkout cannot be imported."""

    def __init__(self, home, example):
        self.home, self.example = home, example
        self.site, self.work = home / "site packages", home / "análisis"
        self.profile = home / "perfis/profiles/default"
        for folder in (self.site, self.work, self.profile / "QGIS"):
            folder.mkdir(parents=True)
        # These settings keep QGIS off the network.
        settings = (ROOT / "dev/QGIS3.ini").read_text("utf-8").replace("nichetune=true\n", "")
        (self.profile / "QGIS/QGIS3.ini").write_text(settings, "utf-8")
        self.occurrences, *self.rasters = (
            shutil.copy(path, self.work)
            for path in (example.occurrences, example.climate, example.soil)
        )

    def run(self, *command, without=(), stdin=None, **variables):
        hide = f"import sys\nsys.modules.update(dict.fromkeys({NOT_IN_STOCK_QGIS + without}))\n"
        (self.site / "sitecustomize.py").write_text(hide, "utf-8")
        paths = os.environ["PYTHONPATH"].split(os.pathsep)
        paths = [path for path in paths if path and not Path(path, "nichetune").exists()]
        environment = os.environ | {
            "PYTHONPATH": os.pathsep.join([str(self.site), *paths]),
            "QGIS_CUSTOM_CONFIG_PATH": str(self.profile.parents[1]),
            "QT_QPA_PLATFORM": "offscreen",
        }
        del environment["QGIS_PLUGINPATH"]
        done = subprocess.run(
            command,
            cwd=self.work,
            env=environment | variables,
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            timeout=600,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done

    def pip_install(self, source):
        offline = ["--no-deps", "--no-build-isolation", "--no-index", "--no-cache-dir"]
        pip = [sys.executable, "-m", "pip", "install", "--no-compile"]
        self.run(*pip, *offline, "--target", self.site, source)

    @property
    def parameters(self):
        return {
            "OCCURRENCES": self.occurrences,
            "SPECIES": "Virtualis montana",
            "PREDICTORS": self.rasters,
            "FEATURE_CLASSES": "L,LQ",
            "MULTIPLIERS": "1,3",
            "N_BACKGROUND": 2000,
            "RESULTS": str(self.work / "results.csv"),
            "SUITABILITY": str(self.work / "suitability.tif"),
            "MODEL": str(self.work / "montana.nichetune"),
            "REPORT": str(self.work / "report.html"),
        }

    def run_engine(self):
        job = [HERE / "engine_job.py", self.occurrences, *self.rasters]
        done = self.run(sys.executable, "-X", "warn_default_encoding", *job, without=QGIS)
        assert Path(done.stdout.strip()) == self.site / "nichetune/__init__.py"

    def check_outputs(self, model):
        rows = read_csv(self.work / "results.csv")
        expected = [row for row in model.results.rows() if row["fc"] in ("L", "LQ")]
        assert [row["settings"] for row in rows] == [row["settings"] for row in expected]
        for name in ("aicc", "auc_val_avg"):
            assert column(rows, name) == pytest.approx([row[name] for row in expected], abs=1e-4)
        selected = read_model(self.work / "montana.nichetune").selection.settings
        assert selected == rows[np.argmin(column(rows, "aicc"))]["settings"]
        found, truth = map(read_tif, (self.work / "suitability.tif", self.example.true_suitability))
        land = np.isfinite(found + truth)
        assert np.corrcoef(found[land], truth[land])[0, 1] > 0.8
        page = (self.work / "report.html").read_text("utf-8")
        assert "Virtualis montana" in page
        assert "data:image/" in page


@pytest.fixture
def computer(tmp_path, example):
    return Computer(tmp_path / "José da Conceição", example)


@pytest.mark.skipif(not shutil.which("xvfb-run"), reason="the desktop needs xvfb and xauth")
def test_the_zip_installs_in_a_clean_profile(computer, packages, model):
    outcome = computer.home / "outcome.txt"
    done = computer.run(
        *("xvfb-run", "-a", "timeout", "500"),
        *("qgis", "--nologo", "--noversioncheck", "--code", HERE / "install_zip.py"),
        PLUGIN_ZIP=shutil.copy(packages[0], computer.home),
        TUNE_PARAMETERS=json.dumps(computer.parameters),
        OUTCOME=str(outcome),
        QT_QPA_PLATFORM="xcb",
    )
    installed = computer.profile / "python/plugins/nichetune/__init__.py"
    assert outcome.read_text("utf-8") == str(installed), done.stderr
    computer.check_outputs(model)

    # It stays enabled for qgis_process, and a feature that needs a missing package says so.
    request = json.dumps({"inputs": computer.parameters | {"METHOD": 1}})
    with pytest.raises(AssertionError, match="elapid is not installed"):
        computer.run("qgis_process", "run", "nichetune:tune", "-", stdin=request)


def test_the_wheel_is_a_plugin(computer, packages, model):
    computer.pip_install(packages[1])
    found = {"QGIS_PLUGINPATH": str(computer.site)}
    computer.run("qgis_process", "plugins", "enable", "nichetune", **found)
    request = json.dumps({"inputs": computer.parameters})
    done = computer.run("qgis_process", "run", "nichetune:tune", "-", stdin=request, **found)
    assert json.loads(done.stdout)["results"]["SELECTED"].startswith("fc.")
    computer.check_outputs(model)


def test_the_engine_runs_from_the_wheel_without_qgis(computer, packages, model):
    computer.pip_install(packages[1])
    computer.run_engine()
    computer.check_outputs(model)


def test_the_engine_runs_from_a_git_url_without_qgis(computer, model):
    computer.pip_install(f"git+{ROOT.as_uri()}")
    computer.run_engine()
    computer.check_outputs(model)
