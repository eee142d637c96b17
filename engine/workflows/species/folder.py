"""The output folder. A species' folder appears and disappears by one rename, never by halves.

Only the run that holds the lock changes what is in sight. Threads and workers write in the run's
own hidden folder, so a worker that outlives its run can harm nothing.
"""

import os
import re
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from nichetune.engine.core.errors import NicheTuneError, user_error
from nichetune.engine.core.files import PathLike, release_files
from nichetune.engine.core.locks import locked
from nichetune.engine.core.progress import Progress
from nichetune.engine.report.species_index import INDEX, is_index
from nichetune.engine.workflows.species.files import safe_name
from nichetune.engine.workflows.species.manifest import MANIFEST, Manifest, read_manifest
from nichetune.engine.workflows.species.plan import Row

RUNNING = "running"
"""A file that is in a run's hidden folder for as long as the run wants results."""

LEFT_OUT = ".left-out"
HIDDEN = ".nichetune"
# A map's statistics and overviews, which other programs add, would be read as the next map's.
_DESCRIBES_A_MAP = re.compile(r"\.(aux\.xml|ovr|msk)$")


class OutputFolder:
    """A locked output folder; `open_folder` makes one.

    A run changes nothing in sight until it has a result. Outdated results then move to LEFT_OUT,
    and are deleted only when a run ends with their replacements in place.

    Attributes:
        work: Where this run's species are written until they are whole.
        kept: The user's files that had to be renamed to make way.
        outdated: The folders in sight that this run does not want, with their species.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.work = path / HIDDEN / "work" / os.urandom(4).hex()
        self.kept: list[str] = []
        self.outdated: dict[Path, str] = {}
        self._returning: dict[str, Path] = {}

    def start(self) -> None:
        """Clear up after any run that was killed."""
        index = self.path / INDEX
        if index.exists() and not is_index(index):
            raise user_error(
                "{path} is not NicheTune's. Move it, or choose another folder.", path=index
            )
        shutil.rmtree(self.work.parent, ignore_errors=True)
        self.work.mkdir(parents=True)
        (self.work / RUNNING).touch()
        for folder in list(self.path.glob(f"{HIDDEN}/aside/*")):  # left by a killed run of 0.1.0
            self._set_aside(folder)

    def find_current(self, wanted: Mapping[str, str], progress: Progress) -> dict[str, Row]:
        """The rows of the species that have the wanted fingerprints, in sight or set aside."""
        current: dict[str, Row] = {}
        for folder in self._folders():
            progress.check()
            manifest, in_sight = _own_manifest(folder), folder.parent == self.path
            if manifest is None or manifest.species in current:
                continue
            if manifest.is_current(folder, wanted):
                current[manifest.species] = manifest.row
                if not in_sight:
                    self._returning[manifest.species] = folder
            elif in_sight:
                self.outdated[folder] = manifest.species
        return current

    def publish(self, species: str, staged: str) -> None:
        """Bring a whole folder, named `staged` in `work`, into sight."""
        self._bring_in(self.work / staged, species)

    def switch(self) -> None:
        """Leave only current results in sight. The index goes first, as it vouches for them all."""
        (self.path / INDEX).unlink(missing_ok=True)
        if self.outdated or self._returning:
            with release_files.get()(list(self.outdated)):
                for folder in self.outdated:
                    self._set_aside(folder)
                for species, folder in self._returning.items():
                    self._bring_in(folder, species)
            self.outdated, self._returning = {}, {}

    def delete_replaced(self, done: Iterable[str]) -> None:
        """Delete the earlier results of the species that are done."""
        names = set(map(safe_name, done))
        for folder in sorted(self.path.glob(f"{LEFT_OUT}/*/")):
            if folder.stem in names:
                self._discard(folder)

    def left_out(self) -> list[str]:
        """The species that have earlier results set aside."""
        manifests = map(read_manifest, self.path.glob(f"{LEFT_OUT}/*/"))
        return sorted({manifest.species for manifest in manifests if manifest})

    def unhidden(self) -> list[str]:
        """Results that were made without hiding the records, and edited ones, which may be."""
        found = [f for f in self._folders() if (m := read_manifest(f)) and not m.hides_records]
        edited = sorted(self.path.glob("*/*.kept*"))
        found += [file for file in edited if not file.stem.endswith((".qml", ".aux.xml"))]
        return [path.relative_to(self.path).as_posix() for path in found]

    def _folders(self) -> list[Path]:
        return [*sorted(self.path.glob("*/")), *sorted(self.path.glob(f"{LEFT_OUT}/*/"))]

    def _set_aside(self, folder: Path) -> Path:
        (self.path / LEFT_OUT).mkdir(exist_ok=True)
        names = (self.path / LEFT_OUT / f"{folder.name}{f'.{n}' if n else ''}" for n in count())
        return folder.rename(_first_free(names))

    def _bring_in(self, source: Path, species: str) -> None:
        target = self.path / safe_name(species)
        with release_files.get()([target]):
            is_users = target.is_dir() and not target.is_symlink()
            aside = self._set_aside(target) if is_users else None
            source.rename(target)
            if aside:
                self._discard(aside)

    def _discard(self, folder: Path) -> None:
        """Delete NicheTune's files from a folder that is set aside, and put back any others."""
        manifest, home = _own_manifest(folder), self.path / folder.stem
        # The manifest goes last: after a kill, it still tells which files are NicheTune's.
        for file in sorted(folder.iterdir(), key=lambda path: path.name == MANIFEST):
            if manifest and (file.name == MANIFEST or manifest.covers(file)):
                file.unlink()
                continue
            target, described = home / file.name, _DESCRIBES_A_MAP.sub("", file.name)
            is_taken = os.path.lexists(target) or os.path.lexists(home / described)
            if is_taken or (manifest and described in manifest.files):
                target = _first_free(home / f"{file.name}.kept{n or ''}" for n in count())
                self.kept.append(f"{home.name}/{target.name}")
            file.rename(target)
        folder.rmdir()


def _own_manifest(folder: Path) -> Manifest | None:
    """A folder's manifest, unless the folder is the user's copy under another name."""
    manifest = read_manifest(folder)
    name = folder.stem if folder.parent.name == LEFT_OUT else folder.name
    return manifest if manifest and name == safe_name(manifest.species) else None


def _first_free(paths: Iterable[Path]) -> Path:
    return next(path for path in paths if not os.path.lexists(path))


@contextmanager
def open_folder(path: PathLike) -> Iterator[OutputFolder]:
    """Lock a folder for one run, or refuse at once if another run has it."""
    folder = OutputFolder(Path(path).resolve())
    try:
        (folder.path / HIDDEN).mkdir(parents=True, exist_ok=True)
        with locked(folder.path, folder.path / HIDDEN / "lock"):
            try:
                folder.start()
                yield folder
            finally:
                (folder.work / RUNNING).unlink(missing_ok=True)
                shutil.rmtree(folder.work, ignore_errors=True)
    except OSError as error:
        raise cannot_change(folder.path, error) from error


def cannot_change(path: Path, error: object) -> NicheTuneError:
    """The error for a folder that cannot be written to."""
    return user_error(
        "Cannot write in {path} ({reason}). Check that it is a writable folder with room, and "
        "close any of its files that QGIS or another program has open.",
        path=path,
        reason=error,
    )
