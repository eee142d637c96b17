"""Generate the modeler chains in resources/chains.

Usage: ./run python -m dev.chains
"""

import json
import xml.etree.ElementTree as ET
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from qgis.core import (
    Qgis,
    QgsApplication,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelOutput,
    QgsProcessingModelParameter,
    QgsProcessingParameters,
)
from qgis.core import QgsProcessingModelChildParameterSource as Source
from qgis.PyQt.QtCore import QPointF

import nichetune
from nichetune.algorithms.shared import parameters as p
from nichetune.provider.chains import LISTING, Chain, descriptions, future_predictors

_COLUMN, _ROW = 230, 130
_INPUT_ROWS = 0.65
_UNUSED_BY_INPUTS = ("comment", "color", "outputs_collapsed", "parameters_collapsed")


@dataclass(frozen=True)
class Step:
    """A box of a chain, at a (column, row) of the canvas.

    An input is the name of one of the chain's parameters, a (step, output) pair, a list of those,
    or a fixed number. `outputs` gives the chain's own name for each output that it returns.
    A step also gets each option of `tune` that it has, but for those in `without`.
    """

    name: str
    algorithm: str
    place: tuple[float, float]
    inputs: dict[str, Any]
    outputs: dict[str, str] = field(default_factory=dict)
    without: tuple[str, ...] = ()


def same(*names: str) -> dict[str, str]:
    """Names that the step and the chain share."""
    return {name: name for name in names}


RASTERS = same("PREDICTORS", "CATEGORICAL_PREDICTORS")
STUDY = same("OCCURRENCES", "SPECIES") | RASTERS | same("STUDY_AREA")
NOT_OF_TUNE = ("PREDICTOR_NAMES", "CLASS_CODES", "ACCEPT_UNITS", "VALUE")
BANDS = ("BANDS", "CATEGORICAL_BANDS", "CONTINUOUS_BANDS")
# Steps take these from one another. Every chain needs rasters, so none takes predictor fields.
DATA = ("OCCURRENCES", *RASTERS, "STUDY_AREA", "PREDICTOR_FIELDS", "CATEGORICAL_FIELDS")
# The chain sets the folds, and its previews of them show where the records are.
NOT_WITH_FOLDS = ("K", "FOLD_FIELD", "HIDE_RECORDS")


def tuned_on(folds: str) -> dict[str, Any]:
    """The inputs of `tune` that take a partition's folds."""
    return STUDY | {
        "OCCURRENCES": (folds, "OUTPUT"),
        "FOLD_REGIONS": (folds, "PREVIEW"),
        "PARTITION": 5,
    }


CHAINS = {
    "downloadtomap": [
        Step(
            "Import",
            "importoccurrences",
            (2, 0.3),
            same("INPUT", "SPECIES") | {"CRS_RASTERS": "PREDICTORS"},
            {"OUTPUT": "RECORDS"},
        ),
        Step(
            "Study area",
            "studyarea",
            (1.6, 1.5),
            {"OCCURRENCES": ("Import", "OUTPUT")} | same("BUFFER"),
        ),
        Step(
            "Align",
            "alignpredictors",
            (1.6, 2.7),
            RASTERS | {"STUDY_AREA": ("Study area", "OUTPUT")},
        ),
        Step(
            "Tune",
            "tune",
            (3.4, 3.4),
            {
                "OCCURRENCES": ("Import", "OUTPUT"),
                "PREDICTORS": [("Align", "OUTPUT")],
                "STUDY_AREA": ("Study area", "OUTPUT"),
            },
            same("RESULTS", "SUITABILITY", "MODEL", "REPORT"),
        ),
    ],
    "comparefolds": [
        Step("Blocks", "partitionblock", (2.6, 0), STUDY, {"PREVIEW": "BLOCKS"}),
        Step(
            "Checkerboard",
            "partitioncheckerboard",
            (2.6, 2.7),
            STUDY | same("FINE_FACTOR"),
            {"PREVIEW": "CHECKERBOARD"},
        ),
        Step(
            "Tune on blocks",
            "tune",
            (2.6, 1.2),
            tuned_on("Blocks"),
            {"RESULTS": "BLOCK_RESULTS"},
            NOT_WITH_FOLDS,
        ),
        Step(
            "Tune on checkerboard",
            "tune",
            (2.6, 3.9),
            tuned_on("Checkerboard"),
            {"RESULTS": "CHECKERBOARD_RESULTS"},
            NOT_WITH_FOLDS,
        ),
    ],
    "futurerange": [
        Step(
            "Tune",
            "tune",
            (1.7, 0.3),
            STUDY | {"PREDICTORS": ["PREDICTORS", "STATIC_PREDICTORS"]},
            same("MODEL"),
        ),
        Step(
            "Project",
            "scenarios",
            (2.4, 2.2),
            {
                "MODEL": ("Tune", "MODEL"),
                "PREDICTORS": "PREDICTORS",
                "STATIC_PREDICTORS": ["STATIC_PREDICTORS", "CATEGORICAL_PREDICTORS"],
                "FUTURE_PREDICTORS": "FUTURE_PREDICTORS",
                "STUDY_AREA": "PROJECTION_AREA",
                "RULE": "RULE",
            },
            same("SUITABILITY", "FUTURE_SUITABILITY", "REPORT") | {"FUTURE_NOVELTY": "NOVELTY"},
            BANDS,
        ),
        Step(
            "Change",
            "rangechange",
            (3.1, 4.4),
            {"BEFORE": ("Project", "RANGE"), "AFTER": ("Project", "FUTURE_RANGE")},
            {"OUTPUT": "CHANGE", "SUMMARY": "SUMMARY"},
        ),
    ],
}


