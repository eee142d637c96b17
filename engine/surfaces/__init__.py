"""Passes of fitted models over rasters."""
