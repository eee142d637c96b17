"""The modeler chains that ship in resources/chains, as algorithms of the provider."""

import json
from typing import Any

from qgis.core import (
    Qgis,
    QgsApplication,
    QgsProcessing,
    QgsProcessingException,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildParameterSource,
    QgsProcessingParameters,
)

from nichetune.algorithms.shared import parameters as p
from nichetune.algorithms.shared.base import (
    RESOURCES,
    StartsFromStudy,
    help_url,
    names_for,
    unknown_parameters,
)
from nichetune.engine.core.requirements import installation_problem
from nichetune.engine.core.text import tr

LISTING = RESOURCES / "chains" / "parameters.json"
"""Each chain's parameters in English, as dev/chains.py reads them from its file."""


def descriptions() -> dict[str, tuple[str, str]]:
    """Each chain's title and help, by id."""
    return {
        "downloadtomap": (
            tr("From a download to a tuned map"),
            tr(
                "Imports a GBIF download, draws a study area around the records, aligns the "
                "predictors to it, and tunes a model.\n"
                "Use it for a first model of a species, straight from downloaded files."
            ),
        ),
        "comparefolds": (
            tr("Compare block and checkerboard folds"),
            tr(
                "Tunes the same species with block folds and with checkerboard folds.\n"
                "Use it to see how much of a model's skill survives transfer: blocks test on new "
                "conditions, and a checkerboard on familiar ones."
            ),
        ),
        "futurerange": (
            tr("Range change under a future scenario"),
            tr(
                "Tunes a model, projects it to a scenario, maps where conditions are novel, and "
                "compares the range now with the range then.\n"
                "Use it for a climate change study. Distrust changes where the novelty map is "
                "negative. Categorical predictors are taken to stay as they are. The study area "
                "limits the tuning, and the whole of the rasters is projected."
            ),
        ),
    }


def future_predictors() -> dict[str, p.Parameter]:
    """The parameters that only a chain has.

    Only dev/chains.py calls this. It lives here since texts are collected for translation from
    the plugin's own folders, and `Chain` looks up these labels' translations.
    """
    scenario = p.rasters(
        "FUTURE_PREDICTORS",
        tr("Future predictor rasters"),
        tr("The same predictors under the scenario. They are matched by name."),
    )
    static = p.rasters(
        "STATIC_PREDICTORS",
        tr("Predictors that do not change"),
        tr("Continuous predictors, such as elevation, that serve both now and in the future."),
        optional=True,
    )
    area = p.polygons(
        "PROJECTION_AREA",
        tr("Area to project"),
        tr("By default the whole of today's rasters, not the model's study area."),
        optional=True,
    )
    return {parameter.name(): parameter for parameter in (scenario, static, area)}


def _output_titles() -> dict[str, str]:
    """The chains' outputs, in the order of the layer tree."""
    return {
        "records": tr("Occurrences"),
        "blocks": tr("Block folds"),
        "checkerboard": tr("Checkerboard folds"),
        "change": tr("Range change"),
        "novelty": tr("Novelty (MESS)"),
        "future_suitability": tr("Future suitability"),
        "suitability": tr("Suitability"),
        "results": tr("Results"),
        "block_results": tr("Results with block folds"),
        "checkerboard_results": tr("Results with checkerboard folds"),
        "summary": tr("Areas of range change"),
        "model": tr("Model file"),
        "report": tr("Report"),
    }


