"""Thinning: records are visited in a seeded order, and each is kept unless one is too near."""

import math
from dataclasses import replace

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints, Mask
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.seeding import uniform_by_number
from nichetune.engine.data.coordinates import coordinates
from nichetune.engine.data.roles import species_names
from nichetune.engine.geo.crs import geocentric, transform
from nichetune.engine.geo.geodesy import chord_range, require_metres, surface_distance
from nichetune.engine.geo.grid import Grid
from nichetune.engine.samples.cleaning import Cleaned
from nichetune.engine.samples.tally import Reason

_POINTS_AT_ONCE = 10_000
_CORNERS = np.array([[x, y, z] for x in (0, 1) for y in (0, 1) for z in (0, 1)])
# Boxes that come to share a number only cost a few more comparisons.
_BOX_NUMBER = np.array([1, 2_097_169, 4_398_046_511_119])


def thinned(
    records: Cleaned,
    distance: float,
    grid: Grid | None,
    seed: int,
    progress: Progress,
) -> Cleaned:
    """Thin each species to one record in a cell of the grid, and to a least distance in metres."""
    table, row_filter, found = records.table, records.row_filter, records.points
    points, cells = np.column_stack(coordinates(table, table.crs)), np.arange(len(table))
    if distance:
        require_metres(distance, "DISTANCE", table.crs)
    if grid:
        cells[found.rows] = grid.cells(found.x, found.y)
        moved = found.take(row_filter.moved[found.rows])
        points[moved.rows] = np.column_stack(transform(moved.x, moved.y, grid.crs, table.crs))
    places = geocentric(points[:, 0], points[:, 1], table.crs) if distance else points
    row_filter.drop(np.isnan(places[:, 0]), Reason.IMPOSSIBLE_COORDINATES)

    names = species_names(table, records.roles)
    groups: dict[str, list[int]] = {}
    for row in np.flatnonzero(row_filter.kept).tolist():
        groups.setdefault(names[row] if names else "", []).append(row)
    repeated, crowded = row_filter.kept.copy(), np.zeros(len(table), dtype=bool)
    for number, members in enumerate(groups.values()):
        progress.check()
        rows = np.array(members)[shuffled(points[members], seed)]
        rows = rows[np.sort(np.unique(cells[rows], return_index=True)[1])]
        repeated[rows] = False
        if distance:
            part = progress.part(number / len(groups), (number + 1) / len(groups))
            crowded[rows] = ~spaced(places[rows], distance, part)
    row_filter.drop(repeated, Reason.SAME_CELL)
    row_filter.drop(crowded, Reason.TOO_NEAR)
    return replace(records, table=replace(table, points=points))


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
