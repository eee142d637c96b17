"""Draw occurrences from a known suitability."""

from collections.abc import Callable, Sequence

import numpy as np

from nichetune.engine.core import limits
from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.experiment import SIMULATED_RECORDS
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.settings import DEFAULT_SEED
from nichetune.engine.core.text import tr
from nichetune.engine.data.table_reader import TableSource
from nichetune.engine.data.tables import Table
from nichetune.engine.geo.areas import CellAreas
from nichetune.engine.maps.matching import BY_NAME, Matching, stack_for
from nichetune.engine.methods.base import BatchPredictor
from nichetune.engine.raster.bands import RasterSource
from nichetune.engine.raster.stack import Block, Rasters
from nichetune.engine.samples.background import effort_reader
from nichetune.engine.simulation.draws import draw_cells, surface_of
from nichetune.engine.store.model_file import read_model
from nichetune.engine.store.tuned_model import TunedModel
from nichetune.engine.workflows.study import read_area


def simulate_occurrences(
    suitability: RasterSource | PathLike | None = None,
    count: int = SIMULATED_RECORDS,
    *,
    band: int | None = None,
    model: TunedModel | PathLike | None = None,
    predictors: Rasters = (),
    candidate: str = "",
    clamp: bool = True,
    matching: Matching = BY_NAME,
    replacement: bool = True,
    bias: RasterSource | PathLike | None = None,
    by_area: bool = False,
    study_area: TableSource | None = None,
    species: str = "",
    seed: int = DEFAULT_SEED,
    progress: Progress = LOGGED,
) -> Table:
    """Draw records at cell centres, with probability in proportion to raw suitability.

    Use it to test a method on a species whose truth you know.

    Args:
        suitability: A raster of raw suitability. Give either this or `model`.
        count: The number of records.
        band: The band of `suitability`, from 1, if it has several.
        model: A model or its file.
        predictors: The rasters to apply the model to.
        candidate: The model's candidate; "" is the selected one.
        clamp: Hold predictors within their training ranges.
        matching: How the rasters are matched to the model's predictors.
        replacement: Let a cell be drawn more than once.
        bias: A raster of sampling effort, which multiplies the probability.
        by_area: Multiply the probability by true cell area.
        study_area: Polygons to draw within; by default the model's.
        species: The name to give the records.
        seed: The seed of the draw.
        progress: Receives messages, and can cancel.

    Returns:
        A table of points.

    Example:
        >>> len(nt.simulate_occurrences("data/true_suitability.tif", 50, band=1))
        50
    """
    if count < 1:
        raise user_error("The number of records must be at least 1.")
    limits.require_at_most(count, limits.MAX_SIMULATED, tr("records"), tr("Draw fewer."))
    area = read_area(study_area, progress)
    if suitability is not None and model is None and not (predictors or candidate):
        stack, log_raw, known = surface_of(RasterSource.of(suitability), band, area, progress)
    elif suitability is None and model is not None and band is None:
        tuned = read_model(model)
        area = tuned.samples.study_area if area is None else area
        stack, known = stack_for(tuned, predictors, area, progress, matching), tuned.species
        log_raw = _of_predictor(tuned.batch_predictor([tuned.outcome(candidate)], clamp))
    else:
        raise user_error(
            "Give the suitability in one way: as a raster (INPUT and any BAND), or as a model "
            "with its rasters (MODEL and PREDICTORS)."
        )
    factors = [] if bias is None else [effort_reader(stack.grid, RasterSource.of(bias))]
    if by_area:
        areas = CellAreas(stack.grid)
        factors.append(lambda block: areas.of(block.window)[block.valid])

    def log_weights(block: Block) -> Floats:
        with np.errstate(divide="ignore"):
            return sum((np.log(factor(block)) for factor in factors), log_raw(block))

    cells = draw_cells(stack, log_weights, count, replacement, seed, progress)
    progress.tell(
        "Drew {count} records in {cells} cells.", count=count, cells=len(np.unique(cells))
    )
    name = species or (tr("{species} (simulated)", species=known) if known else tr("Simulated"))
    columns: dict[str, Sequence[object]] = {
        "species": [name] * count,
        "draw": list(range(1, count + 1)),
    }
    return Table(name, columns, np.column_stack(stack.grid.centres(cells)), crs=stack.grid.crs)


def _of_predictor(predict_batch: BatchPredictor) -> Callable[[Block], Floats]:
    return lambda block: predict_batch(block.values)[0]
