"""The report's tables."""

from dataclasses import replace
from itertools import islice

from nichetune.engine.core import citations
from nichetune.engine.core.labels import label
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.settings import Rule
from nichetune.engine.core.text import tr
from nichetune.engine.data.tables import Table
from nichetune.engine.evaluation.outcomes import Outcome
from nichetune.engine.evaluation.scoring import fold_metrics, headline_columns, metric
from nichetune.engine.evaluation.selection import ranking
from nichetune.engine.maps.agreement import selected_against_default
from nichetune.engine.raster.stack import Stack
from nichetune.engine.report import page
from nichetune.engine.report.choice import all_scores, ordering_rule
from nichetune.engine.report.sheet import Sheet
from nichetune.engine.report.words import has_spread, score_text
from nichetune.engine.store.tuned_model import TunedModel

_LEADERS = 10
_MOST_FOLD_ROWS = 30


def add_leaders(sheet: Sheet, model: TunedModel) -> None:
    """The best few candidates, by the rule that chose or else by the first that can rank them."""
    rule = ordering_rule(model)
    if rule is None or model.method.members(model.default.candidate):  # `add_members` has them
        return
    method, scores = model.method, all_scores(model)
    leaders = list(islice(ranking(method, rule, model.outcomes), _LEADERS))
    delta = "delta_bic" if rule is Rule.BIC else "delta_aicc"
    names = dict.fromkeys(["ncoef", delta, "auc_train", *headline_columns()])
    shown = {name: metric(name) for name in names if any(name in scores[o] for o in leaders)}
    headers = {"name": tr("Candidate")} | {name: each.title for name, each in shown.items()}
    rows = ({"name": method.short_name(o.candidate), **scores[o]} for o in leaders)
    sheet.table(
        Table.from_rows(tr("The leading candidates"), list(headers), rows),
        tr("In the order of the rule “{rule}”.", rule=label(rule)),
        tr("The selected one is shaded.") if model.selected in leaders else "",
        headers=headers,
        formats={name: each.format for name, each in shown.items()},
        marked=[place for place, outcome in enumerate(leaders) if outcome is model.selected],
    )


def compared(model: TunedModel) -> list[Outcome]:
    """The selected candidate and, if it is another and was fitted, the default one."""
    return [o for o in dict.fromkeys((model.selected, model.default)) if o.model is not None]


def _side_by_side(model: TunedModel, outcomes: dict[str, Outcome]) -> dict[str, list[str]]:
    """A column of titles, and for each outcome one with its name and then its scores."""
    scores = all_scores(model)
    known = {name.removesuffix("_avg") for outcome in outcomes.values() for name in scores[outcome]}
    shown = [n for n in ("ncoef", "aicc", "delta_aicc", "auc_train", *fold_metrics()) if n in known]
    columns = {"score": [tr("Settings"), *(metric(name).title for name in shown)]}
    for key, outcome in outcomes.items():
        scored = replace(outcome, scores=scores[outcome])
        name = model.method.short_name(outcome.candidate)
        columns[key] = [name, *(score_text(scored, n) for n in shown)]
    return columns


def add_members(sheet: Sheet, model: TunedModel) -> None:
    """The section that sets an ensemble beside each of its members."""
    outcomes = {outcome.candidate.settings: outcome for outcome in model.outcomes}
    columns = _side_by_side(model, outcomes)
    sheet.section("members", tr("The ensemble and its members"))
    sheet.say(
        tr(
            "All were fitted and scored on the same records and folds. To map where the members "
            "disagree, ask nichetune:predict for UNCERTAINTY."
        )
    )
    sheet.table(
        Table(
            tr("Scores of the ensemble and of each member"), {k: c[1:] for k, c in columns.items()}
        ),
        tr("Validation metrics are the mean ± SD over the folds.")
        if has_spread(*model.outcomes)
        else "",
        headers={key: cells[0] for key, cells in columns.items()} | {"score": ""},
        formats=dict.fromkeys(outcomes, ""),
    )


def add_comparison(
    sheet: Sheet, model: TunedModel, stack: Stack | None, progress: Progress
) -> None:
    """Selected against default, after Table 3 of Muscarella et al. (2014)."""
    outcomes = compared(model)
    columns = _side_by_side(model, dict(zip(("selected", "default"), outcomes, strict=False)))
    titles = {"score": "", "selected": tr("Selected"), "default": tr("Default")}
    if len(outcomes) == 2 and stack is None and model.records_hidden:
        sheet.say(tr("To add Schoener's D between the two, give PREDICTORS to nichetune:report."))
    elif len(outcomes) == 2:
        sheet.say(
            tr(
                "Schoener's D between the two predictions is {d}, where 1 means identical and 0 "
                "no overlap ({source}).",
                d=page.number(selected_against_default(model, stack, progress)),
                source=citations.OVERLAP,
            ),
            tr("It compares their raw output on the background points.")
            if stack is None
            else tr("It compares their raw output on every valid cell of the maps."),
        )
    elif model.selected is model.default:
        sheet.say(tr("The selected settings are the default ones."))
    else:
        sheet.say(tr("The default settings could not be fitted."))
    sheet.table(
        Table(tr("Scores of the selected and the default settings"), columns),
        tr("Validation metrics are the mean ± SD over the folds.") if has_spread(*outcomes) else "",
        ""
        if model.default in model.outcomes
        else tr("The default settings are not in the grid, and were fitted in addition."),
        headers={key: titles[key] for key in columns},
        formats={"selected": "", "default": ""},
    )


def add_folds(sheet: Sheet, model: TunedModel) -> None:
    """The selected candidate's scores in each fold, unless the folds are too many to read."""
    folds, tested = model.folds, {fold.fold: fold.scores for fold in model.selected.folds}
    if not tested:
        return
    if model.design.n_folds > _MOST_FOLD_ROWS:
        sheet.say(tr("The folds are too many to list; FOLD_RESULTS of nichetune:tune has each."))
        return
    rows = [
        {"fold": name, "records": tested.get(name, {}).get("n_val"), **tested.get(name, {})}
        for name in folds.labels
    ]
    if not model.records_hidden:
        for row, n, m in zip(rows, folds.record_counts, folds.background_counts, strict=True):
            row |= {"records": n, "background": m}
    headers = {"fold": tr("Fold"), "records": tr("Withheld records")}
    if folds.background.any():
        headers["background"] = tr("Withheld background")
    headers["n_train"] = tr("Training records")
    headers |= {n: metric(n).title for n in fold_metrics() if any(n in row for row in rows)}
    sheet.table(
        Table.from_rows(tr("The selected settings in each fold"), list(headers), rows),
        tr("A fold without scores was not tested.") if len(tested) < len(rows) else "",
        headers=headers,
        formats=dict.fromkeys(("records", "background", "n_train"), ",.0f"),
    )
