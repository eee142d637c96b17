"""The parameters and outputs of the algorithms that prepare records."""

from typing import TYPE_CHECKING

from nichetune.algorithms.shared import parameters as p
from nichetune.engine.core.colours import DISTINCT
from nichetune.engine.core.text import tr

if TYPE_CHECKING:
    from nichetune.algorithms.shared.outputs import Outputs
    from nichetune.engine.samples.cleaning import Cleaned


def species() -> p.Parameter:
    """SPECIES, where several may be used together."""
    return p.text("SPECIES", "Species", "The name of one species to use. By default, all.")


def cleaned_outputs(label: str, show_dropped: bool) -> list[p.Definition]:
    """OUTPUT, DROPPED, and the count of each."""
    kind = p.SourceType.VectorPoint
    return [
        p.table_output(
            "OUTPUT", label, "The records that are kept, with all their columns.", kind, False
        ),
        p.table_output(
            "DROPPED",
            "Dropped records",
            "Each dropped row, with its number in the input and the reason.",
            kind,
            ticked=show_dropped,
        ),
        p.number_result("N_KEPT", "Number of records kept"),
        p.number_result("N_DROPPED", "Number of records dropped"),
    ]


def deliver_cleaned(records: "Cleaned", title: str, outputs: "Outputs") -> None:
    """Fill the outputs of `cleaned_outputs`."""
    from nichetune.algorithms.shared import styles

    kept, tally = records.kept, records.row_filter.tally
    column = next(iter(records.roles.species), None)
    names = sorted(set(kept.columns[column]), key=str) if column else []
    by_species = column and 1 < len(names) <= len(DISTINCT) and all(names)
    plain = styles.dots(DISTINCT[-1], size="1.5")  # small, since they lie on every map
    outputs.group = tr("Prepared data")
    style = styles.points_by(column, names) if column and by_species else plain
    outputs.table("OUTPUT", kept, title, style)
    if outputs.wants("DROPPED"):
        reasons = styles.points_by("reason", [reason.value for reason, _ in tally.dropped])
        outputs.table("DROPPED", records.dropped, tr("Dropped records"), reasons)
        outputs.untick("DROPPED")
    outputs.value("N_KEPT", tally.kept)
    outputs.value("N_DROPPED", tally.read - tally.kept)
