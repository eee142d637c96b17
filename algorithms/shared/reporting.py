"""The outputs of algorithms that draw figures."""

from pathlib import Path
from typing import TYPE_CHECKING

from nichetune.algorithms.shared import parameters as p
from nichetune.algorithms.shared.parameters import Parameter

if TYPE_CHECKING:
    from nichetune.algorithms.shared.outputs import Outputs


def figures() -> Parameter:
    """FIGURES."""
    return p.folder_output(
        "FIGURES",
        "Folder for the figures",
        "Every figure as SVG, with editable text, and as PNG at 300 dots an inch.",
        optional=True,
    )


def figure_folder(outputs: "Outputs") -> Path | None:
    """Where FIGURES go, if they are wanted."""
    return outputs.folder("FIGURES") if outputs.wants("FIGURES") else None
