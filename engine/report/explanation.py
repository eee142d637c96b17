"""What one of a model's candidates owes to each predictor, as numbers."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.blas import single_threaded_blas
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.seeding import at_most
from nichetune.engine.core.settings import Scale
from nichetune.engine.core.text import tr
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.data.tables import Table
from nichetune.engine.evaluation.curves import Curve, curve_table, response_curves, typical
from nichetune.engine.evaluation.importance import REFIT_SCORES, Refits, auc_drops, shares_of
from nichetune.engine.evaluation.outcomes import Outcome
from nichetune.engine.maps.intervals import ReplicateMaps, has_replicates
from nichetune.engine.samples.training import as_repeats
from nichetune.engine.store.tuned_model import TunedModel

SHUFFLED_BACKGROUND = 50_000
"""A larger background is sampled down to this many points, which moves an AUC by about 0.001."""
_SIDES = ("alone", "without", "all")
IMPORTANCE_COLUMNS = (
    *("predictor", "importance", "auc_drop"),
    *(f"{score}_{side}" for score in REFIT_SCORES for side in _SIDES),
    "note",
)


def has_records(model: TunedModel) -> bool:
    """Whether the records' coordinates and values may be used."""
    return len(model.samples.records) > 0 and not model.records_hidden


@dataclass(frozen=True, eq=False)
class Explanation:
    """A candidate's response curves and, if its model holds the records, importance."""

    model: TunedModel
    outcome: Outcome
    curves: list[Curve]
    drops: Floats | None
    """The drop in training AUC when each predictor is shuffled."""
    refits: Refits | None = None

    @property
    def percentages(self) -> Floats:
        """Each predictor's permutation importance; all 0 if that is not known."""
        return np.zeros(len(self.curves)) if self.drops is None else 100 * shares_of(self.drops)

    @property
    def order(self) -> list[int]:
        """The predictors by falling importance, then by the height of their curves' rise."""
        shares = self.percentages
        rises = [float(np.ptp(c.clamped)) if len(c.values) else 0.0 for c in self.curves]
        names = [curve.predictor.name for curve in self.curves]
        return sorted(range(len(names)), key=lambda i: (-shares[i], -round(rises[i], 9), names[i]))

    @property
    def table(self) -> Table:
        """A row a predictor, the most important first."""
        rows = map(self._row, self.order)
        return Table.from_rows(tr("Importance"), IMPORTANCE_COLUMNS, rows)

    @property
    def curve_table(self) -> Table:
        """A row for each point of each response curve."""
        return curve_table([self.curves[index] for index in self.order])

    def _row(self, index: int) -> dict[str, Any]:
        row: dict[str, Any] = {"predictor": self.curves[index].predictor.name}
        if self.drops is None:
            return row | {"note": tr("no importance: the model file holds no records")}
        row |= {"importance": self.percentages[index], "auc_drop": self.drops[index]}
        if (refits := self.refits) is None:
            return row | {"note": tr("no refits: JACKKNIFE is off")}
        sides = (refits.alone[index], refits.without[index], refits.whole)
        notes = []
        for side, scores in zip(_SIDES, sides, strict=True):
            row |= {f"{name}_{side}": value for name, value in scores.items()}
            if not scores:
                notes.append(tr("no *_{side}: no model could be fitted", side=side))
                continue
            if self.model.samples.has_absences:
                notes.append(tr("no gain: it needs background"))
            elif "gain" not in scores:
                notes.append(tr("no gain: the model rules out some of its own records"))
            if "auc_val" not in scores:
                notes.append(tr("no auc_val: not every fold was tested"))
        return row | {"note": "; ".join(dict.fromkeys(notes))}


def explain(model: TunedModel, outcome: Outcome, seed: int, progress: Progress) -> Explanation:
    """The response curves and permutation importance, which need no refit."""
    samples, drops = model.samples, None
    if has_records(model):
        repeats = as_repeats(samples.background.repeats)
        rows = repeats[at_most(SHUFFLED_BACKGROUND, len(repeats), seed)]
        shuffled = samples.background.values[rows]
        (drops,) = auc_drops(
            model.batch_predictor([outcome]), samples.records.values, shuffled, seed, progress
        )
    name, band = outcome.candidate.settings, None
    if has_replicates(model, name):
        band = ReplicateMaps(model, name, Scale.CLOGLOG, True, progress).at
    return Explanation(model, outcome, curves_of(model, outcome, band), drops)


def curves_of(
    model: TunedModel, outcome: Outcome, band: Callable[[Floats], Floats] | None = None
) -> list[Curve]:
    """A candidate's response curves, in the order of the predictors."""
    predictors, seen = model.samples.predictors, model.seen
    if has_records(model):
        held_at = typical(predictors, model.samples.records.values)
    elif model.summary:
        held_at = np.array(model.summary.held_at)
    else:
        held_at = np.array(list(map(_middle, predictors, seen)))
    with single_threaded_blas():
        clamped, unclamped = (model.suitability([outcome], clamp=clamp) for clamp in (True, False))
        return response_curves(predictors, seen, held_at, clamped, unclamped, band)


def _middle(predictor: Predictor, seen: tuple[float, ...]) -> float:
    return min(seen, default=0.0) if predictor.categorical else sum(seen) / 2
