"""Scenarios for each of many species, on every core."""

from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from nichetune.engine.core.errors import errors_about
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.map_settings import Average
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.threads import thread_count
from nichetune.engine.core.workers import in_order
from nichetune.engine.maps.ensemble import Ensemble
from nichetune.engine.raster.stack import raster_sources
from nichetune.engine.raster.worker_setup import MEGABYTES_FOR_MAPS, reading_as_here
from nichetune.engine.report.scenario_results import Projected
from nichetune.engine.store.model_file import read_model
from nichetune.engine.store.tuned_model import TunedModel
from nichetune.engine.workflows.scenario_folder import Plan, SpeciesScenarios
from nichetune.engine.workflows.species.files import safe_name
from nichetune.engine.workflows.species.log import SpeciesLog

_Found = tuple[Projected, list[str], list[str]]
"""A species' results, its log, and the warnings in that."""


@dataclass(frozen=True, eq=False)
class ScenarioRun:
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
