"""Background, drawn in one pass that also counts the valid cells, and the effort behind it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, cast

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.predictor_settings import Resampling
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.seeding import uniform_by_number
from nichetune.engine.core.text import listing
from nichetune.engine.geo.areas import CellAreas
from nichetune.engine.geo.crs import geocentric
from nichetune.engine.geo.grid import Grid, Window
from nichetune.engine.raster.bands import RasterSource, open_bands
from nichetune.engine.raster.resampling import Resampler
from nichetune.engine.raster.stack import Block, Stack
from nichetune.engine.samples.samples import Points, require_background_size, require_few_classes
from nichetune.engine.samples.tally import Tally

_SAME_WEIGHT = 1e-6  # the cells of an equal-area grid are measured to about this
_REACH = 4
"""The kernel ends at this many standard deviations."""
_NODES_A_DEVIATION = 4
_NODES_AT_ONCE = 2048


@dataclass(frozen=True)
class Draw:
    """A request for valid cells, drawn without replacement by true area times bias."""

    count: int
    seed: int
    bias: RasterSource | None = None
    effort: Callable[[Window], Floats] | None = None
    """Gives a further weight for each cell of a window."""

    def __post_init__(self) -> None:
        if self.count < 1:
            raise user_error("The number of background points must be at least 1.")
        require_background_size(self.count)


@dataclass(frozen=True, eq=False)
class Survey:
    """What the pass found."""

    n_valid: int
    n_in_box: int
    drawn: Points | None


class _Cells(NamedTuple):
    """Cells with exponential random times, which are shorter the more a cell weighs."""

    times: Floats
    weights: Floats
    cells: Ints
    values: Floats

    def first(self, count: int, others: "_Cells") -> "_Cells":
        both = _Cells._make(map(np.concatenate, zip(self, others, strict=True)))
        return both.take(_smallest(both.times, count))

    def take(self, which: Ints) -> "_Cells":
        return _Cells._make(part[which] for part in self)


def survey(stack: Stack, box: Window | None, draw: Draw | None, progress: Progress) -> Survey:
    """Count the valid cells, in all and in a box; log what each layer costs; draw background."""
    none = np.empty(0)
    leaders = _Cells(none, none, np.empty(0, np.int64), np.empty((0, len(stack.bands))))
    sample = _sampler(stack, draw) if draw else None
    # A box across the antimeridian runs past the east edge, and goes on in the west.
    boxes = [box, box._replace(column=box.column - stack.grid.width)] if box else []

    def visit(block: Block) -> tuple[Ints, _Cells | None]:
        somewhere = np.logical_or.reduce(block.present) & block.in_area
        lacking = [np.count_nonzero(somewhere & ~present) for present in block.present]
        parts = (each.intersection(block.window).slices_in(block.window) for each in boxes)
        in_box = sum(np.count_nonzero(block.valid[part]) for part in parts)
        counts = [np.count_nonzero(block.valid), in_box, *lacking]
        # The time to beat only ever falls, so a stale one lets in too many, never too few.
        full = draw is not None and len(leaders.times) > draw.count
        return np.array(counts), sample and sample(
            block, float(leaders.times.max()) if full else np.inf
        )

    totals = np.zeros(2 + len(stack.bands), dtype=np.int64)
    for counts, found in stack.scan(visit, progress):
        totals += counts
        if draw and found and len(found.times):
            is_first = not len(leaders.times)
            leaders = leaders.first(draw.count + 1, found)  # the next time sets the weights
            if is_first:
                require_few_classes(stack.predictors, leaders.values)
    n_valid, n_in_box, *lacking = totals.tolist()
    _log_cells(stack, n_valid, lacking, progress)
    drawn = _as_points(leaders, stack.grid, draw) if draw else None
    return Survey(n_valid, n_in_box, drawn)


def drawn_points(stack: Stack, draw: Draw, progress: Progress) -> Points:
    """Draw background, as tuning does."""
    points = cast(Points, survey(stack, None, draw, progress).drawn)
    progress.tell("Background: {count} valid cells drawn.", count=len(points))
    return points


def _smallest(times: Floats, count: int) -> Ints:
    return np.argpartition(times, count)[:count] if len(times) > count else np.arange(len(times))


def _sampler(stack: Stack, draw: Draw) -> Callable[[Block, float], _Cells]:
    """Weighted sampling without replacement, by exponential times (Efraimidis and Spirakis)."""
    weights_in = cell_weights(stack.grid, draw.bias)

    def sample(block: Block, to_beat: float) -> _Cells:
        weights = weights_in(block)
        if draw.effort:
            weights *= draw.effort(block.window)[block.valid]
        cells = block.cell_numbers(stack.grid.width)
        with np.errstate(divide="ignore", over="ignore"):
            times = -np.log(uniform_by_number(cells, draw.seed)) / weights
        best = np.flatnonzero(times < to_beat)
        best = best[_smallest(times[best], draw.count + 1)]
        values = block.values_at(block.places[best])
        return _Cells(times[best], weights[best], cells[best], values)

    return sample


def cell_weights(grid: Grid, bias: RasterSource | None) -> Callable[[Block], Floats]:
    """A function that gives true area times sampling effort in a block's valid cells."""
    areas = CellAreas(grid)
    effort_in = effort_reader(grid, bias) if bias else lambda _: 1.0
    return lambda block: areas.of(block.window)[block.valid] * effort_in(block)


