"""The built-in Maxent as a method."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from nichetune.engine.core import citations as cite
from nichetune.engine.core.lists import FEATURE_LETTERS, parse_class_sets, parse_multipliers
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.prose import series
from nichetune.engine.core.rounding import DECIMALS, Span
from nichetune.engine.core.scales import MaxentScale, OwnScale, UnitScale
from nichetune.engine.core.settings import Tuning
from nichetune.engine.core.text import caution, tr
from nichetune.engine.maxent.features import Features, Kind
from nichetune.engine.maxent.fitting import default_classes, fit_grid
from nichetune.engine.maxent.model import MaxentModel, MaxentPredictor
from nichetune.engine.maxent.pieces import KNOTS
from nichetune.engine.maxent.rounding import rounded_model
from nichetune.engine.maxent.solver import TOLERANCE
from nichetune.engine.methods.base import (
    BatchPredictor,
    Candidate,
    Caution,
    Failure,
    Fit,
    Method,
    Parameter,
)
from nichetune.engine.samples.samples import Samples
from nichetune.engine.samples.training import TrainingSet

_USUAL_MOST_IN_USE = 500
_SHARE_OF_PRODUCTS_IN_USE = 0.25


def feature_count(candidates: Sequence[Candidate], n_predictors: int) -> float:
    """About how many features these candidates' classes have."""
    each = {"L": 1, "Q": 1, "P": n_predictors / 2, "H": 2 * KNOTS, "T": KNOTS}
    letters = {letter for candidate in candidates for letter in candidate.parameters["fc"]}
    return n_predictors * sum(each[letter] for letter in letters)


def _class_names(letters: Iterable[str]) -> list[str]:
    names = (tr("linear"), tr("quadratic"), tr("hinge"), tr("product"), tr("threshold"))
    return [names[FEATURE_LETTERS.index(letter)] for letter in letters]


def maxent_candidate(letters: str, multiplier: float) -> Candidate:
    """The candidate with these settings, named as ENMeval names it."""
    return Candidate(f"fc.{letters}_rm.{multiplier:.15g}", {"fc": letters, "rm": multiplier})