class Chain(StartsFromStudy, QgsProcessingModelAlgorithm):
    """A .model3 file under its id, with its title, help and labels in the user's language.

    To read the files would double the time that the plugin takes to load. So the provider lists
    a chain with its parameters alone, and QGIS runs a copy from `createInstance`, which is whole.
    """

    def __init__(self, name: str, listed: list[dict[str, Any]] | None = None) -> None:
        super().__init__(name)
        if listed is None:
            self._read(name)
        for definition in listed or ():
            self.addParameter(QgsProcessingParameters.parameterFromVariantMap(definition))
        for parameter in self.parameterDefinitions():
            p.described(parameter, parameter.help())
            if parameter.isDestination():
                self.outputDefinition(parameter.name()).setDescription(parameter.description())

    def _read(self, name: str) -> None:
        self.fromFile(self.path_of(name))
        titles, tips = _output_titles(), self.helpContent()
        for parameter in self.parameterDefinitions():
            if parameter.isDestination():  # its help comes from the step itself
                parameter.setDescription(titles[parameter.name()])
                parameter.setFlags(parameter.flags() & ~Qgis.ProcessingParameterFlag.Hidden)
                if not parameter.flags() & Qgis.ProcessingParameterFlag.Optional:
                    parameter.setDefaultValue(QgsProcessing.TEMPORARY_OUTPUT)
            else:  # the file has the step's words in English; asking the step would build it anew
                parameter.setHelp(tips[parameter.name()])

    @staticmethod
    def path_of(name: str) -> str:
        """A chain's file, which users can open in the modeler and copy."""
        return str(RESOURCES / "chains" / f"{name}.model3")

    def createInstance(self) -> "Chain":
        """A fresh copy for one run."""
        chain = Chain(self.name())
        chain.setProvider(self.provider())
        return chain

    def _named(self, parameters: dict[str, Any]) -> dict[str, Any]:
        """QGIS names a model's outputs in lower case, and would ignore them in upper case."""
        outputs = {definition.name() for definition in self.destinationParameterDefinitions()}
        return {key.lower() if key.lower() in outputs else key: v for key, v in parameters.items()}

    def checkParameterValues(self, parameters: dict[str, Any], context: Any) -> tuple[bool, str]:
        """Refuse a missing package or a misspelt parameter, and accept what `tune` accepts.

        A model file keeps only QGIS's own kinds of parameter, which refuse L,LQ or a zipped table.
        """
        if refusal := installation_problem() or unknown_parameters(self, self._named(parameters)):
            return False, refusal
        tune = QgsApplication.processingRegistry().algorithmById("nichetune:tune")
        for own in self.parameterDefinitions():
            value = parameters.get(own.name())
            judge = (value and tune.parameterDefinition(own.name())) or own
            if not judge.checkValueIsAcceptable(value, context):
                name = names_for(self).get(own.name(), own.name())
                return False, tr("{name} is missing, or its value cannot be used.", name=name)
        return True, ""

    def processAlgorithm(self, parameters: dict[str, Any], context: Any, feedback: Any) -> Any:
        """Run, with the defaults, which QGIS does not hand to a model's steps."""
        defaults = {d.name(): d.defaultValue() for d in self.parameterDefinitions()}
        named = self._named(parameters)
        if refusal := unknown_parameters(self, named):
            raise QgsProcessingException(refusal)
        named |= {k: v for k, v in defaults.items() if v and named.get(k) in (None, "")}
        if str(named.get("HIDE_RECORDS")).strip().lower() in ("true", "1", "yes"):
            for name, step in self.childAlgorithms().items():
                if step.algorithmId() == "nichetune:alignpredictors":
                    # A map that ends at an area drawn around the records gives them away.
                    nothing = QgsProcessingModelChildParameterSource.fromStaticValue(None)
                    self.childAlgorithm(name).addParameterSources("STUDY_AREA", [nothing])
        results = super().processAlgorithm(named, context, feedback)
        for place, (key, title) in enumerate(_output_titles().items()):
            if key in results and context.willLoadLayerOnCompletion(results[key]):
                details = context.layerToLoadOnCompletionDetails(results[key])
                details.name, details.groupName = title, self.displayName()
                details.forceName, details.layerSortKey = True, -place
        self.finished = named, results
        return results

    def displayName(self) -> str:
        """The name in the toolbox."""
        return descriptions()[self.name()][0]

    def group(self) -> str:
        """The toolbox group's name."""
        return tr("Chains")

    def groupId(self) -> str:
        """The toolbox group's id."""
        return "chains"

    def tags(self) -> list[str]:
        """What the toolbox's search matches."""
        return ["maxent", "sdm", *tr("workflow,model,chain").split(",")]

    def help_text(self) -> str:
        """What the chain does and when to use it."""
        return descriptions()[self.name()][1]

    def shortHelpString(self) -> str:
        """The dialog's help panel."""
        copy = tr("To change it, open {path} in the modeler.", path=self.path_of(self.name()))
        return f"{self.started_from}{self.help_text()}\n{copy}"

    def helpUrl(self) -> str:
        """The chain's entry in the reference."""
        return help_url(self.name())


def listed_chains() -> list[Chain]:
    """The chains as the toolbox lists them."""
    return [Chain(name, listed) for name, listed in json.loads(LISTING.read_bytes()).items()]
