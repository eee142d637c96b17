"""Warren and Seifert's (2011) experiment on one species and one landscape."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from nichetune.engine.core import limits
from nichetune.engine.core.blas import single_threaded_blas
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.experiment import AS_PUBLISHED, Criterion, Experiment
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.seeding import uniform_by_number
from nichetune.engine.core.settings import DEFAULT_SEED
from nichetune.engine.core.text import listing, tr
from nichetune.engine.core.threads import mapped
from nichetune.engine.data.tables import Table
from nichetune.engine.methods.base import Failure
from nichetune.engine.samples.training import TrainingSet
from nichetune.engine.simulation.draws import seed_for
from nichetune.engine.simulation.trials import BLOCK_METRICS, Simulation
from nichetune.engine.simulation.truths import MAXENT, Landscape, Truth, candidates_for

SCORES = ("i", "rr", "m", "i_proj", "rr_proj")
FIT_COLUMNS = (
    *("species", "trial", "true_fc", "true_rm", "true_ncoef", "n", "n_train", "replicate"),
    *("fc", "rm", "ncoef", "extra_coefs", "log_lik", "aicc", "bic"),
    *("auc_train", "auc_test", "auc_diff", *SCORES),
    *("breadth", "breadth_proj", "true_breadth", "true_breadth_proj"),
    *("chosen_by", "fallback_for", "note"),
)
MIN_CELLS, MAX_CELLS = 100, limits.MAX_BACKGROUND


@dataclass(frozen=True, eq=False)
class Trials:
    """What an experiment found, before any averaging."""

    fits: Table
    """A row for each candidate of each trial."""
    n_truths: int
    flat_truths: int
    """Truths without a coefficient, which are left out and are not among `n_truths`."""


def check_design(experiment: Experiment) -> None:
    """Refuse a design that cannot be run, before any data are read."""
    if not (experiment.sample_sizes and experiment.replicates >= 1):
        raise user_error("Give at least one sample size and one replicate.")
    for size in experiment.sample_sizes:
        limits.require_at_most(size, limits.MAX_RECORDS, tr("records"), tr("Use smaller samples."))
        if not limits.MIN_RECORDS <= experiment.n_training(size) < size:
            raise user_error(
                "Withholding {percent:g}% of {size} records must leave at least {least} for "
                "training and 1 for testing. Change SAMPLE_SIZES or TEST_PERCENT.",
                percent=experiment.test_percent,
                size=size,
                least=limits.MIN_RECORDS,
            )
    if min(experiment.n_cells, experiment.n_background) < MIN_CELLS:
        raise user_error("N_CELLS and N_BACKGROUND must be at least {least}.", least=MIN_CELLS)
    limits.require_at_most(experiment.n_cells, MAX_CELLS, tr("cells"), tr("Lower N_CELLS."))
    truths = len(candidates_for(experiment.truth_classes, experiment.truth_multipliers, 0))
    candidates = len(candidates_for(experiment.feature_classes, experiment.multipliers, 0))
    if candidates < 2:
        raise user_error(
            "The criteria need at least two candidates to choose from. Give more multipliers."
        )
    trials = truths * len(experiment.sample_sizes) * experiment.replicates
    limits.require_at_most(
        trials * candidates * (6 if experiment.block_folds else 1),
        limits.MAX_FITS,
        tr("fits"),
        tr("Use fewer replicates, sample sizes or multipliers."),
    )
    limits.require_at_most(
        candidates * experiment.n_cells,
        limits.MAX_SURFACE_VALUES,
        tr("predictions in a trial (candidates times N_CELLS)"),
        tr("Use fewer cells or multipliers."),
    )


def run_experiment(
    species: str,
    real: TrainingSet,
    landscape: Landscape,
    experiment: Experiment = AS_PUBLISHED,
    seed: int = DEFAULT_SEED,
    progress: Progress = LOGGED,
) -> Trials:
    """Fit the truths to a species' `real` samples, and run every trial on the landscape."""
    check_design(experiment)
    with single_threaded_blas():
        fitted = _truths(real, experiment, progress)
    truths = _not_flat(fitted, progress)
    _warn_if_no_default(experiment, progress)
    # Records come from the landscape without bias, so their background must too.
    lots = uniform_by_number(np.arange(len(landscape.values)), seed_for(seed, "background"))
    background = np.sort(lots.argsort()[: experiment.n_background])
    simulations = [
        Simulation(landscape, background, truth, size, replicate, experiment, seed)
        for truth in truths
        for size in sorted(set(experiment.sample_sizes))
        for replicate in range(1, experiment.replicates + 1)
    ]
    quiet = progress.muted()  # trials overlap in time, so their steps cannot move the bar
    results = enumerate(mapped(lambda trial: trial.run(quiet), simulations, progress), start=1)
    rows = [{"species": species, "trial": number, **row} for number, own in results for row in own]
    if not any(row["chosen_by"] for row in rows):
        raise user_error(
            "No candidate in any trial has a coefficient, so there is nothing to choose. Use "
            "larger SAMPLE_SIZES or lower MULTIPLIERS."
        )
    columns = list(FIT_COLUMNS)
    if experiment.block_folds:
        place = columns.index(SCORES[0])
        columns[place:place] = (f"block_{name}" for name in BLOCK_METRICS)
    fits = Table.from_rows(tr("Simulated fits"), columns, rows)
    return Trials(fits, len(truths), len(fitted) - len(truths))


def _truths(real: TrainingSet, experiment: Experiment, progress: Progress) -> list[Truth]:
    count = int(real.presences.sum())
    candidates = candidates_for(experiment.truth_classes, experiment.truth_multipliers, count)
    truths = {}
    for candidate, fit in MAXENT.fit(real, candidates, progress):
        if isinstance(fit, Failure):
            raise user_error(
                "The truth {name} has no model: {why}. Use higher TRUTH_MULTIPLIERS.",
                name=candidate.settings,
                why=fit.reason,
            )
        predict_batch = MAXENT.batch_predictor([fit.model], clamp=True)
        truths[candidate] = Truth(candidate, fit.ncoef or 0, predict_batch)
    return [truths[candidate] for candidate in candidates]


def _not_flat(truths: Sequence[Truth], progress: Progress) -> list[Truth]:
    flat = [truth.candidate.settings for truth in truths if not truth.ncoef]
    if len(flat) == len(truths):
        raise user_error(
            "Every truth is flat, so there is nothing to recover. Use lower TRUTH_MULTIPLIERS."
        )
    if flat:
        progress.alert(
            "Flat truths, which have no coefficients and are left out: {count} ({names}).",
            count=len(flat),
            names=listing(flat),
        )
    return [truth for truth in truths if truth.ncoef]


def _warn_if_no_default(experiment: Experiment, progress: Progress) -> None:
    for size in experiment.sample_sizes if experiment.block_folds else ():
        count = experiment.n_training(size)
        default = MAXENT.default_candidate(count)
        if default not in candidates_for(experiment.feature_classes, experiment.multipliers, count):
            progress.alert(
                "“{criterion}” is not compared at {size} records, since {name} is not a candidate.",
                criterion=Criterion.DEFAULT_SETTINGS.label,
                size=size,
                name=default.settings,
            )
