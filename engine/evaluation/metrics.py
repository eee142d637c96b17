"""Measures of how well scores tell records from background. docs/methods.md defines them."""

import math
from collections.abc import Sequence

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.scales import Ranked, UnitScale

_BOYCE_WINDOWS = 101
_BOYCE_WIDTH = 0.1
_BOYCE_EDGES = np.linspace([0.0, _BOYCE_WIDTH], [1.0 - _BOYCE_WIDTH, 1.0], _BOYCE_WINDOWS).T


def auc(records: Floats, background: Ranked) -> float:
    """The chance that a record outscores a background point; ties count half."""
    beaten = (background.below(records) + background.at_most(records)) / background.total
    return float(beaten.sum() / len(records) / 2)


def best_separation(sorted_records: Floats, background: Ranked) -> float:
    """The lowest of the records' scores that maximises sensitivity plus specificity."""
    omitted = sorted_records.searchsorted(sorted_records)
    # Without a division, whole weights give exact ties.
    gain = background.below(sorted_records) * len(sorted_records) - omitted * background.total
    return float(sorted_records[gain.argmax()])


def tenth_percentile(sorted_training: Floats) -> float:
    """The lowest training score left once the lowest tenth is set aside, as ENMeval counts it."""
    count = len(sorted_training)
    kept = (9 * count) // 10 if count < 10 else -((-9 * count) // 10)
    return float(sorted_training[count - max(kept, 1)])


def omission(records: Floats, threshold: float) -> float:
    """The share of records that score strictly below a threshold."""
    return np.count_nonzero(records < threshold) / len(records)


def boyce(sorted_records: Floats, background: Ranked, scale: UnitScale) -> float:
    """The continuous Boyce index (Hirzel et al. 2006); NaN if the ratios have no order.

    The scores are log(raw). The windows are even on the scale from 0 to 1, and their edges are
    brought to the scores, which is quicker than the other way round.
    """
    lowest = min(sorted_records[0], background.scores[0])
    highest = max(sorted_records[-1], background.scores[-1])
    low, high = scale(np.array([lowest, highest]))
    if low == high:
        return np.nan
    with np.errstate(divide="ignore"):
        shares = np.minimum(low + (high - low) * _BOYCE_EDGES, 1.0)
        starts, ends = scale.inverse(shares)
    starts[0], ends[-1] = lowest, highest
    observed = sorted_records.searchsorted(ends, "right") - sorted_records.searchsorted(starts)
    expected = background.at_most(ends) - background.below(starts)
    occupied = expected > 0
    ratios = observed[occupied] / expected[occupied]
    ratios = np.concatenate([ratios[:-1][ratios[:-1] != ratios[1:]], ratios[-1:]])
    if len(ratios) < 2:
        return np.nan
    ranks = midranks(ratios) - (len(ratios) + 1) / 2
    places = np.arange(len(ratios)) - (len(ratios) - 1) / 2
    return float(ranks.dot(places) / math.sqrt(ranks.dot(ranks) * places.dot(places)))


def midranks(values: Floats) -> Floats:
    """Ranks from 1, with ties given their mean rank."""
    ordered = np.sort(values)
    return (ordered.searchsorted(values, "left") + ordered.searchsorted(values, "right") + 1) / 2


def over_folds(values: Sequence[float]) -> tuple[float, float, float]:
    """The mean, the sample standard deviation and the jackknife-corrected variance."""
    count = len(values)
    mean = sum(values) / count
    if count < 2:
        return mean, np.nan, np.nan
    squares = sum((value - mean) ** 2 for value in values)
    return mean, (squares / (count - 1)) ** 0.5, squares * (count - 1) / count


def aicc(log_lik: float, ncoef: int, n_records: int) -> float:
    """Akaike's criterion corrected for small samples; NaN where it is not defined."""
    if not 0 < ncoef < n_records - 1:
        return np.nan
    return 2 * ncoef - 2 * log_lik + 2 * ncoef * (ncoef + 1) / (n_records - ncoef - 1)


def bic(log_lik: float, ncoef: int, n_records: int) -> float:
    """The Bayesian information criterion; NaN where it is not defined."""
    return float(ncoef * np.log(n_records) - 2 * log_lik) if 0 < ncoef <= n_records else np.nan


def calibration(predicted: Floats, observed: Floats) -> Floats:
    """A row for each tenth of probability: its sites, summed predictions and presences."""
    bins = np.minimum(predicted * 10, 9).astype(np.intp)
    return np.column_stack([np.bincount(bins, each, 10) for each in (None, predicted, observed)])


def calibration_error(predicted: Floats, observed: Floats) -> float:
    """The mean gap between the predicted and the observed share of presences, bin by bin."""
    _, expected, found = calibration(predicted, observed).T
    return float(np.abs(expected - found).sum() / len(predicted))
