"""Safe writes: a file gets its final name only when it is whole."""

import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeAlias

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.text import tr

PathLike: TypeAlias = str | os.PathLike[str]

_PREFIX = ".nichetune-"
# Statistics, overviews and indexes of an earlier file would be read as the new one's.
_STALE_AFTER_NAME = (".aux.xml", ".ovr", ".msk", "-wal", "-shm")
_STALE_AFTER_STEM = {".shp": (".prj", ".qix", ".sbn", ".sbx", ".cpg"), ".asc": (".prj",)}


class Staging:
    """Files written beside their targets and renamed together, or not at all.

    Each target gets a hidden folder of its own, so that sidecar files travel with it.
    """

    def __init__(self, inputs: Iterable[PathLike] = ()) -> None:
        self._inputs = [Path(path) for path in inputs if os.path.isfile(path)]
        self._folders: dict[Path, Path] = {}

    def __enter__(self) -> "Staging":
        return self

    def __exit__(self, error_type: object, error: BaseException | None, trace: object) -> None:
        try:
            if error is None:
                self._commit()
            elif isinstance(error, OSError) and self._folders:
                raise _cannot_write(next(iter(self._folders)), error) from error
            elif isinstance(error, NicheTuneError):
                error.args = (self._without_hidden_folders(str(error)),)
        finally:
            for folder in self._folders.values():
                shutil.rmtree(folder, ignore_errors=True)

    def path_for(self, target: PathLike) -> Path:
        """Where to write the file that will become `target`; fails now if that cannot be."""
        target = Path(target).resolve()
        if target in self._folders:
            raise NicheTuneError(
                tr("Two outputs are both named {path}. Give each its own name.", path=target)
            )
        if target.is_dir():
            raise NicheTuneError(
                tr("{path} is a folder. Give the output a file name.", path=target)
            )
        if target.exists() and any(target.samefile(path) for path in self._inputs):
            raise NicheTuneError(
                tr("The output {path} is also an input. Give the output another name.", path=target)
            )
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            self._folders[target] = _hidden_folder(target.parent)
        except OSError as error:
            raise _cannot_write(target, error) from error
        return self._folders[target] / target.name

    def _commit(self) -> None:
        """Rename everything into place; if one file is locked, put the earlier ones back."""
        done: list[tuple[Path, Path]] = []
        for target, folder in self._folders.items():
            try:
                for source, destination in _renames(target, folder):
                    os.replace(source, destination)
                    done.append((source, destination))
            except OSError as error:
                for source, destination in reversed(done):
                    os.replace(destination, source)
                raise _cannot_write(target, error) from error

    def _without_hidden_folders(self, message: str) -> str:
        for target, folder in self._folders.items():
            message = message.replace(str(folder), str(target.parent))
        return message


def _hidden_folder(parent: Path) -> Path:
    # Files made in mkdtemp's folder keep its owner-only access list on Windows.
    folder = parent / f"{_PREFIX}{os.urandom(6).hex()}"
    folder.mkdir()
    return folder


def _renames(target: Path, folder: Path) -> list[tuple[Path, Path]]:
    """Moves that set the earlier files aside, then bring the new ones in, the main file last."""
    written = sorted(folder.iterdir(), key=lambda path: path.name == target.name)
    if not written:
        return []
    names = {path.name for path in written}
    names.update(target.name + suffix for suffix in _STALE_AFTER_NAME)
    names.update(target.stem + end for end in _STALE_AFTER_STEM.get(target.suffix.lower(), ()))
    aside = Path(tempfile.mkdtemp(dir=folder))
    earlier = [target.with_name(name) for name in sorted(names)]
    return [(path, aside / path.name) for path in earlier if path.is_file()] + [
        (path, target.with_name(path.name)) for path in written
    ]


def _cannot_write(target: Path, error: OSError) -> NicheTuneError:
    return NicheTuneError(
        tr(
            "Cannot write {path}: {reason}. Check that the folder is writable and has room, and "
            "that no program holds the file open.",
            path=target,
            reason=error.strerror or error,
        )
    )


@contextmanager
def atomic(target: PathLike) -> Iterator[Path]:
    """Yield a path to write to, which becomes `target` when the block ends without an error."""
    with Staging() as staging:
        yield staging.path_for(target)
