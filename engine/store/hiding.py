"""A model that is safe to share for a sensitive species. docs/model-file.md gives the rules."""

import math
import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.blas import single_threaded_blas
from nichetune.engine.core.map_settings import Average, Reference, ThresholdRule
from nichetune.engine.core.rounding import COARSE, FINE, rounded, widened
from nichetune.engine.core.scales import TIE, Ranked
from nichetune.engine.core.settings import Scale
from nichetune.engine.evaluation.curves import typical
from nichetune.engine.evaluation.nested import Nested
from nichetune.engine.evaluation.outcomes import Outcome
from nichetune.engine.samples.training import DistinctRows
from nichetune.engine.store.summary import CUMULATIVE_LEVELS, Summary, training_thresholds
from nichetune.engine.store.tuned_model import TunedModel

LAYERS = (
    *("OCCURRENCES", "PREDICTORS", "CATEGORICAL_PREDICTORS"),
    *("STUDY_AREA", "BACKGROUND", "BIAS", "FOLD_REGIONS"),
)
_NOT_OF_TUNE = (
    *("POOL_BACKGROUND", "BACKGROUND_DISTANCE", "JACKKNIFE_BELOW", "WRITE_REPORTS", "SCHEDULER"),
    *("PROJECTIONS", "STATIC_PREDICTORS", "PREDICTOR_NAMES", "ACCEPT_UNITS", "THREADS"),
)

_FEWEST = 5
"""The fewest points that a fold's scores, or the stretch between two quantiles, may describe."""
_MOST_FOLDS = 30
_MANY = 20
"""A score that this many distinct points share singles out none of them."""


def tune_parameters(model: TunedModel) -> dict[str, Any]:
    """Those of the run's parameters that bear on the algorithm that repeats it."""
    if "ALGORITHM" in model.parameters:  # `tunespecies`, for a model that `tune` cannot make
        return dict(model.parameters)
    return {name: value for name, value in model.parameters.items() if name not in _NOT_OF_TUNE}


def hide(model: TunedModel) -> TunedModel:
    """The model with rounded fits and summaries, and nothing that reveals a single point."""
    samples, design = model.samples, model.design
    with single_threaded_blas():
        outcomes = {o: _outcome(model, o) for o in dict.fromkeys((*model.outcomes, model.default))}
        none = np.empty(0, dtype=np.intp)
        labels = tuple(str(number + 1) for number in range(design.n_folds * _keeps_folds(model)))
        grid = samples.grid and replace(samples.grid, west=0.0, north=0.0, width=1, height=1)
        records, background = (
            replace(points.take(none), weights=None)
            for points in (samples.records, samples.background)
        )
        correlations = model.correlations().round(2)
        summary = Summary(design, _held_at(model), correlations, _quantiles(model), {}, {})
        hidden = replace(
            model,
            samples=replace(
                samples, records=records, background=background, grid=grid, study_area=None
            ),
            seen=tuple(
                span if predictor.categorical else widened(span, span)
                for predictor, span in zip(samples.predictors, model.seen, strict=True)
            ),
            folds=model.folds.hidden(labels),
            outcomes=tuple(outcomes[outcome] for outcome in model.outcomes),
            default=outcomes[model.default],
            records_hidden=True,
            nested=model.nested and Nested(model.nested.scores),
            parameters=_without_paths(tune_parameters(model)),
            summary=summary,
            replicates=None,  # their knots and thresholds are single records' values
        )
        if model.records_hidden:  # format 1 kept the background, but not the records
            return hidden
        rows = samples.distinct_rows()
        summary = replace(summary, cumulative=_cumulative(hidden, rows))
        hidden = replace(hidden, summary=summary)
        return replace(hidden, summary=replace(summary, thresholds=_thresholds(hidden, rows)))


def _keeps_folds(model: TunedModel) -> bool:
    """A small fold's AUC gives the ranks of its records among the background."""
    return model.design.smallest_fold >= _FEWEST and model.design.n_folds <= _MOST_FOLDS


def _outcome(model: TunedModel, outcome: Outcome) -> Outcome:
    """With a rounded fit, and numbers for the folds' labels, which often name localities."""
    numbers = {label: str(number) for number, label in enumerate(model.folds.labels, start=1)}
    kept = outcome.folds if _keeps_folds(model) else ()
    # A bin of the calibration may hold a single site.
    folds = tuple(replace(f, fold=numbers[f.fold], calibration=()) for f in kept)
    fitted = outcome.model and model.method.rounded(outcome.model, model.seen, model.samples)
    return replace(outcome, model=fitted, folds=folds)


def _without_paths(parameters: Mapping[str, Any]) -> dict[str, Any]:
    """A file's name, a filter or an expression can name a person or a place."""
    hidden: dict[str, Any] = {}
    for name, value in parameters.items():
        if name in LAYERS:
            hidden[name] = f"PATH_TO_{name}"
        else:
            is_plain = not isinstance(value, dict) and not re.search(r"[/\\]", str(value))
            hidden[name] = value if is_plain else {"hidden": True}
    return hidden


