"""Algorithms that exchange models with Maxent's Java program."""
