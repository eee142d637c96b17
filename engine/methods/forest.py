"""The down-sampled random forest (Valavi et al. 2022)."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from nichetune.engine.core import citations as cite
from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.settings import Tuning
from nichetune.engine.core.text import tr
from nichetune.engine.methods.base import Candidate, Parameter
from nichetune.engine.methods.tree_method import TreeMethod, TreeModel, grow, lightgbm
from nichetune.engine.methods.trees import MOST_LEAVES, Node
from nichetune.engine.samples.training import TrainingSet, as_repeats

N_TREES = 200
_LEAVES = (8, 16, 32, MOST_LEAVES)
_IN_BAG = 0.632  # the share of a sample that a bootstrap draws; LightGBM draws without replacement
# The trees together draw fewer than this. LightGBM's draws are too coarse for a far smaller share.
_MOST_BACKGROUND_A_RECORD = 200
_REFIT_BACKGROUND_A_RECORD = 10
_LEAF_FOR_PROBABILITIES = 5
_FEWEST_ROWS = 15  # fewer are repeated, since LightGBM fails on a tree that happens to draw none


def _candidate(leaves: int) -> Candidate:
    return Candidate(f"leaves.{leaves}", {"leaves": leaves})


def _background(training: TrainingSet) -> Floats:
    """The weights, scaled to the number of rows that will stand for them."""
    weights = training.background
    if training.rows.has_absences:
        return weights
    size = max(weights.sum(), np.count_nonzero(weights))
    return weights * (
        min(size, _MOST_BACKGROUND_A_RECORD * training.presences.sum()) / weights.sum()
    )


class Forest(TreeMethod):
    """Each tree sees about as many background points as presences. Tuned over the trees' size."""

    technique = "random forest"

    def __init__(self, share_of_trees: float = 1.0) -> None:
        self._n_trees = round(N_TREES * share_of_trees)

    def parameters(self) -> dict[str, Parameter]:
        """The most leaves that a tree may have."""
        reading = tr("Trees with fewer leaves give smoother models.")
        return {"leaves": Parameter(tr("Most leaves in a tree"), "maxnodes", reading)}

    def candidates(self, tuning: Tuning) -> list[Candidate]:
        """From small trees to the largest."""
        lightgbm()
        return [_candidate(leaves) for leaves in _LEAVES]

    def default_candidate(self, n_records: int) -> Candidate:
        """The largest trees, as is usual in a forest."""
        return _candidate(MOST_LEAVES)

    def grown(
        self, training: TrainingSet, candidates: Sequence[Candidate], progress: Progress
    ) -> Iterator[tuple[Candidate, Sequence[Node]]]:
        """Weights become repeats, so that a tree draws each point in proportion to its weight."""
        presences, others = map(as_repeats, (1.0 * training.presences, _background(training)))
        copies = -(-_FEWEST_ROWS // min(len(presences), len(others)))
        width, prevalence = len(training.rows.columns), 0.5
        settings = {
            "boosting": "rf",
            "bagging_fraction": _IN_BAG,
            "feature_fraction_bynode": math.isqrt(width) / width,
            "min_data_in_leaf": 1,
        }
        if training.rows.has_absences:
            prevalence = len(presences) / (len(presences) + len(others))
            settings["min_data_in_leaf"] = _LEAF_FOR_PROBABILITIES * copies
        else:
            drawn = _IN_BAG * min(len(presences), len(others))
            settings["pos_bagging_fraction"] = drawn / len(presences)
            settings["neg_bagging_fraction"] = drawn / len(others)
        rows = presences.repeat(copies), others.repeat(copies)
        for candidate in candidates:
            own = settings | {"num_leaves": candidate.parameters["leaves"]}
            trees = grow(training, *rows, None, own, self._n_trees, progress)
            # LightGBM leaves a tree without splits at a share of ½, whatever it drew.
            trees = [4 * (prevalence - 0.5) if type(tree) is float else tree for tree in trees]
            yield candidate, trees

    def refitted_suitability(
        self,
        training: TrainingSet,
        models: Mapping[Candidate, TreeModel],
        values: Floats,
        progress: Progress,
    ) -> Floats:
        """With fewer trees and a sample of the background: far quicker, and nearly the same."""
        weights, most = training.background, _REFIT_BACKGROUND_A_RECORD * training.presences.sum()
        if not training.rows.has_absences and np.count_nonzero(weights) > most:
            drawn = as_repeats(weights * (most / weights.sum()))
            training = replace(training, background=1.0 * np.bincount(drawn, None, len(weights)))
        smaller = Forest(share_of_trees=0.5)
        return TreeMethod.refitted_suitability(smaller, training, models, values, progress)

    def score(self, sums: Floats, n_trees: int) -> Floats:
        """The mean share of presences in a point's leaves. LightGBM stores 4 × (share − ½)."""
        return sums / (4 * n_trees) + 0.5

    def simplicity(self, candidate: Candidate) -> tuple[float, ...]:
        """Smaller trees."""
        return (candidate.parameters["leaves"],)

    def sentence(self, program: str) -> str:
        """The settings that are not tuned."""
        return tr(
            "We fitted random forests of {count} trees with LightGBM, through {program}. Each tree "
            "drew about 63% of the records, and each split chose among the square root of the "
            "number of predictors.",
            count=N_TREES,
            program=program,
        )

    def background_sentence(self) -> str:
        """With the paper on down-sampling."""
        return tr(
            "The background was down-sampled, so that a tree drew about as many of its points as "
            "records ({paper}).",
            paper=cite.FORESTS,
        )

    def short_name(self, candidate: Candidate) -> str:
        """As in "up to 16 leaves"."""
        return tr("up to {leaves} leaves", **candidate.parameters)

    def long_name(self, candidate: Candidate) -> str:
        """With the kind of model."""
        return tr("a forest with up to {leaves} leaves a tree", **candidate.parameters)

    def scale_sentence(self) -> str:
        """What the score is."""
        return tr(
            "Suitability is the share of presences in a place's leaf, averaged over the trees."
        )
