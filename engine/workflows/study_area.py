"""Draw the area that a species could have reached, from its records."""

from dataclasses import replace

import numpy as np

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.gdal_errors import gdal_errors
from nichetune.engine.core.preparation import DEFAULT_BUFFER, AreaShape
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.text import tr
from nichetune.engine.data.coordinates import TableFormat, coordinates
from nichetune.engine.data.polygons import hits, polygons_in
from nichetune.engine.data.table_reader import AUTOMATIC, TableSource, read_table
from nichetune.engine.data.tables import Table
from nichetune.engine.geo.crs import WGS84
from nichetune.engine.geo.geodesy import require_metres
from nichetune.engine.samples.outlines import buffered_box, buffered_hull, buffered_points
from nichetune.engine.samples.records import species_names, usable_records

_OUTLINES = {
    AreaShape.POINTS: buffered_points,
    AreaShape.HULL: buffered_hull,
    AreaShape.BOX: buffered_box,
}


def study_area(
    occurrences: TableSource,
    shape: AreaShape = AreaShape.POINTS,
    buffer: float = DEFAULT_BUFFER,
    regions: TableSource | None = None,
    species: str = "",
    species_field: str = "",
    table_format: TableFormat = AUTOMATIC,
    progress: Progress = LOGGED,
) -> Table:
    """Make polygons to give as a `Study`'s `study_area`, so that background comes from nearby.

    Buffered shapes reach `buffer` metres beyond the records and are in EPSG:4326. With
    `AreaShape.REGIONS`, the result is those rows of `regions` that hold records, unbuffered.
    All species count unless `species` names one.
    """
    shape = AreaShape(shape)
    if (shape is AreaShape.REGIONS) != (regions is not None):
        raise NicheTuneError(
            tr("REGIONS and SHAPE 3 (regions that hold records) go together. Give both or neither.")
        )
    polygons = None if regions is None else read_table(regions, progress=progress.part(0, 0.1))
    table = read_table(occurrences, table_format, progress.part(0.1, 0.3))
    records = usable_records(table, table_format, "", progress, species, species_field)
    progress.info(tr("Records: {tally}.", tally=records.row_filter.tally))
    rows = np.flatnonzero(records.row_filter.kept)
    names = species_names(table, species_field)
    if names and (count := len({names[row] for row in rows.tolist()})) > 1:
        progress.warn(
            tr("The area is drawn around {count} species. Set SPECIES for one.", count=count)
        )
    kept = replace(records.table, columns={}).take(rows)
    with gdal_errors(tr("Cannot draw the study area.")):
        if polygons is not None:
            return _occupied(polygons, kept, progress.part(0.3, 1))
        return _outline(kept, shape, buffer, progress.part(0.3, 1))


def _outline(records: Table, shape: AreaShape, buffer: float, progress: Progress) -> Table:
    require_metres(buffer, "BUFFER", records.crs)
    x, y = coordinates(records, WGS84)
    if np.isnan(x).any():
        raise NicheTuneError(
            tr(
                "{table}, row {row}: the coordinates are not on the globe. Check them and the CRS.",
                table=records.name,
                row=records.line(int(np.isnan(x).argmax())),
            )
        )
    points = np.column_stack([x - 360 * np.round(x / 360), y])
    is_drawable = buffer > 0 or (shape is not AreaShape.POINTS and np.ptp(points, axis=0).any())
    area = _OUTLINES[shape](points, buffer, progress) if is_drawable else None
    if area is None or area.IsEmpty():
        raise NicheTuneError(tr("The study area would be empty. Give a BUFFER above 0."))
    columns = {"shape": [shape.value], "buffer_m": [float(buffer)], "n_records": [len(points)]}
    return Table("study_area", columns, shapes=[bytes(area.ExportToIsoWkb())], crs=WGS84)  # type: ignore[arg-type]


def _occupied(regions: Table, records: Table, progress: Progress) -> Table:
    """The regions that hold records; one on a border counts for both sides."""
    crs = regions.crs or records.crs
    x, y = coordinates(records, crs)
    held: dict[int, set[int]] = {}
    for part, rows, _ in hits(polygons_in(regions, regions.crs), x, y, crs, 0, progress):
        progress.advance(part.row / len(regions))
        if len(rows):
            held.setdefault(part.row, set()).update(rows.tolist())
    if not held:
        raise NicheTuneError(
            tr(
                "No polygon of {regions} holds a record. Check the CRS of both, and that "
                "longitude and latitude are not swapped.",
                regions=regions.name,
            )
        )
    progress.info(
        tr("{count} of {total} regions hold records.", count=len(held), total=len(regions))
    )
    if outside := len(records) - len(set().union(*held.values())):
        progress.warn(tr("Records in no region, and so outside the area: {count}.", count=outside))
    chosen = replace(regions.take(np.array(list(held))), crs=crs)
    return chosen.with_columns({"n_records": [len(rows) for rows in held.values()]})
