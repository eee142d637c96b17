"""Cells drawn in proportion to their weights, from an array or in one pass over rasters."""

import hashlib
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.labels import label
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.seeding import uniform_by_number
from nichetune.engine.core.settings import Scale
from nichetune.engine.core.text import listing
from nichetune.engine.data.tables import Table
from nichetune.engine.maps.suitability import read_label
from nichetune.engine.raster.bands import RasterSource, open_bands
from nichetune.engine.raster.stack import Block, Stack

_NEVER = 600.0  # the log of a time that is too late to matter, and still far from overflow
_Surface = tuple[Stack, Callable[[Block], Floats], str]
"""Rasters, the log of suitability in a block's valid cells, and the species if it is known."""


def seed_for(seed: int, *purpose: object) -> int:
    """A seed of its own for each purpose.

    With the user's seed itself, the cells that are drawn as records would tend to be those
    drawn as background when the records are tuned.
    """
    words = " ".join(map(str, (seed, *purpose)))
    return int.from_bytes(hashlib.sha256(words.encode()).digest()[:8], "big")


def draw_rows(log_weights: Floats, count: int, seed: int) -> Ints:
    """Draw places in an array, with replacement."""
    running = np.exp(log_weights - log_weights.max()).cumsum()
    return running.searchsorted(uniform_by_number(np.arange(count), seed) * running[-1])


class _Starts(NamedTuple):
    """When some cells yield their first record. Logs keep the least suitable ones in order."""

    log_times: Floats
    cells: Ints
    log_weights: Floats

    def first(self, count: int) -> "_Starts":
        order = self.log_times.argsort(kind="stable")[:count]
        return _Starts(self.log_times[order], self.cells[order], self.log_weights[order])


def draw_cells(
    stack: Stack,
    log_weights: Callable[[Block], Floats],
    count: int,
    replacement: bool,
    seed: int,
    progress: Progress,
) -> Ints:
    """Draw cell numbers, in the order of drawing; `log_weights` weighs a block's valid cells.

    Each cell yields records as a Poisson process whose rate is its weight. The earliest records
    of all are then a draw with replacement, and the earliest first records one without. Only
    the `count` cells that start first can hold either, so nothing else is kept.
    """
    leaders = _Starts(np.empty(0), np.empty(0, np.int64), np.empty(0))
    own_seed = seed_for(seed, "records")

    def visit(block: Block) -> _Starts:
        cells, weights = block.cell_numbers(stack.grid.width), log_weights(block)
        times = np.log(-np.log(uniform_by_number(cells, own_seed))) - weights
        # The time to beat only ever falls, so a stale one lets in too many, never too few.
        known = leaders.log_times
        in_time = times < (known[-1] if len(known) == count else np.inf)
        return _Starts(times[in_time], cells[in_time], weights[in_time]).first(count)

    for starts in stack.scan(visit, progress):
        if len(starts.cells):
            # In one step, since other threads read `leaders` for the time to beat.
            both = map(np.concatenate, zip(leaders, starts, strict=True))
            leaders = _Starts._make(both).first(count)
    if not len(leaders.cells):
        raise user_error(
            "No record can be drawn: no valid cell has any suitability and sampling effort. "
            "Check that the rasters, the study area and the bias raster overlap."
        )
    if replacement:
        return _with_repeats(leaders, count, seed_for(seed, "repeats"))
    if len(leaders.cells) < count:
        raise user_error(
            "Cannot draw {count:,} records without replacement: only {cells:,} cells can hold "
            "one. Ask for fewer, or draw with replacement.",
            count=count,
            cells=len(leaders.cells),
        )
    return leaders.cells


def _with_repeats(leaders: _Starts, count: int, seed: int) -> Ints:
    """Add later records, which come at the summed rate of the cells that have started."""
    peak = leaders.log_weights.max()
    starts = np.exp(np.minimum(leaders.log_times + peak, _NEVER))
    rates = np.exp(leaders.log_weights - peak).cumsum()
    expected = np.append(0.0, (rates[:-1] * np.diff(starts)).cumsum())
    waits, picks = uniform_by_number(np.arange(2 * count), seed).reshape(2, count)
    due = -np.log(waits).cumsum()
    latest = expected.searchsorted(due) - 1
    times = starts[latest] + (due - expected[latest]) / rates[latest]
    repeats = leaders.cells[rates.searchsorted(picks * rates[latest])]
    order = np.concatenate([starts, times]).argsort(kind="stable")
    return np.concatenate([leaders.cells, repeats])[order[:count]]


def surface_of(
    source: RasterSource, band: int | None, area: Table | None, progress: Progress
) -> _Surface:
    """One band of a raster of raw suitability."""
    bands, made = open_bands([source]), read_label(source.path)
    if made is not None and made.scale is not Scale.RAW:
        raise user_error(
            "{path} is on the scale “{scale}”, but records arise in proportion to raw output. "
            "Map it again with SCALE=2 (raw), or give MODEL and PREDICTORS instead.",
            path=source.path,
            scale=label(made.scale),
        )
    listed = listing(f"{own.number} {own.predictor.name}" for own in bands)
    bands = [own for own in bands if band in (None, own.number)]
    if len(bands) != 1:
        raise user_error(
            "Set BAND to one of the bands of {path}: {bands}.", path=source.path, bands=listed
        )
    if bands[0].predictor.categorical:
        raise user_error("{path} holds classes. Give a raster of suitability.", path=source.path)

    def log_raw(block: Block) -> Floats:
        if (block.values < 0).any():
            raise user_error(
                "{path} has negative values. Give raw suitability, from 0 up, and declare "
                "any NoData value.",
                path=source.path,
            )
        return np.log(block.values[:, 0])

    return Stack(bands, area, progress), log_raw, made.species if made else ""
