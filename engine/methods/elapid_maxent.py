"""elapid's MaxentModel as a method. elapid fits it; the coefficients then predict without it."""

import threading
from collections.abc import Iterator, Sequence
from importlib.metadata import version
from itertools import combinations
from typing import Any

import numpy as np

from nichetune.engine.core import citations as cite
from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.optional import require
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.settings import Tuning
from nichetune.engine.core.text import tr
from nichetune.engine.maxent.duplicates import independent_count
from nichetune.engine.maxent.features import Features, Kind
from nichetune.engine.maxent.model import MaxentModel, MaxentPredictor
from nichetune.engine.methods.base import Candidate, Failure, Fit
from nichetune.engine.methods.maxent import Maxent, feature_count
from nichetune.engine.samples.training import TrainingSet, as_repeats

_Row = tuple[int, int, int, float, float]

# liblinear has one random generator for the whole process, so parallel fits would not repeat.
_one_at_a_time = threading.Lock()


def elapid_data(training: TrainingSet) -> tuple[Floats, Floats, list[int] | None]:
    """A training set as elapid's x, y and list of categorical columns; weights become repeats."""
    rows = training.rows.columns.T
    parts = rows.repeat(training.presences, axis=0), rows[as_repeats(training.background)]
    x, y = np.concatenate(parts), np.repeat([1.0, 0.0], [len(part) for part in parts])
    return x, y, np.flatnonzero(training.rows.categorical).tolist() or None


class ElapidMaxent(Maxent):
    """elapid's Maxent with elapid's own defaults, over the same grid as the built-in one."""

    takes_absences = False

    def candidates(self, tuning: Tuning) -> list[Candidate]:
        """Every class set at every multiplier."""
        require("elapid", tr("This method"))
        return super().candidates(tuning)

    def versions(self) -> dict[str, str]:
        """The versions of elapid and of its solver."""
        return {package: version(package) for package in ("elapid", "scikit-learn")}

    def values_per_point(self, candidates: Sequence[Candidate], n_predictors: int) -> float:
        """Every feature is held."""
        return feature_count(candidates, n_predictors)

    def sentence(self, program: str) -> str:
        """With the papers on Maxent and elapid."""
        return tr(
            "We fitted Maxent models ({maxent}) as implemented in elapid ({elapid}), through "
            "{program}.",
            maxent=cite.MAXENT,
            elapid=cite.ELAPID,
            program=program,
        )

    def fit(
        self, training: TrainingSet, candidates: Sequence[Candidate], progress: Progress
    ) -> Iterator[tuple[Candidate, Fit | Failure]]:
        """Call elapid once for each candidate."""
        elapid = require("elapid", tr("This method"))
        x, y, categorical = elapid_data(training)
        for candidate in candidates:
            if training.rows.categorical.all():
                yield candidate, Failure(tr("elapid's Maxent needs a continuous predictor"))
                continue
            fitted = elapid.MaxentModel(
                candidate.parameters["fc"].lower(),
                beta_multiplier=candidate.parameters["rm"],
                n_cpus=1,
                random_state=0,
            )
            with _one_at_a_time:
                progress.check()
                fitted.fit(x, y, categorical=categorical)
            model = _converted(fitted, training, x)
            log_raw = MaxentPredictor([model], clamp=True)(training.rows.values)[0]
            yield candidate, Fit(model, log_raw, model.ncoef)


def _converted(fitted: Any, training: TrainingSet, x: Floats) -> MaxentModel:
    """The same function in our own form. elapid clamps features, but not predictors."""
    terms = sorted(
        (row, beta)
        for row, beta in zip(_feature_rows(fitted.transformer), fitted.beta_scores_, strict=True)
        if beta != 0 and (row[4] > row[3] or row[0] >= Kind.THRESHOLD)
    )
    features = Features.from_rows(row for row, _ in terms)
    columns = np.ascontiguousarray(x.T)
    varying = features.take(np.ptp(features.evaluate(columns, clamp=False), axis=1) > 0)
    source, unbounded = training.rows.source, np.full(x.shape[1], np.inf)
    return MaxentModel(
        features._replace(first=source[features.first], second=source[features.second]),
        np.array([beta for _, beta in terms]),
        float(fitted.alpha_),
        float(fitted.entropy_),
        -unbounded,
        unbounded,
        independent_count(varying, columns),
        None,
    )


def _feature_rows(transformer: Any) -> Iterator[_Row]:
    """Each of elapid's features, in the order of its coefficients."""
    parts, continuous = transformer.estimators_, transformer.continuous_
    alone = [(i, i) for i in continuous]
    pairs = list(combinations(continuous, 2))
    for part, kind, factors in (
        (parts["linear"], Kind.LINEAR, alone),
        (parts["quadratic"], Kind.QUADRATIC, alone),
        (parts["product"], Kind.PRODUCT if pairs else Kind.LINEAR, pairs or alone),
    ):
        if part is not None:
            scaler = getattr(part, "estimator", part)
            for (i, j), low, high in zip(factors, scaler.data_min_, scaler.data_max_, strict=True):
                yield kind, i, j, low, high
    if parts["threshold"] is not None:
        # elapid's thresholds are x > knot, and ours x >= knot.
        knots = np.nextafter(parts["threshold"].threshold_indices_.T, np.inf)
        for i, own in zip(continuous, knots, strict=True):
            yield from ((Kind.THRESHOLD, i, i, knot, knot) for knot in own)
    if parts["hinge"] is not None:
        for i, own in zip(continuous, parts["hinge"].hinge_indices_.T, strict=True):
            yield from ((Kind.HINGE, i, i, knot, own[-1]) for knot in own[:-1])
            yield from ((Kind.HINGE, i, i, own[0], knot) for knot in own[1:])
    if parts["categorical"] is not None:
        encoders = parts["categorical"].estimators_
        for i, encoder in zip(transformer.categorical_, encoders, strict=True):
            yield from ((Kind.CATEGORY, i, i, code, code) for code in encoder.categories_[0])
