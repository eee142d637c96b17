"""nichetune:nicheoverlap."""

from nichetune.algorithms import Inputs, Outputs, Progress
from nichetune.algorithms.shared import parameters as p
from nichetune.algorithms.shared import projection, vocabulary
from nichetune.algorithms.shared.base import Algorithm, Group
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.text import tr


class NicheOverlap(Algorithm):
    """Overlap and breadth of a model's candidates, or of suitability rasters."""

    ID = "nicheoverlap"
    GROUP = Group.EVALUATE
    TITLE = "Measure niche overlap"
    KEYWORDS = "schoener,warren,levins,breadth,similarity,relative rank,enmtools,compare"
    HELP = (
        "Measures how alike suitability surfaces are: Schoener's D, Warren's I and the "
        "agreement of ranks (RR) for every pair, and Levins' breadth of each.\n"
        "Use it with suitability rasters to compare species or times, or with a model file "
        "and its predictors to see how much the choice of settings changes the map.\n"
        "All run from 0 to 1. D, I and breadth depend on the scale: candidates are compared "
        "on raw output, and rasters as they are."
    )

    def definitions(self) -> list[p.Definition]:
        return [
            p.rasters(
                "INPUTS",
                "Suitability rasters",
                "Maps on one grid and one scale. Every band is a surface.",
                optional=True,
            ),
            p.file(
                "MODEL",
                "Or a model file",
                "Its candidates are compared, on the predictors or else on its background.",
                vocabulary.model_filter(),
                optional=True,
            ),
            *projection.predictor_parameters(),
            vocabulary.study_area(),
            *p.advanced(
                p.flag(
                    "WITH_RANKS",
                    "Compute RR",
                    "With many surfaces, the agreement of ranks takes most of the time.",
                    True,
                ),
                vocabulary.clamp(),
                vocabulary.threads(),
            ),
            p.table_output(
                "OUTPUT", "Overlap", "A row for each pair, with D, I and RR.", optional=False
            ),
            p.table_output("BREADTH", "Breadth", "A row a surface, with Levins' breadth."),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        from nichetune.engine.store.model_file import read_model
        from nichetune.engine.workflows.niche_overlap import candidate_overlap, raster_overlap

        maps, predictors = inputs.rasters("INPUTS"), projection.read_predictors(inputs)
        if bool(maps) == inputs.is_set("MODEL") or (maps and predictors):
            raise user_error(
                "Give either suitability rasters (INPUTS), or a MODEL and its PREDICTORS."
            )
        area, with_ranks = inputs.optional_table("STUDY_AREA"), inputs.flag("WITH_RANKS")
        if maps:
            found = raster_overlap(maps, study_area=area, with_ranks=with_ranks, progress=progress)
        else:
            model = read_model(inputs.text("MODEL"))
            outputs.group = model.species
            found = candidate_overlap(
                model,
                predictors,
                study_area=area,
                clamp=inputs.flag("CLAMP"),
                with_ranks=with_ranks,
                matching=projection.read_matching(inputs),
                progress=progress,
            )
        outputs.table("OUTPUT", found.pairs, tr("Niche overlap"))
        outputs.table("BREADTH", found.breadths, tr("Niche breadth"))
