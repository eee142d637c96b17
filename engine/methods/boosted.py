"""Boosted regression trees (Elith et al. 2008)."""

from collections.abc import Iterator, Sequence

import numpy as np

from nichetune.engine.core import citations as cite
from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.prose import series
from nichetune.engine.core.settings import Tuning
from nichetune.engine.core.text import tr
from nichetune.engine.methods.base import Candidate, Parameter
from nichetune.engine.methods.tree_method import TreeMethod, grow, lightgbm
from nichetune.engine.methods.trees import Node
from nichetune.engine.samples.training import TrainingSet

LEARNING_RATE = 0.02
_LEAVES, _TREES = (2, 4, 8), (50, 100, 200, 400)
_USUAL_TREES = 200
_FEW_RECORDS = 50


def _candidate(leaves: int, trees: int) -> Candidate:
    return Candidate(f"leaves.{leaves}_trees.{trees}", {"leaves": leaves, "trees": trees})


class BoostedTrees(TreeMethod):
    """The background weighs as much as the presences. Tuned over the trees' size and number."""

    technique = "boosted regression trees"

    def parameters(self) -> dict[str, Parameter]:
        """The trees' size and number."""
        reading = tr("Each line is a number of leaves; fewer trees give simpler models.")
        return {
            "leaves": Parameter(tr("Most leaves in a tree"), "numLeaves"),
            "trees": Parameter(tr("Trees"), "nTrees", reading),
        }

    def candidates(self, tuning: Tuning) -> list[Candidate]:
        """Every size at every number."""
        lightgbm()
        return [_candidate(leaves, trees) for leaves in _LEAVES for trees in _TREES]

    def default_candidate(self, n_records: int) -> Candidate:
        """Smaller trees for few records."""
        return _candidate(4 if n_records < _FEW_RECORDS else 8, _USUAL_TREES)

    def grown(
        self, training: TrainingSet, candidates: Sequence[Candidate], progress: Progress
    ) -> Iterator[tuple[Candidate, Sequence[Node]]]:
        """One run for each size of tree: a candidate with fewer trees is the start of it."""
        presences, background = map(np.flatnonzero, (training.presences, training.background))
        has_absences = training.rows.has_absences
        balance = 1.0 if has_absences else training.presences.sum() / training.background.sum()
        weights = np.append(
            1.0 * training.presences[presences], balance * training.background[background]
        )
        settings = {
            "boost_from_average": has_absences,
            "learning_rate": LEARNING_RATE,
            "bagging_fraction": 0.75,
            # A leaf is limited by its weight, which is that of two records at first, not its rows.
            "min_data_in_leaf": 0,
            "min_sum_hessian_in_leaf": 0.5,
        }
        for leaves in dict.fromkeys(each.parameters["leaves"] for each in candidates):
            counts = {
                c: c.parameters["trees"] for c in candidates if c.parameters["leaves"] == leaves
            }
            own, most = settings | {"num_leaves": leaves}, max(counts.values())
            trees = grow(training, presences, background, weights, own, most, progress)
            for candidate, count in counts.items():
                yield candidate, trees[:count]

    def score(self, sums: Floats, n_trees: int) -> Floats:
        """The logistic function."""
        return np.exp(-np.logaddexp(0, -sums))

    def simplicity(self, candidate: Candidate) -> tuple[float, ...]:
        """Smaller trees, then fewer."""
        return candidate.parameters["leaves"], candidate.parameters["trees"]

    def sentence(self, program: str) -> str:
        """With the guide to boosted trees."""
        return tr(
            "We fitted boosted regression trees ({paper}) with LightGBM, through {program}, with a "
            "learning rate of {rate:g} and a bag fraction of 0.75.",
            paper=cite.BOOSTING,
            program=program,
            rate=LEARNING_RATE,
        )

    def background_sentence(self) -> str:
        """How the two classes are balanced."""
        return tr("The background was weighted to equal the records in total.")

    def short_name(self, candidate: Candidate) -> str:
        """As in "200 trees of 4 leaves"."""
        return tr("{trees} trees of {leaves} leaves", **candidate.parameters)

    def grid_sentence(self, candidates: Sequence[Candidate]) -> str:
        """The sizes and numbers, not each combination."""
        values = {
            name: series([str(x) for x in sorted({c.parameters[name] for c in candidates})])
            for name in self.parameters()
        }
        return tr(
            "We compared {count} candidates: every combination of leaves in a tree ({leaves}) and "
            "number of trees ({trees}).",
            count=len(candidates),
            **values,
        )

    def scale_sentence(self) -> str:
        """What the score is."""
        return tr("Suitability is the logistic function of the trees' sum.")
