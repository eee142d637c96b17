"""nichetune:evaluate."""

from nichetune.algorithms import Inputs, Outputs, Progress
from nichetune.algorithms.shared import parameters as p
from nichetune.algorithms.shared import projection, vocabulary
from nichetune.algorithms.shared.base import Algorithm, Group
from nichetune.engine.core.settings import MAX_ROC_OMISSION, ROC_OMISSION
from nichetune.engine.core.text import tr


class Evaluate(Algorithm):
    """Score a model on independent records."""

    ID = "evaluate"
    GROUP = Group.EVALUATE
    TITLE = "Evaluate with independent records"
    KEYWORDS = "validation,test,auc,boyce,tss,omission,binomial,partial roc,absences"
    HELP = (
        "Scores a model on records that played no part in fitting or selecting it.\n"
        "Use it when you have a second survey, or records from another region or time. "
        "Presences give AUC, the Boyce index, omission rates with a binomial test, and a "
        "partial ROC. Absences add the true skill statistic and the correlation.\n"
        "Without predictor rasters, the values come from the points' own fields. Sites where "
        "a training record lies are left out, since they would inflate the scores."
    )

    def definitions(self) -> list[p.Definition]:
        return [
            vocabulary.model(),
            p.described(
                vocabulary.occurrences(),
                tr(
                    "The independent records, as a point layer or table. Rows that its presence "
                    "field marks as absent count as absences."
                ),
            ),
            p.points(
                "ABSENCES",
                "Absences",
                "Surveyed places where the species was not found.",
                optional=True,
            ),
            *projection.predictor_parameters(),
            vocabulary.study_area(),
            *vocabulary.species_choice(),
            *p.advanced(*_data_options(), *_metric_options()),
            *vocabulary.table_format(),
            *p.advanced(vocabulary.seed(), vocabulary.threads()),
            p.table_output("OUTPUT", "Evaluation", "One row of metrics.", optional=False),
            p.table_output(
                "OUTPUT_POINTS",
                "Predictions at the sites",
                "The sites that were used, with what was observed and the prediction.",
                p.SourceType.VectorPoint,
            ),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        from nichetune.algorithms.shared.styles import observed_and_predicted
        from nichetune.engine.store.model_file import read_model
        from nichetune.engine.workflows.evaluate import Evidence, evaluate

        model = read_model(inputs.text("MODEL"))
        evidence = Evidence(
            inputs.table("OCCURRENCES"),
            projection.read_predictors(inputs),
            absences=inputs.optional_table("ABSENCES"),
            background=inputs.optional_table("BACKGROUND"),
            study_area=inputs.optional_table("STUDY_AREA"),
            keep_training_sites=inputs.flag("KEEP_TRAINING_SITES"),
            table_format=inputs.table_format(),
        )
        found = evaluate(
            model,
            evidence,
            candidate=inputs.text("CANDIDATE"),
            clamp=inputs.flag("CLAMP"),
            threshold=inputs.optional_number("THRESHOLD"),
            roc_omission=inputs.number("ROC_OMISSION"),
            sampling=inputs.sampling(),
            matching=projection.read_matching(inputs),
            seed=inputs.integer("SEED"),
            progress=progress,
        )
        outputs.are_of(model.species)
        if outputs.wants("OUTPUT_POINTS"):
            title = tr("Test sites")
            style = observed_and_predicted(with_absences=found.scores["n_absent"] > 0)
            outputs.table("OUTPUT_POINTS", found.predictions, title, style)
        outputs.table("OUTPUT", found.results, tr("Evaluation"))


def _data_options() -> list[p.Parameter]:
    return [
        p.flag(
            "KEEP_TRAINING_SITES",
            "Keep sites where a training record lies",
            "For a later survey of the same places. Otherwise these are not independent.",
            False,
        ),
        vocabulary.background(),
        vocabulary.n_background(),
        vocabulary.whole_raster(),
    ]


def _metric_options() -> list[p.Parameter]:
    return [
        projection.candidate(),
        vocabulary.clamp(),
        p.number(
            "THRESHOLD",
            "Further threshold (suitability, 0 to 1)",
            "Tested beside the minimum and the tenth percentile of the training records.",
            None,
            most=1.0,
        ),
        p.number(
            "ROC_OMISSION",
            "Omission that the partial ROC tolerates (%)",
            "The share of records that may be in error, called E by Peterson and others.",
            ROC_OMISSION,
            most=MAX_ROC_OMISSION,
        ),
    ]
