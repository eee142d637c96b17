"""Squares of a side in metres, dealt to folds (Valavi et al. 2019)."""

import heapq
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import permutations

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.seeding import at_most, uniform_by_number
from nichetune.engine.core.settings import Partitioning
from nichetune.engine.core.text import length, listing, tr
from nichetune.engine.geo.crs import WGS84, geocentric, transform
from nichetune.engine.geo.geodesy import beneath, require_metres
from nichetune.engine.geo.grid import Bounds
from nichetune.engine.partition.distances import map_cells, on_globe, record_places
from nichetune.engine.partition.folds import NO_FOLD, Folds, require_k
from nichetune.engine.partition.layout import Drawing, Numbers, RecordLayout, around
from nichetune.engine.raster.stack import Stack
from nichetune.engine.samples.samples import Samples

_VARIOGRAM_CELLS = 1_500
_SMALLEST = 1.0
_SHRINK = 0.9
_ROW = 2**32
_LATITUDES = np.linspace(-90, 90, 18_001)
_RADIUS = 6_371_008.8
_LAGS = 24
_FEWEST_PAIRS = 30
_LEAST_STRUCTURE = 0.1
"""Where less of the sill than this depends on distance, the values are noise."""


def _northing(latitude: Floats | float) -> Floats:
    """The metres along a meridian of WGS 84 from the equator."""
    angle = np.radians(latitude)
    return 6_367_449.146 * angle - 16_038.509 * np.sin(2 * angle) + 16.833 * np.sin(4 * angle)


@dataclass(frozen=True)
class Squares:
    """Bands of latitude `side` metres high, each cut into squares from one meridian.

    No grid on a map is true to scale everywhere. These are, though the bands' cuts drift apart.
    """

    side: float
    longitude: float
    latitude: float

    def at(self, longitude: Floats, latitude: Floats) -> Ints:
        """The number of each point's square."""
        start = _northing(self.latitude)
        rows = np.floor((_northing(latitude) - start) / self.side)
        pole = _northing(90.0)
        south, north = (np.clip(start + (rows + edge) * self.side, -pole, pole) for edge in (0, 1))
        middle = np.interp((south + north) / 2, _northing(_LATITUDES), _LATITUDES)
        radius = geocentric(np.zeros(len(rows)), middle, WGS84)[:, 0]
        turn = np.radians(around(longitude - self.longitude, 0))
        return rows.astype(np.int64) * _ROW + np.floor(radius * turn / self.side).astype(np.int64)


