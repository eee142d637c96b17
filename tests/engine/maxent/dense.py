"""Maxent written out plainly from its definition, with a full matrix of unscaled features."""

from itertools import combinations

import numpy as np
from scipy.optimize import brentq


def features(x, categorical, classes):
    """A list of (kind, values) over the rows of one fit."""
    found = []
    continuous = [i for i in range(x.shape[1]) if i not in categorical and np.ptp(x[:, i]) > 0]
    for i in continuous:
        low, high = x[:, i].min(), x[:, i].max()
        if "L" in classes:
            found.append(("L", x[:, i]))
        if "Q" in classes:
            found.append(("L", x[:, i] ** 2))
        if "H" in classes:
            knots = np.linspace(low, high, 50)
            found += [("H", np.clip((x[:, i] - k) / (high - k), 0, 1)) for k in knots[:-1]]
            found += [("H", np.clip((x[:, i] - low) / (k - low), 0, 1)) for k in knots[1:]]
        if "T" in classes:
            found += [("T", 1.0 * (x[:, i] >= k)) for k in np.linspace(low, high, 52)[1:-1]]
    if "P" in classes:
        found += [("L", x[:, i] * x[:, j]) for i, j in combinations(continuous, 2)]
    for i in categorical:
        found += [("C", 1.0 * (x[:, i] == code)) for code in np.unique(x[:, i])]
    return [(kind, values) for kind, values in found if np.ptp(values) > 0]


def penalty(kind, values, m, classes):
    spread = values[:m].std(ddof=1)
    if kind == "H":
        constant, spread = 0.5, max(spread, m**-0.5)
    elif kind == "T":
        if spread == 0:
            return 1.0
        constant = np.interp(m, [0, 100], [2, 1])
    elif kind == "C":
        constant = np.interp(m, [0, 10, 17], [0.65, 0.5, 0.25])
    elif "P" in classes:
        constant = np.interp(m, [0, 10, 17, 30, 100], [2.6, 1.6, 0.9, 0.55, 0.05])
    elif "Q" in classes:
        constant = np.interp(m, [0, 10, 17, 30, 100], [1.3, 0.8, 0.5, 0.25, 0.05])
    else:
        constant = np.interp(m, [0, 10, 30, 100], [1, 1, 0.2, 0.05])
    return max(0.001 * np.ptp(values), spread * constant / np.sqrt(m))


class Problem:
    """The presences come first in `x`."""

    def __init__(self, presences, background, categorical, classes, multiplier, add_samples):
        if add_samples:
            new = set(map(tuple, presences)) - set(map(tuple, background))
            background = np.vstack([background, *sorted(new)])
        self.m, self.x = len(presences), np.vstack([presences, background])
        listed = features(self.x, categorical, classes)
        self.matrix = np.array([values for _, values in listed]).reshape(-1, len(self.x))
        self.penalty = multiplier * np.array([penalty(*f, self.m, classes) for f in listed])

    def residual(self, link):
        chance = 1 / (1 + np.exp(-link))
        return np.concatenate([chance[: self.m] - 1, 100 * chance[self.m :]]) / self.m

    def link(self, log_raw):
        """log(raw) with the intercept that is optimal for it."""
        return log_raw + brentq(lambda c: self.residual(log_raw + c).sum(), -60, 60, xtol=1e-14)
