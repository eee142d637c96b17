"""nichetune:report."""

from nichetune.algorithms import Inputs, Outputs, Progress
from nichetune.algorithms.shared import parameters as p
from nichetune.algorithms.shared import projection, vocabulary
from nichetune.algorithms.shared.base import Algorithm, Group
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.parameter_names import renamed
from nichetune.engine.core.text import tr


class Report(Algorithm):
    """Write the report on a model."""

    ID = "report"
    GROUP = Group.EVALUATE
    TITLE = "Report on a model"
    KEYWORDS = "html,figures,methods,odmap,paper,tuning plot,citations"
    HELP = (
        "Writes one HTML page on a tuned model: what was selected and why, with figures, "
        "cautions and a methods text that covers the whole study.\n"
        "Use it to judge a run, to send it to a colleague, or to start a paper. The page works "
        "offline and prints well, and it ends with the command that repeats the run.\n"
        "Give the predictor rasters to add maps of the selected and the default settings, "
        "and the results of a test, null models or scenarios to add those."
    )

    def definitions(self) -> list[p.Definition]:
        return [
            vocabulary.model(),
            *projection.predictor_parameters(),
            p.points(
                "EVALUATION",
                "Results of an independent test",
                "The metrics that nichetune:evaluate gave for this model.",
                optional=True,
            ),
            p.points(
                "NULL_MODELS",
                "Results of a null test",
                "The summary that nichetune:nullmodels gave for this model.",
                optional=True,
            ),
            p.points(
                "SCENARIO_SUMMARY",
                "Summary of scenarios",
                "The summary of this model's scenarios. It may hold other species too.",
                optional=True,
            ),
            *p.advanced(
                p.flag(
                    "HIDE_RECORDS",
                    "Keep the records out of the report",
                    "For sensitive species: no record or study area is drawn, and importance, "
                    "which needs the records, is left out.",
                    False,
                ),
                vocabulary.threads(),
            ),
            p.page_output(
                "OUTPUT",
                "Report",
                "The page, with its figures inside it.",
                optional=False,
            ),
            vocabulary.figures(),
            p.file_output(
                "ODMAP",
                "ODMAP fields",
                "The fields of the ODMAP protocol that the run knows, to upload to its web app.",
                tr("CSV files") + " (*.csv)",
                ticked=False,
            ),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        from nichetune.engine.workflows.report import report

        if (path := outputs.file("OUTPUT")) is None:
            raise user_error("{name} is needed.", name=renamed("OUTPUT"))
        report(
            inputs.text("MODEL"),
            path,
            projection.read_predictors(inputs),
            outputs.folder("FIGURES") if outputs.wants("FIGURES") else None,
            outputs.file("ODMAP"),
            inputs.flag("HIDE_RECORDS"),
            projection.read_matching(inputs),
            progress,
            evaluation=inputs.optional_table("EVALUATION"),
            null_models=inputs.optional_table("NULL_MODELS"),
            scenario_summary=inputs.optional_table("SCENARIO_SUMMARY"),
        )
