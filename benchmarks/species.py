"""Worker processes: two cores against one, and many species against release 0.1.0."""

from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import mkdtemp

import nichetune as nt
from benchmarks.baseline import export_baseline
from benchmarks.timing import SHARED, Row, qgis_process, timed_command, two_cores
from nichetune.engine.workflows.study import Study

NEEDS_REAL_DATA = True
CATEGORICAL = {"awt": [], "nz": ["age", "toxicats"], "sa": [], "swi": ["calc"]}
_N_SPECIES = 16


def region_study(region: str, folder: Path, first: int | None = None) -> Study:
    """A region's species, or the first few."""
    occurrences, background = (
        SHARED / f"data/nceas/{region}_{kind}.csv" for kind in ("occurrences", "background")
    )
    header, *lines = occurrences.read_text().splitlines()
    if first:
        occurrences = folder.with_suffix(".csv")
        kept = [line for line in lines if int(line.split(",")[0].removeprefix(region)) <= first]
        occurrences.write_text("\n".join([header, *kept]))
    fields = {"predictor_fields": header.split(",")[3:], "categorical_fields": CATEGORICAL[region]}
    return Study(occurrences, background=background, **fields)


def region_command(study: Study, folder: Path) -> list[str]:
    """The command that tunes them with the default grid and block folds."""
    return qgis_process(
        "tunespecies",
        OCCURRENCES=study.occurrences,
        BACKGROUND=study.background,
        PREDICTOR_FIELDS=study.predictor_fields,
        CATEGORICAL_FIELDS=study.categorical_fields,
        OUTPUT_FOLDER=folder,
        SUMMARY=folder.with_suffix(".summary.csv"),
    )


def measure(folder: Path) -> Iterator[Row]:
    """Time the first New Zealand species, and then the steps that refit one of them."""
    study, work = region_study("nz", folder / "records", _N_SPECIES), f"{_N_SPECIES} species"
    ours = timed_command(region_command(study, folder / "ours"))
    before = timed_command([*export_baseline(folder), *region_command(study, folder / "before")])
    ratio = before.seconds / ours.seconds
    result = f"{ratio:.1f}× faster"
    yield Row(f"{work}, `qgis_process`", ours, f"0.1.0: {before}", result, "2.5×", ratio >= 2.5)

    model = nt.read_model(min(folder.glob("ours/*/model.nichetune")))
    nt.tune_species(region_study("nz", folder / "first", 1), folder / "imports")
    yield _second_core(work, lambda: nt.tune_species(study, mkdtemp(dir=folder)), 1.8)
    yield _second_core("100 null models", lambda: nt.null_models(model, iterations=100))
    yield _second_core("500 replicates", lambda: nt.bootstrap(model, iterations=500))


def _second_core(work: str, call: Callable[[], object], target: float = 1.7) -> Row:
    return two_cores(f"{work}, two cores", lambda n: nt.use_threads(n)(call)(), 1, target)
