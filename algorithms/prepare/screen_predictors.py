"""nichetune:screenpredictors."""

from nichetune.algorithms import Inputs, Outputs, Progress
from nichetune.algorithms.shared import parameters as p
from nichetune.algorithms.shared import vocabulary
from nichetune.algorithms.shared.base import Algorithm, Group
from nichetune.engine.core.predictor_settings import Correlation, Screening
from nichetune.engine.core.text import tr


class ScreenPredictors(Algorithm):
    """Suggest predictors that are not collinear."""

    ID = "screenpredictors"
    GROUP = Group.PREPARE
    TITLE = "Screen predictors for collinearity"
    KEYWORDS = "correlation,vif,variance inflation,collinearity,variable selection,heat map"
    HELP = (
        "Measures correlation and variance inflation (VIF) among predictors, and suggests a "
        "subset with little of either.\n"
        "Use it before tuning when predictors overlap in meaning, as the bioclimatic ones do. "
        "Collinear predictors blur importance and response curves, and mislead where their "
        "relation changes, as it may in a future climate.\n"
        "The screen knows nothing of your species: name the predictors that matter to it under "
        "“Predictors to keep”, and their correlates go instead.\n"
        "The output raster holds the subset and any categorical predictors, ready for “Tune a "
        "niche model”."
    )

    def definitions(self) -> list[p.Definition]:
        return [
            vocabulary.predictors(optional=False),
            vocabulary.categorical_predictors(),
            *vocabulary.band_parameters(),
            vocabulary.study_area(),
            vocabulary.keep(),
            p.number(
                "MAX_CORRELATION",
                "Highest correlation",
                "Of two predictors more correlated than this, in either sign, one is dropped.",
                Screening.max_correlation,
                least=0.01,
                most=1.0,
            ),
            p.number(
                "MAX_VIF",
                "Highest variance inflation factor",
                "A VIF of 10 means that the other predictors explain 90% of a predictor.",
                Screening.max_vif,
                least=1.01,
            ),
            *p.advanced(
                p.option(
                    "CORRELATION",
                    "Correlation coefficient",
                    "Spearman's compares ranks, in the VIF too, and suits skewed predictors.",
                    [tr("Pearson"), tr("Spearman")],
                ),
                vocabulary.n_background(),
                vocabulary.seed(),
                vocabulary.threads(),
            ),
            p.raster_output(
                "OUTPUT",
                "Screened predictors",
                "The suggested predictors and the categorical ones, in the study area.",
            ),
            p.table_output(
                "RESULTS",
                "Screening results",
                "A row a predictor: its VIF, its closest correlate, and why it was dropped.",
            ),
            p.table_output(
                "CORRELATIONS",
                "Correlations",
                "A row for each pair of predictors, the most correlated first.",
                ticked=False,
            ),
            p.page_output(
                "REPORT",
                "Heat map",
                "A page with the correlations as a heat map, and the results.",
            ),
            p.text_result("SELECTED", "Selected predictors"),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        from nichetune.algorithms.shared.styles import first_predictor
        from nichetune.engine.workflows.screen_predictors import (
            screen_predictors,
            write_screening_report,
        )

        screening = Screening(
            inputs.number("MAX_CORRELATION"),
            inputs.number("MAX_VIF"),
            tuple(inputs.fields("KEEP")),
            inputs.choice("CORRELATION", Correlation),
        )
        outputs.group = tr("Predictors")
        screened = screen_predictors(
            inputs.rasters("PREDICTORS"),
            outputs.raster("OUTPUT", tr("Screened predictors"), first_predictor),
            inputs.rasters("CATEGORICAL_PREDICTORS"),
            inputs.optional_table("STUDY_AREA"),
            screening,
            inputs.integer("N_BACKGROUND"),
            inputs.integer("SEED"),
            progress,
        )
        outputs.value("SELECTED", ",".join(screened.selected))
        outputs.table("RESULTS", screened.results, tr("Screening results"))
        outputs.table("CORRELATIONS", screened.pairs, tr("Correlations"))
        if path := outputs.file("REPORT"):
            write_screening_report(screened, path)