class Maxent(Method[MaxentModel]):
    """Maxent as R's maxnet defines it, solved to optimality."""

    technique = "maxent"
    extrapolates = True
    takes_absences = True

    def parameters(self) -> dict[str, Parameter]:
        """The feature classes and the multiplier."""
        reading = tr(
            "Each line is a set of feature classes; higher multipliers give simpler models."
        )
        return {
            "fc": Parameter(tr("Features"), "featureSet"),
            "rm": Parameter(
                tr("Regularisation multiplier"), "regularizationMultiplierSet", reading
            ),
        }

    def candidates(self, tuning: Tuning) -> list[Candidate]:
        """Every class set at every multiplier."""
        class_sets = parse_class_sets(tuning.feature_classes)
        multipliers = parse_multipliers(tuning.multipliers)
        return [maxent_candidate(letters, rm) for rm in multipliers for letters in class_sets]

    def default_candidate(self, n_records: int) -> Candidate:
        """Multiplier 1, with the classes that Maxent picks for this many records."""
        return maxent_candidate(default_classes(n_records), 1.0)

    def in_ensemble(self, tuning: Tuning, n_records: int) -> list[Candidate]:
        """The whole grid: its mean predicts better than any one selection from it."""
        return self.candidates(tuning)

    def fit(
        self, training: TrainingSet, candidates: Sequence[Candidate], progress: Progress
    ) -> Iterator[tuple[Candidate, Fit | Failure]]:
        """Fit each class set along its multipliers."""
        grid: dict[str, list[float]] = {}
        for candidate in candidates:
            grid.setdefault(candidate.parameters["fc"], []).append(candidate.parameters["rm"])
        for letters, multiplier, fit in fit_grid(training, grid, progress):
            candidate = maxent_candidate(letters, multiplier)
            if fit.model.violation is not None and fit.model.violation <= TOLERANCE:
                yield candidate, Fit(fit.model, fit.log_raw, fit.model.ncoef, fit.model.violation)
            else:
                reason = tr("the fit missed optimality by {error:.1e}", error=fit.model.violation)
                yield candidate, Failure(reason)

    def batch_predictor(self, models: Sequence[MaxentModel], clamp: bool) -> BatchPredictor:
        """Evaluate the models' shared features once."""
        return MaxentPredictor(models, clamp)

    def scale(self, model: MaxentModel) -> UnitScale:
        """Cloglog or logistic, or the probability of a fit to absences."""
        return OwnScale(model.total) if model.total else MaxentScale(model.entropy)

    def simplicity(self, candidate: Candidate) -> tuple[float, ...]:
        """The higher multiplier, then fewer classes."""
        return -candidate.parameters["rm"], len(candidate.parameters["fc"])

    def values_per_point(self, candidates: Sequence[Candidate], n_predictors: int) -> float:
        """Only the features in use are held."""
        has_products = any("P" in candidate.parameters["fc"] for candidate in candidates)
        in_use = _USUAL_MOST_IN_USE + _SHARE_OF_PRODUCTS_IN_USE * has_products * n_predictors**2 / 2
        return min(feature_count(candidates, n_predictors), in_use)

    def rounded(self, model: MaxentModel, seen: Sequence[Span], samples: Samples) -> MaxentModel:
        """Moved knots shift the whole surface a little, so raw output gets its total back."""
        near = rounded_model(model, seen)
        both = self.batch_predictor([model, near], True)(samples.background.values)
        before, after = np.exp(both - both.max()) @ samples.background.repeats
        return replace(near, offset=round(near.offset + math.log(before / after), DECIMALS))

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
        } | ({"total": model.total} if model.total else {})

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
            total=float(state["total"]) if "total" in state else None,
        )
        if not (
            np.isfinite([*table.ravel(), model.offset, model.entropy]).all()
            and np.isin(table[:, 1:3], range(n_predictors)).all()
            and (np.diff(features.kind) >= 0).all()
            and (features.high > features.low)[features.kind <= Kind.HINGE].all()
            and (low <= high).all()
            and (model.total is None or 0 < model.total < np.inf)
        ):
            raise ValueError("features")
        return model

    def sentence(self, program: str) -> str:
        """With the papers on Maxent and maxnet."""
        return tr(
            "We fitted Maxent models ({maxent}), in the formulation of maxnet ({maxnet}), with "
            "{program}.",
            maxent=cite.MAXENT,
            maxnet=cite.MAXNET,
            program=program,
        )

    def short_name(self, candidate: Candidate) -> str:
        """As in "LQ, multiplier 2"."""
        classes, rm = candidate.parameters["fc"], candidate.parameters["rm"]
        return tr("{classes}, multiplier {rm:g}", classes=classes, rm=rm)

    def long_name(self, candidate: Candidate) -> str:
        """With the classes spelt out."""
        return tr(
            "{names} features ({classes}) with a regularisation multiplier of {rm:g}",
            names=series(_class_names(candidate.parameters["fc"])),
            classes=candidate.parameters["fc"],
            rm=candidate.parameters["rm"],
        )

    def grid_sentence(self, candidates: Sequence[Candidate]) -> str:
        """The class sets and multipliers, not each combination."""
        class_sets = list(dict.fromkeys(c.parameters["fc"] for c in candidates))
        letters = list(dict.fromkeys("".join(class_sets)))
        return tr(
            "Following {enmeval}, we compared {count} candidates: every combination of feature "
            "classes ({sets}, where {key}) and regularisation multiplier ({multipliers}).",
            enmeval=series([cite.ENMEVAL.narrative, cite.ENMEVAL_2.narrative]),
            count=len(candidates),
            sets=series(class_sets),
            key=", ".join(map("{} = {}".format, letters, _class_names(letters))),
            multipliers=series(
                [f"{rm:g}" for rm in sorted({c.parameters["rm"] for c in candidates})]
            ),
        )

    def scale_sentence(self) -> str:
        """Cloglog is the scale of every figure."""
        return tr("Suitability is cloglog output.")

    def grid_cautions(self, candidates: Sequence[Candidate], best: Candidate) -> Iterator[Caution]:
        """A better multiplier may lie outside the grid."""
        multipliers, rm = sorted({c.parameters["rm"] for c in candidates}), best.parameters["rm"]
        if len(multipliers) == 1:
            yield caution(
                "Only one multiplier was tried.",
                "A value other than {rm:g} may do better. Give several in MULTIPLIERS.",
                rm=rm,
            )
        elif rm in (multipliers[0], multipliers[-1]):
            yield (
                tr("The best multiplier is at the edge of the grid."),
                tr("{rm:g} is the lowest that was tried. Tune again with lower ones too.", rm=rm)
                if rm == multipliers[0]
                else tr(
                    "{rm:g} is the highest that was tried. Tune again with higher ones too.", rm=rm
                ),
            )