def _identifier(step: str) -> str:
    return step.lower().replace(" ", "_")


def _point(column: float, row: float) -> QPointF:
    return QPointF(130 + _COLUMN * column, 60 + _ROW * row)


def _tune() -> Any:
    return QgsApplication.processingRegistry().algorithmById("nichetune:tune")


def _options(step: Step, algorithm: Any) -> dict[str, str]:
    """The options that a step takes from the chain under their own names."""
    offered = [d.name() for d in _tune().parameterDefinitions() if not d.isDestination()]
    taken = {*step.inputs, *step.without, *DATA}
    return same(
        *(
            n
            for n in (*offered, *NOT_OF_TUNE)
            if n not in taken and algorithm.parameterDefinition(n)
        )
    )


def _add_parameter(
    model: QgsProcessingModelAlgorithm, name: str, algorithm: Any, is_option: bool
) -> None:
    """Give the chain a parameter like `tune`'s or the step's, in the left column's next box."""
    if model.parameterDefinition(name) is not None:
        return
    like = future_predictors().get(name) or algorithm.parameterDefinition(name)
    like = ((is_option or not like) and _tune().parameterDefinition(name)) or like
    if like.type() == "field" and model.parameterDefinition("OCCURRENCES") is None:
        like = p.text(name, like.description(), like.help())  # a file has no fields to list
    box = QgsProcessingModelParameter(name)
    below = (0, _INPUT_ROWS * len(model.parameterComponents()))
    box.setPosition(_point(*below))
    definition = QgsProcessingParameters.parameterFromVariantMap(like.toVariantMap())
    if name == "PREDICTORS":
        definition.setFlags(type(definition.flags())())
    if is_option:
        definition.setFlags(definition.flags() | Qgis.ProcessingParameterFlag.Advanced)
    model.addModelParameter(definition, box)
    model.setHelpContent(model.helpContent() | {name: like.help()})


def build(name: str, steps: list[Step]) -> QgsProcessingModelAlgorithm:
    """Lay a chain out."""
    model = QgsProcessingModelAlgorithm(name, "NicheTune", "chains")
    model.setHelpContent({"ALG_DESC": descriptions()[name][1]})
    model.setOutputGroup(descriptions()[name][0])
    for step in steps:  # the main parameters come first, on the canvas as in the dialog
        algorithm = QgsApplication.processingRegistry().algorithmById(f"nichetune:{step.algorithm}")
        for given in step.inputs.values():
            for source in given if isinstance(given, list) else [given]:
                if isinstance(source, str):
                    _add_parameter(model, source, algorithm, is_option=False)
    for step in steps:
        child = QgsProcessingModelChildAlgorithm(f"nichetune:{step.algorithm}")
        child.setChildId(_identifier(step.name))
        child.setDescription(step.name)
        child.setPosition(_point(*step.place))
        for key, given in (step.inputs | _options(step, child.algorithm())).items():
            sources = []
            for source in given if isinstance(given, list) else [given]:
                if isinstance(source, str):
                    _add_parameter(model, source, child.algorithm(), is_option=True)
                    sources.append(Source.fromModelParameter(source))
                elif isinstance(source, tuple):
                    sources.append(Source.fromChildOutput(_identifier(source[0]), source[1]))
                else:
                    sources.append(Source.fromStaticValue(source))
            child.addParameterSources(key, sources)
        outputs = {}
        for place, (key, own_name) in enumerate(step.outputs.items()):
            outputs[own_name] = output = QgsProcessingModelOutput(own_name, own_name)
            output.setChildId(child.childId())
            output.setChildOutputName(key)
            output.setPosition(child.position() + QPointF(250, 42 * place - 15))
            # An output that a later step reads cannot be skipped.
            output.setMandatory(any((step.name, key) in each.inputs.values() for each in steps))
        child.setModelOutputs(outputs)
        model.addChildAlgorithm(child)
    model.setParameterOrder([definition.name() for definition in model.parameterDefinitions()])
    model.updateDestinationParameters()
    return model


def save(model: QgsProcessingModelAlgorithm, path: str) -> None:
    """Write a chain with its attributes in order, which Qt would shuffle at every run."""
    model.toFile(path)
    root = ET.parse(path).getroot()
    for box in root.iterfind("Option[@name='parameters']/*"):  # QGIS parses these as it starts
        box[:] = [item for item in box if item.get("name") not in _UNUSED_BY_INPUTS]
    for element in root.iter():
        element.attrib = dict(sorted(element.attrib.items()))
    text = ET.tostring(root, encoding="unicode").replace('" />', '"/>')
    Path(path).write_text(f"<!DOCTYPE model>\n{text}\n", encoding="utf-8")


def listing() -> str:
    """The text of LISTING, a parameter a line."""
    chains = []
    for name in CHAINS:
        chain = Chain(name)
        maps = (definition.toVariantMap() for definition in chain.parameterDefinitions())
        lines = (json.dumps(each, sort_keys=True, default=lambda null: None) for each in maps)
        chains.append(f'"{name}": [\n' + ",\n".join(lines) + "\n]")
    return "{\n" + ",\n".join(chains) + "\n}\n"


if __name__ == "__main__":
    application = QgsApplication([], False)
    application.initQgis()
    plugin = nichetune.classFactory(None)
    plugin.initProcessing()
    for chain, its_steps in CHAINS.items():
        save(build(chain, its_steps), Chain.path_of(chain))
    LISTING.write_text(listing(), encoding="utf-8")
    application.exitQgis()
