"""What a model's bootstrap replicates say of suitability and of ranges."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

import numpy as np

from nichetune.engine.core import limits
from nichetune.engine.core.arrays import Floats, Mask
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.map_settings import ThresholdRule
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.scales import TIE, Ranked, reaches, rescale
from nichetune.engine.core.settings import Scale
from nichetune.engine.core.text import tr
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.evaluation.bootstrap import STATISTICS, resampled, summarise
from nichetune.engine.geo.grid import Window
from nichetune.engine.maps.suitability import CONTENT_KEY, MapLabel
from nichetune.engine.raster.bands import MISSING
from nichetune.engine.raster.stack import Block, Stack
from nichetune.engine.raster.writer import RasterLayout, write_rasters
from nichetune.engine.store.tuned_model import TunedModel

_VALUES_AT_ONCE = 1_600_000
"""Replicates times points, which bounds each thread's memory."""
_MOST_POINTS = 16_384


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
