"""Algorithms that test a model and explain it."""
