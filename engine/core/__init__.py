"""Errors, progress, limits, settings and safe writes."""
