"""The size of a range: its area, and the IUCN's extent of occurrence and area of occupancy."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints, Mask
from nichetune.engine.core.errors import NicheTuneError, user_error
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.map_settings import ThresholdRule
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.settings import Sampling
from nichetune.engine.core.text import tr
from nichetune.engine.data.coordinates import TableFormat, coordinates
from nichetune.engine.data.tables import Table
from nichetune.engine.geo.areas import CellAreas
from nichetune.engine.geo.crs import WGS84, is_geographic, spatial_reference, transform
from nichetune.engine.geo.grid import ON_EDGE, Grid, Window
from nichetune.engine.maps import thresholds
from nichetune.engine.maps.mosaic import Map
from nichetune.engine.maps.patches import (
    INSIDE,
    NO_VALUE,
    UNOCCUPIED,
    OccupiedPatches,
    RangeMap,
    Strip,
)
from nichetune.engine.maps.ranges import THRESHOLD_KEY
from nichetune.engine.maps.zones import Zones
from nichetune.engine.samples.cleaning import usable_records
from nichetune.engine.samples.outlines import hull_area
from nichetune.engine.store.model_file import read_model
from nichetune.engine.store.tuned_model import TunedModel

SIDE_KM = 2.0
# A national grid or a UTM zone is this close to equal-area, and its own squares are then used.
_TRUE_ENOUGH = 0.01


@dataclass(frozen=True, eq=False)
class RangeMeasurer:
    """Makes a map a range, and measures it."""

    model: TunedModel | PathLike | None
    rule: ThresholdRule
    value: float | None
    occupied_patches: bool
    occurrences: Table | None
    sampling: Sampling
    table_format: TableFormat

    def row(
        self, item: Map, within: Map, zones: Zones | None, progress: Progress
    ) -> dict[str, Any]:
        """One species' row of the table."""
        grid, threshold = within.band.grid, self.value
        if item.content != "range" or threshold is not None:
            thresholds.require_suitability(item)
        if threshold is None and item.content == "suitability":
            needs = tr("This rule needs the MODEL that made the map. Give it, or give a value.")
            model = self._model_of(item, needs)
            threshold = thresholds.training_threshold(model, item, self.rule, progress)
        ranged, patches = RangeMap(item, threshold, self.value is not None, within), None
        if self.occupied_patches:
            cells = self._record_cells(item, grid, progress)
            patches = OccupiedPatches(ranged.strips(progress.part(0, 0.2)), grid, cells)

        def strips(start: float, end: float) -> Iterator[Strip]:
            read = ranged.strips(progress.part(start, end))
            return patches.marked(read) if patches else read

        areas, outline = CellAreas(grid), Outline(grid)
        totals, n_cells, zoned = np.zeros(3), 0, np.zeros(1 + len(zones.names) if zones else 0)
        for window, states in strips(0.2 * self.occupied_patches, 0.7):
            sizes, inside = areas.of(window), states == INSIDE
            masks = (states != NO_VALUE, inside, states == UNOCCUPIED)
            totals += [np.einsum("ij,ij->", sizes, mask) for mask in masks]
            if count := int(np.count_nonzero(inside)):
                n_cells += count
                outline.add(window, inside)
                if zones:
                    zoned += zones.sums(grid.crop(window), sizes * inside, progress)
        covered, area, unoccupied = totals
        if not covered:
            raise user_error(
                "No cell has a value in every map given. Check their extents and NoData."
            )
        earlier = item.metadata.get(THRESHOLD_KEY)
        row = {
            "species": item.species,
            "threshold": float(earlier) if earlier else threshold,
            "mapped_km2": covered,
            "n_cells": n_cells,
            "area_km2": area,
            "eoo_km2": outline.extent_of_occurrence() if n_cells else 0.0,
            "aoo_km2": area_of_occupancy(strips(0.7, 1), grid, outline.box) if n_cells else 0.0,
        }
        if patches:
            row["unoccupied_km2"] = unoccupied
        names = ["in_zones", *(f"zone_{name}" for name in zones.names)] if zones else []
        # Sums around a zone leave rounding errors where they should cancel.
        for name, part in zip(names, np.clip(zoned.round(6), 0, area) + 0.0, strict=True):
            row |= {f"{name}_km2": part, f"{name}_percent": 100 * part / area if area else None}
        return row

    def _model_of(self, item: Map, problem: str) -> TunedModel:
        beside = Path(item.path).with_name("model.nichetune")
        if self.model is None and not (item.label and beside.is_file()):
            raise NicheTuneError(problem)
        model = read_model(self.model or beside)
        thresholds.require_own_map(model, item)
        return model

    def _record_cells(self, item: Map, grid: Grid, progress: Progress) -> Ints:
        if self.occurrences is None:
            problem = tr(
                "OCCUPIED_PATCHES needs records. Give OCCURRENCES, or a MODEL that is neither "
                "hidden nor imported."
            )
            model = self._model_of(item, problem)
            if model.records_hidden or not len(records := model.samples.records):
                raise NicheTuneError(problem)
            x, y = transform(records.x, records.y, model.samples.crs, grid.crs)
        else:
            sampling = replace(self.sampling, species=self.sampling.species or item.species)
            own = usable_records(self.occurrences, self.table_format, grid.crs, progress, sampling)
            x, y = (axis[own.row_filter.kept] for axis in coordinates(own.table, grid.crs))
        cells = grid.cells(x, y)
        if (cells < 0).all():
            raise user_error(
                "No record lies on the map, so no patch would be kept. Check the records' CRS."
            )
        return cells[cells >= 0]


