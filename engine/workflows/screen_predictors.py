"""Predictors screened for collinearity, and a stack of those that pass."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from nichetune.engine.core.blas import single_threaded_blas
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.files import PathLike, Staging
from nichetune.engine.core.predictor_settings import Screening
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.settings import DEFAULT_SEED, Sampling
from nichetune.engine.data.table_reader import TableSource
from nichetune.engine.maps.suitability import cut_metadata
from nichetune.engine.raster.input_files import files_behind
from nichetune.engine.raster.selection import require_known_kinds, spelt_as
from nichetune.engine.raster.stack import Rasters, Stack, raster_sources
from nichetune.engine.raster.writer import write_stack
from nichetune.engine.samples.background import Draw, survey
from nichetune.engine.samples.collinearity import Screened, screen
from nichetune.engine.samples.history import record_predictor_steps
from nichetune.engine.samples.steps import Step, Subject
from nichetune.engine.workflows.study import read_area

_USUAL = Screening()


def screen_predictors(
    predictors: Rasters,
    output: PathLike | None = None,
    categorical_predictors: Rasters = (),
    study_area: TableSource | None = None,
    screening: Screening = _USUAL,
    n_background: int = Sampling.n_background,
    seed: int = DEFAULT_SEED,
    progress: Progress = LOGGED,
    *,
    bands: Sequence[str] = (),
    categorical_bands: Sequence[str] = (),
    continuous_bands: Sequence[str] = (),
) -> Screened:
    """Suggest predictors that are not collinear, and write them to `output` as one raster.

    Use it before `tune` when predictors overlap in meaning, as the bioclimatic ones do. They are
    compared on the background that `tune` would draw with the same study area, number and seed.

    Args:
        predictors: A raster or a list of them, on one grid.
        output: The raster to write, if any.
        categorical_predictors: Rasters whose values are classes; they are carried along unscreened.
        study_area: Polygons. Only cells whose centres lie in them are compared and written.
        screening: The limits, and the predictors to keep in any case.
        n_background: How many cells to compare on.
        seed: Decides which cells are drawn.
        progress: Receives messages, and can cancel.
        bands: The names of the only bands to use, besides any in the next two; by default, all.
        categorical_bands: The names of bands that hold classes.
        continuous_bands: The names of bands that hold quantities, although they look like classes.

    Returns:
        The names `selected`, and `dropped` with a reason for each.

    Example:
        >>> screening = nt.Screening(keep=("bio1",))
        >>> "bio1" in nt.screen_predictors("data/climate.tif", screening=screening).selected
        True
    """
    if not (0 < screening.max_correlation <= 1 and screening.max_vif > 1):
        raise user_error(
            "MAX_CORRELATION must be above 0 and at most 1, and MAX_VIF must be above 1."
        )
    area = read_area(study_area, progress)
    lists = (bands, categorical_bands, continuous_bands)
    stack = Stack.open(raster_sources(predictors, categorical_predictors, *lists), area, progress)
    require_known_kinds(stack.bands, progress)
    names = [predictor.name for predictor in stack.predictors]
    screening = replace(screening, keep=tuple(spelt_as(screening.keep, names, "KEEP")))
    share = 1.0 if output is None else 0.4
    with Staging(files_behind(predictors, categorical_predictors, study_area)) as staging:
        path = None if output is None else staging.path_for(output)
        drawn = survey(stack, None, Draw(n_background, seed), progress.part(0, share)).drawn
        values = np.empty((0, len(stack.bands))) if drawn is None else drawn.values
        with single_threaded_blas():
            screened = screen(stack.predictors, values, screening, progress)
        if path is not None:
            mark = cut_metadata(stack.bands, area)
            kept = stack.subset(screened.selected)
            write_stack(path, kept, mark, progress.part(share, 1))
            record_predictor_steps(path, kept.bands, area, [_step(screened)], progress)
    return screened


def _step(screened: Screened) -> Step:
    limits = screened.screening
    continuous = [p.name for p in screened.predictors if not p.categorical]
    settings = {
        "correlation": limits.correlation.value,
        "max_correlation": limits.max_correlation,
        # JSON has no infinity.
        "max_vif": limits.max_vif if np.isfinite(limits.max_vif) else None,
        "n_cells": screened.n_cells,
        "n_compared": len(continuous),
        "n_dropped": len(screened.dropped.keys() & continuous),
        "n_forced": len(set(limits.keep) & set(continuous)),
    }
    return Step("screen", Subject.PREDICTORS, settings, predictors=tuple(screened.selected))


def write_screening_report(screened: Screened, path: PathLike) -> None:
    """Write an HTML page with the heat map of the correlations and each predictor's result.

    Args:
        screened: What `screen_predictors` returned.
        path: The page to write.

    Returns:
        Nothing; the page is written.

    Example:
        >>> nt.write_screening_report(nt.screen_predictors("data/climate.tif"), "screening.html")
    """
    from nichetune.engine.report.screening import write_screening_page  # loads matplotlib

    write_screening_page(screened, path)
