"""Safe writes: a file gets its final name only when it is whole."""

import ctypes
import filecmp
import os
import re
import shutil
import socket
import sys
import tempfile
import time
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext, suppress
from contextvars import ContextVar
from functools import cached_property
from pathlib import Path
from typing import TypeAlias

from nichetune.engine.core.companions import other_layers, owners, sidecars
from nichetune.engine.core.errors import NicheTuneError, user_error
from nichetune.engine.core.text import listing

PathLike: TypeAlias = str | os.PathLike[str]

_HIDDEN = re.compile(r"\.nichetune-([0-9a-f]{6})-(\d{1,9})-[0-9a-f]{6}")
_EARLIER = ".earlier"
_STYLE = ".qml"
_SPARE_BYTES = 4096
_SECONDS_UNTIL_ABANDONED = 7 * 24 * 3600
_MAY_WAIT, _NO_SUCH_PROCESS = 0x100000, 87  # Windows' SYNCHRONIZE and ERROR_INVALID_PARAMETER

release_files: ContextVar[Callable[[list[Path]], AbstractContextManager[object]]] = ContextVar(
    "release_files", default=nullcontext
)
"""Wraps each replacement of files or folders, so that QGIS can close and reopen its layers."""


class Staging:
    """Files written beside their targets and renamed together, or not at all.

    Each target gets a hidden folder of its own, so that sidecar files travel with it. `inputs`
    are looked at only if a target might be one of them.
    """

    def __init__(self, inputs: Iterable[PathLike] = ()) -> None:
        self._given = inputs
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
                error.args = (re.sub(_HIDDEN.pattern + r"[/\\]", "", str(error)),)
        finally:
            for folder in self._folders.values():
                shutil.rmtree(folder, ignore_errors=True)

    def path_for(self, target: PathLike) -> Path:
        """Where to write the file that will become `target`; fails now if that cannot be."""
        target = Path(os.path.realpath(target))
        try:
            if all(target.parent != other.parent for other in self._folders):
                _sweep(target.parent)
            self._require_free(target)
            target.parent.mkdir(parents=True, exist_ok=True)
            # Files made in mkdtemp's folder keep its owner-only access list on Windows.
            folder = target.with_name(f".nichetune-{_host()}-{os.getpid()}-{os.urandom(3).hex()}")
            folder.mkdir()
        except OSError as error:
            raise _cannot_write(target, error) from error
        self._folders[target] = folder
        return folder / target.name

    @cached_property
    def _inputs(self) -> list[Path]:
        return [Path(path).resolve() for path in self._given if os.path.isfile(path)]

    def _require_free(self, target: Path) -> None:
        if target.is_dir():
            raise user_error("{path} is a folder. Give the output a file name.", path=target)
        # Windows and macOS take names that differ only in case for one.
        start = str(target.with_suffix("")).casefold()
        for other in self._folders:
            if str(other.with_suffix("")).casefold() == start:
                shared = _names(other) & _names(target)
                if shared & {other.name.casefold(), target.name.casefold()}:
                    raise user_error(
                        "Two outputs are both named {path}. Give each its own name.", path=target
                    )
        if (target.exists() or owners(target)) and any(
            _is_part_of(target, path) for path in self._inputs
        ):
            raise user_error(
                "The output {path} is also an input. Give the output another name.", path=target
            )
        if target.exists() and not target.is_file():
            raise user_error(
                "{path} is not an ordinary file. Give the output another name.", path=target
            )
        if target.exists() and (others := other_layers(target)):
            raise user_error(
                "{path} holds other layers or sheets, which would be lost: {names}. Give the "
                "output a file of its own.",
                path=target,
                names=listing(others),
            )

    def _commit(self) -> None:
        """Rename everything into place; if one file is locked, put the earlier ones back."""
        styled: set[Path] = set()
        with release_files.get()(list(self._folders)), ExitStack() as undo:
            for target, folder in self._folders.items():
                try:
                    style = target.with_suffix(_STYLE)
                    if style != target and (folder / style.name).exists():
                        if style in styled or self._styles_an_input(style):
                            (folder / style.name).unlink()
                        styled.add(style)
                    require_written(folder)
                    _bring_in(target, folder, undo.callback)
                except OSError as error:
                    raise _cannot_write(target, error) from error
            undo.pop_all()

    def _styles_an_input(self, style: Path) -> bool:
        return style.exists() and any(path.with_suffix(_STYLE) == style for path in self._inputs)


def require_written(folder: Path) -> None:
    """Raise OSError if a full disk may have cut one of a hidden folder's files short.

    GDAL and QGIS often lose the last part of a file without a word. Such a file cannot grow.
    """
    for path in filter(Path.is_file, folder.iterdir()):
        size = path.stat().st_size
        with path.open("ab") as file:
            file.write(bytes(_SPARE_BYTES))
        os.truncate(path, size)


