"""nichetune:simulateoccurrences."""

from qgis.core import QgsProcessingParameterBand

from nichetune.algorithms import Inputs, Outputs, Progress
from nichetune.algorithms.shared import parameters as p
from nichetune.algorithms.shared import projection, vocabulary
from nichetune.algorithms.shared.base import Algorithm, Group
from nichetune.engine.core.experiment import SIMULATED_RECORDS
from nichetune.engine.core.text import tr


class SimulateOccurrences(Algorithm):
    """Draw records from a known suitability."""

    ID = "simulateoccurrences"
    GROUP = Group.SIMULATE
    TITLE = "Simulate occurrences"
    KEYWORDS = "virtual species,resample from raster,enmtools,random points,sampling bias"
    HELP = (
        "Draws records with a chance in proportion to raw suitability.\n"
        "Use it to make a virtual species whose truth you know, and see how well a method, a "
        "sample size or a biased survey recovers it.\n"
        "Give either a raw suitability raster, or a model file with its predictor rasters. A "
        "NicheTune map on another scale than raw is refused.\n"
        "Records lie at cell centres. When you tune them, turn off “Add samples to the "
        "background”."
    )

    def definitions(self) -> list[p.Definition]:
        return [
            p.raster(
                "INPUT",
                "Raw suitability",
                "Values from 0 up, in proportion to the chance of a record.",
                optional=True,
            ),
            p.described(
                QgsProcessingParameterBand("BAND", tr("Band"), None, "INPUT", optional=True),
                tr("The band to draw from, if the raster has several."),
            ),
            p.file(
                "MODEL",
                "Model file (instead of a raster)",
                "A .nichetune file, whose raw prediction on the predictor rasters is used.",
                vocabulary.model_filter(),
                optional=True,
            ),
            *projection.predictor_parameters(),
            p.integer(
                "N_RECORDS",
                "Number of records",
                "How many records to draw.",
                SIMULATED_RECORDS,
                least=1,
            ),
            p.flag(
                "REPLACEMENT",
                "Draw with replacement",
                "A cell can hold several records, which keeps them in exact proportion to "
                "suitability. Without it, each cell is drawn once at most.",
                True,
            ),
            vocabulary.bias(),
            vocabulary.study_area(),
            *p.advanced(
                p.flag(
                    "BY_AREA",
                    "Weigh cells by their true area",
                    "Treat suitability as records per square kilometre, not per cell. It "
                    "matters on a grid in degrees that spans many latitudes.",
                    False,
                ),
                p.text("SPECIES", "Species", "The name to give the simulated species."),
                projection.candidate(),
                vocabulary.clamp(),
                vocabulary.seed(),
                vocabulary.threads(),
            ),
            p.table_output(
                "OUTPUT",
                "Simulated occurrences",
                "A point for each record, in the order of drawing.",
                p.SourceType.VectorPoint,
                optional=False,
            ),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        from nichetune.algorithms.shared import styles
        from nichetune.engine.workflows.simulate_occurrences import simulate_occurrences

        records = simulate_occurrences(
            inputs.raster("INPUT"),
            inputs.integer("N_RECORDS"),
            band=inputs.integer("BAND") if inputs.integer("BAND") > 0 else None,  # -1 is "not set"
            model=inputs.text("MODEL") or None,
            predictors=projection.read_predictors(inputs),
            candidate=inputs.text("CANDIDATE"),
            clamp=inputs.flag("CLAMP"),
            matching=projection.read_matching(inputs),
            replacement=inputs.flag("REPLACEMENT"),
            bias=inputs.raster("BIAS"),
            by_area=inputs.flag("BY_AREA"),
            study_area=inputs.optional_table("STUDY_AREA"),
            species=inputs.text("SPECIES"),
            seed=inputs.integer("SEED"),
            progress=progress,
        )
        outputs.are_of(records.name)
        title = tr("Occurrences")
        outputs.table("OUTPUT", records, title, styles.points_by("species", [records.name]))
