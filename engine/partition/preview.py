"""Polygons that show where each fold lies, each with the rule that made it.

Polygons alone cannot stand in for a partition. They end where the preview ends, file formats
round their corners, and a fine checkerboard has too many to draw. The rule has none of these
faults, and a mark of its polygon shows whether the user has changed that since.
"""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import astuple, dataclass
from functools import cache

import numpy as np
from osgeo import ogr

from nichetune.engine.core.arrays import Ints
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.gdal_errors import gdal_errors
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import tr
from nichetune.engine.data.polygons import collected, polygon, wrapped
from nichetune.engine.data.tables import Table
from nichetune.engine.geo.crs import (
    WGS84,
    crs_name,
    is_geographic,
    is_on_earth,
    spatial_reference,
    transform,
)
from nichetune.engine.geo.geodesy import travel
from nichetune.engine.geo.grid import Bounds
from nichetune.engine.partition.columns import FOLD
from nichetune.engine.partition.folds import Folds
from nichetune.engine.partition.layout import RANDOM_RECORDS, Layout, RecordLayout, far_middle
from nichetune.engine.partition.registry import declarations, load
from nichetune.engine.samples.samples import Samples

RULE, CIRCLES = "rule", "circles"
FOR_SHOW = (CIRCLES, RANDOM_RECORDS)
"""The kinds of preview that label no points."""
_VERTICES_ACROSS = 64
_CIRCLE_CORNERS = 48


@dataclass(frozen=True)
class Rule:
    """One row's rule. As text it fits the 254 bytes of a shapefile's cell."""

    kind: str
    crs: str
    """A code, if the CRS has one, for formats that store no CRS."""
    middle: float
    """Longitudes are taken within 180° of this one."""
    n_folds: int
    fold: int
    numbers: tuple[float, ...]
    mark: tuple[float, ...]

    def __str__(self) -> str:
        return json.dumps(astuple(self), separators=(",", ":"))

    @classmethod
    def parse(cls, text: str) -> "Rule | None":
        """The rule in a cell, or None if the cell holds something else."""
        try:
            kind, crs, middle, n_folds, fold, *lists = json.loads(text)
            numbers, mark = (tuple(map(float, values)) for values in lists)
            rule = cls(str(kind), str(crs), float(middle), int(n_folds), int(fold), numbers, mark)
        except (TypeError, ValueError, OverflowError):
            return None
        is_whole = rule.kind in (*FOR_SHOW, *_layouts()) and len(mark) == 3
        return rule if is_whole and np.isfinite([rule.middle, *numbers]).all() else None

    def fits(self, shape: bytes | None) -> bool:
        """Whether a polygon is still the one that was drawn by this rule."""
        area, *centre = mark_of(shape)
        same_place = np.allclose(centre, self.mark[1:], rtol=1e-9, atol=1e-6 * area**0.5)
        return bool(same_place and np.isclose(area, self.mark[0], rtol=1e-6, atol=0))


def mark_of(shape: bytes | None) -> tuple[float, ...]:
    """A polygon's area and centroid, which an edit changes and a change of format does not."""
    with gdal_errors(tr("Cannot measure the polygons of the folds.")):
        geometry = ogr.CreateGeometryFromWkb(shape) if shape else None
        if geometry is None or geometry.IsEmpty():
            return (0.0, 0.0, 0.0)
        measures = geometry.GetArea(), *geometry.Centroid().GetPoint_2D()
    return tuple(float(f"{value:.11g}") for value in measures)


def layout_of(rules: Sequence[Rule]) -> Layout | None:
    """The layout, if these rules, in the order of their folds, are all those of one preview."""
    shared = {(rule.kind, rule.crs, rule.middle, rule.n_folds) for rule in rules}
    folds = [rule.fold for rule in rules]
    if len(shared) > 1 or len(rules) != rules[0].n_folds or folds != [*range(1, len(rules) + 1)]:
        return None
    with _refusing_damage():
        return _layouts()[rules[0].kind].restore([rule.numbers for rule in rules])


def needs_records(kind: str) -> bool:
    """Whether a rule holds only part of its layout, and its polygons are traced from pixels."""
    return kind in _layouts() and issubclass(_layouts()[kind], RecordLayout)


