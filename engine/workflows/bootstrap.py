"""Add bootstrap replicates to a model."""

import json
from contextlib import closing
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from nichetune.engine.core import limits
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.scales import Ranked
from nichetune.engine.core.settings import (
    BOOTSTRAP_ITERATIONS,
    DEFAULT_SEED,
    FEWEST_ITERATIONS,
    MAX_ITERATIONS,
)
from nichetune.engine.core.text import tr
from nichetune.engine.core.workers import in_order
from nichetune.engine.evaluation.bootstrap import (
    FEWEST_FOR_INTERVAL,
    Replicate,
    Replicates,
    draw,
    resampled,
)
from nichetune.engine.evaluation.cross_fit import cross_fitted, for_thresholds
from nichetune.engine.evaluation.cross_validation import rows_megabytes
from nichetune.engine.methods.base import Candidate, Failure, Method, needs_all_species
from nichetune.engine.samples.training import DistinctRows
from nichetune.engine.store.model_file import read_model
from nichetune.engine.store.summary import training_thresholds
from nichetune.engine.store.tuned_model import TunedModel


def bootstrap(
    model: TunedModel | PathLike,
    *,
    iterations: int = BOOTSTRAP_ITERATIONS,
    seed: int = DEFAULT_SEED,
    progress: Progress = LOGGED,
) -> TunedModel:
    """Refit the selected settings to records drawn with replacement, and keep the replicates.

    Use it to learn how much a map, a response curve or an area owes to the sample. `predict`,
    `importance`, `report`, `threshold` and `scenarios` then give 95% intervals.

    Args:
        model: A tuned model that holds its records, or its file.
        iterations: The number of replicates. They replace any that the model has.
        seed: The seed of the draws.
        progress: Receives messages, and can cancel.

    Returns:
        The model with its `replicates`. Its `identity` and its own maps are unchanged.

    Example:
        >>> len(nt.bootstrap("montana.nichetune", iterations=5).replicates.fits)
        5
    """
    model = read_model(model)
    method, tuning, candidate = model.method, model.settings.tuning, model.selected.candidate
    if method.is_joint(tuning):
        raise needs_all_species()
    rows = model.distinct_rows(tr("The bootstrap"))
    _require_room(model, iterations)

    refit = partial(_refit, method, candidate, rows, tuning.add_samples, seed)
    megabytes = rows_megabytes(method, [candidate], rows)
    fits: list[Replicate] = []
    with closing(in_order(refit, range(iterations), progress, megabytes)) as results:
        for done, result in enumerate(results, start=1):
            if isinstance(result, Replicate):
                fits.append(result)
            elif 20 * (done - len(fits)) > iterations:
                raise user_error(
                    "Over 5% of the replicates could not be fitted ({why}), so the rest would "
                    "understate the uncertainty. Select a simpler candidate.",
                    why=result.reason,
                )
    progress.tell("Replicates of {name}: {count:,}.", name=candidate.settings, count=len(fits))
    if failed := iterations - len(fits):
        progress.alert("Replicates left out because their fit failed: {count}.", count=failed)
    if len(fits) < FEWEST_FOR_INTERVAL:
        progress.alert(
            "A 95% interval needs at least {least} replicates. With fewer, its limits are "
            "just the lowest and the highest. Raise ITERATIONS.",
            least=FEWEST_FOR_INTERVAL,
        )
    return replace(model, replicates=Replicates(candidate.settings, seed, tuple(fits)))


def _refit(
    method: Method[Any],
    candidate: Candidate,
    rows: DistinctRows,
    add_samples: bool,
    seed: int,
    number: int,
    progress: Progress,
) -> Replicate | Failure:
    progress.check()
    drawn = resampled(rows, number, seed)
    training = replace(drawn.training(add_samples), is_full=False)
    ((_, fit),) = method.fit(training, [candidate], progress)
    if isinstance(fit, Failure):
        return fit
    models, originals = {candidate: fit.model}, draw(rows, number, seed)
    unseen = cross_fitted(method, models, drawn, add_samples, seed, progress.muted(), originals)
    records, background = map(np.exp, for_thresholds(drawn, fit.log_raw, unseen.get(candidate)))
    thresholds = training_thresholds(np.sort(records), Ranked.of(background, drawn.weights))
    return Replicate(number, fit.model, thresholds)


def _require_room(model: TunedModel, iterations: int) -> None:
    """Refuse, before any fit, replicates that would make a file too large to open."""
    if iterations < FEWEST_ITERATIONS:
        raise user_error(
            "The bootstrap needs at least {count} iterations.", count=FEWEST_ITERATIONS
        )
    size = len(json.dumps(model.method.dump(model.selected.model)))
    most = min(MAX_ITERATIONS, limits.MAX_REPLICATE_BYTES // size)
    limits.require_at_most(iterations, most, tr("replicates of this model"), tr("Use fewer."))
