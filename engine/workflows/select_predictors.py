"""Predictors chosen by how well they predict withheld records."""

from collections.abc import Sequence
from dataclasses import dataclass

from nichetune.engine.core.blas import single_threaded_blas
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.files import PathLike, Staging
from nichetune.engine.core.parameter_names import own_arguments
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.settings import DEFAULT_SEED, Partitioning, Sampling, Tuning
from nichetune.engine.core.text import listing, tr
from nichetune.engine.core.threads import use_threads
from nichetune.engine.data.tables import Table
from nichetune.engine.evaluation.cross_validation import threads_that_fit
from nichetune.engine.evaluation.elimination import Elimination, eliminate, n_subsets
from nichetune.engine.evaluation.nested import Choice, Nested, nested_validation
from nichetune.engine.maps.suitability import cut_metadata
from nichetune.engine.methods.registry import method_named
from nichetune.engine.partition.folds import Folds
from nichetune.engine.raster.input_files import files_behind
from nichetune.engine.raster.selection import spelt_as
from nichetune.engine.raster.stack import Stack
from nichetune.engine.raster.writer import write_stack
from nichetune.engine.samples.history import record_predictor_steps
from nichetune.engine.samples.samples import Samples
from nichetune.engine.samples.steps import Step, Subject
from nichetune.engine.store.tuned_model import Settings
from nichetune.engine.workflows.study import Study
from nichetune.engine.workflows.tune import (
    checked,
    choose_candidate,
    require_feasible,
    sample_study,
)


@dataclass(frozen=True, eq=False)
class SelectedPredictors:
    """What `select_predictors` found.

    Attributes:
        species: The species' name.
        selected: The names of the selected predictors.
        results: A table with a row for each number of predictors.
        nested: With `Tuning.nested`, the `scores` of the whole choice and their `table` by fold.
    """

    species: str
    elimination: Elimination
    nested: Nested | None

    @property
    def selected(self) -> tuple[str, ...]:
        """The names of the selected predictors."""
        return self.elimination.selected.choice.predictors

    @property
    def results(self) -> Table:
        """The table with a row for each number of predictors."""
        return self.elimination.table

    def save_figure(self, path: PathLike) -> None:
        """Draw the validation AUC against the predictors left, as SVG or PNG."""
        from nichetune.engine.report.validation_figures import save_elimination_figure

        save_elimination_figure(self.species, self.elimination, self.nested, path)


@own_arguments(KEEP="keep")
def select_predictors(
    study: Study,
    output: PathLike | None = None,
    keep: Sequence[str] = (),
    tuning: Tuning = Tuning(),
    partitioning: Partitioning = Partitioning(),
    sampling: Sampling = Sampling(),
    seed: int = DEFAULT_SEED,
    progress: Progress = LOGGED,
) -> SelectedPredictors:
    """Choose predictors by backward elimination on the folds that `tune` would use.

    The candidate that `tune` selects with all predictors is refitted without each in turn. The
    smallest set within one standard error of the best validation AUC is selected.

    Args:
        study: The records and the predictors to choose from.
        output: The raster of the selected predictors to write, if any.
        keep: The names of predictors that stay in any case.
        tuning: The candidates, the rule that selects one, and whether to nest the whole choice.
        partitioning: How the records are split into folds.
        sampling: Which records are used, and how background is drawn.
        seed: The seed of the background and of random folds.
        progress: Receives messages, and can cancel.

    Returns:
        The names `selected`, and the table `results`.

    Example:
        >>> study = nt.Study("data/occurrences.csv", "data/climate.tif")
        >>> grid, montana = nt.Tuning("maxent", ("LQ",), (1,)), nt.Sampling("Virtualis montana")
        >>> "bio1" in nt.select_predictors(study, None, ["bio1"], grid, sampling=montana).selected
        True
    """
    settings = Settings(sampling, partitioning, checked(tuning, study), seed)
    if output is not None and not (study.predictors or study.categorical_predictors):
        raise user_error("OUTPUT needs predictor rasters. Leave it out, or give PREDICTORS.")
    with Staging(files_behind(*vars(study).values())) as staging:
        path = None if output is None else staging.path_for(output)
        samples, folds, stack = sample_study(study, settings, progress.part(0, 0.05))
        found = _select(samples, folds, stack, study, keep, settings, progress.part(0.05, 0.95))
        if path is not None and stack is not None:
            kept, area = stack.subset(found.selected), samples.study_area
            write_stack(path, kept, cut_metadata(stack.bands, area), progress.part(0.95, 1))
            record_predictor_steps(path, kept.bands, area, [_step(found)], progress)
    return found


def _select(
    samples: Samples,
    folds: Folds,
    stack: Stack | None,
    study: Study,
    keep: Sequence[str],
    settings: Settings,
    progress: Progress,
) -> SelectedPredictors:
    tuning, names = settings.tuning, [predictor.name for predictor in samples.predictors]
    forced = set(spelt_as(keep, names, "KEEP"))
    if len(names) <= max(1, len(forced)):
        raise user_error(
            "There is nothing to choose: give at least two predictors, not all named in KEEP."
        )
    require_feasible(tuning, folds, n_subsets(len(names), len(forced)))
    method = method_named(tuning.method)

    def choose(inner: Samples, inner_folds: Folds, quiet: Progress) -> Choice:
        candidate = choose_candidate(inner, inner_folds, settings, quiet)
        return eliminate(candidate, inner, inner_folds, tuning, forced, quiet).selected.choice

    share, nested = 0.25 if tuning.nested else 1, None
    first = progress.part(0, share / 5)
    candidate = choose_candidate(samples, folds, settings, first, stack, study.effort)
    progress.tell("Predictors are compared with {name}.", name=method.long_name(candidate))
    with single_threaded_blas(), use_threads(threads_that_fit(method, [candidate], samples)):
        rest = progress.part(share / 5, share)
        elimination = eliminate(candidate, samples, folds, tuning, forced, rest)
        if tuning.nested:
            nested = nested_validation(choose, samples, folds, tuning, progress.part(share, 1))
    selected = elimination.selected
    progress.tell(
        "Selected {count} of {total} predictors: {names}. Their validation AUC is {auc:.3f}, "
        "against {whole:.3f} with all, and {best:.3f} (standard error {error:.3f}) at best.",
        count=len(selected.choice.predictors),
        total=len(names),
        names=listing(selected.choice.predictors, len(names)),
        auc=selected.auc,
        whole=elimination.path[0].auc,
        best=elimination.best.auc,
        error=elimination.best.error,
    )
    progress.info(
        nested.sentence(selected.scores)
        if nested
        else tr("These folds made the choice, so its score is optimistic. NESTED gives a fair one.")
    )
    return SelectedPredictors(samples.species, elimination, nested)


def _step(found: SelectedPredictors) -> Step:
    path = found.elimination.path
    settings = {"n_compared": len(path[0].choice.predictors), "n_folds": path[0].n_folds}
    nested = {"nested_auc": found.nested and found.nested.scores.get("auc_val_avg")}
    return Step("select", Subject.PREDICTORS, settings | nested, predictors=found.selected)
