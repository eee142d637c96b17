"""How far a model's candidates agree, over rasters or else over its background."""

from collections.abc import Sequence

from nichetune.engine.core.blas import single_threaded_blas
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.progress import Progress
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
        return overlap_on_rasters(stack, predict_batch, progress, with_ranks)
    background = model.samples.background
    if not len(background):
        raise user_error("This model holds no background to compare on. Give PREDICTORS.")
    with single_threaded_blas():
        return overlap_of(
            predict_batch(background.values), with_ranks, progress, background.weights
        )


def selected_against_default(
    model: TunedModel, stack: Stack | None, progress: Progress
) -> float | None:
    """Schoener's D of the selected and default candidates; None if the default's fit failed."""
    if model.default.model is None:
        return None
    if model.selected is model.default:
        return 1.0
    return float(overlap_among(model, [model.selected, model.default], stack, progress).d[0, 1])
