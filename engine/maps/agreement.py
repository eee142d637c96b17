"""How far suitability maps agree, or a model's candidates over rasters or its background."""

from collections.abc import Sequence

from nichetune.engine.core.blas import single_threaded_blas
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.labels import label
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import listing
from nichetune.engine.evaluation.outcomes import Outcome
from nichetune.engine.maps.mosaic import Map
from nichetune.engine.maps.suitability import read_metadata
from nichetune.engine.maps.thresholds import require_suitability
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


def require_same_scale(stack: Stack, progress: Progress) -> None:
    """Refuse rasters that are no suitability maps, or whose labels give different scales."""
    scales = {}
    for band in stack.bands:
        item = Map(band, read_metadata(band.source.path))
        require_suitability(item)
        if item.label:
            scales[band.predictor.name] = label(item.label.scale)
    if len(set(scales.values())) > 1:
        raise user_error(
            "The maps are on different scales ({scales}), which would pass for a difference "
            "between niches. Make them again with one SCALE.",
            scales=listing(f"{name}: {scale}" for name, scale in scales.items()),
        )
    if len(scales) < len(stack.bands) > 1:
        progress.tell("Not every raster says what scale it is on. Check that all share one.")
