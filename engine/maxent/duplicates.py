"""Find duplicate and complementary features, which would make the optimum ambiguous."""

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints, Mask
from nichetune.engine.maxent.blocks import sum_over_blocks
from nichetune.engine.maxent.catalogue import Catalogue
from nichetune.engine.maxent.features import Features
from nichetune.engine.maxent.products import gram

_SAME_FINGERPRINT = 1e-10
_SAME_PENALTY = 1e-9
_DEPENDENT = 1e-12
_SAMPLE = 256


def duplicate_groups(catalogue: Catalogue, n_rows: int, letters: str) -> Ints:
    """Number the features so that identical or complementary ones share a number.

    Against weights that sum to zero, identical features have equal sums and complementary ones
    opposite sums. Two sets of random weights tell all other features apart.
    """
    groups = np.zeros(len(catalogue.knot), dtype=np.intp)
    for weights in np.random.default_rng(0).standard_normal((2, n_rows)):
        prints = np.abs(catalogue.project((weights - weights.mean()) / np.sqrt(n_rows), letters))
        order = np.lexsort((prints, groups))
        is_new = np.diff(prints[order], prepend=-1.0) > _SAME_FINGERPRINT
        groups[order] = np.cumsum(is_new | (np.diff(groups[order], prepend=-1) != 0))
    return groups


def one_of_each(allowed: Mask, groups: Ints, penalty: Floats, knot: Floats) -> Ints:
    """Of each group's allowed features, the one with the least penalty, then the lowest knot."""
    index = np.flatnonzero(allowed)
    least = np.full(len(groups) + 1, np.inf)
    np.minimum.at(least, groups[index], penalty[index])
    index = index[penalty[index] <= least[groups[index]] * (1 + _SAME_PENALTY)]
    index = index[np.argsort(knot[index], kind="stable")]
    return np.sort(index[np.unique(groups[index], return_index=True)[1]])


def independent_count(features: Features, columns: Floats) -> int:
    """The rank of the centred features on these rows: how many coefficients they are worth."""
    count, n_rows = len(features.kind), columns.shape[1]
    if count < 2:
        return count
    # Centring on a sample first keeps the sums small, and one pass then gives the true centre too.
    centre = features.evaluate(columns[:, :: 1 + n_rows // _SAMPLE], False).mean(axis=1)

    def of_block(rows: slice) -> Floats:
        values = features.evaluate(columns[:, rows], False)
        values -= centre[:, None]
        return np.vstack([gram(values), values.sum(axis=1)])

    sums = sum_over_blocks(of_block, (count, n_rows))
    products = sums[:-1] - np.outer(sums[-1], sums[-1]) / n_rows
    lengths = np.sqrt(products.diagonal())
    return int(
        (np.linalg.eigvalsh(products / np.outer(lengths, lengths)) > _DEPENDENT * count).sum()
    )
