"""The top of a report: what was selected, and why."""

from nichetune.engine.core.labels import label
from nichetune.engine.core.prose import prose
from nichetune.engine.core.settings import Rule
from nichetune.engine.core.text import numeral, tr
from nichetune.engine.evaluation.outcomes import Outcome, relative_scores
from nichetune.engine.evaluation.scoring import headline_columns, metric
from nichetune.engine.evaluation.selection import eligible
from nichetune.engine.report import page
from nichetune.engine.report.words import criterion
from nichetune.engine.store.tuned_model import TunedModel

WELL_SUPPORTED = 2.0
"""Candidates within this ΔAICc of the best are commonly taken to have substantial support."""


def ranking_rule(model: TunedModel) -> Rule | None:
    """The rule that made the choice, if it ranks candidates."""
    return None if model.selection.used is Rule.DEFAULT_SETTINGS else model.selection.used


def ordering_rule(model: TunedModel) -> Rule | None:
    """The rule that chose or else the first that can rank the candidates."""
    rules = (ranking_rule(model), Rule.AICC, Rule.AUC_VAL, Rule.AUC_TRAIN)
    return next((rule for rule in rules if rule and eligible(rule, model.outcomes)), None)


def all_scores(model: TunedModel) -> dict[Outcome, dict[str, float]]:
    """Each candidate's scores. Only those in the grid have deltas."""
    relative = dict(zip(model.outcomes, relative_scores(model.outcomes), strict=True))
    return {o: {**o.scores, **relative.get(o, {})} for o in (*model.outcomes, model.default)}


def lead(model: TunedModel, n_cautions: int) -> page.Html:
    """The box that states the choice."""
    name = page.strong(model.method.long_name(model.selected.candidate))
    cautions = tr("Read the cautions on this run ({count}).", count=n_cautions)
    return page.element(
        "div",
        page.paragraph(tr("Selected:"), " ", name),
        page.paragraph(prose([_reason(model), _rivals(model), _against_default(model)])),
        page.paragraph(model.nested.sentence(model.selected.scores)) if model.nested else "",
        page.paragraph(page.link("#cautions", cautions)) if n_cautions else "",
        class_="lead",
    )


def tiles(model: TunedModel) -> page.Html:
    """The selected candidate's main numbers, at a glance."""
    scores = model.selected.scores
    names = [*headline_columns(), *(() if "auc_val_avg" in scores else ["auc_train"])]
    shown = [(tr("Records"), numeral(model.design.n_records))] + [
        (metric(name).title, page.number(scores[name], metric(name).format))
        for name in names
        if name in scores
    ]
    cells = (page.element("div", page.strong(value), title) for title, value in shown)
    return page.element("div", *cells, class_="tiles")


def _reason(model: TunedModel) -> str:
    asked, used = model.selection.asked, model.selection.used
    if used is None:
        return tr("This candidate was chosen by name, not by a rule.")
    fallback = ""
    if asked and model.selection.fallback:
        fallback = tr("No candidate was eligible under the rule “{rule}”.", rule=label(asked))
    if used is Rule.DEFAULT_SETTINGS and model.method.members(model.selected.candidate):
        return prose([fallback, tr("It is the equal mean of its members; no score selected it.")])
    if used is Rule.DEFAULT_SETTINGS:
        return prose([fallback, tr("The default settings were kept.")])
    count, total = len(eligible(used, model.outcomes)), len(model.outcomes)
    if count == 1:
        why = tr("This is the only candidate eligible under the rule “{rule}”.", rule=label(used))
    elif count == total:
        why = tr(
            "Of the {count} candidates, this has {criterion}.",
            count=count,
            criterion=criterion(used),
        )
    else:
        why = tr(
            "Of the {count} eligible candidates, out of {total}, this has {criterion}.",
            count=count,
            total=total,
            criterion=criterion(used),
        )
    return prose([fallback, why])


def _rivals(model: TunedModel) -> str:
    deltas = [s["delta_aicc"] for s in relative_scores(model.outcomes) if "delta_aicc" in s]
    if model.selection.used is not Rule.AICC or len(deltas) < 2:
        return ""
    rivals = sum(delta <= WELL_SUPPORTED for delta in deltas) - 1
    if rivals == 0:
        return tr("No other is within 2 AICc units of it.")
    if rivals == 1:
        return tr("One other is within 2 AICc units, and so about as well supported.")
    return tr(
        "{count} others are within 2 AICc units, and so about as well supported.", count=rivals
    )


def _against_default(model: TunedModel) -> str:
    selected, default = model.selected, model.default
    if selected is default:
        is_said = model.selection.used is Rule.DEFAULT_SETTINGS
        return "" if is_said else tr("These are also the default settings.")
    name = model.method.short_name(default.candidate)
    if default.model is None:
        return tr("The default settings ({name}) could not be fitted.", name=name)
    sentences = [tr("The default settings are {name}.", name=name)]
    if "aicc" in selected.scores and "aicc" in default.scores:
        gap = default.scores["aicc"] - selected.scores["aicc"]
        if round(gap, 1) > 0:
            sentences.append(tr("Their AICc is {gap:.1f} higher (worse).", gap=gap))
        elif round(gap, 1) < 0:
            sentences.append(tr("Their AICc is {gap:.1f} lower (better).", gap=-gap))
        else:
            sentences.append(tr("Their AICc is the same."))
    if "or_10p_avg" in selected.scores and "or_10p_avg" in default.scores:
        sentences.append(
            tr(
                "At the 10% threshold they omit {theirs:.1%} of a fold's withheld records on "
                "average, and the selected settings {ours:.1%}.",
                theirs=default.scores["or_10p_avg"],
                ours=selected.scores["or_10p_avg"],
            )
        )
    return prose(sentences)
