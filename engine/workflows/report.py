"""The report on a model: one HTML page, with its figures and ODMAP fields as files if wanted."""

from nichetune.engine.core.blas import single_threaded_blas
from nichetune.engine.core.files import PathLike, Staging
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.data.table_writer import write_table
from nichetune.engine.maps.matching import BY_NAME, Matching, stack_for
from nichetune.engine.raster.input_files import files_behind
from nichetune.engine.raster.stack import Rasters, raster_sources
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
) -> None:
    """Write a self-contained page on what was selected and why, to read or to write a paper from.

    `predictors` add maps. `figures` is a folder for every figure as SVG and PNG, and `odmap` a CSV
    file for the fields of the ODMAP protocol. Several threads may call this at once.

    Example:
        report("montana.nichetune", "montana.html", ["climate.tif", "soil.tif"])
    """
    from nichetune.engine.report.model_page import write_model_page
    from nichetune.engine.report.odmap import odmap_table
    from nichetune.engine.report.sheet import Sheet

    rasters = raster_sources(predictors)
    with Staging(files_behind(model, predictors, matching.static)) as staging:
        path = staging.path_for(output)
        model = read_model(model)
        if hide_records and len(model.samples.records):
            model = model.without_records()
        if odmap:
            write_table(odmap_table(model), staging.path_for(odmap))
        stack = None
        if rasters:
            stack = stack_for(model, rasters, model.samples.study_area, progress, matching)
        sheet = Sheet(progress)
        with single_threaded_blas():
            write_model_page(sheet, model, stack, path, progress.part(0, 0.6 if figures else 1))
        if figures:
            sheet.save_figures(figures, staging)
