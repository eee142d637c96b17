"""nichetune:rangestatistics."""

from nichetune.algorithms import Inputs, Outputs, Progress
from nichetune.algorithms.shared import parameters as p
from nichetune.algorithms.shared import projection, vocabulary
from nichetune.algorithms.shared.base import Algorithm, Group
from nichetune.engine.core.map_settings import ThresholdRule
from nichetune.engine.core.text import tr


class RangeStatistics(Algorithm):
    """Measure ranges."""

    ID = "rangestatistics"
    GROUP = Group.PREDICT
    TITLE = "Measure ranges"
    KEYWORDS = "area,iucn,red list,eoo,aoo,protected areas,gap analysis,zonal,patches"
    HELP = (
        "Measures the area of ranges, their IUCN extent of occurrence and area of occupancy, "
        "and their share inside zones such as protected areas.\n"
        "Use it on one map, or on the folder from tuning many species. The result is one "
        "table, with a row a species.\n"
        "A modelled range includes suitable ground that the species never reached. To leave "
        "some of that out, keep only the patches that hold records."
    )

    def definitions(self) -> list[p.Definition]:
        return [
            p.raster(
                "INPUT",
                "Range or suitability map",
                "A map of 0 and 1, or of suitability. Every band is a species.",
                optional=True,
            ),
            p.file(
                "MODEL",
                "Model file",
                "The model that made the map. It gives the threshold and the records.",
                vocabulary.model_filter(),
                optional=True,
            ),
            projection.species_folder(),
            projection.threshold_rule(
                tr("How a suitability map becomes a range. A rule takes each species' own model.")
            ),
            projection.threshold_value(),
            p.polygons(
                "ZONES",
                "Zones",
                "Protected areas or other polygons, in any CRS. Overlaps count once.",
                optional=True,
            ),
            p.field(
                "ZONE_FIELD",
                "Zone name field",
                "Each value of this field also gets its own area and share.",
                "ZONES",
            ),
            p.flag(
                "OCCUPIED_PATCHES",
                "Keep only the patches that hold records",
                "A patch is a group of cells that touch by a side or a corner.",
                False,
            ),
            *p.advanced(
                p.text(
                    "PROJECTION",
                    "Projection",
                    "One of the folder's projections, to measure in place of today's maps.",
                ),
                p.points(
                    "OCCURRENCES",
                    "Occurrences",
                    "The records that decide which patches are kept. By default, the model's.",
                    optional=True,
                ),
                p.text(
                    "SPECIES",
                    "Species",
                    "The species' name in the occurrences, if it differs from the map's.",
                ),
                vocabulary.species_field(typed=True),
                *vocabulary.table_format(),
                vocabulary.threads(),
            ),
            p.table_output(
                "OUTPUT",
                "Range statistics",
                "A row a species, with areas in km² and shares in percent.",
                optional=False,
            ),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        from nichetune.engine.workflows.range_statistics import range_statistics

        table = range_statistics(
            inputs.raster("INPUT"),
            inputs.text("MODEL") or None,
            folder=inputs.text("INPUT_FOLDER") or None,
            projection=inputs.text("PROJECTION"),
            rule=inputs.choice("RULE", ThresholdRule),
            value=inputs.optional_number("VALUE"),
            zones=inputs.optional_table("ZONES"),
            zone_field=inputs.text("ZONE_FIELD"),
            occupied_patches=inputs.flag("OCCUPIED_PATCHES"),
            occurrences=inputs.optional_table("OCCURRENCES"),
            sampling=inputs.sampling(),
            table_format=inputs.table_format(),
            progress=progress,
        )
        outputs.table("OUTPUT", table, tr("Range statistics"))
