"""How often two surfaces rank a pair of cells alike, without listing the pairs."""

from dataclasses import dataclass

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints, Mask

_LONGEST_LEAF = 32


@dataclass(frozen=True, eq=False)
class Ranking:
    """The cells of one surface in order of suitability."""

    order: Ints
    """The cells, from the lowest to the highest."""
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
        return cls(order, ranks, _tied_pairs(rises))

    def agreement(self, other: "Ranking") -> float:
        """The share of pairs that both order the same way or both tie; NaN without a pair."""
        count = len(self.ranks)
        if count < 2:
            return float("nan")
        if not self.tied_pairs:
            sequence, tied_in_both = other.ranks[self.order], 0
        elif not other.tied_pairs:
            sequence, tied_in_both = self.ranks[other.order], 0
        else:
            joint = np.sort(self.ranks.astype(np.int64) << 32 | other.ranks)
            sequence = (joint & 0xFFFFFFFF).astype(np.int32)
            tied_in_both = _tied_pairs(joint[1:] > joint[:-1])
        tied_in_one = self.tied_pairs + other.tied_pairs - 2 * tied_in_both
        return 1 - (_inversions(sequence) + tied_in_one) / (count * (count - 1) // 2)


def _tied_pairs(rises: Mask) -> int:
    """The pairs within runs of a sorted sequence, given where it rises."""
    if rises.all():
        return 0
    runs = np.diff(np.flatnonzero(rises), prepend=-1, append=len(rises)).astype(np.int64)
    return int((runs * (runs - 1)).sum()) // 2


def _inversions(ranks: Ints) -> int:
    """The pairs in which the earlier rank is strictly the higher, by merge sort (Knight 1966)."""
    levels = ((len(ranks) - 1) // _LONGEST_LEAF).bit_length()
    width = -(-len(ranks) >> levels)
    keys = np.full(width << levels, len(ranks), dtype=np.int32)  # padding inverts nothing
    keys[: len(ranks)] = ranks
    leaves = keys.reshape(-1, width).T.copy()
    total = sum(int(np.count_nonzero(leaves[:-gap] > leaves[gap:])) for gap in range(1, width))
    keys <<= 1  # the lowest bit marks the later half of each merge
    places = np.arange(len(keys), dtype=np.int64)
    for _ in range(levels):
        merges = keys.reshape(-1, 2 * width)
        keys &= ~1
        merges[:, width:] |= 1
        # A rank of the later half moves forward one place for each higher rank that it passes.
        total += int((keys & 1) @ places)
        merges.sort(axis=1)
        total -= int((keys & 1) @ places)
        width *= 2
    return total
