"""The model file that this QGIS session made last, which the next dialog offers."""

import os

from nichetune.algorithms.shared.parameters import Parameter

_made: list[str] = []


def remember(path: str) -> None:
    """Note the model file of a finished run."""
    _made[:] = [os.path.abspath(path)]


def offered(parameter: Parameter) -> Parameter:
    """Fill a dialog's box with the last model, whose temporary path nobody could find.

    Only dialogs see this value: a script that names no model never gets one by chance.
    """
    if _made and os.path.isfile(_made[-1]):
        parameter.setGuiDefaultValueOverride(_made[-1])
    return parameter
