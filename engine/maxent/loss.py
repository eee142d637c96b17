"""The weighted logistic loss whose minimum is the Maxent model (Fithian and Hastie 2013)."""

import numpy as np

from nichetune.engine.core.arrays import Floats

BACKGROUND_WEIGHT = 100.0
_LARGEST_LINK = 700.0


class Loss:
    """The loss over distinct rows, each counted as so many presences and background points."""

    def __init__(self, presences: Floats, background: Floats) -> None:
        self._presence = presences / presences.sum()
        self._weight = self._presence + background * (BACKGROUND_WEIGHT / presences.sum())
        self.flat_intercept = float(np.log(presences.sum() / background.sum() / BACKGROUND_WEIGHT))
        """The best intercept of a model without features."""

    def value(self, link: Floats) -> float:
        """The loss at these values of the linear predictor."""
        if link.max() > _LARGEST_LINK:
            return np.inf
        return float(self._weight @ np.log1p(np.exp(link)) - self._presence @ link)

    def derivatives(self, link: Floats) -> tuple[Floats, Floats]:
        """The loss's first and second derivative with respect to each row's link."""
        odds = np.exp(link)
        absent = 1.0 / (1.0 + odds)
        odds *= absent
        odds *= self._weight
        absent *= odds
        odds -= self._presence
        return odds, absent
