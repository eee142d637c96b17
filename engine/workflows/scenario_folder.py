"""One species' maps for today, each scenario and each consensus, in a folder that resumes."""

import os
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from nichetune.engine.core.errors import NicheTuneError, errors_about, user_error
from nichetune.engine.core.map_settings import ThresholdRule
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.settings import Scale
from nichetune.engine.core.text import listing, tr
from nichetune.engine.core.threads import ordered_map
from nichetune.engine.core.version import VERSION
from nichetune.engine.data.tables import Table
from nichetune.engine.evaluation.scoring import metric
from nichetune.engine.geo.geodesy import require_metres
from nichetune.engine.maps import qml
from nichetune.engine.maps.carry_over import (
    Matched,
    is_climate,
    match_scenario,
    match_today,
    require_same_climate,
)
from nichetune.engine.maps.consensus import write_consensus
from nichetune.engine.maps.dispersal import write_reach
from nichetune.engine.maps.ensemble import Ensemble
from nichetune.engine.maps.intervals import ReplicateMaps, change_intervals, has_replicates
from nichetune.engine.maps.matching import Matching
from nichetune.engine.maps.mosaic import Map
from nichetune.engine.maps.projection import RANGE, REACH, SUITABILITY, Baseline, write_projection
from nichetune.engine.maps.ranges import write_range
from nichetune.engine.maps.regridding import on_grid
from nichetune.engine.maps.scenario_files import Scenario, contents
from nichetune.engine.maps.suitability import MapLabel, cut_metadata, require_uncut, write_ensemble
from nichetune.engine.maps.thresholds import training_threshold
from nichetune.engine.raster.bands import RasterSource
from nichetune.engine.raster.coverage import Coverage
from nichetune.engine.raster.input_files import files_behind
from nichetune.engine.raster.stack import Stack
from nichetune.engine.report.scenario_results import Projected
from nichetune.engine.report.species_index import INDEX
from nichetune.engine.workflows.species.files import safe_name
from nichetune.engine.workflows.species.folder import LEFT_OUT, OutputFolder, open_folder
from nichetune.engine.workflows.species.manifest import digest, read_manifest, write_manifest

Row = dict[str, Any]
_TODAY = "today"


@dataclass(frozen=True, eq=False)
class Plan:
    """What every species is projected to, and how."""

    today: Sequence[RasterSource]
    scenarios: Sequence[Scenario]
    area: Table | None
    matching: Matching
    scale: Scale
    clamp: bool
    rule: ThresholdRule
    value: float | None
    distance: float
    checksums: dict[str, str] = field(default_factory=dict)
    """Of the files read so far, which all species share."""


class _Notes(Progress):
    """Keeps a step's warnings, so that a run that resumes can repeat them."""

    def __init__(self, whole: Progress) -> None:
        self.report, self.is_cancelled = whole.report, whole.is_cancelled  # type: ignore[method-assign]
        self.warnings: list[str] = []

    def info(self, message: str) -> None:
        pass

    def warn(self, message: str) -> None:
        self.warnings.append(message)


