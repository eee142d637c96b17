"""What is known of a model's samples without holding any of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.map_settings import Reference, ThresholdRule
from nichetune.engine.core.scales import TIE, Ranked
from nichetune.engine.evaluation.metrics import best_separation, tenth_percentile
from nichetune.engine.evaluation.outcomes import Outcome

CUMULATIVE_LEVELS = np.array([0.001, 0.01, 0.03, 0.1, 0.2, 0.5, *range(1, 101)])


@dataclass(frozen=True)
class Design:
    """The sizes and kinds of a run's samples and folds, which reports describe."""

    n_records: int
    n_background: int
    is_drawn: bool
    """Whether the background was drawn from rasters, and not given."""
    is_weighted: bool
    has_area: bool
    """Whether there was a study area. True for a hidden model of format 1, which cannot tell."""
    n_folds: int
    n_tested: int
    smallest_fold: int
    is_jackknife: bool
    divides_background: bool


@dataclass(frozen=True, eq=False)
class Summary:
    """The rounded figures that a hidden model holds in place of its samples."""

    design: Design
    held_at: tuple[float, ...]
    """Each predictor's value in the other predictors' response curves."""
    correlations: Floats
    quantiles: Mapping[Reference, tuple[tuple[float, ...], ...]]
    """For each predictor, evenly spaced quantiles from lowest to highest, or its classes."""
    cumulative: Mapping[str, tuple[float, ...]]
    """For each candidate, the log(raw) at which each of `CUMULATIVE_LEVELS` is reached."""
    thresholds: Mapping[str, Mapping[ThresholdRule, float]]
    """As raw output under a candidate's name; a mean has an entry such as "mean_equal raw"."""

    def cumulative_output(self, outcomes: Sequence[Outcome], surfaces: Floats) -> Floats:
        """From log(raw), one candidate a row, by interpolation between the stored levels."""
        for outcome, surface in zip(outcomes, surfaces, strict=True):
            levels = self.cumulative[outcome.candidate.settings]
            surface[:] = np.interp(surface + TIE, levels, CUMULATIVE_LEVELS, left=0.0)
        return surfaces


def training_thresholds(sorted_records: Floats, background: Ranked) -> dict[ThresholdRule, float]:
    """Each rule's threshold, on the scale of the scores."""
    return {
        ThresholdRule.MINIMUM_PRESENCE: float(sorted_records[0]),
        ThresholdRule.TENTH_PERCENTILE: tenth_percentile(sorted_records),
        ThresholdRule.MAX_SENSITIVITY_SPECIFICITY: best_separation(sorted_records, background),
    }
