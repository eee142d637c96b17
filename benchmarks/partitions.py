"""How far each partition's validation AUC lies from the truth, and what the partitions cost.

Usage: ./run python -m benchmarks.partitions [accuracy] [speed]. It prints the tables of
docs/partitions.md.
"""

import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from osgeo import gdal
from scipy.ndimage import gaussian_filter
from scipy.stats import mannwhitneyu

import nichetune as nt
from benchmarks.timing import BRADYPUS, timed
from nichetune.engine.core.threads import use_threads

SIDE, CELL = 150, 0.05
RECORDS, FRESH, BACKGROUND, SPECIES = 100, 2_000, 2_000, 60
SMOOTHING = (3, 5, 8, 8, 12, 20)
"""Of each predictor, in cells."""
CLUMP = 4
"""The standard deviation of the effort around a survey site, in cells."""
SURVEYS = {"Even effort": 0, "25 clumps": 25, "8 clumps": 8}
PARTITIONS = {
    "Random": nt.Scheme.RANDOM,
    "Jackknife": nt.Scheme.JACKKNIFE,
    "Checkerboard 1": nt.Scheme.CHECKERBOARD_1,
    "Checkerboard 2": nt.Scheme.CHECKERBOARD_2,
    "Block": nt.Scheme.BLOCK,
    "Geographic clusters": nt.Scheme.CLUSTERS,
    "Distance-matched": nt.Scheme.DISTANCE,
    "Sized blocks": nt.Scheme.SIZED_BLOCKS,
    "Environmental clusters": nt.Scheme.ENVIRONMENT,
}


def _field(rng: np.random.Generator, smoothing: float) -> Any:
    field = gaussian_filter(rng.normal(size=(2 * SIDE, 2 * SIDE)), smoothing)[:SIDE, :SIDE]
    return (field - field.mean()) / field.std()


def _species(path: Path, sites: int, rng: np.random.Generator) -> tuple[nt.Study, Any]:
    """A study in a new landscape, and the values at fresh records from all over the map."""
    values = np.array([_field(rng, smoothing) for smoothing in SMOOTHING])
    with gdal.GetDriverByName("GTiff").Create(
        str(path), SIDE, SIDE, len(values), gdal.GDT_Float64
    ) as raster:
        raster.SetGeoTransform((0, CELL, 0, SIDE * CELL / 2, 0, -CELL))
        raster.SetProjection("EPSG:4326")
        raster.WriteArray(values)
    # Two predictors set the niche, with a third factor that nobody has mapped.
    offsets = rng.permutation(values)[:2] - rng.uniform(-1, 1, (2, 1, 1))
    suitability = np.exp(-(offsets**2).sum(axis=0) / (2 * 0.7**2) + 0.5 * _field(rng, 8)).ravel()
    rows, columns = np.divmod(np.arange(SIDE**2), SIDE)
    effort = np.zeros(SIDE**2) if sites else np.ones(SIDE**2)
    for row, column in rng.uniform(0, SIDE, (sites, 2)):
        effort += np.exp(-((rows - row) ** 2 + (columns - column) ** 2) / (2 * CLUMP**2))
    chance = suitability * effort
    seen = rng.choice(SIDE**2, RECORDS, replace=False, p=chance / chance.sum())
    records = {"lon": (columns[seen] + 0.5) * CELL, "lat": (SIDE / 2 - rows[seen] - 0.5) * CELL}
    fresh = rng.choice(SIDE**2, FRESH, p=suitability / suitability.sum())
    return nt.Study(records, path), values.reshape(len(values), -1).T[fresh]