class SpeciesScenarios:
    """A model matched to today's rasters and to every scenario, before anything is written."""

    def __init__(self, ensemble: Ensemble, plan: Plan, progress: Progress) -> None:
        self._ensemble, self._plan, model = ensemble, plan, ensemble.model
        area, matching, first = plan.area, plan.matching, plan.scenarios[0].rasters
        with errors_about(listing((raster.path for raster in plan.today), most=3)):
            self._today = match_today(model, plan.today, first, area, matching, progress)
        self._stack = Stack(self._today.bands, area, progress.muted())
        if plan.distance:
            require_metres(plan.distance, "DISPERSAL_DISTANCE", self._stack.grid.crs)
        self._matched: dict[str, Matched] = {}
        self._coverages: dict[tuple[str, ...], Coverage] = {}
        for scenario in plan.scenarios:
            progress.check()
            with errors_about(scenario.where):
                self._matched[scenario.name] = match_scenario(
                    model, scenario.rasters, self._today.bands, area, matching, progress
                )
        require_same_climate(
            {s.where: self._matched[s.name].carried for s in plan.scenarios}, model
        )
        bands = [band for m in (self._today, *self._matched.values()) for band in m.bands]
        self._is_cut = bool(cut_metadata(bands, area))
        if model.records_hidden and self._is_cut:
            require_uncut(bands)
            raise user_error(
                "STUDY_AREA was drawn around records, so the maps' outline would give away "
                "what this model hides. Give a wider region, or none."
            )

    def log_pairs(self, progress: Progress) -> None:
        """Say which band is which predictor."""
        for name, matched in ((tr("Today"), self._today), *self._matched.items()):
            progress.info(f"{name}: {matched.pairs}.")

    def write(self, path: Path, progress: Progress) -> Projected:
        """Make whatever the folder lacks, and gather the figures."""
        # Inside a folder of tuned species, these maps would outlive their model and its hiding.
        if (path / INDEX).exists() or read_manifest(path):
            raise user_error(
                "{path} holds the results of nichetune:tunespecies. Choose another OUTPUT_FOLDER.",
                path=path,
            )
        scenarios = self._plan.scenarios
        labels = {s.name: f"{s.gcm} {s.group}" if s.group != s.name else s.name for s in scenarios}
        units = _units("Scenario", labels)
        groups = _units("Consensus", {s.group: s.group for s in scenarios})
        members = {u: [units[s.name] for s in scenarios if s.group == g] for g, u in groups.items()}
        wanted = self._fingerprints(units, progress.part(0, 0))
        wanted |= {u: digest([wanted[m] for m in of], progress) for u, of in members.items()}
        with open_folder(path) as folder:
            rows = folder.find_current(wanted, progress)
            if n_done := len(rows.keys() & set(units.values())):
                progress.tell("Scenarios kept from an earlier run: {count}.", count=n_done)
            # Earlier results stay in sight until they are replaced, unless today's range changes.
            stale: dict[Path, str] = {}
            if folder.path / _TODAY not in folder.outdated:
                stale = {at: unit for at, unit in folder.outdated.items() if unit not in wanted}
                folder.outdated = {}

            def make(unit: str, write: Callable[[Path, Progress], Row]) -> None:
                place = list(wanted).index(unit)
                if unit not in rows:
                    step = progress.part(place / len(wanted), (place + 1) / len(wanted))
                    rows[unit] = self._make(folder, unit, wanted[unit], write, step)

            make(_TODAY, self._write_today)
            folder.switch()
            baseline = self._baseline(rows[_TODAY]["threshold"], folder.path / _TODAY)
            for scenario in scenarios:
                with errors_about(scenario.where):
                    make(units[scenario.name], partial(self._write_scenario, scenario, baseline))
            for unit, of in members.items():
                paths = [folder.path / safe_name(member) for member in of]
                make(unit, partial(_write_consensus, paths, baseline))
            folder.outdated = stale
            folder.switch()
            folder.delete_replaced(wanted)
            if self._ensemble.model.records_hidden and (unhidden := folder.unhidden()):
                progress.alert(
                    "Before sharing {path}, delete these, which were made without hiding the "
                    "records: {names}.",
                    path=path,
                    names=listing(unhidden),
                )
            elif stale:
                progress.tell("Earlier scenarios are set aside in {path}.", path=path / LEFT_OUT)
        return Projected(
            label=MapLabel.of(self._ensemble, baseline.scale, baseline.clamp),
            rule=baseline.rule,
            dispersals=baseline.dispersals,
            folder=path / _TODAY,
            today=rows[_TODAY],
            rows={name: rows[unit] for name, unit in units.items()},
            folders={name: path / safe_name(unit) for name, unit in units.items()},
            consensus={group: path / safe_name(unit) for group, unit in groups.items()},
            area="calibration" if self._is_cut else "given" if self._plan.area else "rasters",
            carried=list(dict.fromkeys(n for m in self._matched.values() for n in m.carried)),
            has_absences=self._ensemble.model.samples.has_absences,
            resampled=[name for name, m in self._matched.items() if m.is_off(self._stack.grid)],
            warnings=self._warnings(),
        )

    def _make(
        self,
        folder: OutputFolder,
        unit: str,
        fingerprint: str,
        write: Callable[[Path, Progress], Row],
        progress: Progress,
    ) -> Row:
        staged, notes = folder.work / os.urandom(4).hex(), _Notes(progress)
        staged.mkdir()
        try:
            row: Row = write(staged, notes) | {"species": unit, "warnings": notes.warnings}
        except NicheTuneError as error:  # the user knows only the folder's final name
            final = folder.path / safe_name(unit)
            raise type(error)(str(error).replace(str(staged), str(final))) from error
        qml.write_styles(staged, self._plan.scale, row.get("highest"))
        write_manifest(staged, fingerprint, row, self._ensemble.model.records_hidden)
        folder.switch()
        folder.publish(unit, staged.name)
        return row

    def _baseline(self, threshold: float, folder: Path) -> Baseline:
        plan = self._plan
        options = (plan.scale, plan.clamp, plan.rule, threshold)
        return Baseline(self._ensemble, *options, folder, bool(plan.distance))

    def _write_today(self, folder: Path, progress: Progress) -> Row:
        plan, path = self._plan, folder / SUITABILITY
        stack, first = self._today.stack(None, plan.area, progress), progress.part(0, 0.5)
        with errors_about(listing((raster.path for raster in plan.today), most=3)):
            write_ensemble(self._ensemble, stack, path, None, plan.scale, plan.clamp, first)
        item, cut = Map.only_in(path), plan.value
        if cut is None:
            cut = training_threshold(self._ensemble.model, item, plan.rule, progress)
        outside, inside = write_range(item, cut, plan.rule, folder / RANGE, progress.part(0.5, 0.6))
        if plan.distance:
            reached = write_reach(
                folder / RANGE, plan.distance, folder / REACH, progress.part(0.6, 1)
            )
            if inside.n_cells and outside.n_cells and not reached:
                progress.alert(
                    "No cell outside today's range is within {distance:,.0f} metres of it, so "
                    "limited dispersal equals none.",
                    distance=plan.distance,
                )
        area = None if inside.area_km2 is None else inside.area_km2 + (outside.area_km2 or 0)
        cells = inside.n_cells + outside.n_cells
        return {"threshold": cut, "n_cells": cells, "area_km2": area, "range_km2": inside.area_km2}

    def _write_scenario(
        self, scenario: Scenario, baseline: Baseline, folder: Path, progress: Progress
    ) -> Row:
        model, name, plan = self._ensemble.model, self._ensemble.name, self._plan
        matched, grid = self._matched[scenario.name], self._stack.grid
        stack = matched.stack(grid, plan.area, progress)
        if carried := matched.carried:  # where these have no value, no scenario need be read
            if carried not in self._coverages:
                bands = [band for band in matched.bands if band.predictor.name in carried]
                static = Stack(on_grid(bands, grid, progress), plan.area, progress.muted())
                self._coverages[carried] = Coverage.of(static, progress.part(0, 0))
            stack.tiles = self._coverages[carried].tiles
        if not has_replicates(model, name):
            return write_projection(baseline, stack, folder, progress)
        row = write_projection(baseline, stack, folder, progress.part(0, 0.1))
        replicates = ReplicateMaps(model, name, plan.scale, plan.clamp, progress)
        rest = progress.part(0.1, 1)
        found = change_intervals(replicates, self._stack, stack, plan.rule, plan.value, rest)
        return row | {each: row[each] | found[each] for each in baseline.dispersals}

    def _warnings(self) -> list[str]:
        found = []
        outcome, *others = self._ensemble.outcomes
        auc = None if others else outcome.scores.get("auc_val_avg")
        if auc is not None and (weak := metric("auc_val").caution(auc)):
            found.append(" ".join(weak))
        carried = dict.fromkeys(name for m in self._matched.values() for name in m.carried)
        for predictor in carried:
            lacking = [name for name, m in self._matched.items() if predictor in m.carried]
            if len(lacking) < len(self._matched):
                found.append(
                    tr(
                        "“{name}” comes from today only in {names}. The other scenarios supply "
                        "their own.",
                        name=predictor,
                        names=listing(lacking),
                    )
                )
        for name, matched in self._matched.items():
            if matched.carried and matched.unused:
                found.append(
                    tr(
                        "{scenario}: these bands are not used, while {carried} come from today: "
                        "{names}. If they are the same predictors, say so in PREDICTOR_NAMES.",
                        scenario=name,
                        carried=listing(matched.carried),
                        names=listing(matched.unused),
                    )
                )
        if climate := list(filter(is_climate, carried)):
            found.append(
                tr(
                    "These climate predictors keep today's values, since they are in "
                    "STATIC_PREDICTORS: {names}.",
                    names=listing(climate),
                )
            )
        alike: dict[tuple[str, ...], list[str]] = {}
        for s in self._plan.scenarios:
            sums = (self._plan.checksums.get(path, path) for path in files_behind(s.rasters))
            alike.setdefault(tuple(sums), []).append(s.name)
        for names in (names for sums, names in alike.items() if sums and len(names) > 1):
            found.append(
                tr("These scenarios are copies of one file: {names}.", names=listing(names))
            )
        return found

    def _fingerprints(self, units: dict[str, str], progress: Progress) -> dict[str, str]:
        plan, ensemble, model = self._plan, self._ensemble, self._ensemble.model
        options = [plan.scale, plan.clamp, plan.rule, plan.value, plan.distance]
        # Thresholds and novelty also depend on the samples, which the model's identity omits.
        samples = [(p.values, p.repeats) for p in (model.samples.records, model.samples.background)]
        fitted: list[Any] = [
            model.identity,
            model.species,
            ensemble.name,
            ensemble.weights,
            samples,
        ]
        fitted.append(model.replicates and (model.replicates.seed, len(model.replicates.fits)))
        area = plan.area and replace(plan.area, columns={})
        parts = [VERSION, fitted, options, plan.matching.accept_units, area]
        shared = (self._stack, plan.checksums, progress)
        today = digest([parts, contents(self._today.bands, *shared)], progress)

        def summed(scenario: Scenario) -> Any:
            with errors_about(scenario.where):
                return contents(self._matched[scenario.name].bands, *shared)

        found = {_TODAY: today}
        for scenario, own in zip(
            plan.scenarios, ordered_map(summed, plan.scenarios, progress), strict=True
        ):
            with errors_about(scenario.where):
                found[units[scenario.name]] = digest([today, own], progress)
        return found


def _write_consensus(
    members: Sequence[Path], baseline: Baseline, folder: Path, progress: Progress
) -> Row:
    today = Stack.open(baseline.folder / RANGE, None, progress.muted())
    coverage = Coverage.of(today, progress.part(0, 0))
    return {"highest": write_consensus(members, coverage, folder, progress)}


def _units(kind: str, labels: dict[str, str]) -> dict[str, str]:
    """A name for each label that `safe_name` leaves readable, unless two would then be alike."""
    words = {key: " ".join(re.findall(r"[^\W_]+", text.lower())) for key, text in labels.items()}
    uses = list(words.values())
    return {k: f"{kind} {w}" if uses.count(w) == 1 else f"{kind}: {k}" for k, w in words.items()}
