"""What users choose when they map. Each enum's order is public: add members at the end."""

from enum import Enum

from nichetune.engine.core.text import tr


class Average(str, Enum):
    """Whether a map shows one candidate or the mean of all. Maps record the value."""

    NONE = "none"
    EQUAL = "mean_equal"
    AKAIKE = "mean_akaike"

    @property
    def words(self) -> str:
        """What dialogs and layer names call it."""
        return {
            Average.NONE: tr("One candidate"),
            Average.EQUAL: tr("Mean of the candidates, equal weights"),
            Average.AKAIKE: tr("Mean of the candidates, Akaike weights"),
        }[self]


class Reference(str, Enum):
    """The conditions that novelty is measured against."""

    SAMPLES = "samples"
    RECORDS = "records"
    BACKGROUND = "background"
    RANGES = "ranges"

    @property
    def words(self) -> str:
        """What dialogs call it."""
        return {
            Reference.SAMPLES: tr("Records and background"),
            Reference.RECORDS: tr("Records"),
            Reference.BACKGROUND: tr("Background"),
            Reference.RANGES: tr("Training ranges alone"),
        }[self]


class ThresholdRule(str, Enum):
    """How the suitability at the edge of a range is chosen."""

    MINIMUM_PRESENCE = "mtp"
    TENTH_PERCENTILE = "10p"
    MAX_SENSITIVITY_SPECIFICITY = "max_sss"
    VALUE = "value"

    @property
    def words(self) -> str:
        """What dialogs and logs call it."""
        return {
            ThresholdRule.MINIMUM_PRESENCE: tr("Minimum training presence"),
            ThresholdRule.TENTH_PERCENTILE: tr("10th percentile training presence"),
            ThresholdRule.MAX_SENSITIVITY_SPECIFICITY: tr("Maximum sensitivity plus specificity"),
            ThresholdRule.VALUE: tr("A given value"),
        }[self]
