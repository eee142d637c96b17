"""Binary range maps: their areas, their outlines, and the change between two."""

import os
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

import numpy as np
from osgeo import gdal, ogr

from nichetune.engine.core import limits
from nichetune.engine.core.arrays import Floats, Ints, Mask
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.gdal_errors import gdal_errors
from nichetune.engine.core.map_settings import ThresholdRule
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.scales import reaches
from nichetune.engine.core.text import tr
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.data.tables import Table
from nichetune.engine.geo.grid import Window
from nichetune.engine.maps.mosaic import Map, Mosaic, Patch
from nichetune.engine.maps.suitability import CONTENT_KEY, MapLabel
from nichetune.engine.maps.thresholds import require_on_scale
from nichetune.engine.raster.writer import RasterLayout, write_raster

THRESHOLD_KEY = "NICHETUNE_THRESHOLD"
CHANGES = ("absent", "lost", "kept", "gained")
"""The classes of a change map, in the order of their codes."""
LEFT_OUT = ("left_out", "left_out_in_range")
"""Cells with a value in one map only, outside and inside that map's range."""

_NODATA = 255
# By the state before (rows) and after (columns): outside the range, inside it, or no value.
_CHANGE = np.array([[0, 3, 4], [1, 2, 5], [4, 5, _NODATA]], dtype=np.uint8)


@dataclass(frozen=True)
class Extent:
    """How much ground a class covers."""

    n_cells: int
    area_km2: float | None
    """None if the map has no CRS."""


def range_names() -> dict[float, str]:
    """The classes of a range map."""
    return {0.0: tr("Unsuitable"), 1.0: tr("Suitable")}


def change_names() -> dict[float, str]:
    """The classes of a change map."""
    return {0.0: tr("Unsuitable in both"), 1.0: tr("Lost"), 2.0: tr("Kept"), 3.0: tr("Gained")}


def range_metadata(label: MapLabel | None, rule: ThresholdRule, threshold: float) -> dict[str, str]:
    """What a range map says of how it was made."""
    items = label.metadata if label else {}
    return items | {"NICHETUNE_RULE": rule.value, THRESHOLD_KEY: repr(threshold)}


def write_range(
    item: Map, threshold: float, rule: ThresholdRule, path: PathLike, progress: Progress
) -> list[Extent]:
    """Write 1 where a map reaches a threshold and 0 elsewhere; return the extents of 0 and 1."""

    def classify(window: Window, patches: Iterator[Patch]) -> Ints:
        (patch,) = patches
        if rule is not ThresholdRule.VALUE:
            require_on_scale(item, float(patch.values.max()))
        return np.where(patch.present, reaches(patch.values, threshold), np.uint8(_NODATA))

    band = Predictor("range", True, range_names())
    items = range_metadata(item.label, rule, threshold)
    return _write_classes(Mosaic([item]), classify, 2, band, items, path, progress)


def ones_of(item: Map, values: Floats) -> Mask:
    """Which of some values of a binary map are 1."""
    inside = values == 1
    if np.count_nonzero(inside) != np.count_nonzero(values):
        raise user_error(
            "{path} is not a binary map: it holds {value:.6g}, where only 0 and 1 may "
            "be. Make one with nichetune:threshold.",
            path=item.path,
            value=values[~inside & (values != 0)][0],
        )
    return inside


def write_change(before: Map, after: Map, path: PathLike, progress: Progress) -> dict[str, Extent]:
    """Write the change between two binary maps; return the extents of `CHANGES` and `LEFT_OUT`."""
    maps = (before, after)

    def classify(window: Window, patches: Iterator[Patch]) -> Ints:
        states = np.full((2, window.height, window.width), 2, dtype=np.uint8)
        for patch in patches:
            inside = ones_of(maps[patch.index], patch.values)
            np.copyto(states[patch.index][patch.where], inside, where=patch.present)
        return _CHANGE.take(3 * states[0] + states[1])

    names, band = CHANGES + LEFT_OUT, Predictor("change", True, change_names())
    extents = _write_classes(Mosaic(maps), classify, len(names), band, {}, path, progress)
    return dict(zip(names, extents, strict=True))


def novel_sizes(change: Map, novelty: Map, progress: Progress) -> Floats:
    """For each of `CHANGES`, the area (or, without a CRS, the cells) where MESS is below 0."""
    mosaic = Mosaic([change, novelty])

    def measure(window: Window, patches: Iterator[Patch]) -> Floats:
        codes, mess = np.zeros(window[2:], dtype=np.uint8), np.full(window[2:], np.nan)
        for patch in patches:
            target = mess if patch.index else codes
            np.copyto(target[patch.where], patch.values, casting="unsafe", where=patch.present)
        if np.isnan(mess[codes > 0]).any():
            raise user_error(
                "{path} has no value in part of the ranges. Map novelty over the same area.",
                path=novelty.path,
            )
        return np.bincount(codes[mess < 0], mosaic.areas.of(window)[mess < 0], len(CHANGES))

    return np.sum(list(mosaic.scan(measure, progress)), axis=0)


