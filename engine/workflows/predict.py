"""Apply a saved model to any region or scenario."""

from nichetune.engine.core.files import PathLike
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.settings import Scale
from nichetune.engine.data.stack import Rasters
from nichetune.engine.data.table_reader import AUTOMATIC, TableSource, read_table
from nichetune.engine.maps.matching import BY_NAME, Matching, stack_for
from nichetune.engine.maps.suitability import write_suitability
from nichetune.engine.store.model_file import read_model
from nichetune.engine.store.tuned_model import TunedModel


def predict(
    model: TunedModel | PathLike,
    predictors: Rasters,
    output: PathLike,
    *,
    candidate: str = "",
    scale: Scale = Scale.CLOGLOG,
    clamp: bool = True,
    study_area: TableSource | None = None,
    matching: Matching = BY_NAME,
    progress: Progress = LOGGED,
) -> None:
    """Map suitability over rasters of any region or time that hold the model's predictors."""
    model = read_model(model)
    area = None if study_area is None else read_table(study_area, AUTOMATIC, progress)
    stack = stack_for(model, predictors, area, progress, matching)
    write_suitability(model, model.outcome(candidate), stack, output, scale, clamp, progress)
