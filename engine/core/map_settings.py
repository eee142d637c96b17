"""What users choose when they map. Each enum's order is public: add members at the end."""

from enum import Enum


class Average(str, Enum):
    """Whether a map shows one candidate or the mean of all. Maps record the value."""

    NONE = "none"
    EQUAL = "mean_equal"
    AKAIKE = "mean_akaike"


class Reference(str, Enum):
    """The conditions that novelty is measured against."""

    SAMPLES = "samples"
    RECORDS = "records"
    BACKGROUND = "background"
    RANGES = "ranges"


class ThresholdRule(str, Enum):
    """How the suitability at the edge of a range is chosen."""

    MINIMUM_PRESENCE = "mtp"
    TENTH_PERCENTILE = "10p"
    MAX_SENSITIVITY_SPECIFICITY = "max_sss"
    VALUE = "value"
