"""How a stack of predictors looks when it arrives."""

from qgis.core import QgsRasterLayer

from nichetune.algorithms.shared import styles
from nichetune.engine.core.colours import WARMTH
from nichetune.engine.raster.bands import RasterSource, open_bands


def first_predictor(layer: QgsRasterLayer) -> None:
    """Show the first band by its kind. QGIS would mix the first three as a colour photograph."""
    predictor = open_bands([RasterSource(layer.source())])[0].predictor
    (styles.classes(predictor.labels) if predictor.labels else styles.ramp(WARMTH))(layer)
