"""The parameters and outputs that all partitions have."""

from typing import TYPE_CHECKING

from nichetune.algorithms.shared import parameters as p
from nichetune.algorithms.shared import vocabulary
from nichetune.algorithms.shared.base import Algorithm, Group
from nichetune.algorithms.shared.parameters import Parameter, SourceType
from nichetune.algorithms.shared.tuning import read_study
from nichetune.engine.core.settings import Partitioning
from nichetune.engine.core.text import tr

if TYPE_CHECKING:
    from nichetune.algorithms.shared.inputs import Inputs
    from nichetune.algorithms.shared.outputs import Outputs
    from nichetune.engine.core.progress import Progress
    from nichetune.engine.workflows.partition import Partition


class PartitionAlgorithm(Algorithm):
    """A subclass gives its words, its own parameters and the settings that they make."""

    GROUP = Group.PARTITION
    HAS_PREVIEW = True
    NEEDS_RASTERS = False
    USES_VALUES = False
    """Whether the predictors' values shape the folds, so that their kinds matter."""

    def help_text(self) -> str:
        """Its own help, then how to tune on its folds."""
        return f"{super().help_text()}\n{self.tuning_advice()}"

    def tuning_advice(self) -> str:
        """The last paragraph of the help."""
        if self.HAS_PREVIEW:
            return tr(
                "Give the same predictors, study area and species as you will give tune, and the "
                "folds equal its own. To tune on them, set its partition to “From a fold field or "
                "fold regions”, and give it the occurrences with folds, and either the preview or "
                "the background with folds."
            )
        return tr(
            "The background stays whole. Give the same predictors, study area and species as you "
            "will give tune, and the folds equal its own. To tune on them, give it the "
            "occurrences with folds, and set its partition to “From a fold field or fold regions”."
        )

    def options(self) -> list[Parameter]:
        """The scheme's own parameters."""
        return []

    def partitioning(self, inputs: "Inputs") -> Partitioning:
        """The settings that those parameters choose."""
        raise NotImplementedError

    def definitions(self) -> list[Parameter]:
        """The data, the scheme's own parameters, and the outputs."""
        preview = p.table_output(
            "PREVIEW",
            "Preview of the folds",
            "Polygons with each fold's counts. Tune takes them as its fold regions.",
            SourceType.VectorPolygon,
        )
        return [
            vocabulary.occurrences(),
            vocabulary.predictors(optional=not self.NEEDS_RASTERS),
            vocabulary.categorical_predictors(),
            *vocabulary.band_parameters(fits=self.USES_VALUES),
            vocabulary.study_area(),
            vocabulary.background(),
            *self.options(),
            *vocabulary.species_choice(),
            *p.advanced(vocabulary.snap_distance()),
            *vocabulary.table_format(),
            *p.advanced(vocabulary.seed()),
            p.table_output(
                "OUTPUT",
                "Occurrences with folds",
                "Every row of the occurrences, with its scheme and fold. Dropped rows have no "
                "fold.",
                SourceType.VectorPoint,
            ),
            p.table_output(
                "OUTPUT_BACKGROUND",
                "Background with folds",
                "Every row of the background, if that is given, with its scheme and fold.",
                SourceType.VectorPoint,
            ),
            *([preview] if self.HAS_PREVIEW else []),
        ]

    def execute(self, inputs: "Inputs", outputs: "Outputs", progress: "Progress") -> None:
        """Partition, and deliver the results."""
        from nichetune.engine.workflows.partition import partition

        options, seed = self.partitioning(inputs), inputs.integer("SEED")
        result = partition(read_study(inputs), options, inputs.sampling(), seed, progress)
        _deliver(result, outputs, progress)


def _deliver(result: "Partition", outputs: "Outputs", progress: "Progress") -> None:
    """Write and style the outputs that are wanted."""
    from nichetune.algorithms.shared.fold_styles import fold_points, fold_regions
    from nichetune.engine.partition.checkerboard import SQUARES
    from nichetune.engine.partition.preview import RULE, Rule

    folds, species = result.folds, result.samples.species
    count, has_background = len(folds.labels), len(folds.background) > 0
    outputs.group = tr("Folds ({scheme})", scheme=folds.scheme) + f" · {species}"
    if outputs.wants("OUTPUT"):
        title = tr("Records by fold ({scheme})", scheme=folds.scheme) + f" · {species}"
        outputs.table("OUTPUT", result.occurrences(), title, fold_points(count, are_records=True))
    if outputs.wants("OUTPUT_BACKGROUND"):
        if (background := result.background()) is not None:
            style = fold_points(count if folds.background.any() else 0, are_records=False)
            outputs.table("OUTPUT_BACKGROUND", background, tr("Background by fold"), style)
        elif not outputs.is_temporary("OUTPUT_BACKGROUND"):
            progress.alert("OUTPUT_BACKGROUND is not written, since no BACKGROUND is given.")
    if outputs.wants("PREVIEW") and (preview := result.preview(progress)) is not None:
        # Outlines would drown a whole checkerboard, but make lone squares visible from afar.
        rule = Rule.parse(preview.columns[RULE][0])
        style = fold_regions(count, has_background, outlined=not rule or rule.kind != SQUARES)
        title = f"{tr('Preview of the folds')} ({folds.scheme})"
        outputs.table("PREVIEW", preview, title, style)