def _errors(study: nt.Study, fresh: Any, seed: int) -> Iterator[tuple[float, str]]:
    """For each partition, the validation AUC less the fresh one, and the verdict by distance."""
    one = nt.Tuning(feature_classes=("LQH",), multipliers=(1,))
    sampling = nt.Sampling(n_background=BACKGROUND, whole_raster=True)
    for scheme in PARTITIONS.values():
        model = nt.tune(study, one, nt.Partitioning(scheme), sampling, seed, nt.Progress())
        predict = model.suitability([model.selected])
        ours, theirs = predict(fresh)[0], predict(model.samples.background.values)[0]
        truth = mannwhitneyu(ours, theirs).statistic / len(ours) / len(theirs)
        yield model.selected.scores["auc_val_avg"] - truth, model.folds.distances.difficulty.value


def accuracy(folder: Path) -> None:
    """Print the mean error and its root mean square, by partition and by verdict."""
    found = []
    for sites in SURVEYS.values():
        for seed in range(SPECIES):
            path = folder / f"{sites}-{seed}.tif"
            found += _errors(*_species(path, sites, np.random.default_rng([sites, seed])), seed)
    errors, verdicts = (
        np.reshape(part, (len(SURVEYS), SPECIES, -1)) for part in zip(*found, strict=True)
    )

    def cell(some: Any) -> str:
        return f"{some.mean():+.3f} ({np.sqrt((some**2).mean()):.3f})".replace("-", "−")

    print("| Partition |", " | ".join(SURVEYS), "|\n|---|---|---|---|")
    for name, own in zip(PARTITIONS, errors.transpose(2, 0, 1), strict=True):
        print(f"| {name} |", " | ".join(map(cell, own)), "|")
    print(f"\nLargest standard error of a mean: {errors.std(axis=1).max() / SPECIES**0.5:.3f}\n")
    print("| Verdict | Runs | Error |\n|---|---|---|")
    for verdict in ("easier", "alike", "harder"):
        own = errors[verdicts == verdict]
        print(f"| {verdict} | {len(own)} | {cell(own)} |")


def _cpu(work: Callable[..., object], *arguments: object) -> float:
    """The median of three runs, after one that imports what is needed."""
    work(*arguments)
    return timed(lambda: work(*arguments), 3, time.process_time).seconds


def speed(folder: Path) -> None:
    """Print CPU times on the sloth and on ten times its records, over that of a default `tune`."""
    sloth = nt.Study(*BRADYPUS.values())
    model = nt.tune(sloth, progress=nt.Progress())
    records, rng = model.samples.records, np.random.default_rng(0)
    # Scatter copies of the records, and keep as many as are wanted of those on free, valid cells.
    x, y = (
        np.tile(axis, 100) + rng.normal(0, 3, 100 * len(axis)) for axis in (records.x, records.y)
    )
    many = replace(sloth, occurrences={"lon": x, "lat": y})
    kept = nt.partition(many, progress=nt.Progress()).samples.records.take(
        np.arange(10 * len(records))
    )
    studies = sloth, replace(sloth, occurrences={"lon": kept.x, "lat": kept.y})

    def tuned(study: nt.Study, options: nt.Partitioning) -> None:
        nt.tune(study, partitioning=options, progress=nt.Progress())

    def previewed(study: nt.Study, options: nt.Partitioning) -> None:
        nt.partition(study, options, progress=nt.Progress()).preview(nt.Progress())

    usual = [_cpu(tuned, study, nt.Partitioning()) for study in studies]
    print(f"Default tune: {usual[0]:.2f} s, and {usual[1]:.2f} s with {len(kept)} records")
    print("| Partition | With preview | Ten times | `tune` with it | Ten times |")
    print("|---|---|---|---|---|")
    for name, scheme in list(PARTITIONS.items())[-3:]:
        ratios = (
            f"{_cpu(work, study, nt.Partitioning(scheme)) / usual[0]:.2f}"
            for work in (previewed, tuned)
            for study in studies
        )
        print(f"| {name} |", " | ".join(ratios), "|")


if __name__ == "__main__":
    gdal.UseExceptions()
    with tempfile.TemporaryDirectory() as temporary, use_threads(1):
        for part in sys.argv[1:] or ("accuracy", "speed"):
            {"accuracy": accuracy, "speed": speed}[part](Path(temporary))
