"""Thinning: records are visited in a seeded order, and each is kept unless one is too near."""

import math

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints, Mask
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.seeding import uniform_by_number
from nichetune.engine.geo.geodesy import chord_range, surface_distance

_POINTS_AT_ONCE = 10_000
_CORNERS = np.array([[x, y, z] for x in (0, 1) for y in (0, 1) for z in (0, 1)])
# Boxes that come to share a number only cost a few more comparisons.
_BOX_NUMBER = np.array([1, 2_097_169, 4_398_046_511_119])


def shuffled(points: Floats, seed: int) -> Ints:
    """A random order of (x, y) rows that does not depend on the order they come in."""
    by_place = np.lexsort(points.T)
    return by_place[uniform_by_number(np.arange(len(points)), seed).argsort()]


def spaced(places: Floats, distance: float, progress: Progress) -> Mask:
    """Which geocentric points to keep, earlier ones first, so that none are within a distance.

    Only kept points are filed, and a box holds few of them, so clusters cost nothing extra.
    """
    shortest, longest = chord_range(distance)
    size = 2 * max(longest, 0.001)  # a point's reach then touches two boxes along each axis
    boxes: dict[int, list[list[float]]] = {}
    kept = np.zeros(len(places), dtype=bool)

    def is_crowded(point: list[float], near: list[int]) -> bool:
        for box in near:
            for other in boxes.get(box, ()):
                chord = math.dist(point, other)
                if chord < shortest or (
                    chord < longest and surface_distance(*np.array([point, other])) < distance
                ):
                    return True
        return False

    for first in range(0, len(places), _POINTS_AT_ONCE):
        progress.advance(first / len(places))
        part = places[first : first + _POINTS_AT_ONCE]
        own = np.floor(part / size).astype(np.int64) @ _BOX_NUMBER
        lowest = np.floor(part / size - 0.5).astype(np.int64) @ _BOX_NUMBER
        around = lowest[:, None] + _CORNERS @ _BOX_NUMBER
        visits = zip(part.tolist(), own.tolist(), around.tolist(), strict=True)
        for index, (point, box, near) in enumerate(visits, start=first):
            if not is_crowded(point, near):
                kept[index] = True
                boxes.setdefault(box, []).append(point)
    return kept
