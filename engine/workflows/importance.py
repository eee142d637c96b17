"""What a model owes to each predictor: importance, refits and response curves."""

from dataclasses import replace

import numpy as np

from nichetune.engine.core.files import PathLike, Staging
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.settings import DEFAULT_SEED, Scheme
from nichetune.engine.core.text import listing, tr
from nichetune.engine.evaluation.importance import refit
from nichetune.engine.methods.base import needs_all_species
from nichetune.engine.partition.folds import NO_FOLD, Folds
from nichetune.engine.report.explanation import Explanation, explain
from nichetune.engine.store.model_file import read_model
from nichetune.engine.store.tuned_model import TunedModel


def importance(
    model: TunedModel | PathLike,
    candidate: str = "",
    jackknife: bool = True,
    cross_validate: bool = True,
    seed: int = DEFAULT_SEED,
    curves_only: bool = False,
    progress: Progress = LOGGED,
) -> Explanation:
    """Find which predictors a candidate relies on, and how it responds to them.

    `jackknife` refits it with each predictor alone and left out, and `cross_validate` scores those
    refits on the model's folds. Only with `curves_only` will a model without records do.

    Args:
        model: A tuned model, or its file.
        candidate: A candidate's name; by default the selected one.
        jackknife: Refit with each predictor alone and left out.
        cross_validate: Score those refits on the folds.
        seed: The seed of the shuffles.
        curves_only: Give only the response curves.
        progress: Receives messages, and can cancel.

    Returns:
        The results, with the tables `table` and `curve_table`.

    Example:
        >>> len(nt.importance("montana.nichetune", jackknife=False).table)
        5
    """
    model = read_model(model).as_shared()
    outcome = model.outcome(candidate)
    if not curves_only:
        model.distinct_rows(tr("Importance"))
    refits = jackknife and not curves_only
    if refits and model.method.is_joint(model.settings.tuning):
        progress.alert("The jackknife is left out. {why}", why=needs_all_species())
        refits = False
    found = explain(model, outcome, seed, progress.part(0, 0.1 if refits else 1))
    if curves_only:
        return found
    shares = (f"{row['predictor']} {row['importance']:.1f}%" for row in found.table.rows())
    progress.tell(
        "Permutation importance in {name}: {shares}.",
        name=outcome.candidate.settings,
        shares=listing(shares),
    )
    if not refits:
        return found
    samples, folds = model.samples, model.folds
    if not cross_validate:
        whole = (np.full(len(points), NO_FOLD) for points in (samples.records, samples.background))
        folds = Folds.numbered(Scheme.NONE.value, 0, *whole)
    tuning, part = model.settings.tuning, progress.part(0.1, 1)
    return replace(
        found, refits=refit(model.method, outcome.candidate, samples, folds, tuning, part)
    )


def draw_importance(
    found: Explanation,
    report: PathLike | None = None,
    figures: PathLike | None = None,
    progress: Progress = LOGGED,
) -> None:
    """Draw what `importance` found: as an HTML page, and into a folder as SVG and PNG files.

    Args:
        found: The result of `importance`.
        report: The HTML page.
        figures: A folder for the figures.
        progress: Receives messages, and can cancel.

    Example:
        >>> nt.draw_importance(nt.importance("montana.nichetune", jackknife=False), "found.html")
    """
    from nichetune.engine.report.importance_page import write_importance_page
    from nichetune.engine.report.sheet import Sheet

    with Staging() as staging:
        sheet = Sheet(progress)
        write_importance_page(sheet, found, staging.path_for(report) if report else None)
        if figures:
            sheet.save_figures(figures, staging)
