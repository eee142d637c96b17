"""What screening predictors for collinearity found."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from nichetune.engine.core.predictor_settings import Screening
from nichetune.engine.core.text import tr
from nichetune.engine.data.collinearity import Correlations
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.data.tables import Table


@dataclass(frozen=True, eq=False)
class Screened:
    """Predictors, their correlations, and those that are better dropped."""

    predictors: Sequence[Predictor]
    correlations: Correlations
    """Among the continuous predictors that vary."""
    dropped: Mapping[str, str]
    """The reason for each predictor that is dropped."""
    screening: Screening
    n_cells: int
    """The number of cells or points that were compared."""

    @property
    def selected(self) -> list[str]:
        """The names of the suggested predictors, the categorical ones among them."""
        return [p.name for p in self.predictors if p.name not in self.dropped]

    @property
    def remaining(self) -> Correlations:
        """The correlations among the suggested predictors."""
        names = [name for name in self.correlations.names if name not in self.dropped]
        return self.correlations.among(names)

    @property
    def results(self) -> Table:
        """A row a predictor."""
        before, after = self.correlations.vifs(), self.remaining.vifs()
        closest: dict[str, tuple[str, float]] = {}
        for first, second, r in reversed(self.correlations.pairs()):
            closest |= {first: (second, r), second: (first, r)}
        header = [
            "predictor",
            "kind",
            "selected",
            "vif",
            "vif_selected",
            "closest",
            "correlation",
            "note",
        ]
        rows = (
            (
                p.name,
                "categorical" if p.categorical else "continuous",
                int(p.name not in self.dropped),
                _finite(before.get(p.name)),
                _finite(after.get(p.name)),
                *closest.get(p.name, (None, None)),
                self._note(p, before.get(p.name)),
            )
            for p in self.predictors
        )
        named = (dict(zip(header, row, strict=True)) for row in rows)
        return Table.from_rows("screening", header, named)

    @property
    def pairs(self) -> Table:
        """A row a pair of predictors, the most correlated first."""
        header = ("first", "second", "correlation")
        rows = (dict(zip(header, pair, strict=True)) for pair in self.correlations.pairs())
        return Table.from_rows("correlations", header, rows)

    def _note(self, predictor: Predictor, vif: float | None) -> str:
        notes = [self.dropped.get(predictor.name, "")]
        if predictor.categorical:
            notes.append(tr("Categorical predictors are not screened."))
        elif predictor.name in self.screening.keep:
            notes.append(tr("Kept as asked."))
        if vif == math.inf:
            notes.append(tr("Other predictors determine it exactly, so its VIF is infinite."))
        return " ".join(filter(None, notes))


def _finite(value: float | None) -> float | None:
    return None if value == math.inf else value
