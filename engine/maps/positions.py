"""Whether the values confirm a pair of predictors that only a band's position suggests.

Values are compared at the model's background points. Where the model holds none, or the scenario
lies elsewhere, each predictor's lowest and highest value stand in for two points.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import PureWindowsPath

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import tr
from nichetune.engine.data.tables import Table
from nichetune.engine.maps.paired_values import LEAST_PAIRS, background_cells
from nichetune.engine.maps.units import span_text
from nichetune.engine.raster.bands import Band
from nichetune.engine.raster.stack import Block, Stack
from nichetune.engine.store.tuned_model import TunedModel

_NUMBERED = re.compile(r"(.+)_([1-9]\d{0,2})")
_WARMING = 8.0  # degrees, which may be far more than a small region's own spread


@dataclass(frozen=True)
class _Demands:
    """How alike one predictor's values must be in training and in a scenario."""

    correlation: float
    spread: float
    """The greatest ratio of their standard deviations."""
    change: float
    """The greatest shift, as a share of the mean."""
    overlap: float
    """The share of two ranges' whole span that must lie in both; negative for a gap."""


_IN_ORDER = _Demands(0.6, 3.0, 0.6, -0.5)
_BY_NUMBER = _Demands(0.9, 1.5, 0.3, 0.6)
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
    if len(old) < LEAST_PAIRS:
        old = np.array([[min(model.seen[index]), max(model.seen[index])] for index in pairs]).T
        new = np.hstack([_ranges(stack, progress) for stack in stacks])[:, order]
    predictors = [model.samples.predictors[index] for index in pairs]
    demands = [_IN_ORDER if in_order[index] else _BY_NUMBER for index in pairs]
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
        if not _is_confirmed(i, old, new, demands[i], predictor.categorical)
    ]
    if doubts:
        raise NicheTuneError(
            tr(
                "Only a band's position suggests these pairs, and the values do not confirm them: "
                "{pairs}. Say which is which in PREDICTOR_NAMES, as in {name}=file.tif:2 for a "
                "file's second band.",
                pairs="; ".join(doubts),
                name=predictors[0].name,
            )
        )


def _ranges(stack: Stack, progress: Progress) -> Floats:
    def ends(block: Block) -> Floats:
        image = block.image("float64", np.nan).reshape(len(stack.bands), -1)
        return np.array([np.fmin.reduce(image, axis=1), np.fmax.reduce(image, axis=1)])

    found = np.concatenate(list(stack.scan(ends, progress)))
    return np.array([np.fmin.reduce(found), np.fmax.reduce(found)])


def _is_confirmed(i: int, old: Floats, new: Floats, demands: _Demands, has_classes: bool) -> bool:
    """Judge column i of both. The columns that only `new` has are bands that nothing uses."""
    ours, theirs, is_in_place = old[:, i], new[:, i], len(old) > 2
    if is_in_place and np.allclose(ours, theirs, rtol=1e-6, atol=0):
        return True
    if is_in_place and has_classes:
        agreements = (new == ours[:, None]).mean(axis=0)
        return bool(agreements[i] >= max(0.5, agreements.max()))
    if not _is_alike(ours, theirs, demands):
        return False
    own_distance, own_r = np.linalg.norm(theirs - ours), _correlation(ours, theirs)
    for j, rival in enumerate(new.T):
        if j == i or not _is_alike(ours, rival, _IN_ORDER):
            continue
        distance, r = np.linalg.norm(rival - ours), _correlation(ours, rival)
        if r > own_r + 0.02 and 1 - r < (1 - own_r) / 2 and distance < own_distance:
            return False
        if j >= old.shape[1]:
            if r > own_r - 0.001 and distance <= own_distance * (0.5 if is_in_place else 1):
                return False
            continue
        # A change of climate moves two like predictors together; a swap reverses their difference.
        before, after = ours - old[:, j], theirs - rival
        kept, size = before @ after, np.linalg.norm(before) * np.linalg.norm(after)
        if kept < -0.5 * size if is_in_place else kept <= 0.5 * size:
            return False
    return True


def _is_alike(old: Floats, new: Floats, demands: _Demands) -> bool:
    if np.isnan(new).any():
        return False
    mean, shift = abs(old.mean()), abs(new.mean() - old.mean())
    is_near = shift <= max(2 * old.std(), demands.change * mean, _WARMING * (1 < np.ptp(old) < 60))
    is_as_wide = old.std() / demands.spread <= new.std() <= old.std() * demands.spread
    if len(old) > 2:
        return bool(is_near and is_as_wide and _correlation(old, new) >= demands.correlation)
    whole = max(old[1], new[1]) - min(old[0], new[0])
    shared = min(old[1], new[1]) - max(old[0], new[0])
    # The model's study area, which a hidden model does not hold, may be a part of the scenario.
    is_part = demands is _IN_ORDER and shared >= 0.5 * np.ptp(old) > 0
    return bool(is_part or (is_near and is_as_wide and shared >= demands.overlap * whole))


def _correlation(first: Floats, second: Floats) -> float:
    if not (np.ptp(first) and np.ptp(second)):
        return float(np.ptp(first) == np.ptp(second))
    return float(np.corrcoef(first, second)[0, 1])