def _held_at(model: TunedModel) -> tuple[float, ...]:
    samples = model.samples
    points = samples.background if model.records_hidden else samples.records
    usual = zip(samples.predictors, typical(samples.predictors, points.values), strict=True)
    return tuple(
        float(value) if predictor.categorical else rounded(value, span, steps=COARSE)
        for (predictor, value), span in zip(usual, model.seen, strict=True)
    )


def _quantiles(model: TunedModel) -> dict[Reference, tuple[tuple[float, ...], ...]]:
    found = {}
    known = (Reference.BACKGROUND, Reference.SAMPLES, Reference.RECORDS)
    for reference in known[:1] if model.records_hidden else known:
        values, weights = model.reference_values(reference)
        steps, most = (COARSE, 10) if reference is Reference.RECORDS else (FINE, 100)
        shares = np.linspace(0, 1, np.clip(len(values) // _FEWEST, 1, most) + 1)[1:-1]
        columns = []
        for predictor, x, span in zip(model.samples.predictors, values.T, model.seen, strict=True):
            if predictor.categorical:
                columns.append(tuple(np.unique(x).tolist()))
                continue
            ranked = Ranked.of(x, weights)
            low, high = widened((x.min(), x.max()), span, steps)
            inner = ranked.scores[ranked.running[1:].searchsorted(shares * ranked.total)]
            columns.append((low, *(rounded(value, span, steps=steps) for value in inner), high))
        found[reference] = tuple(columns)
    return found


def _fitted(model: TunedModel) -> list[Outcome]:
    return [o for o in dict.fromkeys((*model.outcomes, model.default)) if o.model is not None]


def _cumulative(hidden: TunedModel, rows: DistinctRows) -> dict[str, tuple[float, ...]]:
    values, weights = rows.values, rows.training(hidden.settings.tuning.add_samples).background
    found = {}
    for outcome in _fitted(hidden):
        log_raw = hidden.batch_predictor([outcome])(values)[0]
        mass = Ranked.of(log_raw, np.exp(log_raw) * weights)
        places = mass.running[1:].searchsorted(CUMULATIVE_LEVELS / 100 * mass.total)
        levels = np.floor(mass.scores[places] * 100) / 100
        # The best point is often a record, so the last level only continues the two before it.
        levels[-1] = round(2 * levels[-2] - levels[-3], 2)
        found[outcome.candidate.settings] = tuple(levels.tolist())
    return found


def _thresholds(hidden: TunedModel, rows: DistinctRows) -> dict[str, dict[ThresholdRule, float]]:
    means = {average: hidden.mean_weights(average) for average in (Average.EQUAL, Average.AKAIKE)}
    values, found = rows.values, dict[str, _Ranks]()
    sums: dict[str, Floats] = defaultdict(lambda: np.zeros(len(values)))
    for outcome in _fitted(hidden):
        log_raw = hidden.batch_predictor([outcome])(values)
        found[outcome.candidate.settings] = _Ranks(np.exp(log_raw[0]), rows)
        for scale in Scale:
            scores = hidden.rescaler([outcome], scale)(log_raw.copy())[0]
            for average, weights in means.items():
                if outcome in weights:
                    sums[f"{average.value} {scale.value}"] += weights[outcome] * scores
    found |= {name: _Ranks(scores, rows) for name, scores in sums.items()}
    # One margin for all: each candidate's own would trace the scores of its worst record.
    margin = max(ranks.margin for ranks in found.values())
    return {name: ranks.thresholds(margin) for name, ranks in found.items()}


class _Ranks:
    """One surface's thresholds, each made from several records.

    An exact threshold is one record's score. However it is rounded, a set of them for many
    candidates fits that record's cell and no other.
    """

    def __init__(self, scores: Floats, rows: DistinctRows) -> None:
        self.records = np.sort(scores[rows.records])
        background = Ranked.of(scores[rows.background], rows.weights)
        self.exact = training_thresholds(self.records, background)
        self.is_common = {
            rule: not value or np.count_nonzero(abs(scores - value) <= TIE * value) >= _MANY
            for rule, value in self.exact.items()
        }
        self.logs = np.log(self.records[self.records > 0])
        self.margin = 0.0
        """How many standard deviations the worst record lies below the mean of the worst few."""
        if len(self.logs) and (spread := self.logs.std()) > TIE:
            self.margin = (self.logs[:_FEWEST].mean() - self.logs[0]) / spread

    def thresholds(self, margin: float) -> dict[ThresholdRule, float]:
        found = {}
        for rule, value in self.exact.items():
            if not self.is_common[rule]:
                rank = int(self.records[self.records > 0].searchsorted(value))
                reach = min(rank, len(self.logs) - 1 - rank, max(2, len(self.logs) // 30))
                if rank:
                    level = self.logs[rank - max(reach, 1) : rank + reach + 1].mean()
                else:
                    level = self.logs[:_FEWEST].mean() - margin * self.logs.std()
                value = math.exp(math.floor(level * 50 - TIE) / 50)
            found[rule] = value * (1 - TIE)
        return found
