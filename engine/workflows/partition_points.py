"""Moved to the samples."""

from nichetune.engine.samples.partition_points import as_layer as as_layer
from nichetune.engine.samples.partition_points import off_rasters as off_rasters
from nichetune.engine.samples.partition_points import on_rasters as on_rasters
