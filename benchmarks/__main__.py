"""Run the benchmarks, put their rows into results.md, and summarise them in docs/speed.md.

Usage: ./run bench [NAME...]
"""

import importlib
import re
import sys
import tempfile
from pathlib import Path

from benchmarks.timing import SHARED, Row

NAMES = (
    "tuning",
    "resampling",
    "large_fit",
    "maps",
    "scenarios",
    "species",
    "atlas",
    "scaling",
    "huge_rasters",
    "trees",
    "tables",
    "alignment",
    "accuracy",
)
RESULTS = Path(__file__).resolve().with_name("results.md")
PAGE = RESULTS.parents[1] / "docs/speed.md"
PEERS = ("elapid", "maxnet", "GDAL", "LightGBM", "pandas", "the same", "0.1.0")
SCALING = {
    "scaling": "Ten times the cells and points; target: within 10× the time and memory",
    "huge_rasters": "100 million cells against 10 million; target: linear, under 1 GB, and "
    "striped files within 2× of tiled ones",
}
HEAD = "| Benchmark | Work | NicheTune | Peer | Result | Target |\n|---|---|---|---|---|---|\n"


def line(name: str, row: Row) -> str:
    """A row of the table."""
    ours = f"{row.ours}; Python {row.in_python}" if row.in_python else row.ours
    verdict = {None: "", True: ": met", False: ": **missed**"}[row.met]
    return f"| {name} | {row.work} | {ours} | {row.peer} | {row.result} | {row.target}{verdict} |\n"


def save(name: str, lines: list[str]) -> None:
    """Replace one benchmark's rows, and keep the others'."""
    before, _, table = RESULTS.read_text(encoding="utf-8").partition(HEAD)
    kept = [old for old in table.splitlines(keepends=True) if not old.startswith(f"| {name} |")]
    rows = sorted(kept + lines, key=lambda text: NAMES.index(text.split()[1]))
    RESULTS.write_text(f"{before}{HEAD}{''.join(rows)}", encoding="utf-8")
    PAGE.write_text(page(), encoding="utf-8")


def page() -> str:
    """docs/speed.md with the recorded rows that have a peer, and a summary of those on scaling."""
    rows = RESULTS.read_text(encoding="utf-8").partition(HEAD)[2].splitlines(keepends=True)
    tables = [
        f"## Beside peers\n\n{HEAD}",
        *(row for row in rows if row.split(" | ")[3].startswith(PEERS)),
        "\n## Scaling\n\nTimes and memory are through `qgis_process`, unless marked.\n\n",
        "| Benchmark | Work | Algorithms | Time grows | Longest | Most memory |\n",
        "|---|---|---|---|---|---|\n",
        *(summary(name, [r for r in rows if r.split()[1] == name]) for name in SCALING),
    ]
    text = PAGE.read_text(encoding="utf-8")
    before, after = text[: text.index("## Beside peers")], text[text.index("\n## Method") :]
    return f"{before}{''.join(tables)}{after}"


def summary(name: str, rows: list[str]) -> str:
    """One row for all of a scaling benchmark's."""
    cells = [row.split(" | ") for row in rows]

    def numbers(column: int, pattern: str) -> list[tuple[float, str]]:
        found = ((re.match(pattern, row[column]), row[1]) for row in cells)
        return sorted((float(match[1]), work) for match, work in found if match)

    growth, in_python = numbers(4, r"([\d.]+)×"), numbers(4, r".*Python ([\d.]+)×")
    grows = f"{growth[0][0]} to {growth[-1][0]}×"
    grows += f"; in Python {in_python[0][0]} to {in_python[-1][0]}×" if in_python else ""
    longest = "{} s, {}".format(*numbers(2, r"([\d.]+) s")[-1])
    memory = "{:.0f} MB, {}".format(*numbers(2, r".*?(\d+) MB")[-1])
    met = f"{sum(': met' in row for row in rows)} of {len(rows)} meet it"
    return f"| {name} | {SCALING[name]} | {met} | {grows} | {longest} | {memory} |\n"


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
