"""Response curves: suitability along one predictor, with the others held still."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from nichetune.engine.core.arrays import Floats, Mask
from nichetune.engine.core.text import tr
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.data.tables import Table
from nichetune.engine.evaluation.bootstrap import STATISTICS

CURVE_COLUMNS = ("predictor", "value", "label", "in_range", "clamped", "unclamped", "held_at")

_STEPS_INSIDE = 200
_STEPS_BEYOND = 50
"""On each side, which makes a quarter of the range."""


@dataclass(frozen=True, eq=False)
class Curve:
    """Suitability at rising values of a predictor, or in each of its classes."""

    predictor: Predictor
    values: Floats
    in_range: Mask
    clamped: Floats
    unclamped: Floats
    held_at: float
    """This predictor's value in the other predictors' curves."""
    band: Floats | None = None
    """The bootstrap's `STATISTICS` of the clamped curve, one a row."""


def typical(predictors: Sequence[Predictor], values: Floats) -> Floats:
    """Each predictor's mean over some points, or its commonest class (the lowest, in a tie)."""

    def commonest(column: Floats) -> float:
        classes, counts = np.unique(column, return_counts=True)
        return classes[counts.argmax()]

    columns = zip(predictors, values.T, strict=True)
    return np.array([commonest(x) if p.categorical else x.mean() for p, x in columns])


def response_curves(
    predictors: Sequence[Predictor],
    seen: Sequence[Sequence[float]],
    held_at: Floats,
    clamped: Callable[[Floats], Floats],
    unclamped: Callable[[Floats], Floats],
    band: Callable[[Floats], Floats] | None = None,
) -> list[Curve]:
    """A curve a predictor, over its `seen` range or classes, from one model's functions."""
    curves = []
    for index, (predictor, known) in enumerate(zip(predictors, seen, strict=True)):
        values = np.array(known) if predictor.categorical else _steps(*known)
        points = np.tile(held_at, (len(values), 1))
        points[:, index] = values
        in_range = (values >= min(known, default=0)) & (values <= max(known, default=0))
        responses = clamped(points)[0], unclamped(points)[0]
        limits = band(points) if band else None
        curves.append(Curve(predictor, values, in_range, *responses, float(held_at[index]), limits))
    return curves


def curve_table(curves: Sequence[Curve]) -> Table:
    """A row for each point of each curve."""
    rows = (
        {
            "predictor": curve.predictor.name,
            "value": value,
            "label": curve.predictor.label(value) if curve.predictor.categorical else None,
            "in_range": int(curve.in_range[place]),
            "clamped": curve.clamped[place],
            "unclamped": curve.unclamped[place],
            "held_at": curve.held_at,
            **dict(
                zip(STATISTICS, () if curve.band is None else curve.band[:, place], strict=False)
            ),
        }
        for curve in curves
        for place, value in enumerate(curve.values.tolist())
    )
    of_bands = STATISTICS if any(curve.band is not None for curve in curves) else ()
    return Table.from_rows(tr("Response curves"), CURVE_COLUMNS + of_bands, rows)


def _steps(low: float, high: float) -> Floats:
    if not np.isfinite([low, high]).all():
        return np.empty(0)
    beyond = np.arange(1, _STEPS_BEYOND + 1) * (high - low) / _STEPS_INSIDE
    inside = np.linspace(low, high, _STEPS_INSIDE + 1)
    return np.unique(np.concatenate([low - beyond, inside, high + beyond]))
