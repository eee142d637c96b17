"""A candidate's metrics against those of null models: effect sizes and p-values."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.text import tr
from nichetune.engine.data.tables import Table
from nichetune.engine.evaluation.null_models import NullScores
from nichetune.engine.evaluation.outcomes import Outcome
from nichetune.engine.evaluation.scoring import VALIDATION_METRICS

METRICS = ("auc_train", "cbi_train", *VALIDATION_METRICS)
COLUMNS = (
    *("metric", "observed", "null_mean", "null_sd", "z"),
    *("p_value", "p_rank", "p_normal", "n_null", "note"),
)

_LOWER_IS_BETTER = ("auc_diff", "or_mtp", "or_10p")
_TIE = 1e-12


@dataclass(frozen=True, eq=False)
class NullTest:
    """One candidate and its null models."""

    species: str
    outcome: Outcome
    iterations: Sequence[NullScores]

    @property
    def summary(self) -> Table:
        """A row a metric."""
        return Table.from_rows(tr("Null test"), COLUMNS, map(self._row, METRICS))

    @property
    def distribution(self) -> Table:
        """A row an iteration, validated on the real withheld records."""
        rows = ({"iteration": i, **null.on_records} for i, null in enumerate(self.iterations, 1))
        return Table.from_rows(tr("Null distribution"), ("iteration", *METRICS), rows)

    def values(self, metric: str, on_itself: bool = False) -> Floats:
        """A metric in the iterations that have it."""
        scores = (null.on_itself if on_itself else null.on_records for null in self.iterations)
        return np.array([own[metric] for own in scores if metric in own])

    def _row(self, metric: str) -> dict[str, object]:
        observed = self.outcome.scores.get(
            f"{metric}_avg" if metric in VALIDATION_METRICS else metric
        )
        nulls = self.values(metric)
        row: dict[str, object] = {"metric": metric, "observed": observed, "n_null": len(nulls)}
        if observed is None:
            return row | {"note": tr("no test: the candidate itself lacks this metric")}
        if not len(nulls):
            return row | {"note": tr("no test: every null model is flat or failed")}
        sense = -1 if metric in _LOWER_IS_BETTER else 1
        p_rank = _rank_p(sense * observed, sense * nulls)
        # Real folds train and test one another, so their chance successes add up. Null models
        # tested on the real records lack that link, and alone would reject too often.
        p_itself = _rank_p(sense * observed, sense * self.values(metric, on_itself=True))
        row |= {"null_mean": nulls.mean(), "p_rank": p_rank, "p_value": max(p_rank, p_itself)}
        notes = []
        if lacking := len(self.iterations) - len(nulls):
            notes.append(tr("{count} null models are flat or failed in a fold", count=lacking))
        if np.ptp(nulls) > _TIE:
            spread = nulls.std(ddof=1)
            z = (observed - nulls.mean()) / spread
            row |= {"null_sd": spread, "z": z, "p_normal": math.erfc(sense * z / math.sqrt(2)) / 2}
        else:
            notes.append(tr("no null_sd, z or p_normal: the null models all score alike"))
        return row | {"note": "; ".join(notes)}


def _rank_p(observed: float, nulls: Floats) -> float:
    """The share that do at least as well, counting the observed model itself."""
    return (1 + np.count_nonzero(nulls >= observed - _TIE)) / (1 + len(nulls))
