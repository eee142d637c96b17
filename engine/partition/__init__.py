"""Folds for cross-validation, and the regions that they cover."""
