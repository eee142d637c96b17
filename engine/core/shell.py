"""Commands for users to paste into this system's shell."""

import os
import re
import shlex
from pathlib import Path

_NEEDS_NO_QUOTES = re.compile(r"[\w./:=+-]+", re.ASCII)
_ACTIVE_IN_DOUBLE_QUOTES = re.compile(r'["$`\\!%\x00-\x1f“”„]')


def launcher() -> str:
    """What starts qgis_process. On Windows that is a batch file, named after QGIS's package."""
    root, prefix = os.environ.get("OSGEO4W_ROOT"), os.environ.get("QGIS_PREFIX_PATH", "")
    name = f"qgis_process-{Path(prefix).name}.bat"
    return name if root and Path(root, "bin", name).is_file() else "qgis_process"


def quoted(argument: str) -> str:
    """An argument as this system's shell takes it: where that is safe, as all shells do."""
    if _NEEDS_NO_QUOTES.fullmatch(argument):
        return argument
    if os.name == "nt":
        return _for_command_prompt(argument)
    return shlex.quote(argument) if _ACTIVE_IN_DOUBLE_QUOTES.search(argument) else f'"{argument}"'


def _for_command_prompt(argument: str) -> str:
    """The prompt has no single quotes, fills in %NAME% within double ones, and ends at a line."""
    parts = re.sub(r"[\x00-\x1f]", " ", argument).split("%")
    doubled = (re.sub(r'(\\+)(?="|$)', r"\1\1", part).replace('"', '""') for part in parts)
    return "^%".join(f'"{part}"' for part in doubled)
