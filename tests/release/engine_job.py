"""The main job through the Python API. Usage: python engine_job.py OCCURRENCES RASTER..."""

import sys
import warnings

import nichetune
from nichetune.engine.core.settings import Sampling, Tuning
from nichetune.engine.data.table_writer import write_table
from nichetune.engine.store.model_file import write_model
from nichetune.engine.workflows.predict import predict
from nichetune.engine.workflows.report import report
from nichetune.engine.workflows.study import Study
from nichetune.engine.workflows.tune import tune

# A text file that is opened in the system's own encoding would be misread on Windows.
warnings.filterwarnings("error", category=EncodingWarning, module="nichetune")

occurrences, *rasters = sys.argv[1:]
model = tune(
    Study(occurrences, rasters),
    Tuning(feature_classes=("L", "LQ"), multipliers=(1, 3)),
    sampling=Sampling(species="Virtualis montana", n_background=2000),
)
write_table(model.results, "results.csv")
write_model(model, "montana.nichetune")
predict("montana.nichetune", rasters, "suitability.tif")
report("montana.nichetune", "report.html", rasters)
sys.stdout.write(nichetune.__file__)
