"""The study that a QGIS project is working on, noted after each run for the next dialog.

It is kept in the project, so it is saved with it, and a new project starts without one. Only
dialogs read it: a script that leaves out an input never gets one by chance.
"""

import json
import os
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from qgis.core import (
    QgsMapLayer,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingUtils,
    QgsProject,
    QgsRasterLayer,
)

RASTERS = ("PREDICTORS", "CATEGORICAL_PREDICTORS")
BANDS = ("BANDS", "CATEGORICAL_BANDS")
# Nothing under a dialog's Advanced heading is carried over, since nobody would see it there.
TRAINING = ("OCCURRENCES", "SPECIES", *RASTERS, *BANDS, "STUDY_AREA")
SUITABILITY, RANGE, MESS = "suitability", "range", "mess"

_ENTRY = ("NicheTune", "study")
_MOST_MAPS = 50
_NOT_TRAINING = ("exampledata", "importoccurrences")


@dataclass
class MadeMap:
    """A map, and what it was made from."""

    path: str
    kind: str
    model: str
    rasters: list[str]
    source: str = ""


@dataclass
class StudyInHand:
    """Layers go by their file if they are rasters, and otherwise by their id or file.

    Attributes:
        training: The values for the dialogs that prepare, partition and tune.
        projection: Those for the dialogs that apply the model to other rasters.
        folds: For each partition's records, the other values that `tune` needs for those folds.
        unfolded: For each partition's records, the layer that they were made from.
        maps: The oldest first.
    """

    training: dict[str, Any] = field(default_factory=dict)
    projection: dict[str, Any] = field(default_factory=dict)
    model: str = ""
    download: str = ""
    folds: dict[str, dict[str, Any]] = field(default_factory=dict)
    unfolded: dict[str, Any] = field(default_factory=dict)
    maps: list[MadeMap] = field(default_factory=list)

    @classmethod
    def of(cls, project: QgsProject) -> "StudyInHand":
        """A project's study. One that cannot be read only means that dialogs start empty."""
        try:
            study = cls(**(stored := json.loads(project.readEntry(*_ENTRY, "{}")[0])))
            study.maps = [MadeMap(**each) for each in stored.get("maps", ())]
        except (TypeError, ValueError):
            return cls()
        return study

    def save(self, project: QgsProject) -> None:
        """Keep it in the project."""
        project.writeEntry(*_ENTRY, json.dumps(asdict(self)))

    @property
    def rasters(self) -> list[str]:
        """Today's rasters, of both kinds."""
        return rasters_in(self.training)

    def map_at(self, path: object) -> MadeMap | None:
        """What is known of a map."""
        return next((each for each in self.maps if each.path == path), None)

    def train_on(self, values: Mapping[str, Any]) -> None:
        """Take new values. Scenarios do not outlive the rasters that they belong to."""
        before = set(self.rasters)
        self.training |= values
        if not before & set(self.rasters):
            self.projection = {}

    def add_map(self, path: str | None, kind: str, rasters: list[str], source: str = "") -> None:
        """Note a map of the model in hand, if it was made."""
        if path:
            others = [each for each in self.maps if each.path != path][-_MOST_MAPS:]
            self.maps = [*others, MadeMap(path, kind, self.model, sorted(rasters), source)]


def rasters_in(values: Mapping[str, Any]) -> list[str]:
    """The rasters of both kinds among a run's values."""
    return [path for name in RASTERS for path in values.get(name) or ()]


def trains(algorithm: QgsProcessingAlgorithm) -> bool:
    """Whether an algorithm's records and rasters are those that a model is to be fitted to."""
    is_early = algorithm.groupId() in ("prepare", "partition", "tune", "chains")
    return is_early and algorithm.name() not in _NOT_TRAINING


def reference(value: Any, context: QgsProcessingContext) -> Any:
    """A parameter's value as the study keeps it; None if it cannot be kept."""
    if isinstance(value, list):
        return [reference(each, context) for each in value]
    if isinstance(value, QgsProcessingFeatureSourceDefinition):
        if value.filterExpression or value.featureLimit >= 0:
            return None
        whole = reference(value.source.staticValue(), context)
        return {"selection": whole} if value.selectedFeaturesOnly else whole
    layer = value
    if isinstance(value, str):
        layer = QgsProcessingUtils.mapLayerFromString(value, context, False)
    if isinstance(layer, QgsRasterLayer) and os.path.isfile(layer.source()):
        return layer.source()
    if isinstance(layer, QgsMapLayer) and (layer.project() or layer.providerType() == "memory"):
        return layer.id()
    return value if isinstance(value, str) else None


