"""nichetune:importlambdas."""

from nichetune.algorithms import Inputs, Outputs, Progress
from nichetune.algorithms.shared import parameters as p
from nichetune.algorithms.shared import vocabulary
from nichetune.algorithms.shared.base import Algorithm, Group


class ImportLambdas(Algorithm):
    """Turn a model of Maxent's Java program into a model file."""

    ID = "importlambdas"
    GROUP = Group.EXCHANGE
    TITLE = "Import a Maxent lambdas file"
    KEYWORDS = "maxent.jar,java,dismo,coefficients,convert,read"
    HELP = (
        "Turns a model made by Maxent's Java program into a model file.\n"
        "Use it to map a published or earlier model on new rasters, or to test it against "
        "independent records. It predicts here as it does there.\n"
        "A lambdas file holds no training samples, so steps that need them refuse the model: "
        "cumulative output, thresholds from training records, null models and importance."
    )

    def definitions(self) -> list[p.Definition]:
        return [
            p.file(
                "INPUT",
                "Lambdas file",
                "The species' .lambdas file, from Maxent's output folder.",
                vocabulary.lambdas_filter(),
            ),
            p.text(
                "SPECIES", "Species", "The name for layers and tables. By default, the file's name."
            ),
            p.file_output(
                "MODEL",
                "Model file",
                "The model, for later steps.",
                vocabulary.model_filter(),
                optional=False,
            ),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        from nichetune.engine.store.model_file import write_model
        from nichetune.engine.workflows.lambdas import import_lambdas

        model = import_lambdas(inputs.text("INPUT"), inputs.text("SPECIES"), progress)
        if path := outputs.file("MODEL"):
            write_model(model, path)
