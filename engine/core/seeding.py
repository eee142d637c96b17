"""Seeded randomness that is the same everywhere."""

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints


def uniform_by_number(numbers: Ints, seed: int) -> Floats:
    """Random values in (0, 1) that depend only on each number and the seed (SplitMix64).

    A generator's values would depend on the order of reading, and on numpy's version.
    """
    start = np.random.SeedSequence(seed).generate_state(1, np.uint64)
    state = numbers.astype(np.uint64) * np.uint64(0x9E3779B97F4A7C15) + start
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        state ^= state >> np.uint64(shift)
        state *= np.uint64(factor)
    state ^= state >> np.uint64(31)
    return ((state >> np.uint64(12)).astype(np.int64) + 0.5) / 2.0**52


def at_most(most: int, count: int, seed: int) -> Ints:
    """The numbers below `count`, or a random `most` of them, in order."""
    if count <= most:
        return np.arange(count)
    return np.sort(uniform_by_number(np.arange(count), seed).argpartition(most)[:most])
