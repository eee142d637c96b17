"""Parameters that several algorithms have: one concept, one name, one help text."""

from nichetune.algorithms.shared import parameters as p
from nichetune.algorithms.shared.parameters import Parameter
from nichetune.engine.core.settings import DEFAULT_SEED, Partitioning, Sampling, Scale, Tuning
from nichetune.engine.core.text import tr

BAND_LISTS = ("BANDS", "CATEGORICAL_BANDS", "CONTINUOUS_BANDS")
CHOSEN_FROM = ("PREDICTORS", "CATEGORICAL_PREDICTORS")
_WIDGET = "nichetune.algorithms.shared.band_lists.BandList"


def occurrences() -> Parameter:
    """OCCURRENCES."""
    return p.points(
        "OCCURRENCES",
        "Occurrences",
        "Where the species was recorded: a point layer in any CRS, or a table with coordinate "
        "columns (CSV, spreadsheet or GBIF download).",
    )


def background() -> Parameter:
    """BACKGROUND."""
    return p.points(
        "BACKGROUND",
        "Background points",
        "Points that show the conditions available to the species. Repeats are kept, so a "
        "target group's records carry their sampling effort. A column bg_weight weights them.",
        optional=True,
    )


def predictors(optional: bool = True) -> Parameter:
    """PREDICTORS."""
    return p.rasters(
        "PREDICTORS",
        "Predictor rasters",
        "Environmental rasters. Every band is a predictor, named by its description or its "
        "file. A band with category names is treated as categorical.",
        optional,
    )


def categorical_predictors() -> Parameter:
    """CATEGORICAL_PREDICTORS."""
    return p.rasters(
        "CATEGORICAL_PREDICTORS",
        "Categorical predictor rasters",
        "Rasters whose values are classes, such as land cover or soil type.",
        optional=True,
    )


def band_parameters(fits: bool = True) -> list[Parameter]:
    """BANDS and CATEGORICAL_BANDS; also CONTINUOUS_BANDS where bands may become quantities."""
    only = p.text(
        "BANDS",
        "Bands to use (by default, all)",
        "Names of the predictor rasters' bands, such as bio1,bio12. Only these are used, "
        "together with any that are marked as categorical or continuous by name.",
    )
    categorical = p.text(
        "CATEGORICAL_BANDS",
        "Categorical bands",
        "Names of the predictor rasters' bands whose values are classes, such as soil.",
    )
    continuous = p.text(
        "CONTINUOUS_BANDS",
        "Continuous bands",
        "Names of bands that are quantities, although they look like classes or have a legend.",
    )
    for parameter in (only, categorical, continuous):
        parameter.setMetadata({"widget_wrapper": {"class": _WIDGET}})
    return [only, categorical, *p.advanced(continuous)] if fits else p.advanced(only, categorical)


def keep() -> Parameter:
    """KEEP."""
    tip = tr("The names of predictors that stay in any case, with commas between them.")
    return p.text("KEEP", "Predictors to keep", tip)


def study_area() -> Parameter:
    """STUDY_AREA."""
    return p.polygons(
        "STUDY_AREA",
        "Study area",
        "Only cells whose centres lie in these polygons are used.",
        optional=True,
    )


def n_background(default: int = Sampling.n_background) -> Parameter:
    """N_BACKGROUND."""
    return p.integer(
        "N_BACKGROUND",
        "Number of background points",
        "How many cells to draw as background; all valid cells, if there are fewer.",
        default,
        least=1,
    )


def bias() -> Parameter:
    """BIAS."""
    return p.raster(
        "BIAS",
        "Sampling bias raster",
        "Relative sampling effort, on any grid. Cells are drawn in proportion to it.",
        optional=True,
    )


def whole_raster() -> Parameter:
    """WHOLE_RASTER."""
    return p.flag(
        "WHOLE_RASTER",
        "Accept the whole raster as the study area",
        "Without a study area, the run stops if the records span under 1% of the valid "
        "cells, since a background this large inflates AUC. This lets it go on.",
        Sampling.whole_raster,
    )


def snap_distance() -> Parameter:
    """SNAP_DISTANCE."""
    return p.number(
        "SNAP_DISTANCE",
        "Move records off NoData, up to (metres)",
        "A record on NoData, as happens on coasts, moves to the centre of the nearest valid "
        "cell within this distance. With 0, it is dropped.",
        Sampling.snap_distance,
    )


def seed() -> Parameter:
    """SEED."""
    return p.integer(
        "SEED",
        "Random seed",
        "The same seed gives the same random draws, and so the same results.",
        DEFAULT_SEED,
        least=0,
    )


def threads() -> Parameter:
    """THREADS."""
    return p.integer(
        "THREADS",
        "Threads",
        "How many cores to use. With 0, many species, null models and the bootstrap use every "
        "core that memory allows, and other work up to four. The number does not change the "
        "results.",
        0,
        least=0,
        most=256,
    )


def species_field(typed: bool = False) -> Parameter:
    """SPECIES_FIELD. It is `typed` where a run may ask for none, which a list cannot offer."""
    label = tr("Species field")
    tip = tr("The column of species names, or “none”. By default, it is found by name or content.")
    return p.text("SPECIES_FIELD", label, tip) if typed else p.field("SPECIES_FIELD", label, tip)


