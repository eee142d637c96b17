"""A model's candidates as rows to list and to plot."""

from collections.abc import Mapping
from dataclasses import dataclass

from nichetune.engine.evaluation.outcomes import Outcome
from nichetune.engine.evaluation.scoring import (
    Metric,
    fold_metrics,
    headline_columns,
    mean_columns,
    metric,
)
from nichetune.engine.evaluation.selection import CRITERIA, ranking
from nichetune.engine.report.choice import all_scores, ordering_rule
from nichetune.engine.report.page import number
from nichetune.engine.store.tuned_model import TunedModel

_AS_DIFFERENCES = {"aicc": "delta_aicc", "bic": "delta_bic"}


@dataclass(frozen=True)
class Row:
    """One candidate. In a plot, it is the point of its `line` at the tick `place`."""

    settings: str
    title: str
    line: str
    place: int
    scores: Mapping[str, float]
    texts: Mapping[str, str]
    note: str
    is_fitted: bool
    is_selected: bool
    is_default: bool


@dataclass(frozen=True)
class Candidates:
    """The rows from the best down, and their scores with those that decide first."""

    rows: list[Row]
    columns: dict[str, Metric]
    axis: str
    ticks: list[str]
    lines: list[str]


def candidates(model: TunedModel) -> Candidates:
    """The grid, and the default settings if they are not in it."""
    method, scores = model.method, all_scores(model)
    rule = ordering_rule(model)
    ranked = ranking(method, rule, model.outcomes) if rule else ()
    names = [_AS_DIFFERENCES.get(name, name) for name in (CRITERIA[rule] if rule else ())]
    names += ["delta_aicc", *headline_columns(), "auc_train", *mean_columns(fold_metrics())]
    columns = {name: metric(name) for name in names if any(name in s for s in scores.values())}
    known = model.default.candidate.parameters  # an imported model has none of Maxent's
    *others, axis = [key for key in method.parameters() if key in known] or [""]
    values = sorted({o.candidate.parameters[axis] for o in scores}) if axis else []

    def row(outcome: Outcome) -> Row:
        candidate, own = outcome.candidate, scores[outcome]
        return Row(
            settings=candidate.settings,
            title=method.short_name(candidate),
            line=" ".join(str(candidate.parameters[key]) for key in others),
            place=values.index(candidate.parameters[axis]) if axis else [*scores].index(outcome),
            scores=own,
            texts={name: number(own.get(name), each.format) for name, each in columns.items()},
            note="; ".join(outcome.notes),
            is_fitted=outcome.model is not None,
            is_selected=outcome is model.selected,
            is_default=outcome is model.default,
        )

    rows = {outcome: row(outcome) for outcome in scores}
    return Candidates(
        rows=[rows[outcome] for outcome in dict.fromkeys((*ranked, *rows))],
        columns=columns,
        axis=method.parameters()[axis].title if axis else "",
        ticks=[f"{value:g}" for value in values] or [each.title for each in rows.values()],
        lines=list(dict.fromkeys(each.line for each in rows.values())),
    )
