"""Holding numpy's BLAS to one thread, which numpy cannot do and QGIS ships no package for.

BLAS's own threads compete with ours, which doubles a tuning run's time, and their number changes
the last bits of a sum.
"""

import ctypes
import importlib
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

_GETTERS_AND_SETTERS = [
    *(
        (f"{maker}_get_num_threads{ending}", f"{maker}_set_num_threads{ending}")
        for maker in ("flexiblas", "scipy_openblas", "openblas")
        for ending in ("64_", "")
    ),
    ("MKL_Get_Max_Threads", "MKL_Set_Num_Threads"),
]

_IDLE = (lambda: 1), (lambda _: None)

_lock = threading.Lock()
_users = 0
_count_before = 1


@cache
def _controls() -> tuple[Callable[[], int], Callable[[int], None]]:
    """The functions that get and set the number of threads; idle ones if BLAS has none."""
    linked = Path(str(importlib.import_module("numpy.linalg._umath_linalg").__file__))
    # A library leads to those that it links, but not on Windows, where BLAS lies beside numpy.
    package = linked.parents[1]
    folders = (package / ".libs", package.with_name("numpy.libs"))
    for path in (linked, *(dll for folder in folders for dll in folder.glob("*openblas*.dll"))):
        library = ctypes.CDLL(str(path))
        for getter, setter in _GETTERS_AND_SETTERS:
            if hasattr(library, getter):
                return library[getter], library[setter]
    return _IDLE


def can_hold_blas() -> bool:
    """Whether `single_threaded_blas` has any effect on this numpy."""
    return _controls() is not _IDLE


@contextmanager
def single_threaded_blas() -> Iterator[None]:
    """Hold BLAS to one thread. That is global, so the last of several overlapping runs lifts it."""
    global _users, _count_before
    get_count, set_count = _controls()
    with _lock:
        if _users == 0:
            _count_before = get_count()
            set_count(1)
        _users += 1
    try:
        yield
    finally:
        with _lock:
            _users -= 1
            if _users == 0:
                set_count(_count_before)
