"""What the forest and boosted trees share: LightGBM grows the trees, and is not needed again."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from types import ModuleType
from typing import Any

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints
from nichetune.engine.core.optional import require
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.scales import OwnScale
from nichetune.engine.core.settings import Rule
from nichetune.engine.core.text import tr
from nichetune.engine.methods.base import BatchPredictor, Candidate, Failure, Fit, Method
from nichetune.engine.methods.trees import Node, TreeSum, checked
from nichetune.engine.samples.training import TrainingSet

LEAST_SCORE = 1e-9
"""A score of 0 is raised to this, so that every log(raw) is finite."""

_SETTINGS = {
    "objective": "binary",
    "boost_from_average": False,
    "bagging_freq": 1,
    "use_missing": False,
    "feature_pre_filter": False,
    # LightGBM's own values would keep a species of tens of records from ever splitting on classes.
    "min_data_per_group": 1,
    "cat_smooth": 1,
    "cat_l2": 0,
    # Folds and species share the threads. One each makes a fit the same on any machine's cores.
    "num_threads": 1,
    "deterministic": True,
    "force_col_wise": True,
    "seed": 1,
    "verbosity": -1,
}


def lightgbm() -> ModuleType:
    """The package, or an error that says how to install it."""
    return require("lightgbm", tr("Fitting a random forest or boosted trees"))


@dataclass(frozen=True, eq=False)
class TreeModel:
    """Trees whose leaves add up to a score."""

    trees: Sequence[Node]
    total: float = 1.0
    """The weighted sum of the scores over the fit's background."""

    @cached_property
    def sums(self) -> TreeSum:
        """The function that adds the leaves up."""
        return TreeSum(self.trees)


class TreeMethod(Method[TreeModel]):
    """A method that tells presences from background, or from absences, with many trees."""

    takes_absences = True
    rule = Rule.AUC_VAL

    @abstractmethod
    def grown(
        self, training: TrainingSet, candidates: Sequence[Candidate], progress: Progress
    ) -> Iterator[tuple[Candidate, Sequence[Node]]]:
        """Each candidate's trees, in any order."""

    @abstractmethod
    def score(self, sums: Floats, n_trees: int) -> Floats:
        """From the sum of the trees' leaves to suitability."""

    def _scores(self, model: TreeModel, values: Floats) -> Floats:
        return self.score(model.sums(values), len(model.trees)).clip(LEAST_SCORE, 1)

    def fit(
        self, training: TrainingSet, candidates: Sequence[Candidate], progress: Progress
    ) -> Iterator[tuple[Candidate, Fit | Failure]]:
        """The trees, with raw output that sums to 1 over the training background."""
        for candidate, trees in self.grown(training, candidates, progress):
            model = TreeModel(trees)
            scores = self._scores(model, training.rows.values)
            total = float(scores @ training.background)
            yield candidate, Fit(replace(model, total=total), np.log(scores / total))

    def fits_closely(self, model: TreeModel) -> bool:
        """Always."""
        return True

    def refitted_suitability(
        self,
        training: TrainingSet,
        models: Mapping[Candidate, TreeModel],
        values: Floats,
        progress: Progress,
    ) -> Floats:
        """From new trees."""
        trees = dict(self.grown(training, [*models], progress))
        return np.array([self._scores(TreeModel(trees[each]), values) for each in models])

    def batch_predictor(self, models: Sequence[TreeModel], clamp: bool) -> BatchPredictor:
        """Trees are level beyond the training range, so clamping changes nothing."""
        return lambda values: np.log([self._scores(each, values) / each.total for each in models])

    def scale(self, model: TreeModel) -> OwnScale:
        """The trees' own score."""
        return OwnScale(model.total)

    def versions(self) -> dict[str, str]:
        """The version of LightGBM."""
        return {"LightGBM": lightgbm().__version__}

    def dump(self, model: TreeModel) -> dict[str, Any]:
        """The trees are plain data already."""
        return {"trees": model.trees, "total": model.total}

    def load(self, state: Mapping[str, Any], n_predictors: int) -> TreeModel:
        """Read and check what `dump` wrote."""
        model = TreeModel(checked(state["trees"], n_predictors), float(state["total"]))
        if not 0 < model.total < np.inf:
            raise ValueError("total")
        return model


def grow(
    training: TrainingSet,
    presences: Ints,
    background: Ints,
    weights: Floats | None,
    settings: Mapping[str, Any],
    n_trees: int,
    progress: Progress,
) -> list[Node]:
    """Have LightGBM fit trees to some of the distinct rows; `weights` has the presences first."""
    rows, package = training.rows, lightgbm()
    x = rows.columns.take(np.concatenate([presences, background]), axis=1)
    classes = {}
    for column in np.flatnonzero(rows.categorical).tolist():
        # LightGBM takes small whole numbers, and reads a negative code as missing.
        classes[column], x[column] = np.unique(x[column], return_inverse=True)
    y = np.repeat([1.0, 0.0], [len(presences), len(background)])
    settings = {**_SETTINGS, **settings}
    data = package.Dataset(x.T, y, weight=weights, categorical_feature=[*classes], params=settings)
    booster = package.Booster(settings, data)
    for _ in range(n_trees):
        progress.check()
        booster.update()
    blocks = booster.model_to_string().partition("end of trees")[0].split("\nTree=")[1:]
    return [_parsed(block, rows.source.tolist(), classes) for block in blocks]


def _parsed(block: str, source: Sequence[int], classes: Mapping[int, Floats]) -> Node:
    """One tree of LightGBM's text format, in the user's predictors and class codes."""
    pairs = (line.split("=") for line in block.splitlines() if "=" in line)
    fields = {name: text.split() for name, text in pairs}

    def node(index: int) -> Node:
        if index < 0:
            return float(fields["leaf_value"][~index])
        column, test = int(fields["split_feature"][index]), fields["threshold"][index]
        sides = (node(int(fields[side][index])) for side in ("left_child", "right_child"))
        if column not in classes:
            return [source[column], float(test), *sides]
        start, end = map(int, fields["cat_boundaries"][int(test) : int(test) + 2])
        words = np.array([int(word) for word in fields["cat_threshold"][start:end]], dtype="<u4")
        codes = np.flatnonzero(np.unpackbits(words.view(np.uint8), bitorder="little"))
        return [source[column], classes[column][codes].tolist(), *sides]

    return node(0 if len(fields["leaf_value"]) > 1 else -1)
