"""The report on a model: one HTML page, with its figures and ODMAP fields as files if wanted."""

from dataclasses import replace

from nichetune.engine.core.blas import single_threaded_blas
from nichetune.engine.core.files import PathLike, Staging
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.data.table_reader import TableSource, read_table
from nichetune.engine.geo.crs import transform
from nichetune.engine.maps.matching import BY_NAME, Matching, stack_for
from nichetune.engine.maps.suitability import require_uncut
from nichetune.engine.raster.input_files import files_behind
from nichetune.engine.raster.stack import Rasters, raster_sources
from nichetune.engine.samples.record_buffers import require_no_buffers
from nichetune.engine.store.model_file import read_model
from nichetune.engine.store.tuned_model import TunedModel


def report(
    model: TunedModel | PathLike,
    output: PathLike,
    predictors: Rasters = (),
    figures: PathLike | None = None,
    odmap: PathLike | None = None,
    hide_records: bool = False,
    matching: Matching = BY_NAME,
    progress: Progress = LOGGED,
    *,
    evaluation: TableSource | None = None,
    null_models: TableSource | None = None,
    scenario_summary: TableSource | None = None,
) -> None:
    """Write a self-contained page on what was selected and why, to read or to write a paper from.

    `predictors` add maps. `figures` is a folder for every figure as SVG and PNG, and `odmap` a CSV
    file for the fields of the ODMAP protocol. Several threads may call this at once.

    Args:
        model: A tuned model, or its file.
        output: The HTML page.
        predictors: Rasters for the maps.
        figures: A folder for the figures.
        odmap: A CSV file for the ODMAP fields.
        hide_records: Report on the hidden form of the model.
        matching: How rasters are paired with the model's predictors.
        progress: Receives messages, and can cancel.
        evaluation: The `.results` of `evaluate` on this model, or their file.
        null_models: The `.summary` of `null_models` on it, or its file.
        scenario_summary: The summary of `scenarios` on it, or its file.

    Example:
        >>> nt.report("montana.nichetune", "montana.html")
        >>> nulls = nt.null_models("montana.nichetune", iterations=5)
        >>> nt.report("montana.nichetune", "montana.html", null_models=nulls.summary)
    """
    from nichetune.engine.report.model_page import write_model_page
    from nichetune.engine.report.odmap import write_odmap
    from nichetune.engine.report.results import Results, result_of
    from nichetune.engine.report.sheet import Sheet

    rasters = raster_sources(predictors)
    tables = {"evaluate": evaluation, "nullmodels": null_models, "scenarios": scenario_summary}
    with Staging(files_behind(model, predictors, matching.static, *tables.values())) as staging:
        path = staging.path_for(output)
        model = given = read_model(model)
        if hide_records or model.records_hidden:
            model = model.without_records()
        found = []
        for algorithm, source in tables.items():
            # The area at the full model's exact threshold would tell the rank of one record.
            forms = [model] if algorithm == "scenarios" else [model, given]
            table = None if source is None else read_table(source, progress=progress)
            found.append(None if table is None else result_of(table, algorithm, *forms))
        results = Results(*found)
        if odmap:
            write_odmap(model, staging.path_for(odmap), results)
        stack = None
        if rasters:
            stack = stack_for(model, rasters, model.samples.study_area, progress, matching)
            if model.records_hidden:
                require_uncut(stack.bands)
                records = given.samples.records
                x, y = transform(records.x, records.y, model.samples.crs, stack.grid.crs)
                require_no_buffers(stack, [replace(records, x=x, y=y)], progress.part(0, 0))
        sheet = Sheet(progress)
        with single_threaded_blas():
            part = progress.part(0, 0.6 if figures else 1)
            write_model_page(sheet, model, stack, results, path, part)
        if figures:
            sheet.save_figures(figures, staging)
