"""What users choose, and the defaults.

Processing takes an enum by its index, so each enum's order is public: add members at the end.
`Scheme` takes its order from `partition.registry`.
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
    """How records are split into folds.

    Attributes:
        BLOCK: Four spatial blocks with equal numbers of records, to test transfer.
        CHECKERBOARD_1: Two folds of alternating squares, to test within the region.
        CHECKERBOARD_2: Four folds, from two nested checkerboards.
        RANDOM: `k` random folds, for records that lie far apart.
        JACKKNIFE: One fold a record, for fewer than about 25 records.
        USER: The labels in `fold_field`, or in the study's `fold_regions`.
        NONE: No cross-validation.
        DISTANCE: `k` folds as far apart as the map's cells are from the records (kNNDM).
        SIZED_BLOCKS: Squares of `block_size` metres, dealt to `k` folds.
        ENVIRONMENT: `k` clusters of the predictors' values, to test in new conditions.
        CLUSTERS: `k` geographic clusters, for records in clumps. Needs elapid.
    """

    BLOCK = "block"
    CHECKERBOARD_1 = "checkerboard1"
    CHECKERBOARD_2 = "checkerboard2"
    RANDOM = "random"
    JACKKNIFE = "jackknife"
    USER = "user"
    NONE = "none"
    DISTANCE = "knndm"
    SIZED_BLOCKS = "sizedblocks"
    ENVIRONMENT = "environment"
    CLUSTERS = "clusters"


class Orientation(str, Enum):
    """The axes of the first and the second cut that make blocks.

    Attributes:
        LAT_LON: By latitude, then by longitude.
        LON_LAT: By longitude, then by latitude.
        LAT_LAT: Four bands of latitude.
        LON_LON: Four bands of longitude.
    """

    LAT_LON = "lat_lon"
    LON_LAT = "lon_lat"
    LAT_LAT = "lat_lat"
    LON_LON = "lon_lon"


class Rule(str, Enum):
    """How one candidate is selected.

    Attributes:
        AICC: The lowest AICc.
        BIC: The lowest BIC.
        AUC_VAL: The highest validation AUC.
        AUC_DIFF: The lowest difference between training and validation AUC.
        AUC_TRAIN: The highest training AUC.
        OMISSION_THEN_AUC: The lowest 10% omission, then the highest validation AUC.
        OMISSION_THEN_BOYCE: The lowest 10% omission, then the highest Boyce index.
        DEFAULT_SETTINGS: The method's default settings, untuned.
    """

    AICC = "aicc"
    BIC = "bic"
    AUC_VAL = "auc_val"
    AUC_DIFF = "auc_diff"
    AUC_TRAIN = "auc_train"
    OMISSION_THEN_AUC = "or_10p_auc_val"
    OMISSION_THEN_BOYCE = "or_10p_cbi_val"
    DEFAULT_SETTINGS = "default"


class Likelihood(str, Enum):
    """How the cells count in the likelihood behind AICc and BIC.

    Attributes:
        AS_SAMPLED: By the area and effort that weight the background, or over a given
            background itself.
        EQUAL_CELLS: Every valid cell equally, as in ENMeval.
    """

    AS_SAMPLED = "as_sampled"
    EQUAL_CELLS = "equal_cells"


class Scale(str, Enum):
    """The scale of a suitability value.

    Attributes:
        CLOGLOG: From 0 to 1; the usual scale of Maxent's maps.
        LOGISTIC: From 0 to 1; the scale of older Maxent studies.
        RAW: Relative occurrence rate, which sums to 1 over the background.
        CUMULATIVE: The percentage of raw that lies at or below a value.
    """

    CLOGLOG = "cloglog"
    LOGISTIC = "logistic"
    RAW = "raw"
    CUMULATIVE = "cumulative"


@dataclass(frozen=True)
class Sampling:
    """Which records are used, and how background is drawn when none is given.

    Attributes:
        species: The species to model, if the table holds several.
        species_field: The column of species' names, if it is not found by itself.
        pool_species: Model all the table's species as one.
        n_background: How many background points to draw.
        whole_raster: Accept a raster far larger than the species' range as the study area.
        snap_distance: Move a record on NoData to the nearest valid cell within this many metres.
    """

    species: str = ""
    species_field: str = ""
    pool_species: bool = False
    n_background: int = 10_000
    whole_raster: bool = False
    snap_distance: float = 0.0


@dataclass(frozen=True)
class Partitioning:
    """A scheme of folds and its options, for `tune` and `partition`.

    Attributes:
        scheme: How records are split.
        orientation: The axes along which blocks are cut.
        fine_factor: The side of a checkerboard's square, in cells.
        coarse_factor: The side of the second checkerboard's square, in fine squares.
        k: The number of folds, where the scheme does not fix it.
        fold_field: The column of your own folds' labels, by default `fold`.
        buffer: Records and background within this many metres of a withheld record do not train.
        block_size: The side of sized blocks in metres; 0 takes the predictors' autocorrelation.
    """

    scheme: Scheme = Scheme.BLOCK
    orientation: Orientation = Orientation.LAT_LON
    fine_factor: int = 5
    coarse_factor: int = 2
    k: int = 5
    fold_field: str = ""
    buffer: float = 0.0
    block_size: float = 0.0


@dataclass(frozen=True)
class Tuning:
    """The candidates to fit, and how they are scored and selected.

    Attributes:
        method: "maxent", "elapid_maxent", "elapid_envelope", "forest", "boosted", "ensemble" or,
            in `tune_species`, "joint".
        feature_classes: Sets of linear (L), quadratic (Q), hinge (H), product (P) and
            threshold (T) features. Each is tried with every multiplier.
        multipliers: Regularization multipliers.
        percentiles: The niche envelope's lower percentiles.
        add_samples: Add the records to the background, as Maxent does.
        fold_background: Score withheld records against their own fold's background, not the whole.
        rule: How one candidate is selected.
        likelihood: How the cells count in AICc and BIC.
        members: The methods in an ensemble. By default they are "maxent" and "forest" and, with a
            target group in `tune_species`, "joint".
        use_absences: Fit to the occurrences' own absences in place of background.
        nested: Also score the whole choice, by repeating it without each fold.
    """

    method: str = "maxent"
    feature_classes: tuple[str, ...] = ("L", "LQ", "H", "LQH", "LQHP", "LQHPT")
    multipliers: tuple[float, ...] = (0.5, 1.0, 1.5, 2.0, 2.5, 3.0, 3.5, 4.0)
    percentiles: tuple[float, ...] = (0.0, 1.0, 2.5, 5.0, 10.0)
    add_samples: bool = True
    fold_background: bool = False
    rule: Rule = Rule.AICC
    likelihood: Likelihood = Likelihood.AS_SAMPLED
    members: tuple[str, ...] = ()
    use_absences: bool = False
    nested: bool = False


NULL_ITERATIONS, NICHE_ITERATIONS, BOOTSTRAP_ITERATIONS = 100, 999, 100
FEWEST_ITERATIONS, MAX_ITERATIONS = 2, 10_000

ROC_OMISSION = 5.0
"""The omission, in percent, that a partial ROC tolerates."""
MAX_ROC_OMISSION = 50.0
