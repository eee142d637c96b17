"""A check of where maps are to go, made before any work."""

from collections.abc import Iterable

from nichetune.engine.core.files import PathLike, Staging
from nichetune.engine.data.stack import Rasters, raster_sources


def require_apart(outputs: Iterable[PathLike | None], *inputs: Rasters) -> None:
    """Refuse outputs that name an input or each other, or cannot be written."""
    with Staging(source.path for group in inputs for source in raster_sources(group)) as staging:
        for path in filter(None, outputs):
            staging.path_for(path)
