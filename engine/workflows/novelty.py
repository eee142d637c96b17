"""Where a projection goes beyond what a model has seen."""

from nichetune.engine.core.files import PathLike
from nichetune.engine.core.map_settings import Average, Reference
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.settings import Scale
from nichetune.engine.data.table_reader import TableSource
from nichetune.engine.maps.ensemble import Ensemble
from nichetune.engine.maps.matching import BY_NAME, Matching, stack_for
from nichetune.engine.maps.novelty import Novelty, NoveltyFiles, write_novelty
from nichetune.engine.raster.input_files import require_apart
from nichetune.engine.raster.stack import Rasters
from nichetune.engine.store.model_file import read_model
from nichetune.engine.store.tuned_model import TunedModel
from nichetune.engine.workflows.study import read_area


def novelty(
    model: TunedModel | PathLike,
    predictors: Rasters,
    output: PathLike,
    *,
    most_dissimilar: PathLike | None = None,
    clamping: PathLike | None = None,
    exdet: PathLike | None = None,
    mop: PathLike | None = None,
    mop_count: PathLike | None = None,
    reference: Reference = Reference.SAMPLES,
    candidate: str = "",
    average: Average = Average.NONE,
    scale: Scale = Scale.CLOGLOG,
    study_area: TableSource | None = None,
    matching: Matching = BY_NAME,
    progress: Progress = LOGGED,
) -> Novelty:
    """Map MESS, ExDet and MOP. Use it beside any projection to another region or time.

    `candidate`, `average` and `scale` matter only to the map of what clamping changes.

    Args:
        model: A tuned model, or its file.
        predictors: The rasters of the region or time.
        output: The MESS map (Elith et al. 2010).
        most_dissimilar: A map of the predictor with the lowest similarity.
        clamping: A map of what clamping changes.
        exdet: A map of ExDet (Mesgaran et al. 2014): negative beyond a predictor's range, and
            above 1 for a new combination of familiar values.
        mop: A map of the mean distance to the nearest 1% of the samples (Owens et al. 2013).
        mop_count: A map of the number of predictors beyond their ranges.
        reference: The samples to compare with.
        candidate: A candidate's name; by default the selected one.
        average: A mean of the candidates, in place of one.
        scale: The scale of the clamping map.
        study_area: Polygons that limit the maps.
        matching: How rasters are paired with the model's predictors.
        progress: Receives messages, and can cancel.

    Returns:
        The counts of novel cells, in all and by predictor.

    Example:
        >>> rasters = ["data/future_climate.tif", "data/soil.tif"]
        >>> nt.novelty("montana.nichetune", rasters, "mess.tif").n_novel > 0
        True
    """
    files = NoveltyFiles(output, most_dissimilar, clamping, exdet, mop, mop_count)
    require_apart(list(vars(files).values()), model, predictors, matching.static, study_area)
    ensemble = Ensemble.of(read_model(model), candidate, average)
    area = read_area(study_area, progress)
    stack = stack_for(ensemble.model, predictors, area, progress, matching)
    found = write_novelty(ensemble, stack, files, reference, scale, progress)
    progress.tell(
        "Conditions are novel (MESS below 0) in {count:,} of {total:,} cells.",
        count=found.n_novel,
        total=found.n_cells,
    )
    if found.n_new_combinations is not None:
        progress.tell(
            "Another {count:,} cells have new combinations of familiar values (ExDet above 1).",
            count=found.n_new_combinations,
        )
    return found
