"""Parameters of the algorithms that apply a saved model to rasters, or work on its maps."""

import re
from typing import TYPE_CHECKING

from nichetune.algorithms.shared import parameters as p
from nichetune.algorithms.shared import vocabulary
from nichetune.algorithms.shared.parameters import Parameter
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.lists import split_list
from nichetune.engine.core.map_settings import Average, ThresholdRule
from nichetune.engine.core.parameter_names import renamed

if TYPE_CHECKING:
    from pathlib import Path

    from nichetune.algorithms.shared.inputs import Inputs
    from nichetune.algorithms.shared.outputs import Outputs, Style
    from nichetune.engine.maps.matching import Matching
    from nichetune.engine.raster.bands import RasterSource


def predictor_parameters() -> list[Parameter]:
    """PREDICTORS and, under Advanced, the further rasters and the overrides of the matching."""
    return [
        p.rasters(
            "PREDICTORS",
            "Predictor rasters",
            "Rasters that hold the model's predictors, in any order. They are matched by name "
            "or bioclim number, and the model knows which are categorical.",
            optional=True,
        ),
        *p.advanced(
            vocabulary.categorical_predictors(),
            *vocabulary.band_parameters(fits=False),
            p.rasters(
                "STATIC_PREDICTORS",
                "Rasters to carry over",
                "Used only for predictors that the other rasters lack, such as today's soil "
                "and elevation beside a future climate.",
                optional=True,
            ),
            p.text(
                "PREDICTOR_NAMES",
                "Which predictor is which",
                "Pairs of the model's name and the given one, for those that do not match by "
                "themselves: temperature=tas, rain=future.tif:2 (that file's second band).",
            ),
            p.text(
                "CLASS_CODES",
                "Which class is which",
                "For a categorical predictor whose codes differ from the model's, pairs of the "
                "model's class and the raster's: soil:1=10, soil:Sand=20. The predictor's name "
                "alone says that its codes are the same.",
            ),
            p.flag(
                "ACCEPT_UNITS",
                "Accept values that look like other units",
                "Go on when a predictor looks as if it were in other units than the model's, "
                "such as tenths of a degree or kelvins, or has no values at all.",
                False,
            ),
        ),
    ]


def candidate() -> Parameter:
    """CANDIDATE."""
    return p.text(
        "CANDIDATE",
        "Candidate",
        "A candidate's name in the results table, such as fc.LQ_rm.2, or just LQ 2. By "
        "default, the selected one.",
    )


def average() -> Parameter:
    """AVERAGE."""
    return p.choice(
        "AVERAGE",
        "One candidate, or their mean",
        "The mean is taken on the output scale, over the candidates in the results table. "
        "Akaike weights leave out those without an AICc.",
        Average.NONE,
    )


def species_folder() -> Parameter:
    """INPUT_FOLDER."""
    return p.folder(
        "INPUT_FOLDER",
        "Folder of tuned species",
        "The output folder of tuning many species. Every finished species is used.",
    )


def threshold_rule(tip: str) -> Parameter:
    """RULE."""
    return p.choice("RULE", "Threshold rule", tip, ThresholdRule.TENTH_PERCENTILE)


def threshold_value() -> Parameter:
    """VALUE."""
    return p.number(
        "VALUE",
        "Threshold value",
        "For the option of a given value: cells at or above it are in the range.",
        None,
        least=-1e15,
    )


def read_predictors(inputs: "Inputs") -> list["RasterSource"]:
    """PREDICTORS and CATEGORICAL_PREDICTORS together, since kinds come from the model."""
    return inputs.rasters("PREDICTORS") + inputs.rasters("CATEGORICAL_PREDICTORS")


def read_matching(inputs: "Inputs") -> "Matching":
    """PREDICTOR_NAMES, CLASS_CODES, ACCEPT_UNITS and STATIC_PREDICTORS."""
    from nichetune.engine.maps.matching import Matching

    names: dict[str, str] = {}
    for pair in split_list(inputs.typed("PREDICTOR_NAMES")):
        name, _, given = (part.strip() for part in pair.partition("="))
        if not name or not given or name in names:
            raise user_error(
                "Cannot use “{text}” in PREDICTOR_NAMES. Name each predictor that is needed "
                "once at most, as in temperature=tas, rain=pr.",
                text=pair,
            )
        names[name] = given
    static, classes = inputs.rasters("STATIC_PREDICTORS"), _read_classes(inputs)
    return Matching(names, inputs.flag("ACCEPT_UNITS"), static, classes)


def _read_classes(inputs: "Inputs") -> dict[str, dict[str | float, str | float]]:
    classes: dict[str, dict[str | float, str | float]] = {}
    for text in split_list(inputs.typed("CLASS_CODES")):
        found = re.fullmatch(r"([^:=]+?)(?:\s*:\s*([^=]+?)\s*=\s*(.+))?", text)
        if not found or found[2] in classes.setdefault(found[1], {}):
            raise user_error(
                "Cannot use “{text}” in CLASS_CODES. Name each of the model's classes once at "
                "most, after its predictor, as in soil:1=10, soil:Sand=20.",
                text=text,
            )
        if found[2]:
            classes[found[1]][found[2]] = found[3]
    return classes


def read_map(inputs: "Inputs", name: str) -> "RasterSource":
    """A raster that the algorithm cannot do without."""
    source = inputs.raster(name)
    if source is None:
        raise user_error("{name} is needed.", name=renamed(name))
    return source


def main_raster(outputs: "Outputs", title: str, style: "Style") -> "Path":
    """Where to write OUTPUT, for an algorithm that cannot do without it."""
    path = outputs.raster("OUTPUT", title, style)
    if path is None:
        raise user_error("{name} is needed.", name=renamed("OUTPUT"))
    return path
