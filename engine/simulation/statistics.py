"""The paper's two tests: Friedman's, and a comparison of two regression slopes."""

from dataclasses import dataclass

import numpy as np

from nichetune.engine.core.arrays import Floats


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
    from scipy.stats import friedmanchisquare, rankdata

    complete = values[~np.isnan(values).any(axis=1)]
    count, width = complete.shape
    if not count:
        return Friedman(0, (np.nan,) * width, np.nan, np.nan)
    varies = np.ptp(complete, axis=1).any()
    chi_square, p = map(float, friedmanchisquare(*complete.T)) if varies else (np.nan, np.nan)
    return Friedman(count, tuple(rankdata(-complete, axis=1).mean(axis=0).tolist()), chi_square, p)


@dataclass(frozen=True)
class Line:
    """A least-squares line; NaN without three points and two values of x."""

    count: int
    slope: float = np.nan
    p: float = np.nan
    """The two-sided P of a slope of 0; NaN if the points lie on the line."""
    x_squares: float = np.nan
    residual_squares: float = np.nan

    @classmethod
    def through(cls, x: Floats, y: Floats) -> "Line":
        """Fit the points whose y is known."""
        from scipy.stats import linregress

        x, y = x[~np.isnan(y)], y[~np.isnan(y)]
        if len(x) < 3 or x.min() == x.max():
            return cls(len(x))
        fit, x_squares = linregress(x, y), float(len(x) * x.var())
        residuals = float(((y - fit.intercept - fit.slope * x) ** 2).sum())
        p = float(fit.pvalue) if residuals else np.nan
        return cls(len(x), float(fit.slope), p, x_squares, residuals)

    def p_of_same_slope(self, other: "Line") -> float:
        """The P of the interaction in an analysis of covariance of the two groups."""
        from scipy.stats import t

        squares = self.residual_squares + other.residual_squares
        if not squares > 0:
            return np.nan
        freedom = self.count + other.count - 4
        error = np.sqrt(squares / freedom * (1 / self.x_squares + 1 / other.x_squares))
        return float(2 * t.sf(abs(self.slope - other.slope) / error, freedom))
