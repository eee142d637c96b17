"""The largest inputs that NicheTune takes, set well above real use."""

from nichetune.engine.core.errors import user_error

MIN_RECORDS = 5
FEW_RECORDS = 25
"""Below this many records, jackknife folds make the best use of them."""

MAX_RECORDS = 200_000
MAX_BACKGROUND = 1_000_000
MAX_PREDICTORS = 200
MAX_CLASSES = 255
MAX_FITS = 200_000
MAX_TABLE_ROWS = 2_000_000
MAX_UNPACKED_BYTES = 2_000_000_000
MAX_REPLICATE_BYTES = 300_000_000
"""Of a model file's bootstrap replicates as JSON, which takes several times that in memory."""
MAX_LISTED = 1_000
"""Numbers in one typed list, such as the multipliers."""
MAX_CANDIDATES = 5_000
MAX_BACKGROUND_VALUES = 100_000_000
"""Background points times predictors."""
MAX_FIT_MEGABYTES = 16_000
"""The estimate of what one fit at a time needs."""

MAX_LINE_BYTES = 32_000_000
MAX_CELLS_IN_CELL = 25_000_000
MAX_COLUMNS = 20_000
MAX_TABLE_CELLS = 600_000_000
MAX_TABLE_MEGABYTES = 10_000
"""The estimate of what a text table needs in memory."""
MAX_SHEET_BYTES = 500_000_000
"""Of a workbook once unpacked, since GDAL holds each sheet whole in memory."""
MAX_ALIGNED_CELLS = 4_000_000_000
"""Four times the whole world at 30 arc-seconds."""
MAX_UNION_CELLS = 20_000_000_000
MAX_OUTLINE_EDGES = 5_000_000
MAX_PATCH_LINKS = 5_000_000
"""Places where a patch of a range passes from one strip of rows into the next."""
MAX_ZONES = 900
"""Each has two columns, and a GeoPackage holds 2,000."""
MAX_SCENARIOS = 1_000
MAX_MAPS = 20_000
MAX_FOLDS_TIMES_POINTS = 2_000_000_000
MAX_CLUSTERS = 200
MAX_SURFACE_VALUES = 20_000_000
"""Candidates times cells: each thread holds a few arrays of this size."""
MAX_LAMBDAS_LINES = 100_000
MAX_LAMBDAS_BYTES = 10_000_000
MAX_SURFACES = 300
MAX_FOLDS = 50_000
MAX_JOINT_FOLDS = 100
MAX_SIMULATED = 1_000_000
MAX_SPECIES = 50_000


def require_at_most(count: int, limit: int, what: str, remedy: str) -> None:
    """Refuse a count past its limit; `what` is a plural noun and `remedy` a sentence."""
    if count > limit:
        raise user_error(
            "Too many {what}: {count:,}, and the limit is {limit:,}. {remedy}",
            what=what,
            count=count,
            limit=limit,
            remedy=remedy,
        )
