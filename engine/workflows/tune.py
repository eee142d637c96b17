"""Tune one species: from records and predictors to a model with every candidate scored."""

import platform
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np
from osgeo import gdal

from nichetune.engine.core import limits
from nichetune.engine.core.blas import single_threaded_blas
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.settings import DEFAULT_SEED, Partitioning, Rule, Sampling, Scale, Tuning
from nichetune.engine.core.text import tr
from nichetune.engine.core.threads import use_threads
from nichetune.engine.core.version import VERSION
from nichetune.engine.evaluation.cross_fit import with_cross_fit
from nichetune.engine.evaluation.cross_validation import CrossValidation, threads_that_fit
from nichetune.engine.evaluation.likelihood import with_likelihood
from nichetune.engine.evaluation.nested import Choice, Nested, nested_validation, require_nestable
from nichetune.engine.evaluation.selection import select
from nichetune.engine.maps.suitability import write_suitability
from nichetune.engine.methods.base import Candidate, needs_all_species
from nichetune.engine.methods.registry import method_named, methods_in
from nichetune.engine.partition.folds import Folds, log_balance
from nichetune.engine.partition.schemes import folds_of, no_folds
from nichetune.engine.raster.bands import RasterSource
from nichetune.engine.raster.input_files import require_apart
from nichetune.engine.raster.stack import Stack
from nichetune.engine.report.summary import log_optimality, log_selection
from nichetune.engine.samples.absences import survey_samples
from nichetune.engine.samples.background import Draw
from nichetune.engine.samples.samples import Samples
from nichetune.engine.samples.sampling import samples_from_fields, samples_from_rasters
from nichetune.engine.store.tuned_model import Settings, TunedModel, seen_in
from nichetune.engine.workflows.study import Study


def tune(
    study: Study,
    tuning: Tuning = Tuning(),
    partitioning: Partitioning = Partitioning(),
    sampling: Sampling = Sampling(),
    seed: int = DEFAULT_SEED,
    progress: Progress = LOGGED,
) -> TunedModel:
    """Fit and cross-validate a grid of candidates, and select one (Muscarella et al. 2014).

    Args:
        study: The records and the predictors.
        tuning: The candidates, and the rule that selects one.
        partitioning: How the records are split into folds.
        sampling: Which records are used, and how background is drawn.
        seed: The seed of the background and of random folds.
        progress: Receives messages, and can cancel.

    Returns:
        The model, with every candidate's scores in the table `.results`.

    Example:
        >>> study = nt.Study("data/occurrences.csv", ["data/climate.tif", "data/soil.tif"])
        >>> grid = nt.Tuning(feature_classes=("L", "LQ"), multipliers=(1, 2))
        >>> len(nt.tune(study, grid, sampling=nt.Sampling(species="Virtualis montana")).results)
        4
    """
    settings = Settings(sampling, partitioning, checked(tuning, study), seed)
    samples, folds, stack = sample_study(study, settings, progress.part(0, 0.15))
    model = tune_samples(samples, folds, stack, settings, progress.part(0.15, 1), study.effort)
    log_optimality(model, progress)
    log_selection(model, progress)
    return model


def sample_study(
    study: Study, settings: Settings, progress: Progress
) -> tuple[Samples, Folds, Stack | None]:
    """Read, clean and partition a study's points."""
    sampling, partitioning, seed = settings.sampling, settings.partitioning, settings.seed
    tables = replace(study.point_tables(progress), fold_field=partitioning.fold_field)
    stack = study.stack(progress)
    fields = study.predictor_fields, study.categorical_fields
    if settings.tuning.use_absences:
        samples = survey_samples(tables, stack, *fields, sampling, progress)
        tables = replace(tables, background=tables.occurrences)  # for the absences' own folds
    elif stack is None:
        samples = samples_from_fields(tables, *fields, sampling, progress)
    else:
        draw = Draw(sampling.n_background, seed, study.effort)
        samples = samples_from_rasters(tables, stack, sampling, draw, progress)
    regions = study.read(study.fold_regions, progress)
    dividing = progress.part(1, 1)
    folds = folds_of(samples, tables, regions, partitioning, seed, dividing, stack)
    log_balance(folds, progress)
    return samples, folds, stack


def checked(tuning: Tuning, study: Study) -> Tuning:
    """Refuse a bad grid before any reading, and settle the options that absences decide."""
    method, methods = method_named(tuning.method), methods_in(tuning)
    if method.is_joint(tuning):
        raise needs_all_species()
    method.candidates(tuning)
    if not tuning.use_absences:
        return tuning
    if not all(method.takes_absences for method in methods):
        raise user_error(
            "This METHOD, or one of its MEMBERS, cannot be fitted to absences. Choose another, "
            "or omit USE_ABSENCES."
        )
    if study.background is not None or study.bias is not None:
        raise user_error(
            "USE_ABSENCES takes the absences in OCCURRENCES. Leave out BACKGROUND and BIAS."
        )
    return replace(tuning, add_samples=False, fold_background=True)


