"""Correlation and variance inflation among predictors, and a subset that has little of either."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.predictor_settings import Correlation, Screening
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import listing, tr
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.data.tables import Table

_LEAST_EIGENVALUE = 1e-13
_INFINITE_VIF = 1e9
"""Past this, only the rounding of stored values keeps a predictor from being a sum of others."""


@dataclass(frozen=True, eq=False)
class Correlations:
    """The correlation matrix of predictors that vary."""

    names: Sequence[str]
    matrix: Floats

    @classmethod
    def of(cls, names: Sequence[str], values: Floats, kind: Correlation) -> "Correlations":
        """Correlate the columns of `values`."""
        columns = values.T.copy()
        if kind is Correlation.SPEARMAN:
            from scipy.stats import rankdata

            columns = rankdata(columns, axis=1)
        for column in columns:
            column -= column.mean()
            column /= np.linalg.norm(column)
        matrix = np.clip(columns @ columns.T, -1, 1)
        np.fill_diagonal(matrix, 1)
        return cls(names, matrix)

    def among(self, names: Sequence[str]) -> "Correlations":
        """The matrix of some of the predictors, in this order."""
        places = np.array([self.names.index(name) for name in names], dtype=int)
        return Correlations(names, self.matrix[np.ix_(places, places)])

    def inverse(self) -> Floats:
        """The inverse matrix, which is huge but finite where predictors are redundant."""
        sizes, directions = np.linalg.eigh(self.matrix)
        return (directions / np.maximum(sizes, _LEAST_EIGENVALUE)) @ directions.T

    def vifs(self) -> dict[str, float]:
        """Each predictor's variance inflation factor, 1 / (1 - R²) on all the others."""
        factors = np.maximum(self.inverse().diagonal(), 1)
        factors[factors > _INFINITE_VIF] = np.inf
        return dict(zip(self.names, factors.tolist(), strict=True))

    def pairs(self) -> list[tuple[str, str, float]]:
        """Each pair once with its correlation, the strongest first."""
        rows, columns = np.triu_indices(len(self.names), 1)
        values = self.matrix[rows, columns]
        order = np.argsort(-np.abs(values).round(10), kind="stable")
        return [(self.names[rows[i]], self.names[columns[i]], float(values[i])) for i in order]


def choose_drops(
    correlations: Correlations, keep: Collection[str], screening: Screening, progress: Progress
) -> dict[str, str]:
    """The predictors to drop, each with the reason, in the order in which they go.

    First, of the most correlated pair, the one with the higher VIF; then the one with the
    highest VIF. Of equals the later name goes, so the order of the inputs changes nothing.
    """
    left = correlations.among(sorted(correlations.names))
    dropped: dict[str, str] = {}

    def drop(name: str, reason: str) -> Correlations:
        progress.check()
        dropped[name] = reason
        return left.among([other for other in left.names if other != name])

    for first, second, r in left.pairs():
        free = [name for name in (first, second) if name not in keep]
        if abs(r) > screening.max_correlation and free and not dropped.keys() & {first, second}:
            name = _highest(free, left.vifs())
            other = first if name == second else second
            left = drop(name, tr("Its correlation with {name} is {r:.2f}.", name=other, r=r))
    while found := _inflating(left, keep, screening.max_vif):
        left = drop(*found)
    return dropped


def _highest(names: Sequence[str], scores: dict[str, float]) -> str:
    return max(names, key=lambda name: (float(f"{scores[name]:.7g}"), name))


def _inflating(left: Correlations, keep: Collection[str], limit: float) -> tuple[str, str] | None:
    """The next predictor to drop for variance inflation, and why."""
    free = [name for name in left.names if name not in keep]
    if not free:
        return None
    vifs = left.vifs()
    worst = _highest(free, vifs)
    if vifs[worst] > limit:
        return worst, tr("Its VIF is {vif:.3g}.", vif=vifs[worst])
    # No drop helps a kept predictor that the other kept ones inflate past the limit.
    floors = left.among([name for name in left.names if name in keep]).vifs()
    inflated = [name for name, floor in floors.items() if floor <= limit < vifs[name]]
    if not inflated:
        return None
    kept, inverse = _highest(inflated, vifs), left.inverse()
    falls = inverse[left.names.index(kept)] ** 2 / inverse.diagonal()
    cause = _highest(free, dict(zip(left.names, falls.tolist(), strict=True)))
    return cause, tr("It raises the VIF of {name} to {vif:.3g}.", name=kept, vif=vifs[kept])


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
        rows = [
            {
                "predictor": p.name,
                "kind": "categorical" if p.categorical else "continuous",
                "selected": int(p.name not in self.dropped),
                "vif": _finite(before.get(p.name)),
                "vif_selected": _finite(after.get(p.name)),
                "closest": closest.get(p.name, (None, None))[0],
                "correlation": closest.get(p.name, (None, None))[1],
                "note": self._note(p, before.get(p.name)),
            }
            for p in self.predictors
        ]
        return Table.from_rows("screening", list(rows[0]), rows)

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


def screen(
    predictors: Sequence[Predictor], values: Floats, screening: Screening, progress: Progress
) -> Screened:
    """Choose predictors from their values in some cells, and log the choice."""
    continuous = {p.name: place for place, p in enumerate(predictors) if not p.categorical}
    # With no more cells than predictors, each is a sum of the others whatever it measures.
    if len(values) < len(continuous) + 2:
        raise user_error(
            "{count} cells are too few to compare {predictors} predictors. Give a larger study "
            "area or N_BACKGROUND.",
            count=len(values),
            predictors=len(continuous),
        )
    varying = {name: place for name, place in continuous.items() if np.ptp(values[:, place]) > 0}
    constant = [name for name in continuous if name not in varying and name not in screening.keep]
    if len(constant) == len(predictors):
        raise user_error(
            "No predictor varies from cell to cell. Give others, or a larger study area."
        )
    columns = values[:, list(varying.values())]
    correlations = Correlations.of(list(varying), columns, screening.correlation)
    dropped = dict.fromkeys(constant, tr("It has one value in all the cells compared."))
    dropped |= choose_drops(correlations, screening.keep, screening, progress)
    screened = Screened(predictors, correlations, dropped, screening, len(values))
    _log(screened, progress)
    return screened


def _log(screened: Screened, progress: Progress) -> None:
    for name, reason in screened.dropped.items():
        progress.tell("Dropped {name}. {reason}", name=name, reason=reason)
    selected, screening, remaining = screened.selected, screened.screening, screened.remaining
    progress.tell(
        "Selected {count} of {total} predictors, compared on {cells} cells: {names}.",
        count=len(selected),
        total=len(screened.predictors),
        cells=screened.n_cells,
        names=listing(selected, most=len(selected)),
    )
    close = {
        n for *pair, r in remaining.pairs() if abs(r) > screening.max_correlation for n in pair
    }
    close |= {name for name, vif in remaining.vifs().items() if vif > screening.max_vif}
    if close:
        progress.alert(
            "Kept as asked, though collinear past the limits: {names}.",
            names=listing(sorted(close)),
        )
