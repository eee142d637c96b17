"""Every algorithm through qgis_process, on a usual input and on ten times the cells and points."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.calls import calls
from benchmarks.timing import Row, qgis_process, timed_command

NEEDS_REAL_DATA = False


def measure(folder: Path) -> Iterator[Row]:
    """A row for each algorithm: the large input's time and memory, beside the usual one's."""
    usual, large = calls(folder / "usual", 600, 1), calls(folder / "large", 1897, 10)
    for name in usual:
        small, big = (timed_command(qgis_process(name, **each[name])) for each in (usual, large))
        growth = big.seconds / small.seconds
        peer = f"usual input: {small.seconds:.1f} s, {small.megabytes:.0f} MB"
        is_met = growth <= 10 and big.megabytes <= 10 * small.megabytes
        yield Row(f"`{name}`", big, peer, f"{growth:.1f}× as long", "within 10×", is_met)
