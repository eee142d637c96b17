"""The one family of errors that the engine raises."""

from collections.abc import Iterator
from contextlib import contextmanager

from nichetune.engine.core.text import tr


class NicheTuneError(Exception):
    """Something that the user can put right; the text names the cause and the remedy."""


class TooFewRecordsError(NicheTuneError):
    """Cleaning left fewer records than a model needs."""


class Cancelled(NicheTuneError):
    """The user stopped the run."""


@contextmanager
def errors_about(subject: str) -> Iterator[None]:
    """Put a subject, such as a species, before any error in the block."""
    try:
        yield
    except Cancelled:
        raise
    except NicheTuneError as error:
        raise type(error)(f"{subject}: {error}" if subject else str(error)) from error


def user_error(text: str, /, **values: object) -> NicheTuneError:
    """The error with this literal text, translated and filled in as by `tr`."""
    return NicheTuneError(tr(text, **values))
