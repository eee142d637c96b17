"""Predictors screened for collinearity, and a stack of those that pass."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.blas import single_threaded_blas
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.files import PathLike, Staging
from nichetune.engine.core.predictor_settings import Screening
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.settings import DEFAULT_SEED, Sampling
from nichetune.engine.core.text import listing, tr
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.data.table_reader import TableSource
from nichetune.engine.data.tables import name_key
from nichetune.engine.raster.bands import MISSING
from nichetune.engine.raster.input_files import files_behind
from nichetune.engine.raster.selection import require_known_kinds
from nichetune.engine.raster.stack import Rasters, Stack, raster_sources
from nichetune.engine.raster.writer import RasterLayout, float_type, write_raster
from nichetune.engine.samples.background import Draw, survey
from nichetune.engine.samples.collinearity import Correlations, Screened, choose_drops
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
        raise NicheTuneError(
            tr("MAX_CORRELATION must be above 0 and at most 1, and MAX_VIF must be above 1.")
        )
    area = read_area(study_area, progress)
    lists = (bands, categorical_bands, continuous_bands)
    stack = Stack.open(raster_sources(predictors, categorical_predictors, *lists), area, progress)
    require_known_kinds(stack.bands, progress)
    screening = replace(screening, keep=_spelt_as_named(screening.keep, stack.predictors))
    share = 1.0 if output is None else 0.4
    with Staging(files_behind(predictors, categorical_predictors, study_area)) as staging:
        path = None if output is None else staging.path_for(output)
        drawn = survey(stack, None, Draw(n_background, seed), progress.part(0, share)).drawn
        values = np.empty((0, len(stack.bands))) if drawn is None else drawn.values
        with single_threaded_blas():
            screened = _screen(stack.predictors, values, screening, progress)
            _log(screened, progress)
        if path is not None:
            _write(stack, screened.selected, path, progress.part(share, 1))
    return screened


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


def _spelt_as_named(wanted: Sequence[str], predictors: Sequence[Predictor]) -> tuple[str, ...]:
    wanted = [wanted] if isinstance(wanted, str) else wanted
    names = [predictor.name for predictor in predictors]
    by_key = {name_key(name): name for name in names}
    if unknown := [name for name in wanted if name_key(name) not in by_key]:
        raise NicheTuneError(
            tr(
                "KEEP names predictors that are not given: {unknown}. The predictors are: {names}.",
                unknown=listing(unknown),
                names=listing(names, most=len(names)),
            )
        )
    return tuple(name if name in names else by_key[name_key(name)] for name in wanted)


def _screen(
    predictors: Sequence[Predictor], values: Floats, screening: Screening, progress: Progress
) -> Screened:
    continuous = {p.name: place for place, p in enumerate(predictors) if not p.categorical}
    # With no more cells than predictors, each is a sum of the others whatever it measures.
    if len(values) < len(continuous) + 2:
        raise NicheTuneError(
            tr(
                "{count} cells are too few to compare {predictors} predictors. Give a larger study "
                "area or N_BACKGROUND.",
                count=len(values),
                predictors=len(continuous),
            )
        )
    varying = {name: place for name, place in continuous.items() if np.ptp(values[:, place]) > 0}
    constant = [name for name in continuous if name not in varying and name not in screening.keep]
    if len(constant) == len(predictors):
        raise NicheTuneError(
            tr("No predictor varies from cell to cell. Give others, or a larger study area.")
        )
    columns = values[:, list(varying.values())]
    correlations = Correlations.of(list(varying), columns, screening.correlation)
    dropped = dict.fromkeys(constant, tr("It has one value in all the cells compared."))
    dropped |= choose_drops(correlations, screening.keep, screening, progress)
    return Screened(predictors, correlations, dropped, screening, len(values))


def _log(screened: Screened, progress: Progress) -> None:
    for name, reason in screened.dropped.items():
        progress.info(tr("Dropped {name}. {reason}", name=name, reason=reason))
    selected, screening, remaining = screened.selected, screened.screening, screened.remaining
    progress.info(
        tr(
            "Selected {count} of {total} predictors, compared on {cells} cells: {names}.",
            count=len(selected),
            total=len(screened.predictors),
            cells=screened.n_cells,
            names=listing(selected, most=len(selected)),
        )
    )
    close = {
        n for *pair, r in remaining.pairs() if abs(r) > screening.max_correlation for n in pair
    }
    close |= {name for name, vif in remaining.vifs().items() if vif > screening.max_vif}
    if close:
        progress.warn(
            tr(
                "Kept as asked, though collinear past the limits: {names}.",
                names=listing(sorted(close)),
            )
        )


def _write(whole: Stack, names: Sequence[str], path: PathLike, progress: Progress) -> None:
    stack = whole.subset(names)
    layout = RasterLayout(stack.grid, stack.extent, stack.predictors, float_type(stack.bands))
    pieces = stack.scan(lambda block: (block.window, block.image(layout.dtype, MISSING)), progress)
    write_raster(path, layout, pieces, progress)
