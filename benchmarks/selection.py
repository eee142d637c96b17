"""Whether `select_predictors` finds the true predictors, how fair its scores are, and its cost.

Usage: ./run python -m benchmarks.selection [accuracy] [speed]. It prints the figures of
docs/selection.md.
"""

import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.stats import mannwhitneyu

import nichetune as nt
from benchmarks.timing import BRADYPUS, cpu_seconds

NAMES = [f"v{number}" for number in range(10)]
SPECIES, BACKGROUND, FRESH = 50, 1_000, 5_000
GRID = nt.Tuning(feature_classes=("L", "LQ"), multipliers=(1, 2))
FOLDS = nt.Partitioning(nt.Scheme.RANDOM)


def _draw(rng: np.random.Generator, count: int, effect: float) -> pd.DataFrame:
    """Normal predictors, where a log-linear preference for the first two shifts their means."""
    values = rng.normal(size=(count, len(NAMES)))
    values[:, :2] += effect
    return pd.DataFrame(values, columns=NAMES)


def _species(seed: int, n_records: int, effect: float) -> dict[str, float]:
    rng = np.random.default_rng(seed)
    records, background = _draw(rng, n_records, effect), _draw(rng, BACKGROUND, 0)
    study = nt.Study(records, background=background, predictor_fields=NAMES)
    nested = nt.Tuning(**vars(GRID) | {"nested": True})
    found = nt.select_predictors(study, tuning=nested, partitioning=FOLDS, seed=seed)
    study = nt.Study(records, background=background, predictor_fields=found.selected)
    model = nt.tune(study, GRID, FOLDS)
    fresh = (model.predict(_draw(rng, FRESH, shift))["suitability"] for shift in (effect, 0))
    truth = mannwhitneyu(*fresh).statistic / FRESH**2
    return {
        "true kept": len({"v0", "v1"} & set(found.selected)),
        "noise kept": len(set(found.selected) - {"v0", "v1"}),
        "fresh AUC": truth,
        "plain minus fresh": found.elimination.selected.auc - truth,
        "nested minus fresh": found.nested.scores["auc_val_avg"] - truth,
    }


def accuracy() -> None:
    """Print means and their standard errors over simulated species."""
    for n_records, effect in ((100, 0.8), (40, 0.3)):
        rows = pd.DataFrame([_species(seed, n_records, effect) for seed in range(SPECIES)])
        print(f"{n_records} records, effect {effect}\n{rows.agg(['mean', 'sem']).round(3)}")


def speed() -> None:
    """Print CPU time on one thread, as ratios to a default `tune` of the same records."""
    records, *rasters, _ = BRADYPUS.values()
    with tempfile.TemporaryDirectory() as folder, nt.use_threads(1):
        truth = Path(folder) / "truth.tif"
        nt.tune(nt.Study(records, *rasters)).predict(rasters, truth, scale=nt.Scale.RAW)
        many = nt.simulate_occurrences(truth, 1_160)
        for name, points in (("sloth", records), ("ten times the records", many)):
            study, nested = nt.Study(points, *rasters), nt.Tuning(nested=True)
            usual = cpu_seconds(partial(nt.tune, study))
            ratios = {
                "nested tune": cpu_seconds(partial(nt.tune, study, nested)),
                "selection": cpu_seconds(partial(nt.select_predictors, study)),
                "nested selection": cpu_seconds(
                    partial(nt.select_predictors, study, tuning=nested)
                ),
            }
            print(name, f"tune {usual:.1f} s", {k: round(v / usual, 1) for k, v in ratios.items()})


if __name__ == "__main__":
    for part in sys.argv[1:] or ("accuracy", "speed"):
        {"accuracy": accuracy, "speed": speed}[part]()
