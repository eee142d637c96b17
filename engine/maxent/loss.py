"""The weighted logistic loss whose minimum is the Maxent model (Fithian and Hastie 2013)."""

import math

import numpy as np

from nichetune.engine.core.arrays import Floats

BACKGROUND_WEIGHT = 100.0
_LARGEST_LINK = 650.0  # its odds can be rescaled without overflow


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
        odds = np.minimum(link, _LARGEST_LINK)
        return LossAt(self, link, np.exp(odds, out=odds))


class LossAt:
    """The loss at some values of the linear predictor, whose exponentials are `odds`."""

    def __init__(self, loss: Loss, link: Floats, odds: Floats) -> None:
        self._loss, self.link, self.odds = loss, link, odds
        self._expected = odds + 1.0
        np.divide(odds, self._expected, out=self._expected)
        self._expected *= loss.weight
        self._value: float | None = None

    def residual(self) -> Floats:
        """The first derivative in each row's link."""
        return self._expected - self._loss.presence

    def curvature(self) -> Floats:
        """The second derivative in each row's link."""
        return self._expected / (self.odds + 1.0)

    def value(self) -> float:
        """The loss itself, which only large steps need."""
        if self._value is None:
            loss, link = self._loss, self.link
            value = loss.weight.dot(np.log(self.odds + 1.0)) - loss.presence.dot(link)
            self._value = float(value) if link.max() <= _LARGEST_LINK else math.inf
        return self._value

    def rescaled(self) -> tuple[float, "LossAt"]:
        """A shift of the intercept towards as many expected presences as observed, and its loss.

        It never overshoots, and is all but exact while the odds are small, as against background.
        """
        shift = -math.log(self._expected.sum())
        return shift, LossAt(self._loss, self.link + shift, self.odds * math.exp(shift))
