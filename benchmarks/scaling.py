"""Every algorithm through qgis_process and in Python, on a usual input and on ten times as much."""

import shutil
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.calls import calls
from benchmarks.scripts import SCRIPTS, python_script
from benchmarks.timing import Row, Timing, qgis_process, timed_command

NEEDS_REAL_DATA = False


def measure(folder: Path) -> Iterator[Row]:
    """A row for each algorithm: the large input's time and memory, beside the usual one's."""
    sizes = calls(folder / "usual", 600, 1), calls(folder / "large", 1897, 10)

    def run(interface: Callable[..., list[str]], name: str) -> list[Timing]:
        for finished in (*folder.glob("*/species"), *folder.glob("*/futures")):
            shutil.rmtree(finished)  # or a run that resumes would have nothing left to do
        return [timed_command(interface(name, **size[name])) for size in sizes]

    for name in sizes[0]:
        interfaces = [qgis_process, python_script] if name in SCRIPTS else [qgis_process]
        runs = [run(interface, name) for interface in interfaces]
        growth = [big.seconds / small.seconds for small, big in runs]
        is_met = max(growth) <= 10 and all(big.megabytes <= 10 * s.megabytes for s, big in runs)
        peer = "usual input: " + "; Python ".join(str(small) for small, _ in runs)
        result = "; Python ".join(f"{ratio:.1f}×" for ratio in growth) + " as long"
        ours, *in_python = (big for _, big in runs)
        yield Row(f"`{name}`", ours, peer, result, "within 10×", is_met, *in_python)
