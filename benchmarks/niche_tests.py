"""How often the identity test rejects on simulated species, and the time that a comparison takes.

./run python -m benchmarks.niche_tests [PAIRS]
"""

import sys
import time
from collections.abc import Callable
from functools import partial

import numpy as np
import pandas as pd

from benchmarks.timing import BRADYPUS, SHARED, timed
from nichetune.engine.core.progress import LOGGED
from nichetune.engine.core.threads import use_threads
from nichetune.engine.evaluation.niche_tests import IDENTITY, NicheSample, compare_samples
from nichetune.engine.workflows.compare_niches import compare_niches
from nichetune.engine.workflows.sample_background import sample_background
from nichetune.engine.workflows.study import Study
from nichetune.engine.workflows.tune import tune

_CELLS, _BREADTH, _OPTIMUM = 3000, 0.6, np.array([0.5, 0.2])


def simulated_pair(seed: int, region_shift: float, niche_shift: float) -> list[NicheSample]:
    """60 and 100 records of Gaussian niches. Shifts are in the regions' standard deviations."""
    random = np.random.default_rng(seed)
    first = random.normal(size=(_CELLS, 2))
    second = random.normal((region_shift, 0), size=(_CELLS, 2)) if region_shift else first
    samples = []
    for cells, shift, count in ((first, 0.0, 60), (second, niche_shift, 100)):
        distances = (cells - _OPTIMUM - (shift, 0)) / _BREADTH
        suitability = np.exp(-0.5 * np.square(distances).sum(axis=1))
        records = random.choice(cells, count, p=suitability / suitability.sum())
        samples.append(NicheSample("Aus bus", records, cells, np.ones(_CELLS), 1.0))
    return samples


def rejections(
    pairs: int, region_shift: float, niche_shift: float, corrected: bool, iterations: int = 19
) -> float:
    """The share of simulated pairs whose D has p ≤ 0.05 in the identity test."""
    count = 0
    for seed in range(pairs):
        samples = simulated_pair(seed, region_shift, niche_shift)
        found = compare_samples(["a", "b"], samples, corrected, iterations, seed, LOGGED.muted())
        count += found.row(IDENTITY, "d")["p_value"] <= 0.05
    return count / pairs


def _cpu_seconds(work: Callable[[], object]) -> float:
    work()  # loads the libraries
    return timed(work, clock=time.process_time).seconds


def _time_on_the_sloth() -> None:
    """Each niche has as many records as the sloth, and then ten times as many."""
    rasters, sloth = BRADYPUS["PREDICTORS"], pd.read_csv(BRADYPUS["OCCURRENCES"])
    tuning = _cpu_seconds(partial(tune, Study(*BRADYPUS.values())))
    print(f"Default tune: {tuning:.2f} s of CPU time")
    for scale in (1, 10):
        first, second = (
            sample_background(rasters, count=scale * len(sloth), seed=seed) for seed in (2, 3)
        )
        call = partial(compare_niches, first if scale > 1 else sloth, rasters)
        seconds = _cpu_seconds(partial(call, second_occurrences=second))
        print(f"{scale * len(sloth)} records a niche: {seconds:.2f} s, {seconds / tuning:.1f}×")


def main(pairs: int) -> None:
    """Print the times, and the rates of rejection."""
    if SHARED.is_dir():
        with use_threads(1):
            _time_on_the_sloth()
    print("| Region shift | Niche shift | Corrected | Uncorrected |")
    for region_shift in (0, 1):
        for niche_shift in (0, _BREADTH):
            rates = (rejections(pairs, region_shift, niche_shift, c) for c in (True, False))
            cells = (region_shift, niche_shift, *(f"{rate:.1%}" for rate in rates))
            print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
