"""nichetune:scenarios."""

import shutil
from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import (
    Qgis,
    QgsProcessingOutputRasterLayer,
    QgsProcessingUtils,
)
from qgis.core import QgsProcessingParameterFeatureSource as FeatureSource

from nichetune.algorithms import Inputs, Outputs, Progress
from nichetune.algorithms.shared import parameters as p
from nichetune.algorithms.shared import projection, vocabulary
from nichetune.algorithms.shared.base import Algorithm, Group
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.map_settings import Average, ThresholdRule
from nichetune.engine.core.parameter_names import renamed
from nichetune.engine.core.settings import Scale
from nichetune.engine.core.text import tr

if TYPE_CHECKING:
    from nichetune.engine.workflows.scenarios import Scenarios as Run

_MOST_LAYERS = 24


def _for_chains(*parameters: p.Parameter) -> list[p.Parameter]:
    """A chain's outputs must be its steps' own, but the dialog does not need these."""
    for parameter in parameters:
        parameter.setFlags(parameter.flags() | Qgis.ProcessingParameterFlag.Hidden)
    return list(parameters)


class Scenarios(Algorithm):
    """Project to many scenarios."""

    ID = "scenarios"
    GROUP = Group.PREDICT
    TITLE = "Project to many scenarios"
    KEYWORDS = "climate change,future,past,gcm,ssp,cmip6,worldclim,chelsa,dispersal,consensus"
    HELP = (
        "Projects a model, or a folder of species, to any number of futures or pasts, and "
        "measures what each range loses, keeps and gains.\n"
        "Use it for a climate change study. Climate model, pathway and period are read from "
        "WorldClim's and CHELSA's file names. Scenarios are put on today's grid, and terrain, "
        "soil and classes carry over from today.\n"
        "Every change stands beside its share of novel conditions, where the model is "
        "guessing. For each pathway and period, maps show where the climate models agree.\n"
        "Run it again on the same folder to go on after a cancel, or to add scenarios."
    )

    def definitions(self) -> list[p.Definition]:
        today, *matching = projection.predictor_parameters()
        today.setDescription(tr("Today's predictor rasters"))
        today.setFlags(today.flags() & ~Qgis.ProcessingParameterFlag.Optional)
        area = vocabulary.study_area()
        area.setDescription(tr("Area to project"))
        area.setHelp(tr("By default the whole of today's rasters, not the model's study area."))
        model_tip = tr("The model to project. Leave it empty for a folder of species.")
        table = FeatureSource(
            "SCENARIO_TABLE", tr("Table of scenarios"), [p.SourceType.Vector], optional=True
        )
        table_tip = tr("Columns file, gcm, ssp and period, for files whose names do not give them.")
        folder = p.folder_output(
            "OUTPUT_FOLDER",
            "Output folder",
            "Gets every map, in a folder a species. Name it again to resume a run.",
            optional=True,
        )
        folder.setCreateByDefault(True)
        one = tr("For a chain, which has one scenario.")
        return [
            p.file("MODEL", "Model file", model_tip, vocabulary.model_filter(), True),
            projection.species_folder(),
            today,
            p.rasters(
                "SCENARIOS",
                "Scenario rasters",
                "Each stack is a scenario, and so are the single layers of one folder.",
                optional=True,
            ),
            p.folder(
                "SCENARIO_FOLDER",
                "Folder of scenarios",
                "Every raster in this folder and its subfolders is taken as if it were listed.",
            ),
            p.number(
                "DISPERSAL_DISTANCE",
                "Dispersal distance (metres)",
                "Unlimited dispersal and none are always given. Above 0, so is limited "
                "dispersal: gains within this distance of today's range.",
                0.0,
            ),
            area,
            projection.threshold_rule(
                tr("One threshold, from the training samples, serves today and every scenario.")
            ),
            *p.advanced(projection.threshold_value(), p.described(table, table_tip), *matching),
            *p.advanced(projection.average(), projection.candidate()),
            *p.advanced(vocabulary.scale(), vocabulary.clamp(), vocabulary.threads()),
            folder,
            p.table_output(
                "SUMMARY", "Summary", "A row for each species, scenario and dispersal assumption."
            ),
            p.page_output(
                "REPORT",
                "Report",
                "A page with the maps of agreement, the changes and their novel shares.",
            ),
            p.folder_output("FIGURES", "Folder for figures", "The report's, as SVG and PNG.", True),
            *_for_chains(
                p.rasters("FUTURE_PREDICTORS", "Future predictor rasters", one, optional=True),
                p.raster_output("SUITABILITY", "Suitability", "Today's, over the area projected."),
                p.raster_output(
                    "FUTURE_SUITABILITY", "Future suitability", "The scenario's, on today's grid."
                ),
                p.raster_output(
                    "FUTURE_NOVELTY",
                    "Novelty (MESS)",
                    "Negative where conditions are novel, and up to 100 where they are typical.",
                ),
            ),
            QgsProcessingOutputRasterLayer("RANGE", tr("Today's range, for one species")),
            QgsProcessingOutputRasterLayer("FUTURE_RANGE", tr("The range in a lone scenario")),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        from nichetune.engine.workflows.scenarios import scenarios

        model, species = inputs.text("MODEL"), inputs.text("INPUT_FOLDER")
        if bool(model) == bool(species):
            raise user_error("Give either MODEL or INPUT_FOLDER, and empty the other.")
        given: Any = [*inputs.rasters("SCENARIOS"), *filter(None, [inputs.text("SCENARIO_FOLDER")])]
        if future := inputs.rasters("FUTURE_PREDICTORS"):
            if given:
                raise user_error("Give either SCENARIOS or FUTURE_PREDICTORS.")
            given = {outputs.name_of(future[0].path): future}
        if outputs.wants("OUTPUT_FOLDER"):
            folder = outputs.folder("OUTPUT_FOLDER")
        elif future or any(outputs.wants(d.name()) for d in self.destinationParameterDefinitions()):
            folder = Path(QgsProcessingUtils.generateTempFilename("scenarios"))
        else:
            raise user_error("No output is asked for. Name OUTPUT_FOLDER, SUMMARY or both.")
        scale = inputs.choice("SCALE", Scale)
        run = scenarios(
            model or species,
            projection.read_predictors(inputs),
            given,
            folder,
            scenario_table=inputs.optional_table("SCENARIO_TABLE"),
            dispersal_distance=inputs.number("DISPERSAL_DISTANCE"),
            study_area=inputs.optional_table("STUDY_AREA"),
            rule=inputs.choice("RULE", ThresholdRule),
            value=inputs.optional_number("VALUE"),
            candidate=inputs.text("CANDIDATE"),
            average=inputs.choice("AVERAGE", Average),
            scale=scale,
            clamp=inputs.flag("CLAMP"),
            matching=projection.read_matching(inputs),
            report=outputs.file("REPORT"),
            figures=outputs.folder("FIGURES") if outputs.wants("FIGURES") else None,
            progress=progress,
        )
        outputs.group = next(iter(run.today)) if len(run.today) == 1 else tr("Scenarios")
        _single_maps(run, outputs, scale, progress)
        if not future:
            _load_consensus(run, outputs, scale, progress)
        outputs.table("SUMMARY", run.summary, tr("Scenario summary"))


def _single_maps(run: "Run", outputs: Outputs, scale: Scale, progress: Progress) -> None:
    from nichetune.algorithms.shared import styles
    from nichetune.engine.maps.projection import NOVELTY, RANGE, SUITABILITY
    from nichetune.engine.maps.suitability import read_metadata
    from nichetune.engine.raster.stack import Stack
    from nichetune.engine.raster.writer import write_stack

    now, then = next(iter(run.today.values())), next(iter(run.maps.values()))
    if len(run.today) == 1:
        outputs.value("RANGE", str(now / RANGE))
    if len(run.maps) == 1:
        outputs.value("FUTURE_RANGE", str(then / RANGE))
    for name, source, title, style in (
        ("SUITABILITY", now / SUITABILITY, tr("Suitability"), styles.suitability(scale)),
        (
            "FUTURE_SUITABILITY",
            then / SUITABILITY,
            tr("Future suitability"),
            styles.suitability(scale),
        ),
        ("FUTURE_NOVELTY", then / NOVELTY, tr("Novelty (MESS)"), styles.mess),
    ):
        if (target := outputs.raster(name, title, style)) and len(run.maps) > 1:
            raise user_error("{name} needs one model and one scenario.", name=renamed(name))
        if target and target.suffix == source.suffix:
            shutil.copyfile(source, target)
        elif target:
            stack = Stack.open(source, None, progress.muted())
            write_stack(target, stack, read_metadata(source), progress.muted())


def _load_consensus(run: "Run", outputs: Outputs, scale: Scale, progress: Progress) -> None:
    """Load the consensus maps, the agreement first, as far as they do not swamp the project."""
    from nichetune.algorithms.shared import styles
    from nichetune.engine.maps.consensus import AGREEMENT, MEAN, SPREAD, agreement_names
    from nichetune.engine.maps.qml import CLASS_COLOURS

    kinds = [
        (AGREEMENT, tr("Agreement"), styles.classes(agreement_names(), CLASS_COLOURS["agreement"])),
        (MEAN, tr("Mean suitability"), styles.suitability(scale)),
        (SPREAD, tr("Standard deviation"), styles.amount()),
    ]
    if len(run.maps) == len(run.consensus):  # no consensus has a second climate model
        kinds.pop()
    loaded = kinds[: _MOST_LAYERS // len(run.consensus)]
    if len(loaded) < len(kinds):
        progress.tell("There are too many consensus maps to load. All are in the output folder.")
    for file, kind, style in loaded:
        for number, ((species, group), folder) in enumerate(run.consensus.items(), start=1):
            name = f"{Path(file).stem.upper()}_{number}"
            title = f"{kind}: {group}" + (f" ({species})" if len(run.today) > 1 else "")
            outputs.extra_layer(name, folder / file, title, style, is_raster=True)
