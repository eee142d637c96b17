"""Bootstrap intervals of a range's area, and of its change under a scenario."""

from functools import reduce
from typing import Any

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.map_settings import ThresholdRule
from nichetune.engine.core.predictor_settings import Resampling
from nichetune.engine.core.progress import Progress
from nichetune.engine.data.tables import plain
from nichetune.engine.evaluation.bootstrap import summarise
from nichetune.engine.geo.areas import CellAreas
from nichetune.engine.maps.ensemble import Ensemble
from nichetune.engine.maps.intervals import ReplicateMaps, has_replicates
from nichetune.engine.maps.matching import Matching, stack_for
from nichetune.engine.maps.mosaic import Map
from nichetune.engine.raster.resampling import Resampler
from nichetune.engine.raster.stack import Block, Rasters, Stack, raster_sources
from nichetune.engine.store.tuned_model import TunedModel

INTERVAL_COLUMNS = (
    *(
        f"{name}_{limit}_km2"
        for name in ("area_now", "area", "lost", "kept", "gained")
        for limit in ("lower", "upper")
    ),
    *("net_lower_percent", "net_upper_percent"),
)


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
