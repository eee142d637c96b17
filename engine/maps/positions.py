"""Whether the values confirm a pair of predictors that only a band's position suggests.

Values are compared at the model's background points. Where the model holds none, or the scenario
lies elsewhere, quantiles stand in for them: a hidden model's, or else the two ends of each range.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import PureWindowsPath

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.map_settings import Reference
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import tr
from nichetune.engine.data.tables import Table
from nichetune.engine.maps.units import LEAST_PAIRS, background_cells, span_text
from nichetune.engine.raster.bands import Band
from nichetune.engine.raster.stack import Block, Stack
from nichetune.engine.store.tuned_model import TunedModel

_NUMBERED = re.compile(r"(.+)_([1-9]\d{0,2})")
_CELLS_SAMPLED = 20_000
_WARMING = 8.0  # degrees, which may be far more than a small region's own spread


@dataclass(frozen=True)
class _Tolerances:
    """How alike one predictor's values must be in training and in a scenario."""

    correlation: float
    spread: float
    """The greatest ratio of their standard deviations."""
    change: float
    """The greatest shift, as a share of the mean."""
    overlap: float
    """The share of two ranges' whole span that must lie in both; negative for a gap."""


_IN_ORDER = _Tolerances(0.6, 3.0, 0.6, -0.5)
_BY_NUMBER = _Tolerances(0.9, 1.5, 0.3, 0.6)
"""For a band's number that is read as part of a name, which is right far less often."""


def positions_in(model: TunedModel) -> dict[str, int]:
    """The band number of each predictor that is, or may be, named only by its position."""
    predictors, samples = model.samples.predictors, model.samples
    parts = {p.name: found for p in predictors if (found := _NUMBERED.fullmatch(p.name))}
    stems = [found[1] for found in parts.values()]
    given = [model.parameters.get(name) for name in ("PREDICTORS", "CATEGORICAL_PREDICTORS")]
    paths = [path for item in given for path in (item if isinstance(item, list) else [item])]
    files = {PureWindowsPath(str(path)).stem for path in paths}

    def may_be(name: str) -> bool:
        """Format 1 does not say, but bio_1 is a true name if it was tuned on bio_1.tif."""
        return samples.grid is not None and stems.count(parts[name][1]) > 1 and name not in files

    return {
        p.name: int(parts[p.name][2])
        for p in predictors
        if p.name in parts and (may_be(p.name) if p.by_position is None else p.by_position)
    }


def require_confirmed(
    model: TunedModel,
    pairs: Mapping[int, Band],
    in_order: Mapping[int, bool],
    unused: Sequence[Band],
    study_area: Table | None,
    progress: Progress,
) -> None:
    """Stop unless each band holds the predictor of its index, and no other band fits as well.

    `in_order` says whether the pair only assumes that the bands are in their usual order.
    """
    grids = {band.grid for band in pairs.values()}
    bands = [*pairs.values(), *(band for band in unused if band.grid in grids)]
    stacks = [Stack([b for b in bands if b.grid == g], study_area, progress.muted()) for g in grids]
    order = np.argsort([list(grids).index(band.grid) for band in bands], kind="stable").argsort()
    places = [background_cells(model, stack.grid) for stack in stacks]
    found = (s.sample(at[0], progress)[0] for s, at in zip(stacks, places, strict=True))
    old, new = places[0][1][:, list(pairs)], np.hstack(list(found))[:, order]
    shared = ~np.isnan(new[:, : len(pairs)]).any(axis=1)
    old, new = old[shared], new[shared]
    contents, is_in_place = [column.tobytes() for column in new.T], len(old) >= LEAST_PAIRS
    if not is_in_place:
        shares = np.linspace(0, 1, 21 if model.summary else 2)
        old = np.column_stack([_trained_quantiles(model, index, shares) for index in pairs])
        tables, cells = zip(*(_quantiles(stack, shares, progress) for stack in stacks), strict=True)
        new, contents = np.hstack(tables)[:, order], [[*chain(*cells)][i] for i in order]
    values = _Values(old, new, contents, is_in_place)
    predictors = [model.samples.predictors[index] for index in pairs]
    tolerances = [_IN_ORDER if in_order[index] else _BY_NUMBER for index in pairs]
    doubts = [
        tr(
            "“{name}” ({seen} in training) and band {number} of {file} ({given})",
            name=predictor.name,
            seen=span_text(min(old[:, i]), max(old[:, i])),
            number=bands[i].number,
            file=bands[i].file,
            given=span_text(min(new[:, i]), max(new[:, i])),
        )
        for i, predictor in enumerate(predictors)
        if not values.confirm(i, tolerances[i], predictor.categorical)
    ]
    if doubts:
        lacks_area = model.summary and model.summary.design.has_area and study_area is None
        question = tr(
            "Only a band's position suggests these pairs, and the values do not confirm them: "
            "{pairs}. Say which is which in PREDICTOR_NAMES, as in {name}=file.tif:2 for a "
            "file's second band.",
            pairs="; ".join(doubts),
            name=predictors[0].name,
        )
        advice = tr("Or give the STUDY_AREA of tuning, to compare there.")
        raise NicheTuneError(f"{question} {advice}" if lacks_area else question)


