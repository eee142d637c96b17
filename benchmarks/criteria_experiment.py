"""Warren and Seifert's (2011) experiment at the paper's size: 51 species and 1,020 trials.

    ./run python -m benchmarks.criteria_experiment FOLDER [--findings] [--few-records]

Each species' fits are saved as it ends, so a stopped run goes on where it was. With --findings,
nothing is fitted: the tables, the report and the findings come from the species saved so far.
No truth of the paper's design has more coefficients here than a fit has records. --few-records
runs that case instead, in FOLDER/few_records.
"""

import argparse
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

import pandas as pd

from benchmarks.timing import SHARED
from nichetune.engine.core.experiment import AS_PUBLISHED, Experiment
from nichetune.engine.core.threads import use_threads
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.data.table_writer import write_table
from nichetune.engine.data.tables import Table
from nichetune.engine.report.criteria import write_comparison
from nichetune.engine.samples.training import DistinctRows
from nichetune.engine.simulation.experiment import Trials, run_experiment
from nichetune.engine.simulation.findings import Comparison
from nichetune.engine.simulation.truths import Landscape

N_SPECIES = 51
RAIN_LEFT = 0.9
FEW_RECORDS = Experiment((1,), (0.05, 0.1, 0.25, 0.5, 1, 3), (25,), feature_classes=("LQHP",))


@dataclass(frozen=True)
class Region:
    """A region of the NCEAS data, and what 2 °C of warming adds to its columns, in their units."""

    name: str
    categorical: tuple[str, ...]
    warming: dict[str, float]
    rain: tuple[str, ...]

    def read(self, kind: str) -> pd.DataFrame:
        """Its occurrences or its background."""
        path = SHARED / "data" / "nceas" / f"{self.name}_{kind}.csv"
        return pd.read_csv(path, float_precision="round_trip")

    def landscape(self) -> Landscape:
        """The background points as cells, with a future that is warmer and drier."""
        cells = self.read("background")
        now = cells.drop(columns=["species", "x", "y"]).astype(float)
        future = now.copy()
        future[list(self.warming)] += list(self.warming.values())
        future[list(self.rain)] *= RAIN_LEFT
        predictors = tuple(Predictor(name, name in self.categorical) for name in now.columns)
        return Landscape(predictors, *(part.to_numpy() for part in (cells.x, cells.y, now, future)))


REGIONS = (
    Region("awt", (), {"bc01": 2, "bc05": 2, "bc06": 2}, ("bc12", "bc17")),
    Region("nz", ("age", "toxicats"), {"mat": 20}, ("rain",)),
    Region(
        "sa",
        (),
        dict.fromkeys(("sabio1", "sabio5", "sabio6", "sabio8"), 20),
        ("sabio12", "sabio17", "sabio18"),
    ),
    # Degree-days rise by 2 °C on each of 200 days.
    Region("swi", ("calc",), {"tavecc": 2, "ddeg": 400}, ("precyy",)),
)


def chosen_species() -> list[tuple[Region, str]]:
    """The best-recorded species, from each region in turn."""
    ranked = []
    for region in REGIONS:
        counts = region.read("occurrences").groupby("species").size()
        ranked.append([(region, name) for name in (-counts).sort_values(kind="stable").index])
    return [pair for turn in zip_longest(*ranked) for pair in turn if pair][:N_SPECIES]


def run_species(region: Region, species: str, design: Experiment, seed: int) -> Trials:
    """One species' trials."""
    landscape, occurrences = region.landscape(), region.read("occurrences")
    names = [predictor.name for predictor in landscape.predictors]
    records = occurrences.loc[occurrences.species == species, names].to_numpy(float)
    rows = DistinctRows.of(landscape.predictors, records, landscape.values)
    real = rows.training(add_samples=True)
    return run_experiment(species, real, landscape, design, seed)


