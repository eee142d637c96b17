"""Backward elimination of predictors by validation AUC, with the one-standard-error rule."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from math import inf, sqrt

from nichetune.engine.core.errors import user_error
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.settings import Tuning
from nichetune.engine.core.text import tr
from nichetune.engine.core.threads import ordered_map
from nichetune.engine.data.tables import Table
from nichetune.engine.evaluation.cross_validation import summarise
from nichetune.engine.evaluation.nested import Choice, usable_splits, validate
from nichetune.engine.evaluation.scoring import fold_metrics, mean_columns
from nichetune.engine.methods.base import Candidate
from nichetune.engine.partition.folds import Folds
from nichetune.engine.samples.samples import Samples

_DECIMALS = 9  # scores that differ by less are equal, whatever the order of the sums


@dataclass(frozen=True, eq=False)
class Subset:
    """Some of the predictors, and their scores over the folds."""

    choice: Choice
    dropped: str
    """The predictor that the subset before it had as well."""
    scores: Mapping[str, float]
    n_folds: int

    @property
    def auc(self) -> float:
        """The mean validation AUC; the lowest possible if a fold has none."""
        return round(self.scores.get("auc_val_avg", -inf), _DECIMALS)

    @property
    def error(self) -> float:
        """The standard error of that mean."""
        return self.scores["auc_val_sd"] / sqrt(self.n_folds)


@dataclass(frozen=True)
class Elimination:
    """The subsets from all predictors down to the fewest."""

    path: tuple[Subset, ...]

    @cached_property
    def best(self) -> Subset:
        """The one with the highest AUC."""
        return max(reversed(self.path), key=lambda subset: subset.auc)

    @cached_property
    def selected(self) -> Subset:
        """The smallest within one standard error of the best."""
        return [each for each in self.path if each.auc >= self.best.auc - self.best.error][-1]

    @property
    def table(self) -> Table:
        """A row a subset."""
        rows = [
            {"n_predictors": len(each.choice.predictors), "dropped": each.dropped, **each.scores}
            | {"auc_val_se": each.error, "selected": int(each is self.selected)}
            | {"is_best": int(each is self.best), "predictors": ",".join(each.choice.predictors)}
            | {"settings": each.choice.candidate.settings}
            for each in self.path
        ]
        first = ("n_predictors", "dropped", "auc_val_avg", "auc_val_se", "selected", "is_best")
        others = (name for name in mean_columns(fold_metrics()) if name in self.best.scores)
        columns = dict.fromkeys([*first, *others, "settings", "predictors"])
        return Table.from_rows(tr("Predictor selection"), list(columns), rows)


def eliminate(
    candidate: Candidate,
    samples: Samples,
    folds: Folds,
    tuning: Tuning,
    keep: Collection[str],
    progress: Progress,
) -> Elimination:
    """Drop the predictor whose removal scores best, until one is left or only those to keep."""
    splits, names = usable_splits(folds), tuple(p.name for p in samples.predictors)

    def score(trial: tuple[tuple[str, ...], str]) -> Subset:
        choice = Choice(candidate, tuple(name for name in trial[0] if name != trial[1]))
        outcomes = validate(choice, samples, folds, splits, tuning, progress)
        return Subset(choice, trial[1], summarise(outcomes), len(splits))

    path, total, done = [score((names, ""))], n_subsets(len(names), len(keep)), 1
    if "auc_val_sd" not in path[0].scores:
        raise user_error(
            "Predictors are compared by validation AUC, which needs at least two folds that "
            "can all be scored. Choose another PARTITION, or add records."
        )
    while len(left := path[-1].choice.predictors) > max(1, len(keep)):
        trials = [(left, name) for name in sorted(left) if name not in keep]
        tried = []
        for subset in ordered_map(score, trials, progress):
            tried.append(subset)
            progress.advance((done := done + 1) / total)
        if (best := max(tried, key=lambda subset: subset.auc)).auc == -inf:
            break
        path.append(best)
    return Elimination(tuple(path))


def n_subsets(n_predictors: int, n_kept: int) -> int:
    """How many subsets one elimination scores."""
    return 1 + sum(range(1 if n_kept else 2, n_predictors - n_kept + 1))
