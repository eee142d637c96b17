"""The main job through the Python API. Usage: python engine_job.py OCCURRENCES RASTER..."""

import sys
import warnings

import nichetune as nt

# A text file that is opened in the system's own encoding would be misread on Windows.
warnings.filterwarnings("error", category=EncodingWarning, module="nichetune")

occurrences, *rasters = sys.argv[1:]
model = nt.tune(
    nt.Study(occurrences, rasters),
    nt.Tuning(feature_classes=("L", "LQ"), multipliers=(1, 3)),
    sampling=nt.Sampling(species="Virtualis montana", n_background=2000),
)
nt.write_table(model.results, "results.csv")
nt.write_model(model, "montana.nichetune")
nt.predict("montana.nichetune", rasters, "suitability.tif")
nt.report("montana.nichetune", "report.html", rasters)
sys.stdout.write(nt.__file__)
