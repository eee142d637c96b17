"""Niche overlap and breadth of suitability surfaces, each scaled to sum to 1."""

from dataclasses import dataclass

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints, Mask
from nichetune.engine.core.blas import single_threaded_blas
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.scales import TIE
from nichetune.engine.core.seeding import uniform_by_number
from nichetune.engine.core.settings import DEFAULT_SEED
from nichetune.engine.core.text import tr
from nichetune.engine.core.threads import ordered_map
from nichetune.engine.methods.base import BatchPredictor
from nichetune.engine.raster.stack import Block, Stack
from nichetune.engine.samples.training import as_repeats
from nichetune.engine.surfaces import passes

RANKED_CELLS = 20_000
"""RR is exact up to this many cells. Beyond, it comes from a seeded sample of this many."""

_CELLS_AT_ONCE = 4096


@dataclass(frozen=True, eq=False)
class Overlap:
    """Every pair of some surfaces. D, I and breadth are NaN for a surface that is 0 everywhere."""

    d: Floats
    """Schoener's D."""
    i: Floats
    """Warren's I."""
    rr: Floats
    """The chance that two cells are ranked alike; all NaN if ranks were not asked for."""
    breadth: Floats
    """Levins' breadth, from 0 (one cell) to 1 (all cells alike)."""
    n_cells: int


def overlap_of(
    log_raw: Floats,
    with_ranks: bool = True,
    progress: Progress = LOGGED,
    weights: Floats | None = None,
) -> Overlap:
    """The overlap of surfaces in memory, given as logarithms, one surface a row.

    A point with a weight counts as that many cells.
    """
    weights = np.ones(log_raw.shape[1]) if weights is None else weights
    masses = log_raw + np.log(weights)
    totals = np.logaddexp.reduce(masses, axis=1)
    sums = _Sums.empty(len(log_raw))
    with single_threaded_blas():
        for part in progress.slices(log_raw.shape[1], _CELLS_AT_ONCE):
            sums.add(masses[:, part], totals, weights[part])
    sums.n_cells = round(weights.sum())
    repeats = as_repeats(weights)
    ranked = log_raw[:, repeats[_sampled(np.arange(len(repeats)))]] if with_ranks else None
    return sums.overlap(ranked, progress)


def overlap_on_rasters(
    stack: Stack,
    predict_batch: BatchPredictor,
    progress: Progress,
    with_ranks: bool = True,
) -> Overlap:
    """The overlap of a batch predictor's surfaces over the valid cells.

    D needs each surface's total beforehand, which costs a pass of its own.
    """
    summing = progress.part(0.0, 0.7) if with_ranks else progress
    log_totals = passes.log_totals(stack, predict_batch, summing.part(0.0, 0.3))
    if not np.ndim(log_totals):
        raise _no_cells()
    sums, sample = _scan(stack, predict_batch, log_totals, with_ranks, summing.part(0.3, 1.0))
    with single_threaded_blas():
        ranked = predict_batch(sample) if with_ranks else None
    return sums.overlap(ranked, progress.part(0.7, 1.0))