def refitted(rules: Sequence[Rule], samples: Samples, folds: Ints) -> RecordLayout | None:
    """The layout of a preview, if it was made from these very records in these folds."""
    kind = _layouts()[rules[0].kind]
    if not issubclass(kind, RecordLayout) or set(folds.tolist()) != {r.fold for r in rules}:
        return None
    if len(rules) != rules[0].n_folds or (kind.BY_PLACE and not is_on_earth(samples.crs)):
        return None
    if not kind.BY_PLACE and all(predictor.categorical for predictor in samples.predictors):
        return None
    with _refusing_damage():
        layout = kind.refit(samples, folds, rules[0].numbers)
        same = (np.allclose(layout.numbers(r.fold), r.numbers, rtol=1e-8) for r in rules)
        return layout if all(same) else None


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except ValueError:
        message = tr("The rule column of the fold regions is damaged. Partition again.")
        raise NicheTuneError(message) from None


@cache
def _layouts() -> dict[str, type[Layout]]:
    classes = [load(declared.layout) for declared in declarations().values() if declared.layout]
    return {kind: layout for layout in classes for kind in layout.KINDS}


def preview_of(
    samples: Samples, folds: Folds, layout: Layout | None, extent: Bounds, progress: Progress
) -> Table:
    """A row a fold, with its counts. Without a layout, the polygons are the records' buffers."""
    n_background = folds.background_counts.tolist()
    numbers = range(1, len(folds.labels) + 1)
    code, middle = _code(samples.crs), _middle(samples)
    with gdal_errors(tr("Cannot draw the folds.")):
        if layout is None:
            kind, drawn = CIRCLES, _discs(samples, folds)
            n_background = [int(folds.in_buffer(n)[len(folds.records) :].sum()) for n in numbers]
        else:
            if layout.ON_GRID or (far := far_middle(samples)) is None:
                kind, drawn = layout.draw(samples, extent, progress)
            else:
                middle, globe = far, extent._replace(west=far - 180, east=far + 180)
                kind, drawn = layout.draw(samples, globe, progress)
                drawn = [wrapped(shape, extent) for shape in drawn]
            longest = max(extent.east - extent.west, extent.north - extent.south) / _VERTICES_ACROSS
            for shape in drawn:
                shape.Segmentize(longest)  # so that its edges bend in another CRS
        shapes = [None if shape.IsEmpty() else bytes(shape.ExportToIsoWkb()) for shape in drawn]
    texts = []
    for fold, wkb in zip(numbers, shapes, strict=True):
        progress.check()
        own = layout.numbers(fold) if layout else (), mark_of(wkb)
        texts.append(str(Rule(kind, code, middle, len(shapes), fold, *own)))
    counts = {"n_records": folds.record_counts.tolist(), "n_background": n_background}
    columns = {FOLD: list(numbers), **counts, RULE: texts}
    return Table(tr("The preview"), columns, shapes=shapes, crs=samples.crs)


def _code(crs: str) -> str:
    return crs_name(crs) if crs and spatial_reference(crs).GetAuthorityCode(None) else ""


def _middle(samples: Samples) -> float:
    """The middle of the 360° in which the partition took its longitudes."""
    if not is_geographic(samples.crs):
        return 0.0
    if samples.grid is not None:
        return float(samples.grid.bounds.west + samples.grid.bounds.east) / 2
    x = np.concatenate([samples.records.x, samples.background.x])
    return 0.0 if np.abs(x).max() <= 180 else float(x.min() + x.max()) / 2


def _discs(samples: Samples, folds: Folds) -> list[ogr.Geometry]:
    """The buffer of each fold's one record."""
    x, y = (axis[folds.records.argsort()] for axis in (samples.records.x, samples.records.y))
    longitude, latitude = (axis[:, None] for axis in transform(x, y, samples.crs, WGS84))
    azimuths = np.linspace(0, 360, _CIRCLE_CORNERS, endpoint=False)
    longitude, latitude = map(np.ravel, travel(longitude, latitude, azimuths, folds.buffer))
    rims = np.column_stack(transform(longitude, latitude, WGS84, samples.crs)).reshape(
        len(x), -1, 2
    )
    shapes = []
    for rim, east, north in zip(rims, x, y, strict=True):
        ring = rim[~np.isnan(rim[:, 0])]  # a projection may not reach so far
        if is_geographic(samples.crs):
            ring[:, 0] = east + (ring[:, 0] - east + 180) % 360 - 180
            if np.ptp(ring[:, 0]) > 180:  # the buffer holds a pole
                ring, pole = ring[ring[:, 0].argsort()], np.copysign(90.0, north)
                ring = np.vstack([ring, (ring[-1, 0], pole), (ring[0, 0], pole)])
        shapes.append(polygon(ring) if len(ring) > 2 else collected([]))
    return shapes
