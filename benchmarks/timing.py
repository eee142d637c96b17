"""What the benchmarks share: clocks, the real data, and a row of the table."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median

SHARED = Path(__file__).resolve().parents[2] / "shared"
BRADYPUS = {
    "OCCURRENCES": SHARED / "data/bradypus/occurrences.csv",
    "PREDICTORS": SHARED / "data/bradypus/bio.tif",
    "CATEGORICAL_PREDICTORS": SHARED / "data/bradypus/biome.tif",
    "BACKGROUND": SHARED / "data/bradypus/background.csv",
}
"""In the order of `Study`'s fields."""


@dataclass(frozen=True)
class Timing:
    """Wall-clock seconds, and peak memory if the work had a process of its own."""

    seconds: float
    megabytes: float | None = None

    def __str__(self) -> str:
        time = f"{self.seconds:.{2 if self.seconds < 1 else 1}f} s"
        return time if self.megabytes is None else f"{time}, {self.megabytes:.0f} MB"


@dataclass(frozen=True)
class Row:
    """One line of the table. `result` is a ratio to the peer, or another finding, in words."""

    work: str
    ours: Timing
    peer: str = ""
    result: str = ""
    target: str = ""
    met: bool | None = None
    in_python: Timing | None = None
    """The same work through the Python API, where `ours` went through qgis_process."""


def timed(
    work: Callable[[], object], repeats: int = 1, clock: Callable[[], float] = time.perf_counter
) -> Timing:
    """The median time of some work in this process."""
    seconds = []
    for _ in range(repeats):
        start = clock()
        work()
        seconds.append(clock() - start)
    return Timing(sorted(seconds)[repeats // 2])


def cpu_seconds(work: Callable[[], object]) -> float:
    """The CPU time of some work on one thread, which other programs on the machine barely move."""
    from nichetune.engine.core.threads import use_threads

    return timed(use_threads(1)(work), clock=time.process_time).seconds


def side_by_side(*works: Callable[[], object], repeats: int = 3) -> list[Timing]:
    """The median time of each piece of work, from runs in turn."""
    runs = [[timed(work).seconds for work in works] for _ in range(repeats)]
    return [Timing(median(seconds)) for seconds in zip(*runs, strict=True)]


def timed_command(command: Sequence[object], repeats: int = 1) -> Timing:
    """The median time of a program, start-up included, and its peak memory."""
    runs = []
    for _ in range(repeats):
        # A child's peak counts its parent's size at the fork, so a small process does the forking.
        with tempfile.NamedTemporaryFile("r") as report:
            launch = [sys.executable, "-S", __file__, report.name, *map(str, command)]
            done = subprocess.run(launch, capture_output=True, text=True)
            print(done.stderr[-2000:] if done.returncode else "", end="", file=sys.stderr)
            done.check_returncode()
            runs.append(Timing(*map(float, report.read().split())))
    return sorted(runs, key=lambda run: run.seconds)[repeats // 2]


def qgis_process(algorithm: str, **parameters: object) -> list[str]:
    """The command that runs one of our algorithms."""
    command = ["qgis_process", "run", f"nichetune:{algorithm}", "--"]
    for key, value in parameters.items():
        command += [f"{key}={item}" for item in (value if isinstance(value, list) else [value])]
    return command


def faster(work: str, ours: Timing, peer: str, peer_seconds: float, target: float) -> Row:
    """A row for a target of being so many times faster than a peer."""
    ratio = peer_seconds / ours.seconds
    peer = f"{peer}: {peer_seconds:.1f} s"
    return Row(work, ours, peer, f"{ratio:.0f}× faster", f"{target:g}×", ratio >= target)


def two_cores(
    work: str, on_cores: Callable[[int], object], repeats: int, target: float = 1.7
) -> Row:
    """A row for the gain from a second core, from runs on one and on two in turn."""
    one, two = side_by_side(partial(on_cores, 1), partial(on_cores, 2), repeats=repeats)
    ratio = one.seconds / two.seconds
    return Row(
        work, two, f"one core: {one}", f"{ratio:.2f}× faster", f"{target:g}×", ratio >= target
    )


def two_threads(work: str, call: Callable[[], object], repeats: int) -> Row:
    """`two_cores` for a call of the Python API."""
    from nichetune.engine.core.threads import use_threads

    return two_cores(f"{work}, two threads", lambda count: use_threads(count)(call)(), repeats)


def within(work: str, ours: Timing, peer: str, peer_seconds: float, target: float) -> Row:
    """A row for a target of taking at most so many times a peer's time."""
    ratio = ours.seconds / peer_seconds
    peer = f"{peer}: {peer_seconds:.1f} s"
    return Row(work, ours, peer, f"{ratio:.1f}× as long", f"within {target:g}×", ratio <= target)


if __name__ == "__main__":
    began = time.perf_counter()
    _, status, usage = os.wait4(os.spawnvp(os.P_NOWAIT, sys.argv[2], sys.argv[2:]), 0)
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    Path(sys.argv[1]).write_text(f"{time.perf_counter() - began} {megabytes}")
    sys.exit(os.waitstatus_to_exitcode(status))
