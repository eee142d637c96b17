"""Backgrounds made of the sites where a species' target group was recorded."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from nichetune.engine.core.arrays import Ints
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.settings import Tuning
from nichetune.engine.core.text import listing, tr
from nichetune.engine.data.roles import label_key
from nichetune.engine.data.tables import Table
from nichetune.engine.geo.grid import Grid
from nichetune.engine.methods.registry import members_of
from nichetune.engine.samples.samples import Points
from nichetune.engine.samples.tally import Reason
from nichetune.engine.workflows.species.plan import Batch


def site_numbers(points: Points, grid: Grid | None) -> Ints:
    """A number for each point's site: its cell or, without rasters, its place and values."""
    if grid is not None:
        return grid.cells(points.x, points.y)
    keys = np.nan_to_num(np.column_stack([points.x, points.y, points.values]), nan=np.inf)
    return np.unique(keys, axis=0, return_inverse=True)[1].ravel()


def each_site_once(points: Points, grid: Grid | None) -> Points:
    """The first point at each site."""
    first = np.unique(site_numbers(points, grid), return_index=True)[1]
    return kept(points, np.sort(first), Reason.SAME_CELL)


def kept(points: Points, places: Ints, reason: Reason) -> Points:
    """Some of the points, with the others counted as dropped."""
    dropped = Counter(dict(points.tally.dropped)) + Counter({reason: len(points) - len(places)})
    return replace(points.take(places), tally=replace(points.tally, dropped=tuple(dropped.items())))


def joint_ignores_groups(tuning: Tuning, batch: Batch) -> bool:
    """Whether joint Maxent learns from all sites, while an ensemble's others use the group's.

    Its errors then differ from theirs, which improves their mean.
    """
    is_member = "joint" in members_of(tuning)
    return is_member and bool(batch.group_field) and not batch.background_distance


def groups_of(table: Table, field: str, rows: Mapping[str, Ints]) -> dict[str, str]:
    """Each named species' group. Its rows must give one, though some may be empty."""
    column = table.require(field)[0]
    labels, groups = table.labels(column), {}
    for species, own in rows.items():
        found = {label_key(label): label for label in {labels[row] for row in own} if label}
        if species and len(found) != 1:
            raise user_error(
                "GROUP_FIELD must give each species one group, but {species} has {count} in "
                "the column {column} ({groups}). Correct its rows.",
                species=species,
                count=len(found),
                column=column,
                groups=listing(sorted(found.values())) or tr("empty"),
            )
        if species:
            (groups[species],) = found
    return groups


def group_backgrounds(
    pooled: Points,
    rows: Mapping[str, Ints],
    groups: Mapping[str, str],
    grid: Grid | None,
    keep_repeats: bool,
) -> dict[str, Points]:
    """Each group's background, from that of all `rows` end to end."""
    numbers = {group: number for number, group in enumerate(dict.fromkeys(groups.values()))}
    of_species = [numbers[groups[species]] if species in groups else -1 for species in rows]
    of_point = np.repeat(of_species, [len(own) for own in rows.values()])[pooled.rows]
    found = {}
    for group, number in numbers.items():
        own = kept(pooled, np.flatnonzero(of_point == number), Reason.OTHER_SPECIES)
        found[group] = own if keep_repeats else each_site_once(own, grid)
    return found
