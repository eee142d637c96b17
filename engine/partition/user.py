"""Folds that the user made: labels in a field, or polygons with a `fold`."""

from collections.abc import Sequence

import numpy as np
from osgeo import ogr

from nichetune.engine.core.arrays import Floats, Ints
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.settings import Scheme
from nichetune.engine.core.text import listing, tr
from nichetune.engine.data.gdal_errors import gdal_errors
from nichetune.engine.data.polygons import polygons_in
from nichetune.engine.data.samples import Points, Samples
from nichetune.engine.data.sampling import PointTables
from nichetune.engine.data.tables import Table
from nichetune.engine.partition.folds import NO_FOLD, Folds

_SPATIAL_SCHEMES = ("block", "checkerboard", "cluster")


def user_folds(samples: Samples, tables: PointTables, field: str, regions: Table | None) -> Folds:
    """Label points by their field where they have one, and otherwise by the regions."""
    column = field or "fold"
    if field or regions is None:
        tables.occurrences.require(column)
    records = _labels(samples.records, tables.occurrences, column, regions, samples.crs)
    background = _labels(samples.background, tables.background, column, regions, samples.crs)

    if unlabelled := [
        row for row, label in zip(samples.records.rows, records, strict=True) if not label
    ]:
        raise NicheTuneError(
            tr(
                "{count} records have no fold (rows {rows} of {table}). Label every record, or "
                "give the partition the same predictors as here.",
                count=len(unlabelled),
                rows=listing(map(tables.occurrences.line, unlabelled)),
                table=tables.occurrences.name,
            )
        )
    if len(set(records)) < 2:
        raise NicheTuneError(tr("All records are in one fold. Give at least two folds."))
    scheme = tables.occurrences.find("scheme")
    schemes = set(tables.occurrences.texts(scheme)) if scheme else set()
    if not any(background) and any(name.startswith(_SPATIAL_SCHEMES) for name in schemes):
        raise NicheTuneError(
            tr(
                "The records' folds are spatial, but no background point has a fold, so none would "
                "be withheld. Give the partition's PREVIEW as FOLD_REGIONS, or its "
                "OUTPUT_BACKGROUND as BACKGROUND."
            )
        )
    # ENMeval marks background that is never withheld with 0.
    unused = {""} | ({"0"} - set(records))
    labels = sorted({*records, *background} - unused, key=_natural)
    numbers = {label: number for number, label in enumerate(labels, start=1)}

    def numbered(texts: Sequence[str]) -> Ints:
        return np.array([numbers.get(text, NO_FOLD) for text in texts], dtype=np.intp)

    return Folds(Scheme.USER.value, tuple(labels), numbered(records), numbered(background))


def _natural(label: str) -> tuple[int, str]:
    return (len(label) if label.isdigit() else 1000, label)


def _labels(
    points: Points, table: Table | None, column: str, regions: Table | None, crs: str
) -> list[str]:
    found = table.find(column) if table is not None else None
    if table is not None and found:
        texts = table.texts(found)
        return [texts[row] for row in points.rows]
    return [""] * len(points) if regions is None else _by_region(points.x, points.y, regions, crs)


def _by_region(x: Floats, y: Floats, regions: Table, crs: str) -> list[str]:
    """The label of the polygon that holds each point; on a shared edge, the first label."""
    names = regions.texts(regions.require("fold")[0])
    labels = np.full(len(x), "", dtype=object)
    with gdal_errors(tr("Cannot read the polygons of {name}.", name=regions.name)):
        point = ogr.Geometry(ogr.wkbPoint)
        for polygon in sorted(polygons_in(regions, crs), key=lambda p: _natural(names[p.row])):
            west, south, east, north = polygon.bounds
            near = (x >= west) & (x <= east) & (y >= south) & (y <= north) & (labels == "")
            shape = ogr.CreateGeometryFromWkb(polygon.wkb).CreatePreparedGeometry()
            for index in np.flatnonzero(near):
                point.SetPoint_2D(0, x[index], y[index])
                if shape.Intersects(point):
                    labels[index] = names[polygon.row]
    return labels.tolist()
