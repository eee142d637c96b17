"""What users choose, and the defaults.

Processing takes an enum by its index, so each enum's order is public: add members at the end.
Nothing here imports numpy, since QGIS loads this module at every start.
"""

from dataclasses import dataclass
from enum import Enum

DEFAULT_SEED = 1
EXAMPLE_SIZES = (60, 360, 20_000)
"""The least, usual and greatest width of the example rasters, in cells."""

TEXT_SUFFIXES = (".csv", ".tsv", ".txt", ".tab", ".swd")
SHEET_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
TABLE_SUFFIXES = (*TEXT_SUFFIXES, *SHEET_SUFFIXES, ".zip")


class Scheme(str, Enum):
    """How records are split into folds."""

    BLOCK = "block"
    CHECKERBOARD_1 = "checkerboard1"
    CHECKERBOARD_2 = "checkerboard2"
    RANDOM = "random"
    JACKKNIFE = "jackknife"
    USER = "user"
    NONE = "none"
    CLUSTERS = "clusters"


class Orientation(str, Enum):
    """The axes of the first and the second cut that make blocks."""

    LAT_LON = "lat_lon"
    LON_LAT = "lon_lat"
    LAT_LAT = "lat_lat"
    LON_LON = "lon_lon"


class Rule(str, Enum):
    """How one candidate is selected."""

    AICC = "aicc"
    BIC = "bic"
    AUC_VAL = "auc_val"
    AUC_DIFF = "auc_diff"
    AUC_TRAIN = "auc_train"
    OMISSION_THEN_AUC = "or_10p_auc_val"
    OMISSION_THEN_BOYCE = "or_10p_cbi_val"
    DEFAULT_SETTINGS = "default"


class Likelihood(str, Enum):
    """How the cells count in the likelihood behind AICc and BIC."""

    AS_SAMPLED = "as_sampled"
    """By the area and effort that weight the background, or over a given background itself."""
    EQUAL_CELLS = "equal_cells"
    """Every valid cell equally, as in ENMeval."""


class Scale(str, Enum):
    """The scale of a suitability value."""

    CLOGLOG = "cloglog"
    LOGISTIC = "logistic"
    RAW = "raw"
    CUMULATIVE = "cumulative"


@dataclass(frozen=True)
class Sampling:
    """Which records are used, and how background is drawn when none is given."""

    species: str = ""
    species_field: str = ""
    pool_species: bool = False
    n_background: int = 10_000
    whole_raster: bool = False
    """Accept a raster far larger than the species' range as the study area."""
    snap_distance: float = 0.0
    """Move a record on NoData to the nearest valid cell, if one lies within this many metres."""


@dataclass(frozen=True)
class Partitioning:
    """A scheme of folds and its options."""

    scheme: Scheme = Scheme.BLOCK
    orientation: Orientation = Orientation.LAT_LON
    fine_factor: int = 5
    coarse_factor: int = 2
    k: int = 5
    fold_field: str = ""
    buffer: float = 0.0
    """Records and background within this many metres of a withheld record do not train."""


@dataclass(frozen=True)
class Tuning:
    """The candidates to fit, and how they are scored and selected."""

    method: str = "maxent"
    feature_classes: tuple[str, ...] = ("L", "LQ", "H", "LQH", "LQHP", "LQHPT")
    multipliers: tuple[float, ...] = (0.5, 1.0, 1.5, 2.0, 2.5, 3.0, 3.5, 4.0)
    percentiles: tuple[float, ...] = (0.0, 1.0, 2.5, 5.0, 10.0)
    """The niche envelope's lower percentiles."""
    add_samples: bool = True
    fold_background: bool = False
    """Score withheld records against their own fold's background instead of the whole."""
    rule: Rule = Rule.AICC
    likelihood: Likelihood = Likelihood.AS_SAMPLED


NULL_ITERATIONS = 100
FEWEST_ITERATIONS, MAX_ITERATIONS = 2, 10_000

ROC_OMISSION = 5.0
"""The omission, in percent, that a partial ROC tolerates."""
MAX_ROC_OMISSION = 50.0