def note_run(
    algorithm: QgsProcessingAlgorithm,
    parameters: Mapping[str, Any],
    results: Mapping[str, Any],
    context: QgsProcessingContext,
) -> None:
    """Bring the project's study up to date with a finished run."""
    study, name = StudyInHand.of(context.project()), algorithm.name()
    given = {
        each.name(): value if each.type() == "string" else reference(value, context)
        for each in algorithm.parameterDefinitions()
        if each.type() in ("source", "raster", "multilayer", "file", "string")
        for value in [parameters.get(each.name())]
        if each.type() != "string" or isinstance(value, str | None)
    }
    given |= {key: [given[key]] for key in RASTERS if isinstance(given.get(key), str)}
    made = {key.upper(): value for key, value in results.items() if isinstance(value, str)}
    models = (path for path in made.values() if path.lower().endswith(".nichetune"))
    if model := next(models, given.get("MODEL")):
        study.model = os.path.abspath(model)
    if name == "exampledata":
        study = _example(made)
    elif trains(algorithm):
        # A step that needs only some of the rasters, or none, does not change the study's.
        keys = ("OCCURRENCES", "SPECIES") if name == "thinoccurrences" else TRAINING
        study.train_on({key: given[key] for key in keys if key in given})
    _note_prepared(study, algorithm, given, made)
    _note_maps(study, name, given, made)
    study.save(context.project())


def _example(made: Mapping[str, str]) -> StudyInHand:
    training = {"OCCURRENCES": made["OCCURRENCES"], "SPECIES": "Virtualis montana"}
    future = [made["FUTURE_PREDICTORS"], made["CATEGORICAL_PREDICTORS"]]
    return StudyInHand(
        training | {key: [made[key]] for key in RASTERS},
        {"PREDICTORS": future, "SCENARIO_FOLDER": made["SCENARIO_FOLDER"]},
        download=made["DOWNLOAD"],
    )


def _note_prepared(
    study: StudyInHand,
    algorithm: QgsProcessingAlgorithm,
    given: Mapping[str, Any],
    made: Mapping[str, str],
) -> None:
    """A step's output takes the place of what it was made from."""
    name, output = algorithm.name(), made.get("OUTPUT")
    if not output:
        return
    if name in ("importoccurrences", "simulateoccurrences"):
        # The last records' species and area are not those of new ones.
        study.training |= {"OCCURRENCES": output, "SPECIES": None, "STUDY_AREA": None}
        study.download = ""
    elif name == "thinoccurrences":
        study.training["OCCURRENCES"] = output
    elif name == "studyarea":
        study.training["STUDY_AREA"] = output
    elif name in ("alignpredictors", "screenpredictors", "selectpredictors"):
        study.training |= dict.fromkeys((*RASTERS, *BANDS)) | {"PREDICTORS": [output]}
    elif algorithm.groupId() == "partition":
        study.training["OCCURRENCES"], study.unfolded[output] = output, given["OCCURRENCES"]
        study.folds[output] = {
            "FOLD_REGIONS": made.get("PREVIEW"),
            "BACKGROUND": given["BACKGROUND"] and made.get("OUTPUT_BACKGROUND"),
        }


def _note_maps(
    study: StudyInHand, name: str, given: Mapping[str, Any], made: Mapping[str, str]
) -> None:
    rasters = rasters_in(given)
    if None in rasters:
        return
    if name == "tune":
        study.model = study.model if "MODEL" in made else ""  # the last is not this map's
        study.add_map(made.get("SUITABILITY"), SUITABILITY, rasters)
    elif name in ("predict", "novelty") and rasters:
        rasters += given["STATIC_PREDICTORS"] or []
        # Rasters that were only to fill gaps would clash with the others in one list.
        listed = None if given["STATIC_PREDICTORS"] else rasters
        study.projection |= {"PREDICTORS": listed, "STUDY_AREA": given["STUDY_AREA"]}
        study.add_map(made.get("OUTPUT"), MESS if name == "novelty" else SUITABILITY, rasters)
    elif name == "scenarios":
        study.projection["SCENARIO_FOLDER"] = given["SCENARIO_FOLDER"]
    elif name == "threshold":
        source = study.map_at(given["INPUT"])
        study.add_map(made.get("OUTPUT"), RANGE, source.rasters if source else [], given["INPUT"])
