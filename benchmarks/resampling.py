"""Work that refits many times, beside R's maxnet on a sample of the same fits."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks.peers import categorical_columns, fits_of, maxnet_seconds
from benchmarks.timing import BRADYPUS, Row, faster, timed
from nichetune.engine.core.settings import Partitioning, Scheme
from nichetune.engine.data.table_reader import read_table
from nichetune.engine.workflows.null_models import null_models
from nichetune.engine.workflows.study import Study
from nichetune.engine.workflows.tune import tune

NEEDS_REAL_DATA = True


def measure(folder: Path) -> Iterator[Row]:
    """A jackknife of 25 records over the default grid, and 100 null models."""
    study = Study(*BRADYPUS.values())
    model = tune(study)
    categorical = categorical_columns(model)

    few = read_table(study.occurrences).take(model.samples.records.rows[::3][:25])
    runs = []
    ours = timed(
        lambda: runs.append(
            tune(replace(study, occurrences=few), partitioning=Partitioning(Scheme.JACKKNIFE))
        )
    )
    jobs = list(fits_of(runs[0]))
    sample = jobs[::211]  # each class set once, at different multipliers and folds
    peer = maxnet_seconds(sample, categorical, folder) * len(jobs) / len(sample)
    name = f"maxnet, from {len(sample)} fits"
    yield faster(f"Jackknife of 25 records, {len(jobs):,} fits", ours, name, peer, 100)

    ours = timed(lambda: null_models(model, iterations=100))
    rng = np.random.default_rng(0)
    sample = []
    for x, y, candidate in list(fits_of(replace(model, outcomes=(model.selected,))))[1:]:
        x = np.vstack([rng.choice(x[y == 0], y.sum(), replace=False), x[y == 0]])
        sample.append((x, y, candidate))
    peer = maxnet_seconds(sample, categorical, folder) * 100
    name = f"maxnet, from {len(sample)} fits"
    yield faster("100 null models on four folds", ours, name, peer, 100)
