"""nichetune:importance."""

from nichetune.algorithms import Inputs, Outputs, Progress
from nichetune.algorithms.shared import parameters as p
from nichetune.algorithms.shared import projection, vocabulary
from nichetune.algorithms.shared.base import Algorithm, Group
from nichetune.engine.core.text import tr


class Importance(Algorithm):
    """Rank a model's predictors and draw its response curves."""

    ID = "importance"
    GROUP = Group.EVALUATE
    TITLE = "Predictor importance and response curves"
    KEYWORDS = "permutation,jackknife,variable contribution,partial dependence,gain,clamping"
    HELP = (
        "Measures how much a model relies on each predictor, and draws how suitability "
        "responds to it.\n"
        "Use it to see whether the model makes ecological sense, and how it would extrapolate "
        "before you project it. It needs only the model file.\n"
        "Permutation importance is the drop in training AUC when a predictor is shuffled. "
        "Correlated predictors share theirs by chance, so also compare the refits with each "
        "predictor alone and left out."
    )

    def definitions(self) -> list[p.Definition]:
        return [
            vocabulary.model(),
            p.flag(
                "JACKKNIFE",
                "Refit with each predictor alone and left out",
                "Maxent's jackknife of predictors. It takes two fits a predictor.",
                True,
            ),
            *p.advanced(
                projection.candidate(),
                p.flag(
                    "CROSS_VALIDATE",
                    "Cross-validate the refits",
                    "Also score each refit on the model's folds, which takes a fit a fold.",
                    True,
                ),
                vocabulary.seed(),
                vocabulary.threads(),
            ),
            p.table_output("OUTPUT", "Importance", "A row a predictor, the most important first."),
            p.table_output(
                "CURVES",
                "Response curves",
                "The points of every curve, clamped and not, to plot in your own way.",
                ticked=False,
            ),
            p.page_output(
                "REPORT",
                "Report",
                "A page with the figures of importance and the response curves.",
            ),
            vocabulary.figures(),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        from nichetune.engine.workflows.importance import draw_importance, importance

        page = outputs.file("REPORT")
        folder = outputs.folder("FIGURES") if outputs.wants("FIGURES") else None
        draws = bool(page or folder)
        found = importance(
            inputs.text("MODEL"),
            inputs.text("CANDIDATE"),
            inputs.flag("JACKKNIFE"),
            inputs.flag("CROSS_VALIDATE"),
            inputs.integer("SEED"),
            curves_only=outputs.wants("CURVES") and not (draws or outputs.wants("OUTPUT")),
            progress=progress.part(0, 0.8 if draws else 1),
        )
        outputs.are_of(found.model.species)
        outputs.table("OUTPUT", found.table, tr("Importance"))
        outputs.table("CURVES", found.curve_table, tr("Response curves"))
        if draws:
            draw_importance(found, page, folder, progress.part(0.8, 1))
