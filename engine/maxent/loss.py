"""The weighted logistic loss whose minimum is the Maxent model (Fithian and Hastie 2013)."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from nichetune.engine.core.arrays import Floats

BACKGROUND_WEIGHT = 100.0
_LARGEST_LINK = 700.0


class Loss:
    """The loss over distinct rows, each counted as so many presences and background points."""

    def __init__(self, presences: Floats, background: Floats, are_absences: bool = False) -> None:
        each = 1.0 if are_absences else BACKGROUND_WEIGHT  # absences make it plain logistic
        self.presence = presences / presences.sum()
        self.weight = self.presence + background * (each / presences.sum())
        self.flat_intercept = float(np.log(presences.sum() / background.sum() / each))
        """The best intercept of a model without features."""

    def at(self, link: Floats) -> "LossAt":
        """The loss and its derivatives at these values of the linear predictor."""
        present = np.exp(np.minimum(link, _LARGEST_LINK))
        absent = 1.0 / (1.0 + present)
        present *= absent
        present *= self.weight
        return LossAt(self, link, absent, present - self.presence, present * absent)


@dataclass(frozen=True, eq=False)
class LossAt:
    """`residual` and `curvature` are the first and second derivative in each row's link."""

    loss: Loss
    link: Floats
    absent: Floats
    residual: Floats
    curvature: Floats

    @cached_property
    def value(self) -> float:
        """The loss itself, which only large steps need."""
        if self.link.max() > _LARGEST_LINK:
            return np.inf
        return float(-(self.loss.weight @ np.log(self.absent)) - self.loss.presence @ self.link)