def tune_samples(
    samples: Samples,
    folds: Folds,
    stack: Stack | None,
    settings: Settings,
    progress: Progress,
    bias: RasterSource | None = None,
    pretrained: Mapping[str | None, Any] | None = None,
) -> TunedModel:
    """Tune on samples that are already cleaned and partitioned; `bias` weighted their draw."""
    tuning = settings.tuning
    method = method_named(tuning.method)
    grid = method.candidates(tuning)
    default = method.default_candidate(len(samples.records))
    candidates = list(dict.fromkeys([*grid, default]))
    threads = threads_that_fit(method, candidates, samples)
    rows, nested = samples.distinct_rows(), None
    if tuning.nested:
        nested = _nested(samples, folds, settings, progress.part(0, 0.6))
        progress = progress.part(0.6, 1)
    with single_threaded_blas():
        with use_threads(threads):
            validation = CrossValidation(method, candidates, rows, folds, tuning, pretrained)
            outcomes = validation.run(progress.part(0, 0.75))
            outcomes = with_cross_fit(
                outcomes, method, rows, tuning.add_samples, settings.seed, progress.part(0.75, 0.8)
            )
        outcomes = with_likelihood(
            outcomes, method, samples, stack, bias, tuning.likelihood, progress.part(0.8, 1)
        )
    in_grid, default_outcome = tuple(outcomes[: len(grid)]), outcomes[candidates.index(default)]
    selection = select(method, in_grid, default_outcome, tuning.rule)
    versions = {"NicheTune": VERSION, "Python": platform.python_version()}
    versions |= {"numpy": np.__version__, "GDAL": gdal.__version__}
    for each in methods_in(tuning):
        versions |= each.versions()
    # The rows that cleaning dropped served only the folds.
    records, background = (replace(p, dropped=None) for p in (samples.records, samples.background))
    return TunedModel(
        replace(samples, records=records, background=background),
        seen_in(samples),
        folds,
        settings,
        in_grid,
        default_outcome,
        selection,
        False,
        versions,
        nested=nested,
    )


def choose_candidate(
    samples: Samples,
    folds: Folds,
    settings: Settings,
    progress: Progress,
    stack: Stack | None = None,
    bias: RasterSource | None = None,
) -> Candidate:
    """The candidate that tuning would select, without cross-validation if the rule needs none."""
    settings = replace(settings, tuning=replace(settings.tuning, nested=False))
    if not _needs_folds(settings.tuning):
        unfolded = no_folds(samples, settings.partitioning, settings.seed)[0]
        model = tune_samples(samples, unfolded, stack, settings, progress, bias)
        if not model.selection.fallback:
            return model.selected.candidate
    return tune_samples(samples, folds, stack, settings, progress, bias).selected.candidate


def _nested(samples: Samples, folds: Folds, settings: Settings, progress: Progress) -> Nested:
    tuning, names = settings.tuning, tuple(predictor.name for predictor in samples.predictors)
    if method_named(tuning.method).is_joint(tuning):
        raise needs_all_species()
    require_feasible(tuning, folds)

    def choose(inner: Samples, inner_folds: Folds, quiet: Progress) -> Choice:
        # No rasters: the withheld region's cells must not count in the likelihood.
        return Choice(choose_candidate(inner, inner_folds, settings, quiet), names)

    return nested_validation(choose, samples, folds, tuning, progress)


def _needs_folds(tuning: Tuning) -> bool:
    if tuning.rule is Rule.AICC and (own := method_named(tuning.method).rule):
        return own is not Rule.DEFAULT_SETTINGS
    return tuning.rule not in (Rule.AICC, Rule.BIC, Rule.AUC_TRAIN, Rule.DEFAULT_SETTINGS)


def require_feasible(tuning: Tuning, folds: Folds, n_subsets: int = 0) -> None:
    """Refuse too few folds to nest, and too many fits; `n_subsets` of predictors are scored."""
    n_folds, grid = len(folds.labels), method_named(tuning.method).candidates(tuning)
    count = len(grid) * (1 + n_folds * _needs_folds(tuning)) + n_subsets * n_folds
    if tuning.nested:
        require_nestable(folds)
        count *= 1 + n_folds
    remedy = tr("Use fewer folds, predictors or candidates, or omit NESTED.")
    limits.require_at_most(count, limits.MAX_FITS, tr("fits"), remedy)


def map_selected(
    model: TunedModel,
    study: Study,
    path: PathLike,
    scale: Scale = Scale.CLOGLOG,
    clamp: bool = True,
    progress: Progress = LOGGED,
) -> None:
    """Map the selected candidate over the rasters and study area that it was tuned on."""
    require_apart([path], *vars(study).values())
    stack = study.stack(LOGGED)
    if stack is None or stack.predictors != model.samples.predictors:
        raise user_error("A map needs the predictor rasters that the model was tuned on.")
    write_suitability(model, model.selected, stack, path, scale, clamp, progress)