@dataclass(frozen=True, eq=False)
class Ranking:
    """The cells of one surface in order of suitability."""

    ranks: Ints
    """Each cell's rank from 0, without gaps; tied cells share one."""
    tied_pairs: int

    @classmethod
    def of(cls, surface: Floats, tolerance: float = 0.0) -> "Ranking":
        """Rank a surface; a value within `tolerance` of the next lower one ties with it."""
        order = surface.argsort()
        ordered = surface[order]
        rises = ordered[1:] > ordered[:-1] + tolerance
        ranks = np.zeros(len(surface), dtype=np.int32)
        ranks[order[1:]] = rises.cumsum()
        return cls(ranks, _tied_pairs(rises))

    def agreement(self, other: "Ranking") -> float:
        """The share of pairs that both order the same way or both tie; NaN without a pair."""
        from scipy.stats import kendalltau

        pairs = len(self.ranks) * (len(self.ranks) - 1) // 2
        if not pairs:
            return float("nan")
        tied_in_both = 0
        if self.tied_pairs and other.tied_pairs:
            joint = np.sort(self.ranks.astype(np.int64) << 32 | other.ranks)
            tied_in_both = _tied_pairs(joint[1:] > joint[:-1])
        # Tau-b is the concordant pairs less the discordant ones, over this scale.
        scale = ((pairs - self.tied_pairs) * (pairs - other.tied_pairs)) ** 0.5
        surplus = round(kendalltau(self.ranks, other.ranks)[0] * scale) if scale else 0
        untied = pairs - self.tied_pairs - other.tied_pairs + tied_in_both
        return ((untied + surplus) // 2 + tied_in_both) / pairs


def _tied_pairs(rises: Mask) -> int:
    """The pairs within runs of a sorted sequence, given where it rises."""
    runs = np.diff(np.flatnonzero(rises), prepend=-1, append=len(rises)).astype(np.int64)
    return int((runs * (runs - 1)).sum()) // 2


@dataclass(eq=False)
class _Sums:
    """Running sums over cells, for surfaces p and q."""

    shared: Floats
    """Of min(p, q), on and above the diagonal."""
    affinity: Floats
    """Of sqrt(p q)."""
    squares: Floats
    n_cells: int = 0

    @classmethod
    def empty(cls, count: int) -> "_Sums":
        return cls(np.zeros((count, count)), np.zeros((count, count)), np.zeros(count))

    def add(self, log_raw: Floats, log_totals: Floats, weights: Floats | None = None) -> None:
        roots = np.subtract(log_raw, np.nan_to_num(log_totals, neginf=0.0)[:, None], order="C")
        np.exp(roots / 2, out=roots)
        shares = roots * roots
        self.affinity += roots @ roots.T
        self.squares += np.einsum(
            "ij,ij->i", shares, shares if weights is None else shares / weights
        )
        for row, surface in enumerate(shares):
            self.shared[row, row:] += np.minimum(shares[row:], surface, out=roots[row:]).sum(axis=1)
        self.n_cells += log_raw.shape[1]

    def absorb(self, other: "_Sums") -> None:
        self.shared += other.shared
        self.affinity += other.affinity
        self.squares += other.squares
        self.n_cells += other.n_cells

    def overlap(self, ranked: Floats | None, progress: Progress) -> Overlap:
        """As p and q sum to 1, D is the sum of min(p, q) and I the sum of sqrt(p q)."""
        if not self.n_cells:
            raise _no_cells()
        totals = np.where(self.squares > 0, self.shared.diagonal(), np.nan)
        both = np.sqrt(np.outer(totals, totals))  # 1 but for rounding, which this takes out
        d = (self.shared + np.triu(self.shared, 1).T) / both
        i = self.affinity / both
        np.fill_diagonal(i, d.diagonal())
        breadth = (totals**2 / self.squares - 1) / (self.n_cells - 1 or np.nan)
        rr = np.full_like(d, np.nan) if ranked is None else _agreements(ranked, progress)
        return Overlap(d.clip(0, 1), i.clip(0, 1), rr, breadth.clip(0, 1), self.n_cells)


def _scan(
    stack: Stack,
    predict_batch: BatchPredictor,
    log_totals: Floats,
    with_ranks: bool,
    progress: Progress,
) -> tuple[_Sums, Floats]:
    """One pass: the sums, and the predictors' values in the cells that are to be ranked."""

    def visit(block: Block) -> tuple[_Sums, Ints, Floats]:
        part = _Sums.empty(len(log_totals))
        for some in progress.slices(len(block.places), _CELLS_AT_ONCE):
            part.add(predict_batch(block.values_at(block.places[some])), log_totals)
        numbers = block.cell_numbers(stack.grid.width) if with_ranks else block.places[:0]
        chosen = _sampled(numbers)
        return part, numbers[chosen], block.values_at(block.places[chosen])

    sums = _Sums.empty(len(log_totals))
    cells: Ints = np.empty(0, dtype=np.int64)
    values: Floats = np.empty((0, len(stack.bands)))
    for part, more_cells, more_values in stack.scan(visit, progress):
        sums.absorb(part)
        cells = np.concatenate([cells, more_cells])
        kept = _sampled(cells)
        cells, values = cells[kept], np.concatenate([values, more_values])[kept]
    return sums, values[cells.argsort()]


def _sampled(cells: Ints) -> Ints:
    """The cells with the lowest random keys. A cell's key depends on its number alone."""
    if len(cells) <= RANKED_CELLS:
        return np.arange(len(cells))
    return np.argpartition(uniform_by_number(cells, DEFAULT_SEED), RANKED_CELLS)[:RANKED_CELLS]


def _agreements(log_raw: Floats, progress: Progress) -> Floats:
    rankings = [Ranking.of(surface, TIE) for surface in log_raw]
    count = len(rankings)

    def compare(row: int) -> list[float]:
        progress.check()
        return [rankings[row].agreement(other) for other in rankings[:row]]

    rr = np.eye(count)
    for row, shares in enumerate(ordered_map(compare, range(count), progress)):
        rr[row, :row] = rr[:row, row] = shares
        progress.advance(((row + 1) / count) ** 2)
    return rr


def _no_cells() -> NicheTuneError:
    return NicheTuneError(
        tr("No cell has a value in every raster. Check that they and the study area overlap.")
        + " "
        + tr("To compare the niches of separate regions, use nichetune:compareniches.")
    )
