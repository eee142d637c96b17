"""The manifest in each species' folder: what made it, and which files are NicheTune's."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path

from nichetune.engine.workflows.species.plan import Row

MANIFEST = ".receipt.json"


@dataclass(frozen=True)
class Manifest:
    """A finished species' fingerprint, its row of the summary, and each file's checksum."""

    species: str
    fingerprint: str
    row: Row
    files: dict[str, str]

    def covers(self, path: Path) -> bool:
        """Whether a file is there just as NicheTune wrote it."""
        return path.name in self.files and path.is_file() and _sum(path) == self.files[path.name]

    def is_current(self, folder: Path, wanted: Mapping[str, str]) -> bool:
        """Whether it has its species' wanted fingerprint, with no result missing or changed."""
        results = (name for name in self.files if not name.endswith(".qml"))  # users may restyle
        is_wanted = wanted.get(self.species) == self.fingerprint
        return is_wanted and all(self.covers(folder / name) for name in results)


def write_manifest(folder: Path, fingerprint: str, row: Row) -> None:
    """Write a manifest with each file's SHA-256."""
    files = {path.name: _sum(path) for path in sorted(folder.iterdir())}
    manifest = Manifest(row["species"], fingerprint, row, files)
    (folder / MANIFEST).write_text(json.dumps(asdict(manifest), indent=1), encoding="utf-8")


def read_manifest(folder: Path) -> Manifest | None:
    """A folder's manifest; None if it has none that can be read."""
    try:
        data = json.loads((folder / MANIFEST).read_bytes())
        species, fingerprint = str(data["species"]), str(data["fingerprint"])
        return Manifest(species, fingerprint, dict(data["row"]), dict(data["files"]))
    except (OSError, ValueError, TypeError, LookupError):
        return None


def _sum(path: Path) -> str:
    checksum = hashlib.sha256()
    with path.open("rb") as file:
        while chunk := file.read(1 << 20):
            checksum.update(chunk)
    return checksum.hexdigest()
