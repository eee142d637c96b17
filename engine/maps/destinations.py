"""A check of where maps are to go, made before any work."""

from collections.abc import Iterable

from nichetune.engine.core.files import PathLike, Staging
from nichetune.engine.data.input_files import files_behind


def require_apart(outputs: Iterable[PathLike | None], *inputs: object) -> None:
    """Refuse outputs that name an input or each other, or cannot be written."""
    with Staging(files_behind(*inputs)) as staging:
        for path in filter(None, outputs):
            staging.path_for(path)
