"""What messages call a parameter: its Processing key, its Python name or a dialog's label.

Messages are written with keys (SPECIES), choices by number (PARTITION to 5) and algorithm ids.
`tr` rewrites these in the template, before it fills in any of the user's text.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar

Names = Mapping[str, str]
"""What to show for a key, for a choice ("PARTITION=5") or for an id. The rest stay as they are."""

KEYS: Names = {}

# The key of each of these is its last part in upper case.
_ARGUMENTS = """
    absences average background band bands bias buffer candidate categorical_bands
    categorical_fields categorical_predictors cell_size continuous_bands cross_validate distance
    fold_regions jackknife k model multipliers n_background occurrences output output_folder
    predictor_fields predictors projection reference regions roc_omission scale scheduler shape size
    smoothing study_area target_group threshold uncertainty value batch.background_distance
    batch.group_field batch.jackknife_below batch.keep_repeats tuning.add_samples
    evidence.keep_training_sites experiment.n_cells experiment.replicates experiment.sample_sizes
    exdet mop mop_count occupied_patches zone_field zones
    experiment.test_percent experiment.truth_multipliers matching.accept_units
    partitioning.coarse_factor partitioning.fine_factor partitioning.fold_field products.projections
    sampling.pool_species sampling.snap_distance sampling.species sampling.species_field
    sampling.whole_raster screening.keep screening.max_correlation screening.max_vif
    table_format.accuracy_field table_format.encoding table_format.presence_field
    table_format.x_field table_format.y_field tuning.likelihood tuning.method tuning.percentiles
    iterations min_auc
    second_occurrences second_predictors second_species second_study_area
    tuning.use_absences tuning.nested
"""
# The id of each of these is its name without underscores.
_FUNCTIONS = """
    align_predictors bootstrap compare_niches evaluate import_lambdas importance predict report
    screen_predictors select_model select_predictors study_area thin_occurrences threshold tune
    tune_species
"""
_OTHERS = {
    "THREADS": "nt.use_threads",
    "BLOCK_SIZE": "partitioning.block_size",
    "CLASS_CODES": "matching.classes",
    "COMPARE_WITH": "reference",
    "COMPARE_WITH=2": "Reference.BACKGROUND",
    "COMPARE_WITH=3": "Reference.RANGES",
    "FOLD_BUFFER": "partitioning.buffer",
    "FOLD_RESULTS": "TunedModel.fold_results",
    "HIDE_RECORDS": "TunedModel.without_records",
    "DISPERSAL_DISTANCE": "dispersal_distance",
    "FIGURES": "figures",
    "INPUT": "suitability",
    "INPUTS": "maps",
    "INPUT_FOLDER": "nt.species_maps",
    "MEMBERS": "tuning.members",
    "METHOD=0": '"maxent"',
    "METHOD=5": '"ensemble"',
    "NOVELTY": "novelty",
    "OUTPUT_BACKGROUND": ".background()",
    "PARTITION": "partitioning.scheme",
    "PARTITION=5": "Scheme.USER",
    "PARTITION=7": "Scheme.DISTANCE",
    "PARTITION=8": "Scheme.SIZED_BLOCKS",
    "POINTS_CRS": "table_format.crs",
    "POLYGONS": "with_polygons",
    "POOL_BACKGROUND": "batch.target_group",
    "PREDICTOR_NAMES": "matching.names",
    "PREVIEW": ".preview()",
    "REPORT": "report",
    "SCALE=2": "Scale.RAW",
    "SCENARIO_FOLDER": "scenarios",
    "SCENARIO_TABLE": "scenario_table",
    "SCENARIOS": "scenarios",
    "SHAPE=3": "AreaShape.REGIONS",
    "STATIC_PREDICTORS": "matching.static",
    "nichetune:novelty": "nt.novelty",
    "nichetune:partitionjackknife": "Scheme.JACKKNIFE",
}
PYTHON: Names = {
    **{name.rpartition(".")[2].upper(): f"`{name}`" for name in _ARGUMENTS.split()},
    **{f"nichetune:{name.replace('_', '')}": f"`nt.{name}`" for name in _FUNCTIONS.split()},
    **{key: f"`{name}`" for key, name in _OTHERS.items()},
}

# The word between a key and its number is "to", in any language.
MENTION = re.compile(r"\b(nichetune:[a-z]+|[A-Z][A-Z_]*)\b(?:(=| | [^\W\d]+ )(\d+)\b)?")

_names: ContextVar[Names] = ContextVar("parameter_names", default=PYTHON)
names_in_use = _names.get


@contextmanager
def use_names(names: Names) -> Iterator[None]:
    """Call parameters by these names inside a block or, as a decorator, inside a function."""
    token = _names.set(names)
    try:
        yield
    finally:
        _names.reset(token)


@contextmanager
def own_arguments(**arguments: str) -> Iterator[None]:
    """Decorate a public function whose arguments for some keys are not the usual ones."""
    own = {key: f"`{name}`" for key, name in arguments.items()}
    # Not `is`, since a worker has a copy of the names.
    with use_names({**PYTHON, **own} if _names.get() == PYTHON else _names.get()):
        yield


def renamed(text: str) -> str:
    """A template or a key, with the names in use. Never give it the user's own text."""
    names = _names.get()

    def rename(match: re.Match[str]) -> str:
        key, link, number = match.groups("")
        return f"{names.get(key, key)}{link}{names.get(f'{key}={number}', number)}"

    return MENTION.sub(rename, text).replace("`=`", "=") if names else text
