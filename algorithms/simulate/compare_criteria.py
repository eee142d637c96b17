"""nichetune:comparecriteria."""

from collections.abc import Iterable

from nichetune.algorithms import Inputs, Outputs, Progress
from nichetune.algorithms.shared import parameters as p
from nichetune.algorithms.shared import projection, vocabulary
from nichetune.algorithms.shared.base import Algorithm, Group
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.experiment import Experiment
from nichetune.engine.core.lists import parse_class_sets, parse_multipliers, parse_numbers
from nichetune.engine.core.text import tr


class CompareCriteria(Algorithm):
    """Warren and Seifert's experiment on the user's own species."""

    ID = "comparecriteria"
    GROUP = Group.SIMULATE
    TITLE = "Compare selection criteria"
    KEYWORDS = "warren,seifert,aicc,bic,auc,simulation,model complexity,known truth"
    HELP = (
        "Tests which selection criterion recovers a known truth on your species and "
        "landscape.\n"
        "Use it to choose or defend the selection rule for tuning. It repeats Warren and "
        "Seifert's (2011) experiment: Maxent fits of the model's records stand as truths, "
        "records are drawn from each, and AICc, BIC and three kinds of AUC each choose among "
        "new fits.\n"
        "The choices are scored against the truth for suitability (I), the ranking of cells "
        "(RR) and the predictors' importance (M), and in the future if you give one.\n"
        "The defaults make ten trials at each sample size. Raise the replicates before you "
        "rely on small differences."
    )

    def definitions(self) -> list[p.Definition]:
        return [
            vocabulary.model(),
            *projection.predictor_parameters(),
            p.rasters(
                "FUTURE_PREDICTORS",
                "Future predictor rasters",
                "A scenario in which the fits are scored too. Give predictors that it lacks "
                "as STATIC_PREDICTORS. When it is given, PREDICTOR_NAMES applies to it alone.",
                optional=True,
            ),
            p.text(
                "SAMPLE_SIZES",
                "Sample sizes",
                "How many records to draw from each truth, with commas between the sizes.",
                _typed(Experiment.sample_sizes),
            ),
            p.integer(
                "REPLICATES",
                "Replicates",
                "How many trials to run for each truth and sample size.",
                Experiment.replicates,
                least=1,
            ),
            p.flag(
                "BLOCK_FOLDS",
                "Also compare the rules that use block folds",
                "Adds the four rules that cross-validate, and Maxent's default settings. Each "
                "trial then makes six times as many fits.",
                Experiment.block_folds,
            ),
            *p.advanced(
                *_design(), vocabulary.study_area(), vocabulary.seed(), vocabulary.threads()
            ),
            p.table_output(
                "OUTPUT",
                "Criteria",
                "A row for each criterion and sample size, with the scores of its choices.",
            ),
            p.table_output(
                "FITS",
                "Every fit",
                "A row for each candidate of each trial, with its scores and niche breadth.",
            ),
            p.page_output(
                "REPORT",
                "Report",
                "The paper's figures and tests, for this species.",
            ),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        from nichetune.engine.workflows.compare_criteria import compare_criteria

        comparison = compare_criteria(
            inputs.text("MODEL"),
            projection.read_predictors(inputs),
            inputs.rasters("FUTURE_PREDICTORS"),
            _read_experiment(inputs),
            study_area=inputs.optional_table("STUDY_AREA"),
            matching=projection.read_matching(inputs),
            seed=inputs.integer("SEED"),
            progress=progress.part(0, 0.9),
        )
        outputs.are_of(comparison.subject)
        outputs.table("OUTPUT", comparison.summary, tr("Criteria"))
        outputs.table("FITS", comparison.fits, tr("Simulated fits"))
        if path := outputs.file("REPORT"):
            from nichetune.engine.report.criteria import write_comparison

            write_comparison(comparison, path, progress.part(0.9, 1))


def _typed(numbers: Iterable[float]) -> str:
    return ",".join(f"{value:g}" for value in numbers)


def _design() -> list[p.Parameter]:
    classes_tip = tr(
        "Class sets with commas between them, such as LQ,LQH. By default, Maxent's own for the "
        "number of records."
    )
    return [
        p.text(
            "TRUTH_MULTIPLIERS",
            "Multipliers of the truths",
            "The model's records are fitted at each of these, to make truths of any complexity.",
            _typed(Experiment.truth_multipliers),
        ),
        p.text(
            "MULTIPLIERS",
            "Multipliers of the candidates",
            "The simulated records are fitted at each of these, and the criteria choose one.",
            _typed(Experiment.multipliers),
        ),
        p.text("TRUTH_CLASSES", "Feature class sets of the truths", classes_tip),
        p.text("FEATURE_CLASSES", "Feature class sets of the candidates", classes_tip),
        p.number(
            "TEST_PERCENT",
            "Records withheld for testing (%)",
            "The share of each trial's records that its candidates are not fitted to.",
            Experiment.test_percent,
            most=100,
        ),
        vocabulary.n_background(Experiment.n_background),
        p.integer(
            "N_CELLS",
            "Most cells in the landscape",
            "If the rasters have more valid cells, a seeded sample of this many stands in for "
            "them, so that time and memory do not grow with the rasters.",
            Experiment.n_cells,
            least=1,
        ),
    ]


def _read_experiment(inputs: Inputs) -> Experiment:
    def classes(name: str) -> tuple[str, ...]:
        return parse_class_sets(inputs.typed(name)) if inputs.typed(name) else ()

    sizes = parse_numbers(inputs.typed("SAMPLE_SIZES"), tr("sample sizes"))
    if not all(size.is_integer() and size > 0 for size in sizes):
        raise user_error(
            "Write SAMPLE_SIZES as whole numbers without thousands separators: 100,1000."
        )
    return Experiment(
        truth_multipliers=parse_multipliers(inputs.typed("TRUTH_MULTIPLIERS")),
        multipliers=parse_multipliers(inputs.typed("MULTIPLIERS")),
        sample_sizes=tuple(map(int, sizes)),
        test_percent=inputs.number("TEST_PERCENT"),
        replicates=inputs.integer("REPLICATES"),
        truth_classes=classes("TRUTH_CLASSES"),
        feature_classes=classes("FEATURE_CLASSES"),
        block_folds=inputs.flag("BLOCK_FOLDS"),
        n_background=inputs.integer("N_BACKGROUND"),
        n_cells=inputs.integer("N_CELLS"),
    )
