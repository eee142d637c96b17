"""Packages that only some features need, and that stock QGIS lacks."""

import importlib
from types import ModuleType

from nichetune.engine.core.errors import user_error


def require(package: str, purpose: str) -> ModuleType:
    """Import a package on first use, or say what to install; `purpose` names the feature."""
    try:
        return importlib.import_module(package)
    except ImportError as error:
        import numpy

        # Naming numpy's version keeps pip from replacing the one that QGIS's GDAL was built for.
        raise user_error(
            "{purpose} needs the Python package {package}, which cannot be loaded ({reason}). "
            "Install it for QGIS's Python with “python -m pip install {package} "
            "numpy=={numpy}”, then restart QGIS. Everything else in NicheTune works "
            "without it.",
            purpose=purpose,
            package=package,
            numpy=numpy.__version__,
            reason=error,
        ) from error
