"""Test whether a model does better than models of random points."""

from nichetune.engine.core.files import PathLike
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.settings import DEFAULT_SEED, NULL_ITERATIONS
from nichetune.engine.core.text import tr
from nichetune.engine.evaluation.cross_validation import CrossValidation
from nichetune.engine.evaluation.null_models import NullTest, null_scores, require_iterations
from nichetune.engine.methods.base import needs_all_species
from nichetune.engine.store.model_file import read_model
from nichetune.engine.store.tuned_model import TunedModel


def null_models(
    model: TunedModel | PathLike,
    *,
    candidate: str = "",
    iterations: int = NULL_ITERATIONS,
    seed: int = DEFAULT_SEED,
    progress: Progress = LOGGED,
) -> NullTest:
    """Fit a candidate's settings to random points, and score them on the real withheld records.

    Use it to learn whether an AUC or omission rate is better than chance gives with these
    predictors, folds and sample size (Bohl et al. 2019).

    Args:
        model: A model or its file.
        candidate: The model's candidate; "" is the selected one.
        iterations: The number of null models.
        seed: The seed of their points.
        progress: Receives messages, and can cancel.

    Returns:
        The tables `.summary`, with each metric's p-value, and `.distribution`.

    Example:
        >>> "p_value" in nt.null_models("montana.nichetune", iterations=5).summary.columns
        True
    """
    model = read_model(model)
    require_iterations(iterations)
    if model.method.is_joint(model.settings.tuning):
        raise needs_all_species()
    model.require_background(tr("A null test"))
    rows = model.distinct_rows(tr("A null test"))
    outcome = model.outcome(candidate)
    model.batch_predictor([outcome])  # refuses a candidate whose fit failed
    if not outcome.folds:
        progress.alert("The model has no folds, so only its training metrics are tested.")
    validation = CrossValidation(
        model.method, [outcome.candidate], rows, model.folds, model.settings.tuning
    )
    scores = null_scores(validation, iterations, seed, progress)
    test = NullTest(model.species, outcome, scores, model.identity)
    progress.tell(
        "{name} against {count} null models; no p-value can be below {least:.2g}.",
        name=outcome.candidate.settings,
        count=iterations,
        least=1 / (iterations + 1),
    )
    for row in test.summary.rows():
        if row["p_value"] is not None:
            progress.tell(
                "{metric}: {observed:.3f}, null mean {null_mean:.3f}, p = {p_value:.3g}.", **row
            )
    return test
