"""The parameters and outputs that all partitions have."""

from typing import TYPE_CHECKING

from nichetune.algorithms.shared import parameters as p
from nichetune.algorithms.shared import vocabulary
from nichetune.algorithms.shared.parameters import Parameter, SourceType
from nichetune.algorithms.shared.tuning import read_study
from nichetune.engine.core.settings import Partitioning
from nichetune.engine.core.text import tr

if TYPE_CHECKING:
    from nichetune.algorithms.shared.inputs import Inputs
    from nichetune.algorithms.shared.outputs import Outputs
    from nichetune.engine.core.progress import Progress
    from nichetune.engine.workflows.partition import Partition


def partition_parameters(
    *own: Parameter, spatial: bool, needs_rasters: bool = False
) -> list[Parameter]:
    """The data, a scheme's own parameters, and the outputs."""
    preview = p.table_output(
        "PREVIEW",
        tr("Preview of the folds"),
        tr("Polygons with each fold's counts. Tune takes them as its fold regions."),
        SourceType.VectorPolygon,
    )
    return [
        vocabulary.occurrences(),
        vocabulary.predictors(optional=not needs_rasters),
        vocabulary.categorical_predictors(),
        vocabulary.study_area(),
        vocabulary.background(),
        *own,
        *vocabulary.species_choice(),
        *p.advanced(vocabulary.snap_distance()),
        *vocabulary.table_format(),
        *p.advanced(vocabulary.seed()),
        p.table_output(
            "OUTPUT",
            tr("Occurrences with folds"),
            tr(
                "Every row of the occurrences, with its scheme and fold. Dropped rows have no fold."
            ),
            SourceType.VectorPoint,
        ),
        p.table_output(
            "OUTPUT_BACKGROUND",
            tr("Background with folds"),
            tr("Every row of the background, if that is given, with its scheme and fold."),
            SourceType.VectorPoint,
        ),
        *([preview] if spatial else []),
    ]


def run_scheme(
    partitioning: Partitioning, inputs: "Inputs", outputs: "Outputs", progress: "Progress"
) -> None:
    """Partition by one of `tune`'s schemes, and deliver the results."""
    from nichetune.engine.workflows.partition import partition

    study, seed = read_study(inputs), inputs.integer("SEED")
    deliver(partition(study, partitioning, inputs.sampling(), seed, progress), outputs, progress)


def deliver(result: "Partition", outputs: "Outputs", progress: "Progress") -> None:
    """Write and style the outputs that are wanted."""
    from nichetune.algorithms.shared.fold_styles import fold_points, fold_regions
    from nichetune.engine.partition.rules import RULE, SQUARES, Rule

    folds, species = result.folds, result.samples.species
    count, has_background = len(folds.labels), len(folds.background) > 0
    outputs.group = tr("{species} folds ({scheme})", species=species, scheme=folds.scheme)
    if outputs.wants("OUTPUT"):
        title = tr("{species} records by fold", species=species)
        outputs.table("OUTPUT", result.occurrences(), title, fold_points(count, are_records=True))
    if outputs.wants("OUTPUT_BACKGROUND"):
        if (background := result.background()) is not None:
            style = fold_points(count if folds.background.any() else 0, are_records=False)
            outputs.table("OUTPUT_BACKGROUND", background, tr("Background by fold"), style)
        elif not outputs.is_temporary("OUTPUT_BACKGROUND"):
            progress.warn(tr("OUTPUT_BACKGROUND is not written, since no BACKGROUND is given."))
    if outputs.wants("PREVIEW") and (preview := result.preview(progress)) is not None:
        # Outlines would drown a whole checkerboard, but make lone squares visible from afar.
        rule = Rule.parse(preview.columns[RULE][0])
        style = fold_regions(count, has_background, outlined=not rule or rule.kind != SQUARES)
        outputs.table("PREVIEW", preview, tr("Preview of the folds"), style)
