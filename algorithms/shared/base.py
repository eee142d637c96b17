"""What every algorithm has in common."""

from collections.abc import Iterable, Mapping
from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import (
    Qgis,
    QgsApplication,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingOutputDefinition,
)
from qgis.PyQt.QtCore import QThread
from qgis.PyQt.QtGui import QIcon

from nichetune.engine.core.parameter_names import KEYS, Names, use_names
from nichetune.engine.core.requirements import installation_problem
from nichetune.engine.core.text import tr, translated

if TYPE_CHECKING:
    from nichetune.algorithms.shared.inputs import Inputs
    from nichetune.algorithms.shared.outputs import Outputs
    from nichetune.engine.core.progress import Progress

RESOURCES = Path(__file__).parents[2] / "resources"


def icon_path(name: str) -> str:
    """The path of an icon."""
    return str(RESOURCES / "icons" / f"{name}.svg")


def help_url(name: str) -> str:
    """An algorithm's entry in the reference, which ships with the plugin."""
    return f"{(RESOURCES / 'reference.html').absolute().as_uri()}#{name}"


def unknown_parameters(algorithm: QgsProcessingAlgorithm, given: Iterable[str]) -> str:
    """The refusal of names that are no parameter's, which QGIS would ignore; "" if all are."""
    from difflib import get_close_matches

    known = [definition.name() for definition in algorithm.parameterDefinitions()]
    in_capitals = {name.upper(): name for name in known}
    findings = []
    for name in sorted(set(given) - set(known)):
        findings.append(tr("{id} has no parameter “{name}”.", id=algorithm.id(), name=name))
        if close := get_close_matches(name.upper(), in_capitals, n=1):
            findings.append(tr("Did you mean {name}?", name=in_capitals[close[0]]))
        else:
            findings.append(tr("Its parameters are: {names}.", names=", ".join(known)))
    return " ".join(findings)


def names_for(algorithm: QgsProcessingAlgorithm) -> Names:
    """What messages call parameters: the dialog's labels on the desktop, and else the keys."""
    if QgsApplication.platform() != "desktop":
        return KEYS
    from nichetune.algorithms.shared.dialogs import dialog_names

    return dialog_names(algorithm)


