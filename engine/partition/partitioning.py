"""Moved to `schemes`."""

from nichetune.engine.partition.schemes import folds_of

__all__ = ["folds_of"]
