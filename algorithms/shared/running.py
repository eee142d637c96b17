"""One run of an algorithm: inputs in, outputs staged, and errors as QGIS expects them."""

import threading
import time
from collections.abc import Mapping
from typing import Any

from qgis.core import (
    QgsApplication,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
)
from qgis.PyQt.QtCore import QCoreApplication

from nichetune.algorithms.shared.base import Algorithm
from nichetune.algorithms.shared.inputs import Inputs
from nichetune.algorithms.shared.open_layers import releasing_layers
from nichetune.algorithms.shared.outputs import Outputs
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.files import Staging
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import tr
from nichetune.engine.core.threads import use_threads

_SECONDS_BETWEEN_UPDATES = 0.05


class FeedbackProgress(Progress):
    """The engine's progress, shown by Processing. Only the run's own thread updates the bar."""

    def __init__(self, feedback: QgsProcessingFeedback) -> None:
        self._feedback = feedback
        self._thread = threading.get_ident()
        self._fraction = self._next_update = 0.0

    def info(self, message: str) -> None:
        """Add a line to the log."""
        self._feedback.pushInfo(message)

    def warn(self, message: str) -> None:
        """Add a warning to the log."""
        self._feedback.pushWarning(message)

    def report(self, fraction: float) -> None:
        """Move the bar, never backwards."""
        self._fraction = max(self._fraction, fraction)
        self._update()

    def is_cancelled(self) -> bool:
        """Whether Cancel, or Ctrl+C in qgis_process, was pressed."""
        self._update()
        return self._feedback.isCanceled()

    def _update(self) -> None:
        if threading.get_ident() == self._thread and time.monotonic() >= self._next_update:
            self._next_update = time.monotonic() + _SECONDS_BETWEEN_UPDATES
            self._feedback.setProgress(100 * self._fraction)
            if QgsApplication.platform() == "qgis_process":
                QCoreApplication.processEvents()  # Ctrl+C arrives as an event


def run_algorithm(
    algorithm: Algorithm,
    parameters: Mapping[str, Any],
    layers: Mapping[str, Any],
    legend_names: Mapping[str, str],
    context: QgsProcessingContext,
    feedback: QgsProcessingFeedback | None,
) -> dict[str, Any]:
    """Execute an algorithm and return its results."""
    feedback = feedback or QgsProcessingFeedback()
    progress = FeedbackProgress(feedback)
    try:
        inputs = Inputs(algorithm, parameters, layers, context, progress)
        with (
            releasing_layers(context.project()),
            Staging(inputs.files()) as staging,
            use_threads(inputs.integer("THREADS")),
        ):
            outputs = Outputs(algorithm, parameters, context, staging, progress, legend_names)
            inputs.require_spared(outputs.in_place)
            algorithm.execute(inputs, outputs, progress)
            outputs.finish()
            progress.check()
        feedback.setProgress(100)
        return outputs.deliver()
    except NicheTuneError as error:
        raise QgsProcessingException(str(error)) from None
    except MemoryError:
        raise QgsProcessingException(
            tr("The computer ran out of memory. Use fewer points, predictors or threads.")
        ) from None
