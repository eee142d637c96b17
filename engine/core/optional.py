"""Packages that only some features need, and that stock QGIS lacks."""

import importlib
from types import ModuleType

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.text import tr


def require(package: str, purpose: str) -> ModuleType:
    """Import a package on first use, or say what to install; `purpose` names the feature."""
    try:
        return importlib.import_module(package)
    except ImportError as error:
        raise NicheTuneError(
            tr(
                "{purpose} needs the Python package {package}, which cannot be loaded ({reason}). "
                "Install it for QGIS's Python with “python -m pip install {package}”, then restart "
                "QGIS. Everything else in NicheTune works without it.",
                purpose=purpose,
                package=package,
                reason=error,
            )
        ) from error
