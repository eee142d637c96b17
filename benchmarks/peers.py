"""The same fits by elapid and by R's maxnet."""

import os
import subprocess
import sys
import time
import warnings
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np

from nichetune.engine.methods.base import Candidate
from nichetune.engine.store.tuned_model import TunedModel

HERE = Path(__file__).parent
Job = tuple[np.ndarray, np.ndarray, Candidate]


def fits_of(model: TunedModel) -> Iterator[Job]:
    """The training values, the presence flags and the candidate of every fit in a run."""
    records, background = model.samples.records.values, model.samples.background.values
    parts = [
        (records[s.training_records], background[s.training_background])
        for s in model.folds.splits()
    ]
    for present, available in [(records, background), *parts]:
        x = np.vstack([present, available])
        for outcome in model.outcomes:
            yield x, (np.arange(len(x)) < len(present)).astype(int), outcome.candidate


def categorical_columns(model: TunedModel) -> list[int]:
    """Which predictors are categorical."""
    return [i for i, predictor in enumerate(model.samples.predictors) if predictor.categorical]


def elapid_fit(job: Job, categorical: list[int]) -> Any:
    """One fit with elapid's defaults. Its 10 knots, against our 50, favour its time."""
    import elapid

    x, y, candidate = job
    with warnings.catch_warnings(action="ignore"):
        peer = elapid.MaxentModel(
            candidate.parameters["fc"].lower(),
            beta_multiplier=candidate.parameters["rm"],
            random_state=0,
        )
        return peer.fit(x, y, categorical=categorical or None)


def elapid_seconds(jobs: Iterable[Job], categorical: list[int]) -> float:
    """The time of elapid's fits alone: no import, prediction or metric."""
    import elapid  # noqa: F401

    start = time.perf_counter()
    for job in jobs:
        elapid_fit(job, categorical)
    return time.perf_counter() - start


def maxnet_seconds(jobs: Iterable[Job], categorical: list[int], folder: Path) -> float:
    """The time of maxnet's fits alone, as shipped. R is installed on first use."""
    prefix = Path(os.environ["CONDA_PREFIX"]).with_name("env-r")
    build = [
        sys.executable,
        HERE.parent / "dev/build_environment.py",
        HERE / "environment-r.yml",
        prefix,
    ]
    subprocess.run(build, check=True, stdout=sys.stderr)
    seconds = 0.0
    for x, y, candidate in jobs:
        np.savetxt(folder / "fit.csv", np.column_stack([y, x]), delimiter=",")
        command = [prefix / "bin/Rscript", HERE / "maxnet.R", folder / "fit.csv"]
        command += [
            candidate.parameters["fc"].lower(),
            str(candidate.parameters["rm"]),
            *(str(i + 1) for i in categorical),
        ]
        seconds += float(subprocess.run(command, check=True, capture_output=True).stdout)
    return seconds