def gathered(paths: list[Path], design: Experiment) -> Comparison:
    """The saved species as one experiment."""
    fits = pd.concat([pd.read_csv(path, float_precision="round_trip") for path in paths])
    fits["trial"] = fits.groupby(["species", "trial"], sort=False).ngroup() + 1
    n_truths = fits.groupby(["species", "true_rm"]).ngroups
    flat = len(paths) * len(design.truth_multipliers) - n_truths
    trials = Trials(Table.from_rows("fits", list(fits), fits.to_dict("records")), n_truths, flat)
    place = (
        "Each landscape is a region's 10,000 background points. Its future is 2 °C warmer, with "
        "a tenth less rain."
    )
    return Comparison(f"{len(paths)} species of the NCEAS data", place, design, trials)


def report(comparison: Comparison, folder: Path) -> None:
    """Write the two tables and the report, and print the numbers of docs/criteria.md."""
    write_table(comparison.summary, folder / "criteria.csv")
    write_table(comparison.fits, folder / "fits.csv")
    write_comparison(comparison, folder / "report.html")
    summary, fits = (pd.DataFrame(t.columns) for t in (comparison.summary, comparison.fits))
    by_training_auc = fits[fits.chosen_by.str.contains("auc_train", na=False)]
    good = fits[(fits.i > 0.95) & (fits.rr > 0.9)]
    print(
        f"{comparison.subject}: {comparison.n_trials} trials, {len(fits)} fits, of which "
        f"{(fits.ncoef == 0).sum()} are flat and {fits.ncoef.isna().sum()} failed; "
        f"{comparison.trials.flat_truths} flat truths; {comparison.empty_trials} empty trials\n"
        f"Truths have {fits.true_ncoef.min()} to {fits.true_ncoef.max()} coefficients\n"
        f"Training AUC chose multiplier 1 in {(by_training_auc.rm == 1).sum()} trials\n"
        f"Of {len(good)} fits with I > 0.95 and RR > 0.9, {(good.m < 0.5).sum()} have M < 0.5"
    )
    usable = fits[fits.ncoef > 0]
    nearness = pd.cut(usable.extra_coefs, [-1000, -11, -3, 2, 10, 1000])
    tables = {
        "Means": summary.iloc[:, :8],
        "Scaled means": summary.filter(regex="^(criterion|n|fallbacks)$|_scaled$"),
        "10th percentiles": summary.filter(regex="^(criterion|n)$|_p10$"),
        "Friedman tests, with mean ranks": pd.DataFrame(comparison.friedman_tests()),
        "Means by extra coefficients": usable.groupby(["n", nearness], observed=True)[
            comparison.scores
        ]
        .mean()
        .reset_index(),
        "Slopes": pd.DataFrame(comparison.slopes()),
        "More coefficients than records": pd.DataFrame(comparison.outnumbered_truths()),
        "Bias in breadth": pd.DataFrame(comparison.breadth_trends()),
    }
    for title, table in tables.items():
        print(f"\n{title}\n{table.to_string(index=False, float_format='{:.4g}'.format)}")


def main() -> None:
    """Run the species that are not saved yet, then report on all that are."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--findings", action="store_true", help="fit nothing more")
    parser.add_argument("--threads", type=int, default=0, help="0 is one a core, up to four")
    parser.add_argument("--few-records", action="store_true", help="trials of 25 records")
    arguments = parser.parse_args()
    design, folder = AS_PUBLISHED, arguments.folder
    if arguments.few_records:
        design, folder = FEW_RECORDS, folder / "few_records"
    saved = []
    for number, (region, species) in enumerate(chosen_species(), start=1):
        path = folder / "species" / f"{species}.csv"
        if not path.exists() and not arguments.findings:
            with use_threads(arguments.threads):
                write_table(run_species(region, species, design, seed=number).fits, path)
            print(f"{number} of {N_SPECIES}: {species}", flush=True)
        if path.exists():
            saved.append(path)
    if not saved:
        parser.error(f"no species is saved in {folder}")
    report(gathered(saved, design), folder)


if __name__ == "__main__":
    main()
