"""How often bootstrap intervals hold a simulated truth.

./run python -m benchmarks.bootstrap [STUDIES]
"""

import sys
from collections.abc import Callable
from dataclasses import replace

import numpy as np

import nichetune as nt
from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.progress import LOGGED
from nichetune.engine.evaluation.bootstrap import summarise
from nichetune.engine.maps.intervals import ReplicateMaps

_CELLS, _NAMES, _WARMING = 2000, ("heat", "rain", "noise_a", "noise_b"), (0.5, 0, 0, 0)
_QUIET = LOGGED.muted()
_FIXED = nt.Tuning(feature_classes=("LQ",), multipliers=(1,))
_RULES = (nt.ThresholdRule.TENTH_PERCENTILE, nt.ThresholdRule.MAX_SENSITIVITY_SPECIFICITY)


def bell(cells: Floats) -> Floats:
    """The log of a niche that linear and quadratic features can fit exactly."""
    return -0.5 * np.square((cells[:, :2] - (-0.5, 0.3)) / (0.6, 0.9)).sum(axis=1)


def plateau(cells: Floats) -> Floats:
    """The log of a niche that none can: a limit to heat and one to drought."""
    return -np.logaddexp(0, 4 * (cells[:, 0] + 0.3)) - np.logaddexp(0, -3 * (cells[:, 1] + 0.3))


def _table(values: Floats, random: np.random.Generator, **more: Floats) -> nt.Table:
    columns = dict(zip(("x", "y"), random.random((2, len(values))), strict=True))
    columns |= dict(zip(_NAMES, values.T, strict=True)) | more
    return nt.Table("points", {name: cells.tolist() for name, cells in columns.items()})


def one_study(
    seed: int, niche: Callable[[Floats], Floats], size: int, tuning: nt.Tuning
) -> list[float]:
    """Draw a region and a sample, and say which of the intervals hold the truth."""
    random = np.random.default_rng(seed)
    cells = random.normal(size=(_CELLS, len(_NAMES)))
    later, raw = cells + _WARMING, np.exp(niche(cells))
    shares = raw / raw.sum()
    if tuning.use_absences:
        truth = 1 / (1 + np.exp(-1.5 - niche(cells)))
        shares, sites = truth / truth.sum(), random.choice(_CELLS, size)
        found = 1 * (random.random(size) < truth[sites])
        study = nt.Study(_table(cells[sites], random, presence=found), predictor_fields=_NAMES)
    else:
        truth = -np.expm1(-shares * np.exp(-shares @ np.log(shares)))
        records = _table(random.choice(cells, size, p=shares), random)
        study = nt.Study(records, background=_table(cells, random), predictor_fields=_NAMES)
    model = nt.tune(study, tuning, nt.Partitioning(nt.Scheme.NONE), progress=_QUIET)
    model = nt.bootstrap(model, seed=seed, progress=_QUIET)
    maps = ReplicateMaps(model, model.selection.settings, nt.Scale.CLOGLOG, True, _QUIET)
    _, lower, upper = maps.at(cells)
    is_held = (lower <= truth) & (truth <= upper)

    # The true ranges: the cells that hold 90% of the species, and those above its mean density.
    order = raw.argsort()
    edges = raw[order][shares[order].cumsum().searchsorted(0.1)], raw[shares >= 1 / _CELLS].min()
    held = []
    for rule, edge in zip(_RULES, edges, strict=True):
        now, then, _ = maps.areas(rule, None)(np.ones(_CELLS), cells, later).T
        true_now, true_then = (raw >= edge).sum(), (np.exp(niche(later)) >= edge).sum()
        _, low, high = summarise(np.column_stack([now, then, then / now]))
        true = np.array([true_now, true_then, true_then / true_now])
        held += list((low <= true) & (true <= high))
    return [is_held.mean(), is_held[truth >= 0.1].mean(), *held[:4]]


def main(studies: int) -> None:
    """Print a row of coverages for each design."""
    designs = [
        *((bell, size, "LQ, multiplier 1", _FIXED) for size in (30, 100, 300)),
        (bell, 300, "LQ, multiplier 1, absences", replace(_FIXED, use_absences=True)),
        (plateau, 100, "LQ, multiplier 1", _FIXED),
        *((niche, 100, "default grid, AICc", nt.Tuning()) for niche in (bell, plateau)),
        (bell, 30, "default grid, AICc", nt.Tuning()),
    ]
    print("| Niche | Records | Settings | Cells | Suitable | Area | Later | Change | MaxSSS area |")
    for niche, size, words, tuning in designs:
        found = np.mean([one_study(seed, niche, size, tuning) for seed in range(studies)], axis=0)
        rates = " | ".join(f"{rate:.0%}" for rate in found)
        print(f"| {niche.__name__} | {size} | {words} | {rates} |", flush=True)


if __name__ == "__main__":
    with nt.use_threads(1):
        main(int(sys.argv[1]) if len(sys.argv) > 1 else 100)
