"""Packages that only some features need, and that stock QGIS lacks."""

import importlib
from types import ModuleType

from nichetune.engine.core.errors import user_error
from nichetune.engine.core.requirements import package_fault, remedy


def require(package: str, purpose: str) -> ModuleType:
    """Import a package on first use, or say what to install; `purpose` names the feature."""
    if fault := package_fault(package):
        raise user_error(
            "{purpose} needs {package}. {fault} {remedy} Everything else in NicheTune works "
            "without it.",
            purpose=purpose,
            package=package,
            fault=fault,
            remedy=remedy([package]),
        )
    return importlib.import_module(package)
