"""What a model's bootstrap replicates say of suitability, of ranges, and of their change."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial, reduce
from typing import Any

import numpy as np

from nichetune.engine.core import limits
from nichetune.engine.core.arrays import Floats, Mask
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.map_settings import ThresholdRule
from nichetune.engine.core.predictor_settings import Resampling
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.scales import TIE, Ranked, reaches, rescale
from nichetune.engine.core.settings import Scale
from nichetune.engine.core.text import tr
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.data.tables import plain
from nichetune.engine.evaluation.bootstrap import STATISTICS, resampled, summarise
from nichetune.engine.geo.areas import CellAreas
from nichetune.engine.geo.grid import Window
from nichetune.engine.maps.ensemble import Ensemble
from nichetune.engine.maps.matching import Matching, stack_for
from nichetune.engine.maps.mosaic import Map
from nichetune.engine.maps.suitability import CONTENT_KEY, MapLabel
from nichetune.engine.raster.bands import MISSING
from nichetune.engine.raster.resampling import Resampler
from nichetune.engine.raster.stack import Block, Rasters, Stack, raster_sources
from nichetune.engine.raster.writer import RasterLayout, write_rasters
from nichetune.engine.store.tuned_model import TunedModel

_VALUES_AT_ONCE = 1_600_000
"""Replicates times points, which bounds each thread's memory."""
_MOST_POINTS = 16_384
INTERVAL_COLUMNS = (
    *(
        f"{name}_{limit}_km2"
        for name in ("area_now", "area", "lost", "kept", "gained")
        for limit in ("lower", "upper")
    ),
    *("net_lower_percent", "net_upper_percent"),
)


def has_replicates(model: TunedModel, candidate: str) -> bool:
    """Whether the model holds replicates of the candidate, or mean, with this exact name."""
    return model.replicates is not None and model.replicates.candidate == candidate


