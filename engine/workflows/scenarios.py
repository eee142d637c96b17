"""Project models to many futures or pasts, and measure what becomes of each range."""

import os
from collections.abc import Generator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from nichetune.engine.core.errors import errors_about, user_error
from nichetune.engine.core.files import PathLike, Staging
from nichetune.engine.core.map_settings import Average, ThresholdRule
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.settings import Scale
from nichetune.engine.core.text import tr
from nichetune.engine.core.threads import thread_count
from nichetune.engine.core.workers import in_order
from nichetune.engine.data.table_reader import TableSource
from nichetune.engine.data.tables import Table
from nichetune.engine.maps.ensemble import Ensemble
from nichetune.engine.maps.intervals import INTERVAL_COLUMNS
from nichetune.engine.maps.matching import BY_NAME, Matching
from nichetune.engine.maps.scenario_files import find_scenarios
from nichetune.engine.maps.thresholds import require_value_with_its_rule
from nichetune.engine.raster.input_files import files_behind
from nichetune.engine.raster.stack import Rasters, raster_sources
from nichetune.engine.raster.worker_setup import MEGABYTES_FOR_MAPS, reading_as_here
from nichetune.engine.report.scenario_results import COLUMNS, Projected
from nichetune.engine.report.species_index import INDEX
from nichetune.engine.samples.history import with_result_steps
from nichetune.engine.store.model_file import read_model
from nichetune.engine.store.tuned_model import TunedModel
from nichetune.engine.workflows.richness import species_folders
from nichetune.engine.workflows.scenario_folder import Plan, SpeciesScenarios
from nichetune.engine.workflows.species.files import safe_name
from nichetune.engine.workflows.species.log import SpeciesLog
from nichetune.engine.workflows.study import read_area

_Found = tuple[Projected, list[str], list[str]]
"""A species' results, its log, and the warnings in that."""


@dataclass(frozen=True, eq=False)
class Scenarios:
    """A run's summary, and where its maps are."""

    summary: Table
    today: dict[str, Path]
    """A folder for each species."""
    maps: dict[tuple[str, str], Path]
    """A folder for each species and scenario."""
    consensus: dict[tuple[str, str], Path]
    """A folder for each species and each pathway and period, such as "ssp585 2041-2060"."""


def scenarios(
    model: TunedModel | PathLike,
    predictors: Rasters,
    scenarios: Rasters | Mapping[str, Rasters],
    output_folder: PathLike,
    *,
    scenario_table: TableSource | None = None,
    dispersal_distance: float = 0.0,
    study_area: TableSource | None = None,
    rule: ThresholdRule = ThresholdRule.TENTH_PERCENTILE,
    value: float | None = None,
    candidate: str = "",
    average: Average = Average.NONE,
    scale: Scale = Scale.CLOGLOG,
    clamp: bool = True,
    matching: Matching = BY_NAME,
    report: PathLike | None = None,
    figures: PathLike | None = None,
    progress: Progress = LOGGED,
) -> Scenarios:
    """Map and measure range change under many scenarios. Use it for a climate change study.

    Run again on the same folder, it keeps the scenarios whose inputs have not changed.

    Args:
        model: A tuned model, its file, or the output folder of `tune_species`.
        predictors: Today's rasters. Terrain, soil and classes carry over from them.
        scenarios: Stacks, single layers and folders of either; or each scenario's rasters by name.
        output_folder: Gets a folder of maps for each species.
        scenario_table: The `gcm`, `ssp` and `period` of each `file` whose name does not give them.
        dispersal_distance: Above 0, adds limited dispersal: gains within this many metres of
            today's range.
        study_area: The area to project; by default, the whole of today's rasters.
        rule: How the threshold is chosen.
        value: The threshold, for the rule `VALUE`.
        candidate: A candidate's name; by default, the selected one.
        average: Map the candidates' mean instead, with these weights.
        scale: The scale of the suitability maps.
        clamp: Hold predictors and features to their training ranges.
        matching: Which predictor or class is which, and further rasters to carry over.
        report: An HTML page with the figures and tables.
        figures: A folder for that page's figures, as SVG and PNG.
        progress: Receives messages, and can cancel.

    Returns:
        The table `.summary`, with a row for each species, scenario and dispersal assumption, and
        the folders of maps in `.today`, `.maps` and `.consensus`.

    Example:
        >>> today = ["data/climate.tif", "data/soil.tif"]
        >>> run = nt.scenarios("montana.nichetune", today, "data/future_climate.tif", "futures")
        >>> run.summary["dispersal"]
        ['unlimited', 'none']
    """
    require_value_with_its_rule(rule, value)
    today = raster_sources(predictors)
    if not today:
        raise user_error("Give today's rasters in PREDICTORS.")
    if figures and not report:
        raise user_error("FIGURES are those of the report. Name REPORT too.")
    found = find_scenarios(scenarios, read_area(scenario_table, progress), progress)
    options = (scale, clamp, rule, None if value is None else float(value), dispersal_distance)
    plan = Plan(today, found, read_area(study_area, progress), matching, *options)
    is_folder = isinstance(model, str | os.PathLike) and os.path.isdir(model)
    models = _models_in(model, progress) if is_folder else [model]  # type: ignore[arg-type]
    given = (models, today, [s.rasters for s in found], matching.static, study_area, scenario_table)
    with Staging(files_behind(*given)) as staging:
        page = staging.path_for(report) if report else None
        results: list[Projected] = []
        run = _Run(models, candidate, average, plan, Path(output_folder), is_folder)
        with closing(run.results(progress.part(0, 0.95))) as projected:
            for result in projected:
                results.append(result)
                _log(result, progress)
        rows = [row for result in results for row in result.summary_rows(found)]
        intervals = INTERVAL_COLUMNS * any(INTERVAL_COLUMNS[0] in row for row in rows)
        summary = Table.from_rows(tr("Scenarios"), COLUMNS + intervals, rows)
        if page:
            from nichetune.engine.report.scenario_page import write_scenario_page
            from nichetune.engine.report.sheet import Sheet

            sheet = Sheet(progress)
            write_scenario_page(sheet, results, summary, dispersal_distance, page)
            if figures:
                sheet.save_figures(figures, staging)
    return Scenarios(
        with_result_steps(summary, "scenarios", (_settings(r, plan) for r in results)),
        {r.species: r.folder for r in results},
        {(r.species, name): path for r in results for name, path in r.folders.items()},
        {(r.species, name): path for r in results for name, path in r.consensus.items()},
    )


