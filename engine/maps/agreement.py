"""How far a model's candidates agree, over rasters or else over its background."""

from collections.abc import Sequence

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.blas import single_threaded_blas
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import tr
from nichetune.engine.evaluation.outcomes import Outcome
from nichetune.engine.raster.stack import Stack
from nichetune.engine.store.tuned_model import TunedModel
from nichetune.engine.surfaces.overlap import Overlap, overlap_of, overlap_on_rasters


def overlap_among(
    model: TunedModel,
    outcomes: Sequence[Outcome],
    stack: Stack | None,
    progress: Progress,
    clamp: bool = True,
    with_ranks: bool = False,
) -> Overlap:
    """The overlap of these candidates' raw output."""
    predict_batch = model.batch_predictor(outcomes, clamp)
    if stack is not None:
        is_as_tuned = clamp and stack.grid == model.samples.grid
        totals = _training_totals(model, outcomes) if is_as_tuned else None
        return overlap_on_rasters(stack, predict_batch, progress, with_ranks, totals)
    if not len(model.samples.background):
        raise NicheTuneError(tr("This model holds no background to compare on. Give PREDICTORS."))
    with single_threaded_blas():
        return overlap_of(predict_batch(model.background_values(progress)), with_ranks, progress)


def selected_against_default(
    model: TunedModel, stack: Stack | None, progress: Progress
) -> float | None:
    """Schoener's D of the selected and default candidates; None if the default's fit failed."""
    if model.default.model is None:
        return None
    if model.selected is model.default:
        return 1.0
    return float(overlap_among(model, [model.selected, model.default], stack, progress).d[0, 1])


def _training_totals(model: TunedModel, outcomes: Sequence[Outcome]) -> Floats | None:
    """The log of each surface's sum over the training rasters, which log_lik has in it."""
    records = model.samples.records
    log_lik = np.array([outcome.scores.get("log_lik", np.nan) for outcome in outcomes])
    if model.records_hidden or not np.isfinite(log_lik).all():
        return None
    with single_threaded_blas():
        return (model.batch_predictor(outcomes)(records.values).sum(axis=1) - log_lik) / len(
            records
        )
