"""Apply a saved model to any region or scenario, or to points."""

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.blas import single_threaded_blas
from nichetune.engine.core.errors import NicheTuneError, user_error
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.map_settings import Average
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.settings import Scale
from nichetune.engine.core.text import tr
from nichetune.engine.data.coordinates import TableFormat, coordinate_columns, located
from nichetune.engine.data.table_reader import AUTOMATIC, TableSource, read_table
from nichetune.engine.data.tables import Table, plain
from nichetune.engine.evaluation.bootstrap import STATISTICS
from nichetune.engine.maps.ensemble import Ensemble
from nichetune.engine.maps.intervals import ReplicateMaps, has_replicates
from nichetune.engine.maps.matching import BY_NAME, Matching, stack_for, values_for
from nichetune.engine.maps.suitability import write_ensemble
from nichetune.engine.raster.input_files import require_apart
from nichetune.engine.raster.stack import Rasters, Stack, raster_sources
from nichetune.engine.samples.raster_points import points_on
from nichetune.engine.samples.tally import Reason, RowFilter
from nichetune.engine.store.model_file import read_model
from nichetune.engine.store.tuned_model import TunedModel
from nichetune.engine.workflows.study import read_area


def predict(
    model: TunedModel | PathLike,
    predictors: Rasters,
    output: PathLike | None,
    *,
    candidate: str = "",
    average: Average = Average.NONE,
    uncertainty: PathLike | None = None,
    lower: PathLike | None = None,
    upper: PathLike | None = None,
    scale: Scale = Scale.CLOGLOG,
    clamp: bool = True,
    study_area: TableSource | None = None,
    matching: Matching = BY_NAME,
    progress: Progress = LOGGED,
) -> None:
    """Map suitability over rasters of any region or time that hold the model's predictors.

    Args:
        model: A tuned model, or its file.
        predictors: The rasters, in any order. Their bands are matched to the model's by name.
        output: The raster to write; None for only the others.
        candidate: A candidate's name, such as "fc.LQ_rm.2"; by default, the selected one.
        average: Map the candidates' mean instead, with these weights.
        uncertainty: A raster to write with the standard deviation of the candidates in that mean,
            of the replicates from `bootstrap` or, without either, of an ensemble's members.
        lower: A raster to write with the lower limit of the replicates' 95% interval.
        upper: The same for the upper limit.
        scale: The output scale.
        clamp: Hold predictors and features to their training ranges.
        study_area: Polygons outside which nothing is mapped.
        matching: Which predictor or class is which, where names and values do not say.
        progress: Receives messages, and can cancel.

    Returns:
        Nothing; the rasters are written.

    Example:
        >>> future = ["data/future_climate.tif", "data/soil.tif"]
        >>> nt.predict("montana.nichetune", future, "future.tif")
    """
    if not any(paths := [output, uncertainty, lower, upper]):
        raise user_error("No map is asked for. Name OUTPUT.")
    require_apart(paths, model, predictors, matching.static, study_area)
    ensemble = Ensemble.of(read_model(model), candidate, average)
    of_replicates, replicates = {"lower": lower, "upper": upper}, None
    if has_replicates(ensemble.model, ensemble.name):
        of_replicates["sd"], uncertainty = uncertainty, None
    if any(of_replicates.values()):
        replicates = ReplicateMaps(ensemble.model, ensemble.name, scale, clamp, progress)
    if uncertainty is not None and not ensemble.has_spread:
        raise NicheTuneError(
            tr("UNCERTAINTY is the members' spread. Give “ensemble” as CANDIDATE.")
            if Ensemble.single(ensemble.model, ensemble.model.default).members
            else tr(
                "UNCERTAINTY is the spread of the candidates about their mean, or of the selected "
                "one's replicates. Choose a mean in AVERAGE, or run nichetune:bootstrap."
            )
        )
    if average is not Average.NONE:
        progress.tell("Candidates in the mean: {count}.", count=len(ensemble.outcomes))
    area = read_area(study_area, progress)
    stack = stack_for(ensemble.model, predictors, area, progress, matching)
    if output or uncertainty:
        step = progress.part(0, 0.1 if replicates else 1)
        write_ensemble(ensemble, stack, output, uncertainty, scale, clamp, step)
    if replicates:
        replicates.write(stack, of_replicates, progress.part(0.1, 1))


