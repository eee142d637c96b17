"""nichetune:nullmodels."""

from nichetune.algorithms import Inputs, Outputs, Progress
from nichetune.algorithms.shared import parameters as p
from nichetune.algorithms.shared import projection, vocabulary
from nichetune.algorithms.shared.base import Algorithm, Group
from nichetune.engine.core.settings import (
    FEWEST_ITERATIONS,
    MAX_ITERATIONS,
    NULL_ITERATIONS,
)
from nichetune.engine.core.text import tr


class NullModels(Algorithm):
    """Test a candidate against models of random points."""

    ID = "nullmodels"
    GROUP = Group.EVALUATE
    TITLE = "Test against null models"
    KEYWORDS = "enmnulls,significance,p-value,effect size,randomisation,chance"
    HELP = (
        "Tests whether a model does better than models fitted to random points.\n"
        "Use it before you call an AUC or omission rate good: what chance gives depends on "
        "the predictors, the folds and the number of records. Each null model has the same "
        "settings and folds, and is scored on the real withheld records, as in ENMeval.\n"
        "Report p_value, and z as the effect size. A candidate that was selected for its "
        "validation scores has a head start that the test does not allow for."
    )

    def definitions(self) -> list[p.Definition]:
        return [
            vocabulary.model(),
            p.integer(
                "ITERATIONS",
                "Number of null models",
                "With 100, the smallest possible p-value is about 0.01; with 1000, 0.001.",
                NULL_ITERATIONS,
                FEWEST_ITERATIONS,
                MAX_ITERATIONS,
            ),
            *p.advanced(projection.candidate(), vocabulary.seed(), vocabulary.threads()),
            p.table_output(
                "OUTPUT",
                "Null test",
                "A row a metric, with its effect size and p-value.",
                optional=False,
            ),
            p.table_output(
                "DISTRIBUTION",
                "Null distribution",
                "A row for each null model, with its metrics.",
                ticked=False,
            ),
            p.file_output(
                "FIGURE",
                "Histograms",
                "Each metric's null distribution, with the real model marked.",
                "SVG (*.svg);;PNG (*.png)",
                ticked=False,
            ),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        from nichetune.engine.workflows.null_models import null_models

        test = null_models(
            inputs.text("MODEL"),
            candidate=inputs.text("CANDIDATE"),
            iterations=inputs.integer("ITERATIONS"),
            seed=inputs.integer("SEED"),
            progress=progress,
        )
        outputs.are_of(test.species)
        outputs.table("OUTPUT", test.summary, tr("Null test"))
        outputs.table("DISTRIBUTION", test.distribution, tr("Null distribution"))
        if path := outputs.file("FIGURE"):
            from nichetune.engine.report.validation_figures import save_null_figure

            save_null_figure(test, path)
