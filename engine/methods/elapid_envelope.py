"""elapid's niche envelope as a method: a place scores the share of conditions that it meets."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from importlib.metadata import version
from typing import Any

import numpy as np

from nichetune.engine.core import citations as cite
from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.lists import parse_numbers
from nichetune.engine.core.optional import require
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.rounding import DECIMALS, Span, widened
from nichetune.engine.core.scales import MaxentScale, OwnScale
from nichetune.engine.core.settings import Tuning
from nichetune.engine.core.text import tr
from nichetune.engine.methods.base import BatchPredictor, Candidate, Failure, Fit, Method, Parameter
from nichetune.engine.methods.elapid_maxent import elapid_data
from nichetune.engine.samples.samples import Samples
from nichetune.engine.samples.training import TrainingSet

_USUAL_PERCENTILE = 2.5


@dataclass(frozen=True, eq=False)
class Envelope:
    """Each range is a condition. As in elapid, all categorical predictors together make two."""

    ranges: tuple[tuple[int, float, float], ...]
    """(predictor, low, high)."""
    classes: tuple[tuple[int, float, bool], ...]
    """(predictor, class, whether it holds a record)."""
    total: float = 1.0
    """The sum of the scores over the fit's background."""
    entropy: float = 0.0

    def score(self, values: Floats) -> Floats:
        """The share of conditions that each row of values meets."""
        met = [(values[:, i] >= low) & (values[:, i] <= high) for i, low, high in self.ranges]
        if self.classes:
            occupied, vacant = np.zeros((2, len(values)), dtype=bool)
            for i, code, has_record in self.classes:
                (occupied if has_record else vacant)[values[:, i] == code] = True
            met += [occupied, ~vacant]
        return np.mean(met, axis=0)

    def log_raw(self, values: Floats) -> Floats:
        """The log of the score's share of the background's total."""
        with np.errstate(divide="ignore"):
            return np.log(self.score(values) / self.total)


def _candidate(percentile: float) -> Candidate:
    return Candidate(
        f"percentiles.{percentile:.12g}_{100 - percentile:.12g}", {"percentile": percentile}
    )


class ElapidEnvelope(Method[Envelope]):
    """Tuned over the percentile range of the records that the envelope holds."""

    technique = "niche envelope"

    def parameters(self) -> dict[str, Parameter]:
        """The lower percentile."""
        return {"percentile": Parameter(tr("Lower percentile"), "lowerPercentile")}

    def candidates(self, tuning: Tuning) -> list[Candidate]:
        """One for each lower percentile; the upper one mirrors it."""
        require("elapid", tr("This method"))
        percentiles = parse_numbers(tuning.percentiles, tr("percentiles"))
        if percentiles[0] < 0 or percentiles[-1] >= 50:
            raise user_error(
                "PERCENTILES are the envelope's lower ends. Give values from 0 to under 50."
            )
        return [_candidate(percentile) for percentile in percentiles]

    def default_candidate(self, n_records: int) -> Candidate:
        """The middle 95%, as in elapid."""
        return _candidate(_USUAL_PERCENTILE)

    def versions(self) -> dict[str, str]:
        """The version of elapid."""
        return {"elapid": version("elapid")}

    def fit(
        self, training: TrainingSet, candidates: Sequence[Candidate], progress: Progress
    ) -> Iterator[tuple[Candidate, Fit | Failure]]:
        """Call elapid once for each candidate."""
        elapid = require("elapid", tr("This method"))
        x, y, categorical = elapid_data(training)
        values = training.rows.values
        for candidate in candidates:
            progress.check()
            low = candidate.parameters["percentile"]
            fitted = elapid.NicheEnvelopeModel((low, 100 - low)).fit(x, y, categorical=categorical)
            envelope = _converted(fitted, training.rows.source.tolist())
            scores = envelope.score(values)
            total = float(scores @ training.background)
            if not total:
                yield candidate, Failure(tr("no background point lies in the envelope"))
                continue
            raw = scores[scores > 0] / total
            entropy = float(-(raw * np.log(raw)) @ training.background[scores > 0])
            envelope = replace(envelope, total=total, entropy=entropy)
            yield candidate, Fit(envelope, envelope.log_raw(values))

    def batch_predictor(self, models: Sequence[Envelope], clamp: bool) -> BatchPredictor:
        """An envelope does not extrapolate, so clamping changes nothing."""
        return lambda values: np.array([model.log_raw(values) for model in models])

    def scale(self, model: Envelope) -> OwnScale:
        """The share of conditions that are met."""
        return OwnScale(model.total)

    def boyce_scale(self, model: Envelope) -> MaxentScale:
        """Cloglog, as for the Maxent models that envelopes are compared with."""
        return MaxentScale(model.entropy)

    def rounded(self, model: Envelope, seen: Sequence[Span], samples: Samples) -> Envelope:
        """Each range is widened."""
        ranges = tuple((i, *widened(ends, seen[i])) for i, *ends in model.ranges)
        total, entropy = float(f"{model.total:.4g}"), round(model.entropy, DECIMALS)
        return replace(model, ranges=ranges, total=total, entropy=entropy)

    def sentence(self, program: str) -> str:
        """With the paper on elapid."""
        return tr(
            "We fitted niche envelopes as implemented in elapid ({elapid}), through {program}. A "
            "place scores the share of the envelope's conditions that it meets.",
            elapid=cite.ELAPID,
            program=program,
        )

    def short_name(self, candidate: Candidate) -> str:
        """As in "percentiles 5–95"."""
        low = candidate.parameters["percentile"]
        return tr("percentiles {ends}", ends=f"{low:.12g}–{100 - low:.12g}")

    def scale_sentence(self) -> str:
        """What the score counts."""
        return tr("Suitability is the share of the envelope's conditions that are met.")

    def dump(self, model: Envelope) -> dict[str, Any]:
        """The envelope's fields. The empty ones are part of the identity that maps carry."""
        return asdict(model) | {"ncoef": None, "violation": None}

    def load(self, state: Mapping[str, Any], n_predictors: int) -> Envelope:
        """Read and check what `dump` wrote."""
        model = Envelope(
            tuple((int(i), float(low), float(high)) for i, low, high in state["ranges"]),
            tuple((int(i), float(code), bool(held)) for i, code, held in state["classes"]),
            float(state["total"]),
            float(state["entropy"]),
        )
        used = {row[0] for row in (*model.ranges, *model.classes)}
        if used != set(range(n_predictors)) or not 0 < model.total < np.inf:
            raise ValueError("envelope")
        return model


def _converted(fitted: Any, source: Sequence[int]) -> Envelope:
    bounds = zip(fitted.feature_mins_.tolist(), fitted.feature_maxs_.tolist(), strict=True)
    ranges = tuple((source[i], *ends) for i, ends in zip(fitted.continuous_, bounds, strict=True))
    if fitted.categorical_ is None:
        return Envelope(ranges, ())
    encoders = zip(fitted.categorical_, fitted.categorical_estimator.estimators_, strict=True)
    codes = [(source[i], float(code)) for i, each in encoders for code in each.categories_[0]]
    held = fitted.in_categorical_.tolist()
    return Envelope(ranges, tuple((*code, has) for code, has in zip(codes, held, strict=True)))