class StartsFromStudy:
    """For an algorithm whose dialog starts from the project's study, and whose runs add to it."""

    starts_from_study = True
    """Not so where the code that opens the dialog fills it in."""
    started_from = ""
    """A paragraph for the help panel, on the boxes whose values cannot be seen at once."""
    finished: tuple[dict[str, Any], dict[str, Any]] | None = None
    """The parameters and the results of a run."""

    def createCustomParametersWidget(self, parent: object = None) -> None:
        """Fill in the usual dialog, which QGIS makes next."""
        from nichetune.algorithms.shared.dialogs import start_from_study

        self.started_from = start_from_study(self) if self.starts_from_study else ""

    def autogenerateParameterValues(
        self, values: dict[str, Any], changed: str, mode: object = None
    ) -> dict[str, Any]:
        """Called from QGIS 3.44 on, when the user changes a box, in batch mode too."""
        from nichetune.algorithms.shared.dialogs import follow_change

        return follow_change(self, values, changed) if mode == Qgis.ProcessingMode.Standard else {}

    def postProcessAlgorithm(
        self, context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> dict[str, Any]:
        """Note a run in the project, and leave its results as they are."""
        finished, self.finished = self.finished, None
        project = QgsApplication.platform() == "desktop" and context.project()
        if finished and project and project.thread() == QThread.currentThread():
            from nichetune.algorithms.shared.study_in_hand import note_run

            note_run(self, *finished, context)
        return {}


class Group(Enum):
    """The toolbox groups. Each has an icon of its name."""

    PREPARE = "prepare"
    PARTITION = "partition"
    TUNE = "tune"
    EVALUATE = "evaluate"
    PREDICT = "predict"
    SIMULATE = "simulate"
    EXCHANGE = "exchange"

    @property
    def title(self) -> str:
        """The group's name in the toolbox."""
        return {
            Group.PREPARE: tr("Prepare"),
            Group.PARTITION: tr("Partition"),
            Group.TUNE: tr("Tune"),
            Group.EVALUATE: tr("Evaluate"),
            Group.PREDICT: tr("Predict"),
            Group.SIMULATE: tr("Simulate"),
            Group.EXCHANGE: tr("Exchange"),
        }[self]


class Algorithm(StartsFromStudy, QgsProcessingAlgorithm):
    """A subclass sets the five names below, in English, and defines the next two methods.

    QGIS imports every algorithm when it starts, so anything that needs numpy or GDAL is imported
    inside `execute`.
    """

    ID: str
    GROUP: Group
    TITLE: str
    KEYWORDS: str
    """Words to find it by, with commas between them."""
    HELP: str
    """What it does and when to use it, in paragraphs; the first stands alone."""

    def definitions(self) -> list[Any]:
        """Its parameters, and any outputs that are not parameters."""
        raise NotImplementedError

    def execute(self, inputs: "Inputs", outputs: "Outputs", progress: "Progress") -> None:
        """Call the engine's workflow, and hand its results to `outputs`."""
        raise NotImplementedError

    def help_text(self) -> str:
        """The help, in the user's language."""
        return translated(self.HELP)

    def displayName(self) -> str:
        """The name in the toolbox."""
        return translated(self.TITLE)

    def name(self) -> str:
        """The id, without the provider's prefix."""
        return self.ID

    def groupId(self) -> str:
        """The toolbox group's id."""
        return self.GROUP.value

    def group(self) -> str:
        """The toolbox group's name."""
        return self.GROUP.title

    def tags(self) -> list[str]:
        """What the toolbox's search matches."""
        return [word.strip() for word in f"maxent,sdm,{translated(self.KEYWORDS)}".split(",")]

    @use_names(KEYS)
    def shortDescription(self) -> str:
        """The tooltip in the toolbox."""
        return self.help_text().partition("\n")[0]

    @use_names(KEYS)
    def shortHelpString(self) -> str:
        """The dialog's help panel."""
        return self.started_from + self.help_text()

    def helpUrl(self) -> str:
        """What the Help button opens."""
        return help_url(self.ID)

    def svgIconPath(self) -> str:
        """The group's icon."""
        return icon_path(self.GROUP.value)

    def icon(self) -> QIcon:
        """The group's icon."""
        return QIcon(self.svgIconPath())

    def createInstance(self) -> "Algorithm":
        """A fresh copy for one run."""
        copy = type(self)()
        copy.starts_from_study = self.starts_from_study
        return copy

    @use_names(KEYS)
    def initAlgorithm(self, configuration: Mapping[str, Any] | None = None) -> None:
        """Declare the parameters and outputs."""
        for definition in self.definitions():
            if isinstance(definition, QgsProcessingOutputDefinition):
                self.addOutput(definition)
            else:
                self.addParameter(definition)

    @use_names(KEYS)
    def checkParameterValues(
        self, parameters: dict[str, Any], context: QgsProcessingContext
    ) -> tuple[bool, str]:
        """Name a missing package or a misspelt parameter, before QGIS has its own complaints."""
        refusal = installation_problem() or unknown_parameters(self, parameters)
        return (False, refusal) if refusal else super().checkParameterValues(parameters, context)

    def prepareAlgorithm(
        self,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
    ) -> bool:
        """Copy what is needed from layers, while still on the thread that owns them."""
        if problem := installation_problem():  # not every caller checks first
            raise QgsProcessingException(problem)
        from nichetune.algorithms.shared.layers import snapshot_layers

        self._names = names_for(self)
        with use_names(self._names):
            self._layers = snapshot_layers(self, parameters, context)
        loaded = context.project().mapLayers().values() if context.project() else ()
        self._legend_names = {layer.source(): layer.name() for layer in loaded}
        return True

    @use_names(KEYS)
    def processAlgorithm(
        self,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
    ) -> dict[str, Any]:
        """Run, so that all outputs appear or none does."""
        from nichetune.algorithms.shared.running import run_algorithm

        layers, self._layers = self._layers, {}
        if refusal := unknown_parameters(self, parameters):  # not every caller checks first
            raise QgsProcessingException(refusal)
        with use_names(self._names):
            results = run_algorithm(self, parameters, layers, self._legend_names, context, feedback)
        self.finished = dict(parameters), results
        return results
