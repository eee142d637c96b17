"""The output folder. A species' folder appears and disappears by one rename, never by halves.

Only the run that holds the lock changes what is in sight. Threads and workers write in the run's
own hidden folder, so a worker that outlives its run can harm nothing.
"""

import os
import shutil
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import listing, tr
from nichetune.engine.report.species_index import INDEX, is_index
from nichetune.engine.workflows.species.files import safe_name
from nichetune.engine.workflows.species.manifest import MANIFEST, read_manifest
from nichetune.engine.workflows.species.plan import Row

RUNNING = "running"
"""A file that is in a run's hidden folder for as long as the run wants results."""

LEFT_OUT = ".left-out"
_HIDDEN = ".nichetune"
# A map's statistics and overviews, which other programs add, would be read as the next map's.
_DESCRIBE_A_MAP = ("", ".aux.xml", ".ovr", ".msk")


class OutputFolder:
    """A locked output folder; `open_folder` makes one.

    Attributes:
        work: Where this run's species are written until they are whole.
        kept: The user's files that had to be renamed to make way.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.work = path / _HIDDEN / "work" / os.urandom(4).hex()
        self.kept: list[str] = []
        self._aside = path / _HIDDEN / "aside"

    def start(self) -> None:
        """Clear up after any run that was killed."""
        index = self.path / INDEX
        if index.exists() and not is_index(index):
            raise NicheTuneError(
                tr("{path} is not NicheTune's. Move it, or choose another folder.", path=index)
            )
        shutil.rmtree(self.work.parent, ignore_errors=True)
        self.work.mkdir(parents=True)
        (self.work / RUNNING).touch()
        self._aside.mkdir(exist_ok=True)
        for folder in list(self._aside.iterdir()):
            self._empty(folder)

    def keep_current(self, wanted: Mapping[str, str], progress: Progress) -> dict[str, Row]:
        """The rows of the species that have the wanted fingerprints; other results leave sight."""
        current, outdated = {}, []
        (self.path / INDEX).unlink(missing_ok=True)
        for folder in sorted(self.path.iterdir()):
            progress.check()
            manifest = read_manifest(folder)
            # A folder under another name is the user's copy.
            if manifest is None or folder.name != safe_name(manifest.species):
                continue
            if manifest.is_current(folder, wanted):
                current[manifest.species] = manifest.row
                continue
            outdated.append(manifest.species)
            if manifest.species in wanted:
                self._empty(folder.rename(self._aside / folder.name))
            else:  # a run on a selection must not cost the other species' results
                (self.path / LEFT_OUT).mkdir(exist_ok=True)
                names = (
                    self.path / LEFT_OUT / f"{folder.name}{f'.{n}' if n else ''}" for n in count()
                )
                folder.rename(next(name for name in names if not os.path.lexists(name)))
        if changed := [species for species in outdated if species in wanted]:
            progress.info(
                tr(
                    "To be redone, since their data, settings or files changed: {names}.",
                    names=listing(changed),
                )
            )
        if gone := [species for species in outdated if species not in wanted]:
            progress.warn(
                tr(
                    "The earlier results of species that are absent or have no usable records "
                    "were moved to {folder}, and return with their records: {names}.",
                    folder=self.path / LEFT_OUT,
                    names=listing(gone),
                )
            )
        return current | self._bring_back(wanted, progress)

    def _bring_back(self, wanted: Mapping[str, str], progress: Progress) -> dict[str, Row]:
        """Return to sight the results that an earlier run left out and this one wants."""
        rows = {}
        for folder in sorted(self.path.glob(f"{LEFT_OUT}/*")):
            progress.check()
            if manifest := read_manifest(folder):
                target = self.path / safe_name(manifest.species)
                if not os.path.lexists(target) and manifest.is_current(folder, wanted):
                    folder.rename(target)
                    rows[manifest.species] = manifest.row
        return rows

    def publish(self, species: str, staged: str) -> None:
        """Bring a whole folder, named `staged` in `work`, into sight."""
        source, target = self.work / staged, self.path / safe_name(species)
        if target.is_dir() and not target.is_symlink():  # it holds files of the user's
            merged = target.rename(self._aside / target.name)
            # The manifest goes first: after a kill, it tells which files to take out again.
            for file in sorted(source.iterdir(), key=lambda path: path.name != MANIFEST):
                self._make_way(merged / file.name)
                file.rename(merged / file.name)
            source = merged
        source.rename(target)

    def _empty(self, folder: Path) -> None:
        """Delete NicheTune's files from a folder that is set aside, and put back any others."""
        if manifest := read_manifest(folder):
            for file in list(folder.iterdir()):
                if file.name in manifest.files:
                    if manifest.covers(file):
                        file.unlink()
                    self._make_way(file)
            (folder / MANIFEST).unlink()
        if any(folder.iterdir()):
            folder.rename(self.path / folder.name)
        else:
            folder.rmdir()

    def _make_way(self, file: Path) -> None:
        for taken in (file.with_name(file.name + ending) for ending in _DESCRIBE_A_MAP):
            if os.path.lexists(taken):
                names = (taken.with_name(f"{taken.name}.kept{n or ''}") for n in count())
                free = taken.rename(next(name for name in names if not os.path.lexists(name)))
                self.kept.append(f"{free.parent.name}/{free.name}")


@contextmanager
def open_folder(path: PathLike) -> Iterator[OutputFolder]:
    """Lock a folder for one run, or refuse at once if another run has it."""
    folder = OutputFolder(Path(path).resolve())
    try:
        (folder.path / _HIDDEN).mkdir(parents=True, exist_ok=True)
        with _locked(folder.path):
            try:
                folder.start()
                yield folder
            finally:
                (folder.work / RUNNING).unlink(missing_ok=True)
                shutil.rmtree(folder.work, ignore_errors=True)
    except OSError as error:
        raise cannot_change(folder.path, error) from error


def cannot_change(path: Path, error: Exception) -> NicheTuneError:
    """The error for a folder that cannot be written to."""
    return NicheTuneError(
        tr(
            "Cannot write in {path} ({reason}). Check that it is a writable folder with room, and "
            "close any of its files that QGIS or another program has open.",
            path=path,
            reason=error,
        )
    )


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    # SQLite takes the operating system's own lock on every platform, and that ends with the
    # process. It also keeps apart two runs in one process, such as two dialogs in QGIS.
    try:
        lock = sqlite3.connect(path / _HIDDEN / "lock", timeout=0.5, isolation_level=None)
    except sqlite3.Error as error:
        raise cannot_change(path, error) from error
    with closing(lock):
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if "locked" not in str(error):
                raise cannot_change(path, error) from error
            raise NicheTuneError(
                tr(
                    "Another run is using {path}. Wait for it to end, or choose another folder.",
                    path=path,
                )
            ) from None
        yield