def _models_in(folder: PathLike, progress: Progress) -> list[TunedModel | PathLike]:
    found = species_folders(folder, progress)
    if not Path(folder, INDEX).is_file():
        progress.alert(
            "The run in {folder} has not finished. Species so far: {count:,}.",
            folder=folder,
            count=len(found),
        )
    return [path / "model.nichetune" for path in found]


def _log(result: Projected, progress: Progress) -> None:
    progress.info(f"{result.species}: {' '.join(result.facts())}")
    for caution in result.cautions():
        progress.warn(f"{result.species}: {caution}")


def _settings(result: Projected, plan: Plan) -> dict[str, Any]:
    """What the summary records of how it was made, for the model's report."""
    label = result.label
    return {"species": result.species, "model": label.model, "candidate": label.candidate} | {
        "threshold": plan.rule.value if plan.value is None else plan.value,
        "clamp": plan.clamp,
        "dispersal_distance": plan.distance,
        "area": result.area,
    }


@dataclass(frozen=True, eq=False)
class _Run:
    """Models or their files, and how to project each into a folder of its own in `output`."""

    models: Sequence[TunedModel | PathLike]
    candidate: str
    average: Average
    plan: Plan
    output: Path
    names_species: bool
    """Whether an error says which species it is about."""

    def results(self, progress: Progress) -> Generator[Projected, None, None]:
        """Each species' results, in order."""
        count = len(self.models)
        with closing(self._from_workers(progress)) as shared_out:
            for place, (model, found) in enumerate(zip(self.models, shared_out, strict=True)):
                if found is None:
                    step = progress.part(place / count, (place + 1) / count)
                    yield self._project(read_model(model), place, step)
                    continue
                result, lines, warnings = found
                for line in lines:
                    (progress.warn if line in warnings else progress.info)(line)
                yield result

    def _from_workers(self, progress: Progress) -> Generator[_Found | None, None, None]:
        count, plan = len(self.models), self.plan
        if not 1 < thread_count() <= count:  # a few species make better use of threads
            return (None for _ in self.models)
        rasters = [*plan.today, *raster_sources(plan.matching.static)]
        rasters += [raster for scenario in plan.scenarios for raster in scenario.rasters]
        prepare = reading_as_here(rasters)
        return in_order(self._if_new, range(count), progress, MEGABYTES_FOR_MAPS, prepare=prepare)

    def _if_new(self, place: int, progress: Progress) -> _Found | None:
        """Only the run's own thread can close the layers of earlier results, so leave it those."""
        model, log = read_model(self.models[place]), SpeciesLog(progress.is_cancelled)
        if (self.output / safe_name(model.species)).exists():
            return None
        return self._project(model, place, log), log.lines, log.warnings

    def _project(self, model: TunedModel, place: int, progress: Progress) -> Projected:
        with errors_about(model.species if self.names_species else ""):
            ensemble = Ensemble.of(model, self.candidate, self.average)
            species = SpeciesScenarios(ensemble, self.plan, progress)
            if not place:
                species.log_pairs(progress)
            return species.write(self.output / safe_name(model.species), progress)
