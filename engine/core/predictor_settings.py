"""The choices made in aligning and screening predictors."""

from dataclasses import dataclass
from enum import Enum


class Resampling(Enum):
    """How values get onto another grid."""

    AUTOMATIC = "automatic"
    """Mean or mode onto coarser cells; otherwise bilinear for numbers and nearest for classes."""
    NEAREST = "nearest"


class Correlation(Enum):
    """A coefficient of correlation."""

    PEARSON = "pearson"
    SPEARMAN = "spearman"


@dataclass(frozen=True)
class Screening:
    """How much collinearity a set of predictors may have.

    Attributes:
        max_correlation: The largest absolute correlation between two predictors.
        max_vif: The largest variance inflation factor.
        keep: The names of predictors that stay in any case.
        correlation: The coefficient to use.
    """

    max_correlation: float = 0.7
    max_vif: float = 10.0
    keep: tuple[str, ...] = ()
    correlation: Correlation = Correlation.PEARSON
