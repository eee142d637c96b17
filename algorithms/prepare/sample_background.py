"""nichetune:samplebackground."""

from nichetune.algorithms import Inputs, Outputs, Progress
from nichetune.algorithms.shared import parameters as p
from nichetune.algorithms.shared import vocabulary
from nichetune.algorithms.shared.base import Algorithm, Group
from nichetune.engine.core.preparation import MAX_DISTANCE
from nichetune.engine.core.text import tr


class SampleBackground(Algorithm):
    """Make background points."""

    ID = "samplebackground"
    GROUP = Group.PREPARE
    TITLE = "Sample background points"
    KEYWORDS = "pseudo-absence,random points,target group,bias file,kernel density,swd"
    HELP = (
        "Makes background points: evenly by area, or in proportion to sampling effort.\n"
        "Use it to see or share the background, or to give it the same sampling bias as the "
        "records, so that the bias cancels out. Without a target group, the points are those "
        "that tuning draws by itself with the same seed.\n"
        "A target group is the records of similar species, collected in the same way. They "
        "become the background as they are, repeats included, or are smoothed to a density "
        "from which cells are drawn."
    )

    def definitions(self) -> list[p.Definition]:
        return [
            vocabulary.predictors(optional=False),
            vocabulary.categorical_predictors(),
            *vocabulary.band_parameters(fits=False),
            vocabulary.study_area(),
            vocabulary.n_background(),
            vocabulary.bias(),
            p.points(
                "TARGET_GROUP",
                "Target group records",
                "Records of species that are sampled like yours. If there are more than the "
                "number of background points, that many are taken at random.",
                optional=True,
            ),
            p.number(
                "SMOOTHING",
                "Smooth the target group over (metres)",
                "The standard deviation of a Gaussian kernel. 0 uses the records as they are.",
                0.0,
                most=MAX_DISTANCE,
            ),
            *vocabulary.table_format("TARGET_GROUP"),
            *p.advanced(vocabulary.seed(), vocabulary.threads()),
            p.table_output(
                "OUTPUT",
                "Background points",
                "Points in the rasters' CRS, with a column for each predictor.",
                p.SourceType.VectorPoint,
                optional=False,
            ),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        from nichetune.algorithms.shared.styles import dots
        from nichetune.engine.workflows.sample_background import sample_background

        points = sample_background(
            inputs.rasters("PREDICTORS"),
            inputs.rasters("CATEGORICAL_PREDICTORS"),
            inputs.optional_table("STUDY_AREA"),
            inputs.integer("N_BACKGROUND"),
            inputs.raster("BIAS"),
            inputs.optional_table("TARGET_GROUP"),
            inputs.number("SMOOTHING"),
            inputs.integer("SEED"),
            inputs.table_format(),
            progress.part(0, 0.9),
        )
        outputs.group = tr("Prepared data")
        specks = dots("#555555", outline_width="0.1", size="1")  # there are thousands
        outputs.table("OUTPUT", points, tr("Background points"), specks)
