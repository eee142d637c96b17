"""The rasters on which a saved model is judged."""

from nichetune.engine.core.errors import user_error
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.data.table_reader import TableSource
from nichetune.engine.maps.matching import Matching, stack_for
from nichetune.engine.maps.units import background_cells
from nichetune.engine.raster.stack import Rasters, Stack, raster_sources
from nichetune.engine.store.tuned_model import TunedModel
from nichetune.engine.workflows.study import read_area

_MOST_OF_AREA = 0.9


def judged_on(
    model: TunedModel,
    predictors: Rasters,
    study_area: TableSource | None,
    matching: Matching,
    progress: Progress,
) -> Stack | None:
    """The model's predictors in the given study area or, if they cover it, in the model's own.

    None without rasters.
    """
    if not raster_sources(predictors):
        if study_area is not None:
            raise user_error("STUDY_AREA needs rasters. Give PREDICTORS, or leave it out.")
        return None
    area = read_area(study_area, progress)
    own = model.samples.study_area
    if area is None and own is not None:
        grid = stack_for(model, predictors, None, LOGGED, matching).grid
        cells = background_cells(model, grid)[0]
        if grid == model.samples.grid or (cells >= 0).sum() > _MOST_OF_AREA * len(cells):
            progress.tell("The model's own study area is used. Give STUDY_AREA for another.")
            area = own
        else:
            progress.alert(
                "These rasters do not cover the model's region, so its study area is not "
                "used and they count whole. Give STUDY_AREA to limit them."
            )
    elif area is None and model.design.has_area and model.samples.grid is not None:
        progress.alert(
            "Any study area was hidden with the records, so the rasters count whole. If the "
            "model had one, give it as STUDY_AREA."
        )
    return stack_for(model, predictors, area, progress, matching)
