"""The suitability at which a range ends, from a model's training samples."""

import math
from collections.abc import Callable

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.blas import single_threaded_blas
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.labels import labels
from nichetune.engine.core.map_settings import ThresholdRule
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.scales import Ranked
from nichetune.engine.core.settings import Scale
from nichetune.engine.core.text import tr
from nichetune.engine.evaluation.cross_fit import for_thresholds
from nichetune.engine.evaluation.scoring import ranked_scores, sorted_scores
from nichetune.engine.maps.ensemble import Ensemble
from nichetune.engine.maps.mosaic import Map
from nichetune.engine.store.summary import training_thresholds
from nichetune.engine.store.tuned_model import TunedModel

# A record and its cell are summed in different batches, and can differ in their last bits.
_ROUNDING = 1e-11
_HIGHEST = {Scale.CLOGLOG: 1.0, Scale.LOGISTIC: 1.0, Scale.CUMULATIVE: 100.0}
_OVERSHOOT = 1.5  # cubic resampling passes a scale's end


def require_value_with_its_rule(rule: ThresholdRule | None, value: float | None) -> None:
    """Refuse a value that would be ignored, and a rule that lacks its value."""
    if rule is ThresholdRule.VALUE and (value is None or not abs(value) < 1e38):
        raise user_error("Give the threshold as a number in VALUE, or choose another rule.")
    if rule is not ThresholdRule.VALUE and value is not None:
        raise user_error(
            "VALUE is used only with the option “{option}”. Choose that, or leave VALUE empty.",
            option=labels()[ThresholdRule.VALUE],
        )


def require_suitability(item: Map) -> None:
    """Refuse a map that NicheTune made to show something else."""
    if item.content not in ("suitability", ""):
        raise user_error(
            "{path} shows “{content}”, not suitability. Give a suitability map.",
            path=item.path,
            content=item.content,
        )


def require_on_scale(item: Map, peak: float) -> None:
    """Refuse a map that was rescaled, since GDAL copies the label that names its old scale."""
    if item.label and peak > _HIGHEST.get(item.label.scale, np.inf) * _OVERSHOOT:
        raise user_error(
            "{path} says that it holds {scale} output, but reaches {peak:.6g}, so it has been "
            "rescaled. Make it again with nichetune:predict, or give the threshold as a value.",
            path=item.path,
            scale=item.label.scale.value,
            peak=peak,
        )


def require_own_map(model: TunedModel, item: Map) -> None:
    """Refuse a map whose label names another model."""
    if item.label is not None and item.label.model != model.identity:
        raise user_error(
            "{path} is a map of another model ({other}, {other_id}) than this one "
            "({species}, {own_id}). Give the model file that made the map.",
            path=item.path,
            other=item.label.species,
            other_id=item.label.model,
            species=model.species,
            own_id=model.identity,
        )


def _cross_fitted(ensemble: Ensemble, scale: Scale, progress: Progress) -> Floats | None:
    """For trees, the records' suitability in fits that did not see them."""
    surfaces = [each.cross_fitted for each in ensemble.outcomes if each.cross_fitted is not None]
    if not surfaces:
        return None
    progress.tell("The threshold is from the records' scores in trees that did not see them.")
    convert = ensemble.model.rescaler(ensemble.outcomes, scale)
    return np.array(ensemble.weights) @ convert(np.array(surfaces))


def training_threshold(
    model: TunedModel, item: Map, rule: ThresholdRule, progress: Progress
) -> float:
    """A rule's threshold for the candidate and scale of one of the model's maps."""
    label = item.label
    if label is None:
        raise user_error(
            "{path} does not say which model, candidate and scale made it. Make the map with "
            "nichetune:predict, or give the threshold as a value.",
            path=item.path,
        )
    require_own_map(model, item)
    ensemble = Ensemble.named(model, label.candidate)
    stored = model.summary.thresholds if model.summary else {}
    if stored:
        progress.tell("The records are hidden, so the threshold is an approximate one.")
    if mean := stored.get(f"{ensemble.name} {label.scale.value}"):
        threshold = mean[rule]
    elif raw := stored.get(ensemble.name):
        with np.errstate(divide="ignore"):
            log_raw = np.log([[raw[rule]]])
        threshold = model.rescaler(ensemble.outcomes, label.scale)(log_raw).item()
    else:
        rows = model.distinct_rows(tr("Any threshold but a given value"))
        with single_threaded_blas():
            scores = ensemble.predictor(label.scale, label.clamp, progress)(rows.values)[0]
            unseen = _cross_fitted(ensemble, label.scale, progress)
        records, background = for_thresholds(rows, scores, unseen)
        threshold = training_thresholds(np.sort(records), Ranked.of(background, rows.weights))[rule]
    return float(np.float32(threshold * (1 - _ROUNDING)))


def training_cuts(
    model: TunedModel, candidate: str, log_raw: Callable[[Floats], Floats]
) -> dict[str, float]:
    """Each rule's threshold as log(raw), if the model file holds the samples or their summary."""
    if model.summary and (raw := model.summary.thresholds.get(candidate)):
        cuts = {rule: math.log(value) if value > 0 else -math.inf for rule, value in raw.items()}
    elif model.records_hidden or not len(model.samples.records):
        return {}
    else:
        rows, unseen = model.samples.distinct_rows(), model.outcome(candidate).cross_fitted
        records, background = for_thresholds(rows, log_raw(rows.values), unseen)
        cuts = training_thresholds(sorted_scores(records), ranked_scores(background, rows.weights))
    return {rule.value.replace("max_sss", "mss"): cut for rule, cut in cuts.items()}
