"""Build the plugin ZIP and the wheel from the last commit.

Usage: ./run package
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def build(folder: Path) -> tuple[Path, Path]:
    """Write both into a folder. .gitattributes says what the ZIP leaves out."""
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        plugin = Path(scratch, "plugin.zip")
        archive = ["git", "archive", "--prefix=nichetune/", f"--output={plugin}", "HEAD"]
        subprocess.run(archive, cwd=ROOT, check=True)
        # The wheel is made from the ZIP, so stray files in the checkout get into neither.
        shutil.unpack_archive(plugin, scratch)
        pip = [sys.executable, "-m", "pip", "wheel", "--quiet", "--wheel-dir", scratch]
        offline = ["--no-deps", "--no-build-isolation", "--no-index"]
        subprocess.run([*pip, *offline, Path(scratch, "nichetune")], check=True)
        (wheel,) = Path(scratch).glob("*.whl")
        version = wheel.name.split("-")[1]
        return (
            shutil.copyfile(plugin, folder / f"nichetune-{version}.zip"),
            shutil.copyfile(wheel, folder / wheel.name),
        )


if __name__ == "__main__":
    print(*build(Path(sys.argv[1])), sep="\n")