class ReplicateMaps:
    """The replicates of a candidate, applied on one scale. Each is clamped to its own ranges."""

    def __init__(
        self, model: TunedModel, candidate: str, scale: Scale, clamp: bool, progress: Progress
    ) -> None:
        if model.replicates is None or not has_replicates(model, candidate):
            raise user_error(
                "An interval needs bootstrap replicates of {name}, and this model file has "
                "none. Give the output of nichetune:bootstrap, and use its selected candidate.",
                name=candidate,
            )
        self.label = MapLabel(model.identity, model.species, candidate, scale, clamp)
        self._fits, self._progress = model.replicates.fits, progress
        if scale is Scale.CUMULATIVE:
            limits.require_at_most(
                len(self._fits) * len(model.samples.background),
                limits.MAX_SURFACE_VALUES,
                tr("replicates times background points"),
                tr("Use another SCALE than the cumulative one, or fewer replicates."),
            )
        method, seed, tuning = model.method, model.replicates.seed, model.settings.tuning
        self._predictors = [method.batch_predictor([fit.model], clamp) for fit in self._fits]
        self._rescalers = []
        rows = model.samples.distinct_rows() if scale is Scale.CUMULATIVE else None
        for fit, predict in zip(self._fits, self._predictors, strict=True):
            progress.check()
            background = None
            if rows is not None:
                weights = resampled(rows, fit.number, seed).training(tuning.add_samples).background
                background = Ranked.of(predict(rows.values[weights > 0])[0], weights[weights > 0])
            unit = method.scale(fit.model)
            self._rescalers.append(partial(rescale, scale=scale, unit=unit, background=background))

    def _parts(self, count: int) -> Iterator[slice]:
        return self._progress.slices(count, min(_MOST_POINTS, _VALUES_AT_ONCE // len(self._fits)))

    def suitability(self, values: Floats) -> Floats:
        """One replicate a row, for values with one point a row."""
        surfaces = np.empty((len(self._fits), len(values)))
        for row, predict, convert in zip(surfaces, self._predictors, self._rescalers, strict=True):
            self._progress.check()
            row[:] = convert(predict(values))[0]
        return surfaces

    def at(self, values: Floats) -> Floats:
        """A row for each of `STATISTICS`, with NaN for the points that lack a value."""
        result = np.full((len(STATISTICS), len(values)), np.nan)
        known = np.flatnonzero(~np.isnan(values).any(axis=1))
        for part in self._parts(len(known)):
            result[:, known[part]] = summarise(self.suitability(values[known[part]]))
        return result

    def write(self, stack: Stack, paths: Mapping[str, PathLike | None], progress: Progress) -> None:
        """Map those of `STATISTICS` that have a path."""
        wanted = {name: path for name, path in paths.items() if path is not None}
        progress.tell("Bootstrap replicates to map: {count:,}.", count=len(self._fits))
        items = self.label.metadata | {"NICHETUNE_REPLICATES": str(len(self._fits))}
        layouts = {
            path: RasterLayout(
                stack.grid, stack.extent, [Predictor(name)], metadata=items | {CONTENT_KEY: name}
            )
            for name, path in wanted.items()
        }

        def paint(block: Block) -> tuple[Window, list[Floats]]:
            images = block.spread(self.at(block.values), MISSING, "float32")
            return block.window, [images[STATISTICS.index(name), None] for name in wanted]

        write_rasters(layouts, stack.scan(paint, progress), progress)

    def ranges(self, rule: ThresholdRule, value: float | None) -> Callable[[Floats], Mask]:
        """A function from values to each replicate's range, by its own threshold or by `value`."""
        with np.errstate(divide="ignore"):
            thresholds = [
                convert(np.log([[fit.thresholds[rule]]])).item() * (1 - TIE)
                if value is None
                else value
                for fit, convert in zip(self._fits, self._rescalers, strict=True)
            ]
        return lambda values: np.array(list(map(reaches, self.suitability(values), thresholds)))

    def areas(
        self, rule: ThresholdRule, value: float | None
    ) -> Callable[[Floats, Floats, Floats | None], Floats]:
        """A function from cells' areas and values, now and perhaps later, to the ranges' areas.

        Its result has a row a replicate, with the area now, later, and at both times.
        """
        ranges = self.ranges(rule, value)

        def measure(cell_areas: Floats, now: Floats, later: Floats | None) -> Floats:
            sums = np.zeros((len(self._fits), 3))
            for part in self._parts(len(cell_areas)):
                first = ranges(now[part])
                second = first if later is None else ranges(later[part])
                sums += np.array([first, second, first & second]).dot(cell_areas[part]).T
            return sums

        return measure


def area_interval(
    model: TunedModel | None,
    item: Map,
    predictors: Rasters,
    matching: Matching,
    rule: ThresholdRule,
    value: float | None,
    progress: Progress,
) -> tuple[float, float] | None:
    """The 95% interval of the area of a map's range; None without the rasters that made the map."""
    if not raster_sources(predictors):
        if model and item.label and has_replicates(model, item.label.candidate):
            progress.tell("For the area's bootstrap interval, give the map's PREDICTORS.")
        return None
    wrong = user_error(
        "The area's interval needs {path} as nichetune:predict wrote it, with the MODEL and "
        "the PREDICTORS that it was made from. Give those, or leave PREDICTORS out.",
        path=item.path,
    )
    if model is None or (label := item.label) is None:
        raise wrong
    replicates = ReplicateMaps(model, label.candidate, label.scale, label.clamp, progress)
    measure = replicates.areas(rule, value)
    own = Ensemble.named(model, label.candidate).predictor(label.scale, label.clamp, progress)
    stack = stack_for(model, predictors, None, progress, matching)
    cell_areas = CellAreas(stack.grid)
    if not cell_areas.known:
        return None
    on_grid = Resampler([item.band], stack.grid, Resampling.NEAREST)

    def visit(block: Block) -> tuple[int, Floats]:
        mapped = on_grid.read(block.window, progress)[0]
        places = np.flatnonzero(block.valid & ~np.isnan(mapped))
        values = block.values_at(places)
        # Today's rasters beside a future's map would give the interval of another range.
        if not np.allclose(own(values)[0], mapped.take(places), rtol=1e-5, atol=1e-30):
            raise wrong
        return len(places), measure(cell_areas.of(block.window).take(places), values, None)

    count, sums = 0, np.zeros(1)
    for cells, areas in stack.scan(visit, progress):
        count, sums = count + cells, sums + areas[:, 0]
    if count != sum(Stack([item.band]).scan(lambda block: len(block.places), progress.muted())):
        raise wrong
    _, lower, upper = summarise(sums).tolist()
    progress.tell(
        "95% interval of the area: {lower:,.2f} to {upper:,.2f} km².", lower=lower, upper=upper
    )
    return lower, upper


def change_intervals(
    replicates: ReplicateMaps,
    today: Stack,
    later: Stack,
    rule: ThresholdRule,
    value: float | None,
    progress: Progress,
) -> dict[str, dict[str, Any]]:
    """The cells of `INTERVAL_COLUMNS` under each dispersal assumption, for stacks on one grid.

    Each replicate is compared with itself, over the cells that have values at both times.
    """
    measure, read_today = replicates.areas(rule, value), today.reader()
    cell_areas = CellAreas(later.grid)

    def visit(block: Block) -> Floats:
        before = read_today(block.window)
        places = np.flatnonzero(block.valid & before.valid)
        areas = cell_areas.of(block.window).take(places)
        return measure(areas, before.values_at(places), block.values_at(places))

    now, then, kept = reduce(np.add, later.scan(visit, progress)).T
    found = {}
    for dispersal, area in (("unlimited", then), ("none", kept)):
        net = 100 * (area / np.where(now > 0, now, np.nan) - 1)
        limits = summarise(np.column_stack([now, area, now - kept, kept, area - kept, net]))[1:].T
        if not cell_areas.known:
            limits[:-1] = np.nan
        if not now.all():  # the change of an empty range has no percentage
            limits[-1] = np.nan
        found[dispersal] = dict(zip(INTERVAL_COLUMNS, map(plain, limits.ravel()), strict=True))
    # Gains within reach would need a map of distances for each replicate, so they get no interval.
    alike = [name for name in INTERVAL_COLUMNS if name.startswith(("area_now", "lost", "kept"))]
    return found | {"limited": {name: found["none"][name] for name in alike}}
