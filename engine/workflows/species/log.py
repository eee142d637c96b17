"""One species' log, kept apart from the run's."""

from collections.abc import Callable

from nichetune.engine.core.progress import Progress


class SpeciesLog(Progress):
    """Keeps the messages, since those of hundreds of species at once could not be read."""

    def __init__(self, is_cancelled: Callable[[], bool]) -> None:
        self._is_cancelled = is_cancelled
        self.lines: list[str] = []
        self.warnings: list[str] = []

    def info(self, message: str) -> None:
        """Keep a fact."""
        self.lines.append(message)

    def warn(self, message: str) -> None:
        """Keep a warning."""
        self.lines.append(message)
        self.warnings.append(message)

    def is_cancelled(self) -> bool:
        """Whether the whole run has stopped."""
        return self._is_cancelled()
