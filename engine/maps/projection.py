"""One scenario in one pass: suitability, novelty, and the range under each dispersal assumption."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.map_settings import ThresholdRule
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.scales import reaches
from nichetune.engine.core.settings import Scale
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.geo.areas import CellAreas
from nichetune.engine.geo.grid import Window
from nichetune.engine.maps.centroids import directions, shift
from nichetune.engine.maps.ensemble import Ensemble
from nichetune.engine.maps.mess_table import MessTable
from nichetune.engine.maps.ranges import change_names, range_metadata, range_names
from nichetune.engine.maps.suitability import CONTENT_KEY, MapLabel
from nichetune.engine.raster.bands import MISSING
from nichetune.engine.raster.stack import Block, Stack
from nichetune.engine.raster.writer import RasterLayout, write_rasters

SUITABILITY, NOVELTY, RANGE, CHANGE, REACH = (
    f"{name}.tif" for name in ("suitability", "novelty", "range", "change", "reach")
)

_NODATA = 255
# What becomes of a cell. The last three have a value at one time only, or at neither.
_ABSENT, _LOST, _KEPT, _NEAR, _FAR, _ONLY_NOW, _ONLY_THEN, _NEITHER = range(8)
# A row for each state today (beyond reach, within reach, in the range, no value), and a column for
# each state in the scenario (outside the range, inside it, no value).
_FATES = np.array(
    [
        [_ABSENT, _FAR, _NEITHER],
        [_ABSENT, _NEAR, _NEITHER],
        [_LOST, _KEPT, _ONLY_NOW],
        [_NEITHER, _ONLY_THEN, _NEITHER],
    ],
    dtype=np.uint8,
)
_GAINS = {"unlimited": [_NEAR, _FAR], "none": [], "limited": [_NEAR]}


def file_for(name: str, dispersal: str) -> str:
    """The file of a range or a change map under a dispersal assumption."""
    return name if dispersal == "unlimited" else name.replace(".tif", f"_{dispersal}.tif")


@dataclass(frozen=True, eq=False)
class Baseline:
    """Today's range, and how it was mapped, which every scenario follows."""

    ensemble: Ensemble
    scale: Scale
    clamp: bool
    rule: ThresholdRule
    threshold: float
    folder: Path
    """Holds RANGE and, for limited dispersal, REACH."""
    is_limited: bool

    @property
    def dispersals(self) -> list[str]:
        """The assumptions, in the order of the summary."""
        return list(_GAINS)[: 2 + self.is_limited]

    @cached_property
    def mess(self) -> MessTable:
        """How novel conditions are to the model."""
        return MessTable(self.ensemble.model)


def write_projection(
    baseline: Baseline, stack: Stack, folder: Path, progress: Progress
) -> dict[str, Any]:
    """Write a scenario's maps, and return its figures for each dispersal assumption.

    The stack is on today's grid. Only cells with a value at both times are compared.
    """
    predict = baseline.ensemble.predictor(baseline.scale, baseline.clamp, progress)
    today = baseline.folder / (REACH if baseline.is_limited else RANGE)
    read_today = Stack.open(today, None, progress.muted()).reader()
    tables = [t for dispersal in baseline.dispersals for t in _class_tables(dispersal)]
    areas, corner, mess_at = CellAreas(stack.grid), stack.extent, baseline.mess

    def paint(block: Block) -> tuple[Window, list[Floats], Floats]:
        window = block.window
        own = window._replace(row=window.row - corner.row, column=window.column - corner.column)
        now = read_today(own).image("uint8", 3)
        if not baseline.is_limited:
            now += now == 1
        suitability = block.spread(predict(block.values), MISSING, "float32")
        mess = block.spread(mess_at(block.values)[None], MISSING, "float32")
        then = (reaches(suitability, baseline.threshold) & block.valid) + np.uint8(2) * ~block.valid
        both: Any = 3 * now + then
        places = np.flatnonzero((now == 2) | (then == 1))  # in the range at either time
        fates, cell_areas = _FATES.take(both.take(places)).astype(np.intp), areas.of(window)
        weights = cell_areas.take(places)
        factors: list[Any] = [1.0, mess.take(places) < 0]
        if areas.known:
            factors += directions(stack.grid, window, places, float(cell_areas.max()) ** 0.5)
        sums = np.zeros((5, _NEITHER))
        for row, factor in zip(sums, factors, strict=False):
            row[:] = np.bincount(fates, weights * factor, _NEITHER)
        return window, [suitability, mess, *(_looked_up(table, both) for table in tables)], sums

    totals = np.zeros((5, _NEITHER))  # area, novel area, and area times x, y and z

    def pieces() -> Iterator[tuple[Window, list[Floats]]]:
        is_shared = False
        for window, images, sums in stack.scan(paint, progress):
            np.add(totals, sums, out=totals)
            is_shared = is_shared or bool((images[3] != _NODATA).any())
            yield window, images
        if not is_shared:
            raise user_error("It has values in none of the cells that today's rasters have.")

    write_rasters(_layouts(baseline, stack, folder), pieces(), progress)
    figures = {name: _figures(totals, _GAINS[name], areas.known) for name in baseline.dispersals}
    return figures | {"left_out": totals[0, [_ONLY_NOW, _ONLY_THEN]].tolist()}


