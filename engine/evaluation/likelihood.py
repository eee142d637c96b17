"""The likelihood of the records under each full model, and the criteria built on it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.scales import UnitScale
from nichetune.engine.core.settings import Likelihood
from nichetune.engine.core.text import tr
from nichetune.engine.evaluation.metrics import aicc, bic
from nichetune.engine.evaluation.outcomes import Outcome
from nichetune.engine.methods.base import BatchPredictor, Method
from nichetune.engine.raster.bands import RasterSource
from nichetune.engine.raster.stack import Block, Stack
from nichetune.engine.samples.background import cell_weights
from nichetune.engine.samples.samples import Points, Samples
from nichetune.engine.surfaces.passes import log_sums, log_totals


def with_likelihood(
    outcomes: Sequence[Outcome],
    method: Method[Any],
    samples: Samples,
    stack: Stack | None,
    bias: RasterSource | None,
    likelihood: Likelihood,
    progress: Progress,
) -> list[Outcome]:
    """Add log_lik, AICc and BIC (Warren and Seifert 2011), in one pass over the rasters.

    Raw output already sums to 1 over the fit's background, so a given one needs no pass.
    """
    fitted = [outcome for outcome in outcomes if outcome.model is not None]
    if not fitted:
        return list(outcomes)
    if all("ncoef" not in outcome.scores for outcome in fitted):
        note = tr("no ncoef, log_lik, aicc or bic: this method has no likelihood")
        return [replace(outcome, notes=(*outcome.notes, note)) for outcome in outcomes]
    predict_batch = method.batch_predictor([outcome.model for outcome in fitted], clamp=True)
    records = samples.records
    log_raw = predict_batch(records.values)
    if samples.has_absences:
        scales = [method.scale(outcome.model) for outcome in fitted]
        log_raw = _log_chances(log_raw, predict_batch(samples.background.values), scales)
    elif stack is not None and likelihood is Likelihood.EQUAL_CELLS:
        log_raw -= log_totals(stack, predict_batch, progress)[:, None]
    elif stack is not None and samples.background.is_drawn:
        log_raw = _log_shares(log_raw, records, stack, bias, predict_batch, progress)
    log_lik = log_raw.sum(axis=1)
    scored = {
        outcome: _with_criteria(outcome, value, log_raw.shape[1])
        for outcome, value in zip(fitted, log_lik.tolist(), strict=True)
    }
    return [scored.get(outcome, outcome) for outcome in outcomes]


def _log_chances(presences: Floats, absences: Floats, scales: Sequence[UnitScale]) -> Floats:
    """The log of each site's chance of what was found there: the Bernoulli likelihood."""
    chances = [
        np.concatenate([scale(present), 1 - scale(absent)])
        for scale, present, absent in zip(scales, presences, absences, strict=True)
    ]
    return np.log(np.maximum(chances, np.finfo(float).eps))


def _log_shares(
    log_raw: Floats,
    records: Points,
    stack: Stack,
    bias: RasterSource | None,
    predict_batch: BatchPredictor,
    progress: Progress,
) -> Floats:
    """The log of each record's cell's share of area times effort times raw output.

    A record where the effort is 0 would make every model impossible. Its cell gets the mean
    weight instead, as a presence that is added to the background does.
    """
    weights_in, own = cell_weights(stack.grid, bias), np.zeros(len(records))
    rows, columns = np.divmod(stack.grid.cells(records.x, records.y), stack.grid.width)

    def visit(block: Block) -> tuple[list[Floats], float, int]:
        weights, (top, left, height, width) = weights_in(block), block.window
        down, across = rows - top, columns - left
        here = (down >= 0) & (down < height) & (across >= 0) & (across < width)
        own[here] = weights[block.places.searchsorted(down[here] * width + across[here])]
        return log_sums(block, predict_batch, weights, progress), float(weights.sum()), len(weights)

    sums, weights, counts = zip(*stack.scan(visit, progress), strict=True)
    unsampled = own == 0
    own[unsampled] = sum(weights) / sum(counts)
    log_mass = log_raw + np.log(own)
    total = np.logaddexp.reduce([*chain(*sums), *log_mass.T[unsampled]], axis=0)
    return log_mass - total[:, None]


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
