"""Algorithms that work from a known truth."""
