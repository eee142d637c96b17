"""Defaults and limits of the evaluation algorithms. QGIS loads this at every start."""

NULL_ITERATIONS = 100
FEWEST_ITERATIONS, MAX_ITERATIONS = 2, 10_000

ROC_OMISSION = 5.0
"""The omission, in percent, that a partial ROC tolerates."""
MAX_ROC_OMISSION = 50.0
