"""Predictor rasters: bands, stacks read in windows, resampling and writing."""
