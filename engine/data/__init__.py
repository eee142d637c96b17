"""Predictor rasters read in windows, tables of records, and the samples made of both."""
