"""Parameters that only this group's algorithms share."""

from qgis.core import Qgis, QgsProcessingParameterFile

from nichetune.algorithms.shared import parameters as p
from nichetune.engine.core.map_settings import ThresholdRule
from nichetune.engine.core.text import tr


def folder(name: str, label: str, tip: str) -> p.Parameter:
    """An optional folder to read."""
    kind = Qgis.ProcessingFileParameterBehavior.Folder
    return p.described(QgsProcessingParameterFile(name, label, kind, optional=True), tip)


def species_folder() -> p.Parameter:
    """INPUT_FOLDER."""
    tip = tr("The output folder of tuning many species. Every finished species is used.")
    return folder("INPUT_FOLDER", tr("Folder of tuned species"), tip)


def rule(tip: str) -> p.Parameter:
    """RULE."""
    usual = list(ThresholdRule).index(ThresholdRule.TENTH_PERCENTILE)
    return p.option("RULE", "Threshold rule", tip, (each.words for each in ThresholdRule), usual)
