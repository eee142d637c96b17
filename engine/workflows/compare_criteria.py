"""Test the selection criteria against truths made from a tuned species."""

from dataclasses import replace

from nichetune.engine.core.errors import user_error
from nichetune.engine.core.experiment import AS_PUBLISHED, Experiment
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.settings import DEFAULT_SEED
from nichetune.engine.core.text import tr
from nichetune.engine.data.table_reader import TableSource
from nichetune.engine.maps.matching import BY_NAME, Matching, stack_for
from nichetune.engine.raster.stack import Rasters, Stack
from nichetune.engine.samples.background import Draw, survey
from nichetune.engine.samples.samples import Points
from nichetune.engine.simulation.draws import seed_for
from nichetune.engine.simulation.experiment import MIN_CELLS, check_design, run_experiment
from nichetune.engine.simulation.findings import Comparison
from nichetune.engine.simulation.truths import Landscape
from nichetune.engine.store.model_file import read_model
from nichetune.engine.store.tuned_model import TunedModel
from nichetune.engine.workflows.study import read_area


def compare_criteria(
    model: TunedModel | PathLike,
    predictors: Rasters,
    future: Rasters = (),
    experiment: Experiment = AS_PUBLISHED,
    *,
    study_area: TableSource | None = None,
    matching: Matching = BY_NAME,
    seed: int = DEFAULT_SEED,
    progress: Progress = LOGGED,
) -> Comparison:
    """Run Warren and Seifert's (2011) experiment on a model's species and landscape.

    Use it to learn which selection rule recovers niches like this one.

    Args:
        model: A model or its file, with its records.
        predictors: The rasters of the landscape.
        future: The rasters of a scenario, to compare transfers too.
        experiment: What to simulate and fit.
        study_area: Polygons that bound the landscape; by default the model's.
        matching: How rasters are matched to the model. Its `names` are for `future`, if given.
        seed: The seed of every draw.
        progress: Receives messages, and can cancel.

    Returns:
        The tables `.summary`, which ranks the criteria, and `.fits`, with a row a fit.

    Example:
        >>> small = nt.Experiment((1,), (1, 3), sample_sizes=(30,), n_background=500, n_cells=500)
        >>> rasters = ["data/climate.tif", "data/soil.tif"]
        >>> len(nt.compare_criteria("montana.nichetune", rasters, experiment=small).fits)
        2
    """
    check_design(experiment)
    model = read_model(model)
    model.require_background(tr("Comparing criteria"))
    rows = model.distinct_rows(tr("Comparing criteria"))
    area = model.samples.study_area if study_area is None else read_area(study_area, progress)
    today = replace(matching, names={}) if future else matching
    stack = stack_for(model, predictors, area, progress, today)
    later = stack_for(model, future, area, progress, matching) if future else None
    draw = Draw(experiment.n_cells, seed_for(seed, "landscape"))
    cells, n_valid = _cells(stack, draw, progress.part(0, 0.05))
    to_come = _cells(later, draw, progress.part(0.05, 0.1))[0].values if later else None
    landscape = Landscape(model.samples.predictors, cells.x, cells.y, cells.values, to_come)

    if len(cells) < n_valid:
        place = tr(
            "The landscape is a random sample of {count:,} of the {valid:,} valid cells, drawn "
            "by area with seed {seed}.",
            count=len(cells),
            valid=n_valid,
            seed=seed,
        )
    else:
        place = tr("The landscape is all {count:,} valid cells.", count=n_valid)
    progress.info(place)
    real = rows.training(model.settings.tuning.add_samples)
    trials = run_experiment(model.species, real, landscape, experiment, seed, progress.part(0.1, 1))
    comparison = Comparison(model.species, place, experiment, trials)
    comparison.log(progress)
    if len(cells) < n_valid:
        _warn_if_narrow(comparison, len(cells), progress)
    return comparison


def _warn_if_narrow(comparison: Comparison, n_cells: int, progress: Progress) -> None:
    """Levins' breadth, before it is scaled, is the number of cells that a truth in effect fills."""
    filled = 1 + comparison.column("true_breadth").min() * (n_cells - 1)
    if filled < MIN_CELLS:
        progress.alert(
            "The narrowest truth fills only about {count:.0f} of the sampled cells, too few to "
            "stand for its range. Raise N_CELLS, or give a smaller STUDY_AREA.",
            count=filled,
        )


def _cells(stack: Stack, draw: Draw, progress: Progress) -> tuple[Points, int]:
    """All valid cells, or a sample if there are more than the draw asks for; and their number."""
    found = survey(stack, None, draw, progress)
    if found.drawn is None or found.n_valid < MIN_CELLS:
        raise user_error(
            "The experiment needs at least {least} valid cells, and the rasters have {count}. "
            "Use a wider study area or finer rasters.",
            least=MIN_CELLS,
            count=found.n_valid,
        )
    return found.drawn, found.n_valid