class Outline:
    """The outermost cells of a range in each row and column, gathered strip by strip."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._by_column, self._by_row = np.full((2, grid.width), -1), np.full((2, grid.height), -1)

    def add(self, window: Window, inside: Mask) -> None:
        """Take in the next strip."""
        self._by_row[:, window.row : window.row + window.height] = _ends(inside, 0)
        first, last = _ends(inside.T, window.row)
        np.copyto(self._by_column[0], first, where=self._by_column[0] < 0)
        np.copyto(self._by_column[1], last, where=last >= 0)

    @property
    def box(self) -> Window:
        """The window around a range that is not empty."""
        return Window.around(*(ends[ends >= 0] for ends in (self._by_column, self._by_row)))

    def extent_of_occurrence(self) -> float | None:
        """The km² in the convex hull of the cells' corners; None if they span half the globe."""
        grid, corners = self._grid, []
        for ends, order in ((self._by_column, 1), (self._by_row, -1)):
            lines = np.flatnonzero(ends[0] >= 0)
            for end in (ends[0, lines], ends[1, lines] + 1):
                corners += [(lines, end)[::order], (lines + 1, end)[::order]]
        columns, rows = np.hstack(corners)
        x, y = grid.west + columns * grid.cell_width, grid.north - rows * grid.cell_height
        x, y = transform(x, y, grid.crs, WGS84)
        return hull_area(x[~np.isnan(x)], np.clip(y[~np.isnan(x)], -90, 90))


def _ends(inside: Mask, start: int) -> Ints:
    """The first and last true place in each row, or -1."""
    first, last = inside.argmax(axis=1), inside.shape[1] - 1 - inside[:, ::-1].argmax(axis=1)
    return np.where(inside.any(axis=1), [first + start, last + start], -1)


def area_of_occupancy(strips: Iterable[Strip], grid: Grid, box: Window) -> float:
    """The km² of the 2 km equal-area cells that hold any of a range, which lies in `box`.

    The cells follow the map's axes from the box's north-west corner. They are square at its
    middle, and their height elsewhere keeps their area. Where a projection's scale also changes
    from west to east, each counts by its true area.
    """
    cell_areas, aspect, nominal = CellAreas(grid), grid.cell_width / grid.cell_height, np.inf
    if is_geographic(grid.crs):
        aspect *= np.cos(np.radians(grid.north - (box.row + box.height / 2) * grid.cell_height))
    else:
        unit = spatial_reference(grid.crs).GetLinearUnits() / 1000
        nominal = grid.cell_width * grid.cell_height * unit**2

    def areas_of(window: Window) -> Floats:
        areas = cell_areas.of(window)
        return np.where(np.abs(areas / nominal - 1) < _TRUE_ENOUGH, nominal, areas)

    middle = areas_of(box._replace(column=box.column + box.width // 2, width=1))[:, 0]
    width = np.sqrt(middle[box.height // 2] * aspect)
    # The map's columns that each 2 km column meets, and the 2 km rows that each map row meets.
    sides = np.arange(np.ceil(box.width * width / SIDE_KM - ON_EDGE) + 1) * SIDE_KM / width
    west, east = _spans(np.minimum(sides, box.width))
    top, bottom = _spans(np.append(0, middle.cumsum()) / width / SIDE_KM)
    count, current, held = 0.0, 0, np.zeros(len(west))
    for window, states in strips:
        part = window.intersection(box)
        if not part.size:
            continue
        inside = states[part.slices_in(window)] == INSIDE
        weights = inside * areas_of(part)
        for index in np.flatnonzero(inside.any(axis=1)):
            row = part.row - box.row + index
            met = np.maximum(np.maximum.reduceat(weights[index], west), weights[index, east])
            met /= middle[row]
            if top[row] > current:
                count, held = count + held.sum(), np.zeros(len(west))
            held, current = np.maximum(held, met), bottom[row]
            if bottom[row] > top[row]:
                count, held = count + held.sum() + (bottom[row] - top[row] - 1) * met.sum(), met
    return SIDE_KM**2 * round(count + held.sum())


def _spans(edges: Floats) -> tuple[Ints, Ints]:
    """The first and last unit step that each interval between these edges overlaps."""
    last = np.maximum(np.floor(edges[1:] - ON_EDGE), 0).astype(np.intp)
    return np.minimum(np.floor(edges[:-1] + ON_EDGE).astype(np.intp), last), last