def _looked_up(table: Any, codes: Any) -> Any:
    """`table.take(codes)` for bytes, without widening each to an index."""
    found = codes.tobytes().translate(table.tobytes().ljust(256))
    return np.frombuffer(found, np.uint8).reshape(codes.shape)


def _class_tables(dispersal: str) -> tuple[Any, Any]:
    """The codes of the range map and of the change map, laid out as `_FATES`."""
    codes = np.array([0, 1, 2, 0, 0, _NODATA, _NODATA, _NODATA], dtype=np.uint8)
    codes[_GAINS[dispersal]] = 3
    change = codes[_FATES]
    inside = np.where(change == _NODATA, change, change >= 2)
    if dispersal == "unlimited":  # as `threshold` maps it, also where today has no value
        inside[:] = 0, 1, _NODATA
    return inside, change


def _layouts(baseline: Baseline, stack: Stack, folder: Path) -> dict[Path, RasterLayout]:
    def layout(band: Predictor, items: dict[str, str]) -> RasterLayout:
        dtype, nodata = ("uint8", _NODATA) if band.categorical else ("float32", MISSING)
        return RasterLayout(stack.grid, stack.extent, [band], dtype, nodata, items)

    label = MapLabel.of(baseline.ensemble, baseline.scale, baseline.clamp)
    origin = {"NICHETUNE_MODEL": label.model, "NICHETUNE_REFERENCE": baseline.mess.reference.value}
    cut = range_metadata(label, baseline.rule, baseline.threshold) | {CONTENT_KEY: "range"}
    layouts = {
        SUITABILITY: layout(Predictor("suitability"), label.metadata),
        NOVELTY: layout(Predictor("mess"), origin | {CONTENT_KEY: "mess"}),
    }
    for dispersal in baseline.dispersals:
        layouts[file_for(RANGE, dispersal)] = layout(Predictor("range", True, range_names()), cut)
        change = Predictor("change", True, change_names())
        layouts[file_for(CHANGE, dispersal)] = layout(change, {CONTENT_KEY: "change"})
    return {folder / name: each for name, each in layouts.items()}


def _figures(totals: Floats, gains: list[int], has_areas: bool) -> dict[str, float | None]:
    lost, kept, gained = totals[:, _LOST], totals[:, _KEPT], totals[:, gains].sum(axis=1)
    now, then, either = lost + kept, kept + gained, lost + kept + gained
    sums = {"area_now": now, "area": then, "lost": lost, "kept": kept, "gained": gained}
    km, bearing = shift(now[2:], then[2:])
    return {f"{name}_km2": float(v[0]) if has_areas else None for name, v in sums.items()} | {
        "net_percent": float(100 * (gained[0] - lost[0]) / now[0]) if now[0] else None,
        "novel_percent": float(100 * either[1] / either[0]) if either[0] else None,
        "shift_km": km,
        "bearing": bearing,
    }
