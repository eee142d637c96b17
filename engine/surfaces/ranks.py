"""How often two surfaces rank a pair of cells alike, without listing the pairs."""

from dataclasses import dataclass

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints, Mask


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
