# The public names, for type checkers and editors. `__init__.py` reads this list too.

from nichetune.engine.core.errors import (
    Cancelled as Cancelled,
    NicheTuneError as NicheTuneError,
    TooFewRecordsError as TooFewRecordsError,
)
from nichetune.engine.core.experiment import Experiment as Experiment
from nichetune.engine.core.map_settings import (
    Average as Average,
    Reference as Reference,
    ThresholdRule as ThresholdRule,
)
from nichetune.engine.core.predictor_settings import (
    Correlation as Correlation,
    Resampling as Resampling,
    Screening as Screening,
)
from nichetune.engine.core.preparation import AreaShape as AreaShape, Filters as Filters
from nichetune.engine.core.progress import Progress as Progress
from nichetune.engine.core.settings import (
    Likelihood as Likelihood,
    Orientation as Orientation,
    Partitioning as Partitioning,
    Rule as Rule,
    Sampling as Sampling,
    Scale as Scale,
    Scheme as Scheme,
    Tuning as Tuning,
)
from nichetune.engine.core.threads import use_threads as use_threads
from nichetune.engine.data.coordinates import TableFormat as TableFormat
from nichetune.engine.data.table_reader import read_table as read_table
from nichetune.engine.data.table_writer import write_table as write_table
from nichetune.engine.data.tables import Table as Table
from nichetune.engine.maps.matching import Matching as Matching
from nichetune.engine.store.model_file import read_model as read_model, write_model as write_model
from nichetune.engine.store.tuned_model import TunedModel as TunedModel
from nichetune.engine.workflows.align_predictors import align_predictors as align_predictors
from nichetune.engine.workflows.bootstrap import bootstrap as bootstrap
from nichetune.engine.workflows.compare_criteria import compare_criteria as compare_criteria
from nichetune.engine.workflows.compare_niches import compare_niches as compare_niches
from nichetune.engine.workflows.estimator import NicheEstimator as NicheEstimator
from nichetune.engine.workflows.evaluate import Evidence as Evidence, evaluate as evaluate
from nichetune.engine.workflows.example_data import example_data as example_data
from nichetune.engine.workflows.import_occurrences import import_occurrences as import_occurrences
from nichetune.engine.workflows.importance import (
    draw_importance as draw_importance,
    importance as importance,
)
from nichetune.engine.workflows.lambdas import (
    export_lambdas as export_lambdas,
    import_lambdas as import_lambdas,
)
from nichetune.engine.workflows.niche_overlap import (
    candidate_overlap as candidate_overlap,
    raster_overlap as raster_overlap,
)
from nichetune.engine.workflows.novelty import novelty as novelty
from nichetune.engine.workflows.null_models import null_models as null_models
from nichetune.engine.workflows.partition import (
    partition as partition,
    partition_buffered as partition_buffered,
    partition_clusters as partition_clusters,
)
from nichetune.engine.workflows.predict import predict as predict, predict_points as predict_points
from nichetune.engine.workflows.range_change import range_change as range_change
from nichetune.engine.workflows.range_statistics import range_statistics as range_statistics
from nichetune.engine.workflows.report import report as report
from nichetune.engine.workflows.richness import richness as richness, species_maps as species_maps
from nichetune.engine.workflows.sample_background import sample_background as sample_background
from nichetune.engine.workflows.scenarios import scenarios as scenarios
from nichetune.engine.workflows.screen_predictors import (
    screen_predictors as screen_predictors,
    write_screening_report as write_screening_report,
)
from nichetune.engine.workflows.select_model import select_model as select_model
from nichetune.engine.workflows.select_predictors import select_predictors as select_predictors
from nichetune.engine.workflows.simulate_occurrences import (
    simulate_occurrences as simulate_occurrences,
)
from nichetune.engine.workflows.species import (
    Batch as Batch,
    Products as Products,
    tune_species as tune_species,
)
from nichetune.engine.workflows.study import Study as Study
from nichetune.engine.workflows.study_area import study_area as study_area
from nichetune.engine.workflows.thin_occurrences import thin_occurrences as thin_occurrences
from nichetune.engine.workflows.threshold import threshold as threshold
from nichetune.engine.workflows.tune import tune as tune

def classFactory(iface: object) -> object: ...
