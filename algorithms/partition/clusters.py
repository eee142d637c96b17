"""nichetune:partitionclusters."""

from nichetune.algorithms import Inputs
from nichetune.algorithms.shared import parameters as p
from nichetune.algorithms.shared.partitions import PartitionAlgorithm
from nichetune.engine.core.settings import Partitioning, Scheme
from nichetune.engine.core.text import tr


class PartitionClusters(PartitionAlgorithm):
    """Geographic clusters, or leave-one-out with a buffer."""

    ID = "partitionclusters"
    TITLE = "Partition into clusters or buffers"
    KEYWORDS = "folds,cross-validation,spatial,elapid,k-means,buffer,leave-one-out,autocorrelation"
    HELP = (
        "Makes folds of geographic clusters of records, or leaves out one record at a time "
        "with a buffer around it.\n"
        "Use clusters when records lie in clumps that straight block lines would cut; they "
        "need the Python package elapid. Use leave-one-out when records are few and close "
        "neighbours would inflate the scores."
    )

    def tuning_advice(self) -> str:
        return tr(
            "To tune on these folds, set tune's partition to “From a fold field or fold regions” "
            "and give it the occurrences with folds. Clusters also need the preview or the "
            "background with folds. Tune reads the buffer from the occurrences."
        )

    def options(self) -> list[p.Parameter]:
        return [
            p.option(
                "SCHEME",
                "Scheme",
                "Whether a fold is a cluster of records, or one record with its buffer.",
                (tr("Geographic clusters"), tr("Leave one out, with a buffer")),
            ),
            p.integer(
                "K",
                "Number of clusters",
                "Each cluster is a fold. They can differ much in size.",
                4,
                least=2,
            ),
            p.number(
                "FOLD_BUFFER",
                "Buffer around withheld records (metres)",
                "Records and background this close to a withheld record do not train its "
                "fold. Leave-one-out needs a buffer; clusters may have one.",
                0.0,
            ),
        ]

    def partitioning(self, inputs: Inputs) -> Partitioning:
        buffer = inputs.number("FOLD_BUFFER")
        if not inputs.integer("SCHEME"):
            return Partitioning(Scheme.CLUSTERS, k=inputs.integer("K"), buffer=buffer)
        from nichetune.engine.workflows.partition import buffered_jackknife

        return buffered_jackknife(buffer)
