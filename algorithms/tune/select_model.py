"""nichetune:selectmodel."""

from nichetune.algorithms import Inputs, Outputs, Progress
from nichetune.algorithms.shared import parameters as p
from nichetune.algorithms.shared import vocabulary
from nichetune.algorithms.shared.base import Algorithm, Group
from nichetune.engine.core.settings import Rule
from nichetune.engine.core.text import tr


class SelectModel(Algorithm):
    """Select another candidate of a model file."""

    ID = "selectmodel"
    GROUP = Group.TUNE
    TITLE = "Select another candidate"
    KEYWORDS = "model selection,rule,aicc,bic,auc,omission,choose"
    HELP = (
        "Selects a candidate by another rule or by name, and saves a new model file.\n"
        "Use it when the results table or the report speaks for other settings, or to see "
        "whether a conclusion depends on the rule. Nothing is fitted again: the model file "
        "holds every candidate.\n"
        "Choose the rule before you look at test data, or their scores will be optimistic."
    )

    def definitions(self) -> list[p.Definition]:
        return [
            vocabulary.model(),
            vocabulary.selection(),
            p.text(
                "CANDIDATE",
                "Or the candidate named",
                "A name in the results table, such as fc.LQ_rm.2, or just LQ 2. It takes the "
                "place of the rule.",
            ),
            p.file_output(
                "OUTPUT",
                "New model file",
                "The same candidates, with the new selection.",
                vocabulary.model_filter(),
                optional=False,
            ),
            p.table_output(
                "RESULTS",
                "Results",
                "A row a candidate, with the new selection marked.",
                ticked=False,
            ),
            p.text_result("SELECTED", "Selected candidate"),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        from nichetune.algorithms.shared.table_styles import ranked
        from nichetune.engine.store.model_file import write_model
        from nichetune.engine.workflows.select_model import select_model

        rule = inputs.choice("SELECTION", Rule)
        model = select_model(inputs.text("MODEL"), rule, inputs.text("CANDIDATE"), progress)
        if path := outputs.file("OUTPUT"):
            write_model(model, path)
        outputs.are_of(model.species)
        outputs.table("RESULTS", model.results, tr("Results"), view=ranked(model))
        outputs.value("SELECTED", model.selection.settings)
