"""The thread on which the panel calls the engine, so that the window never waits."""

import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from qgis.core import QgsMessageLog
from qgis.PyQt.QtCore import QObject, pyqtSignal

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.parameter_names import Names, use_names
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import tr

Updates = Iterator[Callable[[], None]]
"""What a job yields: functions to call on the main thread, as its results come."""


class Ticket(Progress):
    """One job's progress: it keeps the warnings, and is cancelled by the next job."""

    def __init__(self) -> None:
        self.warnings: list[str] = []
        self.is_stale = False

    def warn(self, message: str) -> None:
        """Keep a warning to show."""
        self.warnings.append(message)

    def is_cancelled(self) -> bool:
        """Whether the user has asked for something else since."""
        return self.is_stale


class Worker(QObject):
    """Runs one job at a time. Only the newest one's results reach the window."""

    failed = pyqtSignal(str)
    busy = pyqtSignal(bool)
    _arrived = pyqtSignal(object, object)

    def __init__(self, names: Names) -> None:
        super().__init__()
        self._names = names
        self._pool, self._ticket = ThreadPoolExecutor(1, "nichetune-panel"), Ticket()
        self._arrived.connect(self._deliver)

    def start(self, job: Callable[[Ticket], Updates]) -> None:
        """Cancel the last job, and run this one."""
        self.cancel()
        self._ticket = Ticket()
        self.busy.emit(True)
        self._pool.submit(self._run, job, self._ticket)

    def cancel(self) -> None:
        """Stop the running job at its next check."""
        self._ticket.is_stale = True
        self.busy.emit(False)

    def _run(self, job: Callable[[Ticket], Updates], ticket: Ticket) -> None:
        try:
            with use_names(self._names):
                ticket.check()
                for update in job(ticket):
                    self._arrived.emit(ticket, update)
                    ticket.check()
        except Exception as error:  # on this thread, nobody else would see it
            message = str(error)
            if not isinstance(error, NicheTuneError):
                QgsMessageLog.logMessage(traceback.format_exc(), "NicheTune")
                message = tr("{error} The log of messages has the details.", error=repr(error))
            self._arrived.emit(ticket, lambda: self.failed.emit(message))
        self._arrived.emit(ticket, lambda: self.busy.emit(False))

    def _deliver(self, ticket: Ticket, update: Callable[[], Any]) -> None:
        if not ticket.is_stale:
            update()
