"""From tables and rasters to the records and background that a model is fitted to."""
