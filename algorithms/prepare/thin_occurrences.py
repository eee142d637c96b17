"""nichetune:thinoccurrences."""

from nichetune.algorithms import Inputs, Outputs, Progress
from nichetune.algorithms.shared import parameters as p
from nichetune.algorithms.shared import record_layers, vocabulary
from nichetune.algorithms.shared.base import Algorithm, Group
from nichetune.engine.core.preparation import MAX_DISTANCE
from nichetune.engine.core.text import tr


class ThinOccurrences(Algorithm):
    """Thin records to one a cell, or to a least distance."""

    ID = "thinoccurrences"
    GROUP = Group.PREPARE
    TITLE = "Thin occurrences"
    KEYWORDS = "spthin,rarefy,spatial filter,duplicates,sampling bias,distance"
    HELP = (
        "Keeps records that are a least distance apart, or one in each raster cell.\n"
        "Use it when records crowd around roads, towns or field stations, so that a model "
        "would learn where people look instead of where the species lives.\n"
        "Give a distance, predictor rasters, or both. With rasters, records on cells without "
        "values are dropped first. Each species is thinned by itself, at random, and the same "
        "seed keeps the same records."
    )

    def definitions(self) -> list[p.Definition]:
        return [
            vocabulary.occurrences(),
            p.number(
                "DISTANCE",
                "Least distance (metres)",
                "Measured on the ellipsoid, in any CRS. If it is not set, it is 10,000 without "
                "predictor rasters, and with them only their cells count.",
                None,
                most=MAX_DISTANCE,
            ),
            vocabulary.predictors(),
            *vocabulary.band_parameters(fits=False),
            *p.advanced(
                vocabulary.species_field(typed=True), vocabulary.snap_distance(), vocabulary.seed()
            ),
            *vocabulary.table_format(),
            *record_layers.cleaned_outputs(tr("Thinned occurrences"), show_dropped=False),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        from nichetune.engine.workflows.thin_occurrences import thin_occurrences

        records = thin_occurrences(
            inputs.table("OCCURRENCES"),
            inputs.optional_number("DISTANCE"),
            inputs.rasters("PREDICTORS"),
            inputs.text("SPECIES_FIELD"),
            inputs.number("SNAP_DISTANCE"),
            inputs.integer("SEED"),
            inputs.table_format(),
            progress.part(0, 0.8),
        )
        record_layers.deliver_cleaned(records, tr("Thinned occurrences"), outputs)
