"""nichetune:selectpredictors."""

from nichetune.algorithms import Inputs, Outputs, Progress
from nichetune.algorithms.shared import parameters as p
from nichetune.algorithms.shared import tuning, vocabulary
from nichetune.algorithms.shared.base import Algorithm, Group
from nichetune.engine.core.text import tr


class SelectPredictors(Algorithm):
    """Choose predictors by backward elimination."""

    ID = "selectpredictors"
    GROUP = Group.TUNE
    TITLE = "Select predictors by validation"
    KEYWORDS = "variable selection,backward elimination,stepwise,nested cross-validation"
    HELP = (
        "Drops predictors one at a time, and keeps the fewest that predict withheld records "
        "about as well as any set.\n"
        "Use it when you have more predictors than your records can support. It takes the same "
        "records, folds and candidates as “Tune a niche model”, to which the output raster "
        "goes next.\n"
        "The choice inflates its own folds' scores. For a score to report, tick “Nested "
        "validation”."
    )

    def definitions(self) -> list[p.Definition]:
        return [
            *tuning.data_parameters(),
            *vocabulary.species_choice(),
            vocabulary.keep(),
            *p.advanced(tuning.use_absences()),
            *tuning.partition_parameters(),
            tuning.nested(),
            *tuning.grid_parameters(),
            *vocabulary.table_format(),
            *p.advanced(vocabulary.seed(), vocabulary.threads()),
            p.raster_output(
                "OUTPUT",
                "Selected predictors",
                "The selected predictors in the study area. It needs predictor rasters.",
            ),
            p.table_output(
                "RESULTS",
                "Predictor selection",
                "A row for each number of predictors, with its metrics.",
            ),
            p.file_output(
                "FIGURE",
                "Figure",
                "The validation AUC against the predictors left.",
                "SVG (*.svg);;PNG (*.png)",
            ),
            *tuning.nested_outputs(),
            p.text_result("SELECTED", "Selected predictors"),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        from nichetune.algorithms.shared.styles import first_predictor
        from nichetune.engine.workflows.select_predictors import select_predictors

        study, grid = tuning.read_study(inputs), tuning.read_nested_tuning(inputs, outputs)
        has_rasters, path = study.predictors or study.categorical_predictors, None
        if has_rasters or not outputs.is_temporary("OUTPUT"):
            path = outputs.raster("OUTPUT", tr("Selected predictors"), first_predictor)
        folds, seed = tuning.read_partitioning(inputs), inputs.integer("SEED")
        found = select_predictors(
            study, path, inputs.fields("KEEP"), grid, folds, inputs.sampling(), seed, progress
        )
        outputs.group = found.species
        outputs.value("SELECTED", ",".join(found.selected))
        outputs.table("RESULTS", found.results, tr("Predictor selection"))
        tuning.write_nested(found.nested, outputs)
        if path := outputs.file("FIGURE"):
            found.save_figure(path)
