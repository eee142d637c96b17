"""Many species: all 152 of the NCEAS data, and the shape of the ENMeval paper's case study."""

import csv
import os
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import islice
from pathlib import Path
from tempfile import mkdtemp
from unittest.mock import patch

from benchmarks.peers import categorical_columns, elapid_seconds, fits_of
from benchmarks.species import CATEGORICAL, region_command, region_study
from benchmarks.timing import (
    Row,
    Timing,
    faster,
    qgis_process,
    timed_command,
    two_cores,
)
from nichetune.engine.data.table_writer import write_table
from nichetune.engine.store.model_file import read_model
from nichetune.engine.workflows.example_data import example_data
from nichetune.engine.workflows.sample_background import sample_background
from nichetune.engine.workflows.species import tune_species
from nichetune.engine.workflows.study import Study

NEEDS_REAL_DATA = True


def region_run(region: str, folder: Path, first: int | None = None) -> Timing:
    """Tune a region's species through qgis_process."""
    return timed_command(region_command(region_study(region, folder, first), folder))


def measure(folder: Path) -> Iterator[Row]:
    """Time both, and check every fit of the NCEAS species."""
    runs = {region: region_run(region, folder / region) for region in CATEGORICAL}
    statuses = [
        row["status"]
        for path in folder.glob("*.summary.csv")
        for row in csv.DictReader(path.read_text().splitlines())
    ]
    violations = []
    for path in folder.glob("*/*/model.nichetune"):
        for outcome in read_model(path).outcomes:
            violations.append(outcome.model.violation if outcome.model else float("inf"))
            violations += [fold.scores.get("kkt_violation", float("inf")) for fold in outcome.folds]
    total = Timing(
        sum(run.seconds for run in runs.values()), max(run.megabytes for run in runs.values())
    )
    done = statuses.count("done")
    result = f"{done} done, {60 * done / total.seconds:.0f} a minute; "
    result += f"{len(violations):,} fits, worst KKT violation {max(violations):.1e}"
    is_met = done == 152 and max(violations) <= 1e-6
    yield Row(
        f"All {len(statuses)} NCEAS species, `qgis_process`",
        total,
        "",
        result,
        "every fit optimal",
        is_met,
    )

    few = region_run("nz", folder / "few", first=5)
    growth = runs["nz"].megabytes / few.megabytes
    peer, result = f"5 species: {few.megabytes:.0f} MB", f"{growth:.2f}× the memory"
    yield Row(
        "The 52 New Zealand species", runs["nz"], peer, result, "flat (within 1.2×)", growth <= 1.2
    )
    study = region_study("nz", folder / "twelve", first=12)
    yield _on_workers(study, folder)
    yield from _case_study(folder)


def _on_workers(study: Study, folder: Path) -> Row:
    from distributed import LocalCluster

    local = {
        "host": "127.0.0.1",
        "dashboard_address": "127.0.0.1:0",
        "local_directory": str(folder),
    }
    with ExitStack() as running:
        # Dask leaves its workers' settings for malloc here, which would slow every later program.
        running.enter_context(patch.dict(os.environ))
        clusters = {
            count: running.enter_context(
                LocalCluster(n_workers=count, threads_per_worker=1, **local)
            )
            for count in (1, 2)
        }

        def run(count: int) -> None:
            tune_species(study, mkdtemp(dir=folder), scheduler=clusters[count].scheduler_address)

        return two_cores("12 of them, two Dask workers on this machine", run, 1)


def _case_study(folder: Path) -> Iterator[Row]:
    data = example_data(folder / "example")
    write_table(sample_background([data.climate, data.soil], count=22_858), folder / "group.gpkg")
    inputs = {"OCCURRENCES": data.occurrences, "PREDICTORS": [data.climate, data.soil]}
    inputs |= {"BACKGROUND": folder / "group.gpkg", "PARTITION": 2, "FINE_FACTOR": 5}
    ours = timed_command(qgis_process("tunespecies", **inputs, OUTPUT_FOLDER=folder / "study"))
    models = [read_model(path) for path in sorted(folder.glob("study/*/model.nichetune"))]
    count = sum(len(outcome.folds) + 1 for model in models for outcome in model.outcomes)
    # A step of 79 visits every class set equally often, in all species and folds.
    sample = list(islice((job for model in models for job in fits_of(model)), 0, 24 * 79, 79))
    peer = elapid_seconds(sample, categorical_columns(models[0])) * count / len(sample)
    work = f"{len(models)} species, 22,858 given background points, checkerboard 2, "
    work += f"{count:,} fits, with maps"
    yield faster(work, ours, f"elapid, from {len(sample)} fits", peer, 40)
