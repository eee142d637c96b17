"""What tuning found for each candidate, and the tables that show it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import exp

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.text import tr
from nichetune.engine.data.tables import Table
from nichetune.engine.evaluation.scoring import fold_metrics, metrics, training_metrics
from nichetune.engine.methods.base import Candidate, FittedModel

STATISTICS = ("avg", "sd", "var")


@dataclass(frozen=True)
class FoldOutcome:
    """One candidate's result on one fold. A score that is not defined is absent."""

    fold: str
    scores: Mapping[str, float]
    note: str = ""
    calibration: tuple[tuple[float, ...], ...] = ()
    """For a fit to absences, the rows of `metrics.calibration` on the withheld sites."""


@dataclass(frozen=True, eq=False)
class Outcome:
    """One candidate's full model and scores. `notes` gives the reason for every absent score."""

    candidate: Candidate
    model: FittedModel | None
    scores: Mapping[str, float]
    folds: tuple[FoldOutcome, ...] = ()
    notes: tuple[str, ...] = ()
    cross_fitted: Floats | None = None
    """For trees: log(raw) at the records, then any absences, from fits that did not see them."""


def relative_scores(outcomes: Sequence[Outcome]) -> list[dict[str, float]]:
    """Each outcome's distance from the lowest AICc and BIC, and its Akaike weight."""
    relative: list[dict[str, float]] = [{} for _ in outcomes]
    for criterion in ("aicc", "bic"):
        values = {i: o.scores[criterion] for i, o in enumerate(outcomes) if criterion in o.scores}
        lowest = min(values.values(), default=0.0)
        for index, value in values.items():
            relative[index][f"delta_{criterion}"] = value - lowest
    weighed = [scores for scores in relative if "delta_aicc" in scores]
    total = sum(exp(-scores["delta_aicc"] / 2) for scores in weighed)
    for scores in weighed:
        scores["w_aic"] = exp(-scores["delta_aicc"] / 2) / total
    return relative


def tabled_metrics(outcomes: Sequence[Outcome]) -> list[str]:
    """The metrics on folds that these outcomes' tables have columns for."""
    known = {name for outcome in outcomes for name in outcome.scores}
    return [n for n in fold_metrics() if f"{n}_avg" in known or not metrics()[n].of_absences]


def results_table(
    method: str, outcomes: Sequence[Outcome], selected: str, default: str, remark: str
) -> Table:
    """A row a candidate; `remark` joins the selected one's note, or every note if it has no row."""
    has_row = any(outcome.candidate.settings == selected for outcome in outcomes)
    rows = []
    for outcome, relative in zip(outcomes, relative_scores(outcomes), strict=True):
        is_selected = outcome.candidate.settings == selected
        notes = (*outcome.notes, remark if is_selected or not has_row else "")
        rows.append(
            {"method": method, **outcome.candidate.cells, **outcome.scores, **relative}
            | {
                "selected": int(is_selected),
                "is_default": int(outcome.candidate.settings == default),
            }
            | {"note": "; ".join(filter(None, notes))}
        )
    columns = (
        *(*_candidate_columns(outcomes), "ncoef", *training_metrics()),
        *(
            f"{metric}_{statistic}"
            for metric in tabled_metrics(outcomes)
            for statistic in STATISTICS
        ),
        *("log_lik", "aicc", "delta_aicc", "w_aic", "bic", "delta_bic"),
        *("selected", "is_default", "note"),
    )
    return Table.from_rows(tr("Results"), columns, rows)


def fold_table(method: str, outcomes: Sequence[Outcome]) -> Table:
    """A row for each candidate and fold."""
    folds = [(outcome.candidate, fold) for outcome in outcomes for fold in outcome.folds]
    numbered = all(fold.fold.isdecimal() and str(int(fold.fold)) == fold.fold for _, fold in folds)
    rows = (
        {"method": method, **candidate.cells, **fold.scores, "note": fold.note}
        | {"fold": int(fold.fold) if numbered else fold.fold}
        for candidate, fold in folds
    )
    own = (
        "fold",
        "n_train",
        "n_val",
        "auc_train",
        *tabled_metrics(outcomes),
        "kkt_violation",
        "note",
    )
    return Table.from_rows(tr("Fold results"), (*_candidate_columns(outcomes), *own), rows)


def _candidate_columns(outcomes: Sequence[Outcome]) -> list[str]:
    """Every method's table has Maxent's columns, so that scripts can join them."""
    own = (name for outcome in outcomes for name in outcome.candidate.parameters)
    return list(dict.fromkeys(["method", "settings", "fc", "rm", *own]))
