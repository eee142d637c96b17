"""What a dialog starts with, and what its messages call its boxes. Only the desktop needs this."""

import html
import os
from collections.abc import Mapping
from typing import Any

from qgis.core import (
    Qgis,
    QgsApplication,
    QgsMapLayer,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingUtils,
    QgsProject,
    QgsVectorLayer,
)

from nichetune.algorithms.shared.study_in_hand import (
    MESS,
    RANGE,
    SUITABILITY,
    MadeMap,
    StudyInHand,
    reference,
    trains,
)
from nichetune.engine.core.parameter_names import Names
from nichetune.engine.core.settings import Partitioning, Scheme
from nichetune.engine.core.text import listing, tr
from nichetune.engine.partition.registry import dialog_schemes

_ALSO_WORDS = ("CRS", "MOP", "ODMAP")
_TAKE_TODAYS_RASTERS = ("evaluate", "report", "comparecriteria", "scenarios")
_TAKE_THE_MODEL = ("threshold", "scenarios")  # besides those that cannot do without one


def dialog_names(algorithm: QgsProcessingAlgorithm) -> Names:
    """Labels in place of keys. A key that the algorithm lacks is taken to be another's."""
    others = QgsApplication.processingRegistry().providerById("nichetune").algorithms()
    names = {each.id(): f"“{each.displayName()}”" for each in others}
    steps = [each for each in others if each.groupId() != "chains"]
    for each in (*sorted(steps, key=lambda each: each.name() == "tune"), algorithm):
        for box in each.parameterDefinitions():
            names[box.name()] = f"“{box.description()}”"
            for number, option in enumerate(box.options() if box.type() == "enum" else ()):
                names[f"{box.name()}={number}"] = f"“{option}”"
    return {key: name for key, name in names.items() if key not in _ALSO_WORDS}


def start_from_study(algorithm: QgsProcessingAlgorithm) -> str:
    """Fill the boxes of the dialog that is about to open; return what its help says of that."""
    lines = []
    for name, kept in _offers(algorithm, StudyInHand.of(QgsProject.instance())).items():
        box = algorithm.parameterDefinition(name)
        if box is None or not kept:
            continue
        if value := kept if box.type() in ("string", "enum") else _value(kept):
            box.setGuiDefaultValueOverride(value)
            # A list of rasters shows only how many are ticked.
            if box.type() == "multilayer" or box.flags() & Qgis.ProcessingParameterFlag.Advanced:
                shown = listing(map(_title, value if isinstance(value, list) else [value]))
                lines.append(f"{box.description()}: <b>{html.escape(shown)}</b>")
    heading = tr("This dialog started from your last steps.")
    return "<br>".join([heading, *lines]) + "\n" if lines else ""


def follow_change(
    algorithm: QgsProcessingAlgorithm, values: Mapping[str, Any], changed: str
) -> dict[str, Any]:
    """New values for the boxes that go with one that the user has changed."""
    study, context = StudyInHand.of(QgsProject.instance()), _context()
    chosen = reference(values.get(changed), context)
    if algorithm.name() == "threshold" and changed == "INPUT":
        made = study.map_at(chosen)
        return {"MODEL": made.model} if made and os.path.isfile(made.model) else {}
    if changed not in ("OCCURRENCES", "PARTITION") or not algorithm.parameterDefinition(
        "PARTITION"
    ):
        return {}
    of_partitions = {
        name: None
        for folds in study.folds.values()
        for name, kept in folds.items()
        if kept and _value(kept) == _value(reference(values.get(name), context))
    }
    is_user = values.get("PARTITION") == dialog_schemes().index(Scheme.USER)
    if changed == "PARTITION" and not is_user:
        return {name: None for name in of_partitions if name == "FOLD_REGIONS"}
    if folds := _folds_of(reference(values.get("OCCURRENCES"), context), study):
        # A layer that the user has chosen stays: its box may be out of sight.
        own = {"PARTITION", *(name for name in folds if values.get(name))} - set(of_partitions)
        layers = {name: _value(kept) for name, kept in folds.items() if name not in own and kept}
        return of_partitions | layers | ({} if is_user else {"PARTITION": folds["PARTITION"]})
    was_offered = algorithm.parameterDefinition("PARTITION").guiDefaultValueOverride()
    if changed == "OCCURRENCES" and is_user and (of_partitions or was_offered):
        return of_partitions | {"PARTITION": dialog_schemes().index(Partitioning.scheme)}
    return of_partitions if changed == "OCCURRENCES" else {}


