"""Release 0.1.0, exported from this repository, to be timed side by side with the checkout."""

import compileall
import io
import os
import subprocess
import zipfile
from pathlib import Path

COMMIT = "bce6490"


def export_baseline(folder: Path) -> list[str]:
    """Export the release into `folder`, and return the words that make a command run on it.

    For example, `timed_command([*export_baseline(folder), *qgis_process("tune", ...)])`. A command
    that starts Python must not import from the checkout, so give it `-P`.
    """
    plugins = folder / COMMIT
    if not plugins.exists():
        archive = ["git", "archive", "--format=zip", "--prefix=nichetune/", COMMIT]
        root = Path(__file__).resolve().parents[1]
        zipfile.ZipFile(io.BytesIO(subprocess.check_output(archive, cwd=root))).extractall(plugins)
        compileall.compile_dir(plugins, quiet=1)  # or its first run would be the slower for it
    paths = os.pathsep.join([str(plugins), os.environ.get("PYTHONPATH", "")])
    return ["env", f"QGIS_PLUGINPATH={plugins}", f"PYTHONPATH={paths}"]
