"""Maxent's default penalty on each feature (Phillips and Dudík 2008, as in maxnet 0.1.4)."""

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.maxent.blocks import in_shares
from nichetune.engine.maxent.features import Features, Kind

# Each class's constant against the number of presences.
_WITH_PRODUCTS = (0, 10, 17, 30, 100), (2.6, 1.6, 0.9, 0.55, 0.05)
_WITH_SQUARES = (0, 10, 17, 30, 100), (1.3, 0.8, 0.5, 0.25, 0.05)
_LINEAR_ALONE = (0, 10, 30, 100), (1.0, 1.0, 0.2, 0.05)
_THRESHOLD = (0, 100), (2.0, 1.0)
_CATEGORY = (0, 10, 17), (0.65, 0.5, 0.25)
_HINGE = 0.5
_FLOOR = 0.001


def presence_spread(features: Features, presences: Floats) -> Floats:
    """Each feature's sample standard deviation over the presences (one predictor a row)."""

    def spread(part: slice) -> Floats:
        values = features.take(part).evaluate(presences, clamp=False)
        values -= values.mean(axis=1, keepdims=True)
        return np.sqrt(np.einsum("ij,ij->i", values, values) / (presences.shape[1] - 1))

    return np.concatenate(in_shares(spread, len(features.kind), presences.shape[1]))


def penalties(features: Features, spread: Floats, n_presences: int, letters: str) -> Floats:
    """The penalties at multiplier 1, for features scaled to 0..1, in the class set `letters`."""
    table = _WITH_PRODUCTS if "P" in letters else _WITH_SQUARES if "Q" in letters else _LINEAR_ALONE
    constant = np.full(len(Kind), np.interp(n_presences, *table))
    constant[Kind.HINGE] = _HINGE
    constant[Kind.THRESHOLD] = np.interp(n_presences, *_THRESHOLD)
    constant[Kind.CATEGORY] = np.interp(n_presences, *_CATEGORY)

    root = np.sqrt(n_presences)
    raised = np.where(features.kind == Kind.HINGE, np.maximum(spread, 1 / root), spread)
    penalty = np.maximum(_FLOOR, raised * constant[features.kind] / root)
    penalty[(features.kind == Kind.THRESHOLD) & (spread == 0)] = 1.0
    return penalty