@dataclass(frozen=True, eq=False)
class DealtSquares(RecordLayout):
    """A square has the fold of its records. The empty squares take the folds in turn."""

    KINDS = ("sized squares",)

    squares: Squares

    @cached_property
    def _occupied(self) -> tuple[Ints, Ints]:
        records = self.samples.records
        own = self.squares.at(*transform(records.x, records.y, self.samples.crs, WGS84))
        numbers, first = np.unique(own, return_index=True)
        return numbers, self.folds[first]

    def folds_of(self, x: Floats, y: Floats) -> Ints:
        """Each point's fold; none for a point that is not on the globe."""
        longitude, latitude = transform(x, y, self.samples.crs, WGS84)
        known, found = ~np.isnan(longitude), np.full(len(x), NO_FOLD)
        squares = self.squares.at(longitude[known], latitude[known])
        (numbers, folds), k = self._occupied, self.folds.max()
        place = numbers.searchsorted(squares).clip(max=len(numbers) - 1)
        rows, columns = np.divmod(squares + _ROW // 2, _ROW)
        in_turn = 1 + (columns + rows * (k // 2)) % k
        found[known] = np.where(numbers[place] == squares, folds[place], in_turn)
        return found

    def draw(self, samples: Samples, extent: Bounds, progress: Progress) -> Drawing:
        """The squares, with a warning if they are too small to see."""
        grid = self.lattice(samples, extent)
        x, y = samples.records.x[0], samples.records.y[0]
        ends = geocentric(np.array([x, x]), np.array([y, y - grid.cell_height]), samples.crs)
        if 3 * np.linalg.norm(ends[0] - ends[1]) > self.squares.side:
            progress.alert(
                "The squares are too small to draw over so large an area, so the preview is "
                "rough. Together with the records' folds, it is still exact as FOLD_REGIONS."
            )
        return super().draw(samples, extent, progress)

    def numbers(self, fold: int) -> Numbers:
        """The side and a corner of the squares; how many the fold has, and its records."""
        squares, (_, folds) = self.squares, self._occupied
        counts = (int(np.count_nonzero(each == fold)) for each in (folds, self.folds))
        return (squares.side, squares.longitude, squares.latitude, *counts)

    @classmethod
    def refit(cls, samples: Samples, folds: Ints, rule: Numbers) -> "DealtSquares":
        """With the rule's squares."""
        side, longitude, latitude, _, _ = rule
        if side < _SMALLEST:
            raise ValueError(rule)
        return cls(samples, folds, Squares(side, longitude, latitude))


def sized_blocks(
    samples: Samples, options: Partitioning, seed: int, stack: Stack | None, progress: Progress
) -> tuple[Folds, DealtSquares]:
    """Lay squares from the records' centre, and deal them so that the folds are even."""
    k, side, records = options.k, float(options.block_size), samples.records
    centre = beneath(record_places(samples).mean(axis=0, keepdims=True))
    corner = [round(float(axis[0]), 4) + 1e-5 for axis in centre]  # off any round coordinate
    require_k(k, 2, len(records), tr("the number of records"))
    require_metres(side, "BLOCK_SIZE", samples.crs)
    if 0 < side < _SMALLEST:
        raise user_error("BLOCK_SIZE is {side:g}. Give metres, not degrees.", side=side)
    found = {} if side else {"range": _median_range(samples, stack, seed, progress)}
    side, places = found.get("range", side), transform(records.x, records.y, samples.crs, WGS84)
    while True:
        progress.check()
        squares = Squares(side, *corner)
        _, members, sizes = np.unique(squares.at(*places), return_inverse=True, return_counts=True)
        if len(sizes) >= k:
            dealt = deal(sizes, k, seed, progress)[members]
            # The user's side stands. An estimated one shrinks until no fold is too small to score.
            if not found or np.bincount(dealt)[1:].min() >= len(records) / k / 2:
                break
        if not found or side < 10 * _SMALLEST:
            raise user_error(
                "Squares of {side} cannot divide the records into {k} folds: {count} hold "
                "records, and one holds {most}. Set a smaller BLOCK_SIZE or K, or thin the "
                "records.",
                side=length(side, 10),
                k=k,
                count=len(sizes),
                most=sizes.max(),
            )
        side = float(f"{side * _SHRINK:.2g}")
    layout = DealtSquares(samples, dealt, squares)
    background = layout.folds_at(samples.background)
    folds = Folds.numbered(options.scheme.value, k, layout.folds, background)
    return replace(folds, found=found | {"side": side}), layout


def deal(sizes: Ints, k: int, seed: int, progress: Progress) -> Ints:
    """Give each square, the fullest first, to the smallest fold; then even the folds by swaps."""
    folds, smallest = np.empty(len(sizes), dtype=np.intp), [(0, fold) for fold in range(k)]
    for square in np.lexsort((uniform_by_number(np.arange(len(sizes)), seed), -sizes)).tolist():
        total, folds[square] = smallest[0]
        heapq.heapreplace(smallest, (total + int(sizes[square]), smallest[0][1]))
    while _swap(sizes, folds):
        progress.check()
    return folds + 1


def _swap(sizes: Ints, folds: Ints) -> bool:
    """Swap two squares if that brings their folds' totals closer, and say whether any was."""
    totals = np.bincount(folds, sizes)
    held = [np.unique(sizes[folds == fold]) for fold in range(len(totals))]
    for more, fewer in permutations(range(len(totals)), 2):
        if (gap := totals[more] - totals[fewer]) > 1:
            ours, theirs = held[more], held[fewer]
            left = np.abs(gap - 2 * np.subtract.outer(ours, theirs))
            if left.min() < gap:
                give, take = divmod(int(left.argmin()), len(theirs))
                first = np.argmax((folds == more) & (sizes == ours[give]))
                second = np.argmax((folds == fewer) & (sizes == theirs[take]))
                folds[first], folds[second] = fewer, more
                return True
    return False


def _median_range(samples: Samples, stack: Stack | None, seed: int, progress: Progress) -> float:
    """The median range of the continuous predictors over the map, to two digits."""
    cells, places = on_globe(map_cells(samples, stack, seed, progress), samples.crs)
    some = at_most(_VARIOGRAM_CELLS, len(cells), seed)
    values = cells.values[some]
    used = [
        index
        for index, predictor in enumerate(samples.predictors)
        if not predictor.categorical and len(np.unique(values[:, index])) > 1
    ]
    if not used:
        raise user_error(
            "The squares' size is estimated from continuous predictors, and none is given "
            "that varies. Add one to PREDICTORS, or set BLOCK_SIZE in metres."
        )
    ranges = autocorrelation_ranges(places[some], values[:, used], progress)
    if not len(ranges):
        raise user_error(
            "There are too few cells to estimate the squares' size. Set BLOCK_SIZE in metres."
        )
    names = (samples.predictors[index].name for index in used)
    each = (f"{name} {length(metres, 2)}" for name, metres in zip(names, ranges, strict=True))
    progress.tell("Ranges of autocorrelation: {ranges}.", ranges=listing(each, most=50))
    return max(float(f"{np.median(ranges):.2g}"), _SMALLEST)


def autocorrelation_ranges(places: Floats, values: Floats, progress: Progress) -> Floats:
    """Each column's range in metres, from a spherical variogram with a nugget.

    The lags, and so the ranges, end at half the greatest distance between the geocentric places.
    The result is empty if there are too few pairs of places.
    """
    from scipy.spatial.distance import pdist

    metres = 2 * _RADIUS * np.arcsin(np.minimum(pdist(places) / (2 * _RADIUS), 1))
    if not metres.any():
        return np.empty(0)
    cutoff = metres.max() / 2
    # Lags widen with distance, so that a short range is seen as well as a long one.
    lag = np.geomspace(cutoff / 300, cutoff, _LAGS).searchsorted(metres)
    pairs = np.bincount(lag, minlength=_LAGS)[:_LAGS]
    used = np.flatnonzero(pairs >= _FEWEST_PAIRS)
    if len(used) < 3:
        return np.empty(0)
    lags, ranges = np.bincount(lag, metres)[used] / pairs[used], []
    for column in values.T:
        progress.check()
        squares = np.bincount(lag, pdist(column[:, None], "sqeuclidean"))[used]
        ranges.append(_fitted_range(lags, squares / (2 * pairs[used]), pairs[used], cutoff))
    return np.array(ranges)


def _fitted_range(lags: Floats, semivariance: Floats, pairs: Ints, cutoff: float) -> float:
    """Weighted least squares, with a lag's pairs over its squared length as its weight."""
    from scipy.optimize import nnls

    roots = np.sqrt(pairs) * lags[0] / lags
    target, fits = roots * semivariance / (semivariance.max() or 1), []
    for reach in np.geomspace(lags[0], cutoff, 200):
        share = np.minimum(lags / reach, 1)
        (nugget, rise), error = nnls(
            np.column_stack([roots, roots * (1.5 * share - 0.5 * share**3)]), target
        )
        fits.append((error, reach if rise > _LEAST_STRUCTURE * (nugget + rise) else lags[0]))
    return float(min(fits)[1])
