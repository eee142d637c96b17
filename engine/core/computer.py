"""What this computer offers to worker processes: its memory, and the Python that is running."""

import ctypes
import os
import sys
from pathlib import Path

_CONTROL_GROUPS = Path("/sys/fs/cgroup")
_OWN_GROUPS = Path("/proc/self/cgroup")


def interpreters() -> list[Path]:
    """The programs that may be this Python, likeliest first.

    On Windows and macOS `sys.executable` is QGIS itself, which must not be started again.
    """
    running, prefix = Path(sys.executable or ""), Path(sys.exec_prefix)
    folders = [prefix, prefix / "bin"]
    if running.is_absolute():
        folders += [running.parent, running.parent / "bin"]
    names = ["python{}.{}".format(*sys.version_info), "python3", "python"]
    ending = ".exe" if sys.platform == "win32" else ""
    paths = [running, *(folder / f"{name}{ending}" for folder in folders for name in names)]
    pythons = (path for path in dict.fromkeys(paths) if path.name.lower().startswith("python"))
    return [path for path in pythons if path.is_absolute() and os.path.isfile(path)]


def memory_megabytes() -> float:
    """The computer's memory, or the part of it that a container or a batch job may use."""
    if sys.platform == "win32":
        status = (ctypes.c_uint64 * 8)(64)  # MEMORYSTATUSEX: its own size, then the total
        ctypes.windll.kernel32.GlobalMemoryStatusEx(status)
        return status[1] / 1e6
    return min([os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE"), *_group_limits()]) / 1e6


def _group_limits() -> list[int]:
    """The bytes that Linux allows to this process's control groups, of version 1 or 2."""
    files = []
    for line in _OWN_GROUPS.read_text().splitlines() if os.path.exists(_OWN_GROUPS) else ():
        _, controller, group = line.split(":", 2)
        if controller in ("", "memory"):
            own = Path(group.lstrip("/"))
            name = "memory.limit_in_bytes" if controller else "memory.max"
            files += [_CONTROL_GROUPS / controller / each / name for each in (own, *own.parents)]
    limits = (file.read_text().strip() for file in files if os.access(file, os.R_OK))
    return [int(limit) for limit in limits if limit.isdigit()]
