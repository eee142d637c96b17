"""Study areas as tables of polygons: buffered records, or the regions that hold them."""

from dataclasses import replace

import numpy as np

from nichetune.engine.core.errors import user_error
from nichetune.engine.core.preparation import AreaShape
from nichetune.engine.core.progress import Progress
from nichetune.engine.data.coordinates import coordinates
from nichetune.engine.data.polygons import hits, polygons_in
from nichetune.engine.data.tables import Table
from nichetune.engine.geo.crs import WGS84
from nichetune.engine.geo.geodesy import require_metres
from nichetune.engine.samples.outlines import buffered_box, buffered_hull, buffered_points

_OUTLINES = {
    AreaShape.POINTS: buffered_points,
    AreaShape.HULL: buffered_hull,
    AreaShape.BOX: buffered_box,
}


def outline_around(records: Table, shape: AreaShape, buffer: float, progress: Progress) -> Table:
    """The records' buffered points, hull or box."""
    require_metres(buffer, "BUFFER", records.crs)
    x, y = coordinates(records, WGS84)
    if np.isnan(x).any():
        raise user_error(
            "{table}, row {row}: the coordinates are not on the globe. Check them and the CRS.",
            table=records.name,
            row=records.line(int(np.isnan(x).argmax())),
        )
    points = np.column_stack([x - 360 * np.round(x / 360), y])
    is_drawable = buffer > 0 or (shape is not AreaShape.POINTS and np.ptp(points, axis=0).any())
    area = _OUTLINES[shape](points, buffer, progress) if is_drawable else None
    if area is None or area.IsEmpty():
        raise user_error("The study area would be empty. Give a BUFFER above 0.")
    columns = {"shape": [shape.value], "buffer_m": [float(buffer)], "n_records": [len(points)]}
    return Table("study_area", columns, shapes=[bytes(area.ExportToIsoWkb())], crs=WGS84)  # type: ignore[arg-type]


def occupied_regions(regions: Table, records: Table, progress: Progress) -> Table:
    """The regions that hold records; one on a border counts for both sides."""
    crs = regions.crs or records.crs
    x, y = coordinates(records, crs)
    held: dict[int, set[int]] = {}
    for part, rows, _ in hits(polygons_in(regions, regions.crs), x, y, crs, 0, progress):
        progress.advance(part.row / len(regions))
        if len(rows):
            held.setdefault(part.row, set()).update(rows.tolist())
    if not held:
        raise user_error(
            "No polygon of {regions} holds a record. Check the CRS of both, and that "
            "longitude and latitude are not swapped.",
            regions=regions.name,
        )
    progress.tell("{count} of {total} regions hold records.", count=len(held), total=len(regions))
    if outside := len(records) - len(set().union(*held.values())):
        progress.alert("Records in no region, and so outside the area: {count}.", count=outside)
    chosen = replace(regions.take(np.array(list(held))), crs=crs)
    return chosen.with_columns({"n_records": [len(rows) for rows in held.values()]})
