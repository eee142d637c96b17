"""nichetune:rangechange."""

from nichetune.algorithms import Inputs, Outputs, Progress
from nichetune.algorithms.shared import parameters as p
from nichetune.algorithms.shared import projection, vocabulary
from nichetune.algorithms.shared.base import Algorithm, Group
from nichetune.engine.core.text import tr


class RangeChange(Algorithm):
    """Measure range change."""

    ID = "rangechange"
    GROUP = Group.PREDICT
    TITLE = "Measure range change"
    KEYWORDS = "loss,gain,shift,climate change,future,area,refugia"
    HELP = (
        "Maps what a range loses, keeps and gains between two binary maps, with areas.\n"
        "Use it on a present and a future range that share a threshold and a grid.\n"
        "Only cells with a value in both maps are compared, and the area left out is "
        "reported. Gained cells are suitable, but the species may never reach them."
    )

    def definitions(self) -> list[p.Definition]:
        return [
            p.raster("BEFORE", "Range before", "A map of 0 and 1, such as today's range."),
            p.raster("AFTER", "Range after", "A map of 0 and 1 on the same grid."),
            p.raster(
                "NOVELTY",
                "Novelty (MESS)",
                "The later time's map of novel conditions. Each change then gets its share.",
                optional=True,
            ),
            *p.advanced(vocabulary.threads()),
            p.raster_output(
                "OUTPUT",
                "Range change",
                "0 is unsuitable in both maps, 1 lost, 2 kept and 3 gained.",
                optional=False,
            ),
            p.table_output(
                "SUMMARY",
                "Areas",
                "The cells and the area of each kind of change, and of what was left out.",
            ),
            p.number_result("LOST_KM2", "Area lost (km²)"),
            p.number_result("KEPT_KM2", "Area kept (km²)"),
            p.number_result("GAINED_KM2", "Area gained (km²)"),
            p.number_result("LEFT_OUT_KM2", "Area left out (km²)"),
            p.number_result("NET_PERCENT", "Net change (%)"),
            p.number_result("NOVEL_PERCENT", "Novel conditions (%)"),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        from nichetune.algorithms.shared import styles
        from nichetune.engine.maps.mosaic import Map
        from nichetune.engine.maps.qml import CLASS_COLOURS
        from nichetune.engine.maps.ranges import change_names
        from nichetune.engine.workflows.range_change import range_change

        before, after = (projection.read_map(inputs, name) for name in ("BEFORE", "AFTER"))
        outputs.are_of(Map.only_in(before).species)
        title = tr("Range change")
        style = styles.classes(change_names(), CLASS_COLOURS["change"])
        path = projection.main_raster(outputs, title, style)
        change = range_change(before, after, path, progress, novelty=inputs.raster("NOVELTY"))
        outputs.table("SUMMARY", change.summary, tr("Areas of range change"))
        outputs.value("LOST_KM2", change.lost.area_km2)
        outputs.value("KEPT_KM2", change.kept.area_km2)
        outputs.value("GAINED_KM2", change.gained.area_km2)
        outputs.value("LEFT_OUT_KM2", change.left_out.area_km2)
        outputs.value("NET_PERCENT", change.net_percent)
        outputs.value("NOVEL_PERCENT", change.novel_percent)
