"""Metrics, tuning and selection."""
