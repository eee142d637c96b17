"""The likelihood of the records under each full model, and the criteria built on it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import tr
from nichetune.engine.evaluation.metrics import aicc, bic
from nichetune.engine.evaluation.outcomes import Outcome
from nichetune.engine.methods.base import Method
from nichetune.engine.raster.stack import Stack
from nichetune.engine.surfaces.passes import log_totals


def with_likelihood(
    outcomes: Sequence[Outcome],
    method: Method[Any],
    records: Floats,
    stack: Stack | None,
    progress: Progress,
) -> list[Outcome]:
    """Add log_lik, AICc and BIC (Warren and Seifert 2011), in one pass over the rasters.

    Raw output is scaled to sum to 1 over all valid cells or, without rasters, the background.
    """
    fitted = [outcome for outcome in outcomes if outcome.model is not None]
    if not fitted:
        return list(outcomes)
    if all("ncoef" not in outcome.scores for outcome in fitted):
        note = tr("no ncoef, log_lik, aicc or bic: this method has no likelihood")
        return [replace(outcome, notes=(*outcome.notes, note)) for outcome in outcomes]
    predict_batch = method.batch_predictor([outcome.model for outcome in fitted], clamp=True)
    log_lik = predict_batch(records).sum(axis=1)
    if stack is not None:
        log_lik -= len(records) * log_totals(stack, predict_batch, progress)
    scored = {
        outcome: _with_criteria(outcome, value, len(records))
        for outcome, value in zip(fitted, log_lik.tolist(), strict=True)
    }
    return [scored.get(outcome, outcome) for outcome in outcomes]


def _with_criteria(outcome: Outcome, log_lik: float, n_records: int) -> Outcome:
    ncoef = int(outcome.scores["ncoef"])
    criteria = {"aicc": aicc(log_lik, ncoef, n_records), "bic": bic(log_lik, ncoef, n_records)}
    lacking = [name for name, value in criteria.items() if np.isnan(value)]
    notes = outcome.notes
    if ncoef == 0:
        notes += (tr("no aicc or bic: the model has no coefficients"),)
    elif lacking:
        notes += (
            tr(
                "no {criteria}: {ncoef} coefficients are too many for {count} records",
                criteria=", ".join(lacking),
                ncoef=ncoef,
                count=n_records,
            ),
        )
    known = {name: value for name, value in criteria.items() if name not in lacking}
    return replace(outcome, scores={**outcome.scores, "log_lik": log_lik, **known}, notes=notes)
