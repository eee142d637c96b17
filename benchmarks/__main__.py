"""Run the benchmarks, and put their rows into the table in docs/speed.md.

Usage: ./run bench [NAME...]
"""

import importlib
import sys
import tempfile
from pathlib import Path

from benchmarks.timing import SHARED, Row

NAMES = ("tuning", "resampling", "large_fit", "maps", "species", "scaling", "huge_rasters")
PAGE = Path(__file__).resolve().parents[1] / "docs/speed.md"
HEAD = "| Benchmark | Work | NicheTune | Peer | Result | Target |\n|---|---|---|---|---|---|\n"


def line(name: str, row: Row) -> str:
    """A row of the table."""
    ours = f"{row.ours}; Python {row.in_python}" if row.in_python else row.ours
    verdict = {None: "", True: ": met", False: ": **missed**"}[row.met]
    return f"| {name} | {row.work} | {ours} | {row.peer} | {row.result} | {row.target}{verdict} |\n"


def save(name: str, lines: list[str]) -> None:
    """Replace one benchmark's rows, and keep the others'."""
    before, _, rest = PAGE.read_text(encoding="utf-8").partition(HEAD)
    table, _, after = f"\n{rest}".partition("\n\n")
    kept = [f"{old}\n" for old in table.splitlines() if old and not old.startswith(f"| {name} |")]
    rows = sorted(kept + lines, key=lambda text: NAMES.index(text.split()[1]))
    PAGE.write_text(f"{before}{HEAD}{''.join(rows)}\n{after}", encoding="utf-8")


def main(names: list[str]) -> None:
    """Run the named benchmarks, or all."""
    if unknown := set(names) - set(NAMES):
        sys.exit(f"Unknown benchmark {', '.join(unknown)}. Choose from: {', '.join(NAMES)}.")
    print(HEAD, end="")
    for name in names or NAMES:
        module = importlib.import_module(f"benchmarks.{name}")
        if module.NEEDS_REAL_DATA and not SHARED.is_dir():
            print(f"{name} is skipped: it needs the real data in {SHARED}.", file=sys.stderr)
            continue
        lines = []
        with tempfile.TemporaryDirectory() as folder:
            for row in module.measure(Path(folder)):
                lines.append(line(name, row))
                print(lines[-1], end="", flush=True)
        save(name, lines)


if __name__ == "__main__":
    main(sys.argv[1:])