def effort_reader(grid: Grid, bias: RasterSource) -> Callable[[Block], Floats]:
    """A function that gives the sampling effort in a block's valid cells; 0 where it is unknown."""
    bands = open_bands([bias])
    if len(bands) != 1:
        raise user_error("The bias raster has several bands. Give one with a single band.")
    on_grid = Resampler(bands, grid, Resampling.NEAREST)

    def effort_in(block: Block) -> Floats:
        effort = np.nan_to_num(on_grid.read(block.window, LOGGED)[0][block.valid])
        if (effort < 0).any():
            raise user_error(
                "The bias raster has negative values. Give sampling effort, from 0 up."
            )
        return np.abs(effort)  # a weight of -0.0 would be drawn first

    return effort_in


def _log_cells(stack: Stack, n_valid: int, lacking: list[int], progress: Progress) -> None:
    progress.tell("Valid cells: {count}.", count=n_valid)
    costs = [f"{p.name} {n}" for p, n in zip(stack.predictors, lacking, strict=True) if n]
    if costs:
        progress.tell(
            "Cells that each predictor lacks and another has: {costs}.",
            costs=listing(costs, most=len(costs)),
        )


def _as_points(leaders: _Cells, grid: Grid, draw: Draw) -> Points:
    """The drawn cells, each weighted by its own weight over its chance of being drawn."""
    if not len(leaders.times):
        raise user_error(
            "No background can be drawn: no valid cell has any weight. Check that the "
            "rasters, the study area and the bias raster overlap."
        )
    next_time = leaders.times.max() if len(leaders.times) > draw.count else np.inf
    drawn = leaders.take(_smallest(leaders.times, draw.count))
    drawn = drawn.take(drawn.cells.argsort())
    weights = drawn.weights / -np.expm1(-drawn.weights * next_time)
    weights /= weights.mean()
    count, by_bias = len(weights), draw.bias is not None
    unequal = weights if np.ptp(weights) > _SAME_WEIGHT else None
    x, y = grid.centres(drawn.cells)
    return Points(x, y, drawn.values, np.full(count, -1), Tally(count), by_bias, unequal)


class Effort:
    """A Gaussian kernel density of geocentric points, in records a km², at a grid's cells.

    Records are pooled, and the density measured, at a quarter of the kernel's width, so that
    the work does not grow with the width or with the number of records in one place.
    """

    def __init__(self, places: Floats, width: float, grid: Grid, progress: Progress) -> None:
        from scipy.spatial import KDTree

        self._grid, self._width, self._progress = grid, width, progress
        sizes = _cell_sizes(grid)
        if width < sizes.max() / 2:
            raise user_error(
                "SMOOTHING is {width:g} m, too little for cells of {size:.0f} m. Give at "
                "least half a cell, or 0 to use the records as they are.",
                width=width,
                size=sizes.max(),
            )
        spacing = width / _NODES_A_DEVIATION
        self._steps = np.maximum(spacing // sizes, 1).astype(int).tolist()
        boxes = np.floor(places / spacing).astype(np.int64)
        pools = np.unique(boxes, axis=0, return_inverse=True)[1].ravel()
        self._counts = np.bincount(pools)
        sums = np.column_stack([np.bincount(pools, axis) for axis in places.T])
        self._records = KDTree(sums / self._counts[:, None])

    def __call__(self, window: Window) -> Floats:
        """The density at each cell of a window."""
        rows, above, down = _nodes(window.row, window.height, self._steps[0], self._grid.height)
        columns, left, across = _nodes(
            window.column, window.width, self._steps[1], self._grid.width
        )
        cells = (rows[:, None] * self._grid.width + columns).ravel()
        nodes = self._at(geocentric(*self._grid.centres(cells), self._grid.crs))
        nodes = nodes.reshape(len(rows), len(columns))
        by_row = nodes[above] * (1 - down[:, None]) + nodes[above + 1] * down[:, None]
        return by_row[:, left] * (1 - across) + by_row[:, left + 1] * across

    def _at(self, places: Floats) -> Floats:
        from scipy.spatial import KDTree

        sums = np.zeros(len(places))
        on_earth = np.flatnonzero(~np.isnan(places[:, 0]))
        for some in self._progress.slices(len(on_earth), _NODES_AT_ONCE):
            part = on_earth[some]
            pairs = KDTree(places[part]).sparse_distance_matrix(
                self._records, _REACH * self._width, output_type="ndarray"
            )
            weights = self._counts[pairs["j"]] * np.exp(-0.5 * (pairs["v"] / self._width) ** 2)
            sums[part] = np.bincount(pairs["i"], weights, len(part))
        return sums / (2 * np.pi * (self._width / 1000) ** 2)


def _nodes(first: int, count: int, step: int, total: int) -> tuple[Ints, Ints, Floats]:
    """Every `step`th row around a span; for each of its rows, the node before and the way on."""
    wanted = np.arange(first, first + count)
    nodes = np.minimum(np.arange(first // step, wanted[-1] // step + 2) * step, total - 1)
    before = wanted // step - first // step
    return nodes, before, (wanted - nodes[before]) / np.maximum(np.diff(nodes)[before], 1)


def _cell_sizes(grid: Grid) -> Floats:
    """The greatest height and width of the cells, in metres."""
    rows, columns = (np.linspace(0, n - 1, 17).astype(int) for n in (grid.height, grid.width))
    x, y = grid.centres((rows[:, None] * grid.width + columns).ravel())
    centres = geocentric(x, y, grid.crs)
    edges = (x, y + grid.cell_height / 2), (x + grid.cell_width / 2, y)
    halves = [np.linalg.norm(geocentric(*edge, grid.crs) - centres, axis=1) for edge in edges]
    return 2 * np.nanmax(halves, axis=1)
