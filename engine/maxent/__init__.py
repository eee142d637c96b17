"""Maxent: features, penalties, solver and fitted model."""
