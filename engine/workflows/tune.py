"""Tune one species: from records and predictors to a model with every candidate scored."""

import platform
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np
from osgeo import gdal

from nichetune.engine.core.blas import single_threaded_blas
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.settings import (
    DEFAULT_SEED,
    Partitioning,
    Sampling,
    Scale,
    Tuning,
)
from nichetune.engine.core.text import tr
from nichetune.engine.core.threads import use_threads
from nichetune.engine.core.version import VERSION
from nichetune.engine.evaluation.cross_validation import CrossValidation
from nichetune.engine.evaluation.likelihood import with_likelihood
from nichetune.engine.evaluation.memory import threads_that_fit
from nichetune.engine.evaluation.selection import select
from nichetune.engine.maps.suitability import write_suitability
from nichetune.engine.methods.base import needs_all_species
from nichetune.engine.methods.registry import method_named
from nichetune.engine.partition.folds import Folds, log_balance
from nichetune.engine.partition.schemes import folds_of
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
    if method_named(tuning.method).is_joint(tuning):
        raise needs_all_species()
    settings = Settings(sampling, partitioning, checked(tuning, study), seed)
    tables = replace(study.point_tables(progress), fold_field=partitioning.fold_field)
    stack = study.stack(progress)
    bias = None if study.bias is None else RasterSource.of(study.bias)
    fields = study.predictor_fields, study.categorical_fields
    if tuning.use_absences:
        samples = survey_samples(tables, stack, *fields, sampling, progress.part(0, 0.15))
        tables = replace(tables, background=tables.occurrences)  # for the absences' own folds
    elif stack is None:
        samples = samples_from_fields(tables, *fields, sampling, progress)
    else:
        draw = Draw(sampling.n_background, seed, bias)
        samples = samples_from_rasters(tables, stack, sampling, draw, progress.part(0, 0.15))
    regions = study.read(study.fold_regions, progress)
    dividing = progress.part(0.15, 0.15)
    folds = folds_of(samples, tables, regions, partitioning, seed, dividing, stack)
    log_balance(folds, progress)
    model = tune_samples(samples, folds, stack, settings, progress.part(0.15, 1), bias)
    log_optimality(model, progress)
    log_selection(model, progress)
    return model


def checked(tuning: Tuning, study: Study) -> Tuning:
    """Refuse a bad grid before any reading, and settle the options that absences decide."""
    method = method_named(tuning.method)
    method.candidates(tuning)
    if not tuning.use_absences:
        return tuning
    if not method.takes_absences:
        raise NicheTuneError(
            tr("This METHOD cannot be fitted to absences. Choose another, or omit USE_ABSENCES.")
        )
    if study.background is not None or study.bias is not None:
        raise NicheTuneError(
            tr("USE_ABSENCES takes the absences in OCCURRENCES. Leave out BACKGROUND and BIAS.")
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
    rows = samples.distinct_rows()
    with single_threaded_blas():
        with use_threads(threads):
            validation = CrossValidation(method, candidates, rows, folds, tuning, pretrained)
            outcomes = validation.run(progress.part(0, 0.8))
        outcomes = with_likelihood(
            outcomes, method, samples, stack, bias, tuning.likelihood, progress.part(0.8, 1)
        )
    in_grid, default_outcome = tuple(outcomes[: len(grid)]), outcomes[candidates.index(default)]
    selection = select(method, in_grid, default_outcome, tuning.rule)
    versions = {"NicheTune": VERSION, "Python": platform.python_version()}
    versions |= {"numpy": np.__version__, "GDAL": gdal.__version__} | method.versions()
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
    )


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
        raise NicheTuneError(tr("A map needs the predictor rasters that the model was tuned on."))
    write_suitability(model, model.selected, stack, path, scale, clamp, progress)