def is_renamed(model: TunedModel, index: int, band: Band, progress: Progress) -> bool:
    """Whether a band's values at the model's background are like those of one predictor."""
    stack = Stack([band], None, progress.muted())
    cells, trained = background_cells(model, stack.grid)
    new = stack.sample(cells, progress)[0][:, 0]
    old, new = trained[~np.isnan(new), index], new[~np.isnan(new)]
    if len(old) < LEAST_PAIRS:
        return False
    if model.samples.predictors[index].categorical:
        by_chance = np.mean(old == np.random.default_rng(0).permutation(new))
        return bool(np.mean(old == new) > (1 + by_chance) / 2)
    return _Values(old, new, (), True).is_alike(old, new, _BY_NUMBER)


def _trained_quantiles(model: TunedModel, index: int, shares: Floats) -> Floats:
    known = model.summary.quantiles[Reference.BACKGROUND] if model.summary else model.seen
    ordered = sorted(known[index])
    return np.interp(shares, np.linspace(0, 1, len(ordered)), ordered)


def _quantiles(stack: Stack, shares: Floats, progress: Progress) -> tuple[Floats, list[bytes]]:
    """Each band's quantiles in a sample of cells with its extremes, and that sample as bytes."""
    step = stack.extent.size // _CELLS_SAMPLED + 1

    def sample(block: Block) -> Floats:
        values = block.image("float64", np.nan).reshape(len(stack.bands), -1).T
        return np.vstack([np.fmin.reduce(values), np.fmax.reduce(values), values[::step]])

    columns = [
        column[~np.isnan(column)] for column in np.vstack(list(stack.scan(sample, progress))).T
    ]
    found = [np.quantile(column if len(column) else [np.nan], shares) for column in columns]
    return np.array(found).T, [column.tobytes() for column in columns]


@dataclass(frozen=True, eq=False)
class _Values:
    """The predictors in training, and the bands paired with them, then any unused bands."""

    old: Floats
    new: Floats
    contents: Sequence[bytes]
    """Equal for bands that are copies of each other, which may be swapped without harm."""
    is_in_place: bool
    """Whether a row is a place, or else a quantile."""

    def confirm(self, i: int, tolerances: _Tolerances, has_classes: bool) -> bool:
        """Whether band i holds predictor i."""
        ours, theirs = self.old[:, i], self.new[:, i]
        if self.is_in_place and np.allclose(ours, theirs, rtol=1e-6, atol=0):
            return True
        if self.is_in_place and has_classes:
            agreements = (self.new == ours[:, None]).mean(axis=0)
            return bool(agreements[i] >= max(0.5, agreements.max()))
        return self.is_alike(ours, theirs, tolerances) and not any(
            self._fits_as_well(i, j)
            for j, rival in enumerate(self.new.T)
            if self.contents[j] != self.contents[i] and self.is_alike(ours, rival, _IN_ORDER)
        )

    def _fits_as_well(self, i: int, j: int) -> bool:
        ours, theirs, rival = self.old[:, i], self.new[:, i], self.new[:, j]
        own_distance, distance = np.linalg.norm([theirs - ours, rival - ours], axis=1)
        own_r, r = (_correlation(ours, new) if self.is_in_place else 1.0 for new in (theirs, rival))
        if r > own_r + 0.02 and 1 - r < (1 - own_r) / 2 and distance < own_distance:
            return True
        if j >= self.old.shape[1]:
            nearer = own_distance / 2 if self.is_in_place else own_distance
            return bool(r > own_r - 0.001 and distance <= nearer)
        # A change of climate moves two like predictors together; a swap reverses their difference.
        before, after = ours - self.old[:, j], theirs - rival
        kept, size = before @ after, np.linalg.norm(before) * np.linalg.norm(after)
        return bool(kept < -0.25 * size if self.is_in_place else kept <= 0.5 * size)

    def is_alike(self, old: Floats, new: Floats, tolerances: _Tolerances) -> bool:
        if np.isnan(new).any():
            return False
        if not self.is_in_place:
            old, new = old[[0, -1]], new[[0, -1]]
        warming = _WARMING if 1 < np.ptp(old) < 60 else 0
        leeway = max(2 * old.std(), tolerances.change * abs(old.mean()), warming)
        is_near = abs(new.mean() - old.mean()) <= leeway
        is_near &= old.std() / tolerances.spread <= new.std() <= old.std() * tolerances.spread
        if self.is_in_place:
            return bool(is_near and _correlation(old, new) >= tolerances.correlation)
        whole = max(old[1], new[1]) - min(old[0], new[0])
        shared = min(old[1], new[1]) - max(old[0], new[0])
        # The model's study area, which a hidden model does not hold, may be a part of the scenario.
        is_part = tolerances is _IN_ORDER and shared >= 0.5 * np.ptp(old) > 0
        return bool(is_part or (is_near and shared >= tolerances.overlap * whole))


def _correlation(first: Floats, second: Floats) -> float:
    if not (np.ptp(first) and np.ptp(second)):
        return float(np.ptp(first) == np.ptp(second))
    return float(np.corrcoef(first, second)[0, 1])