def predict_points(
    model: TunedModel | PathLike,
    points: TableSource,
    predictors: Rasters = (),
    *,
    candidate: str = "",
    average: Average = Average.NONE,
    scale: Scale = Scale.CLOGLOG,
    clamp: bool = True,
    study_area: TableSource | None = None,
    matching: Matching = BY_NAME,
    table_format: TableFormat = AUTOMATIC,
    progress: Progress = LOGGED,
) -> Table:
    """Predict suitability at points, such as survey sites, without making a map.

    Args:
        model: A tuned model, or its file.
        points: A table with coordinates, or with the predictors as fields.
        predictors: The rasters. Without any, the values come from the points' fields.
        candidate: A candidate's name, such as "fc.LQ_rm.2"; by default, the selected one.
        average: Give the candidates' mean instead, with these weights.
        scale: The output scale.
        clamp: Hold predictors and features to their training ranges.
        study_area: Polygons outside which points get no value.
        matching: Which predictor or class is which, where names and values do not say.
        table_format: How to read a plain table.
        progress: Receives messages, and can cancel.

    Returns:
        The points, with a column `suitability`; for a mean or an ensemble, `spread`; and with
        replicates, `sd`, `lower` and `upper`. All are empty where a predictor has no value.

    Example:
        >>> rasters = ["data/climate.tif", "data/soil.tif"]
        >>> points = nt.predict_points("montana.nichetune", "data/occurrences.csv", rasters)
        >>> "suitability" in points.columns
        True
    """
    ensemble = Ensemble.of(read_model(model), candidate, average)
    model, table = ensemble.model, read_table(points, table_format, progress)
    if raster_sources(predictors):
        stack = stack_for(model, predictors, read_area(study_area, progress), progress, matching)
        table = located(table, table_format, stack.grid.crs, progress)
        values = _values_on(stack, table, progress)
    elif study_area is not None or matching.static:
        raise user_error(
            "STUDY_AREA and STATIC_PREDICTORS need rasters. Give PREDICTORS, or omit them."
        )
    else:
        values = values_for(model, table, progress, matching)
        if table.shapes is None and coordinate_columns(table.columns, table_format):
            table = located(table, table_format, model.samples.crs, progress)
    names = ["suitability", "spread"] if ensemble.has_spread else ["suitability"]
    known = ~np.isnan(values).any(axis=1)
    columns = np.full((len(names), len(values)), np.nan)
    with single_threaded_blas():
        apply = ensemble.predictor(scale, clamp, progress, with_spread=len(names) > 1)
        columns[:, known] = apply(values[known])
        if has_replicates(model, ensemble.name):
            replicates = ReplicateMaps(model, ensemble.name, scale, clamp, progress)
            names, columns = [*names, *STATISTICS], np.vstack([columns, replicates.at(values)])
    if not known.all():
        progress.alert(
            "{count:,} of the {total:,} points lack a predictor's value, and are left empty.",
            count=int((~known).sum()),
            total=len(known),
        )
    added = {name: list(map(plain, row)) for name, row in zip(names, columns.tolist(), strict=True)}
    return table.with_numbers().set_aside(*added).with_columns(added)


def _values_on(stack: Stack, table: Table, progress: Progress) -> Floats:
    row_filter = RowFilter(len(table))
    if table.points is not None:
        row_filter.drop(np.isnan(table.points).any(axis=1), Reason.NO_COORDINATES)
    found = points_on(stack, table, row_filter, False, progress)
    progress.tell("Points: {tally}.", tally=found.tally)
    values = np.full((len(table), len(stack.bands)), np.nan)
    values[found.rows] = found.values
    return values
