"""The paper's two tests: Friedman's, and a comparison of two regression slopes."""

from dataclasses import dataclass

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.evaluation.metrics import midranks


@dataclass(frozen=True)
class Friedman:
    """Whether some columns rank higher than others within rows; NaN if every row is tied."""

    n_rows: int
    mean_ranks: tuple[float, ...]
    """1 is the highest value."""
    chi_square: float
    p: float


def friedman(values: Floats) -> Friedman:
    """Friedman's test with the correction for ties, on the rows that are complete."""
    from scipy.special import chdtrc

    complete = values[~np.isnan(values).any(axis=1)]
    count, width = complete.shape
    if not count:
        return Friedman(0, (np.nan,) * width, np.nan, np.nan)
    ranks = np.array([midranks(-row) for row in complete])
    centred = ranks - (width + 1) / 2
    spread = (centred**2).sum() or np.nan
    chi_square = float((width - 1) * (centred.sum(axis=0) ** 2).sum() / spread)
    p = float(chdtrc(width - 1, chi_square))
    return Friedman(count, tuple(ranks.mean(axis=0).tolist()), chi_square, p)


@dataclass(frozen=True)
class Line:
    """A least-squares line; NaN without three points and two values of x."""

    count: int
    slope: float = np.nan
    intercept: float = np.nan
    x_squares: float = np.nan
    residual_squares: float = np.nan

    @classmethod
    def through(cls, x: Floats, y: Floats) -> "Line":
        """Fit the points whose y is known."""
        x, y = x[~np.isnan(y)], y[~np.isnan(y)]
        if len(x) < 3 or x.min() == x.max():
            return cls(len(x))
        across, up = x - x.mean(), y - y.mean()
        x_squares = float((across**2).sum())
        slope = float((across * up).sum()) / x_squares
        residuals = float(((up - slope * across) ** 2).sum())
        return cls(len(x), slope, float(y.mean() - slope * x.mean()), x_squares, residuals)

    @property
    def p(self) -> float:
        """The two-sided P of a slope of 0."""
        return _two_sided(self.slope, self.residual_squares / self.x_squares, self.count - 2)

    def p_of_same_slope(self, other: "Line") -> float:
        """The P of the interaction in an analysis of covariance of the two groups."""
        squares = self.residual_squares + other.residual_squares
        squares *= 1 / self.x_squares + 1 / other.x_squares
        return _two_sided(self.slope - other.slope, squares, self.count + other.count - 4)


def _two_sided(estimate: float, squares: float, freedom: int) -> float:
    """Student's test of an estimate whose variance is `squares` over its degrees of freedom."""
    from scipy.special import stdtr

    if not squares > 0:
        return np.nan
    return float(2 * stdtr(freedom, -abs(estimate) / np.sqrt(squares / freedom)))
