"""A small atlas that the tests of many species share."""

from dataclasses import dataclass, replace
from pathlib import Path

from nichetune.engine.core.settings import Sampling, Tuning
from nichetune.engine.core.threads import use_threads
from nichetune.engine.workflows.species import tune_species
from nichetune.engine.workflows.study import Study
from tests.helpers import read_csv, write_csv

GRID = Tuning(feature_classes=("L", "LQ"), multipliers=(1.0,))
SAMPLING = Sampling(n_background=200)
HEADER = ["species", "longitude", "latitude"]
# Under 15 records the default settings are in the grid, which keeps the fits few and small.
SIZES = {"Virtualis arida": 14, "Virtualis montana": 30, "Virtualis rara": 9}
SIZES |= {"Virtualis pluvialis": 12, "Virtualis borealis": 3}
DONE = sorted(name for name, size in SIZES.items() if size >= 5)


@dataclass(frozen=True)
class Atlas:
    study: Study

    @property
    def records(self):
        return [list(row.values()) for row in read_csv(self.study.occurrences)]

    def but(self, **changes):
        return Atlas(replace(self.study, **changes))

    def with_records(self, path, records, header=HEADER):
        return self.but(occurrences=write_csv(path, header, records))

    def run(self, folder, threads=1, **options):
        options = {"tuning": GRID, "sampling": SAMPLING} | options
        with use_threads(threads):
            summary = tune_species(self.study, folder, **options)
        return {row["species"]: row for row in summary.rows()}


def make_atlas(example, folder):
    rows = [[row[name] for name in HEADER] for row in read_csv(example.occurrences)]
    records = [
        row for name, size in SIZES.items() for row in [r for r in rows if r[0] == name][:size]
    ]
    path = write_csv(folder / "records.csv", HEADER, records)
    return Atlas(Study(path, example.climate, example.soil))


def contents(folder):
    """The bytes of every file but the hidden folder's."""
    files = {path.relative_to(folder).as_posix(): path for path in Path(folder).rglob("*")}
    return {
        name: path.read_bytes() for name, path in files.items() if name[0] != "." and path.is_file()
    }


def stamps(folder):
    """What tells whether each species' model file was written anew."""
    found = {path.parent.name: path.stat() for path in folder.glob("[!.]*/model.nichetune")}
    return {name: (stat.st_ino, stat.st_mtime_ns) for name, stat in found.items()}
