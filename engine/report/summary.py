"""The end of a tuning run's log: what was selected, against the default settings."""

from nichetune.engine.core.labels import label
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import tr
from nichetune.engine.evaluation.outcomes import Outcome
from nichetune.engine.evaluation.scoring import headline_columns, metric
from nichetune.engine.store.tuned_model import TunedModel


def log_optimality(model: TunedModel, progress: Progress) -> None:
    """Log how many fits there were and how close to optimal the worst one is."""
    outcomes = dict.fromkeys((*model.outcomes, model.default))
    errors = [outcome.scores.get("kkt_violation") for outcome in outcomes]
    errors += [fold.scores.get("kkt_violation") for outcome in outcomes for fold in outcome.folds]
    if known := [error for error in errors if error is not None]:
        progress.tell(
            "{count} fits solved to optimality; the largest KKT violation is {error:.1e}.",
            count=len(known),
            error=max(known),
        )
    failed = sum(outcome.model is None for outcome in outcomes)
    failed += sum("auc_train" not in fold.scores for outcome in outcomes for fold in outcome.folds)
    if failed:
        progress.alert("{count} fits failed; the notes in the results say why.", count=failed)


def log_selection(model: TunedModel, progress: Progress) -> None:
    """Log the selected candidate, and compare it with the default settings."""
    selection, selected, default = model.selection, model.selected, model.default
    if selection.fallback:
        progress.alert("Note: {fallback}.", fallback=selection.fallback)
    rule = tr("Chosen by name") if selection.used is None else label(selection.used)
    progress.tell("Selected ({rule}): {scores}.", rule=rule, scores=_scores(selected))
    if model.nested:
        progress.info(model.nested.sentence(selected.scores))
    if selected.scores.get("ncoef") == 0:
        progress.alert(
            "The selected model has no coefficients, so its map is flat. Try lower multipliers."
        )
    if selected is default:
        progress.tell("These are also the default settings.")
        return
    progress.tell("Default settings: {scores}.", scores=_scores(default))
    if "aicc" in selected.scores and "aicc" in default.scores:
        progress.tell(
            "AICc of the default settings minus that of the selected candidate: {gap:+.1f}.",
            gap=default.scores["aicc"] - selected.scores["aicc"],
        )


def _scores(outcome: Outcome) -> str:
    shown = (name for name in ("aicc", *headline_columns()) if name in outcome.scores)
    parts = [f"{metric(name).title} {outcome.scores[name]:{metric(name).format}}" for name in shown]
    return ", ".join([outcome.candidate.settings, *parts])
