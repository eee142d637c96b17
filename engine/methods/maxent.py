"""The built-in Maxent as a method."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from nichetune.engine.core.lists import parse_class_sets, parse_multipliers
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.settings import Tuning
from nichetune.engine.core.text import tr
from nichetune.engine.maxent.features import Features, Kind
from nichetune.engine.maxent.fitting import default_classes, fit_grid
from nichetune.engine.maxent.model import MaxentModel, MaxentPredictor
from nichetune.engine.maxent.solver import TOLERANCE
from nichetune.engine.methods.base import BatchPredictor, Candidate, Failure, Fit, Method
from nichetune.engine.samples.training import TrainingSet


def maxent_candidate(letters: str, multiplier: float) -> Candidate:
    """The candidate with these settings, named as ENMeval names it."""
    return Candidate(f"fc.{letters}_rm.{multiplier:.15g}", letters, multiplier)


class Maxent(Method[MaxentModel]):
    """Maxent as R's maxnet defines it, solved to optimality."""

    def candidates(self, tuning: Tuning) -> list[Candidate]:
        """Every class set at every multiplier."""
        class_sets = parse_class_sets(tuning.feature_classes)
        multipliers = parse_multipliers(tuning.multipliers)
        return [maxent_candidate(letters, rm) for rm in multipliers for letters in class_sets]

    def default_candidate(self, n_records: int) -> Candidate:
        """Multiplier 1, with the classes that Maxent picks for this many records."""
        return maxent_candidate(default_classes(n_records), 1.0)

    def fit(
        self, training: TrainingSet, candidates: Sequence[Candidate], progress: Progress
    ) -> Iterator[tuple[Candidate, Fit | Failure]]:
        """Fit each class set along its multipliers."""
        grid: dict[str, list[float]] = {}
        for candidate in candidates:
            grid.setdefault(candidate.fc or "", []).append(candidate.rm or 0.0)
        for letters, multiplier, fit in fit_grid(training, grid, progress):
            candidate = maxent_candidate(letters, multiplier)
            if fit.model.violation is not None and fit.model.violation <= TOLERANCE:
                yield candidate, Fit(fit.model, fit.log_raw)
            else:
                reason = tr("the fit missed optimality by {error:.1e}", error=fit.model.violation)
                yield candidate, Failure(reason)

    def batch_predictor(self, models: Sequence[MaxentModel], clamp: bool) -> BatchPredictor:
        """Evaluate the models' shared features once."""
        return MaxentPredictor(models, clamp)

    def dump(self, model: MaxentModel) -> dict[str, Any]:
        """One row a feature: kind, first and second predictor, low, high and coefficient."""
        rows = zip(model.features.rows(), model.coefficients.tolist(), strict=True)
        bounds = zip(model.low.tolist(), model.high.tolist(), strict=True)
        return {
            "features": [[Kind(row[0]).name.lower(), *row[1:], beta] for row, beta in rows],
            "offset": model.offset,
            "entropy": model.entropy,
            "ranges": [[low, high] if np.isfinite(low) else None for low, high in bounds],
            "ncoef": model.ncoef,
            "violation": model.violation,
        }

    def load(self, state: Mapping[str, Any], n_predictors: int) -> MaxentModel:
        """Read and check what `dump` wrote."""
        rows = [(Kind[name.upper()], *rest) for name, *rest in state["features"]]
        table = np.array(rows, dtype=float).reshape(len(rows), 6)
        features = Features.from_rows(table[:, :5].tolist())
        bounds = [pair or (-np.inf, np.inf) for pair in state["ranges"]]
        low, high = np.array(bounds, dtype=float).reshape(n_predictors, 2).T
        model = MaxentModel(
            features,
            table[:, 5],
            float(state["offset"]),
            float(state["entropy"]),
            low,
            high,
            int(state["ncoef"]),
            None if state["violation"] is None else float(state["violation"]),
        )
        if not (
            np.isfinite([*table.ravel(), model.offset, model.entropy]).all()
            and np.isin(table[:, 1:3], range(n_predictors)).all()
            and (np.diff(features.kind) >= 0).all()
            and (features.high > features.low)[features.kind <= Kind.HINGE].all()
            and (low <= high).all()
        ):
            raise ValueError("features")
        return model
