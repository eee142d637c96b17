"""Select another candidate of a tuned model, without fitting anything again."""

from dataclasses import replace

from nichetune.engine.core.errors import user_error
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.settings import Rule, Tuning
from nichetune.engine.evaluation.selection import Selection, select
from nichetune.engine.report.summary import log_selection
from nichetune.engine.store.model_file import read_model
from nichetune.engine.store.tuned_model import TunedModel


def select_model(
    model: TunedModel | PathLike,
    rule: Rule = Tuning.rule,
    candidate: str = "",
    progress: Progress = LOGGED,
) -> TunedModel:
    """The same model with the named candidate selected or, without a name, the rule's choice.

    Use it to see whether a conclusion depends on the rule. With a rule, the result is what
    `tune` would have given with that rule.

    Args:
        model: A tuned model, or its file.
        rule: The rule that selects.
        candidate: A candidate's name, in place of the rule.
        progress: Receives messages, and can cancel.

    Returns:
        The model with its new selection.

    Example:
        >>> nt.select_model("montana.nichetune", nt.Rule.BIC).selection.asked.value
        'bic'
    """
    model = read_model(model).as_shared()
    if not model.design.n_records:
        raise user_error(
            "An imported model has one candidate and no scores, so there is nothing to select. "
            "Use it as it is, or give a model from nichetune:tune."
        )
    if candidate.strip():
        outcome = model.outcome(candidate)
        model.batch_predictor([outcome])  # refuses a candidate whose fit failed
        chosen = replace(model, selection=Selection(outcome.candidate.settings, None, None))
    else:
        repeating = {**model.parameters, "SELECTION": list(Rule).index(rule)}
        chosen = replace(
            model,
            selection=select(model.method, model.outcomes, model.default, rule),
            settings=replace(model.settings, tuning=replace(model.settings.tuning, rule=rule)),
            parameters=repeating if model.parameters else {},
        )
    progress.tell("Selected until now: {name}.", name=model.selection.settings)
    if model.replicates and model.replicates.candidate != chosen.selection.settings:
        chosen = replace(chosen, replicates=None)
        progress.alert(
            "Its bootstrap replicates are dropped. Run nichetune:bootstrap on the new model."
        )
    if model.nested and chosen.selection.asked is not model.selection.asked:
        settings = replace(chosen.settings, tuning=replace(chosen.settings.tuning, nested=False))
        chosen = replace(chosen, nested=None, settings=settings)
        progress.alert("The nested validation was of the earlier rule, and is dropped.")
    log_selection(chosen, progress)
    return chosen
