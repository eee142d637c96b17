"""The parameters that pick and mark the bands of predictor rasters."""

from nichetune.algorithms.shared import parameters as p
from nichetune.algorithms.shared.parameters import Parameter
from nichetune.engine.core.text import tr

BAND_LISTS = ("BANDS", "CATEGORICAL_BANDS", "CONTINUOUS_BANDS")
CHOSEN_FROM = ("PREDICTORS", "CATEGORICAL_PREDICTORS")
_WIDGET = "nichetune.algorithms.shared.band_lists.BandList"


def band_parameters(fits: bool = True) -> list[Parameter]:
    """BANDS and CATEGORICAL_BANDS; also CONTINUOUS_BANDS where bands may become quantities."""
    only = p.text(
        "BANDS",
        tr("Bands to use (by default, all)"),
        tr(
            "Names of the predictor rasters' bands, such as bio1,bio12. Only these are used, "
            "together with any that are marked as categorical or continuous by name."
        ),
    )
    categorical = p.text(
        "CATEGORICAL_BANDS",
        tr("Categorical bands"),
        tr("Names of the predictor rasters' bands whose values are classes, such as soil."),
    )
    continuous = p.text(
        "CONTINUOUS_BANDS",
        tr("Continuous bands"),
        tr("Names of bands that are quantities, although they look like classes or have a legend."),
    )
    for parameter in (only, categorical, continuous):
        parameter.setMetadata({"widget_wrapper": {"class": _WIDGET}})
    return [only, categorical, *p.advanced(continuous)] if fits else p.advanced(only, categorical)
