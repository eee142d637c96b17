"""Algorithms that split records into folds."""