def _offers(algorithm: QgsProcessingAlgorithm, study: StudyInHand) -> dict[str, Any]:
    """The study's values that fit an algorithm, by parameter."""
    name, offers = algorithm.name(), dict[str, Any]()
    model = algorithm.parameterDefinition("MODEL")
    if model is not None and not model.isDestination():
        is_needed = not model.flags() & Qgis.ProcessingParameterFlag.Optional
        offers["MODEL"] = study.model if is_needed or name in _TAKE_THE_MODEL else None
    if name in ("importoccurrences", "downloadtomap"):
        offers["INPUT"] = study.download
    if name == "futurerange":
        scenario = study.projection.get("PREDICTORS") or ()
        offers["FUTURE_PREDICTORS"] = [path for path in scenario if path not in study.rasters]
    if trains(algorithm):
        offers |= _training(algorithm, study)
    elif name in ("predict", "novelty"):
        offers |= {"PREDICTORS": study.rasters} | study.projection
    elif name in _TAKE_TODAYS_RASTERS:
        folder = study.projection.get("SCENARIO_FOLDER")
        offers |= {"PREDICTORS": study.rasters, "SCENARIO_FOLDER": folder}
    return offers | _fitting_maps(name, study)


def _training(algorithm: QgsProcessingAlgorithm, study: StudyInHand) -> dict[str, Any]:
    offers = dict(study.training)
    records = offers.get("OCCURRENCES")
    if algorithm.name() in ("tune", "selectpredictors") and (folds := _folds_of(records, study)):
        return offers | folds
    offers["OCCURRENCES"] = study.unfolded.get(str(records), records)
    if algorithm.name() in ("tunespecies", "downloadtomap"):
        offers["SPECIES"] = None
    return offers


def _folds_of(records: Any, study: StudyInHand) -> dict[str, Any]:
    """The values with which `tune` uses the folds that some records hold, if any."""
    layer = _layer(records)
    if not isinstance(layer, QgsVectorLayer) or {"scheme", "fold"} - set(layer.fields().names()):
        return {}
    known = (folds for kept, folds in study.folds.items() if _layer(kept) is layer)
    return {"PARTITION": dialog_schemes().index(Scheme.USER), **next(known, {})}


def _fitting_maps(name: str, study: StudyInHand) -> dict[str, Any]:
    """The newest maps in the project that are of the kind that a box takes."""

    def newest(kind: str) -> list[MadeMap]:
        return [each for each in reversed(study.maps) if each.kind == kind and _layer(each.path)]

    ranges = newest(RANGE)
    if name == "threshold" and (maps := newest(SUITABILITY)):
        cut = {each.source for each in ranges}
        due = (each for each in maps if each.path not in cut and each.model == maps[0].model)
        found = next(due, maps[0])
        return {"INPUT": found.path, "MODEL": found.model}
    if name == "rangestatistics" and ranges:
        return {"INPUT": ranges[0].path}
    if name != "rangechange" or len(ranges) < 2:
        return {}
    # Those of one model, if there are two; today's range comes before, whenever it was made.
    alike = [each for each in ranges if each.model == ranges[0].model]
    ranges, today = alike if len(alike) > 1 else ranges, sorted(study.rasters)
    after = next((each for each in ranges if each.rasters != today), ranges[0])
    others = [each for each in ranges if each is not after]
    before = next((each for each in others if each.rasters == today), others[0])
    novelty = (m.path for m in newest(MESS) if (m.model, m.rasters) == (after.model, after.rasters))
    return {"BEFORE": before.path, "AFTER": after.path, "NOVELTY": next(novelty, None)}


def _context() -> QgsProcessingContext:
    context = QgsProcessingContext()
    context.setProject(QgsProject.instance())
    return context


def _layer(kept: Any) -> QgsMapLayer | None:
    """The project's layer, unless it is a temporary one that came back empty."""
    if not isinstance(kept, str):
        return None
    layer = QgsProcessingUtils.mapLayerFromString(kept, _context(), False)
    is_empty = isinstance(layer, QgsVectorLayer) and layer.featureCount() == 0
    return layer if layer is not None and layer.isValid() and not is_empty else None


def _value(kept: Any) -> Any:
    """What a box takes for a layer or file; None if it, or any of a list, is gone."""
    if isinstance(kept, list):
        values = list(map(_value, kept))
        return values if all(values) else None
    if isinstance(kept, dict):
        layer = _layer(kept.get("selection"))
        if isinstance(layer, QgsVectorLayer) and layer.selectedFeatureCount():
            return QgsProcessingFeatureSourceDefinition(layer.id(), True)
        return None
    if (layer := _layer(kept)) is not None:
        return layer.id()
    # To look for a host's share that someone else's project names would connect to that host.
    is_local = isinstance(kept, str) and kept[:2] not in ("\\\\", "//")
    return kept if is_local and os.path.exists(kept) else None


def _title(value: str) -> str:
    layer = _layer(value)
    return os.path.basename(value) if layer is None else layer.name()
