"""What the ZIP and the wheel hold. Both come from the last commit, not from the working files."""

import configparser
import re
import subprocess
import sys
import zipfile
from pathlib import PurePosixPath

import pytest

from dev.package import ROOT


def members(path):
    """An archive's files, by their names inside the folder nichetune."""
    with zipfile.ZipFile(path) as archive:
        return {
            name.removeprefix("nichetune/"): archive.read(name)
            for name in archive.namelist()
            if not name.endswith("/")
        }


@pytest.fixture(scope="module")
def plugin(packages):
    return members(packages[0])


@pytest.fixture(scope="module")
def metadata(plugin):
    parser = configparser.ConfigParser()  # as the site reads it: a lone % is an error
    parser.read_string(plugin["metadata.txt"].decode())
    return dict(parser["general"])


def test_both_hold_every_source_file_and_resource(packages, plugin):
    files = ["__init__.py", "__init__.pyi", "py.typed", "metadata.txt"]
    folders = ["algorithms", "engine", "panel", "provider", "resources", "i18n"]
    command = ["git", "ls-tree", "-r", "-z", "--name-only", "HEAD", *files, *folders]
    names = subprocess.check_output(command, cwd=ROOT, encoding="utf-8").split("\0")
    needed = {name for name in names if name and not name.endswith(".ts")}
    assert {"engine/workflows/tune.py", "resources/report.css"} <= needed
    assert needed - set(plugin) == set()
    wheel = {name: data for name, data in members(packages[1]).items() if ".dist-info/" not in name}
    assert set(wheel) == needed, "pyproject.toml must list every package and resource"
    assert [name for name in needed if wheel[name] != plugin[name]] == []


def test_the_zip_follows_the_rules_of_the_plugin_site(packages, plugin):
    assert packages[0].stat().st_size <= 25_000_000
    with zipfile.ZipFile(packages[0]) as archive:
        assert {name.split("/")[0] for name in archive.namelist()} == {"nichetune"}
        files = [member for member in archive.infolist() if not member.is_dir()]
    assert [file.filename for file in files if file.external_attr >> 16 & 0o111] == []
    assert b"GNU GENERAL PUBLIC LICENSE" in plugin["LICENSE"]
    assert [name for name in plugin if re.search(r"(^|/)\.|\.\.|__pycache__", name)] == []
    harmless = ".py .pyi .typed .txt .md .toml .cff .css .html .svg .png .qm .qml .model3 .json"
    others = {name for name in plugin if PurePosixPath(name).suffix not in harmless.split()}
    assert others == {"LICENSE"}


def test_the_metadata_are_complete(plugin, metadata):
    for key in ("name", "description", "about", "author", "email", "qgisminimumversion"):
        assert metadata[key]
    for key in ("homepage", "repository", "tracker"):
        assert metadata[key].startswith("https://")
    assert metadata["icon"] in plugin
    assert metadata["hasprocessingprovider"] == "yes"


def test_the_versions_agree(packages, plugin, metadata):
    version = metadata["version"]
    assert f'\nVERSION = "{version}"\n' in plugin["engine/core/version.py"].decode()
    assert f"\nversion: {version}\n" in plugin["CITATION.cff"].decode()
    assert [path.name for path in packages] == [
        f"nichetune-{version}.zip",
        f"nichetune-{version}-py3-none-any.whl",
    ]


def test_the_qt6_lint_can_fail(tmp_path):
    (select,) = re.findall(r"flake8 (--select=\S+)", (ROOT / "dev/check.sh").read_text("utf-8"))
    old = tmp_path / "old.py"
    old.write_text(
        "from PyQt5.QtCore import QRegExp, Qt, QVariant\n"
        "QgsField('n', QVariant.Int), Qt.MidButton, QRegExp('a')\n"
        "dialog.exec_()\n",
        encoding="utf-8",
    )
    command = [sys.executable, "-m", "flake8", select, old]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 1
    assert {"QGS103", "QGS107", "QGS402", "QGS403", "QGS406"} <= set(done.stdout.split())
