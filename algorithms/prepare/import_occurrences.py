"""nichetune:importoccurrences."""

from pathlib import PurePath

from nichetune.algorithms import Inputs, Outputs, Progress
from nichetune.algorithms.shared import parameters as p
from nichetune.algorithms.shared import record_layers, vocabulary
from nichetune.algorithms.shared.base import Algorithm, Group
from nichetune.engine.core.preparation import Filters
from nichetune.engine.core.settings import TABLE_SUFFIXES
from nichetune.engine.core.text import tr


class ImportOccurrences(Algorithm):
    """Read a file of records as a point layer."""

    ID = "importoccurrences"
    GROUP = Group.PREPARE
    TITLE = "Import occurrences"
    KEYWORDS = "gbif,darwin core,csv,excel,spreadsheet,swd,samples,records,clean"
    HELP = (
        "Turns a GBIF download, Maxent samples file, CSV or spreadsheet into a point layer.\n"
        "Use it to see your records on the map before modelling, and to learn which rows "
        "cannot be used. Give a GBIF download as it came, zipped or not.\n"
        "Absences and rows without usable coordinates are always dropped. Fossils, captive "
        "records, records at 0°, 0° and uncertain ones are dropped unless you say otherwise. "
        "A second layer holds each dropped row with its reason."
    )

    def definitions(self) -> list[p.Definition]:
        patterns = " ".join(f"*{suffix}" for suffix in TABLE_SUFFIXES)
        # A file has no fields for the dialog to list, so their names are typed.
        table_format = [
            p.text(item.name(), item.description(), item.help()) if item.type() == "field" else item
            for item in (vocabulary.species_field(), *vocabulary.table_format())
        ]
        return [
            p.file(
                "INPUT",
                "File of records",
                "A GBIF download (simple or Darwin Core), a text table or a spreadsheet.",
                f"{tr('Tables')} ({patterns});;{tr('All files')} (*.*)",
            ),
            record_layers.species(),
            p.number(
                "MAX_UNCERTAINTY",
                "Greatest coordinate uncertainty (metres)",
                "Drop records whose coordinates are less accurate than this. Records that "
                "state no accuracy are kept, and 0 keeps all.",
                Filters.max_uncertainty,
            ),
            *p.advanced(
                p.flag(
                    "DROP_FOSSILS",
                    "Drop fossils",
                    "Drop records whose basisOfRecord is a fossil specimen.",
                    Filters.fossils,
                ),
                p.flag(
                    "DROP_CAPTIVES",
                    "Drop captive and cultivated records",
                    "Drop living specimens, and records marked managed, captive or cultivated.",
                    Filters.captives,
                ),
                p.flag(
                    "DROP_ZERO_ZERO",
                    "Drop records at 0°, 0°",
                    "Databases often put records without coordinates there.",
                    Filters.zero_zero,
                ),
                p.text(
                    "SHEET",
                    "Sheet or layer",
                    "The name of the one to read, if several hold coordinates.",
                ),
                *table_format,
                p.rasters(
                    "CRS_RASTERS",
                    "Rasters that give the CRS",
                    "Columns such as x and y are taken to be in their CRS, as in tuning.",
                    optional=True,
                ),
            ),
            *record_layers.cleaned_outputs(tr("Occurrences"), show_dropped=True),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        from nichetune.engine.workflows.import_occurrences import import_occurrences

        path, sheet = inputs.text("INPUT"), inputs.text("SHEET")
        species, field = inputs.text("SPECIES"), inputs.text("SPECIES_FIELD")
        filters = Filters(
            fossils=inputs.flag("DROP_FOSSILS"),
            captives=inputs.flag("DROP_CAPTIVES"),
            zero_zero=inputs.flag("DROP_ZERO_ZERO"),
            max_uncertainty=inputs.number("MAX_UNCERTAINTY"),
        )
        source = f"{path}|layername={sheet}" if sheet else path
        given, rasters = inputs.table_format(), inputs.rasters("CRS_RASTERS")
        records = import_occurrences(
            source, filters, species, field, given, progress.part(0, 0.6), rasters
        )
        title = tr("Occurrences ({name})", name=species or PurePath(path).stem)
        record_layers.deliver_cleaned(records, title, outputs)