def species_choice() -> list[Parameter]:
    """SPECIES and POOL_SPECIES."""
    return [
        p.text(
            "SPECIES",
            "Species",
            "The name of the species to use, when the occurrences hold several.",
        ),
        *p.advanced(
            species_field(typed=True),
            p.flag(
                "POOL_SPECIES",
                "Pool all species",
                "Treat all records as one species, such as a complex or a list of synonyms.",
                False,
            ),
        ),
    ]


def table_format(parent: str = "OCCURRENCES") -> list[Parameter]:
    """PRESENCE_FIELD, ACCURACY_FIELD and those of `coordinate_format`."""
    return p.advanced(
        p.text(
            "PRESENCE_FIELD",
            "Presence field",
            "The column that tells presences from absences (1 and 0, yes and no, or counts), "
            "or “none” if every row is a presence. By default, one named presence, occ, "
            "occurrenceStatus or the like.",
        ),
        p.text(
            "ACCURACY_FIELD",
            "Coordinate accuracy field",
            "The column of the coordinates' uncertainty in metres, or “none”. By default, "
            "GBIF's or iNaturalist's, or one named accuracy or uncertainty.",
        ),
        *coordinate_format(parent),
    )


def coordinate_format(parent: str) -> list[Parameter]:
    """X_FIELD, Y_FIELD, POINTS_CRS and ENCODING."""
    return p.advanced(
        p.field(
            "X_FIELD",
            "X or longitude field",
            "For tables without geometry. By default, one named longitude, lon, x or the like.",
            parent,
        ),
        p.field(
            "Y_FIELD",
            "Y or latitude field",
            "For tables without geometry. By default, one named latitude, lat, y or the like.",
            parent,
        ),
        p.crs(
            "POINTS_CRS",
            "CRS of the coordinate fields",
            "For tables without a CRS. By default, longitude and latitude are EPSG:4326, and "
            "x and y are in the rasters' CRS.",
        ),
        p.text(
            "ENCODING",
            "Text encoding",
            "For text tables that are not in UTF-8: cp1252 or utf-16, for example.",
        ),
    )


def orientation() -> Parameter:
    """ORIENTATION."""
    return p.choice(
        "ORIENTATION",
        "Block orientation",
        "The axis along which the records are halved first, and the one that halves each half.",
        Partitioning.orientation,
    )


def fine_factor() -> Parameter:
    """FINE_FACTOR."""
    return p.integer(
        "FINE_FACTOR",
        "Checkerboard square size, in cells",
        "The width of a checkerboard square, in raster cells.",
        Partitioning.fine_factor,
        least=1,
    )


def coarse_factor(default: int | None = Partitioning.coarse_factor) -> Parameter:
    """COARSE_FACTOR."""
    return p.integer(
        "COARSE_FACTOR",
        "Coarse square size, in fine squares",
        "The width of the second level's squares, which turn two folds into four.",
        default,
        least=2,
    )


def n_folds(least: int = 2) -> Parameter:
    """K."""
    return p.integer(
        "K",
        "Number of folds",
        "For random and distance-matched folds, sized blocks and environmental clusters.",
        Partitioning.k,
        least=least,
    )


def block_size() -> Parameter:
    """BLOCK_SIZE."""
    return p.number(
        "BLOCK_SIZE",
        "Side of sized blocks (metres; 0 to estimate)",
        "At 0, the side is the distance over which the predictors are autocorrelated.",
        Partitioning.block_size,
    )


def selection() -> Parameter:
    """SELECTION."""
    return p.choice(
        "SELECTION",
        "Selection rule",
        "How one candidate is chosen. Ties go to the simpler model. In place of AICc, trees "
        "are chosen by validation AUC, and an ensemble is kept whole.",
        Tuning.rule,
    )


def scale() -> Parameter:
    """SCALE."""
    return p.choice(
        "SCALE",
        "Output scale",
        "Cloglog and logistic run from 0 to 1, cumulative from 0 to 100, and raw sums to 1 "
        "over the background. All rank places alike.",
        Scale.CLOGLOG,
    )


def clamp() -> Parameter:
    """CLAMP."""
    return p.flag(
        "CLAMP",
        "Clamp predictions",
        "Hold predictors and features to their training ranges, instead of extrapolating.",
        True,
    )


def model_filter() -> str:
    """The file filter of model files."""
    return tr("NicheTune model") + " (*.nichetune)"


def lambdas_filter() -> str:
    """The file filter of lambdas files."""
    return tr("Maxent lambdas files") + " (*.lambdas)"


def model() -> Parameter:
    """MODEL, as an input."""
    tip = tr("A .nichetune file from an earlier run. The dialog offers the one that was made last.")
    return p.file("MODEL", "Model file", tip, model_filter())


def figures() -> Parameter:
    """FIGURES."""
    return p.folder_output(
        "FIGURES",
        "Folder for the figures",
        "Every figure as SVG, with editable text, and as PNG at 300 dots an inch.",
        optional=True,
    )
