"""Algorithms that get records and predictors ready."""
