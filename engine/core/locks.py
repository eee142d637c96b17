"""Keeping a second run out of a folder."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from nichetune.engine.core.errors import user_error


@contextmanager
def locked(folder: Path, lock_file: Path) -> Iterator[None]:
    """Hold a folder's lock, or refuse if another run has it; OSError if it cannot be written."""
    # SQLite takes the operating system's own lock on every platform, and that ends with the
    # process. It also keeps apart two runs in one process, such as two dialogs in QGIS.
    with ExitStack() as holding:
        try:
            lock = sqlite3.connect(lock_file, timeout=0.5, isolation_level=None)
            holding.enter_context(closing(lock))
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if "locked" not in str(error):
                raise OSError(str(error)) from error
            raise user_error(
                "Another run is using {path}. Wait for it to end, or choose another folder.",
                path=folder,
            ) from None
        yield
