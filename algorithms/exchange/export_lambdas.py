"""nichetune:exportlambdas."""

from nichetune.algorithms import Inputs, Outputs, Progress
from nichetune.algorithms.shared import parameters as p
from nichetune.algorithms.shared import projection, vocabulary
from nichetune.algorithms.shared.base import Algorithm, Group


class ExportLambdas(Algorithm):
    """Write a candidate for Maxent's Java program."""

    ID = "exportlambdas"
    GROUP = Group.EXCHANGE
    TITLE = "Export a Maxent lambdas file"
    KEYWORDS = "maxent.jar,java,rmaxent,coefficients,convert,write"
    HELP = (
        "Writes a candidate as a lambdas file, which Maxent's Java program can project.\n"
        "Use it to hand a model to someone who works with that program, or to publish its "
        "coefficients. With clamping on, both programs give the same map.\n"
        "The file holds no records. It cannot give cumulative output."
    )

    def definitions(self) -> list[p.Definition]:
        return [
            vocabulary.model(),
            projection.candidate(),
            p.file_output(
                "OUTPUT",
                "Lambdas file",
                "The candidate's features and coefficients, as text.",
                vocabulary.lambdas_filter(),
                optional=False,
            ),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        from nichetune.engine.workflows.lambdas import export_lambdas

        if path := outputs.file("OUTPUT"):
            export_lambdas(inputs.text("MODEL"), path, inputs.text("CANDIDATE"), progress)