def require_room(folder: Path) -> None:
    """Raise OSError if the disk is full now. By the end of a long write it may not be."""
    with tempfile.TemporaryFile(dir=folder) as file:
        file.write(bytes(_SPARE_BYTES))


def _names(path: Path) -> set[str]:
    return {part.name.casefold() for part in (path, *sidecars(path))}


def _is_part_of(target: Path, source: Path) -> bool:
    return target in sidecars(source) or any(
        target.exists() and part.exists() and target.samefile(part)
        for part in (source, *sidecars(source))
    )


def _bring_in(target: Path, folder: Path, on_failure: Callable[..., object]) -> None:
    """Replace a file and its sidecars, the main file last."""

    def move(source: Path, destination: Path) -> None:
        os.replace(source, destination)
        on_failure(os.replace, destination, source)

    new = folder / target.name
    written = sorted(path for path in folder.iterdir() if path != new)
    if not new.exists():
        return
    beside = [*(target.with_name(path.name) for path in written), *sidecars(target)]
    for path in beside:
        _require_unshared(path, folder / path.name, target)
    aside = folder / (target.name + _EARLIER)
    aside.mkdir()
    # A kill must not leave one shapefile's shapes with another's table.
    if target.exists() and any(target.with_name(path.name) in sidecars(target) for path in written):
        move(target, aside / target.name)
    for path in beside:
        if path.is_file():
            move(path, aside / path.name)
    for path in written:
        move(path, target.with_name(path.name))
    if not target.exists():
        move(new, target)
        return
    # Windows refuses this if the file is open. It would refuse to delete a link to it, too.
    os.rename(target, target)
    try:
        os.link(target, aside / target.name)
    except OSError:  # memory sticks and some network drives have no links
        move(target, aside / target.name)
        move(new, target)
    else:
        os.replace(new, target)
        on_failure(os.replace, aside / target.name, target)


def _require_unshared(sidecar: Path, new: Path, target: Path) -> None:
    """map.asc and map.shp both read map.prj, so neither may change it under the other."""
    if sidecar.is_file() and not (new.exists() and filecmp.cmp(sidecar, new, shallow=False)):
        for owner in owners(sidecar):
            if owner.suffix.lower() != target.suffix.lower():
                raise user_error(
                    "Writing {path} would change {sidecar}, which belongs to {owner}. Give the "
                    "output another name.",
                    path=target,
                    sidecar=sidecar.name,
                    owner=owner.name,
                )


def _host() -> str:
    return f"{zlib.crc32(socket.gethostname().encode()) >> 8:06x}"


def _sweep(parent: Path) -> None:
    """Clear away what killed runs left, first putting back any file that they had set aside."""
    for folder in parent.glob(".nichetune-*"):
        with suppress(OSError):  # another run may be sweeping too
            if (named := _HIDDEN.fullmatch(folder.name)) and _is_abandoned(folder, *named.groups()):
                for aside in folder.glob("*" + _EARLIER):
                    if not (parent / aside.stem).exists():
                        for path in sorted(aside.iterdir(), key=lambda p: p.name == aside.stem):
                            os.replace(path, parent / path.name)
                shutil.rmtree(folder)


def _is_abandoned(folder: Path, host: str, process: str) -> bool:
    if host == _host():
        return not _is_running(int(process))
    return time.time() - folder.stat().st_mtime > _SECONDS_UNTIL_ABANDONED


def _is_running(process: int) -> bool:
    if sys.platform == "win32":  # where os.kill would end the process
        kernel = ctypes.WinDLL("kernel32", use_last_error=True)
        if not (handle := kernel.OpenProcess(_MAY_WAIT, False, process)):
            return ctypes.get_last_error() != _NO_SUCH_PROCESS
        has_ended = kernel.WaitForSingleObject(handle, 0) == 0
        kernel.CloseHandle(handle)
        return not has_ended
    try:
        os.kill(process, 0)
    except ProcessLookupError:
        return False
    return True


def _cannot_write(target: Path, error: OSError) -> NicheTuneError:
    return user_error(
        "Cannot write {path}: {reason}. Check that the folder is writable and has room, and "
        "that no program holds the file open.",
        path=target,
        reason=error.strerror or error,
    )


@contextmanager
def atomic(target: PathLike, inputs: Iterable[PathLike] = ()) -> Iterator[Path]:
    """Yield a path to write to, which becomes `target` when the block ends without an error."""
    with Staging(inputs) as staging:
        yield staging.path_for(target)
