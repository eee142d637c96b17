"""The manifest in each species' folder: a fingerprint of its inputs, and its files' checksums.

Fingerprints are taken of values, not of paths or dates: data can be moved or copied without a new
run, and a change is seen even inside a virtual raster or under an old date.
"""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields, is_dataclass, replace
from pathlib import Path, PurePath
from typing import Any

import numpy as np

from nichetune.engine.core.progress import Progress
from nichetune.engine.core.version import VERSION
from nichetune.engine.data.tables import Table
from nichetune.engine.raster.bands import RasterSource
from nichetune.engine.raster.stack import Block, Stack
from nichetune.engine.workflows.species.plan import Job, Recipe, Row

MANIFEST = ".receipt.json"


@dataclass(frozen=True)
class Manifest:
    """A finished species' fingerprint, its row of the summary, and each file's checksum."""

    species: str
    fingerprint: str
    row: Row
    files: dict[str, str]
    hides_records: bool

    def covers(self, path: Path) -> bool:
        """Whether a file is there just as NicheTune wrote it."""
        return (
            path.name in self.files and path.is_file() and file_sum(path) == self.files[path.name]
        )

    def is_current(self, folder: Path, wanted: Mapping[str, str]) -> bool:
        """Whether it has its species' wanted fingerprint, with no result missing or changed."""
        results = (name for name in self.files if not name.endswith(".qml"))  # users may restyle
        is_wanted = wanted.get(self.species) == self.fingerprint
        return is_wanted and all(self.covers(folder / name) for name in results)


def write_manifest(folder: Path, fingerprint: str, row: Row, hides_records: bool) -> None:
    """Write a manifest with each file's SHA-256."""
    files = {path.name: file_sum(path) for path in sorted(folder.iterdir())}
    manifest = Manifest(row["species"], fingerprint, row, files, hides_records)
    (folder / MANIFEST).write_text(json.dumps(asdict(manifest), indent=1), encoding="utf-8")


def read_manifest(folder: Path) -> Manifest | None:
    """A folder's manifest; None if it has none that can be read."""
    try:
        data = json.loads((folder / MANIFEST).read_bytes())
        species, fingerprint = str(data["species"]), str(data["fingerprint"])
        hides = data.get("hides_records") is True  # what 0.1.0 hid could be recovered
        return Manifest(species, fingerprint, dict(data["row"]), dict(data["files"]), hides)
    except (OSError, ValueError, TypeError, LookupError):
        return None


def file_sum(path: Path) -> str:
    """A file's SHA-256."""
    checksum = hashlib.sha256()
    with path.open("rb") as file:
        while chunk := file.read(1 << 20):
            checksum.update(chunk)
    return checksum.hexdigest()


def recipe_fingerprint(recipe: Recipe, progress: Progress) -> str:
    """The fingerprint of the settings and shared data. It reads each raster once."""
    parts = [VERSION, recipe.shared, recipe.settings, recipe.batch, recipe.products, recipe.bias]
    return digest(parts, progress)


def job_fingerprint(job: Job, of_recipe: str, progress: Progress) -> str:
    """The fingerprint of one species' folder."""
    parts = [of_recipe, job.species, job.records, job.labels, job.background, job.steps]
    return digest(parts, progress)


def bound_together(fingerprints: Mapping[str, str], progress: Progress) -> dict[str, str]:
    """The species' fingerprints where they are fitted jointly: a change in one changes all."""
    of_all = digest(fingerprints, progress)
    return {species: digest([own, of_all], progress) for species, own in fingerprints.items()}


def digest(value: Any, progress: Progress) -> str:
    """The SHA-256 of a value's content, and of the cells of any rasters in it."""
    if isinstance(value, np.ndarray):
        content = f"{value.dtype}{value.shape}".encode() + value.tobytes()
    elif isinstance(value, Stack):
        content = _stack_digest(value, progress).encode()
    elif parts := _parts(value, progress):
        content = ",".join(digest(part, progress) for part in parts).encode()
    else:
        # A multiplier is the same whether it was given as 1 or as 1.0.
        whole = isinstance(value, float) and value.is_integer()
        content = ascii(int(value) if whole else value).encode()
    return hashlib.sha256(content).hexdigest()


def _parts(value: Any, progress: Progress) -> list[Any]:
    if isinstance(value, RasterSource):
        # A band can be matched to a predictor by its file's name.
        return [PurePath(value.path).name, Stack.open(value, None, progress)]
    if isinstance(value, Table):
        columns = {name: list(cells) for name, cells in value.columns.items()}
        return [ascii(columns), value.shapes, value.crs]
    if is_dataclass(value):
        return [getattr(value, field.name) for field in fields(value)]
    if isinstance(value, Mapping):
        return sorted(value.items(), key=lambda item: str(item[0]))
    return list(value) if isinstance(value, list | tuple) else []


def _stack_digest(stack: Stack, progress: Progress) -> str:
    def visit(block: Block) -> str:
        present = np.array(block.present) & block.in_area
        places = np.flatnonzero(present.any(axis=0))
        values = block.values_at(places).T
        values[~present.reshape(len(present), -1)[:, places]] = 0
        return digest([present, values], progress)

    # Only the polygons of a study area matter, not its attributes.
    area = stack.study_area and replace(stack.study_area, columns={})
    return digest([stack.predictors, stack.grid, area, *stack.scan(visit, progress)], progress)
