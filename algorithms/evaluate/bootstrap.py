"""nichetune:bootstrap."""

from nichetune.algorithms import Inputs, Outputs, Progress
from nichetune.algorithms.shared import parameters as p
from nichetune.algorithms.shared import vocabulary
from nichetune.algorithms.shared.base import Algorithm, Group
from nichetune.engine.core.settings import BOOTSTRAP_ITERATIONS, FEWEST_ITERATIONS, MAX_ITERATIONS


class Bootstrap(Algorithm):
    """Add bootstrap replicates to a model file."""

    ID = "bootstrap"
    GROUP = Group.EVALUATE
    TITLE = "Bootstrap a model"
    KEYWORDS = "uncertainty,replicates,confidence interval,standard deviation,resample"
    HELP = (
        "Refits the selected settings to records drawn with replacement, and saves the "
        "replicates in a new model file.\n"
        "Use it to learn how much a result owes to the sample. With that file, predictions "
        "get a standard deviation and a 95% interval, response curves get bands, and areas "
        "get intervals. The model's own map stays the same.\n"
        "The intervals leave out biased sampling, missing predictors and the choice of "
        "settings, so the truth lies outside them more often than one time in twenty."
    )

    def definitions(self) -> list[p.Definition]:
        return [
            vocabulary.model(),
            p.integer(
                "ITERATIONS",
                "Number of replicates",
                "More give steadier limits, and each adds the time of one map to an interval.",
                BOOTSTRAP_ITERATIONS,
                FEWEST_ITERATIONS,
                MAX_ITERATIONS,
            ),
            *p.advanced(vocabulary.seed(), vocabulary.threads()),
            p.file_output(
                "OUTPUT",
                "New model file",
                "The same model, with the replicates.",
                vocabulary.model_filter(),
                optional=False,
            ),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        from nichetune.engine.store.model_file import write_model
        from nichetune.engine.workflows.bootstrap import bootstrap

        path = outputs.file("OUTPUT")
        model = bootstrap(
            inputs.text("MODEL"),
            iterations=inputs.integer("ITERATIONS"),
            seed=inputs.integer("SEED"),
            progress=progress,
        )
        if path:
            write_model(model, path)
