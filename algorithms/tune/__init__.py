"""Algorithms that fit candidates and choose among them."""