def _write_classes(
    mosaic: Mosaic,
    classify: Callable[[Window, Iterator[Patch]], Ints],
    n_codes: int,
    band: Predictor,
    metadata: Mapping[str, str],
    path: PathLike,
    progress: Progress,
) -> list[Extent]:
    """Measure each code; those past the band's own classes are written as NoData."""

    def measure(window: Window, patches: Iterator[Patch]) -> tuple[Window, Ints, Floats]:
        codes, areas = classify(window, patches), mosaic.areas.of(window)
        masks = (codes == code for code in range(n_codes))
        sums = [(np.count_nonzero(mask), np.einsum("ij,ij->", areas, mask)) for mask in masks]
        codes[codes >= len(band.labels)] = _NODATA
        return window, codes, np.array(sums)

    totals = np.zeros((n_codes, 2))

    def pieces() -> Iterator[tuple[Window, Floats]]:
        for window, codes, sums in mosaic.scan(measure, progress):
            np.add(totals, sums, out=totals)
            yield window, codes[None]  # type: ignore[misc]
        if not totals[: len(band.labels), 0].any():
            raise user_error(
                "No cell has a value in every map given. Check their extents and NoData."
            )

    items = {**metadata, CONTENT_KEY: band.name}
    layout = RasterLayout(mosaic.grid, mosaic.grid.whole, [band], "uint8", _NODATA, items)
    write_raster(path, layout, pieces(), progress)
    if not mosaic.areas.known:
        progress.alert("The map has no CRS, so cells are counted, and areas are left empty.")
    return [Extent(int(n), area if mosaic.areas.known else None) for n, area in totals.tolist()]


def outline(path: PathLike, progress: Progress) -> bytes | None:
    """A range map's suitable cells as a multipolygon in well-known binary, if it has any."""
    _require_simple(Map.only_in(path), progress.part(0, 0.1))
    tracing = progress.part(0.1, 1)

    def carry_on(fraction: float, *_: object) -> bool:
        tracing.report(fraction)
        return not tracing.is_cancelled()

    with gdal_errors(tr("Cannot turn the range into polygons.")):
        raster = gdal.Open(os.fspath(path))
        band = raster.GetRasterBand(1)
        vectors = ogr.GetDriverByName("Memory").CreateDataSource("")
        layer = vectors.CreateLayer("range")
        layer.CreateField(ogr.FieldDefn("code", ogr.OFTInteger))
        try:
            gdal.Polygonize(band, band, layer, 0, callback=carry_on)  # its own mask: 0 is skipped
        finally:
            progress.check()
        whole = ogr.Geometry(ogr.wkbMultiPolygon)
        for feature in layer:
            progress.check()
            if feature.GetField(0) == 1:
                whole.AddGeometry(feature.GetGeometryRef())
        return None if whole.IsEmpty() else bytes(whole.ExportToWkb())


def _require_simple(item: Map, progress: Progress) -> None:
    """Polygons are held in memory, so refuse a range with too ragged an edge before tracing it."""

    def count_edges(window: Window, patches: Iterator[Patch]) -> int:
        return sum(int(np.count_nonzero(np.diff(patch.values == 1))) for patch in patches)

    limits.require_at_most(
        sum(Mosaic([item]).scan(count_edges, progress)),
        limits.MAX_OUTLINE_EDGES,
        tr("cell edges around the range"),
        tr("Leave out POLYGONS, or use a coarser map."),
    )


@dataclass(frozen=True)
class RangeChange:
    """The extent of each kind of change, over the cells that have a value in both maps."""

    species: str
    absent: Extent
    lost: Extent
    kept: Extent
    gained: Extent
    left_out: Extent
    """Cells with a value in one map only."""
    left_out_in_range: Extent
    """Those of `left_out` that lie in that map's range."""
    novel: dict[str, float] | None = None
    """How much of each kind of change has novel conditions, if that is known."""

    def novel_percent_of(self, *changes: str) -> float | None:
        """The share of some kinds of change where MESS is below 0."""
        whole = sum(size_of(getattr(self, name)) for name in changes)
        return (
            100 * sum(self.novel[name] for name in changes) / whole
            if self.novel and whole
            else None
        )

    @property
    def novel_percent(self) -> float | None:
        """The share of both ranges together that has novel conditions."""
        return self.novel_percent_of(*CHANGES[1:])

    def percent_of_range(self, extent: Extent) -> float | None:
        """An extent as a percentage of the range before; None if there was no range."""
        before = size_of(self.lost) + size_of(self.kept)
        return 100 * size_of(extent) / before if before else None

    @property
    def net_percent(self) -> float | None:
        """The gain less the loss, as a percentage of the range before."""
        gained, lost = self.percent_of_range(self.gained), self.percent_of_range(self.lost)
        return None if gained is None or lost is None else gained - lost

    @property
    def summary(self) -> Table:
        """A row for each kind of change, and two for the cells left out."""
        rows = [
            {"change": name, "code": CHANGES.index(name) if name in CHANGES else None}
            | vars(extent)
            | {"percent": self.percent_of_range(extent) if name in CHANGES[1:] else None}
            | {"novel_percent": self.novel_percent_of(name) if name in CHANGES[1:] else None}
            for name, extent in vars(self).items()
            if isinstance(extent, Extent)
        ]
        return Table.from_rows(tr("Range change"), list(rows[0]), rows)


def size_of(extent: Extent) -> float:
    """The area or, without a CRS, the number of cells."""
    return extent.n_cells if extent.area_km2 is None else extent.area_km2
