"""Build the plugin ZIP and the wheel from the last commit.

Usage: ./run package
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from nichetune.engine.core.version import VERSION

ROOT = Path(__file__).resolve().parents[1]


def build(folder: Path) -> tuple[Path, Path]:
    """Write both into a folder. .gitattributes says what the ZIP leaves out."""
    folder.mkdir(parents=True, exist_ok=True)
    plugin = folder.resolve() / f"nichetune-{VERSION}.zip"
    archive = ["git", "archive", "--prefix=nichetune/", f"--output={plugin}", "HEAD"]
    subprocess.run(archive, cwd=ROOT, check=True)
    with tempfile.TemporaryDirectory() as scratch:
        shutil.unpack_archive(plugin, scratch)
        wheel = [
            sys.executable,
            "-m",
            "pip",
            "wheel",
            "--quiet",
            "--no-deps",
            "--no-build-isolation",
        ]
        subprocess.run([*wheel, "--wheel-dir", folder, Path(scratch, "nichetune")], check=True)
    return plugin, folder / f"nichetune-{VERSION}-py3-none-any.whl"


if __name__ == "__main__":
    print(*build(Path(sys.argv[1])), sep="\n")
