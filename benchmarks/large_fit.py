"""One very large fit: 10,000 records, 100,000 background points, 30 predictors, LQHPT.

Run as a program, it is one contender in a process of its own: large_fit.py nichetune|elapid.
"""

import subprocess
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks.peers import elapid_fit
from benchmarks.timing import Row, faster, timed_command, two_threads
from nichetune.engine.core.settings import Partitioning, Scheme, Tuning
from nichetune.engine.methods.maxent import maxent_candidate
from nichetune.engine.workflows.study import Study
from nichetune.engine.workflows.tune import tune

NEEDS_REAL_DATA = False
_TARGET = 30


def samples() -> tuple[np.ndarray, np.ndarray]:
    """Correlated, partly skewed predictors, and a species that responds to six of them."""
    rng = np.random.default_rng(5)
    x = rng.normal(size=(200_000, 8)) @ rng.normal(size=(8, 30)) / 3 + rng.normal(
        0, 0.4, (200_000, 30)
    )
    weight = np.exp(-((x[:, 0] - 0.5) ** 2) - np.abs(x[:, 1]) + 0.3 * x[:, 2] * np.tanh(x[:, 3]))
    weight *= (1 + (x[:, 4] > 0)) / (1 + np.exp(-2 * x[:, 5]))
    x[:, ::3] = 100 * np.exp(x[:, ::3] / 2)
    return x[rng.choice(len(x), 10_000, replace=False, p=weight / weight.sum())], x[:100_000]


def measure(folder: Path) -> Iterator[Row]:
    """Time ours, then give elapid until it has taken as long as the target asks."""
    command = [sys.executable, "-m", "benchmarks.large_fit"]
    ours = timed_command([*command, "nichetune"])
    work = "10,000 records, 100,000 background points, 30 predictors, LQHPT"
    limit = _TARGET * ours.seconds
    try:
        peer = timed_command(["timeout", limit, *command, "elapid"])
        row = faster(work, ours, "elapid", peer.seconds, _TARGET)
    except subprocess.CalledProcessError as error:
        if error.returncode != 124:  # anything but timeout's own code
            raise
        row = Row(
            work, ours, f"elapid: stopped at {limit:.0f} s", f"over {_TARGET}× faster", met=True
        )
    yield replace(row, target=f"{_TARGET}×, under 2 GB", met=row.met and ours.megabytes < 2048)
    study = _study(*samples())
    yield two_threads("Its call of `tune`", lambda: _tune(study, Scheme.NONE), 5)
    yield two_threads("The same with five random folds", lambda: _tune(study, Scheme.RANDOM), 3)


def _study(records: np.ndarray, background: np.ndarray) -> Study:
    names = [f"p{index}" for index in range(records.shape[1])]
    tables = [dict(zip(names, values.T, strict=True)) for values in (records, background)]
    return Study(tables[0], background=tables[1], predictor_fields=names)


def _tune(study: Study, scheme: Scheme) -> None:
    model = tune(study, Tuning(feature_classes=("LQHPT",), multipliers=(1,)), Partitioning(scheme))
    if model.outcomes[0].model is None:
        sys.exit("The fit failed.")


def _contend(contender: str) -> None:
    records, background = samples()
    if contender == "elapid":
        y = np.repeat([1, 0], [len(records), len(background)])
        elapid_fit((np.vstack([records, background]), y, maxent_candidate("LQHPT", 1.0)), [])
    else:
        _tune(_study(records, background), Scheme.NONE)


if __name__ == "__main__":
    _contend(sys.argv[1])
