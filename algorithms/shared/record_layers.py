"""The outputs and styles of the algorithms that prepare records, a study area and background."""

from typing import TYPE_CHECKING, Any

from qgis.core import (
    QgsFillSymbol,
    QgsMarkerSymbol,
    QgsProcessingOutputNumber,
    QgsSingleSymbolRenderer,
    QgsVectorLayer,
)

from nichetune.algorithms.shared import parameters as p
from nichetune.engine.core.colours import DISTINCT
from nichetune.engine.core.text import tr

if TYPE_CHECKING:
    from nichetune.algorithms.shared.outputs import Outputs
    from nichetune.engine.samples.cleaning import Cleaned


def species() -> p.Parameter:
    """SPECIES, where several may be used together."""
    return p.text("SPECIES", tr("Species"), tr("The name of one species to use. By default, all."))


def sifted_outputs(label: str, show_dropped: bool) -> list[Any]:
    """OUTPUT, DROPPED, and the count of each."""
    kind = p.SourceType.VectorPoint
    return [
        p.table_output(
            "OUTPUT", label, tr("The records that are kept, with all their columns."), kind, False
        ),
        p.table_output(
            "DROPPED",
            tr("Dropped records"),
            tr("Each dropped row, with its number in the input and the reason."),
            kind,
            ticked=show_dropped,
        ),
        QgsProcessingOutputNumber("N_KEPT", tr("Number of records kept")),
        QgsProcessingOutputNumber("N_DROPPED", tr("Number of records dropped")),
    ]


def deliver_sifted(records: "Cleaned", title: str, outputs: "Outputs") -> None:
    """Fill the outputs of `sifted_outputs`."""
    from nichetune.algorithms.shared import styles

    kept, tally = records.kept, records.row_filter.tally
    column = next(iter(records.roles.species), None)
    names = sorted(set(kept.columns[column]), key=str) if column else []
    by_species = column and 1 < len(names) <= len(DISTINCT) and all(names)
    outputs.group = tr("Prepared data")
    style = styles.points_by(column, names) if column and by_species else occurrence_style
    outputs.table("OUTPUT", kept, title, style)
    if outputs.wants("DROPPED"):
        reasons = styles.points_by("reason", [reason.value for reason, _ in tally.dropped])
        outputs.table("DROPPED", records.dropped, tr("Dropped records"), reasons)
    outputs.value("N_KEPT", tally.kept)
    outputs.value("N_DROPPED", tally.read - tally.kept)


def occurrence_style(layer: QgsVectorLayer) -> None:
    """Dots that stand out on any raster."""
    look = {"color": DISTINCT[-1], "outline_color": "white", "size": "2.2"}
    layer.setRenderer(QgsSingleSymbolRenderer(QgsMarkerSymbol.createSimple(look)))


def background_style(layer: QgsVectorLayer) -> None:
    """Specks, since there are thousands."""
    look = {"color": "#555555", "outline_color": "white", "outline_width": "0.1", "size": "1"}
    layer.setRenderer(QgsSingleSymbolRenderer(QgsMarkerSymbol.createSimple(look)))


def area_style(layer: QgsVectorLayer) -> None:
    """An outline with a faint fill, through which the records and rasters show."""
    look = {"color": "213,94,0,35", "outline_color": DISTINCT[5], "outline_width": "0.5"}
    layer.setRenderer(QgsSingleSymbolRenderer(QgsFillSymbol.createSimple(look)))
