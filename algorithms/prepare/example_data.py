"""nichetune:exampledata."""

from qgis.core import (
    QgsProcessingOutputFile,
    QgsProcessingOutputFolder,
    QgsProcessingOutputRasterLayer,
    QgsProcessingOutputVectorLayer,
)

from nichetune.algorithms import Inputs, Outputs, Progress
from nichetune.algorithms.shared import parameters as p
from nichetune.algorithms.shared import vocabulary
from nichetune.algorithms.shared.base import Algorithm, Group
from nichetune.engine.core.settings import EXAMPLE_SIZES
from nichetune.engine.core.text import tr


class ExampleData(Algorithm):
    """Make an island and its species, to learn on."""

    ID = "exampledata"
    GROUP = Group.PREPARE
    TITLE = "Create example data"
    KEYWORDS = "demo,tutorial,sample,virtual species,landscape"
    HELP = (
        "Creates an invented island with relief, climate, soils, a warmer future, and records "
        "of eight virtual species. It also has twelve climate scenarios, protected areas and "
        "an independent survey of presences and absences.\n"
        "Use it to try NicheTune without downloading anything. The species' niches are known: "
        "niches.csv lists them and true_suitability.tif maps them, so you can see how close a "
        "model comes.\n"
        "Next, run “Tune a niche model” on the occurrences, climate and soil, with the species "
        "Virtualis montana."
    )

    def definitions(self) -> list[p.Definition]:
        least, usual, most = EXAMPLE_SIZES
        size = p.integer(
            "SIZE",
            "Raster width, in cells",
            "A larger number shows the same island in finer cells.",
            usual,
            least,
            most,
        )
        return [
            *p.advanced(size, vocabulary.seed()),
            p.folder_output("OUTPUT_FOLDER", "Example data folder", "Where the files go."),
            QgsProcessingOutputVectorLayer("OCCURRENCES", tr("Occurrences")),
            QgsProcessingOutputRasterLayer("PREDICTORS", tr("Climate")),
            QgsProcessingOutputRasterLayer("CATEGORICAL_PREDICTORS", tr("Soil")),
            QgsProcessingOutputRasterLayer("FUTURE_PREDICTORS", tr("Future climate")),
            QgsProcessingOutputRasterLayer("ELEVATION", tr("Elevation")),
            QgsProcessingOutputRasterLayer("TRUE_SUITABILITY", tr("True suitability")),
            QgsProcessingOutputFile("DOWNLOAD", tr("GBIF-style download")),
            QgsProcessingOutputFolder("SCENARIO_FOLDER", tr("Climate scenarios")),
            QgsProcessingOutputVectorLayer("PROTECTED_AREAS", tr("Protected areas")),
            QgsProcessingOutputFile("SURVEY", tr("Independent survey")),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        from nichetune.algorithms.shared import styles
        from nichetune.engine.core.colours import RELIEF, WARMTH
        from nichetune.engine.simulation.example import SPECIES
        from nichetune.engine.simulation.landscape import SOIL
        from nichetune.engine.workflows.example_data import example_data

        folder = outputs.folder("OUTPUT_FOLDER")
        files = example_data(folder, inputs.integer("SIZE"), inputs.integer("SEED"), progress)
        outputs.group = tr("Example data")
        by_species = styles.points_by("species", [species.name for species in SPECIES])
        outputs.extra_layer(
            "OCCURRENCES", files.occurrence_points, tr("Occurrences"), by_species, False
        )
        warmth = styles.ramp(WARMTH, 8.0, 30.0)
        for name, path, title, style in (
            ("ELEVATION", files.elevation, tr("Elevation"), styles.ramp(RELIEF, 0.0, 2800.0)),
            ("PREDICTORS", files.climate, tr("Climate"), warmth),
            ("CATEGORICAL_PREDICTORS", files.soil, tr("Soil"), styles.classes(SOIL.labels)),
            ("FUTURE_PREDICTORS", files.future_climate, tr("Future climate"), warmth),
        ):
            outputs.extra_layer(name, path, title, style, is_raster=True)
        outputs.untick("OCCURRENCES", "PREDICTORS", "CATEGORICAL_PREDICTORS", "FUTURE_PREDICTORS")
        outputs.value("TRUE_SUITABILITY", str(files.true_suitability))
        outputs.value("DOWNLOAD", str(files.download))
        outputs.value("SCENARIO_FOLDER", str(files.futures))
        outputs.value("PROTECTED_AREAS", str(files.protected_areas))
        outputs.value("SURVEY", str(files.survey))
