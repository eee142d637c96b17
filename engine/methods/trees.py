"""Decision trees as plain numbers: checked, and evaluated in numpy without LightGBM."""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np

from nichetune.engine.core.arrays import Floats

Node: TypeAlias = Any
"""A leaf's value, or [predictor, test, left, right]. A point goes left if its value is at most the
test or, where the test is a list of classes, in that list."""

MOST_LEAVES = 64
"""A tree's leaves must fit the bits of one integer."""
MOST_TREES = 500
_LARGEST_LEAF = 1e6
_BYTES_AT_ONCE = 2**18  # of each working array, so that all stay in the processor's cache


def checked(trees: Any, n_predictors: int) -> list[Node]:
    """Trees from a file; raises ValueError or TypeError unless they are whole."""
    kinds: dict[int, bool] = {}

    def count_leaves(node: Node) -> int:
        if type(node) is float and abs(node) < _LARGEST_LEAF:
            return 1
        predictor, test, left, right = node
        has_classes = type(test) is list
        if not (
            type(predictor) is int
            and 0 <= predictor < n_predictors
            and kinds.setdefault(predictor, has_classes) == has_classes
            and all(
                type(x) is float and math.isfinite(x) for x in (test if has_classes else [test])
            )
        ):
            raise ValueError("split")
        return count_leaves(left) + count_leaves(right)

    if not 0 < len(trees) <= MOST_TREES or max(map(count_leaves, trees)) > MOST_LEAVES:
        raise ValueError("trees")
    return list(trees)


class TreeSum:
    """The sum of the trees' leaves at each point, found without walking down any tree.

    Each leaf is a bit. A split that sends a point right rules out its left leaves, and the point's
    leaf is the leftmost that no split rules out (as in the QuickScorer algorithm). What all splits
    on one predictor rule out is tabulated for every stretch between its thresholds, so a point
    costs one row of each predictor's table.
    """

    def __init__(self, trees: Sequence[Node]) -> None:
        splits: dict[int, list[tuple[int, Any, int]]] = defaultdict(list)
        leaves: list[float] = []

        def visit(node: Node, tree: int, first: int) -> int:
            if type(node) is float:
                leaves.append(node)
                return first + 1
            predictor, test, left, right = node
            middle = visit(left, tree, first)
            splits[predictor].append((tree, test, (1 << middle) - (1 << first)))
            return visit(right, tree, middle)

        counts = np.array([visit(root, tree, 0) for tree, root in enumerate(trees)])
        self._bits = np.min_scalar_type((1 << int(counts.max())) - 1)
        self._leaves, self._starts = np.array(leaves), counts.cumsum() - counts
        self._tables = {predictor: self._table(own) for predictor, own in splits.items()}

    def _table(self, splits: list[tuple[int, Any, int]]) -> tuple[Floats, bool, Any]:
        """A predictor's thresholds or classes; the leaves ruled out at each, and beyond them."""
        trees, tests, lefts = zip(*splits, strict=True)
        has_classes = type(tests[0]) is list
        edges = np.unique(np.concatenate(tests) if has_classes else tests)
        table = np.zeros((len(edges) + 1, len(self._starts)), self._bits)
        if has_classes:
            for tree, classes, left in splits:
                goes_right = np.ones(len(table), dtype=bool)
                goes_right[edges.searchsorted(classes)] = False
                table[goes_right, tree] |= self._bits.type(left)
        else:
            cells = edges.searchsorted(tests) + 1, np.array(trees)
            np.bitwise_or.at(table, cells, np.array(lefts, self._bits))
            np.bitwise_or.accumulate(table, axis=0, out=table)
        return np.append(edges, np.inf), has_classes, table

    def __call__(self, values: Floats) -> Floats:
        """For values with one point a row."""
        looked_up = []
        for predictor, (edges, has_classes, table) in self._tables.items():
            column = values[:, predictor]
            rows = edges[:-1].searchsorted(column)
            if has_classes:
                rows[edges[rows] != column] = len(table) - 1
            looked_up.append((table, rows))
        sums, step = np.empty(len(values)), _BYTES_AT_ONCE // (8 * len(self._starts))
        for start in range(0, len(values), step):
            part = slice(start, start + step)
            out = np.zeros((len(sums[part]), len(self._starts)), self._bits)
            for table, rows in looked_up:
                out |= table.take(rows[part], axis=0)
            # This leaves the lowest clear bit, a power of 2, whose exponent is the leaf's number.
            powers = (~out & (out + self._bits.type(1))).astype(np.float32)
            places = (powers.view(np.int32) >> 23) + (self._starts - 127)
            sums[part] = self._leaves.take(places).sum(axis=1)
        return sums
