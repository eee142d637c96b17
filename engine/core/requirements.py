"""What must be installed, and how to install it on this system.

This file and those that it imports must load on Python 3.9, to say that it is too old.
"""

import importlib
import os
import re
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from nichetune.engine.core.computer import interpreters
from nichetune.engine.core.shell import quoted
from nichetune.engine.core.text import tr

OLDEST = {
    "Python": "3.11",
    "GDAL": "3.8",
    "numpy": "1.24",
    "scipy": "1.10",
    "pandas": "2.0",
    "matplotlib": "3.6",
    "elapid": "1.0.4",
    "lightgbm": "4.0",
}
# QGIS is compiled against these, so replacing one breaks it.
_PART_OF_QGIS = {"numpy": "numpy", "GDAL": "osgeo.gdal_array"}
_ADDED_TO_QGIS = ("scipy", "pandas", "matplotlib")
# PyPI's builds of these would load a second GDAL beside conda's.
_UNDER_ELAPID = "geopandas-base pyogrio rasterio rtree scikit-learn tqdm"


def python_problem() -> str:
    """Why NicheTune cannot load in this Python, and the remedy; "" if it can."""
    fault = _too_old("Python", ".".join(map(str, sys.version_info[:3])))
    return fault and _refusal(fault, tr("QGIS brings its own Python."), _newer_qgis())


def installation_problem() -> str:
    """What every algorithm needs and this system lacks, and the remedy; "" if it has it all."""
    for name, module in _PART_OF_QGIS.items():
        if fault := package_fault(name, module):
            caution = tr(
                "QGIS is built on it, so do not change it with pip. If you added a numpy with pip, "
                "uninstall that. Otherwise you need another QGIS."
            )
            return _refusal(fault, caution, _newer_qgis())
    faults = {name: package_fault(name) for name in _ADDED_TO_QGIS if not _is_listed(name)}
    if wanted := [name for name in faults if faults[name]]:
        return _refusal(*(faults[name] for name in wanted), remedy(wanted))
    return ""


def package_fault(name: str, module: str = "") -> str:
    """Import a package, and say whether it is missing, broken or too old; "" if it is none."""
    top = module.partition(".")[0] or name
    try:
        importlib.import_module(module or name)
    except Exception as error:  # a build for another numpy, or a lost library, can raise anything
        if isinstance(error, ModuleNotFoundError) and error.name == top:
            return tr("The Python package {name} is not installed.", name=name)
        return tr("The Python package {name} cannot be loaded ({error}).", name=name, error=error)
    return _too_old(name, sys.modules[top].__version__) if name in OLDEST else ""


def remedy(packages: Sequence[str]) -> str:
    """How to install packages here, in a way that cannot replace the numpy of QGIS."""
    is_required = set(packages) <= set(_ADDED_TO_QGIS)
    wanted = [quoted(f"{name}>={OLDEST[name]}") if name in OLDEST else name for name in packages]
    listed = " ".join(wanted)
    if Path(sys.prefix, "conda-meta").is_dir():
        command = f"conda install -c conda-forge {listed}"
        if "elapid" in packages:
            pip = f"{_python()} -m pip install --no-deps {listed}"
            command = f"conda install -c conda-forge {_UNDER_ELAPID} && {pip}"
        return tr("In this conda environment, run “{command}”, then restart QGIS.", command=command)
    is_debian = sys.prefix == "/usr" and Path("/etc/debian_version").exists()
    if is_debian and is_required and not any(map(find_spec, packages)):
        command = "sudo apt install " + " ".join(f"python3-{name}" for name in packages)
        return tr("In a terminal, run “{command}”, then restart QGIS.", command=command)
    return _remedy_by_pip(listed)


def _remedy_by_pip(listed: str) -> str:
    import sysconfig

    import numpy

    # Where the system owns Python, pip refuses even the user's own folder without the second flag.
    is_marked = Path(sysconfig.get_path("stdlib"), "EXTERNALLY-MANAGED").exists()
    flags = "--user --break-system-packages " if is_marked and sys.prefix == sys.base_prefix else ""
    arguments = f"-m pip install {flags}{listed} numpy=={numpy.__version__}"
    if "OSGEO4W_ROOT" in os.environ:
        command = f"python {arguments}"
        step = tr("In the OSGeo4W Shell, run “{command}”, then restart QGIS.", command=command)
    else:
        command = f"{_python()} {arguments}"
        step = tr("In a terminal, run “{command}”, then restart QGIS.", command=command)
    caution = tr(
        "Keep the numpy version in it: another would break QGIS. If pip reports a conflict, it "
        "has changed nothing, and you need a newer QGIS."
    )
    no_pip = tr("This Python has no pip: add that first, or take QGIS from conda-forge.")
    return " ".join([step, caution] if find_spec("pip") else [step, caution, no_pip])


def _python() -> str:
    return quoted(str(next(iter(interpreters()), "python3")))


def _is_listed(name: str) -> bool:
    """Whether a package is there and listed as new enough: importing all three takes a second.

    Bundles lose their lists or keep stale ones, so only an import may refuse a package.
    """
    from importlib import metadata

    try:
        return bool(find_spec(name)) and not _too_old(name, metadata.version(name) or "0")
    except metadata.PackageNotFoundError:
        return False


def _too_old(name: str, version: str) -> str:
    found, oldest = (list(map(int, re.findall(r"\d+", each))) for each in (version, OLDEST[name]))
    if found >= oldest:
        return ""
    return tr(
        "{name} is version {version}, and must be {oldest} or later.",
        name=name,
        version=version,
        oldest=OLDEST[name],
    )


def _newer_qgis() -> str:
    if sys.platform == "darwin":
        return tr("Install the latest QGIS from qgis.org: the installer of 3.40 is too old.")
    if sys.platform == "win32":
        return tr("Install the latest QGIS from qgis.org.")
    return tr("Upgrade the system, or take QGIS from conda-forge.")


def _refusal(*findings: str) -> str:
    return " ".join([tr("NicheTune cannot run."), *findings])
