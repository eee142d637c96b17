"""Benchmarks; `./run bench` runs them."""
