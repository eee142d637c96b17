"""The words for each choice, as dialogs, logs and reports show them."""

from enum import Enum

from nichetune.engine.core.map_settings import Average, Reference, ThresholdRule
from nichetune.engine.core.preparation import AreaShape
from nichetune.engine.core.settings import Likelihood, Orientation, Rule, Scale
from nichetune.engine.core.text import tr


def label(choice: Enum) -> str:
    """What to call a member of one of the settings' enums."""
    return labels()[choice]


def labels() -> dict[Enum, str]:
    """The words for every choice."""
    return {
        Orientation.LAT_LON: tr("Latitude, then longitude"),
        Orientation.LON_LAT: tr("Longitude, then latitude"),
        Orientation.LAT_LAT: tr("Bands of latitude"),
        Orientation.LON_LON: tr("Bands of longitude"),
        Rule.AICC: tr("Lowest AICc"),
        Rule.BIC: tr("Lowest BIC"),
        Rule.AUC_VAL: tr("Highest validation AUC"),
        Rule.AUC_DIFF: tr("Lowest AUC difference"),
        Rule.AUC_TRAIN: tr("Highest training AUC"),
        Rule.OMISSION_THEN_AUC: tr("Lowest 10% omission, then highest validation AUC"),
        Rule.OMISSION_THEN_BOYCE: tr("Lowest 10% omission, then highest Boyce index"),
        Rule.DEFAULT_SETTINGS: tr("The method's default settings"),
        Likelihood.AS_SAMPLED: tr("As the background was sampled"),
        Likelihood.EQUAL_CELLS: tr("Every valid cell equally, as in ENMeval"),
        Scale.CLOGLOG: tr("Cloglog"),
        Scale.LOGISTIC: tr("Logistic"),
        Scale.RAW: tr("Raw"),
        Scale.CUMULATIVE: tr("Cumulative"),
        Average.NONE: tr("One candidate"),
        Average.EQUAL: tr("Mean of the candidates, equal weights"),
        Average.AKAIKE: tr("Mean of the candidates, Akaike weights"),
        Reference.SAMPLES: tr("Records and background"),
        Reference.RECORDS: tr("Records"),
        Reference.BACKGROUND: tr("Background"),
        Reference.RANGES: tr("Training ranges alone"),
        ThresholdRule.MINIMUM_PRESENCE: tr("Minimum training presence"),
        ThresholdRule.TENTH_PERCENTILE: tr("10th percentile training presence"),
        ThresholdRule.MAX_SENSITIVITY_SPECIFICITY: tr("Maximum sensitivity plus specificity"),
        ThresholdRule.VALUE: tr("A given value"),
        AreaShape.POINTS: tr("Buffered points"),
        AreaShape.HULL: tr("Buffered convex hull"),
        AreaShape.BOX: tr("Buffered box"),
        AreaShape.REGIONS: tr("Regions that hold records"),
    }
