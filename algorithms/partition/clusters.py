"""nichetune:partitionclusters."""

from typing import TYPE_CHECKING, Any

from nichetune.algorithms.shared import parameters as p
from nichetune.algorithms.shared import partitions, tuning
from nichetune.algorithms.shared.base import Algorithm, Group
from nichetune.engine.core.text import tr

if TYPE_CHECKING:
    from nichetune.algorithms.shared.inputs import Inputs
    from nichetune.algorithms.shared.outputs import Outputs
    from nichetune.engine.core.progress import Progress


class PartitionClusters(Algorithm):
    """Geographic clusters, or leave-one-out with a buffer."""

    ID = "partitionclusters"
    GROUP = Group.PARTITION

    def displayName(self) -> str:
        return tr("Partition into clusters or buffers")

    def keywords(self) -> str:
        return tr(
            "folds,cross-validation,spatial,elapid,k-means,buffer,leave-one-out,autocorrelation"
        )

    def help_text(self) -> str:
        return tr(
            "Makes folds of geographic clusters of records, or leaves out one record at a time "
            "with a buffer around it.\n"
            "Use clusters when records lie in clumps that straight block lines would cut; they "
            "need the Python package elapid. Use leave-one-out when records are few and close "
            "neighbours would give each other away.\n"
            "To tune on these folds, set tune's partition to “From a fold field or fold regions” "
            "and give it the occurrences with folds. Clusters also need the preview or the "
            "background with folds. Tune reads the buffer from the occurrences."
        )

    def definitions(self) -> list[Any]:
        return partitions.partition_parameters(
            p.option(
                "SCHEME",
                tr("Scheme"),
                tr("Whether a fold is a cluster of records, or one record with its buffer."),
                (tr("Geographic clusters"), tr("Leave one out, with a buffer")),
            ),
            p.integer(
                "K",
                tr("Number of clusters"),
                tr("Each cluster is a fold. They can differ much in size."),
                4,
                least=2,
            ),
            p.number(
                "FOLD_BUFFER",
                tr("Buffer around withheld records (metres)"),
                tr(
                    "Records and background this close to a withheld record do not train its "
                    "fold. Leave-one-out needs a buffer; clusters may have one."
                ),
                0.0,
            ),
            spatial=True,
        )

    def execute(self, inputs: "Inputs", outputs: "Outputs", progress: "Progress") -> None:
        from nichetune.engine.workflows.partition import partition_buffered, partition_clusters

        study, sampling = tuning.read_study(inputs), inputs.sampling()
        buffer = inputs.number("FOLD_BUFFER")
        if inputs.integer("SCHEME"):
            result = partition_buffered(study, buffer, sampling, progress)
        else:
            k, seed = inputs.integer("K"), inputs.integer("SEED")
            result = partition_clusters(study, k, buffer, sampling, seed, progress)
        partitions.deliver(result, outputs, progress)
