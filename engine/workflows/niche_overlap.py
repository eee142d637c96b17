"""Niche overlap and breadth, of a model's candidates or of any suitability rasters."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from nichetune.engine.core import limits
from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.errors import NicheTuneError, user_error
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.text import listing, tr
from nichetune.engine.data.table_reader import TableSource
from nichetune.engine.data.tables import Table
from nichetune.engine.maps.agreement import overlap_among, require_same_scale
from nichetune.engine.maps.matching import BY_NAME, Matching
from nichetune.engine.raster.alignment import common_grid
from nichetune.engine.raster.stack import Rasters, Stack, open_predictors
from nichetune.engine.store.model_file import read_model
from nichetune.engine.store.tuned_model import TunedModel
from nichetune.engine.surfaces.overlap import RANKED_CELLS, Overlap, overlap_on_rasters
from nichetune.engine.workflows.study import judged_on, read_area


@dataclass(frozen=True, eq=False)
class NicheOverlap:
    """Named surfaces, with the square arrays of their overlap."""

    names: Sequence[str]
    overlap: Overlap

    @property
    def pairs(self) -> Table:
        """A row for each pair."""
        names, found = self.names, self.overlap
        rows = (
            {"first": names[a], "second": names[b]}
            | {"d": found.d[a, b], "i": found.i[a, b], "rr": found.rr[a, b]}
            for a, b in combinations(range(len(names)), 2)
        )
        return Table.from_rows(tr("Niche overlap"), ("first", "second", "d", "i", "rr"), rows)

    @property
    def breadths(self) -> Table:
        """A row for each surface."""
        rows = (
            {"surface": name, "breadth": breadth, "n_cells": self.overlap.n_cells}
            for name, breadth in zip(self.names, self.overlap.breadth, strict=True)
        )
        return Table.from_rows(tr("Niche breadth"), ("surface", "breadth", "n_cells"), rows)


def candidate_overlap(
    model: TunedModel | PathLike,
    predictors: Rasters = (),
    *,
    study_area: TableSource | None = None,
    clamp: bool = True,
    with_ranks: bool = True,
    matching: Matching = BY_NAME,
    progress: Progress = LOGGED,
) -> NicheOverlap:
    """Compare the raw output of a model's candidates.

    Use it to see how much the choice of settings changes the map (Muscarella et al. 2014).

    Args:
        model: A model or its file.
        predictors: The rasters to compare over; without any, the model's background is used.
        study_area: Polygons to compare within; by default the model's.
        clamp: Hold predictors within their training ranges.
        with_ranks: Also compute the relative rank statistic, RR.
        matching: How the rasters are matched to the model's predictors.
        progress: Receives messages, and can cancel.

    Returns:
        The tables `.pairs`, with Schoener's D, I and RR, and `.breadths`.

    Example:
        >>> list(nt.candidate_overlap("montana.nichetune").pairs.columns)
        ['first', 'second', 'd', 'i', 'rr']
    """
    model = read_model(model)
    every = list(dict.fromkeys((*model.outcomes, model.default)))
    outcomes = [outcome for outcome in every if outcome.model is not None]
    if failed := [outcome.candidate.settings for outcome in every if outcome.model is None]:
        progress.alert("Left out, since their fits failed: {names}.", names=listing(failed))
    limits.require_at_most(
        len(outcomes), limits.MAX_SURFACES, tr("candidates"), tr("Tune a smaller grid.")
    )
    stack = judged_on(model, predictors, study_area, matching, progress)
    found = overlap_among(model, outcomes, stack, progress, clamp, with_ranks)
    if stack is None:
        progress.tell("Without PREDICTORS, the background points stand for the cells.")
    return _finished(
        [outcome.candidate.settings for outcome in outcomes], found, with_ranks, progress
    )


def raster_overlap(
    rasters: Rasters,
    *,
    study_area: TableSource | None = None,
    with_ranks: bool = True,
    progress: Progress = LOGGED,
) -> NicheOverlap:
    """Compare every band of some suitability rasters, over the cells that are valid in all.

    Use it for two species, two times, or the maps of two programs.

    Args:
        rasters: Suitability rasters, all on one scale.
        study_area: Polygons to compare within.
        with_ranks: Also compute the relative rank statistic, RR.
        progress: Receives messages, and can cancel.

    Returns:
        The tables `.pairs`, with Schoener's D, I and RR, and `.breadths`.

    Example:
        >>> len(nt.raster_overlap("data/true_suitability.tif").pairs)  # of eight species
        28
    """
    area = read_area(study_area, progress)
    bands = open_predictors(rasters, progress)
    try:
        common_grid(bands, progress.muted())
    except NicheTuneError as error:
        advice = tr("To compare the niches of separate regions, use nichetune:compareniches.")
        raise NicheTuneError(f"{error} {advice}") from error
    stack = Stack(bands, area, progress)
    names = [predictor.name for predictor in stack.predictors]
    require_same_scale(stack, progress)

    def logarithms(values: Floats) -> Floats:
        if (negative := (values < 0).any(axis=0)).any():
            raise user_error(
                "“{name}” has negative values, so it is no suitability map. Give rasters with "
                "values from 0 up, and mark missing cells as NoData.",
                name=names[negative.argmax()],
            )
        with np.errstate(divide="ignore"):
            return np.log(values.T)

    found = overlap_on_rasters(stack, logarithms, progress, with_ranks)
    return _finished(names, found, with_ranks, progress)


def _finished(
    names: Sequence[str], found: Overlap, with_ranks: bool, progress: Progress
) -> NicheOverlap:
    progress.tell("Surfaces: {count}. Cells: {cells}.", count=len(names), cells=found.n_cells)
    if empty := [name for name, d in zip(names, found.d.diagonal(), strict=True) if d != d]:
        progress.alert("No D, I or breadth, for being 0 everywhere: {names}.", names=listing(empty))
    if len(names) < 2:
        progress.alert("There is only one surface, so it has a breadth but no overlap.")
    elif with_ranks and found.n_cells > RANKED_CELLS:
        progress.tell(
            "RR is estimated from a fixed random sample of {count} cells.", count=RANKED_CELLS
        )
    return NicheOverlap(names, found)
