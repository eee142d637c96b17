"""How a run tells its caller what is happening, and learns that it should stop."""

import logging
from collections.abc import Iterator

from nichetune.engine.core.errors import Cancelled
from nichetune.engine.core.text import tr

_LOG = logging.getLogger("nichetune")


class Progress:
    """Sends messages to the `nichetune` logger and never cancels.

    Override `info`, `warn`, `report` and `is_cancelled` to do otherwise. `report` and
    `is_cancelled` are also called from worker threads.
    """

    def info(self, message: str) -> None:
        """Tell the user a fact about the run."""
        _LOG.info(message)

    def warn(self, message: str) -> None:
        """Tell the user something that may change how they read the results."""
        _LOG.warning(message)

    def report(self, fraction: float) -> None:
        """Show the share of the work that is done, from 0 to 1."""

    def is_cancelled(self) -> bool:
        """Whether the user has asked to stop."""
        return False

    def tell(self, text: str, /, **values: object) -> None:
        """Call `info` with this literal text, translated and filled in as by `tr`."""
        self.info(tr(text, **values))

    def alert(self, text: str, /, **values: object) -> None:
        """Call `warn` with this literal text, translated and filled in as by `tr`."""
        self.warn(tr(text, **values))

    def check(self) -> None:
        """Raise `Cancelled` if the user has asked to stop."""
        if self.is_cancelled():
            raise Cancelled(tr("Cancelled."))

    def advance(self, fraction: float) -> None:
        """Report progress, or stop if the user has asked to."""
        self.report(fraction)
        self.check()

    def slices(self, count: int, step: int) -> Iterator[slice]:
        """Cut so many items into slices, and stop between them if the user has asked to."""
        for start in range(0, count, step):
            self.check()
            yield slice(start, start + step)

    def part(self, start: float, end: float) -> "Progress":
        """The progress of one step, which fills this span of the whole."""
        return _Part(self, start, end)

    def muted(self) -> "Progress":
        """The progress of a step that can be cancelled, but says nothing and moves no bar."""
        return _Muted(self, 0, 0)


class _Part(Progress):
    def __init__(self, whole: Progress, start: float, end: float) -> None:
        self._whole, self._start, self._span = whole, start, end - start

    def info(self, message: str) -> None:
        self._whole.info(message)

    def warn(self, message: str) -> None:
        self._whole.warn(message)

    def report(self, fraction: float) -> None:
        self._whole.report(self._start + fraction * self._span)

    def is_cancelled(self) -> bool:
        return self._whole.is_cancelled()


class _Muted(_Part):
    def info(self, message: str) -> None:
        pass

    warn = info

    def report(self, fraction: float) -> None:
        pass


LOGGED = Progress()
"""The default of every `progress` argument."""
