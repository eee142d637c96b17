"""Algorithms that make maps from a model, and from other maps."""
