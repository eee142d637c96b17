"""Thin records to one a cell, or to a least distance."""

from dataclasses import replace

import numpy as np

from nichetune.engine.core.arrays import Ints
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.preparation import DEFAULT_THINNING
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.settings import DEFAULT_SEED
from nichetune.engine.core.text import tr
from nichetune.engine.data.coordinates import TableFormat, coordinates
from nichetune.engine.data.table_reader import AUTOMATIC, TableSource, read_table
from nichetune.engine.geo.crs import geocentric, transform
from nichetune.engine.geo.geodesy import require_metres
from nichetune.engine.raster.stack import Rasters, Stack, raster_sources
from nichetune.engine.samples.tally import Reason
from nichetune.engine.samples.raster_points import points_on
from nichetune.engine.samples.records import (
    Cleaned,
    require_decoded_species,
    species_names,
    usable_records,
)
from nichetune.engine.samples.thinning import shuffled, spaced


def thin_occurrences(
    occurrences: TableSource,
    distance: float | None = None,
    predictors: Rasters = (),
    species_field: str = "",
    snap_distance: float = 0.0,
    seed: int = DEFAULT_SEED,
    table_format: TableFormat = AUTOMATIC,
    progress: Progress = LOGGED,
) -> Cleaned:
    """Thin each species at random, so that heavily sampled places weigh less in a model.

    With `predictors`, one record is kept in each valid cell. With `distance`, kept records are
    at least that many metres apart on the ellipsoid. With neither, the distance is 10 km.
    """
    rasters = raster_sources(predictors)
    stack = Stack.open(rasters, None, progress) if rasters else None
    if distance is None:
        distance = 0.0 if stack else DEFAULT_THINNING
    if stack is None and (distance == 0 or snap_distance):
        raise NicheTuneError(
            tr("A DISTANCE of 0, or a SNAP_DISTANCE, needs cells. Give PREDICTORS as well.")
        )
    table = read_table(occurrences, table_format, progress, share=0.3)
    records = usable_records(table, table_format, stack.grid.crs if stack else "", progress)
    require_decoded_species(records, species_field)
    if distance:
        require_metres(distance, "DISTANCE", records.table.crs)
    cells = None
    if stack:
        records, cells = _on_cells(records, stack, snap_distance, progress.part(0.3, 0.5))
    table, row_filter = records.table, records.row_filter
    points = np.column_stack(coordinates(table, table.crs))
    places = geocentric(points[:, 0], points[:, 1], table.crs) if distance else points
    row_filter.drop(np.isnan(places[:, 0]), Reason.IMPOSSIBLE_COORDINATES)

    groups: dict[str, list[int]] = {}
    names = species_names(table, species_field) or [""] * len(table)
    for row in np.flatnonzero(row_filter.kept).tolist():
        groups.setdefault(names[row], []).append(row)
    repeated, crowded = np.zeros((2, len(table)), dtype=bool)
    shares = np.linspace(0.5, 1, len(groups) + 1).tolist()
    for number, members in enumerate(groups.values()):
        progress.check()
        rows = np.array(members)[shuffled(points[members], seed)]
        if cells is not None:
            repeated[rows] = True
            rows = rows[np.sort(np.unique(cells[rows], return_index=True)[1])]
            repeated[rows] = False
        if distance:
            part = progress.part(shares[number], shares[number + 1])
            crowded[rows] = ~spaced(places[rows], distance, part)
    row_filter.drop(repeated, Reason.SAME_CELL)
    row_filter.drop(crowded, Reason.TOO_NEAR)
    if distance:
        progress.info(tr("Least distance within a species: {metres:,.10g} m.", metres=distance))
    progress.info(tr("Records: {tally}.", tally=row_filter.tally))
    return records


def _on_cells(
    records: Cleaned, stack: Stack, snap_distance: float, progress: Progress
) -> tuple[Cleaned, Ints]:
    """Drop or move records that miss the valid cells, and give each row's cell."""
    table, grid = records.table, stack.grid
    found = points_on(stack, table, records.row_filter, False, progress, snap_distance)
    cells = np.full(len(table), -1)
    cells[found.rows] = grid.cells(found.x, found.y)
    moved = records.row_filter.moved[found.rows]
    points = np.column_stack(coordinates(table, table.crs))
    points[found.rows[moved]] = np.column_stack(
        transform(found.x[moved], found.y[moved], grid.crs, table.crs)
    )
    return replace(records, table=replace(table, points=points)), cells
