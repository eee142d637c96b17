"""nichetune:compareniches."""

from math import isnan

from nichetune.algorithms import Inputs, Outputs, Progress
from nichetune.algorithms.shared import parameters as p
from nichetune.algorithms.shared import projection, vocabulary
from nichetune.algorithms.shared.base import Algorithm, Group
from nichetune.engine.core.settings import FEWEST_ITERATIONS, MAX_ITERATIONS, NICHE_ITERATIONS
from nichetune.engine.core.text import tr


class CompareNiches(Algorithm):
    """Overlap of two niches in environmental space, with the identity and similarity tests."""

    ID = "compareniches"
    GROUP = Group.EVALUATE
    TITLE = "Compare two niches"
    KEYWORDS = "ecospat,overlap,invasive,niche shift,identity,equivalency,similarity,pca"
    HELP = (
        "Compares two species, or a native and an invaded range, in environmental space: "
        "overlap (D and I), expansion, stability and unfilling.\n"
        "Use it when you have records and at least two continuous predictors. It needs no "
        "model, and the regions may lie far apart. Give the native range first, and each "
        "range a study area that holds the conditions it could have reached.\n"
        "A small p in the identity test means that the niches differ. A small p in the "
        "similarity test means that they are more alike than by chance. Both can be true."
    )

    def definitions(self) -> list[p.Definition]:
        only, *kinds = vocabulary.band_parameters()
        return [
            vocabulary.occurrences(),
            *vocabulary.species_choice(),
            vocabulary.predictors(optional=False),
            only,
            vocabulary.study_area(),
            p.points(
                "SECOND_OCCURRENCES",
                "Second occurrences",
                "The other species or the invaded range. By default, in the first table.",
                optional=True,
            ),
            p.text(
                "SECOND_SPECIES",
                "Second species",
                "Its name. If both niches are in the first table, by default the same.",
            ),
            p.rasters(
                "SECOND_PREDICTORS",
                "Second predictor rasters",
                "The same predictors in the same units, on any grid; they are matched by name "
                "or bioclim number. By default, the first rasters.",
                optional=True,
            ),
            p.polygons(
                "SECOND_STUDY_AREA",
                "Second study area",
                "By default, the first study area on the first rasters, or all of the second.",
                optional=True,
            ),
            *p.advanced(
                p.flag(
                    "CORRECT_AVAILABILITY",
                    "Allow for the available conditions",
                    "D, I and the identity test compare preferences: the density of records "
                    "divided by that of the background. Without it, they compare the "
                    "conditions that are occupied, which differ wherever the regions do.",
                    True,
                ),
                p.integer(
                    "ITERATIONS",
                    "Iterations of each test",
                    "With 999, the smallest possible p-value is 0.001.",
                    NICHE_ITERATIONS,
                    FEWEST_ITERATIONS,
                    MAX_ITERATIONS,
                ),
                *kinds,
                p.text(
                    "PREDICTOR_NAMES",
                    "Which predictor is which",
                    "Pairs of a first and a second raster's name, for those that do not match "
                    "by themselves: temperature=tas, rain=invaded.tif:2 (its second band).",
                ),
                p.flag(
                    "ACCEPT_UNITS",
                    "Accept values that look like other units",
                    "Go on when the second rasters seem to be in other units than the first.",
                    False,
                ),
                vocabulary.n_background(),
                vocabulary.whole_raster(),
                vocabulary.snap_distance(),
                *vocabulary.table_format(),
                vocabulary.seed(),
                vocabulary.threads(),
            ),
            p.table_output(
                "OUTPUT",
                "Niche comparison",
                "A row for each test and measure, with its alternative and p-value.",
                optional=False,
            ),
            p.page_output(
                "REPORT",
                "Report",
                "A page with the niche plot, the null distributions and a methods paragraph.",
            ),
            *(p.number_result(name, name) for name in ("D", "I")),
            p.number_result("EXPANSION", "Expansion"),
            p.number_result("STABILITY", "Stability"),
            p.number_result("UNFILLING", "Unfilling"),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        from nichetune.engine.workflows.compare_niches import compare_niches

        found = compare_niches(
            inputs.table("OCCURRENCES"),
            inputs.rasters("PREDICTORS"),
            study_area=inputs.optional_table("STUDY_AREA"),
            sampling=inputs.sampling(),
            second_occurrences=inputs.optional_table("SECOND_OCCURRENCES"),
            second_species=inputs.text("SECOND_SPECIES"),
            second_predictors=inputs.rasters("SECOND_PREDICTORS"),
            second_study_area=inputs.optional_table("SECOND_STUDY_AREA"),
            correct_availability=inputs.flag("CORRECT_AVAILABILITY"),
            iterations=inputs.integer("ITERATIONS"),
            report=outputs.file("REPORT"),
            seed=inputs.integer("SEED"),
            table_format=inputs.table_format(),
            matching=projection.read_matching(inputs),
            progress=progress,
        )
        outputs.table("OUTPUT", found.results, tr("Niche comparison"))
        for name, value in found.observed._asdict().items():
            outputs.value(name.upper(), None if isnan(value) else value)
